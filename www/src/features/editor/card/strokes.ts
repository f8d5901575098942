// Turns a drag into edits: at most one a frame, and one undo for the whole stroke.
import { type Cell, type Grid, sameNode } from '../../../engine/index.ts';
import { session } from '../../../model/session.ts';
import type { Brush } from '../../../model/view.ts';
import { openGrid } from '../../../model/workspace.ts';
import { unrecorded } from '../history.ts';

export const edit = (make: () => Grid): boolean => openGrid(make, { kind: 'own' });

/**
 * Each frame applies the whole stroke so far to `base`, so going over a cell twice changes it once.
 * `apply` gives nothing while the stroke changes nothing.
 */
export function stroke(
  base: Grid,
  apply: (base: Grid, points: Cell[]) => Grid | undefined,
  done?: (points: Cell[]) => void,
): Brush {
  const [before, points]: [Grid, Cell[]] = [base.clone(), []];
  let [mine, hasChanged, frame] = [session(), false, 0];
  const flush = (): void => {
    frame = 0;
    // An undo or a paste in the middle of a drag ends it.
    const grid = session() === mine ? apply(before, points) : undefined;
    if (!grid) return;
    if (hasChanged) unrecorded(() => edit(() => grid));
    else hasChanged = edit(() => grid);
    mine = session();
  };
  const move = (cell: Cell): void => {
    if (sameNode(cell, points.at(-1))) return;
    points.push(cell);
    frame ||= requestAnimationFrame(flush);
  };
  const up = (): void => {
    cancelAnimationFrame(frame);
    if (frame) flush();
    before.free();
    if (session() === mine) done?.(points);
  };
  return { down: move, move, up };
}
