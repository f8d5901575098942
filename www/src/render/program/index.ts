// Draws the stage of a user's program: a grid in layers, a graph or a strip.

import type { StagePicture, Tile, TileLayer } from '../../engine/index.ts';
import { between } from '../graph/curves.ts';
import { Pen } from '../graph/pen.ts';
import type { Point, Size } from '../renderer.ts';
import { drawGraph } from './graph.ts';
import { drawSquare, type PlacedTile, type StageLook, write } from './tiles.ts';

export { type PlacedTile, type StageLook, setColour } from './tiles.ts';

const LARGEST_CELL = 120;
const LARGEST_ENTRY = 72;
const RULER = 22;
const CAPTION = 24;
/** Cells are cropped to the part round the step, rather than drawn smaller than this. */
const SMALLEST_CELL = 11;

/** The most rows and columns that fit. */
export const roomIn = ({ width, height }: Size): [rows: number, cols: number] => [
  Math.max(1, Math.floor((height - RULER) / SMALLEST_CELL)),
  Math.max(1, Math.floor((width - RULER) / SMALLEST_CELL)),
];

/** Of the ways to put `count` things in rows, the one that makes them largest, as their number across and their size. */
function bestFit(count: number, sizeOf: (across: number, down: number) => number): { across: number; size: number } {
  const ways = Array.from({ length: count }, (_, nth) => count - nth).map((across) => ({
    across,
    size: sizeOf(across, Math.ceil(count / across)),
  }));
  return ways.reduce((best, way) => (way.size > best.size ? way : best), { across: 1, size: 0 });
}

function drawCaption(pen: Pen, { caption }: TileLayer, at: Point, room: number): void {
  write(pen, caption, at, 15, room, pen.theme.ink, 600);
}

function drawGrid(pen: Pen, picture: StagePicture, { width, height }: Size, look: StageLook): PlacedTile[] {
  const { layers, corner } = picture;
  const [rows, cols] = picture.sides;
  const top = RULER + (layers.some(({ caption }) => caption) ? CAPTION : 0);
  const { across, size } = bestFit(layers.length, (across, down) =>
    Math.min(LARGEST_CELL, (width / across - RULER - 6) / cols, (height / down - top - 6) / rows),
  );
  const side = Math.floor(size);
  const pane = { width: RULER + 6 + cols * side, height: top + 6 + rows * side };
  const type = Math.min(14, Math.max(9, side * 0.5));
  const every = [1, 2, 5, 10].find((step) => step * side >= 17) ?? 20;
  return layers.flatMap((layer, nth) => {
    const left = (width - across * pane.width) / 2 + (nth % across) * pane.width + RULER;
    const upper =
      (height - Math.ceil(layers.length / across) * pane.height) / 2 + Math.floor(nth / across) * pane.height + top;
    drawCaption(pen, layer, [left + (cols * side) / 2, upper - RULER - CAPTION / 2 + 3], pane.width);
    for (let col = 0; col < cols; col += 1)
      if ((corner[1] + col) % every === 0)
        pen.text(String(corner[1] + col), [left + (col + 0.5) * side, upper - 10], type, pen.theme.muted);
    for (let row = 0; row < rows; row += 1)
      if ((corner[0] + row) % every === 0 || side >= 13)
        pen.text(String(corner[0] + row), [left - 4, upper + (row + 0.5) * side], type, pen.theme.muted, 500, 'right');
    const placed = layer.tiles.map((tile, at): PlacedTile => {
      return { tile, side, at: [left + ((at % cols) + 0.5) * side, upper + (Math.floor(at / cols) + 0.5) * side] };
    });
    for (const each of placed) drawSquare(pen, each, look, each.tile.symbol);
    drawParents(pen, placed);
    return placed;
  });
}

/** A short arrow from a cell towards its parent. */
function drawParents(pen: Pen, placed: PlacedTile[]): void {
  const places = new Map(placed.map(({ tile, at }) => [tile.node, at]));
  for (const { tile, at, side } of placed) {
    const parent = places.get(tile.parent ?? -1);
    if (!parent || side < 24) continue;
    const share = side / Math.hypot(parent[0] - at[0], parent[1] - at[1]);
    pen.curve(
      [between(at, parent, 0.3 * share), between(at, parent, 0.62 * share)],
      { colour: pen.theme.ink, width: 1.5 },
      0,
    );
  }
}

/** Each key stands over its entry. Numbers go in rows of five or ten, so that a key is easy to find. */
function drawStrip(pen: Pen, tiles: Tile[], { width, height }: Size, look: StageLook): PlacedTile[] {
  const longest = Math.max(1, ...tiles.map(({ symbol }) => symbol.length));
  const stretch = Math.max(1, longest / 5);
  const { across, size } = bestFit(tiles.length, (across, down) =>
    down > 1 && stretch === 1 && across % 5 !== 0
      ? 0
      : Math.min(LARGEST_ENTRY, width / across / stretch, height / down / 1.5),
  );
  const side = Math.floor(size);
  const top = (height - Math.ceil(tiles.length / across) * 1.5 * side) / 2;
  return tiles.map((tile, nth) => {
    const x = width / 2 + ((nth % across) + 0.5 - across / 2) * side * stretch;
    const placed: PlacedTile = { tile, side, at: [x, top + (1.5 * Math.floor(nth / across) + 0.95) * side] };
    write(
      pen,
      tile.symbol,
      [x, placed.at[1] - 0.68 * side],
      Math.min(15, 0.4 * side),
      side * stretch,
      pen.theme.muted,
      500,
    );
    drawSquare(pen, placed, look, '');
    return placed;
  });
}

export function drawStage(
  context: CanvasRenderingContext2D,
  size: Size,
  picture: StagePicture,
  look: StageLook,
): PlacedTile[] {
  const pen = new Pen(context, look.theme);
  const [layer] = picture.layers;
  pen.box([size.width / 2, size.height / 2], size.width, size.height, 0);
  pen.fill(look.theme.paper);
  if (!layer || layer.tiles.length === 0) return [];
  if (picture.kind === 'grid') return drawGrid(pen, picture, size, look);
  const placed =
    picture.kind === 'graph'
      ? drawGraph(pen, picture, layer.tiles, size, look)
      : drawStrip(pen, layer.tiles, size, look);
  drawCaption(pen, layer, [size.width / 2, CAPTION / 2], size.width);
  return placed;
}
