// Finds or installs the languages that `floodline check` is tested with, and the linters for our own Python.
import { rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { announce, ask, attempt, Failure, root, run, whenChanged } from './shell.mjs';
import { cacheFolder, installFromDebian } from './system.mjs';

const LINTERS = ['ruff==0.17.8', 'mypy==2.5.0'];
const LINTERS_FOLDER = join(root, 'target', 'python-linters');
const CRATES = 'crates';
const SOURCE = join(CRATES, 'floodline-code', 'drivers', 'python');
const FALLBACK = join(cacheFolder, 'languages');
const isWindows = process.platform === 'win32';

/** @typedef {{ program: string, probe: string[], debian: string, conda: string }} Language */

/** @type {Language} */
const PYTHON = {
  program: isWindows ? 'python' : 'python3',
  // mypy needs 3.10, and Debian's Python can make no environment until `ensurepip` is added.
  probe: ['-c', 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))'],
  debian: 'python3-venv',
  conda: 'python',
};
/** @type {Language} */
const CPP = { program: 'g++', probe: ['--version'], debian: 'g++', conda: 'gxx' };
/** @type {Language} */
const JAVA = { program: 'javac', probe: ['-version'], debian: 'default-jdk-headless', conda: 'openjdk' };

/**
 * An environment that has the language on its PATH.
 * @param {NodeJS.ProcessEnv} env
 * @param {Language} language
 */
function including(env, { program, probe, debian, conda }) {
  const folder = join(FALLBACK, conda);
  const fallback = { ...env, PATH: join(folder, 'bin') + delimiter + env.PATH };
  const find = () => [env, fallback].find((each) => ask(program, probe, { env: each }) !== undefined);
  if (!find()) installFromDebian([debian]);
  if (!find() && ask('micromamba', ['--version'])) {
    announce(`Installing ${conda} in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    attempt('micromamba', ['create', '--yes', '--prefix', folder, '--channel', 'conda-forge', conda]);
  }
  const found = find();
  if (found) return found;
  throw new Failure(
    `${program} is missing or too old, and could not be installed. Install it (on Debian: sudo apt-get install ${debian}).`,
  );
}

/** The environment for the tests that run programs. */
export function languagesEnvironment() {
  return [PYTHON, CPP, JAVA].reduce(including, process.env);
}

/**
 * @param {'ruff' | 'mypy'} name
 * @param {string[]} args
 */
function linter(name, args) {
  const programs = join(LINTERS_FOLDER, isWindows ? 'Scripts' : 'bin');
  whenChanged(join(LINTERS_FOLDER, '.installed'), [import.meta.filename], () => {
    const env = including(process.env, PYTHON);
    announce('Installing ruff and mypy');
    run(PYTHON.program, ['-m', 'venv', '--clear', LINTERS_FOLDER], { env });
    run(join(programs, 'python'), ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', ...LINTERS]);
  });
  run(join(programs, name), args);
}

export function lintPython() {
  announce('ruff');
  linter('ruff', ['check', '--no-cache', CRATES]);
  linter('ruff', ['format', '--no-cache', '--check', CRATES]);
  announce('mypy');
  linter('mypy', ['--strict', '--cache-dir', join(LINTERS_FOLDER, 'cache'), SOURCE]);
}

export function formatPython() {
  linter('ruff', ['check', '--no-cache', '--fix-only', CRATES]);
  linter('ruff', ['format', '--no-cache', CRATES]);
}
