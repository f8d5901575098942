// The core's problems, each with its words: the file in problems/ that is named after its id.

import { graphProblems, type ProblemInfo, problems } from '../engine/index.ts';
import {
  IDEAS,
  type MethodWords,
  type ProblemEntry,
  type ProblemWords,
  type Sentences,
  type SlopeWords,
} from './entry.ts';

/** An id that `isProblemId` accepts. */
export type ProblemId = string;

const FILES = import.meta.glob<ProblemEntry>('./problems/*.ts', { eager: true, import: 'entry' });

const fileOf = (id: string): ProblemEntry | undefined => FILES[`./problems/${id}.ts`];

let fromCore: ProblemInfo[] | undefined;

function coreProblems(): ProblemInfo[] {
  fromCore ??= [...problems(), ...graphProblems()];
  return fromCore;
}

export const isOnGraphs = (problem: ProblemId): boolean => fileOf(problem)?.idea === 'graphs';

export const isSameKindOfInput = (one: ProblemId, other: ProblemId): boolean => isOnGraphs(one) === isOnGraphs(other);

export const infoOf = (problem: ProblemId): ProblemInfo | undefined => coreProblems().find(({ id }) => id === problem);

export const rightMethodsOf = (problem: ProblemId): string[] =>
  (infoOf(problem)?.methods ?? []).filter(({ kind }) => kind === 'correct').map(({ id }) => id);

export const isProblemId = (id: string): boolean => infoOf(id) !== undefined && fileOf(id) !== undefined;

export function entryOf(problem: ProblemId): ProblemEntry {
  const entry = fileOf(problem);
  if (!entry) throw new Error(`The catalog has no problems/${problem}.ts.`);
  return entry;
}

export const wordsOf = (problem: ProblemId): ProblemWords => entryOf(problem).words();

export const slopeWordsOf = (problem: ProblemId): SlopeWords =>
  required(entryOf(problem).routes, `${problem}’s routes`)();

/** Words that are missing are a fault in the catalog, so nothing stands in for them. */
export function required<Words>(words: Words | undefined, name: string): Words {
  if (words === undefined) throw new Error(`The catalog has no words for ${name}.`);
  return words;
}

export const methodWords = (problem: ProblemId, method: string): MethodWords =>
  required(wordsOf(problem).methods[method], `${problem}’s method ${method}`);

/** One of a problem's sentences, or the one that `method` has in its place. */
export function sentenceOf<Name extends keyof Sentences>(
  problem: ProblemId,
  name: Name,
  method?: string,
): Sentences[Name] {
  const own = method === undefined ? {} : methodWords(problem, method);
  const sentences: Partial<Sentences> = { ...wordsOf(problem), ...own };
  return required(sentences[name], `${problem}’s ${name}`) as Sentences[Name];
}

/** In the order of the picker. */
export function problemIds(): ProblemId[] {
  const group = (id: ProblemId): number => IDEAS.indexOf(entryOf(id).idea);
  const place = (id: ProblemId): number => entryOf(id).place ?? Number.MAX_SAFE_INTEGER;
  return coreProblems()
    .map(({ id }) => id)
    .filter(fileOf)
    .sort((a, b) => group(a) - group(b) || place(a) - place(b));
}
