// Opens a build's page with the probes in it, and a large input ready to be pasted.
import { chromium } from '@playwright/test';
import { Grid, problems } from '../lib/node.js';
import { launchOptions } from '../scripts/browser.mjs';
import { serverOf } from './builds.mjs';
import { installProbes } from './probes.mjs';

/** Chromium drops the connection at a message of 100 MB. */
const PIECE_LENGTH = 20e6;
/** @type {Record<string, import('../lib/api.js').Shape>} */
const SHAPES = { downhill: 'slope', islands: 'noise', 'safe-areas': 'noise' };

/**
 * Judge text of about ten bytes a cell, where the problem has room for that. Layers share the cells between them.
 * @param {string} problem @param {number} side
 */
export function inputFor(problem, side) {
  const hasHeights = problems().find(({ id }) => id === problem)?.layout === 'heights';
  const rows = problem === 'break-walls' ? Math.ceil(side / 2) : side;
  let state = 1;
  const nineDigits = () => {
    state = (state * 48271) % 2147483647;
    return state % 1e9;
  };
  const grid =
    SHAPES[problem] || !hasHeights
      ? Grid.generate(problem, SHAPES[problem] ?? 'noise', rows, side, 1)
      : Grid.fromHeights(rows, side, Int32Array.from({ length: rows * side }, nineDigits));
  const text = grid.write(problem, 'judge');
  grid.free();
  return text;
}

/** @param {import('./builds.mjs').Build} build */
export async function visitorOf(build) {
  const [{ server, url }, browser] = [await serverOf(build), await chromium.launch(launchOptions())];
  return {
    /** @param {string} fragment @param {string} text */
    async visit(fragment, text) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      page.setDefaultTimeout(0);
      await page.addInitScript(installProbes);
      await page.goto(`${url}#${fragment}`);
      await page.getByTestId('answer').waitFor();
      // The first key of a paste fetches the reader.
      await page.keyboard.press('Control');
      await page.waitForLoadState('networkidle');
      for (let at = 0; at < text.length; at += PIECE_LENGTH)
        await page.evaluate((piece) => probes.copy(piece), text.slice(at, at + PIECE_LENGTH));
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Stands for the page's own global in the functions that run there. */
export const probes = /** @type {ReturnType<typeof installProbes>} */ ({});
