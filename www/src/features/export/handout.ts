// A range of steps as one HTML file to print. It has no script, and refers to nothing outside itself.

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { questionOf } from '../../catalog/answers.ts';
import { isMap } from '../../catalog/cells.ts';
import { wordsOf } from '../../catalog/index.ts';
import { labelName } from '../../catalog/notation.ts';
import { amount, plainText } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { THEMES } from '../../model/palette.ts';
import type { Session } from '../../model/session.ts';
import { keyOfLanes, legend, settingOf } from '../../panels/legend.ts';
import { sentence } from '../../panels/sentence.ts';
import type { Size, SnapshotSize } from '../../render/renderer.ts';
import type { Host } from '../feature.ts';
import { followingCapture, type LaneCapture, laneName } from './capture.ts';
import styles from './handout.css?inline';
import type { Job } from './job.ts';
import { contextOf } from './step-image.ts';
import { exportText } from './text.ts';
import { type StepRange, StepWalker } from './walker.ts';

export interface HandoutOptions {
  isBlank: boolean;
  hasKey: boolean;
}

/** Large enough for the boxes of a 30×30 grid. */
const ROOM = { width: 1080, height: 1080 };
/** Small cells have larger numbers for their size, and are drawn finely enough to print. */
const [LARGEST_CELL, FINEST_SCALE, MOST_PIXELS] = [42, 3, 1600];
/** The side of a cell on paper, from the least to the most: one to write in, and one to read. */
const [WRITTEN_MM, READ_MM] = [
  [9.5, 16],
  [7, 7],
] as const;
/** Two pictures this tall fit on a page with their lines. */
const HALF_PAGE_MM = 100;
const HALF_WIDTH_MM = 87;
const [NARROWEST_MM, WIDEST_MM, TALLEST_MM] = [54, 182, 190];

/** The figure for a lane, and whether it has boxes to fill in. */
function figureOf(
  host: Host,
  capture: LaneCapture,
  step: number,
  size: Size,
  isBlank: boolean,
): [TemplateResult, boolean] {
  const [t, context] = [
    exportText(),
    contextOf(size, Math.min(FINEST_SCALE, MOST_PIXELS / Math.max(size.width, size.height))),
  ];
  const { hasLabels } = host.renderer.snapshot(
    { ...capture.picture, theme: 'light', isBlank, hidesNothing: true },
    context,
    size,
  );
  const heading = `${t.stepNumber(amount(step))}${host.workspace.session.lanes.length > 1 ? ` · ${capture.name}` : ''}`;
  const figure = html`<figure>
    <header><b>${heading}</b><code lang="en">${capture.code}</code></header>
    <img src=${context.canvas.toDataURL()} alt=${isBlank ? heading : plainText(capture.sentence)} />
    ${isBlank ? html`<div class="rule"></div><div class="rule"></div>` : html`<figcaption>${sentence(host.workspace.view, capture.sentence)}</figcaption>`}
  </figure>`;
  return [figure, hasLabels];
}

function sheet(
  { lanes }: Session,
  figures: TemplateResult[],
  size: SnapshotSize,
  [least, most]: readonly [number, number],
): TemplateResult {
  const { cell } = size;
  const twoAbreast = (HALF_WIDTH_MM * cell) / size.width;
  const cellMm = Math.max(
    least,
    Math.min((HALF_PAGE_MM * cell) / size.height, twoAbreast >= least ? twoAbreast : most, most),
  );
  const width = Math.min((size.width * cellMm) / cell, WIDEST_MM, (TALLEST_MM * size.width) / size.height);
  // Too small to number, a grid is only a picture, and two fit side by side.
  const picture = Math.round(size.isCoarse ? Math.min(width, HALF_WIDTH_MM) : width);
  return html`<div class="steps" style="--picture: ${picture}mm; --width: ${Math.max(picture, lanes.length > 1 ? 80 : NARROWEST_MM)}mm">${figures}</div>`;
}

function page(body: TemplateResult, title: string): Blob {
  const file = document.implementation.createHTMLDocument(title);
  file.documentElement.lang = language.value;
  render(
    html`<meta charset="utf-8" /><meta name="viewport" content="width=device-width, initial-scale=1" />`,
    file.head,
    { renderBefore: file.head.firstChild },
  );
  file.head.appendChild(file.createElement('style')).textContent = styles;
  render(body, file.body);
  // The comments are the template library's markers. Text is escaped, so none of it can match.
  const text = file.documentElement.outerHTML.replace(/<!--.*?-->/g, '');
  return new Blob([`<!doctype html>\n${text}\n`], { type: 'text/html' });
}

export async function makeHandout(
  host: Host,
  range: StepRange,
  mostSteps: number,
  options: HandoutOptions,
  job: Job,
): Promise<Blob> {
  const { workspace } = host;
  const [walker, size, { isBlank }] = [
    new StepWalker(workspace, job.signal),
    host.renderer.snapshotSize(ROOM, LARGEST_CELL, workspace.layersApart),
    options,
  ];
  const stops = await walker.stops(range, mostSteps);
  const [blanks, worked]: [TemplateResult[], TemplateResult[]] = [[], []];
  const follow = followingCapture(host, size);
  let hasBoxes = false;
  for (const [nth, step] of stops.entries()) {
    await walker.at(step, (lanes) => {
      for (const capture of lanes.map(follow)) {
        if (!isBlank || options.hasKey) worked.push(figureOf(host, capture, step, size, false)[0]);
        if (!isBlank) continue;
        const [figure, isBoxed] = figureOf(host, capture, step, size, true);
        blanks.push(figure);
        hasBoxes ||= isBoxed;
      }
    });
    job.report((nth + 1) / stops.length);
  }

  return walker.at(range.from, (lanes) => {
    const [t, words] = [exportText(), wordsOf(workspace.session.problem)];
    const meanings = new Set(lanes.flatMap(({ notation }) => labelName(workspace.session.problem, notation) ?? []));
    const meaning = [...meanings].join(' / ');
    const { problem } = workspace.session;
    const task = isBlank
      ? [hasBoxes && t.fillIn(meaning), t.explain]
      : [meaning && !isMap(problem) && t.corners(meaning)];
    const methods = lanes.map(
      (lane) =>
        html`<div><h2>${laneName(lane)}</h2><pre lang="en">${lane.code.map(({ text }) => text).join('\n')}</pre></div>`,
    );
    const key = html`<section class="key"><h1>${t.answerKey}</h1>${sheet(workspace.session, worked, size, READ_MM)}</section>`;
    const body = html`<main>
      ${isBlank ? html`<p class="name">${t.name}</p>` : nothing}
      <h1>${questionOf(workspace.session)}</h1>
      <div class="methods">${methods}</div>
      <p>${[t.marks, ...task].filter(Boolean).join(' ')}</p>
      ${legend(keyOfLanes({ ...settingOf(workspace, size.isCoarse), theme: THEMES.light }, lanes))}
      ${isBlank ? sheet(workspace.session, blanks, size, hasBoxes ? WRITTEN_MM : READ_MM) : sheet(workspace.session, worked, size, READ_MM)}
      ${isBlank && options.hasKey ? key : nothing}
    </main>`;
    return page(body, `${words.name} · Floodline`);
  });
}
