// Turns a drag into edits: at most one a frame, and one undo for the whole stroke.

import { type Cell, type Grid, sameNode } from '../../../engine/index.ts';
import type { Brush } from '../../../model/activity.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { unrecorded } from '../history.ts';

export const edit = (workspace: Workspace, make: () => Grid): boolean => workspace.openGrid(make, { kind: 'own' });

/**
 * Each frame applies the whole stroke so far to `base`, so going over a cell twice changes it once.
 * `apply` gives nothing while the stroke changes nothing.
 */
export function stroke(
  workspace: Workspace,
  base: Grid,
  apply: (base: Grid, points: Cell[]) => Grid | undefined,
  done?: (points: Cell[]) => void,
): Brush {
  const [before, points]: [Grid, Cell[]] = [base.clone(), []];
  let [mine, hasChanged, frame] = [workspace.session, false, 0];
  const flush = (): void => {
    frame = 0;
    // An undo or a paste in the middle of a drag ends it.
    const grid = workspace.session === mine ? apply(before, points) : undefined;
    if (!grid) return;
    if (hasChanged) unrecorded(() => edit(workspace, () => grid));
    else hasChanged = edit(workspace, () => grid);
    mine = workspace.session;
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
    if (workspace.session === mine) done?.(points);
  };
  return { down: move, move, up };
}
