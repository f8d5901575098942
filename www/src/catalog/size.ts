import type { Grid } from '../engine/index.ts';
import { graphText } from './graphs/text.ts';
import { infoOf, type ProblemId } from './index.ts';

/** Rows and columns, or vertices and edges. */
export function sizeName({ problem, grid }: { problem: ProblemId; grid: Grid }): string {
  const { rows, cols, graph } = grid;
  if (!graph) return `${rows}×${cols}`;
  return graphText()[infoOf(problem)?.layout === 'pairs' ? 'pairs' : 'size'](cols, graph.edges);
}
