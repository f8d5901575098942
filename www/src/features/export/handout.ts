// A range of steps as a page to print: worked, or blank after its first picture with the key in another file.

import { html, nothing, type TemplateResult } from 'lit-html';
import { questionOf } from '../../catalog/answers.ts';
import { isMap } from '../../catalog/cells.ts';
import { wordsOf } from '../../catalog/index.ts';
import { labelName } from '../../catalog/notation.ts';
import { amount, plainText } from '../../i18n/format.ts';
import type { Lane } from '../../model/lane.ts';
import { THEMES } from '../../model/palette.ts';
import type { Session } from '../../model/session.ts';
import { keyOfLanes, legend, settingOf } from '../../panels/legend.ts';
import { sentence } from '../../panels/sentence.ts';
import type { Picture } from '../../render/picture.ts';
import type { Size, SnapshotSize } from '../../render/renderer.ts';
import type { Host } from '../feature.ts';
import { captureLane, followingCapture, laneName } from './capture.ts';
import { documentOf } from './document.ts';
import { givenAt, momentOf, waitingAt } from './givens.ts';
import styles from './handout.css?inline';
import type { Job } from './job.ts';
import { contextOf } from './step-image.ts';
import { exportText } from './text.ts';
import { type StepRange, StepWalker } from './walker.ts';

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

function drawn({ renderer }: Host, picture: Picture, size: Size): { source: string; hasLabels: boolean } {
  const context = contextOf(size, Math.min(FINEST_SCALE, MOST_PIXELS / Math.max(size.width, size.height)));
  const { hasLabels } = renderer.snapshot({ ...picture, theme: 'light', hidesNothing: true }, context, size);
  return { source: context.canvas.toDataURL(), hasLabels };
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

function instructions({ problem, lanes }: Session, isBlank: boolean, hasBoxes: boolean): string {
  const t = exportText();
  const meaning = [...new Set(lanes.flatMap(({ notation }) => labelName(problem, notation) ?? []))].join(' / ');
  const blank = [t.goOn, hasBoxes && meaning && t.fillIn(meaning), t.explain, t.order];
  return [t.marks, meaning && !isMap(problem) && t.corners(meaning), ...(isBlank ? blank : [])]
    .filter(Boolean)
    .join(' ');
}

export async function makeHandout(
  host: Host,
  range: StepRange,
  mostSteps: number,
  form: 'worked' | 'blank' | 'key',
  job: Job,
): Promise<Blob> {
  const { workspace } = host;
  const [t, { session }, isBlank] = [exportText(), workspace, form === 'blank'];
  const walker = new StepWalker(workspace, job.signal);
  const size = host.renderer.snapshotSize(ROOM, LARGEST_CELL, workspace.layersApart);
  const [stops, follow] = [await walker.stops(range, mostSteps), followingCapture(host, size)];
  // Every blank is the grid before the run, so that no colour, outline or box tells where the method has been.
  // Zoomed in, it is the part that the first picture shows.
  const cameras = await walker.at(stops[0] ?? 0, (lanes) => lanes.map((lane) => follow(lane).picture.camera));
  const bare = await walker.at(0, (lanes) =>
    lanes.map((lane, nth) => {
      const { picture } = captureLane(workspace, lane);
      return isBlank ? drawn(host, { ...picture, camera: cameras[nth] ?? picture.camera, isBlank }, size) : undefined;
    }),
  );
  const figureOf = (lane: Lane, nth: number, step: number): TemplateResult => {
    const heading = html`<b>${t.stepNumber(amount(step))}${session.lanes.length > 1 ? ` · ${laneName(lane)}` : ''}</b>`;
    const [given, isFirst] = [givenAt(session, lane), step === stops[0]];
    if (isBlank && !isFirst)
      return html`<figure><header>${heading} · ${sentence(workspace, momentOf(lane, range.from))} ${sentence(workspace, given)}</header>
        <img src=${bare[nth]?.source} alt=${t.blankGrid} /><div><div class="rule"></div><div class="rule"></div></div></figure>`;
    const capture = follow(lane);
    const facts = isBlank ? ` ${given} ${waitingAt(workspace.session, lane)}` : '';
    return html`<figure><header>${heading}<code lang="en">${capture.code}</code></header>
      <img src=${drawn(host, capture.picture, size).source} alt=${plainText(capture.sentence)} />
      <figcaption>${sentence(workspace, capture.sentence + facts)}</figcaption></figure>`;
  };
  const figures: TemplateResult[] = [];
  for (const [nth, step] of stops.entries()) {
    figures.push(...(await walker.at(step, (lanes) => lanes.map((lane, at) => figureOf(lane, at, step)))));
    job.report((nth + 1) / stops.length);
  }

  return walker.at(range.from, (lanes) => {
    const hasBoxes = isBlank && bare.some((blank) => blank?.hasLabels);
    const methods = lanes.map(
      (lane) =>
        html`<div><h2>${laneName(lane)}</h2><pre lang="en">${lane.code.map(({ text }) => text).join('\n')}</pre></div>`,
    );
    const body = html`<main>
      ${isBlank ? html`<p class="name">${t.name}</p>` : nothing}
      <h1>${form === 'key' ? `${t.answerKey}: ` : nothing}${questionOf(session)}</h1>
      <div class="methods">${methods}</div>
      <p>${instructions(session, isBlank, hasBoxes)}</p>
      ${legend(keyOfLanes({ ...settingOf(workspace, size.isCoarse), theme: THEMES.light }, lanes))}
      ${sheet(session, figures, size, hasBoxes ? WRITTEN_MM : READ_MM)}
    </main>`;
    return new Blob([documentOf(`${wordsOf(session.problem).name} · Floodline`, styles, body)], { type: 'text/html' });
  });
}
