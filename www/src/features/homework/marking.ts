// Marks hand-ins afresh from their replies, and sums up a class.

import { type Ask, detailOf, Grid, lend } from '../../engine/index.ts';
import { GRID_NAMING, graphNaming } from '../../i18n/naming.ts';
import { questionAt, rightReplies } from '../../quiz/questions.ts';
import { type Assignment, assignmentOf, identityOf, tidyName } from './assignment.ts';
import { gridOf, isBrokenBy, withRun } from './exercise.ts';
import type { Work } from './hand-in.ts';

export interface MarkedHandIn {
  work: Work;
  assignment: Assignment;
  name: string;
  /** The file that it was in. */
  source: string;
  /** The student's grid, packed. */
  grid: string;
  marks: { kind: Ask['kind'] | 'break'; position: number; isRight: boolean }[];
}

function marksOf(assignment: Assignment, { answered }: Work, grid: Grid): MarkedHandIn['marks'] | undefined {
  if (assignment.task === 'break') return [{ kind: 'break', position: 0, isRight: isBrokenBy(assignment, grid) }];
  const distinct = new Set(answered.map(([kind, position]) => `${kind} ${position}`));
  if (answered.length > assignment.questions || distinct.size < answered.length) return undefined;
  const asks = withRun(assignment, grid, (run) => answered.map((each) => questionAt(run, each)?.ask));
  if (asks.includes(undefined)) return undefined;
  const naming = grid.graph ? graphNaming(grid) : GRID_NAMING;
  return answered.map(([kind, position, given], nth) => {
    const ask = asks[nth];
    return {
      kind,
      position,
      isRight: ask !== undefined && given !== null && rightReplies(ask, naming).includes(given),
    };
  });
}

export function mark(work: Work, source: string): MarkedHandIn | 'damaged' | 'newer' {
  const assignment = assignmentOf(work.homework);
  if (typeof assignment === 'string') return assignment;
  try {
    const built = assignment.task === 'break' ? work.grid : undefined;
    const grid = built === undefined ? gridOf(assignment, work.name, work.attempt) : Grid.unpack(built);
    const { marks, packed } = lend(grid, () => ({ marks: marksOf(assignment, work, grid), packed: grid.pack() }));
    return marks ? { work, assignment, name: tidyName(work.name), source, grid: packed, marks } : 'damaged';
  } catch (error) {
    if (!detailOf(error)) throw error;
    return 'damaged';
  }
}

export const scoreOf = ({ marks }: MarkedHandIn): number => marks.filter(({ isRight }) => isRight).length;

export interface Row {
  marked: MarkedHandIn;
  /** How often just this was handed in. */
  copies: number;
  /** How many different hand-ins have its name, itself included. */
  versions: number;
  /** Whether it is the one of those that the mean and the misses count. */
  isCounted: boolean;
  /** The other students who built the very same grid. */
  sharers: string[];
}

/** The most answers first, and then the best score. The rest only keeps the order of arrival from mattering. */
const furthestFirst = (a: MarkedHandIn, b: MarkedHandIn): number =>
  b.marks.length - a.marks.length ||
  scoreOf(b) - scoreOf(a) ||
  JSON.stringify([a.grid, a.work.answered]).localeCompare(JSON.stringify([b.grid, b.work.answered]), 'en');

/** A row for each different hand-in to one homework, in the order of the names. */
export function rowsOf(all: MarkedHandIn[]): Row[] {
  const alike = Map.groupBy(all, ({ name, grid, work }) => JSON.stringify([identityOf(name), grid, work.answered]));
  const firsts = [...alike.values()].flatMap(([marked, ...again]) =>
    marked ? [{ marked, copies: again.length + 1 }] : [],
  );
  firsts.sort((a, b) => furthestFirst(a.marked, b.marked));
  const byName = Map.groupBy(firsts, ({ marked }) => identityOf(marked.name));
  const byGrid = Map.groupBy(firsts, ({ marked }) => marked.grid);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return firsts
    .map(({ marked, copies }) => {
      const identity = identityOf(marked.name);
      const isBuilt = marked.assignment.task === 'break';
      const versions = byName.get(identity) ?? [];
      const names = isBuilt ? (byGrid.get(marked.grid) ?? []).map((other) => other.marked.name) : [];
      const sharers = names.filter((name) => identityOf(name) !== identity);
      return { marked, copies, versions: versions.length, isCounted: versions[0]?.marked === marked, sharers };
    })
    .sort((a, b) => compare(a.marked.name, b.marked.name));
}

/** One hand-in for each student. */
export const countedIn = (rows: Row[]): MarkedHandIn[] =>
  rows.filter(({ isCounted }) => isCounted).map(({ marked }) => marked);

export interface Misses {
  kind: Ask['kind'];
  missed: number;
  asked: number;
  /** One of them, to go through with the class. */
  example: [MarkedHandIn, position: number];
}

/** Each student has other questions, so they are summed by kind, the most often missed first. */
export function missesOf(counted: MarkedHandIn[]): Misses[] {
  const marks = counted.flatMap((marked) => marked.marks.map((each) => ({ ...each, marked })));
  return [...Map.groupBy(marks, ({ kind }) => kind)]
    .flatMap(([kind, asked]): Misses[] => {
      const missed = asked.filter(({ isRight }) => !isRight);
      const [first] = missed;
      if (!first || kind === 'break') return [];
      return [{ kind, missed: missed.length, asked: asked.length, example: [first.marked, first.position] }];
    })
    .sort((a, b) => b.missed / b.asked - a.missed / a.asked);
}
