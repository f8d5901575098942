// Where a camera puts the grid on a flat canvas.

import type { Cell, Dimensions } from '../../engine/index.ts';
import type { Camera } from '../../model/view.ts';
import type { Point, Size } from '../renderer.ts';

/** Where the grid's top left corner is on a canvas, and the side of a cell, in CSS pixels. */
export interface Placement {
  left: number;
  top: number;
  cell: number;
}

/** Room round the grid for row and column numbers, and for the sides. */
export const MARGIN = 20;
const LARGEST_CELL = 180;

export function fittingCell({ width, height }: Size, { rows, cols }: Dimensions): number {
  return Math.min(Math.max(width - 2 * MARGIN, 1) / cols, Math.max(height - 2 * MARGIN, 1) / rows, LARGEST_CELL);
}

/** The nearest camera that keeps the grid in view. */
function confine({ x, y, zoom }: Camera, size: Size, grid: Dimensions): Camera {
  const fit = fittingCell(size, grid);
  const within = Math.max(1, Math.min(zoom, LARGEST_CELL / fit));
  const centre = (share: number, room: number, cells: number): number => {
    const half = Math.min(0.5, (room / 2 - MARGIN) / (cells * fit * within));
    return Math.max(half, Math.min(share, 1 - half));
  };
  return { x: centre(x, size.width, grid.cols), y: centre(y, size.height, grid.rows), zoom: within };
}

export function layOut(camera: Camera, size: Size, grid: Dimensions): Placement {
  const { x, y, zoom } = confine(camera, size, grid);
  const cell = fittingCell(size, grid) * zoom;
  return { left: size.width / 2 - x * grid.cols * cell, top: size.height / 2 - y * grid.rows * cell, cell };
}

/** Magnifies by `factor` about a point of the canvas, and moves the grid by `shift`. */
export function movedCamera(
  camera: Camera,
  size: Size,
  grid: Dimensions,
  factor: number,
  about: Point,
  shift: Point,
): Camera {
  const old = confine(camera, size, grid);
  const { left, top, cell } = layOut(camera, size, grid);
  const { zoom } = confine({ ...old, zoom: old.zoom * factor }, size, grid);
  const centre = (point: number, edge: number, by: number, room: number, cells: number): number =>
    ((point - edge) / cell + (room / 2 - point - by) / ((cell * zoom) / old.zoom)) / cells;
  const [x, y] = [
    centre(about[0], left, shift[0], size.width, grid.cols),
    centre(about[1], top, shift[1], size.height, grid.rows),
  ];
  return confine({ x, y, zoom }, size, grid);
}

/** Centres on a cell if it is out of view, or is smaller than `atLeast` pixels. */
export function cameraShowing(
  camera: Camera,
  { row, col }: Cell,
  size: Size,
  grid: Dimensions,
  atLeast: number,
): Camera {
  const { left, top, cell } = layOut(camera, size, grid);
  const isWithin = (edge: number, nth: number, room: number): boolean =>
    edge + (nth - 1) * cell >= 0 && edge + nth * cell <= room;
  if (cell >= atLeast && isWithin(left, col, size.width) && isWithin(top, row, size.height)) return camera;
  const zoom = Math.max(cell, atLeast) / fittingCell(size, grid);
  return confine({ x: (col - 0.5) / grid.cols, y: (row - 0.5) / grid.rows, zoom }, size, grid);
}

/** The cell at a point of the canvas; it may lie outside the grid. */
export const cellAt = ({ left, top, cell }: Placement, x: number, y: number): Cell => ({
  row: Math.floor((y - top) / cell) + 1,
  col: Math.floor((x - left) / cell) + 1,
});

/** The size that just holds the whole grid, within `room`. */
export function sizeToFit({ rows, cols }: Dimensions, room: Size, largestCell: number): Size {
  const fit = Math.min(largestCell, (room.width - 2 * MARGIN) / cols, (room.height - 2 * MARGIN) / rows);
  // Whole pixels keep the cells' edges sharp.
  const cell = fit > 4 ? Math.floor(fit) : fit;
  return { width: Math.ceil(cols * cell) + 2 * MARGIN, height: Math.ceil(rows * cell) + 2 * MARGIN };
}
