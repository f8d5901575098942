// A small picture of a problem's first method, part of the way through its first example.

import { entryOf, type ProblemId, rightMethodsOf } from '../../catalog/index.ts';
import { Grid, Lifetime, Run } from '../../engine/index.ts';
import { USUAL_ANGLES, WHOLE_GRID } from '../../model/view.ts';
import type { ThemeName } from '../../ui/theme.ts';
import { drawGraph } from './draw.ts';

const SIZE = { width: 400, height: 180 };
const SHARPNESS = 2;
const SHARE = 0.62;

export function paintPoster(canvas: HTMLCanvasElement, problem: ProblemId, theme: ThemeName): void {
  const { examples, poster } = entryOf(problem);
  const context = canvas.getContext('2d');
  if (!context || typeof examples[0].grid !== 'string') return;
  const painting = new Lifetime();
  const grid = painting.own(Grid.unpack(examples[0].grid));
  const run = painting.own(new Run(problem, rightMethodsOf(problem)[0] ?? '', grid));
  run.index(Number.POSITIVE_INFINITY);
  run.seek(Math.round(run.indexed * (poster?.share ?? SHARE)));
  [canvas.width, canvas.height] = [SHARPNESS * SIZE.width, SHARPNESS * SIZE.height];
  context.scale(SHARPNESS, SHARPNESS);
  const view = { camera: WHOLE_GRID, angles: USUAL_ANGLES, layering: 'merged', theme } as const;
  const picture = { ...view, scene: run, problem, grid, notation: run.notation(), hasEnds: false, focus: {} };
  drawGraph(context, SIZE, picture, { hasArrays: false });
  painting.end();
}
