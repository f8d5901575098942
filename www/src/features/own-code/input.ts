// What is in the input box: the program's input, and the output that is expected for it.

import { batch, computed, signal } from '@preact/signals-core';
import type { ProblemId } from '../../catalog/index.ts';
import type { JudgeId } from '../../catalog/judges.ts';
import { type Grid, Lifetime, pastedSample, starterInput } from '../../engine/index.ts';
import type { View } from '../../model/view.ts';
import { recall, remember } from '../../persistence/preferences.ts';
import { warn } from '../../ui/notice.ts';
import { codeText } from './text.ts';

export const LONGEST_INPUT = 1_000_000;

/** A problem of ours, with the format in which a program reads it. */
export interface Exercise {
  problem: ProblemId;
  judge?: JudgeId | undefined;
  /** In the format of our own programs. Otherwise it is the judge's, or the problem's usual one. */
  isStarter?: boolean;
}

/** An input that is a grid or a graph of one of our problems. */
export interface KnownInput extends Exercise {
  grid: Grid;
}

export const idOf = ({ problem, judge }: Exercise): string => judge ?? problem;

export function writeInput({ problem, judge, isStarter }: Exercise, grid: Grid): string {
  return isStarter ? starterInput(problem, grid) : ((judge && grid.writeFor(judge)) ?? grid.write(problem, 'judge'));
}

interface Contents {
  text: string;
  expected: string;
}

export class ProgramInput {
  readonly text = signal(recall('code-input') ?? '');
  readonly expected = signal(recall('code-expected') ?? '');
  /** The user's own input, while a counter-example stands in for it. */
  readonly setAside = signal<Contents | undefined>(undefined);
  readonly #given = signal<{ text: string; known: KnownInput | undefined } | undefined>(undefined);
  /** Whether Floodline put it there, so that nothing is lost when another takes its place. */
  readonly isGiven = computed(() => this.#given.value?.text === this.text.value);
  /** Whether the latest change was a key press, after which more may come. */
  isTyped = false;
  readonly #view: View;
  #lifetime = new Lifetime();

  constructor(view: View) {
    this.#view = view;
  }

  get known(): KnownInput | undefined {
    return this.isGiven.value ? this.#given.value?.known : undefined;
  }

  get isFree(): boolean {
    return this.isGiven.value || this.text.value.trim() === '';
  }

  /** What the user has typed, which is kept in this browser. */
  edit({ text = this.text.value, expected = this.expected.value }: Partial<Contents>, isTyped = false): void {
    if (text.length > LONGEST_INPUT) {
      warn(() => codeText().inputTooLong(LONGEST_INPUT));
      return;
    }
    this.show({ text, expected }, isTyped);
    if (!remember(this.#view, 'code-input', text)) warn(() => codeText().inputNotKept);
    remember(this.#view, 'code-expected', expected);
  }

  /** A whole input, perhaps with its labels and its output. */
  paste(text: string): void {
    const { input = text.replace(/\r\n?/g, '\n'), expected = '' } = pastedSample(text) ?? {};
    this.edit({ text: input, expected });
  }

  /** Without taking the place of the stored one, as for a link. */
  show({ text, expected }: Contents, isTyped = false): void {
    this.isTyped = isTyped;
    batch(() => {
      this.text.value = text;
      this.expected.value = expected;
    });
  }

  /** An input that Floodline has chosen. The user's own can be brought back. `known` is only lent its grid. */
  give(text: string, expected = '', known?: KnownInput): void {
    const old = this.#lifetime;
    this.#lifetime = new Lifetime();
    batch(() => {
      if (!this.isFree && text !== this.text.value)
        this.setAside.value = { text: this.text.value, expected: this.expected.value };
      this.#given.value = { text, known: known && { ...known, grid: this.#lifetime.own(known.grid.clone()) } };
      this.show({ text, expected });
    });
    old.end();
  }

  giveGrid(known: KnownInput): void {
    this.give(writeInput(known, known.grid), '', known);
  }

  readonly takeBack = (): void =>
    batch(() => {
      if (this.setAside.value) this.edit(this.setAside.value);
      this.setAside.value = undefined;
    });
}
