// A program's graph: its vertices with one table's values, and its edges.

import type { StagePicture, Tile } from '../../engine/index.ts';
import { inkOn } from '../../ui/colour.ts';
import { arrange, BOARD } from '../graph/arrange.ts';
import { type Curve, curvesOf, labelPlaces } from '../graph/curves.ts';
import { faint, type Pen } from '../graph/pen.ts';
import type { Point, Size } from '../renderer.ts';
import { brief, fillOf, outline, type PlacedTile, type StageLook, write } from './tiles.ts';

/** With more edges than this, only the one in hand shows its weight. */
const MOST_WEIGHTS = 60;

interface Figure {
  places: Point[];
  radius: number;
  curves: Curve[];
  labels: Point[];
}

/** The latest of each, as a graph stays the same from step to step. */
let arranged: { of: string; places: Point[] } | undefined;
let fitted: { of: string; figure: Figure } | undefined;

function figureOf(count: number, edges: StagePicture['edges'], { width, height }: Size): Figure {
  const ends = edges.map(([from, to]): [number, number] => [from, to]);
  const graph = `${count} ${ends.join(' ')}`;
  if (fitted?.of === `${width} ${height} ${graph}`) return fitted.figure;
  if (arranged?.of !== graph) arranged = { of: graph, places: arrange(count, ends) };
  const radius = Math.max(7, Math.min(28, 0.17 * Math.sqrt((width * height) / count)));
  const margin = 2 * radius + 6;
  const isTall = height > width;
  const places = arranged.places.map(([x, y]): Point => {
    const shares = [x / BOARD[0], y / BOARD[1]];
    const [across = 0, down = 0] = isTall ? shares.toReversed() : shares;
    return [margin + across * (width - 2 * margin), margin + down * (height - 2 * margin)];
  });
  const curves = curvesOf(ends, places, radius);
  fitted = {
    of: `${width} ${height} ${graph}`,
    figure: { places, radius, curves, labels: labelPlaces(curves, places, 1.6 * radius) },
  };
  return fitted.figure;
}

export function drawGraph(pen: Pen, picture: StagePicture, tiles: Tile[], size: Size, look: StageLook): PlacedTile[] {
  const { theme } = look;
  const { edges, edge, isDirected, isRefused } = picture;
  const { places, radius, curves, labels } = figureOf(tiles.length, edges, size);
  const type = Math.max(9, radius * 0.62);
  const isInHand = ([from, to]: (typeof edges)[number]): boolean =>
    (from === edge?.[0] && to === edge[1]) || (!isDirected && from === edge?.[1] && to === edge[0]);
  for (const [nth, each] of edges.entries()) {
    const stroke = isInHand(each)
      ? { colour: theme.ink, width: 3.5, ...(isRefused && { dashes: [1.5, 2] as [number, number] }) }
      : { colour: faint(theme, 0.38), width: 1.6 };
    pen.curve(curves[nth] ?? [], stroke, isDirected ? radius : undefined);
  }
  for (const [nth, each] of edges.entries()) {
    const isLit = isInHand(each);
    if (each[2] && (isLit || edges.length <= MOST_WEIGHTS))
      pen.tag(
        each[2],
        labels[nth] ?? [0, 0],
        0.85 * type,
        theme.paper,
        isLit ? theme.ink : undefined,
        isLit ? theme.ink : theme.muted,
      );
  }
  const placed = tiles.map((tile, nth) => ({ tile, at: places[nth] ?? [0, 0], side: 2 * radius }));
  for (const each of placed) {
    const { tile, at } = each;
    const fill = fillOf(tile, look);
    const trace = (inset: number): void => pen.disc(at, Math.max(1, radius - inset));
    trace(0);
    pen.fill(fill);
    pen.stroke(faint(theme, 0.45), 1);
    outline(pen, each, look, trace);
    write(pen, tile.symbol, [at[0], at[1] + 1], 1.15 * type, 1.7 * radius, inkOn(fill), 600);
  }
  for (const { tile, at } of placed) {
    const value = brief(tile.value, tile.isWritten);
    const remark = tile.shouldBe === undefined ? undefined : look.shouldBe?.(tile.shouldBe).at(-1);
    const corner: Point = [at[0] + 0.85 * radius, at[1] - 0.95 * radius];
    if (value && tile.isWritten) pen.tag(value.slice(0, 12), corner, type, theme.ink);
    else if (value) pen.tag(value.slice(0, 12), corner, type, theme.paper, faint(theme, 0.3), theme.muted);
    if (remark)
      pen.tag(remark, [at[0], at[1] + radius + 0.7 * type], 0.85 * type, theme.paper, undefined, theme.mistakenEdge);
  }
  return placed;
}
