// The core's judges, and what they are called.

import { graphProblems, type JudgeInfo, judges, type Site } from '../engine/index.ts';
import { type Language, messages } from '../i18n/language.ts';
import type { ProblemId } from './index.ts';

/** An id that `findJudge` knows. */
export type JudgeId = string;

const siteNames = messages<Record<Site, string>>(
  { baekjoon: 'Baekjoon', kattis: 'Kattis', leetcode: 'LeetCode', programmers: 'Programmers', cses: 'CSES' },
  { baekjoon: '백준', kattis: 'Kattis', leetcode: 'LeetCode', programmers: '프로그래머스', cses: 'CSES' },
);

let fromCore: JudgeInfo[] | undefined;

export function allJudges(): JudgeInfo[] {
  fromCore ??= judges();
  return fromCore;
}

export const findJudge = (id: string | undefined): JudgeInfo | undefined =>
  allJudges().find((judge) => judge.id === id);

export const judgesOf = (problem: ProblemId): JudgeInfo[] => allJudges().filter((judge) => judge.problem === problem);

/** Such as “Baekjoon 1520”. Either part may be missing. */
export const judgeName = (
  { site, number }: { site?: Site | undefined; number?: number | string | undefined },
  language?: Language,
): string => [site && siteNames(language)[site], number].filter(Boolean).join(' ');

export const isOnGraph = (judge: JudgeInfo | undefined): boolean =>
  graphProblems().some(({ id }) => id === judge?.problem);

/** Whether an earlier judge sets the very same problem on another site. */
export const isCopy = (judge: JudgeInfo): boolean =>
  judgesOf(judge.problem).find(({ samples }) => samples[0]?.input === judge.samples[0]?.input) !== judge;
