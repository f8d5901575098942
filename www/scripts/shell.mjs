// Running other programs. Like all the set-up code, it needs only Node, since it runs before anything is installed.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

export const root = resolve(import.meta.dirname, '../..');

/** A failure whose message says all that the user needs. */
export class Failure extends Error {}

/**
 * Vite runs on these versions, and fails obscurely on others.
 * @param {string} version
 */
export function requireNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Failure(`Floodline needs Node 22.12 or later, or Node 20 from 20.19. This is Node ${version}.`);
}

/** @param {string} title */
export function announce(title) {
  console.error(`\n> ${title}`);
}

/**
 * Runs a program in plain view and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(program, args, options) {
  // Output goes to stderr, because `npm pack --json` owns stdout while it builds.
  return spawnSync(program, args, { cwd: root, stdio: ['inherit', 2, 2], ...options }).status === 0;
}

/**
 * Runs a program that has to succeed.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) throw new Failure(`This failed: ${program} ${args.join(' ')}`);
}

/**
 * Runs a program that has to succeed while `work` is done, and shows its output afterwards.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} options
 * @param {() => void | Promise<void>} work
 */
export async function runDuring(program, args, options, work) {
  // A pipe would fill up while `work` blocks this process.
  const log = join(root, 'target', `${program}.log`);
  mkdirSync(join(root, 'target'), { recursive: true });
  const output = openSync(log, 'w');
  const child = spawn(program, args, { cwd: root, ...options, stdio: ['ignore', output, output] });
  closeSync(output);
  const status = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  try {
    await work();
  } catch (error) {
    child.kill();
    throw error;
  }
  announce(`${program} ${args.join(' ')}`);
  const hasPassed = (await status) === 0;
  console.error(readFileSync(log, 'utf8'));
  if (!hasPassed) throw new Failure(`This failed: ${program} ${args.join(' ')}`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function ask(program, args, options) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, ...options, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Runs the npm that started this script. Going through Node avoids the shell that Windows needs for `npm.cmd`.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) run(process.execPath, [script, ...args], options);
  else run('npm', args, { shell: process.platform === 'win32', ...options });
}

/**
 * Runs a command of an installed npm package.
 * @param {string} name the package
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function tool(name, command, args, options) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  run(process.execPath, [join(folder, bin[command]), ...args], options);
}

/**
 * Does the work unless `stamp` shows that it was done for these very files.
 * @param {string} stamp a file among the work's results
 * @param {string[]} files
 * @param {() => void} work
 * @param {string} [variant] which way the work is done, if there are several
 */
export function whenChanged(stamp, files, work, variant = '') {
  const hash = createHash('sha256').update(variant);
  for (const file of files) hash.update(relative(root, file)).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  // Work that fails half way must not pass for the work before it.
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}
