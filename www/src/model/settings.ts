// What a grid says besides its cells, for the problems that heed it.

import { infoOf, type ProblemId } from '../catalog/index.ts';
import { findJudge, type JudgeId } from '../catalog/judges.ts';
import { type Grid, lend } from '../engine/index.ts';

export interface Settings {
  neighbours?: 4 | 8 | undefined;
  /** How many walls a route may break. */
  breaks?: number | undefined;
}

export const MOST_BREAKS = 2 ** 32 - 1;

/** Those of a grid's settings that a problem heeds. */
export function settingsOf(problem: ProblemId, { neighbours, breaks }: Grid): Settings {
  const info = infoOf(problem);
  return { ...(info?.takesNeighbours && { neighbours }), ...(info?.takesBreaks && { breaks }) };
}

/** The settings that a judge fixes. */
export function judgeSettings(id: JudgeId | undefined): Settings {
  const { neighbours, breaks } = findJudge(id) ?? {};
  return { ...(neighbours && { neighbours }), ...(breaks && { breaks }) };
}

export const hasSettings = (grid: Grid, { neighbours = grid.neighbours, breaks = grid.breaks }: Settings): boolean =>
  neighbours === grid.neighbours && breaks === grid.breaks;

/** The grid with these settings, and with its own for the rest. It takes over `grid`, which may be freed. */
export function withSettings(grid: Grid, { neighbours = grid.neighbours, breaks = grid.breaks }: Settings): Grid {
  if (hasSettings(grid, { neighbours, breaks })) return grid;
  const halfway = lend(grid, () => grid.withNeighbours(neighbours));
  return lend(halfway, () => halfway.withBreaks(breaks));
}
