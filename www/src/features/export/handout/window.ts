// The part of the grid that a blank handout shows. It holds every cell of the work, however the screen is zoomed.

import { type Cell, nearestCell, type Step } from '../../../engine/index.ts';
import { cellsOf, layersOf } from '../../../model/focus.ts';
import type { Session } from '../../../model/session.ts';
import { WHOLE_GRID } from '../../../model/view.ts';
import { fittingCell, MARGIN } from '../../../render/flat/camera.ts';
import { paneSize, panesOf, sizeOfPanes } from '../../../render/flat/panes.ts';
import { type Picture, pictureOf } from '../../../render/picture.ts';
import type { Size, SnapshotSize } from '../../../render/renderer.ts';
import { Refusal } from '../job.ts';
import type { Stage } from '../walker.ts';
import { handoutText } from './text.ts';

/** Large enough for the boxes of the widest window. */
export const ROOM: Size = { width: 1080, height: 1080 };
/** Small cells have larger numbers for their size. */
export const LARGEST_CELL = 42;
/** So many cells fit across a page with room to write in them, and so many can still be read. */
const WIDEST_WHOLE = 19;
const WIDEST_WINDOW = 30;
const MARGIN_CELLS = 2;
const MOST_VERTICES = 60;
const MOST_EDGES = 200;

export interface Window {
  /** Its top left and bottom right cells. */
  first: Cell;
  last: Cell;
  size: SnapshotSize;
  /** The part of the picture to keep, which leaves out the halves of the cells beyond. */
  croppedSize: Size;
  view: Pick<Picture, 'camera' | 'layering'>;
}

export function cellsIn({ first, last }: Window): Cell[] {
  const cols = last.col - first.col + 1;
  return Array.from({ length: (last.row - first.row + 1) * cols }, (_, nth) => ({
    row: first.row + Math.floor(nth / cols),
    col: first.col + (nth % cols),
  }));
}

function cornersOf({ grid }: Session, steps: Step[]): [Cell, Cell] {
  const whole = { row: grid.rows, col: grid.cols };
  if (Math.max(grid.rows, grid.cols) <= WIDEST_WHOLE) return [{ row: 1, col: 1 }, whole];
  const touched = steps.flatMap(cellsOf);
  const cells = touched.length > 0 ? touched : [grid.start];
  const corner = (extreme: (...values: number[]) => number, margin: number): Cell => {
    const along = (axis: 'row' | 'col'): number => extreme(...cells.map((cell) => cell[axis])) + margin;
    return nearestCell({ row: along('row'), col: along('col') }, grid);
  };
  return [corner(Math.min, -MARGIN_CELLS), corner(Math.max, MARGIN_CELLS)];
}

/** It refuses steps that no picture on paper can hold. `graphSize` is the size of a graph's picture. */
export function windowOn({ workspace }: Stage, steps: Step[], graphSize: SnapshotSize): Window {
  const { session } = workspace;
  const { grid, graph, layers } = session;
  if (graph) {
    if (graph.vertices > MOST_VERTICES || graph.edges + graph.finds > MOST_EDGES)
      throw new Refusal(() => handoutText().graphTooLarge(MOST_VERTICES, MOST_EDGES));
    const view = { camera: WHOLE_GRID, layering: 'apart' } as const;
    return {
      first: { row: 1, col: 1 },
      last: { row: 1, col: grid.cols },
      size: graphSize,
      croppedSize: graphSize,
      view,
    };
  }
  const [first, last] = cornersOf(session, steps);
  const part = { rows: last.row - first.row + 1, cols: last.col - first.col + 1 };
  if (Math.max(part.rows, part.cols) > WIDEST_WINDOW) throw new Refusal(() => handoutText().tooWide(WIDEST_WINDOW));
  const size = sizeOfPanes(layers, ROOM, part, LARGEST_CELL);
  const pane = paneSize(layers, size, grid);
  const cell = Math.min(fittingCell(pane, part), LARGEST_CELL);
  const camera = {
    x: (first.col - 1 + part.cols / 2) / grid.cols,
    y: (first.row - 1 + part.rows / 2) / grid.rows,
    zoom: cell / fittingCell(pane, grid),
  };
  const used = steps.flatMap((step) => Object.values(layersOf(step))).filter((layer) => typeof layer === 'number');
  const view = { camera, layering: used.length > 0 ? Math.min(...used) : 0 };
  const shown = panesOf({ ...pictureOf(workspace, session.lanes[0]), ...view }, size).all.map(({ layer }) => layer);
  if (session.lanes[0].run.layers > 1 && used.some((layer) => !shown.includes(layer)))
    throw new Refusal(() => handoutText().tooManyLayers);
  const beyond = (isCut: boolean): number => (isCut && layers === 1 ? MARGIN : 0);
  const croppedSize = {
    width: size.width - beyond(last.col < grid.cols),
    height: size.height - beyond(last.row < grid.rows),
  };
  return { first, last, size: { ...size, cell, isCoarse: false }, croppedSize, view };
}
