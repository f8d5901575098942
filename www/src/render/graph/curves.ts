// The line of each edge: straight where it can be, and bent round a vertex or away from another edge.

import type { Point } from '../renderer.ts';

/** A quadratic curve, or for a loop a cubic one. */
export type Curve = Point[];

/** With more edges than this, none is bent round a vertex, and labels do not avoid each other. */
const MOST_TIDIED = 200;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export function pointOn(curve: Curve, share: number): Point {
  const [first = [0, 0], ...rest] = curve;
  return rest.length === 0
    ? first
    : pointOn(
        rest.map((point, nth) => between(curve[nth] ?? point, point, share)),
        share,
      );
}

/** The share of a curve at which it last leaves a circle round its end. */
export function shareAtRim(curve: Curve, radius: number): number {
  const end = pointOn(curve, 1);
  let [outside, inside] = [0.5, 1];
  for (let halving = 0; halving < 10; halving += 1) {
    const middle = (outside + inside) / 2;
    if (distance(pointOn(curve, middle), end) > radius) outside = middle;
    else inside = middle;
  }
  return outside;
}

export const distanceTo = (curve: Curve, point: Point): number =>
  Math.min(...Array.from({ length: 41 }, (_, nth) => distance(pointOn(curve, nth / 40), point)));

/** How far to the left of the line from `a` to `b` a place is, if it lies beside that line. */
function offset(a: Point, b: Point, [x, y]: Point): number | undefined {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const length = distance(a, b);
  const share = ((x - a[0]) * dx + (y - a[1]) * dy) / length ** 2;
  return share > 0.1 && share < 0.9 ? ((x - a[0]) * dy - (y - a[1]) * dx) / length : undefined;
}

export function curvesOf(edges: readonly (readonly number[])[], places: Point[], radius: number): Curve[] {
  const pairOf = ([from = 0, to = 0]: readonly number[]): number =>
    Math.min(from, to) * places.length + Math.max(from, to);
  const counts = new Map<number, number>();
  const drawn = new Map<number, number>();
  for (const edge of edges) counts.set(pairOf(edge), (counts.get(pairOf(edge)) ?? 0) + 1);
  return edges.map((edge) => {
    const [from = 0, to = 0] = edge;
    const pair = pairOf(edge);
    const a = places[Math.min(from, to)] ?? [0, 0];
    const b = places[Math.max(from, to)] ?? a;
    const nth = drawn.get(pair) ?? 0;
    const count = counts.get(pair) ?? 1;
    drawn.set(pair, nth + 1);
    if (from === to) {
      const reach = radius * (2.9 + 1.3 * nth);
      return [a, [a[0] - 1.2 * reach, a[1] - 0.2 * reach], [a[0] - 0.2 * reach, a[1] - 1.2 * reach], a];
    }
    const offsets = edges.length > MOST_TIDIED ? [] : places.map((place) => offset(a, b, place));
    const obstacle = offsets.find((away) => away !== undefined && Math.abs(away) < 1.3 * radius);
    const detour = obstacle === undefined ? 0 : obstacle + (obstacle > 0 ? -2.2 : 2.2) * radius;
    const bend = (2 * (detour + (nth - (count - 1) / 2) * radius * 1.5)) / (distance(a, b) || 1);
    const middle: Point = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bend, (a[1] + b[1]) / 2 - (b[0] - a[0]) * bend];
    return from < to ? [a, middle, b] : [b, middle, a];
  });
}

/** Where each edge's weight stands: near its middle, and clear of the vertices and of the other edges. */
export function labelPlaces(curves: Curve[], places: Point[], gap: number): Point[] {
  if (curves.length > MOST_TIDIED / 3) return curves.map((curve) => pointOn(curve, 0.5));
  const lines = curves.map((curve) => Array.from({ length: 25 }, (_, nth) => pointOn(curve, nth / 24)));
  const taken = [...places];
  return curves.map((curve, nth) => {
    const others = [...lines.filter((_, other) => other !== nth).flat(), ...taken];
    const room = (point: Point): number =>
      others.reduce((least, other) => Math.min(least, distance(point, other)), gap);
    const options = [0.5, 0.42, 0.58, 0.34, 0.66, 0.27].map((share) => pointOn(curve, share));
    const best = options.reduce((chosen, option) => (room(option) > room(chosen) ? option : chosen));
    taken.push(best);
    return best;
  });
}
