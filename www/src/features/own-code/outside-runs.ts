// Runs that were made by the command or by a `Main.java`, or were kept in a lesson. They stand in for running here.

import type { JudgeId } from '../../catalog/judges.ts';
import type { Execution } from '../../engine/index.ts';
import type { Printout } from '../../engine/java.ts';
import type { KeptRecord } from './kept-record.ts';
import { endedAs, type Order, type Outcome } from './sandbox/python.ts';

const keyOf = (input: string, isRecorded: boolean): string => `${isRecorded} ${input.trim()}`;

export class OutsideRuns {
  readonly source: string;
  /** The one whose small inputs are among them, and whether the program's answers show that it is the right one. */
  judge: { id: JudgeId; isFound: boolean } | undefined;
  /** What the compiler has said, which then goes for any input. */
  refusal: Execution | undefined;
  /** Whether a judge was looked for, and none fits. */
  isUnjudged = false;
  readonly #outcomes = new Map<string, Outcome>();

  private constructor(source: string) {
    this.source = source;
  }

  static ofRecord(source: string, input: string, { recorded, practice }: KeptRecord): OutsideRuns {
    const runs = new OutsideRuns(source);
    for (const run of [...practice, { input, recorded }]) {
      runs.#outcomes.set(keyOf(run.input, true), run.recorded);
      runs.#outcomes.set(keyOf(run.input, false), { execution: run.recorded.execution });
    }
    return runs;
  }

  static ofPrintout(source: string, { refusal, judge, isFound, runs: printed }: Printout): OutsideRuns {
    const runs = new OutsideRuns(source);
    runs.judge = judge ? { id: judge, isFound } : undefined;
    runs.refusal = refusal ?? undefined;
    runs.isUnjudged = !judge && !refusal;
    for (const { input, execution, record } of printed) {
      const { numbers, ...rest } = record ?? {};
      const outcome = { execution: { ...execution, ...rest }, ...(numbers && { numbers: Int32Array.from(numbers) }) };
      runs.#outcomes.set(keyOf(input, record !== null), outcome);
    }
    return runs;
  }

  /** Whether it was run on this input in order to be watched. */
  hasWatched(input: string): boolean {
    const hasRecords = [...this.#outcomes.values()].some(({ numbers }) => numbers);
    return this.refusal !== undefined || this.#outcomes.has(keyOf(input, hasRecords));
  }

  outcome({ input, record, stage }: Order): Outcome {
    // Only the first input that fails has a record, so a smaller one is of no use.
    if (stage === 'shrinking') return { execution: endedAs('own-fault', 'Not tried.') };
    return (
      this.#outcomes.get(keyOf(input, record)) ?? { execution: this.refusal ?? endedAs('own-fault', 'Not tried.') }
    );
  }
}
