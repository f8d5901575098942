// Programs that come from the system and not from npm or Cargo.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { announce, ask, attempt } from './shell.mjs';

export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'floodline');

/**
 * The first of these that is on PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const ending = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + ending))).find((file) => existsSync(file));
}

/**
 * Does nothing unless this is root on a system with apt.
 * @param {string[]} packages
 */
export function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !ask('apt-get', ['--version'])) return;
  announce(`Installing ${packages.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['update'], { env });
  attempt('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], { env });
}
