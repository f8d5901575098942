// The input box, with the place of an error marked in it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { type ReadError, textOf } from '../../../engine/index.ts';
import { amount } from '../../../i18n/format.ts';
import { firstOrigin, type Origin } from '../../../model/session.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { isSavedSession } from '../../../persistence/fragment.ts';
import { notice } from '../../../ui/notice.ts';
import type { Host } from '../../feature.ts';
import { loadFile } from '../file.ts';
import { draft, type Input, load, loadText, type Refusal, refusal } from '../load.ts';
import { graphOffers, guessOffers, listOffer } from '../reading.ts';
import { amendOpenGrid, boxText, LONGEST_EDITABLE } from './box-text.ts';
import { readingChoices } from './choices.ts';
import { inputWords } from './input-words.ts';
import { editorText } from './text.ts';

const PREVIEW = { lines: 7, characters: 4096 };
/** What the reader takes for the end of a line. */
const LINE_END = /\r\n|[\r\v\x85\u2028\u2029]/g;

/** The draft as typing last left it, and the first origin of the grid whose text it began as. */
let typed: { input: Input; changes: Origin | undefined } | undefined;

const isTyped = (): boolean => typed !== undefined && draft.value === typed.input;

const box = (): HTMLTextAreaElement | null => document.querySelector('#input-box');

/** The beginning of an input as text, or all of a short one. Empty for a binary file. */
function shownText({ content }: Input): string {
  const head = content.slice(0, content.length > LONGEST_EDITABLE ? PREVIEW.characters : undefined);
  const text = typeof head === 'string' ? head : textOf(head);
  return typeof head !== 'string' && text.includes('\0') ? '' : text.replace(LINE_END, '\n');
}

export const preview = (text: string): TemplateResult =>
  html`<pre class="excerpt">${text
    .slice(0, PREVIEW.characters)
    .split('\n', PREVIEW.lines)
    .map((line) => line.slice(0, 120))
    .join('\n')}</pre>`;

/** Where a fault begins and ends in the text. The reader counts whole characters, and only visible ones. */
function rangeOf(text: string, { line, column, excerpt }: ReadError): [number, number] {
  const lineStart = text.split('\n', line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const pass = (from: number, count: number): number =>
    from + (new RegExp(`^(?:\\p{Cf}*[^\\p{Cf}\\n]){0,${count}}`, 'u').exec(text.slice(from))?.[0].length ?? 0);
  const start = pass(lineStart, column - 1);
  return [start, pass(start, [...excerpt.fault].length)];
}

function followScroll(): void {
  document.querySelector('.backdrop')?.scrollTo(box()?.scrollLeft ?? 0, box()?.scrollTop ?? 0);
}

/** Selects the fault and scrolls to it. The focus stays where it is, so that the next paste replaces the whole text. */
export function revealPlace(): void {
  const field = box();
  const place = refusal.value?.place;
  const mark = document.querySelector<HTMLElement>('.backdrop mark');
  if (!field || !place || !mark) return;
  field.setSelectionRange(...rangeOf(field.value, place));
  field.scrollTo(mark.offsetLeft - field.clientWidth * 0.7, mark.offsetTop - field.clientHeight / 2);
  followScroll();
}

/** Several lines, an array or a link; or, beside a grid of one line, another such line. */
const isWholeGrid = (pasted: string, held: string): boolean =>
  /[\n[].*\S/.test(pasted) || isSavedSession(pasted) || (!held.trim().includes('\n') && /\w[\s,;]+-?\w/.test(pasted));

function paste(host: Host, event: ClipboardEvent): void {
  const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  const pasted = event.clipboardData?.getData('text') ?? '';
  const place = refusal.value?.place;
  if (!pasted || event.clipboardData?.files[0]?.name === pasted) return;
  const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
  // Unless the user is typing or has selected a part, a whole grid is meant to take the place of the last.
  const isFaultSelected = place && String(rangeOf(value, place)) === String([selectionStart, selectionEnd]);
  const isDoneWith = isFaultSelected || (!isTyped() && selectionStart === selectionEnd);
  if ((isDoneWith && isWholeGrid(pasted, value)) || (before + after).trim() === '') loadText(host, pasted);
  else if (value.length + pasted.length > LONGEST_EDITABLE) loadText(host, before + pasted + after);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** The first origin of the grid whose text is in the box, changed or not. A refusal leaves the text as it was. */
function changedGrid({ session }: Workspace): Origin | undefined {
  if (!draft.value) return firstOrigin(session.origin);
  return draft.value.content === typed?.input.content ? typed.changes : undefined;
}

function field(host: Host, text: string, submit: () => void): TemplateResult {
  const t = editorText();
  const place = refusal.value?.place;
  const { placeholder } = inputWords(host.workspace.session);
  const [start, end] = place ? rangeOf(text, place) : [];
  const type = (event: Event): void => {
    const content = (event.target as HTMLTextAreaElement).value;
    // Typing over all of the text begins another grid.
    const isAfresh = text === '' || content.trim().length <= 1;
    typed = { input: { content }, changes: isAfresh ? undefined : changedGrid(host.workspace) };
    draft.value = typed.input;
    refusal.value = undefined;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit();
  };
  return html`<div class="text-box">
    ${place ? html`<pre class="backdrop" aria-hidden="true">${text.slice(0, start)}<mark><span>${text.slice(start, end) || ' '}</span></mark>${text.slice(end)}</pre>` : nothing}
    <textarea id="input-box" wrap="off" spellcheck="false" autocapitalize="off" aria-label=${t.box} aria-invalid=${refusal.value !== undefined}
      placeholder=${placeholder} .value=${live(text)} @input=${type} @paste=${(event: ClipboardEvent) => paste(host, event)} @keydown=${onKey} @scroll=${followScroll}></textarea>
  </div>`;
}

function complaint(workspace: Workspace, why: Refusal, isMarked: boolean): TemplateResult {
  const input = boxText(workspace.session);
  const { text, place, isList } = why;
  const { before = '', fault = '', after = '' } = isMarked ? {} : (place?.excerpt ?? {});
  return html`<div class="refusal" role="alert">
    <p data-testid=${notice.value?.isError ? nothing : 'error'}>${text()}</p>
    ${before + fault + after ? html`<code>${before}<mark>${fault || ' '}</mark>${after}</code>` : nothing}
    ${readingChoices(workspace, input, why)}
    ${isList ? listOffer(workspace, input) : nothing}
    ${graphOffers(workspace, input, why.asGraph)}
    ${guessOffers(workspace, input, why.guesses)}
  </div>`;
}

export function boxTab(host: Host): TemplateResult {
  const { workspace } = host;
  const t = editorText();
  const input = boxText(workspace.session);
  const text = shownText(input);
  const isEditable = input.content.length <= LONGEST_EDITABLE && (text !== '' || input.content.length === 0);
  const submit = (): void => {
    const isChange = changedGrid(workspace) === firstOrigin(workspace.session.origin);
    const amend = isChange ? amendOpenGrid(workspace) : undefined;
    // The key may come before the box has been drawn again.
    const latest = boxText(workspace.session);
    if (typeof latest.content === 'string') loadText(host, latest.content, amend);
    else load(workspace, latest);
  };
  const clear = (): void => {
    draft.value = { content: '' };
    refusal.value = undefined;
    requestAnimationFrame(() => box()?.focus());
  };
  const pick = (event: Event): void => {
    const chooser = event.target as HTMLInputElement;
    if (chooser.files?.[0]) void loadFile(host, chooser.files[0]);
    // Or choosing the same file again would go unnoticed.
    chooser.value = '';
  };
  const size = `${amount(Math.ceil(input.content.length / 1024))} KB`;
  return html`${isEditable ? field(host, text, submit) : html`${text ? preview(text) : nothing}<p class="quiet">${text ? t.tooLong(size) : input.name}</p>`}
    ${refusal.value ? complaint(workspace, refusal.value, isEditable) : nothing}
    <div class="actions">
      <button class="primary" ?disabled=${input.content.length === 0} @click=${submit}>${t.load}</button>
      <button @click=${() => document.getElementById('input-file')?.click()}>${t.openFile}</button>
      <input id="input-file" type="file" hidden @change=${pick} />
      ${input.content.length > 0 ? html`<button class="plain" @click=${clear}>${t.clear}</button>` : nothing}
    </div>
    ${refusal.value ? nothing : html`<p class="quiet">${inputWords(workspace.session).anywhere}</p>`}`;
}
