// For a program in any language: what it printed for the input in the box, held against what is right.

import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Likeness } from '../../engine/index.ts';
import { likeness, Replay } from '../../engine/index.ts';
import { sentence } from '../../panels/sentence.ts';
import { copy } from '../../ui/clipboard.ts';
import { idOf } from './input.ts';
import type { CodeFeatureParts } from './parts.ts';
import { ShownRecord } from './record.ts';
import { quoted } from './sentences.ts';
import { slipLink } from './slip-link.ts';
import { codeText } from './text.ts';

/** Such as “Problem 1: 20”, or a line for each of a few days. Anything longer was meant as a table. */
const MOST_ANSWER_WORDS = 3;

export class PrintedOutputForm {
  readonly #parts: CodeFeatureParts;
  readonly #text = signal('');
  readonly #result = signal<Likeness | 'table' | 'misshapen' | undefined>(undefined);

  constructor(parts: CodeFeatureParts) {
    this.#parts = parts;
    // What was printed is about one input.
    parts.input.text.subscribe(() => {
      this.#text.value = '';
      this.#result.value = undefined;
    });
  }

  readonly #compare = (event: Event): void => {
    event.preventDefault();
    const { known, playhead } = this.#parts;
    if (!known.value) return;
    const text = this.#text.value;
    const { grid } = known.value;
    const id = idOf(known.value);
    const isOneWord = !/\s/.test(text.trim());
    const table = isOneWord ? undefined : Replay.ofPrinted(id, grid, text);
    if (table) {
      playhead.show(new ShownRecord(table));
      this.#result.value = 'table';
      return;
    }
    const found = text.trim() ? likeness(id, grid, text) : undefined;
    const words = (answer: string): number => answer.trim().split(/\s+/).length;
    const isAnswer = found && words(text) <= Math.max(MOST_ANSWER_WORDS, words(found.expected));
    this.#result.value = isAnswer ? found : 'misshapen';
  };

  #outcome(): unknown {
    const t = codeText();
    const result = this.#result.value;
    const { host, known } = this.#parts;
    if (!result || !known.value) return nothing;
    const { problem, judge, grid: source } = known.value;
    if (typeof result === 'string')
      return result === 'table' ? t.printedTable : t.printedMisshapen(source.rows, source.cols);
    if (result.isRight) return t.printedRight;
    const slips = result.like.map(
      (method, nth) => html`${nth > 0 ? ', ' : ''}${slipLink(host, problem, judge, method, () => source.pack())}`,
    );
    return html`${sentence(host.workspace, host.workspace.view.hidesAnswer() ? t.printedWrongUnseen : t.printedWrong(quoted(result.expected)))} ${slips.length > 0 ? html`${t.printedLike} ${slips}. ${t.printedNoProof}` : t.printedUnlike}`;
  }

  draw(): unknown {
    const t = codeText();
    const { known, input } = this.#parts;
    if (!known.value) return nothing;
    const copyInput = (): void => void copy(input.text.value);
    const type = (event: Event): void => {
      this.#text.value = (event.target as HTMLTextAreaElement).value;
      this.#result.value = undefined;
    };
    return html`<details class="printed" open><summary>${t.printed}</summary>
      <form @submit=${this.#compare}>
        <p class="quiet">${t.printedHow} <button type="button" class="link" @click=${copyInput}>${t.copyInput}</button></p>
        <textarea rows="2" spellcheck="false" aria-label=${t.printedLabel} .value=${live(this.#text.value)} @input=${type}></textarea>
        <button ?disabled=${!this.#text.value.trim()}>${t.compare}</button>
        <p role="status" data-testid="printed">${this.#outcome()}</p>
      </form>
    </details>`;
  }
}
