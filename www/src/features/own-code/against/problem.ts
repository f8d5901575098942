// The problem that the user prepares: accepted code, samples, and what its inputs look like.

import { batch, computed, signal } from '@preact/signals-core';
import type { SampleCase, Strength } from '../../../engine/index.ts';
import { inferShape, languageOf, readShape, runToWatch, withStrength } from '../../../engine/index.ts';
import type { View } from '../../../model/view.ts';
import { keptProblems, replaceKept } from '../../../persistence/prepared.ts';
import { warn } from '../../../ui/notice.ts';
import { runsHere } from '../languages.ts';
import { NO_PROBLEM, type ProblemContents, packProblem } from './format.ts';
import { againstText } from './text.ts';

export type CodeTab = 'mine' | 'accepted';
export type InputTab = 'input' | 'samples' | 'shape';

export class PreparedProblem {
  readonly contents = signal(NO_PROBLEM);
  readonly codeTab = signal<CodeTab>('mine');
  readonly inputTab = signal<InputTab>('input');
  /** Someone else's accepted code would give the solution away. */
  readonly isFolded = signal(false);
  /** What came in a link does not run by itself, even after an edit. */
  readonly isWaitingForRun = signal(false);
  /** As a link carries it. It follows the contents after a moment. */
  readonly packed = signal<string | undefined>(undefined);
  readonly exampleSeed = signal(1);
  readonly accepted = computed(() => this.contents.value.accepted);
  /** Whether the user's code is held against this, and not against a judge. */
  readonly isOpen = computed(() => this.accepted.value.trim() !== '');
  readonly language = computed(() => languageOf(this.accepted.value) ?? 'python');
  readonly isCall = computed(() => runToWatch(this.accepted.value, '', 0).entry !== undefined);
  readonly #allSamples = computed(() => this.contents.value.samples);
  /** Up to the last that has an input. A function's arguments are as they are passed, if they can be read. */
  readonly samples = computed(() =>
    this.#allSamples.value
      .filter(({ input }) => input.trim())
      .map(({ input, output }) => ({ input: runToWatch(this.accepted.value, input, 0).trial?.input ?? input, output })),
  );
  /** What the latest search inferred, which has also seen the accepted code's answers. */
  readonly #learnt = signal<{ samples: SampleCase[]; shape: string } | undefined>(undefined);
  readonly #inferred = computed(() => {
    const samples = this.samples.value;
    const learnt = this.#learnt.value;
    if (learnt?.samples === samples) return learnt.shape;
    const outputs = samples.map(({ output }) => output);
    return inferShape(this.#inputs(), outputs, this.isCall.value);
  });
  /** None if the user has written none, and none fits the samples. */
  readonly shape = computed(() => this.contents.value.shape ?? this.#inferred.value);
  readonly hasGenerator = computed(() => /^[^#"'\n]*\b(print|write)\s*\(/m.test(this.shape.value ?? ''));
  readonly reading = computed(() => {
    const shape = this.hasGenerator.value ? undefined : this.shape.value;
    return shape === undefined ? undefined : readShape(shape, this.#inputs(), this.exampleSeed.value);
  });
  readonly #view: View;
  /** The entry of this browser's list that an edit replaces. */
  #kept: string | undefined;
  #turn = 0;
  #hasWarned = false;

  constructor(view: View) {
    this.#view = view;
  }

  get canRun(): boolean {
    return this.isOpen.value && runsHere(this.language.value) && !this.isWaitingForRun.value;
  }

  get isKept(): boolean {
    return keptProblems().some(({ packed }) => packed === this.packed.value);
  }

  /** The user's name for it, or else the accepted code's first line. */
  get name(): string {
    const { name, accepted } = this.contents.value;
    const comment = /^\s*(?:#(?!include|define|!)|\/\/)\s*(\S.{0,60})/.exec(accepted)?.[1];
    return name.trim() || (comment?.trim() ?? '');
  }

  edit(change: Partial<ProblemContents>): void {
    this.contents.value = { ...this.contents.value, ...change };
    void this.#pack();
  }

  /** Other code may be for another problem, so the one that is kept stays as it is. */
  replaceAccepted(text: string, samples = this.contents.value.samples): void {
    this.#kept = undefined;
    this.isFolded.value = false;
    this.edit({ accepted: text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), samples });
  }

  setStrength(line: number, strength: Strength): void {
    this.edit({ shape: withStrength(this.shape.value ?? '', line, strength) });
  }

  learn(samples: SampleCase[], shape: string): void {
    this.#learnt.value = { samples, shape };
  }

  /** Puts a link's problem, or none, in its place. It is kept only once it is edited. */
  open(linked?: { contents: ProblemContents; packed: string }): void {
    this.#turn += 1;
    this.#kept = keptProblems().find(({ packed }) => packed === linked?.packed)?.packed;
    batch(() => {
      this.contents.value = linked?.contents ?? NO_PROBLEM;
      this.packed.value = linked?.packed;
      this.isFolded.value = linked !== undefined && this.#kept === undefined;
      this.isWaitingForRun.value = linked !== undefined;
      this.codeTab.value = 'mine';
      this.inputTab.value = 'input';
    });
  }

  /** It stays open, so that an edit brings it back. */
  readonly forget = (): void => void replaceKept(this.#view, this.#kept);

  #inputs(): string[] {
    return this.samples.value.map(({ input }) => input);
  }

  async #pack(): Promise<void> {
    const turn = ++this.#turn;
    const packed = this.isOpen.value ? await packProblem(this.contents.value) : undefined;
    if (turn !== this.#turn) return;
    this.packed.value = packed;
    if (packed === undefined) return;
    if (replaceKept(this.#view, this.#kept, { name: this.name, packed })) this.#kept = packed;
    else if (!this.#hasWarned) {
      this.#hasWarned = true;
      warn(() => againstText().notKept);
    }
  }
}
