// Runs what the search for a difference asks for, and puts what it finds in the input box.

import { batch, signal } from '@preact/signals-core';
import type { Execution, Finding, Pursuit, Request } from '../../../engine/index.ts';
import { Contrast, isSameOutput, runToWatch, withLifetime } from '../../../engine/index.ts';
import type { ProgramInput } from '../input.ts';
import { runHere } from '../languages.ts';
import type { Program } from '../program.ts';
import { endedAs, NoPython, runPython } from '../sandbox/python.ts';
import type { ProblemContents } from './format.ts';
import type { PreparedProblem } from './problem.ts';

export type SearchState =
  | { kind: 'idle' | 'stopped' }
  | { kind: 'searching'; pursuit: Pursuit; runs: number }
  | { kind: 'done'; finding: Finding; source: string; contents: ProblemContents };

/** Faster than this, the words could not be read. */
const PROGRESS_MS = 150;
/** Each kill costs a new interpreter. After so many, nothing more is run. */
const MOST_KILLS = 3;
/** A longer input is put in the input box only when the user asks for it. */
const LONGEST_UNASKED = 20_000;

const hasFocus = (selector: string): boolean => Boolean(document.activeElement?.closest(selector));

export class DifferenceSearch {
  readonly state = signal<SearchState>({ kind: 'idle' });
  readonly #program: Program;
  readonly #problem: PreparedProblem;
  readonly #input: ProgramInput;
  #stop = new AbortController();

  constructor(program: Program, problem: PreparedProblem, input: ProgramInput) {
    this.#program = program;
    this.#problem = problem;
    this.#input = input;
  }

  /** What the user has to mend or supply before there can be a search. */
  get lack(): 'samples' | 'shape' | 'same-kind' | undefined {
    const { reading, shape, samples, isCall } = this.#problem;
    const source = this.#program.source.value;
    if (shape.value === undefined && samples.value.length === 0) return 'samples';
    if (reading.value && (reading.value.error || reading.value.isCall !== isCall.value)) return 'shape';
    const isMineCall = runToWatch(source, '', 0).entry !== undefined;
    return source.trim() && isMineCall !== isCall.value ? 'same-kind' : undefined;
  }

  reset(): void {
    this.stop();
    this.state.value = { kind: 'idle' };
  }

  readonly stop = (): void => {
    this.#stop.abort();
    if (this.state.peek().kind === 'searching') this.state.value = { kind: 'stopped' };
  };

  /** With `keepsInput`, the input box stays as it is, whatever is found. It begins once `before` has settled. */
  async run(keepsInput: boolean, before?: Promise<void>): Promise<void> {
    const problem = this.#problem;
    this.reset();
    if (!this.#program.canRun || !problem.canRun || this.lack) return;
    this.#stop = new AbortController();
    const stop = this.#stop.signal;
    const source = this.#program.source.value;
    const contents = problem.contents.value;
    const samples = problem.samples.value;
    this.state.value = { kind: 'searching', pursuit: 'samples', runs: 0 };
    try {
      const finding = await this.#find(source, stop, before);
      batch(() => {
        if (contents.shape === undefined && finding.shape) problem.learn(samples, finding.shape);
        this.state.value = { kind: 'done', finding, source, contents };
        if (!keepsInput) this.#fillInput(finding);
      });
    } catch (error) {
      if (stop.aborted) return;
      this.state.value = { kind: 'idle' };
      if (!(error instanceof NoPython)) throw error;
    }
  }

  #find(mine: string, stop: AbortSignal, before: Promise<void> | undefined): Promise<Finding> {
    const problem = this.#problem;
    const { accepted, shape } = problem.contents.value;
    const samples = problem.samples.value;
    const hasGenerator = problem.hasGenerator.value;
    const sources = { mine, accepted, generator: shape ?? '' };
    let kills = 0;
    const execute = async ({ party, input, seconds }: Request): Promise<Execution> => {
      if (kills >= MOST_KILLS) return endedAs('own-fault', 'Not tried.');
      const method = party === 'generator' ? undefined : runToWatch(sources[party], '', 0).entry?.name;
      const run = party === 'generator' ? runPython : runHere;
      const { execution, wasKilled } = await run(sources[party], { input, method, seconds, record: false }, stop);
      kills += Number(wasKilled === true);
      return execution;
    };
    return withLifetime(async (lifetime) => {
      const inputs = samples.map(({ input }) => input);
      const outputs = samples.map(({ output }) => output);
      const contrast = lifetime.own(
        new Contrast(inputs, outputs, hasGenerator ? undefined : shape, hasGenerator, problem.isCall.value),
      );
      await before;
      let shownAt = 0;
      for (let wish = contrast.start(), runs = 1; ; runs += 1) {
        stop.throwIfAborted();
        if ('done' in wish) return wish.done;
        if (performance.now() - shownAt > PROGRESS_MS) {
          shownAt = performance.now();
          this.state.value = { kind: 'searching', pursuit: wish.run.pursuit, runs };
        }
        wish = contrast.resume(await execute(wish.run));
      }
    });
  }

  /** An input that the user has typed stays, unless it is among the samples. */
  #fillInput({ verdict, difference, obstacle }: Finding): void {
    const { inputTab, codeTab } = this.#problem;
    const input = this.#input;
    const { samples } = this.#problem.contents.value;
    const isSample = samples.some((sample) => isSameOutput(sample.input, input.text.value));
    const shown = obstacle === 'generator-fails' ? undefined : difference?.input;
    if (shown && shown.length <= LONGEST_UNASKED && (input.isFree || isSample)) {
      input.give(shown);
      // What the user is typing in stays in view.
      if (!hasFocus('#input-panel') && inputTab.value === 'samples') inputTab.value = 'input';
      if (!hasFocus('#code-panel') && verdict === 'differs') codeTab.value = 'mine';
    } else if (!input.text.value.trim() && samples[0]) input.give(samples[0].input, samples[0].output);
  }
}
