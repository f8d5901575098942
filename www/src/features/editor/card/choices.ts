// The readings of an ambiguous input, each as a small picture to click.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { join } from 'lit-html/directives/join.js';
import { infoOf, type ProblemId, rightMethodsOf } from '../../../catalog/index.ts';
import {
  detailOf,
  type Grid,
  Lifetime,
  lend,
  type Proposal,
  type ReadOptions,
  Run,
  sizeOf,
} from '../../../engine/index.ts';
import { language } from '../../../i18n/language.ts';
import { USUAL_ANGLES, WHOLE_GRID } from '../../../model/view.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { drawStill } from '../../../render/flat/index.ts';
import { drawGraph } from '../../../render/graph/draw.ts';
import { type ThemeName, themeName } from '../../../ui/theme.ts';
import { entryView } from '../legend.ts';
import { legendText } from '../legend-text.ts';
import { type Input, load, type Refusal, type Target, tryRead } from '../load.ts';
import { inputText } from '../text.ts';

/** It is drawn at this size, and shown at about half of it. */
const SIZE = { width: 300, height: 200 };
const LARGEST_PICTURED = { grid: 2 ** 20, graph: 2000 };

function paint(canvas: HTMLCanvasElement, problem: ProblemId, grid: Grid, theme: ThemeName): boolean {
  const context = canvas.getContext('2d');
  if (!context || sizeOf(grid) > LARGEST_PICTURED[grid.graph ? 'graph' : 'grid']) return false;
  const painting = new Lifetime();
  try {
    const prepared = painting.own(grid.prepare(problem));
    const run = painting.own(new Run(problem, rightMethodsOf(problem)[0] ?? '', prepared));
    // Pairs show only once they have been joined.
    if (infoOf(problem)?.layout === 'pairs') {
      run.index(Number.POSITIVE_INFINITY);
      run.seek(run.indexed);
    }
    const view = { camera: WHOLE_GRID, angles: USUAL_ANGLES, layering: 'merged', theme, focus: {} } as const;
    const hasEnds = infoOf(problem)?.hasEnds ?? true;
    const picture = { ...view, scene: run, problem, grid: prepared, notation: run.notation(), hasEnds };
    if (grid.graph) drawGraph(context, SIZE, picture, { hasArrays: false });
    else drawStill(picture, context, SIZE);
    return true;
  } catch (error) {
    // The problem refuses this reading, and says why if it is chosen.
    if (detailOf(error)) return false;
    throw error;
  } finally {
    painting.end();
  }
}

function choice(workspace: Workspace, input: Input, target: Target, options: ReadOptions): unknown {
  const found = tryRead(target.problem, input, options);
  if (!('grid' in found)) return nothing;
  const canvas = Object.assign(document.createElement('canvas'), SIZE, { ariaHidden: 'true' });
  const { rows, cols, graph } = found.grid;
  const isPictured = lend(found.grid, (grid) => paint(canvas, target.problem, grid, themeName()));
  const t = inputText();
  const said = found.legend.filter(({ key }) => options.legend && key in options.legend).map(entryView);
  return html`<button @click=${() => load(workspace, input, options, target)}>
    ${isPictured ? canvas : nothing}
    <b>${join(options.format ? [t.formats[options.format], ...said] : said, ' · ')}</b>
    <span class="quiet">${graph ? t.graphSize(graph.vertices, graph.edges) : `${rows}×${cols}`}</span>
  </button>`;
}

export function readingChoices(workspace: Workspace, input: Input, why: Refusal): unknown {
  const { place, target } = why;
  if (!target || !place?.choices.length) return nothing;
  const offer = ({ format, legend }: Proposal): unknown =>
    choice(workspace, input, target, { legend, ...(format && { format }), ...(why.case && { case: why.case }) });
  const all = (): TemplateResult =>
    html`<div class="readings" data-testid="readings" role="group" aria-label=${legendText().readings}>${place.choices.map(offer)}</div>`;
  return guard([why, themeName(), language.value], all);
}
