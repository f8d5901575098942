// Places a graph's vertices so that the distances between them on the page are like those along its edges.
//
// That is stress majorization, from a few fixed starts. It uses only arithmetic and square roots, which every browser
// rounds alike, so a link always draws the same picture.

import type { Point } from '../renderer.ts';

/** Places lie within this, unless a link says otherwise. */
export const BOARD: Point = [1000, 600];

const SWEEPS = 80;
/** A graph with more vertices, or more edges than twice this, gets one start, as its crossings cannot be helped. */
const MOST_RETRIED = 40;
const STARTS = 12;
/** The least gap between two vertices: a share of what an even spread would leave, up to a limit. */
const GAP_SHARE = 1;
const WIDEST_GAP = 190;

type Ends = readonly [from: number, to: number, ...unknown[]];

const length = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

/** The fewest edges between each two vertices. Parts that no edge joins lie as far apart as any two that one does. */
function hopsOf(count: number, edges: readonly Ends[]): number[][] {
  const neighbours = Array.from({ length: count }, () => new Set<number>());
  for (const [from, to] of edges) {
    neighbours[from]?.add(to);
    neighbours[to]?.add(from);
  }
  const all = neighbours.map((_, source) => {
    const hops = new Map([[source, 0]]);
    for (const [vertex, away] of hops)
      for (const next of neighbours[vertex] ?? []) if (!hops.has(next)) hops.set(next, away + 1);
    return hops;
  });
  const apart = Math.max(2, ...all.map((hops) => Math.max(...hops.values())));
  return all.map((hops) => all.map((_, vertex) => hops.get(vertex) ?? apart));
}

function relaxed(hops: number[][], seed: number): Point[] {
  let state = seed;
  const jitter = (): number => {
    state = (state * 48271 + 11) % 2147483647;
    return (state % 1000) / 1000;
  };
  // The first start goes by the distances from two far-apart vertices, which unfolds a large graph.
  const farthest = (from: number): number[] => hops[hops[from]?.indexOf(Math.max(...(hops[from] ?? []))) ?? 0] ?? [];
  const across = farthest(0);
  const places = hops.map((_, nth): Point => [(seed === 1 ? (across[nth] ?? 0) : 0) + 2 * jitter(), 2 * jitter()]);
  for (let sweep = 0; sweep < SWEEPS; sweep += 1) {
    for (const [nth, own] of places.entries()) {
      let x = 0;
      let y = 0;
      let total = 0;
      for (const [other, [ox, oy]] of places.entries()) {
        const wanted = hops[nth]?.[other] ?? 0;
        if (wanted === 0) continue;
        const weight = 1 / (wanted * wanted);
        const stretch = wanted / (length(own[0] - ox, own[1] - oy) || 1);
        x += weight * (ox + (own[0] - ox) * stretch);
        y += weight * (oy + (own[1] - oy) * stretch);
        total += weight;
      }
      if (total > 0) {
        own[0] = x / total;
        own[1] = y / total;
      }
    }
  }
  return places;
}

function crossings(places: Point[], edges: readonly Ends[]): number {
  const lines = edges.map(([from, to]): [Point, Point] => [places[from] ?? BOARD, places[to] ?? BOARD]);
  const side = ([a, b]: [Point, Point], [x, y]: Point): number =>
    (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
  const parts = (line: [Point, Point], [a, b]: [Point, Point]): boolean => side(line, a) * side(line, b) < -1e-9;
  return lines.flatMap((line) => lines.filter((other) => parts(line, other) && parts(other, line))).length;
}

/** Turns the two farthest places level, with the first vertex towards the left, and fills the board. */
function onBoard(places: Point[]): Point[] {
  let axis: Point = [1e-9, 0];
  for (const [ax, ay] of places)
    for (const [bx, by] of places) if (length(bx - ax, by - ay) > length(...axis)) axis = [bx - ax, by - ay];
  const [dx, dy] = [axis[0] / length(...axis), axis[1] / length(...axis)];
  const turned = [places.map(([x, y]) => x * dx + y * dy), places.map(([x, y]) => y * dx - x * dy)];
  const [xs = [], ys = []] = turned.map((values, nth) => {
    const least = Math.min(...values);
    const most = Math.max(...values);
    const room = BOARD[nth] ?? 0;
    // A path is all but straight, and its wobble is not to be magnified.
    const middle = (least + most) / 2;
    const span = Math.max(most - least, 0.8);
    const sign = (values[0] ?? 0) > middle ? -1 : 1;
    return values.map((value) => Math.round(room * (0.5 + (sign * (value - middle)) / span)));
  });
  return xs.map((x, nth) => [x, ys[nth] ?? 0]);
}

/** Pushes apart the vertices that would cover each other, within the board. */
function spread(places: Point[]): Point[] {
  const gap = Math.min(WIDEST_GAP, GAP_SHARE * Math.sqrt((BOARD[0] * BOARD[1]) / places.length));
  const within = ([x, y]: Point): Point => [Math.max(0, Math.min(x, BOARD[0])), Math.max(0, Math.min(y, BOARD[1]))];
  for (let sweep = 0; sweep < SWEEPS; sweep += 1) {
    for (const [nth, a] of places.entries()) {
      for (const b of places.slice(0, nth)) {
        // Two in one place need some way to part.
        const [dx, dy] = [a[0] - b[0] || 0.5, a[1] - b[1] || 0.5];
        const push = (gap / length(dx, dy) - 1) / 4;
        if (push <= 0) continue;
        [a[0], a[1]] = within([a[0] + dx * push, a[1] + dy * push]);
        [b[0], b[1]] = within([b[0] - dx * push, b[1] - dy * push]);
      }
    }
  }
  return places.map(([x, y]) => [Math.round(x), Math.round(y)]);
}

export function arrange(count: number, edges: readonly Ends[]): Point[] {
  const hops = hopsOf(count, edges);
  if (count > MOST_RETRIED || edges.length > 2 * MOST_RETRIED) return spread(onBoard(relaxed(hops, 1)));
  const tries = Array.from({ length: STARTS }, (_, nth) => relaxed(hops, nth + 1));
  const counts = tries.map((places) => crossings(places, edges));
  return spread(onBoard(tries[counts.indexOf(Math.min(...counts))] ?? []));
}
