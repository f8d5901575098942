// Runs the program on the input in the box: once recorded, and once as it is written, which gives its output.

import { batch, type ReadonlySignal, signal } from '@preact/signals-core';
import type { ArgumentError, Corrections, EntryPoint, Execution, Trial } from '../../engine/index.ts';
import { Evidence, Lifetime, runToWatch, withLifetime } from '../../engine/index.ts';
import type { Authority } from './authority.ts';
import type { ProgramInput } from './input.ts';
import type { PracticeRun } from './kept-record.ts';
import type { Playhead } from './playhead.ts';
import type { Program } from './program.ts';
import { endsAlike, type RecordedRun, replayOf, ShownRecord } from './record.ts';
import { NoPython } from './sandbox/python.ts';

/** Something is on screen soon. A longer run is recorded to its end only when the user asks. */
const FIRST_SECONDS = 0.4;
const LONGEST_SECONDS = 30;
const PLAIN_SECONDS = 10;
const EXAMPLE_SECONDS = 0.3;

/** Why nothing is drawn. */
export type Obstacle =
  | { kind: 'needs-input' | 'differs' | 'stopped' | 'unrecorded' }
  | { kind: 'arguments'; entry: EntryPoint; error: ArgumentError }
  | { kind: 'failed'; execution: Execution }
  | { kind: 'no-python'; why: string };

interface Learnt {
  /** The program and the authority, once the learning is done. */
  of: string;
  evidence: Evidence;
  /** The runs that it was learnt from. */
  practice: PracticeRun[];
  lifetime: Lifetime;
}

export class Watcher {
  readonly isBusy = signal(false);
  readonly obstacle = signal<Obstacle | undefined>(undefined);
  /** How the program ended as it is written, with the source that that is of. */
  readonly result = signal<{ execution: Execution; source: string } | undefined>(undefined);
  /** Whether the record was cut short sooner than it need be. */
  readonly canRecordMore = signal(false);
  /** What the user has said about the stage. */
  readonly corrections = signal<Corrections>({});
  readonly #program: Program;
  readonly #input: ProgramInput;
  readonly #playhead: Playhead;
  readonly #authority: ReadonlySignal<Authority | undefined>;
  #stop = new AbortController();
  #learnt: Learnt | undefined;

  constructor(
    program: Program,
    input: ProgramInput,
    playhead: Playhead,
    authority: ReadonlySignal<Authority | undefined>,
  ) {
    this.#program = program;
    this.#input = input;
    this.#playhead = playhead;
    this.#authority = authority;
  }

  readonly stop = (): void => {
    this.#stop.abort();
    if (this.isBusy.peek() && !this.#playhead.record.peek()) this.obstacle.value = { kind: 'stopped' };
    this.isBusy.value = false;
  };

  /** Forgets the program before. */
  reset(): void {
    batch(() => {
      this.stop();
      this.#refuse(undefined);
      this.corrections.value = {};
    });
  }

  readonly run = (): Promise<void> => this.#work((stop) => this.#record(FIRST_SECONDS, stop));

  readonly recordMore = (): Promise<void> => this.#work((stop) => this.#record(LONGEST_SECONDS, stop));

  /** Draws the same record again, under other corrections or another authority. */
  readonly reread = (): Promise<void> => {
    const run = this.#playhead.record.peek()?.run;
    const isCurrent = run?.source === this.#program.source.peek() && run.input === this.#input.text.peek();
    return isCurrent && !this.isBusy.peek() ? this.#work((stop) => this.#show(run, stop)) : this.run();
  };

  /** The runs on other inputs from which a program's wrong output was explained. */
  practiceOf(source: string): PracticeRun[] {
    return this.#learnt?.of.endsWith(`\n${source}`) ? this.#learnt.practice : [];
  }

  async #work(task: (stop: AbortSignal) => Promise<void>): Promise<void> {
    if (!this.#program.canWatch) return;
    this.#stop.abort();
    this.#stop = new AbortController();
    const stop = this.#stop.signal;
    this.isBusy.value = true;
    try {
      await task(stop);
    } catch (error) {
      if (stop.aborted) return;
      if (!(error instanceof NoPython)) throw error;
      this.#refuse({ kind: 'no-python', why: error.message });
    } finally {
      if (!stop.aborted) this.isBusy.value = false;
    }
  }

  #refuse(obstacle: Obstacle | undefined, result?: { execution: Execution; source: string }): void {
    batch(() => {
      this.obstacle.value = obstacle;
      this.result.value = result;
      this.#playhead.show(undefined);
    });
  }

  async #record(seconds: number, stop: AbortSignal): Promise<void> {
    const source = this.#program.source.value;
    const input = this.#input.text.value;
    const { trial, entry, error } = runToWatch(source, input, seconds);
    if (entry && error) return this.#refuse({ kind: 'arguments', entry, error });
    const outside = this.#program.outsideRuns.value;
    if (!trial || outside?.hasWatched(trial.input) === false) return this.#refuse(undefined);
    const isCpp = this.#program.language.value === 'cpp';
    // With nothing to read, C++ goes on as if it had read zeros.
    const reads = entry
      ? trial.method === undefined && !/\bmain\s*\(/.test(source)
      : /\b(cin|scanf|getchar|fread)\b/.test(source);
    if (isCpp && !outside && reads && !input.trim()) return this.#refuse({ kind: 'needs-input' });
    trial.isPython2 = source === this.#program.python2Source.value;
    const run = {
      source,
      input,
      isCall: trial.method !== undefined,
      recorded: await this.#program.run(source, trial, stop),
    };
    const { ending } = run.recorded.execution;
    const isCut = ending === 'timed-out';
    this.canRecordMore.value = isCut && seconds < LONGEST_SECONDS && !outside;
    if (isCut) {
      this.result.value = undefined;
      await this.#show(run, stop);
    }
    const hasEndedEarly = ending === 'not-compiled' || run.recorded.wasKilled;
    const plain: Trial = { ...trial, record: false, seconds: PLAIN_SECONDS };
    const { execution } = hasEndedEarly ? run.recorded : await this.#program.run(source, plain, stop);
    const result = { execution, source };
    const isUncalled = entry && !run.isCall && execution.ending === 'returned' && !execution.output;
    const isStarved = execution.ending === 'error' && !input.trim() && /input|stdin|open\(/.test(source);
    if (isUncalled || isStarved) return this.#refuse({ kind: 'needs-input' });
    // The start of C++ that goes too deep is still worth seeing.
    const isLost = execution.ending === 'own-fault' && !(isCpp && isCut);
    if (hasEndedEarly || isLost) return this.#refuse({ kind: 'failed', execution }, result);
    if ((outside || isCpp) && !run.recorded.numbers) return this.#refuse({ kind: 'unrecorded' }, result);
    if (!isCut && !endsAlike(execution, run.recorded.execution)) return this.#refuse({ kind: 'differs' }, result);
    // A cut record is on screen already, and is read again only if there is something to explain.
    if (isCut && this.#authority.value?.accepts(execution.output ?? '') !== false) this.result.value = result;
    else await this.#show(run, stop, result);
  }

  /** A wrong output is explained, if anything knows the right one. */
  #show(run: RecordedRun, stop: AbortSignal, result = this.result.value): Promise<void> {
    return withLifetime(async (lifetime) => {
      const authority = this.#authority.value;
      const { execution, numbers } = run.recorded;
      const { ending, output = '' } = result?.execution ?? execution;
      const isWrong = authority !== undefined && ending === 'returned' && !authority.accepts(output);
      const witness = isWrong ? await authority.witness(lifetime, stop) : undefined;
      const evidence = authority && witness && (await this.#learn(run.source, authority, stop));
      stop.throwIfAborted();
      const corrections = this.corrections.value;
      const replay =
        evidence && witness && numbers
          ? evidence.explain(execution, numbers, output, witness, corrections)
          : replayOf(run.recorded, corrections);
      batch(() => {
        this.obstacle.value = undefined;
        this.result.value = result;
        this.#playhead.show(new ShownRecord(replay, run));
      });
    });
  }

  /** What is usual for the program, from its runs on other inputs. */
  async #learn(source: string, authority: Authority, stop: AbortSignal): Promise<Evidence> {
    // Runs that were made elsewhere may teach less than those made here, and are quick to go through again.
    const of = `${this.#program.canRun} ${authority.name}\n${source}`;
    if (this.#learnt?.of === of && this.#program.canRun) return this.#learnt.evidence;
    this.#learnt?.lifetime.end();
    const lifetime = new Lifetime();
    const learning: Learnt = { of: '', evidence: lifetime.own(new Evidence()), practice: [], lifetime };
    this.#learnt = learning;
    await withLifetime(async (examples) => {
      for await (const { input, witness } of authority.examples(examples, stop)) {
        const { trial } = runToWatch(source, input, EXAMPLE_SECONDS);
        if (!trial) continue;
        trial.isPython2 = source === this.#program.python2Source.value;
        const { execution, numbers } = await this.#program.run(source, trial, stop);
        // Not every input need be among the runs that were made elsewhere.
        if (!numbers && !this.#program.canRun) continue;
        if (execution.ending === 'returned' && !authority.isProgram)
          learning.practice.push({ input: trial.input, recorded: { execution, numbers } });
        if (!numbers || !learning.evidence.add(execution, numbers, witness)) break;
      }
    });
    learning.of = of;
    return learning.evidence;
  }
}
