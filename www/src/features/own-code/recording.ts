// Records one program, for one judge, on whichever grid is wanted.

import type { Grid, JudgeInfo, Keys } from '../../engine/index.ts';
import { Lifetime, likeness, Records, withLifetime } from '../../engine/index.ts';
import { type RecordedRun, ShownRecord } from './record.ts';
import { type Outcome, runPython } from './sandbox/python.ts';

/** The record of a program that is still busy then is cut there. */
const PRACTICE_SECONDS = 0.3;
const WATCHED_SECONDS = 30;

export class Recording {
  readonly source: string;
  readonly judge: JudgeInfo;
  /** How the user says that tables are to be read, by name. */
  readonly corrections = new Map<string, Keys>();
  /** Stop the recording before this ends. */
  readonly lifetime = new Lifetime();
  readonly #records: Records;
  #hasPractised = false;
  #latest: RecordedRun | undefined;

  constructor(source: string, judge: JudgeInfo) {
    this.source = source;
    this.judge = judge;
    this.#records = this.lifetime.own(new Records(judge.id));
  }

  /** Throws as `runPython` does. */
  async recordOn(grid: Grid, stop: AbortSignal, seconds = WATCHED_SECONDS): Promise<ShownRecord> {
    if (!this.#hasPractised) await withLifetime((practice) => this.#practise(practice, stop));
    const { execution, numbers = new Float64Array() } = await this.#run(grid, seconds, stop);
    // A run that was killed has no record at all.
    this.#records.add(
      grid,
      { names: [], sites: [], isCut: true, ...execution } as Outcome['execution'],
      numbers,
      false,
    );
    const { source, judge } = this;
    const like = execution.ending === 'returned' ? likeness(judge.id, grid, execution.output ?? '') : undefined;
    this.#latest = { source, execution, likeness: like, isCall: judge.signature !== undefined };
    return this.readAgain(grid);
  }

  /** The latest record, which was made on `grid`, under the corrections. */
  readAgain(grid: Grid): ShownRecord {
    return new ShownRecord(this.#records.replay([...this.corrections]), this.judge.problem, grid, this.#latest);
  }

  async #practise(practice: Lifetime, stop: AbortSignal): Promise<void> {
    for (const grid of this.#records.practiceGrids().map((each) => practice.own(each))) {
      const { execution, numbers } = await this.#run(grid, PRACTICE_SECONDS, stop);
      if (numbers) this.#records.add(grid, execution, numbers, true);
      if (!numbers || execution.ending === 'timed-out') break;
    }
    this.#hasPractised = true;
  }

  #run(grid: Grid, seconds: number, stop: AbortSignal): Promise<Outcome> {
    const input = grid.writeFor(this.judge.id) ?? '';
    const method = this.judge.signature?.method;
    return runPython(this.source, { input, method, seconds, record: true }, stop);
  }
}
