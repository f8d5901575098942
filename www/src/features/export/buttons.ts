// The buttons that start an export, and cancel it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { finishTyping } from '../../panels/hand-over/hand-over.ts';
import type { Deck } from './deck.ts';
import { cancel, type Job, progress, save, work } from './job.ts';
import { printDeck } from './printed-deck.ts';
import { exportText } from './text.ts';

export type Export = [label: string, start: () => Promise<boolean>];

/** The first button keeps its place and the focus while it turns into Cancel. */
export function exportButtons(...exports: Export[]): TemplateResult {
  const t = exportText();
  const share = progress.value;
  const button = ([label, start]: Export): TemplateResult => {
    const press = (event: Event): void => {
      finishTyping(event);
      (event.target as Element).parentElement?.querySelector('button')?.focus();
      if (progress.value === undefined) void start();
      else cancel();
    };
    return html`<button @click=${press}>${share === undefined ? label : t.cancel}</button>`;
  };
  return html`<div class="actions">
    ${exports.slice(0, share === undefined ? undefined : 1).map(button)}
    ${share === undefined ? nothing : html`<progress aria-label=${t.working} value=${share}></progress>`}
  </div>`;
}

/** `name` is the file's, without its ending. */
export function deckButtons(name: () => string, deckOf: (job: Job) => Promise<Deck>): TemplateResult {
  const t = exportText();
  const powerPoint = async (job: Job): Promise<Blob> => {
    const deck = await deckOf(job);
    const { makePowerPoint } = await import('./powerpoint.ts').catch(() => {
      throw new DOMException('The writer could not be fetched.', 'NetworkError');
    });
    return makePowerPoint(deck);
  };
  const print = async (job: Job): Promise<void> => {
    const title = name();
    await printDeck(await deckOf(job), title);
  };
  return exportButtons(
    [t.savePowerPoint, () => save(`${name()}.pptx`, powerPoint)],
    [t.printSlides, () => work(print)],
  );
}
