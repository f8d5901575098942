// Calls of everything that docs/library.md listed at release 228f12e. Never change one: add another.

const HEIGHTS = '9,8,3,7/6,7,5,4/1,4,3,2';
const WRONG = {
  ladder: ['undirected', 'settle-on-push'],
  'last-day': ['water-4', 'never-up'],
  downhill: ['plain-bfs'],
  cheapest: ['right-down'],
};
const PROBLEMS = 'ladder last-day downhill effort swim maximin cheapest islands percolation'.split(' ');

/** As JSON, which would otherwise lose the difference between `undefined` and a missing field. */
export const recordable = (value) =>
  JSON.parse(JSON.stringify(value, (_, part) => (part === undefined ? '(undefined)' : part)));

function thrownBy(call) {
  try {
    return { returned: call() };
  } catch (error) {
    return { isError: error instanceof Error, detail: error.detail };
  }
}

export function callsOf({ Audit, exposingGrid, Grid, Run, read, Solver, shrink, solve }) {
  const heights = () => Grid.unpack(HEIGHTS);
  const readOf = (...input) => {
    const { grid, ...report } = read(...input);
    return { grid: grid.pack(), ...report };
  };
  const stateAt = (problem, method, position) => () => {
    const run = new Run(problem, method, heights());
    run.seek(position);
    const [cell, frontier] = [run.cell({ row: 1, col: 2 }), run.frontier()];
    return { moment: run.moment(), cell, frontier, structures: run.structures(), route: run.route() };
  };
  const firstOfEachKind = (...methods) => {
    const steps = methods.flatMap(([problem, method]) => [...new Run(problem, method, heights())]);
    return steps.filter((step) => step === steps.find(({ kind }) => kind === step.kind));
  };
  const mistakeOf = (problem, method) => () => {
    const grid = exposingGrid(problem, method);
    const mistake = new Audit(problem, method, grid).work(Infinity);
    return { exposingGrid: grid.pack(), mistake, shrunk: shrink(problem, method, grid).pack() };
  };

  return {
    'read text': () => readOf('ladder', '2 2\n1 4\n2 3'),
    'read bytes': () => readOf('islands', new TextEncoder().encode('[[1,1,0],[0,0,1]]')),
    'read a list': () => readOf('last-day', '2 2\n1 1\n2 1\n1 2\n2 2'),
    'read a sample': () => readOf('ladder', 'Sample Input 1\n2 2\n1 4\n2 3\nSample Output 1\n1\n'),
    'read digits': () => readOf('ladder', '123\n654'),
    'read in a format': () => readOf('ladder', '123\n654', { format: 'space-separated' }),
    'read a case': () => readOf('ladder', '2 2\n1 2\n3 4\n2 2\n1 9\n8 4\n', { case: 2 }),
    'read with empty options': () =>
      [null, {}, { format: undefined, case: null, unknown: 1 }].map((none) => readOf('ladder', '[[1,2]]', none).grid),
    'read bad text': () => thrownBy(() => read('ladder', '2 2\n1 2\n3 4o')),
    'Grid.fromHeights': () =>
      [[1, -(2 ** 31), 3, 4], Int32Array.of(1, 2, 3, 4)].map((cells) => Grid.fromHeights(2, 2, cells).pack()),
    'Grid.generate': () =>
      ['hills', 'noise', 'maze', 'spiral', 'slope', 'worst'].map((shape) =>
        Grid.generate('effort', shape, 3, 3, 2 ** 32 - 1).pack(),
      ),
    'Grid.unpack': () => ['1,x/3,4;days:4', '1.5,2/3,4;start:2,2;goal:1,1'].map((text) => Grid.unpack(text).pack()),
    'the parts of a grid': () => {
      const grid = Grid.unpack('1.5,x,2/3,4,-5');
      const { rows, cols, start, goal } = grid;
      return { rows, cols, start, goal, heights: [1, 2, 3, 4].map((col) => grid.height({ row: 1, col })) };
    },
    'withStart and withGoal': () => {
      const grid = heights();
      return [grid.withStart({ row: 2, col: 2, unknown: 1 }).withGoal({ row: 1, col: 4 }).pack(), grid.pack()];
    },
    'an end off the grid': () => thrownBy(() => heights().withGoal({ row: 9, col: 9 })),
    write: () => ['judge', 'leetcode', 'csv'].map((style) => heights().write('ladder', style)),
    solve: () => PROBLEMS.map((problem) => solve(problem, heights())),
    Solver: () => PROBLEMS.map((problem) => new Solver(problem, heights()).work(Infinity)),
    'each kind of step': () =>
      firstOfEachKind(
        ['ladder', 'dijkstra'],
        ['effort', 'dijkstra'],
        ['ladder', 'bisect'],
        ['islands', 'quick-union'],
        ['effort', 'union-find'],
        ['last-day', 'union-find'],
        ['downhill', 'memo'],
        ['downhill', 'height-order'],
      ),
    'an iterator': () => {
      const run = new Run('ladder', 'dijkstra', heights());
      const steps = run[Symbol.iterator]();
      const first = steps.next();
      for (const step of steps) if (step.kind === 'relax') break;
      return [first, run.moment().taken, [...steps].length, steps.next(), [...run].length];
    },
    'seek, advance and index': () => {
      const run = new Run('ladder', 'bisect', heights());
      const moves = [[3], [2, 'cell'], [1, 'chapter'], [-1, 'step'], [-Infinity], [Infinity, null]];
      const positions = moves.map((move) => {
        run.advance(...move);
        return run.moment().taken;
      });
      run.seek(5);
      return [positions, run.index(Infinity), run.moment().taken];
    },
    'before the first step': stateAt('ladder', 'dijkstra', 0),
    'a heap': stateAt('ladder', 'dijkstra', 4),
    'a range and a queue': stateAt('ladder', 'bisect', 5),
    'a forest': stateAt('swim', 'union-find', 6),
    'a stack': stateAt('downhill', 'memo', 2),
    'the end': stateAt('downhill', 'memo', Infinity),
    'a route': () => stateAt('ladder', 'dijkstra', Infinity)().route,
    code: () => new Run('ladder', 'dijkstra', heights()).code().slice(0, 3),
    ...Object.fromEntries(
      Object.entries(WRONG).flatMap(([problem, methods]) =>
        methods.map((method) => [`the mistake of ${method}`, mistakeOf(problem, method)]),
      ),
    ),
    'no mistake': () => [
      new Audit('ladder', 'dijkstra', heights()).work(Infinity),
      exposingGrid('ladder', 'dijkstra'),
      shrink('ladder', 'undirected', Grid.unpack('1,1')),
    ],
    free: () => {
      const grid = heights();
      const users = [new Run('ladder', 'dijkstra', grid), new Solver('ladder', grid)];
      grid.free();
      const results = [[...users[0]].length, users[1].work(Infinity)];
      for (const each of [...users, new Audit('ladder', 'undirected', heights())]) each.free();
      return [results, thrownBy(() => grid.rows)];
    },
  };
}
