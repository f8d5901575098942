// What is to be drawn of a graph, whatever step its run is at.

import { signal } from '@preact/signals-core';
import type { Cell, GraphParts, Grid } from '../../engine/index.ts';
import type { Point } from '../renderer.ts';
import { arrange } from './arrange.ts';

/** A larger graph shows only its arrays. The edges are enough for any matrix of so many vertices. */
const MOST_VERTICES = 200;
const MOST_EDGES = 40_000;

export interface Figure {
  edges: GraphParts['edges'];
  /** On the board. */
  places: Point[];
}

/** The vertex that is being dragged, and where it is on the board. Compared lanes follow it alike. */
export const dragged = signal<{ vertex: number; place: Point } | undefined>(undefined);
/** The edge that is being edited. */
export const chosenEdge = signal<number | undefined>(undefined);

export const cellOf = (vertex: number): Cell => ({ row: 1, col: vertex + 1 });

export const hasDrawnVertices = (grid: Grid): boolean => grid.cols <= MOST_VERTICES;

const figures = new WeakMap<Grid, Figure>();

/** Nothing, if it is too large to draw. */
export function figureOf(grid: Grid): Figure | undefined {
  if (!figures.has(grid) && hasDrawnVertices(grid) && (grid.graph?.edges ?? 0) <= MOST_EDGES) {
    const { edges, places } = grid.partsOfGraph();
    figures.set(grid, { edges, places: places.length > 0 ? places : arrange(grid.cols, edges) });
  }
  return figures.get(grid);
}
