// Every problem as a card, with a picture of its first method at work.

import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { isMap } from '../../catalog/cells.ts';
import {
  entryOf,
  isOnGraphs,
  methodWords,
  type ProblemId,
  problemIds,
  rightMethodsOf,
  wordsOf,
} from '../../catalog/index.ts';
import { Grid, lend, Run } from '../../engine/index.ts';
import { paletteOf } from '../../model/palette.ts';
import { paintPoster } from '../../render/graph/poster.ts';
import { afterPaintIfShown } from '../../ui/scheduling.ts';
import { type ThemeName, themeName } from '../../ui/theme.ts';
import { frontText } from './text.ts';

/** Walls and sets need larger cells than slopes do. */
const FINE = { rows: 90, cols: 200 };
const CHUNKY = { rows: 23, cols: 51 };
const USUAL_SHARE = 0.55;
const MOST_METHODS = 2;
/** What students meet first: BFS, Dijkstra on a graph, and union-find. */
const FIRST_PROBLEMS = ['maze', 'distances', 'connect'];

function paintGrid(canvas: HTMLCanvasElement, problem: ProblemId, theme: ThemeName): void {
  const {
    shape = 'hills',
    seed = 1,
    share = USUAL_SHARE,
    method = rightMethodsOf(problem)[0] ?? '',
  } = entryOf(problem).poster ?? {};
  const isChunky = isMap(problem) || shape === 'noise';
  const { rows, cols } = isChunky ? CHUNKY : FINE;
  const area = { first: { row: 1, col: 1 }, last: { row: rows, col: cols }, stride: 1 };
  const run = lend(Grid.generate(problem, shape, rows, cols, seed), (grid) => new Run(problem, method, grid));
  lend(run, () => {
    run.index(Number.POSITIVE_INFINITY);
    run.seek(Math.round(run.indexed * share));
    const { image } = run.frame(paletteOf(theme, run.notation()), area);
    [canvas.width, canvas.height] = [cols, rows];
    canvas.classList.toggle('chunky', isChunky);
    if (image) canvas.getContext('2d')?.putImageData(image, 0, 0);
  });
}

/** One picture to a frame, so that the flood beside them stays smooth. */
let turn = Promise.resolve();

function picture(problem: ProblemId, theme: ThemeName): TemplateResult {
  const paintInTurn = (canvas: Element | undefined): void => {
    if (!(canvas instanceof HTMLCanvasElement)) return;
    const paint = isOnGraphs(problem) ? paintPoster : paintGrid;
    turn = turn.then(afterPaintIfShown).then(() => void (canvas.isConnected && paint(canvas, problem, theme)));
  };
  return html`<canvas aria-hidden="true" ${ref(paintInTurn)}></canvas>`;
}

export function gallery(open: (problem: ProblemId) => void): TemplateResult {
  const theme = themeName();
  const card = (problem: ProblemId): TemplateResult =>
    html`<li><button data-problem=${problem} @click=${() => open(problem)}>
      ${guard([theme], () => picture(problem, theme))}
      <b>${wordsOf(problem).name}</b>
      <span>${rightMethodsOf(problem)
        .map((method) => methodWords(problem, method).name)
        .slice(0, MOST_METHODS)
        .join(' · ')}</span>
    </button></li>`;
  return html`<ul class="gallery" aria-label=${frontText().gallery}>${[...new Set([...FIRST_PROBLEMS, ...problemIds()])].map(card)}</ul>`;
}
