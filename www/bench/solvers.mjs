// The tuned solvers, natively and in wasm, beside the pathfinding crate and plain JavaScript, on the same grids.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Grid, solve } from '../lib/node.js';
import { Failure, root, run } from '../scripts/shell.mjs';
import { PLAIN } from './plain.mjs';
import { printTable } from './table.mjs';

const RESULTS = join(root, 'target', 'criterion');
const SIDE = 1000;
const RUNS = 30;

/** The fastest run is the one that other work disturbed least. @param {() => unknown} task */
function fastestMs(task) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    task();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** @param {...string} path @returns {number | undefined} */
function criterionMs(...path) {
  const file = join(RESULTS, ...path, 'new', 'sample.json');
  if (!existsSync(file)) return undefined;
  /** @type {{ times: number[], iters: number[] }} */
  const { times, iters } = JSON.parse(readFileSync(file, 'utf8'));
  return Math.min(...times.map((time, nth) => time / iters[nth])) / 1e6;
}

export function benchSolvers() {
  rmSync(RESULTS, { recursive: true, force: true });
  run('cargo', ['bench', '--quiet', '--package', 'floodline-core', '--bench', 'solvers']);
  const rows = Object.entries(PLAIN).flatMap(([problem, plain]) =>
    readdirSync(join(RESULTS, problem, 'floodline')).map((shape) => {
      const grid = Grid.generate(problem, /** @type {import('../lib/api.js').Shape} */ (shape), SIDE, SIDE, 1);
      const values = Int32Array.from(grid.pack().split(';')[0].split(/[,/]/), Number);
      const inJavaScript = () => plain({ rows: SIDE, cols: SIDE, values });
      if (String(inJavaScript()) !== solve(problem, grid))
        throw new Failure(`The answers to ${problem} on ${shape} differ.`);
      const [native = 0, peer] = ['floodline', 'pathfinding'].map((solver) => criterionMs(problem, solver, shape));
      const [wasm, script] = [fastestMs(() => solve(problem, grid)), fastestMs(inJavaScript)];
      grid.free();
      const ratio = (/** @type {number} */ value) => `${value.toFixed(value < 10 ? 1 : 0)}×`;
      return [
        problem,
        shape,
        native.toFixed(1),
        wasm.toFixed(1),
        ratio(wasm / native),
        peer ? ratio(peer / native) : 'overflows',
        ratio(script / wasm),
      ];
    }),
  );
  printTable(
    ['problem', 'shape', 'native ms', 'wasm ms', 'wasm / native', 'pathfinding / native', 'JavaScript / wasm'],
    rows,
  );
}
