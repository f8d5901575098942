// Cuts the two fonts down to what the page's own text uses. Any other letter is set in the system's font.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
/** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
const subsetFont = require('subset-font');

const ASCII = Array.from({ length: 95 }, (_, nth) => String.fromCharCode(32 + nth)).join('');
const LETTERS = `${ASCII}\u00a0±¹²³·×–‘’“”•…′›↑↓−`;
const FONTS = [
  {
    name: 'text.woff2',
    source: '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
    options: { variationAxes: { wght: { min: 400, max: 700 } }, keepFeatures: ['kern', 'tnum', 'calt'] },
  },
  {
    name: 'code.woff2',
    source: '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2',
    options: { keepFeatures: [] },
  },
];

for (const { name, source, options } of FONTS) {
  const font = await subsetFont(readFileSync(require.resolve(source)), LETTERS, { targetFormat: 'woff2', ...options });
  writeFileSync(new URL(`../pkg/${name}`, import.meta.url), font);
}
