// The page's own model, words and panels, with no browser.
import { examplesOf } from '../../src/catalog/examples.ts';
import { isOnGraphs, type ProblemId } from '../../src/catalog/index.ts';
import { exposingGrid, Grid, graphProblems, problems } from '../../src/engine/index.ts';
import type { Clock } from '../../src/model/clock.ts';
import { Workspace } from '../../src/model/workspace.ts';
import { keyOfScreen, legend as legendOf } from '../../src/panels/legend.ts';

/** Every method that the core has, so that a new one is tested without being listed. */
export const allMethods = [...problems(), ...graphProblems()].flatMap(({ id: problem, methods }) =>
  methods.map(({ id: method, kind }) => ({ problem, method, kind })),
);

export const gridMethods = allMethods.filter(({ problem }) => !isOnGraphs(problem));
export const graphMethods = allMethods.filter(({ problem }) => isOnGraphs(problem));

const never = (): Promise<void> => new Promise(() => {});
const STOPPED: Clock = {
  now: () => 0,
  requestFrame: () => 0,
  cancelFrame() {},
  nextTurn: never,
  nextSpareTurn: never,
  nextPaint: never,
};
const MOST_EXAMPLE_CELLS = 100;
/** Walls, a single cell, decimals and negatives, a list that leaves cells out, and a flood that never cuts. */
const AWKWARD = ['1,x/x,x/x,1', '0', '1.5,0.25,x/2,-1,3/0.75,4,0.5', '3,1.5/2.25,0', '1,5,2/5,5,3/4,5,5;days:4'];
/** One vertex; loops, repeats, decimals and a part that is cut off; and a negative edge that runs both ways. */
const AWKWARD_GRAPHS = [
  'graph:1',
  'graph:5;from:1;directed;start:1;finds:2,1;edges:1,1,2/1,0,0.5/1,0,0/0,2,1.25/3,4/2,1,0',
  'graph:3;names:L,M,N;edges:0,1,4/1,2,-1',
];

/** Small grids or graphs that between them bring out all that a method does. */
export function gridsFor(problem: ProblemId, method: string): Grid[] {
  const examples = examplesOf(problem).flatMap(({ grid }) => (typeof grid === 'string' ? Grid.unpack(grid) : []));
  if (isOnGraphs(problem))
    return [
      ...examples,
      ...AWKWARD_GRAPHS.map((packed) => Grid.unpack(packed)),
      Grid.generate(problem, 'noise', 12, 20, 1),
      exposingGrid(problem, method),
    ].filter((graph) => graph !== undefined);
  return [
    ...examples.filter(({ rows, cols }) => rows * cols <= MOST_EXAMPLE_CELLS),
    ...(['hills', 'noise', 'maze'] as const).map((shape) => Grid.generate(problem, shape, 5, 6, 1)),
    // Too large for a panel to show whole.
    Grid.generate(problem, 'noise', 13, 13, 2),
    ...AWKWARD.map((packed) => Grid.unpack(packed)),
    exposingGrid(problem, method),
  ].filter((grid) => grid !== undefined);
}

export const legend = (workspace: Workspace): unknown => legendOf(keyOfScreen(workspace, false, () => true));

export const emptyWorkspace = (): Workspace => new Workspace(STOPPED);

/** Grids whose numbers are too long for their cells. */
export const gridsOfLongNumbers = (problem: ProblemId): Grid[] => [
  Grid.generate(problem, 'slope', 16, 16, 1),
  Grid.unpack('912345,871234,765432/823456,701234,654321/712345,612345,512345'),
];

/** A workspace on each of those grids that the problem accepts, with its answer known and its run indexed. */
export function* workspacesFor(
  problem: ProblemId,
  method: string,
  grids = gridsFor(problem, method),
): Generator<Workspace> {
  const workspace = emptyWorkspace();
  for (const grid of grids) {
    if (!workspace.openGrid(() => grid, { kind: 'own' }, { problem, methods: [method] }).isOpen) continue;
    while (workspace.session.work(100));
    yield workspace;
  }
}
