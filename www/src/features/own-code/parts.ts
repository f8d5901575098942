import type { Host } from '../feature.ts';
import type { Program } from './program.ts';
import type { RecordKeeper } from './record-keeper.ts';
import type { Verdicts } from './verdicts.ts';

/** What the feature's views are drawn from. */
export interface CodeFeatureParts {
  host: Host;
  program: Program;
  verdicts: Verdicts;
  recordKeeper: RecordKeeper;
}
