// The core's problems, each with its words: the file in problems/ that is named after its id.

import { type ProblemInfo, problems } from '../engine/index.ts';
import { IDEAS, type MethodWords, type ProblemEntry, type ProblemWords } from './entry.ts';

/** An id that `isProblemId` accepts. */
export type ProblemId = string;

const FILES = import.meta.glob<ProblemEntry>('./problems/*.ts', { eager: true, import: 'entry' });

const fileOf = (id: string): ProblemEntry | undefined => FILES[`./problems/${id}.ts`];

let fromCore: ProblemInfo[] | undefined;

function coreProblems(): ProblemInfo[] {
  fromCore ??= problems();
  return fromCore;
}

export const infoOf = (problem: ProblemId): ProblemInfo | undefined => coreProblems().find(({ id }) => id === problem);

export const isProblemId = (id: string): boolean => infoOf(id) !== undefined && fileOf(id) !== undefined;

export function entryOf(problem: ProblemId): ProblemEntry {
  const entry = fileOf(problem);
  if (!entry) throw new Error(`The catalog has no problems/${problem}.ts.`);
  return entry;
}

export const wordsOf = (problem: ProblemId): ProblemWords => entryOf(problem).words();

export const methodWords = (problem: ProblemId, method: string): MethodWords =>
  wordsOf(problem).methods[method] ?? { name: method, about: '' };

/** In the order of the picker. */
export function problemIds(): ProblemId[] {
  const group = (id: ProblemId): number => IDEAS.indexOf(entryOf(id).idea);
  const place = (id: ProblemId): number => entryOf(id).place ?? Number.MAX_SAFE_INTEGER;
  return coreProblems()
    .map(({ id }) => id)
    .filter(fileOf)
    .sort((a, b) => group(a) - group(b) || place(a) - place(b));
}
