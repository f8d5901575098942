// Turns a drag into edits: at most one a frame, and one undo for the whole stroke.

import { type Cell, type Grid, Lifetime, lend, sameNode } from '../../../engine/index.ts';
import type { Brush } from '../../../model/activity.ts';
import type { Retraction } from '../../../model/history.ts';
import { firstOrigin, type Opening, type Origin, type Session } from '../../../model/session.ts';
import { attempt, type Workspace } from '../../../model/workspace.ts';

/** Whether the problem shows other numbers in place of the user's. */
export const isConverted = ({ source, grid }: Session): boolean => !source.hasSameValues(grid);

/** Whether the user's list of cells is shown as heights, with the same numbers. */
export const isListAsHeights = ({ source, grid }: Session): boolean =>
  source.days !== undefined && grid.days === undefined && source.hasSameValues(grid);

/**
 * What an edit of numbers starts from: the user's own, whatever form the problem gives them.
 * A list that serves as heights is edited as heights, or one change would move every later number.
 */
export const editable = (session: Session): Grid => (isListAsHeights(session) ? session.grid : session.source);

const editOf = ({ origin }: Session): Origin => ({ kind: 'edited', of: firstOrigin(origin) });

/** Opens what `change` makes of the user's grid, unless that is the same. False if it was refused. */
export function edit(
  workspace: Workspace,
  change: (base: Grid) => Grid,
  origin: Origin = editOf(workspace.session),
): boolean {
  const base = editable(workspace.session);
  const open = (grid: Grid): Opening => (grid.equals(base) ? { isOpen: true } : workspace.open({ grid, origin }));
  return attempt(() => lend(change(base), open)).isOpen;
}

/**
 * Each frame applies the whole stroke so far to `base`, so going over a cell twice changes it once.
 * A stroke that ends with nothing changed leaves no trace.
 */
export function stroke(
  workspace: Workspace,
  base: Grid,
  apply: (base: Grid, points: Cell[]) => Grid | undefined,
  { opened, done }: { opened?: (() => void) | undefined; done?: (points: Cell[]) => void } = {},
): Brush {
  const drag = new Lifetime();
  const before = drag.own(base.clone());
  const points: Cell[] = [];
  let latest = workspace.session;
  let frame = 0;
  let retraction: Retraction | undefined;
  const flush = (): void => {
    frame = 0;
    // An undo or a paste in the middle of a drag ends it.
    const grid = workspace.session === latest ? apply(before, points) : undefined;
    if (!grid) return;
    lend(grid, () => {
      const changes = { grid, origin: editOf(latest) };
      if (retraction && !grid.equals(latest.source)) workspace.history.openUnrecorded(changes);
      else if (!retraction && !grid.equals(before)) retraction = workspace.history.openRetractably(changes);
    });
    if (workspace.session !== latest) opened?.();
    latest = workspace.session;
  };
  const move = (cell: Cell): void => {
    if (sameNode(cell, points.at(-1))) return;
    points.push(cell);
    frame ||= requestAnimationFrame(flush);
  };
  const end = (isKept: boolean): void => {
    cancelAnimationFrame(frame);
    if (frame && isKept) flush();
    const isUninterrupted = workspace.session === latest;
    if (isUninterrupted && (!isKept || latest.source.equals(before))) retraction?.retract();
    else retraction?.keep();
    drag.end();
    if (isUninterrupted && isKept) done?.(points);
  };
  return { down: move, move, up: () => end(true), cancel: () => end(false) };
}

export function moveEnd(workspace: Workspace, end: 'start' | 'goal', opened?: () => void): Brush {
  let at = workspace.session.grid[end];
  return stroke(
    workspace,
    workspace.session.source,
    (base, points) => {
      // Over a wall, the marker waits on the last open cell.
      const cell = points.findLast((point) => base.height(point) !== undefined);
      if (!cell || sameNode(cell, at)) return undefined;
      at = cell;
      return end === 'start' ? base.withStart(cell) : base.withGoal(cell);
    },
    { opened },
  );
}
