// Giving an answer and hearing the verdict, for any feature that asks questions.
import './answering.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Naming } from '../../i18n/naming.ts';
import type { Focus } from '../../model/focus.ts';
import type { Workspace } from '../../model/workspace.ts';
import { afterPaint } from '../../ui/scheduling.ts';
import { sentence } from '../sentence.ts';
import { answeringText } from './text.ts';
import { readCell, readNumber } from './typed.ts';

/** Whether the open card goes on below what is in view. */
const goesOn = signal(false);
let cardEnds: IntersectionObserver | undefined;

function watchEnd(end: Element | undefined): void {
  // Reports pile up between frames, and only the last still holds. An end that is above the screen counts as seen.
  cardEnds ??= new IntersectionObserver(
    (entries) => {
      const latest = entries.at(-1);
      goesOn.value = latest?.isIntersecting === false && latest.boundingClientRect.top > innerHeight / 2;
    },
    { rootMargin: '10000% 0px 0px' },
  );
  if (end) cardEnds.observe(end);
  else cardEnds.disconnect();
}

/** A card's buttons, which stay in view. A sign over them says when they cover more of the card. */
export function cardFooter(buttons: unknown): TemplateResult {
  const scroll = (): void => document.querySelector('.card-end')?.scrollIntoView({ block: 'end' });
  return html`<footer>${goesOn.value ? html`<button class="below" @click=${scroll}>${answeringText().moreBelow} ↓</button>` : nothing}${buttons}</footer>
    <div class="card-end" ${ref(watchEnd)}></div>`;
}

/** The field whose text could not be read. That is a slip of the hand, not a wrong answer. */
const unread = signal<HTMLInputElement | undefined>(undefined);

/** Some phones' number pads have no minus, so an answer that `needsMinus` gets the whole keyboard. */
export function answerForm(
  naming: Naming,
  kind: 'number' | 'cell',
  give: (answer: string) => void,
  needsMinus = false,
): TemplateResult {
  const t = answeringText();
  const isByName = kind === 'cell' && naming.kind === 'graph';
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector('input') ?? undefined;
    const typed = field?.value ?? '';
    const answer = kind === 'cell' ? readCell(typed, naming) : readNumber(typed);
    unread.value = answer === undefined ? field : undefined;
    field?.select();
    if (answer !== undefined) give(answer);
  };
  return html`<form @submit=${submit}>
    <label for="reply" class="quiet">${kind === 'cell' ? t.pickOrType(naming.nouns) : t.yourAnswer}</label>
    <input id="reply" inputmode=${kind === 'number' && !needsMinus ? 'decimal' : nothing} autocomplete="off" maxlength="40" aria-describedby="asked" placeholder=${kind === 'cell' && !isByName ? t.rowColumn : nothing} />
    <button>${t.check}</button>
    <p class="unread" role="alert">${unread.value?.isConnected ? (isByName ? t.noSuchName : t.unread[kind]) : nothing}</p>
  </form>`;
}

/** Says where the keyboard's cursor is, while the arrow keys choose a cell. */
export const spokenCursor = ({ view, session }: Workspace): TemplateResult =>
  html`<p class="spoken" aria-live="polite">${view.selected.value ? session.naming.nameOf(view.selected.value) : nothing}</p>`;

/** Under the grid, in place of a step's sentence that would be about other cells than those marked. */
export const stillCaption = (workspace: Workspace, text: string, focus?: Focus): TemplateResult =>
  html`<p class="narration aside" aria-hidden="true">${sentence(workspace, text, focus)}</p>`;

/** The button that moves on. While a question is open it gives the answer away, which a double click must not do. */
export function onwardButton(label: string, action: () => void, isHeld: boolean): TemplateResult {
  const click = ({ detail }: MouseEvent): void => {
    if (!isHeld || detail < 2) action();
  };
  return html`<button class="primary ${isHeld ? 'held' : ''}" @click=${click}>${label}</button>`;
}

export const ONWARD = '.learning .primary';

export type Outcome = 'right' | 'wrong' | 'shown';

export const verdict = (workspace: Workspace, outcome: Outcome, reason: string, focus?: Focus): TemplateResult =>
  html`<p class="verdict" data-testid="verdict" data-outcome=${outcome}><b>${answeringText().outcomes[outcome]}</b> ${sentence(workspace, reason, focus)}</p>`;

/** Once the page has been drawn, brings the verdict into view and moves the focus to what `selector` finds. */
export async function focusAfterPaint(selector?: string): Promise<void> {
  await afterPaint();
  // A field that takes the focus on a phone would cover the grid with a keyboard.
  const target = selector ? document.querySelector<HTMLElement>(selector) : null;
  if (!(target instanceof HTMLInputElement && matchMedia('(pointer: coarse)').matches))
    target?.focus({ preventScroll: true });
  const shown = document.querySelector('.learning .verdict');
  if (shown) shown.scrollIntoView({ block: 'nearest' });
  else document.querySelector('.side')?.scrollTo(0, 0);
}
