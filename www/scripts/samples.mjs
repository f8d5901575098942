// Reads the judges' samples into www/pkg, so that the page can list them without fetching the reader.
import { writeFileSync } from 'node:fs';
import { judges, read } from '../lib/node.js';

/** @param {string} judge @param {string} input */
function packedCases(judge, input) {
  const { cases } = read(judge, input);
  return Array.from({ length: cases }, (_, before) => read(judge, input, { case: before + 1 }).grid.pack());
}

const grids = judges().map(({ id, samples }) => [id, samples.map(({ input }) => packedCases(id, input))]);
const file = (/** @type {string} */ name) => new URL(`../pkg/${name}`, import.meta.url);
writeFileSync(file('samples.js'), `export const sampleGrids = ${JSON.stringify(Object.fromEntries(grids))};\n`);
writeFileSync(
  file('samples.d.ts'),
  '/** By judge: the packed grid of each case of each sample. */\nexport const sampleGrids: Record<string, string[][]>;\n',
);
