// The middle of the page: the question, the grid, and the sentence under it.
import { html, nothing, type TemplateResult } from 'lit-html';
import { methodWords, PROBLEMS } from '../catalog/index.ts';
import { answerName } from '../catalog/narrate.ts';
import { readingLine } from '../features/editor/index.ts';
import { loadInsight } from '../features/insight/index.ts';
import { language } from '../i18n/language.ts';
import type { Lane } from '../model/lane.ts';
import { focusOf, momentOf, sentenceFor } from '../model/narration.ts';
import { direction } from '../model/player.ts';
import { session } from '../model/session.ts';
import { activity, hidesAnswer, toggleAnswer } from '../model/view.ts';
import { openExample } from '../model/workspace.ts';
import { counters } from '../panels/panels.ts';
import { sentence } from '../panels/sentence.ts';
import { boards } from '../render/board.ts';
import { camera, showWholeGrid } from '../render/flat/camera.ts';
import { iconButton, picker } from '../ui/controls.ts';
import { copy, notice } from '../ui/notice.ts';
import { legend } from './legend.ts';
import { shellText } from './text.ts';

/** A longer answer is cut short on screen, and can be copied whole. */
const LONGEST_ANSWER = 24;
export const ZOOM_STEP = 1.6;

function answerBox(): TemplateResult {
  const [t, { answer, answerProgress }] = [shellText(), session()];
  const text = answer.value;
  const box = (body: unknown): TemplateResult => html`<div class="answer"><span>${t.answer}</span>${body}</div>`;
  if (activity.value?.hidesAnswer) return box(html`<i>${t.answerHidden}</i>`);
  if (hidesAnswer()) return box(html`<button class="link" @click=${toggleAnswer}>${t.showAnswer}</button>`);
  if (text === undefined) return box(html`<i>${t.counting(Math.floor(answerProgress.value * 100))}</i>`);
  const isLong = text.length > LONGEST_ANSWER;
  return box(html`<b data-testid="answer" class=${isLong ? 'long' : nothing}>${/\d/.test(text) ? text : answerName(text)}</b>
    ${isLong ? html`<span>${t.digits(text.length)}</span><button class="link" @click=${() => copy(text)}>${t.copy}</button>` : nothing}
    <button class="link why" aria-pressed=${activity.value?.id === 'proof'} @click=${async () => (await loadInsight())?.toggleProof()}>${t.why}</button>`);
}

function aboutGrid(): TemplateResult {
  const [t, { problem, methods, origin, grid }] = [shellText(), session()];
  const options = PROBLEMS[problem].examples.map(({ name }, nth) => ({ value: nth, text: name[language.value] }));
  const chosen = origin.kind === 'example' ? origin.nth : undefined;
  return html`<div class="about">
    ${picker(t.example, options, chosen, (nth) => openExample(problem, nth, methods), t.examples)}
    ${origin.kind === 'read' ? readingLine(origin.report) : html`<span data-testid="reading">${grid.rows}×${grid.cols}</span>`}
  </div>`;
}

function noticeBar(): TemplateResult {
  const shown = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  const bar = shown
    ? html`<div class="notice ${shown.isError ? 'error' : ''}"><p data-testid=${shown.isError ? 'error' : 'news'}>${shown.text()}${shown.offer ? html` <button class="link" @click=${shown.offer.take}>${shown.offer.text()}</button>` : nothing}</p>${iconButton('close', shellText().dismiss, dismiss, 'plain')}</div>`
    : nothing;
  return html`<div class="notices" role="alert">${bar}</div>`;
}

function boardOf(lane: Lane, nth: number, isCompared: boolean): TemplateResult {
  const [t, { problem, grid }, { canvas }] = [shellText(), session(), boards[nth] ?? boards[0]];
  const label = t.grid(grid.rows, grid.cols);
  if (canvas.ariaLabel !== label) canvas.ariaLabel = label;
  const heading = (): TemplateResult => html`<header>
    <h2>${methodWords(problem, lane.method).name}${lane.kind === 'correct' ? nothing : html` <span class="badge">${t.kinds[lane.kind]}</span>`}</h2>
    ${counters(momentOf(lane), true)}
  </header>`;
  return html`<div class="lane">${isCompared ? heading() : nothing}<div class="board">${canvas}</div></div>`;
}

function narration(lane: Lane, nth: number): TemplateResult {
  const { step, taken } = momentOf(lane);
  // During play the sentences would come faster than they can be spoken.
  return html`<p class="narration" data-testid=${nth === 0 ? 'narration' : 'rival-narration'} aria-live=${direction.value || nth > 0 ? 'off' : 'polite'} aria-atomic="true"
    >${sentence(sentenceFor(lane, step, taken), focusOf(step))}</p>`;
}

export function stage(): TemplateResult {
  const [t, { problem, lanes }] = [shellText(), session()];
  const shown = activity.value?.exhibit ? lanes.slice(0, 1) : lanes;
  return html`<main class="stage ${shown.length > 1 ? 'compared' : ''}">
    <div class="asking"><div><h1>${PROBLEMS[problem].words().question}</h1>${aboutGrid()}</div>${answerBox()}</div>
    ${noticeBar()}
    <div class="lanes">${shown.map((lane, nth) => boardOf(lane, nth, shown.length > 1))}</div>
    <div class="under">
      ${legend()}
      <div class="zoom">
        ${iconButton('minus', t.zoomOut, () => boards[0].zoomBy(1 / ZOOM_STEP), 'plain')}
        ${iconButton('plus', t.zoomIn, () => boards[0].zoomBy(ZOOM_STEP), 'plain')}
        ${iconButton('fit', t.zoomFit, showWholeGrid, 'plain', camera.value.zoom === 1)}
      </div>
    </div>
    <div class="captions">${activity.value?.caption?.() ?? shown.map(narration)}</div>
  </main>`;
}
