// Proofs, a cell's story, mistakes and comparison.
import { Grid, problems } from '../lib/node.js';
import { expect, test } from './fixtures.ts';
import { keysOf } from './sharing.ts';

test('the ladder’s proof has both halves, and its slider tries other lengths', async ({ app, page }) => {
  await app.open('grid=1,2,9/1,5,6');
  await app.button('Why?').click();
  const proof = page.getByTestId('proof');
  await expect(proof).toContainText('A ladder of 3 is enough: this route’s hardest climb is from (1, 2) to (2, 2).');
  await expect(proof).toContainText('A ladder of 2 is too short: it reaches only the outlined 3 cells');
  await app.expectAccessible();
  const both = await app.picture();
  await page.locator('#dial').fill('0');
  await expect(proof).toHaveText('Trying ladder 0: no way through. It reaches 2 cells.');
  expect(await app.picture()).not.toBe(both);
  await page.locator('#dial').fill('3');
  await expect(proof).toContainText('there is a way through');
  await page.keyboard.press('Escape');
  await expect(app.narration).toBeVisible();
});

const PROOFS = [
  ['grid=4,3,2,1', 'nothing can be less than 0'],
  ['grid=1,x,3/x,5,6', 'reaches only the outlined 1 cell'],
  ['problem=last-day&grid=1,3/2,4;days:4', 'On day 3 this wall of water joins the left and right edges'],
  ['problem=last-day&grid=1,3/2,3;days:2', 'No cell of this crossing ever floods'],
  ['problem=last-day&grid=1,2/x,x', 'On day 0 this wall of water'],
  ['problem=cheapest&grid=5,5,4/3,9,1/3,2,7', 'costs 20'],
  ['problem=islands&grid=1,0,1', 'no two islands touch'],
  ['problem=islands&grid=0,0', 'No cell is land'],
  [
    'problem=safe-areas&grid=3,1,3,2,3',
    'just 4 levels to try, counting no flood as one. From the lowest up they have 1, 2, 3, 0',
  ],
  [
    'problem=safe-areas&grid=1,14,2,13,3,12,4,11,5,10,6,9,7,8',
    'just 15 levels to try, counting no flood as one. All were counted',
  ],
  ['problem=downhill&grid=2,1', 'There is just 1 route'],
  ['problem=percolation&grid=x,x/1,2', 'no open cell to start from'],
  ['problem=percolation&grid=1,3/3,2;days:2', 'reaches only the outlined 1 cell'],
];

test('each kind of proof says what there is to say', async ({ app, page }) => {
  for (const [fragment, sentence] of PROOFS) {
    await app.follow(fragment);
    await expect(page.getByTestId('proof')).toHaveCount(0);
    await app.button('Why?').click();
    await expect(page.getByTestId('proof'), fragment).toContainText(sentence);
  }
});

test('downhill’s proof is a heat map, and pages through the routes', async ({ app, page }) => {
  await app.open('problem=downhill&grid=5,4,3/4,3,2/3,2,1');
  await app.button('Why?').click();
  await expect(page.getByTestId('proof')).toContainText('of the 6 routes');
  const [busy, quiet] = [await app.colourAt([2, 2], [3, 3]), await app.colourAt([1, 3], [3, 3])];
  expect(busy.green).toBeLessThan(quiet.green);
  const pictures = new Set();
  for (let nth = 1; nth <= 6; nth++) {
    await app.button('Next').click();
    await expect(page.getByTestId('proof')).toHaveText(`Route ${nth} of 6.`);
    pictures.add(await app.picture());
  }
  expect(pictures.size).toBe(6);
});

test('a cell tells where its number came from, and when it changes', async ({ app, page }) => {
  await app.open('grid=1,7,8/3,5,9&step=14');
  await app.clickCell([1, 2], [2, 3]);
  await expect(page.getByTestId('cell')).toContainText('shortest ladder found to get here: 2');
  await expect(page.getByTestId('cell')).toContainText('Step 9: From (2, 2) to (1, 2) is a climb of 7 − 5 = 2.');
  const onChain = await app.colourAt([2, 1], [2, 3], 0.9, 0.62);
  expect(onChain.red).toBeGreaterThan(onChain.green);
  await app.expectAccessible();
  await app.button('Go to that step').click();
  await app.expectPosition(9);
  await app.button('← Last change').click();
  await app.expectPosition(3);
  for (const position of [9, 12]) {
    await app.button('Run until it changes →').click();
    await app.expectPosition(position);
  }
  await app.button('Run until it changes →').click();
  await expect(page.getByTestId('news')).toContainText('no more changes');
  await app.expectPosition(12);
});

test('the keyboard moves a cursor over the grid, and each cell is read out', async ({ app, page }) => {
  await app.open('grid=1,7,8/3,5,9&step=4');
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(`Shift+${key}`);
  await expect(page.getByTestId('cell')).toContainText('(2, 1): height 3 · waiting its turn');
});

const faulty = problems().flatMap(({ id, methods }) => methods.map((method) => ({ problem: id, ...method })));

test('each wrong method is right by luck on one cell, and shows its first mistake elsewhere', async ({ app, page }) => {
  test.slow();
  for (const { problem, id } of faulty.filter(({ kind }) => kind === 'wrong')) {
    // That method is wrong on any flat land, and a wall is the one cell that is not.
    await app.follow(`problem=${problem}&method=${id}&grid=${id === 'always-floods' ? 'x' : 7}`);
    await expect(page.getByRole('combobox', { name: 'Method', exact: true })).toHaveValue(id);
    const card = page.getByTestId('fault');
    await expect(card, id).toContainText('happens to be right');
    await expect(page.getByTestId('code').locator('.faulty')).toHaveCount(1);
    await app.button('Show a grid where it fails').click();
    // The answer is read only once the new grid is shown.
    await expect(card).toContainText('the right answer is');
    await expect(card).toContainText(`the right answer is ${await app.answer.textContent()}`);
    await app.button('Go to the first mistake').click();
    await expect(page.getByTestId('mistake'), id).toContainText(/But|but|too late|without having tried/);
    expect(await app.position()).toBeGreaterThan(0);
    await page.keyboard.press('Escape');
    await app.button('Back to my grid').click();
    await expect(page.getByTestId('reading')).toHaveText(/^1×1(,|$)/);
  }
});

test('a plain queue’s lost count is shown, and the grid shrinks', async ({ app, page }) => {
  await app.open('problem=downhill&method=plain-bfs&grid=90,50,20,19/80,60,99,18/99,99,99,17');
  await expect(page.getByTestId('fault')).toContainText('it answers 1; the right answer is 2');
  await app.expectAccessible();
  await app.button('Go to the first mistake').click();
  await expect(page.getByTestId('mistake')).toContainText('A count of 1 from (2, 2) reaches (1, 2) too late');
  await expect(app.narration).toContainText('these routes are lost');
  await page.keyboard.press('Escape');
  await app.button('Shrink').click();
  await expect(page.getByTestId('reading')).toHaveText(/^(2×3|3×2)$/);
  await expect(page.getByTestId('fault')).toContainText('the right answer is');
});

test('a slow method heats the cells that it repeats, and stops at its budget', async ({ app, page }) => {
  await app.open('problem=downhill&method=plain-dfs');
  await app.button('Show a small example').click();
  await expect(page.getByTestId('fault')).toContainText('gets the right answer');
  await page.keyboard.press('End');
  const hot = await app.colourAt([5, 4], [5, 5], 0.16, 0.2);
  expect(hot.red).toBeGreaterThan(hot.green + 80);
  await app.choose('Example', 'An answer too big for 64 bits');
  await page.keyboard.press('End');
  await expect(app.narration).toContainText('Stopped after 10,000,000 steps without an answer', { timeout: 60_000 });
});

test('two methods run on one timeline, with a chart of their growth', async ({ app, page }) => {
  await app.open('problem=downhill&grid=9,8,7/8,7,6/7,6,5');
  const alone = await app.total();
  await app.button('+ Compare').click();
  await app.choose('Against', 'plain-dfs');
  expect(await app.total()).toBeGreaterThan(alone);
  await page.keyboard.press('End');
  await expect(page.getByTestId('work')).toHaveText([/calls\s*13/, /calls\s*19/]);
  for (const id of ['narration', 'rival-narration'])
    await expect(page.getByTestId(id)).toContainText('number of routes is 6');

  const rival = () =>
    page
      .locator('canvas')
      .last()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await app.choose('Example', 'An answer too big for 64 bits');
  const before = await rival();
  await app.canvas.hover();
  await page.mouse.wheel(0, -300);
  await expect.poll(rival).not.toBe(before);

  await expect(page.getByTestId('growth')).toBeVisible();
  await app.expectAccessible();
  await app.button('Stop comparing').click();
  await expect(page.locator('canvas')).toHaveCount(1);
});

test('under a card, the forest and the current line of code are both in view', async ({ app, page }) => {
  await app.open('problem=islands&method=quick-union&step=60');
  await expect(page.getByTestId('fault')).toContainText('gets the right answer');
  for (let step = 0; step < 8; step++) {
    await page.keyboard.press('ArrowRight');
    await app.drawn();
    await expect(page.getByTestId('code').locator('[aria-current]')).toBeInViewport({ ratio: 0.9 });
    await expect(page.getByTestId('forest').locator('figcaption').first()).toBeInViewport({ ratio: 0.9 });
  }
  await app.expectAccessible();
});

for (const judge of ['boj-2206', 'leetcode-1293']) {
  test(`under ${judge}, the grid on which a method fails and its shrunk form keep to the judge`, async ({
    app,
    page,
  }) => {
    await app.open(`judge=${judge}&method=one-visited`);
    await app.button('Show a grid where it fails').click();
    await app.button(/^Shrink/).click();
    await expect(page.getByTestId('fault')).toContainText('the right answer is');
    await app.drawn();
    const keys = keysOf(page.url());
    expect([keys.judge, Grid.unpack(keys.grid).breach(judge)]).toEqual([judge, undefined]);
  });
}
