// When the program is run: at once, or after a pause in typing. It is drawn first, and then checked.

import { effect, untracked } from '@preact/signals-core';
import type { CodeFeatureParts } from './parts.ts';

const TYPING_MS = 700;

export class Runs {
  readonly #parts: CodeFeatureParts;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the program has changed since it was last checked. */
  #needsCheck = false;

  constructor(parts: CodeFeatureParts) {
    const { host, input, authority, watcher, playhead } = parts;
    this.#parts = parts;
    parts.program.python2Source.subscribe((source) => source !== undefined && this.#after(0));
    effect(() => {
      const text = input.text.value;
      const right = authority.value;
      untracked(() => {
        const run = playhead.record.value?.run;
        if (!host.workspace.program.value) return;
        if (text !== run?.input) this.#after(input.isTyped ? TYPING_MS : 0);
        // A judge that is found later may show what is wrong with the record.
        else if (right && !right.accepts(run.recorded.execution.output ?? '')) void watcher.reread();
      });
    });
  }

  get isBusy(): boolean {
    const { watcher, verdicts, search } = this.#parts;
    return watcher.isBusy.value || verdicts.state.value.kind === 'checking' || search.state.value.kind === 'searching';
  }

  now(): void {
    this.#needsCheck = true;
    void this.#run();
  }

  afterTyping(): void {
    this.#needsCheck = true;
    this.#after(TYPING_MS);
  }

  /** Only this runs the code of a link. */
  readonly byHand = (): void => {
    this.#parts.program.isWaitingForRun.value = false;
    this.#parts.problem.isWaitingForRun.value = false;
    this.now();
  };

  readonly stop = (): void => {
    clearTimeout(this.#timer);
    this.#parts.watcher.stop();
    this.#parts.verdicts.stop();
    this.#parts.search.stop();
  };

  #after(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), milliseconds);
  }

  /** Python takes one run at a time, and the watcher's is asked for first. */
  async #run(): Promise<void> {
    const { watcher, verdicts, playhead, problem, search } = this.#parts;
    clearTimeout(this.#timer);
    const isAtLinkedStep = playhead.wantedStep !== undefined;
    const checks = this.#needsCheck;
    this.#needsCheck = false;
    const watching = watcher.run();
    const [checker, other] = problem.isOpen.value ? [search, verdicts] : [verdicts, search];
    if (checks) other.reset();
    await Promise.all([watching, checks && checker.run(isAtLinkedStep, watching)]);
  }
}
