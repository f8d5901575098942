// What a teacher sets, and its text in a link. docs/homework.md defines version 1, which is kept for good.

import { graphText } from '../../catalog/graphs/text.ts';
import { infoOf, isOnGraphs, isProblemId, methodWords, type ProblemId, wordsOf } from '../../catalog/index.ts';
import type { Grid } from '../../engine/index.ts';
import { type Nouns, nouns } from '../../i18n/naming.ts';
import { homeworkText } from './text.ts';

export const VERSION = '1';
export const MOST_QUESTIONS = 20;
const LONGEST_SIDE = 12;

export interface Assignment {
  /** To predict a correct method's run, or to build a grid on which a wrong method fails. */
  task: 'predict' | 'break';
  problem: ProblemId;
  method: string;
  /** Of a graph, its vertices and its edges. One to break may end up with any number of edges. */
  rows: number;
  cols: number;
  /** A grid to build is one question. */
  questions: number;
  /** Six digits, which tell it from any other with the same settings. */
  number: number;
}

export const methodsFor = (task: Assignment['task'], problem: ProblemId): string[] =>
  (infoOf(problem)?.methods ?? []).flatMap(({ id, kind }) =>
    kind === (task === 'predict' ? 'correct' : 'wrong') ? [id] : [],
  );

export const keyOf = ({ task, problem, method, rows, cols, questions, number }: Assignment): string =>
  [VERSION, task, problem, method, `${rows}x${cols}`, questions, number].join();

const KEY = /^1,(predict|break),([a-z-]+),([a-z-]+),([2-9]|1[0-2])x([2-9]|1\d|2[0-4]),([1-9]\d?),([1-9]\d{5})$/;

export function assignmentOf(key: string): Assignment | 'newer' | 'damaged' {
  if (Number.parseInt(key, 10) > Number(VERSION)) return 'newer';
  const [, name, problem = '', method = '', ...numbers] = KEY.exec(key) ?? [];
  const task = name === 'break' ? name : 'predict';
  const [rows = 0, cols = 0, questions = 0, number = 0] = numbers.map(Number);
  const isSound =
    isProblemId(problem) &&
    methodsFor(task, problem).includes(method) &&
    (isOnGraphs(problem) || cols <= LONGEST_SIDE) &&
    questions <= (task === 'break' ? 1 : MOST_QUESTIONS);
  return isSound ? { task, problem, method, rows, cols, questions, number } : 'damaged';
}

export const nounsOf = ({ problem }: Assignment): Nouns => nouns()[isOnGraphs(problem) ? 'graph' : 'grid'];

export function sizeOf({ task, problem, rows, cols }: Assignment): string {
  if (!isOnGraphs(problem)) return `${rows}×${cols}`;
  if (task === 'break') return homeworkText().vertices(rows);
  return graphText()[infoOf(problem)?.layout === 'pairs' ? 'pairs' : 'size'](rows, cols);
}

/** What a student is to build, as “5×5 grid”. */
export const inputOf = (set: Assignment): string =>
  homeworkText()[isOnGraphs(set.problem) ? 'graphOf' : 'gridOf'](sizeOf(set));

/** Whether an input has the size that was set. */
export const fits = ({ problem, rows, cols }: Assignment, grid: Grid): boolean =>
  isOnGraphs(problem) ? grid.graph?.vertices === rows : grid.rows === rows && grid.cols === cols;

export const titleOf = (set: Assignment): string =>
  `${homeworkText().tasks[set.task]} · ${wordsOf(set.problem).name} · ${methodWords(set.problem, set.method).name} · ${sizeOf(set)}`;

/** A name as it is shown. Its letters are composed, as a Mac may part a Korean syllable. */
export const tidyName = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** The same for every way in which one student might type their name. */
export const identityOf = (name: string): string => tidyName(name).toLowerCase().replaceAll(' ', '');
