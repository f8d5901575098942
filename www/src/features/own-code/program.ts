// The text in the editor, and its copy in this browser.

import { batch, computed, signal } from '@preact/signals-core';
import type { ProblemId } from '../../catalog/index.ts';
import type { JudgeId } from '../../catalog/judges.ts';
import { languageOf } from '../../engine/index.ts';
import type { View } from '../../model/view.ts';
import { recall, remember } from '../../persistence/preferences.ts';
import { warn } from '../../ui/notice.ts';
import { runHere, runsHere } from './languages.ts';
import type { OutsideRuns } from './outside-runs.ts';
import type { Order, Outcome } from './sandbox/python.ts';
import { codeText } from './text.ts';

export const LONGEST_PROGRAM = 100_000;

export class Program {
  readonly source = signal(recall('code') ?? '');
  /** What another program took the place of. */
  readonly earlier = signal(recall('earlier-code') ?? '');
  readonly language = computed(() => languageOf(this.source.value) ?? 'python');
  /** The file that it came from. */
  readonly fileName = signal<string | undefined>(undefined);
  /** None leaves it to the check to find. */
  readonly chosenJudge = signal<JudgeId | undefined>(undefined);
  /** It may be someone else's, so it replaces the stored one only once it is edited. */
  readonly isFromLink = signal(false);
  /** Code from a link does not run by itself, even after an edit. */
  readonly isWaitingForRun = signal(false);
  /** The problem whose own program it began as. */
  readonly starterOf = signal<ProblemId | undefined>(undefined);
  /** The latest source that the check has found to be Python 2, though it looks like either. */
  readonly python2Source = signal<string | undefined>(undefined);
  readonly #latestRuns = signal<OutsideRuns | undefined>(undefined);
  /** Those of the very text in the editor, unless it can be run here. */
  readonly outsideRuns = computed(() =>
    this.#latestRuns.value?.source === this.source.value && !this.canRun ? this.#latestRuns.value : undefined,
  );
  readonly #view: View;
  #hasWarned = false;

  constructor(view: View) {
    this.#view = view;
  }

  get canRun(): boolean {
    return this.source.value.trim() !== '' && runsHere(this.language.value) && !this.isWaitingForRun.value;
  }

  get canWatch(): boolean {
    return this.canRun || this.outsideRuns.value !== undefined;
  }

  takeRuns(runs: OutsideRuns): void {
    this.#latestRuns.value = runs;
  }

  /** Throws as `runPython` does. */
  readonly run = async (source: string, trial: Order, stop: AbortSignal): Promise<Outcome> => {
    const runs = this.outsideRuns.peek();
    stop.throwIfAborted();
    return runs?.source === source ? runs.outcome(trial) : runHere(source, trial, stop);
  };

  /** Puts another program in the editor. */
  replace(
    text: string,
    { fileName, isFromLink = false }: { fileName?: string | undefined; isFromLink?: boolean },
  ): void {
    const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    batch(() => {
      this.source.value = source;
      this.fileName.value = fileName;
      this.chosenJudge.value = undefined;
      this.starterOf.value = undefined;
      this.isWaitingForRun.value = isFromLink;
      this.isFromLink.value = isFromLink && source !== recall('code');
      if (isFromLink) this.earlier.value = (this.isFromLink.value ? recall('code') : recall('earlier-code')) ?? '';
      else this.#storeAsNew();
    });
  }

  edit(text: string): void {
    // What another tab has stored meanwhile is kept as the earlier code.
    const isStoredOne = !this.isFromLink.value && this.source.value === recall('code');
    this.source.value = text;
    if (isStoredOne) this.#store('code', text);
    else this.#storeAsNew();
  }

  #storeAsNew(): void {
    const stored = recall('code') ?? '';
    const source = this.source.value;
    this.isFromLink.value = false;
    if (stored.trim() && stored !== source) {
      this.earlier.value = stored;
      this.#store('earlier-code', stored);
    }
    this.#store('code', source);
  }

  #store(name: 'code' | 'earlier-code', text: string): void {
    if (remember(this.#view, name, text) || this.#hasWarned) return;
    this.#hasWarned = true;
    warn(() => codeText().notKept);
  }
}
