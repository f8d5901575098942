// Draws a scene on any canvas: the page's own, or an export's.
import type { Cell, Exhibit, Frame, Grid, Node, Run, Structure } from '../../engine/index.ts';
import { css, paletteOf, THEMES, type ThemeName } from '../../model/palette.ts';
import type { Focus } from '../../model/view.ts';
import { type Camera, cellAt, layOut, nearestCell, type Size } from './camera.ts';
import { drawLabels } from './labels.ts';
import { drawEnds, drawFocus, drawRoads, drawRulers, drawSides, ring } from './overlays.ts';
import { Pen } from './painter.ts';
import { type Change, drawTiles } from './tiles.ts';

export interface Picture {
  scene: Run | Exhibit;
  grid: Grid;
  /** The structure that the method is built round; none for a proof. */
  structure: Structure['kind'] | undefined;
  hasEnds: boolean;
  focus: Focus;
  camera: Camera;
  theme: ThemeName;
  pointed?: Node | undefined;
  selected?: Cell | undefined;
  /** A cell whose chain of parents is drawn. */
  chain?: Cell | undefined;
  isBlank?: boolean;
  /** Whether speed matters more than detail. */
  isRough?: boolean;
  change?: Change | undefined;
}

/** Cells are drawn one by one from this many pixels, as long as there are few enough to draw in a frame. */
const SMALLEST_TILE = 19;
const MOST_TILES = 900;
/** An image has no more pixels than this, so that painting it leaves most of a frame free. */
const MOST_SAMPLES = 300_000;
const MOST_ROUGH_SAMPLES = 120_000;
const SMALLEST_GRIDDED = 7;

let scratch: HTMLCanvasElement | undefined;

/** `size` is in the context's own units. Returns the frame, from which the next step can be animated. */
export function drawPicture(context: CanvasRenderingContext2D, size: Size, picture: Picture): Frame {
  const { scene, structure, chain } = picture;
  const grid = { rows: picture.grid.rows, cols: picture.grid.cols };
  const [layout, theme, palette] = [
    layOut(picture.camera, size, grid),
    THEMES[picture.theme],
    paletteOf(picture.theme),
  ];
  const pen = new Pen(context, layout, theme);
  context.fillStyle = css(theme.paper);
  context.fillRect(0, 0, size.width, size.height);

  const [first, last] = [
    nearestCell(cellAt(layout, 0, 0), grid),
    nearestCell(cellAt(layout, size.width, size.height), grid),
  ];
  const visible = (last.row - first.row + 1) * (last.col - first.col + 1);
  let frame: Frame;
  if (layout.cell >= SMALLEST_TILE && visible <= MOST_TILES) {
    frame = scene.frame(palette, { first, last, ...(chain && { chain }) });
    const isSameView = picture.change?.before.cells.length === visible;
    drawTiles(pen, frame, isSameView ? picture.change : undefined);
    drawRoads(pen, frame, grid);
    drawLabels(pen, frame, { days: picture.grid.days, structure, isBlank: picture.isBlank ?? false });
  } else {
    const finest = Math.floor(1 / (layout.cell * context.getTransform().a) + 0.25);
    const stride = Math.max(
      1,
      finest,
      Math.ceil(Math.sqrt(visible / (picture.isRough ? MOST_ROUGH_SAMPLES : MOST_SAMPLES))),
    );
    // Samples stay on the same cells while the grid is panned, or it would shimmer.
    const [row, col] = [first.row - ((first.row - 1) % stride), first.col - ((first.col - 1) % stride)];
    const lineWidth = Math.max(1, Math.round(2.6 / (layout.cell * stride)));
    frame = scene.frame(palette, { first: { row, col }, last, stride, lineWidth, ...(chain && { chain }) });
    if (frame.image) drawImage(pen, frame.image, { row, col }, last);
  }
  drawSides(pen, frame, grid, palette);
  drawRulers(pen, frame, size, grid, [first, last]);
  drawFocus(pen, picture.focus, grid, picture.change?.progress ?? 1);
  ring(pen, picture.pointed, grid, theme.chain, true);
  ring(pen, picture.selected, grid, theme.chain);
  if (picture.hasEnds) drawEnds(pen, picture.grid.start, picture.grid.goal);
  return frame;
}

function drawImage(pen: Pen, image: ImageData, first: Cell, last: Cell): void {
  const { context, layout } = pen;
  scratch ??= document.createElement('canvas');
  if (scratch.width !== image.width || scratch.height !== image.height)
    [scratch.width, scratch.height] = [image.width, image.height];
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  const [[left, top], [right, bottom]] = [pen.at(first, 0, 0), pen.at(last, 1, 1)];
  context.imageSmoothingEnabled = false;
  // A single row of a million cells would be too thin to see.
  context.drawImage(scratch, left, top, Math.max(right - left, 3), Math.max(bottom - top, 3));
  if (layout.cell < SMALLEST_GRIDDED) return;
  context.fillStyle = `${css(pen.theme.paper)}70`;
  for (let x = left + layout.cell; x < right - 1; x += layout.cell)
    context.fillRect(Math.round(x), top, 1, bottom - top);
  for (let y = top + layout.cell; y < bottom - 1; y += layout.cell)
    context.fillRect(left, Math.round(y), right - left, 1);
}
