import type { GraphParts, Grid } from '../../engine/index.ts';
import { figure } from '../../i18n/format.ts';
import { infoOf, type ProblemId } from '../index.ts';

/** An edge in a list, with its direction and its weight where the problem heeds them. */
export function edgeName(
  problem: ProblemId,
  grid: Grid,
  [from, to, weight]: GraphParts['edges'][number],
  nameOf: (vertex: number) => string,
): string {
  const info = infoOf(problem);
  const joint = info?.hasDirection && grid.graph?.isDirected ? '→' : '–';
  return `${nameOf(from)} ${joint} ${nameOf(to)}${info?.isWeighted ? `: ${figure(weight)}` : ''}`;
}
