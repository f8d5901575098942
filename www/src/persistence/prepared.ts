// The problems that the user has prepared for checking against accepted code, as this browser keeps them.

import { signal } from '@preact/signals-core';
import type { View } from '../model/view.ts';
import { recall, remember } from './preferences.ts';

export interface KeptProblem {
  name: string;
  /** The value of a link's `against` key. */
  packed: string;
}

/** Read by whatever shows the list, which another tab may change too. */
const changes = signal(0);

const isKept = (entry: Partial<KeptProblem> | null): boolean =>
  typeof entry?.name === 'string' && typeof entry.packed === 'string';

/** The latest first. */
export function keptProblems(): KeptProblem[] {
  changes.value;
  try {
    return (JSON.parse(recall('problems') ?? '[]') as KeptProblem[]).filter(isKept);
  } catch {
    return [];
  }
}

/**
 * Puts a problem, or nothing, in the place of the one that was packed as `before`. If another tab has changed that one
 * meanwhile, both stay. False where storage is full or blocked.
 */
export function replaceKept(view: View, before: string | undefined, problem?: KeptProblem): boolean {
  const others = keptProblems().filter(({ packed }) => packed !== before && packed !== problem?.packed);
  const isStored = remember(view, 'problems', JSON.stringify(problem ? [problem, ...others] : others));
  changes.value = changes.peek() + 1;
  return isStored;
}
