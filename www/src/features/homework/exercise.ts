// Each student's own grid or graph: the first of their seeded ones that is worth the exercise.

import { isWord } from '../../catalog/answers.ts';
import { isOnGraphs } from '../../catalog/index.ts';
import {
  detailOf,
  exposingGrid,
  Grid,
  lend,
  type Question,
  Run,
  type Shape,
  type Step,
  solve,
} from '../../engine/index.ts';
import { answerOf } from '../../model/session.ts';
import { fingerprint } from '../../quiz/fingerprint.ts';
import { chooseQuestion } from '../../quiz/questions.ts';
import { type Assignment, fits, identityOf, keyOf } from './assignment.ts';

/** Part of the format: a hand-in names its grid by the attempt. */
const SHAPES: Shape[] = ['noise', 'hills'];
/** Also part of it: so many seeds may be passed over for a graph in which no edge is repeated. */
const MOST_PASSED = 100;
export const MOST_ATTEMPTS = 1000;
/** How many usable grids are looked at for an improvement. On some problems no queued cell ever improves. */
const MOST_COMPARED = 150;

/** An edge that comes twice would only clutter a small picture. */
function hasRepeatedEdge(grid: Grid): boolean {
  const { edges } = grid.partsOfGraph();
  const isDirected = grid.graph?.isDirected;
  return (
    new Set(edges.map(([from, to]) => String(isDirected || from < to ? [from, to] : [to, from]))).size < edges.length
  );
}

export function gridOf(assignment: Assignment, name: string, attempt: number): Grid {
  const { problem, rows, cols } = assignment;
  const seed = fingerprint(`${keyOf(assignment)} ${attempt} ${identityOf(name)}`);
  const make = (passed: number): Grid =>
    Grid.generate(problem, SHAPES[attempt % SHAPES.length] ?? 'noise', rows, cols, (seed + passed) >>> 0);
  if (!isOnGraphs(problem)) return make(0);
  for (let passed = 0; ; passed += 1) {
    if (passed === MOST_PASSED || !lend(make(passed), hasRepeatedEdge)) return make(passed);
  }
}

/** Calls `look` with the method's whole run on a grid. */
export function withRun<Seen>({ problem, method }: Assignment, grid: Grid, look: (run: Run) => Seen): Seen {
  const run = lend(grid.prepare(problem), (prepared) => new Run(problem, method, prepared));
  return lend(run, () => {
    run.index(Number.POSITIVE_INFINITY);
    return look(run);
  });
}

/** Whether the grid has the size that was set, and the method gives a wrong answer on it. */
export function isBrokenBy(assignment: Assignment, grid: Grid): boolean {
  if (!fits(assignment, grid)) return false;
  try {
    return (
      withRun(assignment, grid, (run) => run.ending()?.answer) !== answerOf(assignment.problem, grid, assignment.method)
    );
  } catch (error) {
    if (!detailOf(error)) throw error;
    return false;
  }
}

const isImprovement = (step: Step | undefined): boolean =>
  step?.kind === 'relax' && step.outcome === 'improved' && step.old !== undefined;

/** Whether a run has all its questions, and whether a waiting cell then gets a better value in it. */
function worthOf(run: Run, count: number): 'none' | 'usable' | 'best' {
  const { total = 0, answer = '' } = run.ending() ?? {};
  if (isWord(answer) || answer === '0') return 'none';
  const asked: Question[] = [];
  while (asked.length < count) {
    const next = chooseQuestion(run, total, asked, { count, nth: 0 });
    if (!next) return 'none';
    asked.push(next);
  }
  run.seek(0);
  const steps = [...run];
  return steps.some(isImprovement) || !steps.some(({ kind }) => kind === 'relax') ? 'best' : 'usable';
}

function* attempts<Seen>(assignment: Assignment, name: string, look: (grid: Grid) => Seen): Generator<[number, Seen]> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt += 1)
    yield [attempt, lend(gridOf(assignment, name, attempt), look)];
}

/** Which of a student's grids to give them, if any will do. One to break must not be broken yet. */
export function chooseAttempt(assignment: Assignment, name: string): number | undefined {
  const worth = (grid: Grid): ReturnType<typeof worthOf> => {
    if (grid.graph && hasRepeatedEdge(grid)) return 'none';
    if (assignment.task === 'predict') return withRun(assignment, grid, (run) => worthOf(run, assignment.questions));
    return isBrokenBy(assignment, grid) || isWord(solve(assignment.problem, grid)) ? 'none' : 'best';
  };
  const usable: number[] = [];
  for (const [attempt, found] of attempts(assignment, name, worth)) {
    if (found === 'best') return attempt;
    if (found === 'usable' && usable.push(attempt) === MOST_COMPARED) break;
  }
  return usable[0];
}

/** Some slips fail only on grids that chance seldom gives, such as level ones. */
function isBrokenByExample(assignment: Assignment): boolean {
  const example = exposingGrid(assignment.problem, assignment.method);
  if (!example) return false;
  const fitted = lend(example, () => example.resized(assignment.rows, assignment.cols));
  return lend(fitted, () => isBrokenBy(assignment, fitted));
}

/** A student may add any edges, repeated ones too. */
function isBrokenByMoreEdges(assignment: Assignment): boolean {
  const { problem, rows } = assignment;
  for (let seed = 0; seed < MOST_ATTEMPTS; seed += 1)
    if (lend(Grid.generate(problem, 'noise', rows, 2 * rows, seed), (graph) => isBrokenBy(assignment, graph)))
      return true;
  return false;
}

/** Whether it can be done, and grids for it are so common that every student will get one. */
export function isFeasible(assignment: Assignment): boolean {
  const isEarly = (name: string): boolean => (chooseAttempt(assignment, name) ?? MOST_ATTEMPTS) < MOST_ATTEMPTS / 10;
  if (!['a', 'b', 'c'].every(isEarly)) return false;
  if (assignment.task === 'predict') return true;
  if (isOnGraphs(assignment.problem)) return isBrokenByMoreEdges(assignment);
  if (isBrokenByExample(assignment)) return true;
  for (const [, isBroken] of attempts(assignment, '', (grid) => isBrokenBy(assignment, grid)))
    if (isBroken) return true;
  return false;
}
