// The page in headless Chromium, for every correct method on a large pasted grid.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { Grid, problems } from '../lib/node.js';
import { launchOptions } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { installProbes } from './probes.mjs';
import { percentile, printTable } from './table.mjs';

/** Stands for the page's own global in the functions that run there. */
const probes = /** @type {ReturnType<typeof installProbes>} */ ({});
const LOADS_IN_A_ROW = 50;
/** Chromium drops the connection at a message of 100 MB. */
const PIECE_LENGTH = 20e6;

/** Judge text of about ten bytes a cell, where the problem has room for that. @param {string} problem @param {number} side */
function inputFor(problem, side) {
  const shape = problem === 'downhill' ? 'slope' : problem === 'islands' ? 'noise' : undefined;
  const isList = problems().find(({ id }) => id === problem)?.layout !== 'heights';
  let state = 1;
  const nineDigits = () => {
    state = (state * 48271) % 2147483647;
    return state % 1e9;
  };
  const grid =
    shape || isList
      ? Grid.generate(problem, shape ?? 'noise', side, side, 1)
      : Grid.fromHeights(side, side, Int32Array.from({ length: side * side }, nineDigits));
  const text = grid.write(problem, 'judge');
  grid.free();
  return text;
}

/** @param {string[]} only problem or method ids; empty for all @param {number} side */
export async function benchPage(only, side) {
  const [{ server, url }, browser] = [await serve(0), await chromium.launch(launchOptions())];
  /** @type {Promise<number>[]} */
  let downloads = [];
  const visit = async (/** @type {string} */ fragment, /** @type {string} */ text) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    downloads = [];
    page.on('response', (response) =>
      downloads.push(
        response.body().then(
          (body) => gzipSync(body, { level: 9 }).length,
          () => 0,
        ),
      ),
    );
    await page.addInitScript(installProbes);
    await page.goto(`${url}#${fragment}`, { waitUntil: 'networkidle' });
    await page.getByTestId('answer').waitFor();
    for (let at = 0; at < text.length; at += PIECE_LENGTH)
      await page.evaluate((piece) => probes.copy(piece), text.slice(at, at + PIECE_LENGTH));
    return page;
  };

  const rows = [];
  for (const { id: problem, methods } of problems()) {
    const wanted = methods.filter(
      ({ id, kind }) => kind === 'correct' && only.every((word) => word === problem || word === id),
    );
    const text = wanted.length > 0 ? inputFor(problem, side) : '';
    for (const { id: method } of wanted) {
      const page = await visit(`problem=${problem}&method=${method}`, text);
      const { paste, block, indexing, steps } = await page.evaluate(() => probes.load());
      const { seek, back } = await page.evaluate(() => probes.seeks());
      const frames = await page.evaluate(() => probes.motion());
      const figures = [
        paste,
        indexing,
        block,
        ...[seek, back, frames].map((times) => percentile(times, 0.95)),
        await page.evaluate(() => probes.megabytes()),
      ];
      rows.push([
        problem,
        method,
        (text.length / 1e6).toFixed(1),
        (steps / 1e6).toFixed(1),
        ...figures.map(Math.round),
      ]);
      console.error(rows.at(-1)?.join(' '));
      await page.close();
    }
  }
  printTable(
    [
      'problem',
      'method',
      'paste MB',
      'million steps',
      'to answer',
      'to index',
      'longest block',
      'seek',
      'step back',
      'frame',
      'wasm MB',
    ],
    rows,
  );

  if (only.length === 0) {
    const page = await visit('problem=ladder', inputFor('ladder', side));
    const firstLoad = (await Promise.all(downloads)).reduce((total, bytes) => total + bytes);
    const sizes = await page.evaluate(async (loads) => {
      const after = [];
      for (let nth = 0; nth < loads; nth++) after.push(await probes.load().then(probes.megabytes));
      return after;
    }, LOADS_IN_A_ROW);
    console.log(`\nFirst load, gzipped: ${(firstLoad / 1000).toFixed(1)} KB`);
    console.log(
      `Wasm MB after ${[1, 2, 10, LOADS_IN_A_ROW].map((loads) => `load ${loads}: ${Math.round(sizes[loads - 1])}`).join(', ')}`,
    );
  }
  await browser.close();
  server.close();
}
