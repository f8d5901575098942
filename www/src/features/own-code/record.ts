// One record of a program on one input, and its steps in either stride.

import type { Corrections, Execution, Overview } from '../../engine/index.ts';
import { type Lifetime, Replay } from '../../engine/index.ts';
import type { Outcome } from './sandbox/python.ts';

export interface RecordedRun {
  source: string;
  input: string;
  isCall: boolean;
  recorded: Outcome;
}

export const replayOf = ({ execution, numbers = new Int32Array() }: Outcome, corrections: Corrections = {}): Replay =>
  new Replay(execution, numbers, corrections);

export class ShownRecord {
  readonly replay: Replay;
  readonly overview: Overview;
  /** None for a table that was printed and pasted. */
  readonly run: RecordedRun | undefined;
  readonly #changes: Uint32Array;

  /** The replay has been explained by now, if it is to be. */
  constructor(replay: Replay, run?: RecordedRun) {
    this.replay = replay;
    this.overview = replay.overview();
    this.run = run;
    this.#changes = replay.changes();
  }

  total(isByLine: boolean): number {
    return isByLine ? this.overview.end : this.#changes.length;
  }

  positionOf(step: number, isByLine: boolean): number {
    return isByLine ? step : (this.#changes[step - 1] ?? 0);
  }

  /** The last step that is not past a position. */
  stepOf(position: number, isByLine: boolean): number {
    return isByLine ? position : this.#changes.findLastIndex((change) => change <= position) + 1;
  }

  /** It lasts until every lifetime that it was kept for has ended. */
  keepFor(lifetime: Lifetime): this {
    lifetime.own(this.replay);
    return this;
  }
}

export const endsAlike = (a: Execution, b: Execution): boolean => a.ending === b.ending && a.output === b.output;
