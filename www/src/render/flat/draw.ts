// Draws a scene, or one layer of it, on any canvas: the page's own, or an export's.

import { isMap } from '../../catalog/cells.ts';
import { type Cell, type Frame, nearestCell } from '../../engine/index.ts';
import { paletteOf, THEMES } from '../../model/palette.ts';
import { css } from '../../ui/colour.ts';
import { noteFocus, noteFrame, type Picture, routeEnd } from '../picture.ts';
import type { Size } from '../renderer.ts';
import { drawable } from '../surface.ts';
import { cellAt, layOut } from './camera.ts';
import { drawLabels } from './labels.ts';
import { drawEnds, drawFocus, drawRoutes, drawRulers, drawSides, ring } from './overlays.ts';
import { Painter } from './painter.ts';
import { drawTiles, SMALLEST_TILE, type Transition } from './tiles.ts';

/** What only the screen asks for. */
export interface Motion {
  /** Whether speed matters more than detail. */
  isRough?: boolean;
  change?: Transition | undefined;
}

/** Which layer a pane shows, if not all as one, and its share of the canvas. */
interface Part {
  layer: number | undefined;
  share: number;
}

/** More tiles could not be drawn in a frame. */
const MOST_TILES = 900;
/** An image has no more pixels than this, so that painting it leaves most of a frame free. */
const MOST_SAMPLES = 300_000;
/** As many as a still has. */
const MOST_ROUGH_SAMPLES = 65_536;
const SMALLEST_GRIDDED = 7;
/** A map has no numbers in its cells' corners for a road to keep clear of. */
const ROAD = 0.4;
const MAP_ROAD = 0.54;

export const isTiled = (side: number, visible: number): boolean => side >= SMALLEST_TILE && visible <= MOST_TILES;

/** `size` is in the context's own units. Returns the frame, from which the next step can be animated. */
export function drawPane(
  context: CanvasRenderingContext2D,
  size: Size,
  picture: Picture,
  { layer, share }: Part,
  { isRough, change }: Motion,
): Frame {
  const { scene, still, chain, selectedLayer } = picture;
  const grid = { rows: picture.grid.rows, cols: picture.grid.cols };
  const layout = layOut(picture.camera, size, grid);
  const theme = THEMES[picture.theme];
  const palette = paletteOf(picture.theme, picture.notation);
  const painter = new Painter(context, layout, theme, {
    has: (cell) => scene.cell(cell).ground === 'wall',
    isLayer: layer !== undefined,
  });
  const subject = {
    ...(chain && { chain }),
    ...(selectedLayer !== undefined && { chainLayer: selectedLayer }),
    ...(layer !== undefined && { layer }),
  };

  const [first, last] = [
    nearestCell(cellAt(layout, 0, 0), grid),
    nearestCell(cellAt(layout, size.width, size.height), grid),
  ];
  const visible = (last.row - first.row + 1) * (last.col - first.col + 1);
  let frame: Frame;
  if (still !== undefined) {
    const whole = { first: { row: 1, col: 1 }, last: { row: grid.rows, col: grid.cols } };
    frame = scene.frame(palette, { ...whole, still, ...subject });
    noteFrame(picture, frame);
    if (frame.image) drawImage(painter, frame.image, whole.first, whole.last);
  } else if (isTiled(layout.cell, visible)) {
    frame = scene.frame(palette, { first, last, ...subject });
    const isSameView = change?.before.cells.length === visible;
    drawTiled(painter, frame, picture, isSameView ? change : undefined);
  } else {
    const finest = Math.floor(1 / (layout.cell * context.getTransform().a) + 0.25);
    const stride = Math.max(
      1,
      finest,
      Math.ceil(Math.sqrt(visible / share / (isRough ? MOST_ROUGH_SAMPLES : MOST_SAMPLES))),
    );
    // Samples stay on the same cells while the grid is panned, or it would shimmer.
    const [row, col] = [first.row - ((first.row - 1) % stride), first.col - ((first.col - 1) % stride)];
    const lineWidth = Math.max(1, Math.round(2.6 / (layout.cell * stride)));
    const end = chain ? undefined : routeEnd(picture);
    const routeSoFar = end && {
      chain: end,
      ...(picture.focus.layer !== undefined && { chainLayer: picture.focus.layer }),
    };
    frame = scene.frame(palette, { first: { row, col }, last, stride, lineWidth, ...subject, ...routeSoFar });
    noteFrame(picture, frame);
    if (frame.image) drawImage(painter, frame.image, { row, col }, last);
  }
  drawSides(painter, frame, grid, palette);
  drawRulers(painter, frame, size, [first, last], picture.firstIndex);
  drawMarks(painter, picture, [first, last], layer, change?.progress ?? 1);
  if (picture.hasEnds) drawEnds(painter, picture.grid.start, picture.grid.goal);
  return frame;
}

export function drawTiled(painter: Painter, frame: Frame, picture: Picture, change?: Transition): void {
  noteFrame(picture, frame);
  drawTiles(painter, frame, change);
  drawRoutes(painter, frame, picture.grid, isMap(picture.problem) ? MAP_ROAD : ROAD);
  drawLabels(painter, frame, picture);
}

/** The step's cells, and the ones that the user points at and has chosen. */
export function drawMarks(
  painter: Painter,
  picture: Picture,
  inView: [Cell, Cell],
  layer: number | undefined,
  progress: number,
): void {
  const { grid, selectedLayer } = picture;
  const { chain } = painter.theme;
  noteFocus(picture, drawFocus(painter, picture.focus, grid, progress), inView);
  ring(painter, picture.pointed, grid, chain, true);
  ring(painter, picture.selected, grid, chain, layer !== undefined && layer !== (selectedLayer ?? layer));
}

function drawImage(painter: Painter, image: ImageData, first: Cell, last: Cell): void {
  const { context, layout } = painter;
  const [left, top] = painter.at(first, 0, 0);
  const [right, bottom] = painter.at(last, 1, 1);
  context.imageSmoothingEnabled = false;
  // A single row of a million cells would be too thin to see.
  context.drawImage(drawable(image), left, top, Math.max(right - left, 3), Math.max(bottom - top, 3));
  if (layout.cell < SMALLEST_GRIDDED) return;
  context.fillStyle = `${css(painter.theme.paper)}70`;
  for (let x = left + layout.cell; x < right - 1; x += layout.cell)
    context.fillRect(Math.round(x), top, 1, bottom - top);
  for (let y = top + layout.cell; y < bottom - 1; y += layout.cell)
    context.fillRect(left, Math.round(y), right - left, 1);
}
