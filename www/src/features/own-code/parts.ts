import type { Host } from '../feature.ts';
import type { Program } from './program.ts';
import type { Verdicts } from './verdicts.ts';
import type { Watching } from './watching.ts';

/** What the feature's views are drawn from. */
export interface Parts {
  host: Host;
  program: Program;
  verdicts: Verdicts;
  watching: Watching;
}
