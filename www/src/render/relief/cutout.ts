// Zoomed in, the relief is a piece cut out of the grid, so that its sides always show.

import { type Cell, type Dimensions, isWithin } from '../../engine/index.ts';
import type { Camera } from '../../model/view.ts';

export interface Cutout extends Dimensions {
  first: Cell;
  last: Cell;
}

const SMALLEST_SIDE = 3;

const longerSide = ({ rows, cols }: Dimensions): number => Math.max(rows, cols);

/** The nearest camera whose piece lies on the grid. */
export function confine({ x, y, zoom }: Camera, grid: Dimensions): Camera {
  const within = Math.max(1, Math.min(zoom, longerSide(grid) / SMALLEST_SIDE));
  const centre = (share: number, cells: number): number => {
    const half = Math.min(1, longerSide(grid) / within / cells) / 2;
    return Math.max(half, Math.min(share, 1 - half));
  };
  return { x: centre(x, grid.cols), y: centre(y, grid.rows), zoom: within };
}

export function cutoutOf(camera: Camera, grid: Dimensions): Cutout {
  const { x, y, zoom } = confine(camera, grid);
  const span = (share: number, cells: number): [number, number] => {
    const length = Math.min(cells, Math.round(longerSide(grid) / zoom));
    return [1 + Math.max(0, Math.min(Math.round(share * cells - length / 2), cells - length)), length];
  };
  const [row, rows] = span(y, grid.rows);
  const [col, cols] = span(x, grid.cols);
  return { first: { row, col }, last: { row: row + rows - 1, col: col + cols - 1 }, rows, cols };
}

/** Centres on a cell if it is outside the piece, or the piece is more than `mostCells` a side. */
export function cameraShowing(camera: Camera, { row, col }: Cell, grid: Dimensions, mostCells: number): Camera {
  const piece = cutoutOf(camera, grid);
  if (isWithin({ row, col }, piece.first, piece.last) && longerSide(piece) <= mostCells) return camera;
  const zoom = Math.max(camera.zoom, longerSide(grid) / mostCells);
  return confine({ x: (col - 0.5) / grid.cols, y: (row - 0.5) / grid.rows, zoom }, grid);
}
