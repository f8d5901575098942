// The problems on graphs are fetched when one is first opened. Until then only their names and examples are known.

import { graphProblems, graphsPart } from '../../engine/graphs.ts';
import { problemsOnGraphs } from './problems.ts';
import type * as Words from './words.ts';

let words: typeof Words | undefined;
const companions: (() => Promise<void>)[] = [];

/** Has something else fetched with them, so that it is there before any graph opens. */
export const fetchWithGraphs = (fetch: () => Promise<void>): void => void companions.push(fetch);

export const areGraphsLoaded = (): boolean => words !== undefined;

export async function loadGraphs(): Promise<void> {
  if (words) return;
  [words] = await Promise.all([graphsPart.with(import('./words.ts')), ...companions.map((fetch) => fetch())]);
  problemsOnGraphs.value = graphProblems();
}

export function graphWords(): typeof Words {
  if (!words) throw new Error('The problems on graphs have not been fetched.');
  return words;
}
