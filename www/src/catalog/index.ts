import type { MethodWords, ProblemEntry } from './entry.ts';
import { cheapest } from './problems/cheapest.ts';
import { downhill } from './problems/downhill.ts';
import { effort } from './problems/effort.ts';
import { islands } from './problems/islands.ts';
import { ladder } from './problems/ladder.ts';
import { lastDay } from './problems/last-day.ts';
import { maximin } from './problems/maximin.ts';
import { percolation } from './problems/percolation.ts';
import { swim } from './problems/swim.ts';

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
