// A range of steps as a page to print: worked, or blank after its first picture with the key in another file.

import { html, nothing, type TemplateResult } from 'lit-html';
import { questionOf } from '../../../catalog/answers.ts';
import { isMap } from '../../../catalog/cells.ts';
import { wordsOf } from '../../../catalog/index.ts';
import { labelName } from '../../../catalog/notation.ts';
import { amount, placeName, plainText } from '../../../i18n/format.ts';
import type { Lane } from '../../../model/lane.ts';
import { THEMES } from '../../../model/palette.ts';
import type { Session } from '../../../model/session.ts';
import { keyOfLanes, legend, settingOf } from '../../../panels/legend.ts';
import { sentence } from '../../../panels/sentence.ts';
import type { Picture } from '../../../render/picture.ts';
import type { Size, SnapshotSize } from '../../../render/renderer.ts';
import { captureLane, followingCapture, type LaneCapture, laneName } from '../capture.ts';
import { documentOf } from '../document.ts';
import { contextOf } from '../step-image.ts';
import { exportText } from '../text.ts';
import type { Stage, StepRange, StepWalker } from '../walker.ts';
import { type Exercise, exerciseOn } from './exercise.ts';
import styles from './handout.css?inline';
import { isOfPairs, listOf, valuesOf } from './rules.ts';
import { handoutText } from './text.ts';
import { cellsIn, LARGEST_CELL, ROOM } from './window.ts';

/** Pictures are drawn finely enough to print. */
const FINEST_SCALE = 3;
const MOST_PIXELS = 1600;
/** The side of a cell on paper that is written in, from the least to the most. */
const WRITTEN_MM = [9.5, 16] as const;
const READ_MM = [7, 7] as const;
/** Two pictures this tall fit on a page with their lines. */
const HALF_PAGE_MM = 100;
const HALF_WIDTH_MM = 87;
const NARROWEST_MM = 54;
const WIDEST_MM = 182;
const TALLEST_MM = 190;

function drawn(
  { renderer }: Stage,
  picture: Picture,
  size: Size,
  croppedSize = size,
): { source: string; hasLabels: boolean } {
  const context = contextOf(croppedSize, Math.min(FINEST_SCALE, MOST_PIXELS / Math.max(size.width, size.height)));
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

function instructions(session: Session, isBlank: boolean, hasBoxes: boolean): string {
  const t = handoutText();
  const { problem, lanes, graph } = session;
  // A graph's numbers are in its arrays, which have their own headings.
  const labels = graph ? [] : lanes.flatMap(({ notation }) => labelName(problem, notation) ?? []);
  const meaning = [...new Set(labels)].join(' / ');
  const taskOf = ({ notation }: Lane): string => {
    if (!graph) return t.tasks[notation.arrows === 'pointer' ? 'sets' : 'search'];
    return t.tasks[isOfPairs(session) ? 'pairs' : notation.label === 'in-degree' ? 'kahn' : 'graph'];
  };
  const blank = [t.goOn, ...new Set(lanes.map(taskOf)), hasBoxes && meaning && t.fillIn(meaning), t.explain];
  return [t.marks[session.naming.kind], meaning && !isMap(problem) && t.corners(meaning), ...(isBlank ? blank : [])]
    .filter(Boolean)
    .join(' ');
}

/** What the pictures do not show of the input. */
function inputOf({ workspace }: Stage, { window }: Exercise): TemplateResult {
  const t = handoutText();
  const { session } = workspace;
  const list = listOf(session);
  const values = valuesOf(session, window);
  const isPart = cellsIn(window).length < session.grid.rows * session.grid.cols;
  return html`${list ? html`<h2>${list.title}</h2><ol class="list">${list.items.map((item) => html`<li>${sentence(workspace, item)}</li>`)}</ol>` : nothing}
    ${isPart ? html`<p>${t.part(placeName(window.first), placeName(window.last))}</p>` : nothing}
    ${values ? html`<h2>${t.values(placeName(window.first))}</h2><pre class="values">${values}</pre>` : nothing}`;
}

export async function makeHandout(
  walker: StepWalker,
  range: StepRange,
  mostSteps: number,
  form: 'worked' | 'blank' | 'key',
): Promise<Blob> {
  const t = handoutText();
  const { workspace, renderer, job } = walker;
  const { session, view } = workspace;
  const isBlank = form === 'blank';
  const usualSize = renderer.snapshotSize(ROOM, LARGEST_CELL, workspace.layersApart);
  const stops = await walker.stops(range, mostSteps);
  const exercise = form === 'worked' ? undefined : await exerciseOn(walker, stops, usualSize);
  if (exercise) {
    view.layering.value = exercise.window.view.layering;
    view.camera.value = exercise.window.view.camera;
  }
  const size = exercise?.window.size ?? usualSize;
  const croppedSize = exercise?.window.croppedSize ?? size;
  const capture: (lane: Lane) => LaneCapture = exercise
    ? (lane) => captureLane(workspace, lane)
    : followingCapture(walker, size);
  // Every blank is the grid before the run, so that no colour, outline or box tells where the method has been.
  const bare = isBlank
    ? (await walker.goTo(0)).map((lane) => drawn(walker, { ...capture(lane).picture, isBlank }, size, croppedSize))
    : [];

  const figureOf = (lane: Lane, laneIndex: number, step: number, nth: number): TemplateResult => {
    const task = exercise?.tasks[laneIndex];
    // The gaps between step numbers would tell how much each turn did.
    const names = [
      exercise && t.picture(nth + 1),
      !isBlank && exportText().stepNumber(amount(step)),
      session.lanes.length > 1 && laneName(lane),
    ];
    const heading = html`<b>${names.filter(Boolean).join(' · ')}</b>`;
    if (isBlank && nth > 0)
      return html`<figure><header>${heading} · ${sentence(workspace, task?.momentAt(step) ?? '')}</header>
        <img src=${bare[laneIndex]?.source} alt=${t.blank} /><div><div class="rule"></div><div class="rule"></div></div></figure>`;
    const shown = capture(lane);
    const caption = [shown.sentence, ...((isBlank && task?.givens) || [])].join(' ');
    return html`<figure><header>${heading}<code lang="en">${shown.code}</code></header>
      <img src=${drawn(walker, shown.picture, size, croppedSize).source} alt=${plainText(shown.sentence)} />
      <figcaption>${sentence(workspace, caption)}</figcaption></figure>`;
  };
  const figures: TemplateResult[] = [];
  for (const [nth, step] of stops.entries()) {
    figures.push(...(await walker.goTo(step)).map((lane, laneIndex) => figureOf(lane, laneIndex, step, nth)));
    job.report((nth + 1) / stops.length);
  }

  const hasBoxes = bare.some(({ hasLabels }) => hasLabels);
  const methods = session.lanes.map((lane, nth) => {
    const rules = exercise?.tasks[nth]?.rules.join(' ');
    return html`<div><h2>${laneName(lane)}</h2><pre lang="en">${lane.code.map(({ text }) => text).join('\n')}</pre>
      ${rules ? html`<p class="rules">${sentence(workspace, rules)}</p>` : nothing}</div>`;
  });
  const body = html`<main>
    ${isBlank ? html`<p class="name">${t.name}</p>` : nothing}
    <h1>${form === 'key' ? `${t.answerKey}: ` : nothing}${questionOf(session)}</h1>
    <div class="methods">${methods}</div>
    ${exercise ? inputOf(walker, exercise) : nothing}
    <p>${instructions(session, isBlank, hasBoxes)}</p>
    ${legend(keyOfLanes({ ...settingOf(workspace, size.isCoarse), theme: THEMES.light }, session.lanes))}
    ${sheet(session, figures, { ...size, ...croppedSize }, hasBoxes ? WRITTEN_MM : READ_MM)}
  </main>`;
  return new Blob([documentOf(`${wordsOf(session.problem).name} · Floodline`, styles, body)], { type: 'text/html' });
}
