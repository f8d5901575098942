// What the page cannot do and a judge can. Such a run is our own fault, and its message names the limit.

import type { Execution } from '../../../engine/index.ts';

const LIMITS = ['recursion', 'exceptions', 'gcc', 'memory', 'compiler'] as const;
export type Limit = (typeof LIMITS)[number];

export const pastLimit = (limit: Limit, detail = ''): Execution => ({
  ending: 'own-fault',
  message: `C++ ${limit}\n${detail}`,
  seconds: 0,
});

export function limitIn(message: string): { limit: Limit; detail: string } | undefined {
  const limit = LIMITS.find((it) => message.startsWith(`C++ ${it}\n`));
  return limit && { limit, detail: message.slice(message.indexOf('\n') + 1) };
}

/** Whether the limit was met before the program could run at all. */
export const isUnbuilt = ({ ending, message = '' }: Execution): boolean =>
  ending === 'own-fault' && ['exceptions', 'gcc', 'compiler'].includes(limitIn(message)?.limit ?? '');
