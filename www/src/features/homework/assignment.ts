// What a teacher sets, and its text in a link. docs/homework.md defines version 1, which is kept for good.

import { infoOf, isOnGraphs, isProblemId, methodWords, type ProblemId, wordsOf } from '../../catalog/index.ts';
import { homeworkText } from './text.ts';

export const VERSION = '1';
export const MOST_QUESTIONS = 20;

export interface Assignment {
  /** To predict a correct method's run, or to build a grid on which a wrong method fails. */
  task: 'predict' | 'break';
  problem: ProblemId;
  method: string;
  rows: number;
  cols: number;
  /** A grid to build is one question. */
  questions: number;
  /** Six digits, which tell it from any other with the same settings. */
  number: number;
}

/** Homework is set on grids only. */
export const methodsFor = (task: Assignment['task'], problem: ProblemId): string[] =>
  ((!isOnGraphs(problem) && infoOf(problem)?.methods) || []).flatMap(({ id, kind }) =>
    kind === (task === 'predict' ? 'correct' : 'wrong') ? [id] : [],
  );

export const keyOf = ({ task, problem, method, rows, cols, questions, number }: Assignment): string =>
  [VERSION, task, problem, method, `${rows}x${cols}`, questions, number].join();

const KEY = /^1,(predict|break),([a-z-]+),([a-z-]+),([2-9]|1[0-2])x([2-9]|1[0-2]),([1-9]\d?),([1-9]\d{5})$/;

export function assignmentOf(key: string): Assignment | 'newer' | 'damaged' {
  if (Number.parseInt(key, 10) > Number(VERSION)) return 'newer';
  const [, name, problem = '', method = '', ...numbers] = KEY.exec(key) ?? [];
  const task = name === 'break' ? name : 'predict';
  const [rows = 0, cols = 0, questions = 0, number = 0] = numbers.map(Number);
  const isSound =
    isProblemId(problem) &&
    methodsFor(task, problem).includes(method) &&
    questions <= (task === 'break' ? 1 : MOST_QUESTIONS);
  return isSound ? { task, problem, method, rows, cols, questions, number } : 'damaged';
}

export const titleOf = ({ task, problem, method, rows, cols }: Assignment): string =>
  `${homeworkText().tasks[task]} · ${wordsOf(problem).name} · ${methodWords(problem, method).name} · ${rows}×${cols}`;

/** A name as it is shown. Its letters are composed, as a Mac may part a Korean syllable. */
export const tidyName = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** The same for every way in which one student might type their name. */
export const identityOf = (name: string): string => tidyName(name).toLowerCase().replaceAll(' ', '');
