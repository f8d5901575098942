// What stands on the ground: the ends, rings, the names of the sides, and the ladder.

import { terms } from '../../catalog/terms.ts';
import { type Cell, isCell, type Node, type Relief, type Side, sameNode } from '../../engine/index.ts';
import { drawBadge } from '../flat/overlays.ts';
import { along, angleBetween, type Painter } from '../flat/painter.ts';
import type { Point } from '../renderer.ts';
import type { Cutout } from './cutout.ts';

const RING = 9;
/** On ground too fine for a ladder of true size, one this tall marks the place. */
const SHORTEST_LADDER = 26;

function pointOf(relief: Relief, cell: Cell, across = 0.5, down = 0.5): Point | undefined {
  const spot = relief.spot(cell, across, down);
  return spot && [spot.x, spot.y];
}

/** They show through hills, or they could be lost behind one. On a labelled block they keep to a corner. */
export function drawEnds(
  painter: Painter,
  relief: Relief,
  start: Cell,
  goal: Cell,
  isLabelled: boolean,
  size = 10,
): void {
  const [corner, radius] = isLabelled ? [0.12, Math.max(6.5, relief.cellSize * 0.13)] : [0.5, size];
  const [from, to] = [pointOf(relief, start, corner, corner), pointOf(relief, goal, corner, corner)];
  if (from) drawBadge(painter, 'S', from, radius);
  if (to) drawBadge(painter, 'G', sameNode(start, goal) ? [to[0], to[1] + 2.2 * radius] : to, radius);
}

export function drawRing(painter: Painter, relief: Relief, node: Node | undefined, colour: number): void {
  const centre = isCell(node) ? pointOf(relief, node) : undefined;
  if (!centre) return;
  painter.disc(centre, Math.max(RING, relief.cellSize * 0.4));
  painter.stroke(painter.theme.paper, 4);
  painter.stroke(colour, 2);
}

/** Once the ground is turned, "top" is no longer at the top. */
export function drawSides(painter: Painter, relief: Relief, sides: Side[], piece: Cutout, grid: Cell): void {
  const { first, last } = piece;
  const [row, col] = [(first.row + last.row) >> 1, (first.col + last.col) >> 1];
  const out = 16 / relief.cellSize;
  const places: Record<Side, [Cell, number, number]> = {
    top: [{ row: 1, col }, 0.5, -out],
    bottom: [{ row: grid.row, col }, 0.5, 1 + out],
    left: [{ row, col: 1 }, -1.5 * out, 0.5],
    right: [{ row, col: grid.col }, 1 + 1.5 * out, 0.5],
  };
  for (const side of sides) {
    const at = pointOf(relief, ...places[side]);
    const name = terms().sides[side];
    if (!at) continue;
    const width = painter.widthOf(name, 11, 700) + 12;
    painter.context.beginPath();
    painter.context.roundRect(at[0] - width / 2, at[1] - 8, width, 16, 8);
    painter.fill(painter.theme.ink);
    painter.text(name, [at[0], at[1] + 0.5], 11, painter.theme.paper, 700);
  }
}

/** It leans from the lower cell against the edge of the higher, clear of both their numbers. */
export function drawLadder(painter: Painter, relief: Relief, [from, to]: [Cell, Cell]): void {
  const [across, down] = [to.col - from.col, to.row - from.row];
  // The numbers are in the middle and at the top right, so it stands towards the bottom left.
  const [x, y] = [across ? 0.5 : 0.2, down ? 0.5 : 0.84];
  const foot = pointOf(relief, from, x + 0.2 * across, y + 0.2 * down);
  const edge = pointOf(relief, to, x - 0.5 * across, y - 0.5 * down);
  if (!foot || !edge) return;
  const reach = Math.hypot(edge[0] - foot[0], edge[1] - foot[1]);
  // Seen from behind, or from far away, it would be a dot.
  const isTrue = reach >= SHORTEST_LADDER * 0.6 && edge[1] < foot[1];
  const angle = isTrue ? angleBetween(foot, edge) : -Math.PI / 2 + 0.2;
  const length = isTrue ? reach + relief.cellSize * 0.12 : SHORTEST_LADDER;
  const half = Math.max(4.5, relief.cellSize * 0.1);
  const beside = (distance: number, side: number): Point =>
    along(along(foot, angle, distance), angle + Math.PI / 2, side * half);
  const rungs = Math.max(3, Math.round(length / half / 1.3));
  painter.lines([
    ...[-1, 1].map((side) => [beside(0, side), beside(length, side)]),
    ...Array.from({ length: rungs }, (_, nth) => [-1, 1].map((side) => beside(((nth + 0.5) * length) / rungs, side))),
  ]);
  painter.stroke(painter.theme.paper, half * 0.35 + 2.5);
  painter.stroke(painter.theme.broken, half * 0.35 + 0.5);
}
