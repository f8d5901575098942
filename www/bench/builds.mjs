// What is measured: this checkout, and any commits to be measured beside it in the same run.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { announce, ask, Failure, npm, root, run } from '../scripts/shell.mjs';

/** @typedef {{ name: string, folder: string }} Build */

/** @param {string[]} commits @returns {Build[]} */
export const buildsBeside = (commits) => [{ name: 'here', folder: root }, ...commits.map(buildOf)];

/** @param {string} commit @returns {Build} */
function buildOf(commit) {
  const name = ask('git', ['rev-parse', '--short=7', '--verify', '--end-of-options', `${commit}^{commit}`]);
  if (!name) throw new Failure(`There is no commit ${commit}.`);
  const folder = join(root, 'target', 'beside', name);
  if (!existsSync(join(folder, 'dist'))) {
    announce(`Building ${name}`);
    mkdirSync(folder, { recursive: true });
    run('git', ['archive', '--output', `${folder}.tar`, name]);
    run('tar', ['-xf', `${folder}.tar`], { cwd: folder });
    rmSync(`${folder}.tar`);
    npm(['run', 'build'], { cwd: folder });
  }
  return { name, folder };
}

/** @param {Build} build @param {string} file */
const moduleOf = ({ folder }, file) => import(pathToFileURL(join(folder, 'www', file)).href);

/** @param {Build} build @returns {Promise<typeof import('../lib/node.js')>} */
export const libraryOf = (build) => moduleOf(build, 'lib/node.js');

/** @param {Build} build @returns {Promise<Awaited<ReturnType<typeof import('../scripts/serve.mjs').serve>>>} */
export const serverOf = async (build) => (await moduleOf(build, 'scripts/serve.mjs')).serve(0);
