// The tuned solvers, natively and in wasm, beside the pathfinding crate and plain JavaScript, on the same grids.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Grid, solve } from '../lib/node.js';
import { ask, Failure, root, run } from '../scripts/shell.mjs';
import { PLAIN } from './plain.mjs';
import { printTable } from './table.mjs';

const RESULTS = join(root, 'target', 'criterion');
const CRITERION = ['bench', '--quiet', '--package', 'floodline-core', '--bench', 'solvers', '--'];
const SIDE = 1000;
const [ROUNDS, RUNS] = [4, 15];

/** @typedef {import('../lib/api.js').Shape} Shape */

/** The fastest run is the one that other work disturbed least. @param {() => unknown} task */
function fastestMs(task) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    task();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** @param {...string} path @returns {number} infinite for a solver that did not run */
function criterionMs(...path) {
  const file = join(RESULTS, ...path, 'new', 'sample.json');
  if (!existsSync(file)) return Number.POSITIVE_INFINITY;
  /** @type {{ times: number[], iters: number[] }} */
  const { times, iters } = JSON.parse(readFileSync(file, 'utf8'));
  return Math.min(...times.map((time, nth) => time / iters[nth])) / 1e6;
}

/** One turn for each solver. @param {string} problem @param {Shape} shape @param {Grid} grid @param {() => unknown} plain */
function timeAll(problem, shape, grid, plain) {
  run('cargo', [...CRITERION, `${problem}/.*/${shape}`]);
  return {
    wasm: fastestMs(() => solve(problem, grid)),
    script: fastestMs(plain),
    native: criterionMs(problem, 'floodline', shape),
    peer: criterionMs(problem, 'pathfinding', shape),
  };
}

/** @param {string} problem @param {Shape} shape */
function rowOf(problem, shape) {
  const grid = Grid.generate(problem, shape, SIDE, SIDE, 1);
  const values = Int32Array.from(grid.pack().split(';')[0].split(/[,/]/), Number);
  const plain = () => PLAIN[problem]({ rows: SIDE, cols: SIDE, values });
  if (String(plain()) !== solve(problem, grid)) throw new Failure(`The answers to ${problem} on ${shape} differ.`);
  // Taking turns gives every solver the same share of a busy machine's quiet spells.
  const rounds = Array.from({ length: ROUNDS }, () => timeAll(problem, shape, grid, plain));
  grid.free();
  const best = (/** @type {keyof typeof rounds[0]} */ solver) => Math.min(...rounds.map((round) => round[solver]));
  const ratio = (/** @type {number} */ value) => `${value.toFixed(value < 10 ? 1 : 0)}×`;
  return [
    problem,
    shape,
    best('native').toFixed(1),
    best('wasm').toFixed(1),
    ratio(best('wasm') / best('native')),
    Number.isFinite(best('peer')) ? ratio(best('peer') / best('native')) : 'overflows',
    ratio(best('script') / best('wasm')),
  ];
}

export function benchSolvers() {
  rmSync(RESULTS, { recursive: true, force: true });
  const listed = ask('cargo', [...CRITERION, '--list'], { stdio: ['ignore', 'pipe', 'inherit'] });
  if (!listed) throw new Failure('The Rust benchmark did not run.');
  const rows = [...listed.matchAll(/^(.+)\/floodline\/(.+):/gm)].map(([, problem, shape]) =>
    rowOf(problem, /** @type {Shape} */ (shape)),
  );
  printTable(
    ['problem', 'shape', 'native ms', 'wasm ms', 'wasm / native', 'pathfinding / native', 'JavaScript / wasm'],
    rows,
  );
}
