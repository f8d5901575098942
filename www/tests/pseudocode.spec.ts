// The pseudocode of every method is large, never wraps, and holds still.
import type { Page } from '@playwright/test';
import { graphProblems, problems } from '../lib/node.js';
import { expect, test } from './fixtures.ts';
import { lessonOf } from './own-lessons.ts';

const links = [...problems(), ...graphProblems()].flatMap(({ id, methods }) =>
  methods.map((method) => `problem=${id}&method=${method.id}&step=12`),
);

/** All that is wrong with the pseudocode on screen. */
const faultsOf = (page: Page, leastType: number): Promise<string[]> =>
  page.getByTestId('code').evaluate((list, least) => {
    const box = list.getBoundingClientRect();
    const { fontSize, lineHeight } = getComputedStyle(list);
    const lit = list.querySelector('[aria-current]').getBoundingClientRect();
    const isBeside = innerWidth >= 860;
    const floor = document.querySelector('.side').getBoundingClientRect().bottom;
    const counters = document.querySelector<HTMLElement>('.pinned').offsetHeight;
    const lines = [...list.querySelectorAll('li:not([hidden])')];
    return [
      Number.parseFloat(fontSize) < least && `the type is ${fontSize}`,
      list.scrollWidth > list.clientWidth && 'a line is cut off',
      lines.some((line) => line.clientHeight > 1.5 * Number.parseFloat(lineHeight)) && 'a line wraps',
      (lit.height === 0 || lit.top < box.top - 1 || lit.bottom > box.bottom + 1) && 'the lit line is hidden',
      isBeside && floor - counters - box.bottom < 90 && 'the data has no room',
    ].filter(Boolean);
  }, leastType);

test('every method’s lines are whole and large, on laptops, at a projector and on a phone', async ({ app, page }) => {
  test.slow();
  const faults: string[] = [];
  await app.open();
  for (const [width, height, mode, leastType] of [
    [1280, 720, 'normal', 14],
    [1280, 720, 'presenting', 16],
    [360, 640, 'normal', 13.5],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const link of links) {
      await app.follow(mode === 'presenting' ? `${link}&mode=present` : link);
      await expect(page.locator('html')).toHaveAttribute('data-mode', mode);
      faults.push(...(await faultsOf(page, leastType)).map((fault) => `${width} ${mode} ${link}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});

test('only the function that the step is in is open, and nothing below it moves', async ({ app, page }) => {
  const code = page.getByTestId('code');
  const forestTops = new Set<number>();
  for (const [step, lit, folded] of [
    [63, 'union(u, v)', ['def union(u, v): …', 'def find(x): …']],
    [62, 'parent[b] = a', ['def find(x): …']],
    [64, 'root = parent[root]', ['def union(u, v): …']],
  ] as const) {
    await app.follow(`problem=last-day&step=${step}`);
    await expect(code.locator('[aria-current]')).toHaveText(lit);
    await expect(code.locator('.shut')).toHaveText(folded);
    forestTops.add((await page.locator('.listing + .panel').boundingBox()).y);
  }
  expect(forestTops.size).toBe(1);
  await app.button('Show all').click();
  await expect(code.locator('[hidden]')).toHaveCount(0);
  await app.button('Show less').click();
  await expect(code.locator('.shut')).toHaveCount(1);
});

test('under a short note at a projector, BFS is shown whole', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open(`${lessonOf('#problem=maze&step=20')}&mode=present`);
  await app.expectPosition(20);
  await expect(page.locator('html')).toHaveAttribute('data-mode', 'presenting');
  for (const line of await page.locator('.code li').all()) await expect(line).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.listing + .panel')).toBeInViewport({ ratio: 1 });
});
