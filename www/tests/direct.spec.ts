// What the main screen does with no dialog: dragging the ends, painting walls, pace and motion.
import { type App, expect, test } from './fixtures.ts';
import { keysOf, reloadOnceSafe } from './sharing.ts';

async function moveTo(app: App, cell: number[], size: number[]) {
  const [point, { x, y }] = [await app.pointOf(cell, size), await app.canvas.boundingBox()];
  await app.page.mouse.move(x + point.x, y + point.y, { steps: 3 });
}

async function drag(app: App, from: number[], to: number[], size: number[]) {
  await moveTo(app, from, size);
  await app.page.mouse.down();
  await moveTo(app, to, size);
  await app.page.mouse.up();
}

test('the result follows G and S as they are dragged, and one undo takes a drag back', async ({ app, page }) => {
  await app.open('problem=ladder');
  await app.paste('[[1,3,6,10,20]]');
  await expect(app.answer).toHaveText('10');
  await moveTo(app, [1, 5], [1, 5]);
  await page.mouse.down();
  for (const [col, answer] of [
    [4, '4'],
    [3, '3'],
  ] as const) {
    await moveTo(app, [1, col], [1, 5]);
    await expect(app.answer).toHaveText(answer);
    await expect(app.narration).toContainText(`The shortest ladder is ${answer}`);
  }
  await page.mouse.up();
  await drag(app, [1, 1], [1, 5], [1, 5]);
  await expect(app.answer).toHaveText('0');
  await page.keyboard.press('Control+z');
  await expect(app.answer).toHaveText('3');
  await reloadOnceSafe(page);
  await expect(app.answer).toHaveText('3');
});

test('a click on S chooses its cell, and a lesson keeps its ends', async ({ app, page }) => {
  await app.open('problem=ladder');
  await app.clickCell([1, 1], [7, 11]);
  await expect.poll(() => keysOf(page.url())).toMatchObject({ cell: '1,1', step: '0' });
  await app.open('view=lesson:frontier:1');
  await drag(app, [1, 1], [2, 2], [3, 4]);
  await expect(page.getByTestId('lesson-text')).toBeVisible();
});

for (const [problem, grid, open] of [
  ['maze', '...\n...\n...', '4'],
  ['ladder', '1 2 3\n1 2 3\n1 2 3', '1'],
]) {
  test(`walls are painted and taken away on the stage of ${problem}`, async ({ app, page }) => {
    await app.open(`problem=${problem}`);
    await app.paste(grid);
    await expect(app.answer).toHaveText(open);
    await app.button('Walls').click();
    await expect(app.button('Walls')).toHaveAttribute('aria-pressed', 'true');
    await drag(app, [1, 2], [3, 2], [3, 3]);
    await expect(app.answer).toHaveText(/^\D+$/);
    await expect(page.getByTestId('code')).toBeVisible();
    await app.clickCell([2, 2], [3, 3]);
    await expect(app.answer).toHaveText(/^\d$/);
    await page.keyboard.press('Control+z');
    await expect(app.answer).toHaveText(/^\D+$/);
    await page.keyboard.press('Escape');
    await expect(app.button('Walls')).toHaveAttribute('aria-pressed', 'false');
  });
}

test('there are four speeds, a link may have another, and Play ends within 30 s by the page’s clock', async ({
  app,
  page,
}) => {
  const speeds = page.getByRole('combobox', { name: 'Speed' }).locator('option');
  await app.open('speed=1000');
  await expect(speeds).toHaveText(['2/s', '10/s', '20 s in total', '5 s in total', /1,?000\/s/]);
  await page.clock.install({ time: 0 });
  await app.open('problem=ladder');
  await expect(speeds).toHaveCount(4);
  const total = await app.total();
  await page.clock.pauseAt(3_600_000);
  await app.button('Play').click();
  for (let tenths = 0; tenths < 250; tenths += 1) await page.clock.fastForward(100);
  await app.expectPosition(total);
});

test('a push flies from the grid to the frontier, a pop flies back, and with reduced motion nothing does', async ({
  app,
  page,
}) => {
  await app.open('problem=ladder');
  await page.evaluate(() => {
    const flights = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      const [from, to] =
        (frames as { translate?: string[] }).translate?.map((place) => Number.parseFloat(place.slice(5))) ?? [];
      if (this.matches('.flying')) flights.push(`${this.textContent} ${to > from ? 'in' : 'out'}`);
      return animate.call(this, frames, timing);
    };
    Object.assign(window, { flights });
  });
  const flightsOf = async (steps: number) => {
    await app.scrubTo(0);
    for (let step = 1; step <= steps; step += 1) {
      await app.button('Step').click();
      await app.expectPosition(step);
    }
    return page.evaluate('flights');
  };
  expect(await flightsOf(3)).toEqual([]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await flightsOf(3)).toEqual(['(1, 1) in', '(1, 1) out', '(1, 2) in']);
});

test('a large frontier is counted by key, in the order of leaving', async ({ app, page }) => {
  await app.open('problem=fewest-walls&method=dijkstra&generate=noise,200x200,1&step=60000');
  await app.expectPosition(60_000);
  const rows = (await page.getByTestId('ties').locator('li').allInnerTexts()).map((row) =>
    row.match(/\d+/g).map(Number),
  );
  const [pops, pushes] = (await page.getByTestId('work').locator('dd').allInnerTexts()).map((text) =>
    Number(text.replace(',', '')),
  );
  expect(rows.map(([key]) => key)).toEqual([...new Set(rows.map(([key]) => key))].sort((a, b) => a - b));
  await expect(page.getByTestId('heap')).not.toContainText('More values follow');
  expect(rows.reduce((sum, [, cells]) => sum + cells, 0)).toBe(pushes - pops);
});
