// What a graph keeps when its text is changed: its direction, its start and its places.

import { type Grid, lend } from '../../../engine/index.ts';
import { cellOf, hasDrawnVertices } from '../../../render/graph/figure.ts';
import type { Point } from '../../../render/renderer.ts';
import type { Reading } from '../load.ts';
import { withEdits } from './change.ts';
import { emptiest } from './drawing.ts';

const givenStart = ({ grid, legend }: Reading): string | undefined =>
  legend.some(({ meaning }) => meaning === 'start') ? grid.vertexName(grid.start.col - 1) : undefined;

/** A vertex is known by its name. A new one goes where there is most room. */
function keptPlaces(open: Grid, before: Grid, after: Grid): Point[] {
  const old = hasDrawnVertices(after) ? open.partsOfGraph().places : [];
  const known = Array.from({ length: old.length > 0 ? after.cols : 0 }, (_, vertex) => {
    return old[before.findVertex(after.vertexName(vertex) ?? '') ?? -1];
  });
  const taken = known.filter((place) => place !== undefined);
  if (taken.length === 0) return [];
  return known.map((oldPlace) => {
    const place = oldPlace ?? emptiest(taken);
    if (!oldPlace) taken.push(place);
    return place;
  });
}

/** The old reading is that of the open graph's own text, so their vertices are in the same order. */
export function keepUnwritten(open: Grid, oldReading: Reading, newReading: Reading): Grid {
  const before = oldReading.grid;
  const after = newReading.grid;
  if (before.cols !== open.cols) return after.clone();
  const directedAs = before.graph?.isDirected === after.graph?.isDirected ? open : after;
  const placed = withEdits(after, [
    { direct: directedAs.graph?.isDirected === true },
    { place: keptPlaces(open, before, after) },
  ]);
  const isStartUnchanged = givenStart(oldReading) === givenStart(newReading);
  const start = isStartUnchanged ? after.findVertex(before.vertexName(open.start.col - 1) ?? '') : undefined;
  return start === undefined ? placed : lend(placed, () => placed.withStart(cellOf(start)));
}
