// Edits that need no card: dragging S or G, and painting walls.

import { hasSources, isMap } from '../../../catalog/cells.ts';
import type { Cell, Grid } from '../../../engine/index.ts';
import type { Brush } from '../../../model/activity.ts';
import type { Session } from '../../../model/session.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { editable, moveEnd, stroke } from './strokes.ts';

/** An edit opens its run at the start, where there is nothing to see. A hidden answer stays hidden. */
const showResult =
  ({ player, view }: Workspace) =>
  (): void => {
    if (!view.hidesAnswer()) player.seek(Number.POSITIVE_INFINITY);
  };

export const dragEnd = (workspace: Workspace, end: 'start' | 'goal'): Brush =>
  moveEnd(workspace, end, showResult(workspace));

/** About a two-hundredth of the grid, so that a wall on a large one can be seen. */
export const suitedWallRadius = ({ rows, cols }: Grid): number =>
  Math.floor(Math.min(Math.max(rows, cols), 2000) / 200);

/** A stroke that begins on a wall takes walls away. */
function wallBrush(workspace: Workspace, first: Cell): Brush {
  const { problem, grid }: Session = workspace.session;
  const radius = suitedWallRadius(grid);
  const opened = workspace.player.position.value > 0 ? showResult(workspace) : undefined;
  const paint = (base: Grid, apply: (base: Grid, points: Cell[]) => Grid): Brush =>
    stroke(workspace, base, apply, { opened });
  const isWall = isMap(problem) && !hasSources(problem) ? grid.height(first) !== 0 : grid.height(first) === undefined;
  if (!isMap(problem))
    return paint(editable(workspace.session), (base, points) => base.withWalls(points, radius, !isWall));
  if (hasSources(problem) && !isWall) return paint(grid, (base, points) => base.withWalls(points, radius, true));
  return paint(grid, (base, points) => base.painted(points, radius, Number(!isWall)));
}

export function beginWalls(workspace: Workspace): void {
  const { problem } = workspace.session;
  workspace.view.begin({
    id: 'walls',
    get outlastsSession() {
      return workspace.session.problem === problem && workspace.session.origin.kind !== 'lesson';
    },
    hasLooseEnds: true,
    brush: (cell) => wallBrush(workspace, cell),
    pick(cell) {
      const dab = wallBrush(workspace, cell);
      dab.down(cell);
      dab.up();
    },
  });
}
