import { cheapest } from './cheapest.ts';
import { downhill } from './downhill.ts';
import { effort } from './effort.ts';
import { islands } from './islands.ts';
import { ladder } from './ladder.ts';
import { lastDay } from './last-day.ts';
import { maximin } from './maximin.ts';
import { percolation } from './percolation.ts';
import type { MethodWords, ProblemEntry } from './shape.ts';
import { swim } from './swim.ts';

/** In the order of the picker. */
export const PROBLEMS = {
  ladder,
  effort,
  swim,
  maximin,
  cheapest,
  'last-day': lastDay,
  percolation,
  islands,
  downhill,
} satisfies Record<string, ProblemEntry>;

export type ProblemId = keyof typeof PROBLEMS;

export const isProblemId = (id: string): id is ProblemId => Object.hasOwn(PROBLEMS, id);

export const methodWords = (problem: ProblemId, method: string): MethodWords =>
  PROBLEMS[problem].words().methods[method] ?? { name: method, about: '' };
