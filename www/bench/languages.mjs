// Times plain Python and C++ programs on each method's worst grid, and writes the figures that the growth chart shows.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { problems, solve } from '../lib/node.js';
import { worstGrid } from '../pkg/floodline.js';
import { Failure, root, run, tool } from '../scripts/shell.mjs';
import { printTable } from './table.mjs';

const SOURCES = join(root, 'www', 'bench', 'languages');
const BUILT = join(root, 'target', 'languages');
const TIMINGS = join(root, 'www', 'src', 'features', 'insight', 'growth', 'timings.json');
const RUNS = 3;
/** The status of a program that has used up its processor time. */
const KILLED = 137;
const MOST_KILOBYTES = 1 << 20;

/** The problems that have programs: the judge's time limit where it is known, and when a run is stopped, in seconds. */
const TIMED = {
  ladder: { judge: { name: 'BOJ 13349', seconds: 20 }, mostSeconds: 120 },
  downhill: { judge: { name: 'BOJ 1520', seconds: 2 }, mostSeconds: 20 },
  islands: { mostSeconds: 20 },
};

/**
 * Processor time, which other work on the machine disturbs less than it does the clock.
 * @param {string[]} command @param {string} input @param {string} answer @param {number} mostSeconds
 */
function timeOf(command, input, answer, mostSeconds) {
  const script = `ulimit -c 0 -v ${MOST_KILOBYTES} -t ${mostSeconds}; TIMEFORMAT='%U %S'; time "$@"`;
  let seconds = Number.POSITIVE_INFINITY;
  for (let nth = 0; nth < RUNS; nth++) {
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...command], {
      input,
      encoding: 'utf8',
    });
    const [user, system] = (stderr.trim().split('\n').at(-1) ?? '').split(' ').map(Number);
    if (status === KILLED) return { seconds: Math.floor(user + system), isStopped: true };
    if (stdout.trim() !== answer)
      throw new Failure(`${command.join(' ')} did not answer ${answer}.\n${stdout}${stderr}`);
    seconds = Math.min(seconds, user + system);
  }
  return { seconds: Number(seconds.toPrecision(2)), isStopped: false };
}

/** @param {string} problem @param {number} mostSeconds */
function timeMethods(problem, mostSeconds) {
  const { judgeCells = 0, methods = [] } = problems().find(({ id }) => id === problem) ?? {};
  run('g++', ['-O2', '-std=c++17', '-o', join(BUILT, problem), join(SOURCES, `${problem}.cpp`)]);
  return methods
    .filter(({ kind }) => kind !== 'wrong')
    .map(({ id: method }) => {
      const grid = worstGrid(problem, method, Math.floor(Math.sqrt(judgeCells)));
      const [input, answer] = [grid.write(problem, 'judge'), solve(problem, grid)];
      grid.free();
      return {
        method,
        inputHash: createHash('sha256').update(input).digest('hex').slice(0, 12),
        cpp: timeOf([join(BUILT, problem), method], input, answer, mostSeconds),
        python: timeOf(['python3', join(SOURCES, `${problem}.py`), method], input, answer, mostSeconds),
      };
    });
}

export function benchLanguages() {
  mkdirSync(BUILT, { recursive: true });
  const timings = Object.entries(TIMED).map(([problem, { mostSeconds, ...limit }]) => ({
    problem,
    ...limit,
    methods: timeMethods(problem, mostSeconds),
  }));
  writeFileSync(TIMINGS, JSON.stringify(timings, undefined, 1));
  tool('@biomejs/biome', 'biome', ['format', '--write', TIMINGS], { cwd: join(root, 'www') });
  const rows = timings.flatMap(({ problem, methods }) =>
    methods.map(({ method, cpp, python }) => [
      problem,
      method,
      ...[cpp, python].map(({ seconds, isStopped }) => `${isStopped ? '> ' : ''}${seconds}`),
    ]),
  );
  printTable(['problem', 'method', 'C++ s', 'Python s'], rows);
}
