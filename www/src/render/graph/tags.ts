// Where a tag stands beside its vertex, so that it hides no arrowhead and no other tag.

import { along, angleBetween } from '../flat/painter.ts';
import type { Point, Size } from '../renderer.ts';
import { type Curve, pointOn, shareAtRim } from './curves.ts';

/** With more edges than this, arrowheads cover every side of a vertex anyway. */
const MOST_AVOIDED = 600;
/** How far an arrowhead reaches from its vertex's rim, and half of its width, in radii. */
const HEAD_LENGTH = 0.8;
const HEAD_MARGIN = 0.3;

/** The sides of a vertex that a kind of tag may take, as steps right and down, the usual one first. */
// biome-ignore format: a row for each kind
const SIDES = {
  name: [[0, 1], [0, -1], [1, 0], [-1, 0]],
  badge: [[1, -1], [1, 1], [-1, -1], [-1, 1], [1, 0], [0, -1], [-1, 0], [0, 1]],
  flag: [[-1, -1], [-1, 1], [-1, 0], [0, -1], [1, 1], [0, 1], [1, 0], [1, -1]],
} satisfies Record<string, Point[]>;

interface Patch extends Size {
  at: Point;
}

/** The area that two patches share. */
const overlap = (a: Patch, b: Patch): number =>
  Math.max(0, Math.min((a.width + b.width) / 2 - Math.abs(a.at[0] - b.at[0]), a.width, b.width)) *
  Math.max(0, Math.min((a.height + b.height) / 2 - Math.abs(a.at[1] - b.at[1]), a.height, b.height));

export class TagPlaces {
  readonly #places: Point[];
  readonly #radius: number;
  /** What is in the way round each vertex. */
  readonly #taken: Patch[][];

  constructor(places: Point[], radius: number) {
    this.#places = places;
    this.#radius = radius;
    this.#taken = places.map(() => []);
  }

  avoidArrowheads(edges: readonly (readonly number[])[], curves: Curve[]): void {
    if (curves.length > MOST_AVOIDED) return;
    const radius = this.#radius;
    const side = Math.max(10, 2 * HEAD_MARGIN * radius);
    for (const [edge, curve] of curves.entries()) {
      const tip = pointOn(curve, shareAtRim(curve, radius));
      const outwards = angleBetween(pointOn(curve, 1), tip);
      for (const reach of [HEAD_MARGIN, HEAD_LENGTH])
        this.#taken[edges[edge]?.[1] ?? -1]?.push({
          at: along(tip, outwards, reach * radius),
          width: side,
          height: side,
        });
    }
  }

  /** The middle of a tag. Its side is chosen for one that is `widest`, so that it stays there as its text changes. */
  place(vertex: number, kind: keyof typeof SIDES, { width, height }: Size, widest = width): Point {
    const [x, y] = this.#places[vertex] ?? [0, 0];
    const taken = this.#taken[vertex] ?? [];
    const patchOn = ([right, down]: Point, across: number): Patch => {
      // A corner's tag laps over the disc a little, which shows whose it is.
      const gap = (right && down ? 0.6 : 1.08) * this.#radius;
      return { at: [x + right * (gap + across / 2), y + down * (gap + height / 2)], width: across, height };
    };
    const hidden = (side: Point): number =>
      taken.reduce((sum, other) => sum + overlap(patchOn(side, Math.max(width, widest)), other), 0);
    const sides: Point[] = SIDES[kind];
    const best = sides.reduce((chosen, side) => (hidden(side) < hidden(chosen) ? side : chosen));
    taken.push(patchOn(best, Math.max(width, widest)));
    return patchOn(best, width).at;
  }
}
