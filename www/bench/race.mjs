// The whole command against contest solutions in C++.
import { join } from 'node:path';
import { languagesEnvironment } from '../scripts/languages.mjs';
import { root, run } from '../scripts/shell.mjs';

/** @param {import('./builds.mjs').Build[]} builds @param {number} side */
export function benchRace(builds, side) {
  for (const { folder } of builds) run('cargo', ['build', '--release', '--package', 'floodline-cli'], { cwd: folder });
  const commands = builds.map(({ name, folder }) => `${name}=${join(folder, 'target', 'release', 'floodline')}`);
  const script = join(root, 'www', 'bench', 'race', 'race.py');
  run('python3', ['-B', script, String(side), ...commands], { stdio: 'inherit', env: languagesEnvironment() });
}
