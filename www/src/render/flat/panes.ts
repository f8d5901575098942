// Shares a canvas among the layers of a search. All panes have one size and one camera.

import type { Dimensions } from '../../engine/index.ts';
import { layersApart, type Picture } from '../picture.ts';
import type { Point, Size } from '../renderer.ts';
import { fittingCell, sizeToFit } from './camera.ts';
import { isTiled } from './draw.ts';

export interface Pane {
  /** The top left corner of its grid's room, under its title. */
  origin: Point;
  /** None for all layers as one. */
  layer: number | undefined;
}

export interface Panes {
  size: Size;
  hasTitles: boolean;
  all: [Pane, ...Pane[]];
}

interface Table {
  count: number;
  columns: number;
  size: Size;
}

export const TITLE_HEIGHT = 22;
const MOST_PANES = 12;
/** The smallest cells that are worth it to see every layer, and to see one layer more. */
const CELL_FOR_ALL = 19;
const CELL_FOR_MORE = 28;
/** Cells too small for numbers anyway may shrink further, in a few panes of this size. */
const MOST_COARSE_PANES = 4;
const SMALLEST_COARSE_PANE = 170;
/** Room for a short title, and for a whole one. */
const NARROWEST = 110;
const WIDE_ENOUGH = 210;

/** The rows and columns of so many panes that give the largest cells. */
function tableOf(count: number, { width, height }: Size, grid: Dimensions): Table {
  const tables = Array.from({ length: count }, (_, nth) => {
    const [columns, rows] = [nth + 1, Math.ceil(count / (nth + 1))];
    return {
      count,
      columns,
      size: { width: Math.floor(width / columns), height: Math.floor(height / rows) - TITLE_HEIGHT },
    };
  });
  return tables
    .filter(({ columns, size }) => columns === 1 || size.width >= NARROWEST)
    .reduce((best, table) => (fittingCell(table.size, grid) > fittingCell(best.size, grid) ? table : best));
}

function fullestTable(layers: number, room: Size, grid: Dimensions): Table {
  if (layers === 1) return { count: 1, columns: 1, size: room };
  const pair = tableOf(2, room, grid);
  const isCoarse = fittingCell(pair.size, grid) < CELL_FOR_ALL;
  // One layer with numbers says more than two without.
  const single = tableOf(1, room, grid);
  if (isCoarse && isTiled(fittingCell(single.size, grid), grid.rows * grid.cols)) return single;
  for (let count = Math.min(layers, isCoarse ? MOST_COARSE_PANES : MOST_PANES); count > 2; count -= 1) {
    const table = tableOf(count, room, grid);
    const isLegible = isCoarse
      ? Math.min(table.size.width, table.size.height) >= SMALLEST_COARSE_PANE
      : fittingCell(table.size, grid) >= (count === layers ? CELL_FOR_ALL : CELL_FOR_MORE);
    if (isLegible) return table;
  }
  return pair;
}

/**
 * Where not all layers fit, the first pane shows them as one, and the others a page of them.
 * Pages overlap, so that a move which breaks a wall has both its ends on one.
 * With room for one layer only, it is the one that the step leads to. A single pane with no step shows all as one.
 */
function layersShown(count: number, picture: Picture): (number | undefined)[] {
  const layers = layersApart(picture);
  const { layering, focus } = picture;
  const from = (first: number, length: number): number[] => Array.from({ length }, (_, nth) => first + nth);
  if (layers === 1) return [undefined];
  if (count === 1) return [typeof layering === 'number' ? Math.min(layering, layers - 1) : focus.otherLayer];
  if (count === layers) return from(0, count);
  const page = count - 1;
  const turn = count - 2;
  const following = page === 1 ? (focus.otherLayer ?? 0) : Math.floor((focus.layer ?? 0) / turn) * turn;
  const first = typeof layering === 'number' ? layering : following;
  return [undefined, ...from(Math.min(first, layers - page), page)];
}

export function panesOf(picture: Picture, room: Size): Panes {
  const { count, columns, size } = fullestTable(layersApart(picture), room, picture.grid);
  const hasTitles = layersApart(picture) > 1;
  const title = hasTitles ? TITLE_HEIGHT : 0;
  const pane = (layer: number | undefined, nth: number): Pane => ({
    origin: [(nth % columns) * size.width, Math.floor(nth / columns) * (size.height + title) + title],
    layer,
  });
  const [first, ...others] = layersShown(count, picture);
  return { size, hasTitles, all: [pane(first, 0), ...others.map((layer, nth) => pane(layer, nth + 1))] };
}

/** The pane nearest to a point of the canvas, and the same point in that pane. */
export function paneAt({ size, all }: Panes, [x, y]: Point): [Pane, Point] {
  const gap = (at: number, from: number, length: number): number => Math.max(0, from - at, at - from - length);
  const distance = ({ origin }: Pane): number => gap(x, origin[0], size.width) + gap(y, origin[1], size.height);
  const pane = all.reduce((nearest, each) => (distance(each) < distance(nearest) ? each : nearest));
  return [pane, [x - pane.origin[0], y - pane.origin[1]]];
}

export const paneSize = (layers: number, room: Size, grid: Dimensions): Size => fullestTable(layers, room, grid).size;

/** The size that just holds the panes which fit within `room`. */
export function sizeOfPanes(layers: number, room: Size, grid: Dimensions, largestCell: number): Size {
  const { count, columns, size } = fullestTable(layers, room, grid);
  const pane = sizeToFit(grid, size, largestCell);
  if (layers === 1) return pane;
  const width = Math.max(pane.width, Math.min(size.width, WIDE_ENOUGH));
  return { width: width * columns, height: (pane.height + TITLE_HEIGHT) * Math.ceil(count / columns) };
}
