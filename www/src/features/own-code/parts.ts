import type { ReadonlySignal } from '@preact/signals-core';
import type { Host } from '../feature.ts';
import type { PreparedProblem } from './against/problem.ts';
import type { DifferenceSearch } from './against/search.ts';
import type { Authority } from './authority.ts';
import type { KnownInput, ProgramInput } from './input.ts';
import type { Playhead } from './playhead.ts';
import type { Program } from './program.ts';
import type { Rival } from './rival.ts';
import type { Verdicts } from './verdicts.ts';
import type { Watcher } from './watcher.ts';

/** What the feature's views are drawn from. */
export interface CodeFeatureParts {
  host: Host;
  program: Program;
  input: ProgramInput;
  known: ReadonlySignal<KnownInput | undefined>;
  authority: ReadonlySignal<Authority | undefined>;
  playhead: Playhead;
  watcher: Watcher;
  verdicts: Verdicts;
  rival: Rival;
  problem: PreparedProblem;
  search: DifferenceSearch;
}
