// What the pseudocode leaves unsaid: the input that no picture shows, and the order in which things are taken.

import { hasBreakableWalls, isAdditions, isMap } from '../../../catalog/cells.ts';
import { edgeName } from '../../../catalog/graphs/edges.ts';
import { searchOf } from '../../../catalog/graphs/traversal.ts';
import { infoOf } from '../../../catalog/index.ts';
import { nearestCell, type Step } from '../../../engine/index.ts';
import { figure } from '../../../i18n/format.ts';
import type { Lane } from '../../../model/lane.ts';
import type { Session } from '../../../model/session.ts';
import { actionOf } from './moments.ts';
import { handoutText } from './text.ts';
import type { Window } from './window.ts';

/** A cell on paper has no room for a longer number. */
const LONGEST_IN_CELL = 6;

export const isOfPairs = ({ problem }: Session): boolean => infoOf(problem)?.layout === 'pairs';

/** A graph's edges, or the unions and finds, in the order in which methods take them. */
export function listOf(session: Session): { title: string; items: string[] } | undefined {
  const { grid, graph, problem } = session;
  if (!graph) return undefined;
  const t = handoutText();
  const { edges, finds } = grid.partsOfGraph();
  const name = (vertex: number): string => session.naming.nameOf({ row: 1, col: vertex + 1 });
  if (isOfPairs(session)) {
    const findsAfter = (unions: number): string[] =>
      finds.filter(([after]) => after === unions).map(([, item]) => `find(${name(item)})`);
    const rest = edges.flatMap(([a, b], nth) => [`union(${name(a)}, ${name(b)})`, ...findsAfter(nth + 1)]);
    return { title: t.operations, items: [...findsAfter(0), ...rest] };
  }
  return {
    title: infoOf(problem)?.isWeighted ? t.edges : t.plainEdges,
    items: edges.map((edge) => edgeName(problem, grid, edge, name)),
  };
}

/** The cells' values in full, if any is too long for its cell. */
export function valuesOf({ grid, graph }: Session, { first, last }: Window): string | undefined {
  if (graph) return undefined;
  const numbers = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, nth) => from + nth);
  const rows = numbers(first.row, last.row).map((row) =>
    numbers(first.col, last.col).map((col) => figure(grid.height({ row, col }) ?? '#')),
  );
  const width = Math.max(...rows.flat().map(({ length }) => length));
  if (width <= LONGEST_IN_CELL) return undefined;
  return rows.map((row) => row.map((value) => value.padStart(width)).join(' ')).join('\n');
}

/** What A* takes one move to cost at least, which is its estimate beside the goal. */
function leastMove({ grid }: Session, { run }: Lane): number {
  const { row, col } = grid.goal;
  const beside = [-1, 1].flatMap((by) => [
    { row: row + by, col },
    { row, col: col + by },
  ]);
  return Math.max(...beside.map((cell) => run.cell(nearestCell(cell, grid)).estimate ?? 0));
}

function rulesOfGrid(session: Session, lane: Lane, uses: (code: RegExp) => boolean): (string | false)[] {
  const t = handoutText();
  const { problem, grid } = session;
  const hasDiagonals = uses(/neighbours8\(/);
  return [
    uses(/neighbours4?\(/) && t.fourNeighbours,
    hasDiagonals && t.eightNeighbours,
    !lane.notation.sets && (isMap(problem) && !hasBreakableWalls(problem) ? t.notWalls : t.inGrid),
    uses(/choices\(/) && t.choices,
    uses(/sides\(/) && t.sides,
    uses(/\b(cells|sources|border|in top|newly_above)\b/) && t.rowByRow,
    uses(/sorted\(edges/) && t.edgesOfGrid,
    uses(/estimate\(/) && t.estimate(figure(leastMove(session, lane)), hasDiagonals, session.naming.nameOf(grid.goal)),
  ];
}

/** `steps` are all those to be worked, and `asked` those that have a picture. */
export function rulesOf(session: Session, lane: Lane, steps: Step[], asked: Step[]): string[] {
  const t = handoutText();
  const { problem, grid, graph } = session;
  const uses = (code: RegExp): boolean => lane.code.some(({ text }) => code.test(text));
  const actions = asked.map((step) => actionOf(step, lane, session.naming));
  const positions = steps.flatMap((step) => (step.kind === 'land' ? session.naming.nameOf(step.cell) : []));
  // In a maze most keys tie, and A* keeps to one route by taking the newest.
  const takesNewest = lane.notation.key === 'value-and-estimate' && isMap(problem);
  const ofGraph = (): (string | false)[] => [
    uses(/[[(]start[\])]/) && t.start(session.naming.nameOf(grid.start)),
    uses(/edges\[u\]/) && (searchOf(lane.notation) ? t.byName : t.edgesOfVertex),
    uses(/both_ways\(edges/) && t.bothWays,
    uses(/sorted\(edges(?!\[)/) && t.equalEdges,
  ];
  return [
    ...(graph ? ofGraph() : rulesOfGrid(session, lane, uses)),
    uses(/heap/) && (takesNewest ? t.newestFirst : t.oldestFirst),
    uses(/heap/) && (uses(/continue/) || uses(/done\[u\]/)) && t.staleCounts,
    actions.includes('hop') && t.hops,
    isAdditions(problem) && positions.length > 0 && t.positions(positions.join(', ')),
  ].filter((rule) => typeof rule === 'string');
}
