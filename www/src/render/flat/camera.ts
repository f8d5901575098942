// Which part of the grid is in view. Compared lanes share it.
import { signal } from '@preact/signals-core';
import type { Cell } from '../../engine/index.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Dimensions {
  rows: number;
  cols: number;
}

/** The point at the centre, as shares of the grid's width and height, and the magnification over the whole grid. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

/** Where the grid's top left corner is on a canvas, and the side of a cell, in CSS pixels. */
export interface Layout {
  left: number;
  top: number;
  cell: number;
}

export const WHOLE_GRID: Camera = { x: 0.5, y: 0.5, zoom: 1 };
export const camera = signal(WHOLE_GRID);

/** Room round the grid for row and column numbers, and for the sides. */
export const MARGIN = 20;
const LARGEST_CELL = 180;

export function showWholeGrid(): void {
  camera.value = WHOLE_GRID;
}

function fittingCell({ width, height }: Size, { rows, cols }: Dimensions): number {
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

export function layOut(view: Camera, size: Size, grid: Dimensions): Layout {
  const { x, y, zoom } = confine(view, size, grid);
  const cell = fittingCell(size, grid) * zoom;
  return { left: size.width / 2 - x * grid.cols * cell, top: size.height / 2 - y * grid.rows * cell, cell };
}

/** Magnifies by `factor` about a point of the canvas, and moves the grid by `shift`. */
export function moveCamera(
  size: Size,
  grid: Dimensions,
  factor: number,
  about: [number, number],
  shift: [number, number],
): void {
  const [old, { left, top, cell }] = [confine(camera.value, size, grid), layOut(camera.value, size, grid)];
  const { zoom } = confine({ ...old, zoom: old.zoom * factor }, size, grid);
  const centre = (point: number, edge: number, moved: number, room: number, cells: number): number =>
    ((point - edge) / cell + (room / 2 - point - moved) / ((cell * zoom) / old.zoom)) / cells;
  const [x, y] = [
    centre(about[0], left, shift[0], size.width, grid.cols),
    centre(about[1], top, shift[1], size.height, grid.rows),
  ];
  camera.value = confine({ x, y, zoom }, size, grid);
}

/** Centres on a cell if it is out of view, or is smaller than `atLeast` pixels. */
export function reveal({ row, col }: Cell, size: Size, grid: Dimensions, atLeast = 0): void {
  const { left, top, cell } = layOut(camera.value, size, grid);
  const isWithin = (edge: number, nth: number, room: number): boolean =>
    edge + (nth - 1) * cell >= 0 && edge + nth * cell <= room;
  if (cell >= atLeast && isWithin(left, col, size.width) && isWithin(top, row, size.height)) return;
  const zoom = Math.max(cell, atLeast) / fittingCell(size, grid);
  camera.value = confine({ x: (col - 0.5) / grid.cols, y: (row - 0.5) / grid.rows, zoom }, size, grid);
}

/** The cell at a point of the canvas; it may lie outside the grid. */
export const cellAt = ({ left, top, cell }: Layout, x: number, y: number): Cell => ({
  row: Math.floor((y - top) / cell) + 1,
  col: Math.floor((x - left) / cell) + 1,
});

export const nearestCell = ({ row, col }: Cell, { rows, cols }: Dimensions): Cell => ({
  row: Math.max(1, Math.min(row, rows)),
  col: Math.max(1, Math.min(col, cols)),
});
