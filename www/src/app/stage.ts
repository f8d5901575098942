// The middle of the page: the question, the grid, and the sentence under it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { questionOf } from '../catalog/answers.ts';
import { graphText } from '../catalog/graphs/text.ts';
import { sizeName } from '../catalog/size.ts';
import { terms } from '../catalog/terms.ts';
import type { Feature } from '../features/feature.ts';
import { focusOf } from '../model/focus.ts';
import type { Lane } from '../model/lane.ts';
import { sentenceFor } from '../model/narration.ts';
import { USUAL_ANGLES } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import { legendOfScreen } from '../panels/legend.ts';
import { counters } from '../panels/panels.ts';
import { sentence } from '../panels/sentence.ts';
import type { Boards } from '../render/board.ts';
import type { Renderer } from '../render/renderer.ts';
import { iconButton } from '../ui/controls.ts';
import { notice } from '../ui/notice.ts';
import { uiText } from '../ui/text.ts';
import { aboutGrid } from './about-grid.ts';
import { answerBox } from './answer.ts';
import { fill } from './features.ts';
import { lookButton } from './looks.ts';
import { appText } from './text.ts';

export const ZOOM_STEP = 1.6;

export function noticeBar(): TemplateResult {
  const shown = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  const bar = shown
    ? html`<div class="notice ${shown.isError ? 'error' : ''}"><p data-testid=${shown.isError ? 'error' : 'news'}>${shown.text()}${shown.progress ? html` <progress aria-hidden="true" value=${shown.progress.value ?? nothing}></progress>` : nothing}${shown.offer ? html` <button class="link" @click=${shown.offer.take}>${shown.offer.text()}</button>` : nothing}</p>${iconButton('close', uiText().dismiss, dismiss, 'plain')}</div>`
    : nothing;
  return html`<div class="notices" role="alert">${bar}</div>`;
}

function boardOf(workspace: Workspace, lane: Lane, { element }: Renderer, isCompared: boolean): TemplateResult {
  const t = appText();
  const { grid, graph } = workspace.session;
  const label = graph ? graphText().picture(sizeName(workspace.session)) : t.grid(grid.rows, grid.cols);
  if (element.ariaLabel !== label) element.ariaLabel = label;
  const heading =
    (): TemplateResult => html`<header class=${workspace.player.still.value === undefined ? nothing : 'beside-still'}>
    <h2>${lane.words.name}${lane.fault ? html` <span class="badge">${terms().kinds[lane.fault]}</span>` : nothing}</h2>
    ${counters(workspace.player.stateOf(lane), true)}
  </header>`;
  return html`<div class="lane">${isCompared ? heading() : nothing}<div class="board">${element}</div></div>`;
}

function narration(workspace: Workspace, lane: Lane, nth: number): TemplateResult {
  const { player } = workspace;
  if (player.still.value !== undefined) return html`<p class="narration quiet">${appText().whileScrubbing}</p>`;
  const { step, taken } = player.stateOf(lane);
  // An embed has no card to say what is the matter with the method.
  const needsAbout = !step && lane.fault && workspace.view.isEmbedded.value;
  const about = needsAbout ? `${lane.words.about} ` : '';
  // During play the sentences would come faster than they can be spoken.
  return html`<p class="narration" data-testid=${nth === 0 ? 'narration' : 'rival-narration'} aria-live=${player.direction.value || nth > 0 ? 'off' : 'polite'} aria-atomic="true"
    >${sentence(workspace, about + sentenceFor(workspace.session, lane, step, taken, workspace.view.hidesAnswer()), focusOf(step))}</p>`;
}

const wayBack = ({ setAside, session }: Workspace): unknown =>
  setAside.own
    ? html`<button class="link" @click=${setAside.takeBack}>${appText().backToOwn(session.naming.nouns)}</button>`
    : nothing;

export function stage(workspace: Workspace, boards: Boards, features: Feature[]): TemplateResult {
  const { view } = workspace;
  const t = appText();
  const { lanes } = workspace.session;
  const shown = view.activity.value?.exhibit ? lanes.slice(0, 1) : lanes;
  return html`<main class="stage ${shown.length > 1 ? 'compared' : ''}">
    <div class="asking"><div><h1>${questionOf(workspace.session)}</h1>${wayBack(workspace)}${aboutGrid(workspace, features)}</div>${answerBox(workspace, features)}</div>
    ${noticeBar()}
    ${fill(features, 'aboveGrid')}
    <div class="shown"><div class="lanes">${shown.map((lane, nth) => boardOf(workspace, lane, boards.rendererOf(nth), shown.length > 1))}</div>
    <div class="under">
      ${legendOfScreen(workspace, boards.rendererOf(0).isCoarse.value)}
      <div class="zoom">
        ${fill(features, 'tools')}${lookButton(workspace)}
        ${iconButton('minus', t.zoomOut, () => boards.rendererOf(0).zoom(1 / ZOOM_STEP), 'plain')}
        ${iconButton('plus', t.zoomIn, () => boards.rendererOf(0).zoom(ZOOM_STEP), 'plain')}
        ${iconButton('fit', t.zoomFit(workspace.session.naming.nouns), view.resetCamera, 'plain', !view.isZoomed.value && (!workspace.isInRelief || view.angles.value === USUAL_ANGLES))}
      </div>
    </div></div>
    <div class="captions">${view.activity.value?.caption?.() ?? shown.map((lane, nth) => narration(workspace, lane, nth))}</div>
  </main>`;
}
