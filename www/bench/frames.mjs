// Frames a second by the clock, while the front page and a large grid in relief play.
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { serverOf } from './builds.mjs';
import { percentile, printTable } from './table.mjs';

const [VISITS, SECONDS] = [3, 4];
const IN_RELIEF = [
  ['ladder', 'dijkstra'],
  ['last-day', 'union-find'],
  ['rainwater', 'priority-flood'],
];

/**
 * Runs in the page. Only a frame that shows another step counts.
 * @param {Element} counter @param {number} seconds
 */
async function framesASecond(counter, seconds) {
  /** @returns {Promise<number>} */
  const nextFrame = () => new Promise(requestAnimationFrame);
  const start = await nextFrame();
  let [now, frames, step] = [start, 0, counter.getAttribute('data-step')];
  while (now - start < 1000 * seconds) {
    now = await nextFrame();
    if (step !== counter.getAttribute('data-step')) frames++;
    step = counter.getAttribute('data-step');
  }
  return (1000 * frames) / (now - start);
}

/** Starts to play from the middle of the run, at the usual speed. @param {import('@playwright/test').Page} page */
async function playOn(page) {
  const step = page.locator('[data-testid=step][data-total]');
  await page.locator('canvas[data-look=relief]').waitFor();
  const middle = Math.floor(Number(await step.getAttribute('data-total')) / 2);
  await page.getByTestId('timeline').fill(String(middle));
  await page.locator(`[data-step="${middle}"]`).waitFor();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  return step;
}

/** @param {import('./builds.mjs').Build} build @param {number} side */
export async function benchFrames(build, side) {
  const [{ server, url }, browser] = [await serverOf(build), await chromium.launch(launchOptions())];
  const subjects = IN_RELIEF.map(([problem, method]) => [
    `${problem} in relief, ${side}×${side}`,
    `#problem=${problem}&method=${method}&generate=hills,${side}x${side},1&look=relief`,
  ]);
  const rows = [];
  for (const [name, fragment] of [['the front page', ''], ...subjects]) {
    const rates = [];
    for (let nth = 0; nth < VISITS; nth++) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      await page.goto(url + fragment, { waitUntil: 'networkidle' });
      const counter = fragment ? await playOn(page) : page.locator('[data-testid=hero][data-step]');
      rates.push(await counter.evaluate(framesASecond, SECONDS));
      await page.close();
    }
    rows.push([name, ...[percentile(rates, 0.5), Math.min(...rates)].map(Math.round)]);
  }
  await browser.close();
  server.close();
  printTable(['playing', 'frames a second, median', 'least'], rows);
}
