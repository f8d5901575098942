// `npm run bench -- [PART…] [PROBLEM] [METHOD] [SIDE] [beside=COMMIT…] [slowed]`
import { loadavg } from 'node:os';
import { buildsBeside } from './builds.mjs';
import { benchDownload } from './download.mjs';
import { benchFrames } from './frames.mjs';
import { benchInsight } from './insight.mjs';
import { benchLanguages } from './languages.mjs';
import { benchPage } from './page.mjs';
import { benchRace } from './race.mjs';
import { benchSolvers } from './solvers.mjs';

/** The methods that are measured on ten million cells. */
const LARGE = [
  ['ladder', 'dijkstra'],
  ['last-day', 'union-find'],
  ['downhill', 'memo'],
];

const words = process.argv.slice(2);
const builds = buildsBeside(words.flatMap((word) => word.match(/(?<=^beside=).+/) ?? []));
const side = Number(words.find(Number) ?? 1000);
/** About how much slower a school's computer is. */
const slowdown = words.includes('slowed') ? 4 : 1;

/** @type {Record<string, () => unknown>} */
const PARTS = {
  race: () => benchRace(builds, side),
  solvers: benchSolvers,
  download: () => benchDownload(builds),
  frames: () => benchFrames(builds[0], side),
  page: () => benchPage(builds, only, side, slowdown),
  async insight() {
    for (const build of builds) await benchInsight(build, only, side);
  },
  async large() {
    for (const method of LARGE) await benchPage(builds, method, 3163, slowdown);
  },
  // It rewrites a file of the page, so it runs only when it is named.
  languages: benchLanguages,
};
const only = words.filter((word) => !Object.hasOwn(PARTS, word) && !Number(word) && !/^beside=|^slowed$/.test(word));
const named = Object.keys(PARTS).filter((part) => words.includes(part));

for (const part of named.length > 0 ? named : Object.keys(PARTS).filter((part) => part !== 'languages')) {
  await PARTS[part]();
  console.log(
    `\nLoad average after ${part}: ${loadavg()
      .map((load) => load.toFixed(1))
      .join(', ')}`,
  );
}
