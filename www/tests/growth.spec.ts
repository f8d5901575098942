import { readFileSync } from 'node:fs';
import { Grid, problems, Run } from '../lib/node.js';
import { Growth } from '../pkg/floodline.js';
import { type App, expect, test } from './fixtures.ts';

const TIMINGS = JSON.parse(
  readFileSync(new URL('../src/features/insight/growth/timings.json', import.meta.url), 'utf8'),
);

const card = (app: App) => app.page.getByTestId('growth');
const row = (app: App, method: string) => card(app).locator(`li[data-method="${method}"]`);
const measured = (app: App) => expect(card(app)).toHaveAttribute('aria-busy', 'false', { timeout: 100_000 });

function endingOf(problem: string, method: string, grid: Grid) {
  const run = new Run(problem, method, grid, 0);
  while (!run.index(1000));
  const ending = run.ending();
  run.free();
  grid.free();
  return ending;
}

function hardestGrid(problem: string, method: string) {
  const growth = new Growth(problem, method, 'worst', Grid.unpack('0'));
  while (!growth.work(1000));
  return growth.lastGrid();
}

/** Checks a method's figure, and the mark at the end of its curve, against a run on `grid`. */
async function expectTrueOf(app: App, problem: string, method: string, grid: Grid) {
  const { total, answer } = endingOf(problem, method, grid);
  const shown = await row(app, method).locator('.steps').innerText();
  const last = card(app).locator(`g[data-method="${method}"] :is(.finished, .stopped, .estimated)`).last();
  if (shown.startsWith('≈') && answer !== undefined) {
    expect(Math.abs(Number(shown.replace(/\D/g, '')) / total - 1), method).toBeLessThan(0.1);
    await expect(last).toHaveClass('estimated');
  } else {
    expect(shown, method).toBe(`${answer === undefined ? '> ' : ''}${total.toLocaleString('en')}`);
    await expect(last).toHaveClass(answer === undefined ? 'stopped' : 'finished');
  }
}

// The core's own test goes through every problem, at sizes too large to run here.
for (const [problem, side] of [
  ['downhill', 500],
  ['last-day', 141],
  ['islands', 300],
] as const) {
  test(`${problem}: each figure is true of the hardest grid that was found`, async ({ app }) => {
    const { methods } = problems().find(({ id }) => id === problem);
    await app.open(`problem=${problem}&method=${methods[0].id},${methods.at(-1).id}`);
    await measured(app);
    await expect(card(app)).toContainText(`${side}×${side}`);
    for (const { id, kind } of methods) {
      if (kind === 'wrong') await expect(card(app).locator(`[data-method="${id}"]`)).toHaveCount(0);
      else await expectTrueOf(app, problem, id, hardestGrid(problem, id));
    }
    await app.expectAccessible();
  });
}

test('a run that is stopped on the page is stopped on the chart, also after a change of mind', async ({ app }) => {
  await app.open('problem=downhill&method=memo,memo-zero&generate=hills,96x96,1&step=end');
  await expect(app.page.getByTestId('rival-narration')).toContainText('10,000,000', { timeout: 60_000 });
  for (const shape of ['hills', 'maze', 'hills']) await app.choose('Kind of grid', shape);
  await app.button('Stop comparing').click();
  await app.button('+ Compare').click();
  await measured(app);
  await expect(card(app).locator('g[data-method="memo-zero"] .stopped').first()).toBeVisible();
  await expectTrueOf(app, 'downhill', 'memo-zero', Grid.generate('downhill', 'hills', 500, 500, 1));
  await expect(card(app)).not.toContainText(/Python|≈/);
});

test('only a language that was timed past a known limit is said to time out', async ({ app }) => {
  for (const { problem, judge, methods } of TIMINGS) {
    await app.open(`problem=${problem}&method=${methods[0].method},${methods.at(-1).method}`);
    for (const { method, cpp, python } of methods) {
      const expected = Object.entries({ 'C++': cpp, Python: python }).map(
        ([name, { seconds, isStopped }]) =>
          `${name} ${isStopped ? '> ' : ''}${seconds} s${seconds > judge?.seconds ? ': times out' : ''}`,
      );
      await expect(row(app, method).locator('p span')).toHaveText(expected);
    }
    if (!judge) await expect(app.page.locator('body')).not.toContainText(/times? out/);
  }
});

test('the chart follows the judge and the settings', async ({ app }) => {
  await app.open('judge=leetcode-994&method=bfs,scan-each-day');
  await measured(app);
  await expect(card(app)).toContainText('Steps on 10×10, the largest square that LeetCode 994 allows');

  await app.open('judge=leetcode-1091&method=bfs,a-star');
  await measured(app);
  await expect(card(app)).toContainText('100×100, the largest square that LeetCode 1091 allows · 8 neighbours');
  const empty = Grid.fromHeights(100, 100, new Array(10_000).fill(0)).withNeighbours(8);
  await expectTrueOf(app, 'maze', 'bfs', empty);

  await app.open('judge=leetcode-1293&method=bfs,each-wall&breaks=1');
  await measured(app);
  const withOne = await row(app, 'bfs').locator('.steps').innerText();
  await app.open('judge=leetcode-1293&method=bfs,each-wall&breaks=3');
  await measured(app);
  await expect(card(app)).toContainText('3 walls to break');
  await expect(row(app, 'bfs').locator('.steps')).not.toHaveText(withOne);
});

test('seconds are left out under a judge whose grids were not timed', async ({ app }) => {
  await app.open('judge=boj-1012&method=union-find,bfs');
  await measured(app);
  await expect(card(app)).toContainText('50×50');
  await expect(card(app)).not.toContainText('Python');
});
