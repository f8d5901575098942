// A million cells solve, play and seek. How fast is for the benchmarks to say.
import { Grid } from '../lib/node.js';
import { expect, test } from './fixtures.ts';

test('a 1000×1000 ladder plays while it is indexed, and can be replaced meanwhile', async ({ app, page }) => {
  await app.open('method=bisect');
  await app.paste(Grid.generate('ladder', 'hills', 1000, 1000, 1).write('ladder', 'judge'));
  const answer = await app.answer.textContent();
  await app.button('Play').click();
  await expect.poll(() => app.position()).toBeGreaterThan(1000);
  await app.choose('Method', 'dijkstra');
  const atStart = await app.picture();
  await page.keyboard.press('End');
  const total = await app.total();
  await app.expectPosition(total);
  await expect(app.narration.locator('b')).toHaveText(answer);
  await page.keyboard.press('ArrowLeft');
  await app.expectPosition(total - 1);
  await expect(app.narration).toContainText('(1000, 1000) leaves the queue');
  await expect(page.getByTestId('heap')).toContainText(/\d+ cells.*More values follow/s);
  expect(await app.picture()).not.toBe(atStart);
});

test('a downhill route of 500,000 cells is walked without overflowing a stack', async ({ app, page }) => {
  await app.open('problem=downhill');
  await app.paste(Grid.generate('downhill', 'slope', 1, 500_000, 1).write('downhill', 'judge'));
  await expect(app.answer).toHaveText('1');
  await app.total();
  await app.scrubTo(500_000);
  await expect(page.getByTestId('stack')).toContainText('and 499,992 more');
  await app.button('Play').click();
  await expect.poll(() => app.position()).toBeGreaterThan(500_000);
});

test('the exact count of a 1000×1000 slope is shortened, and copied whole', async ({ app, context, page }) => {
  let routes = 1n;
  for (let nth = 1n; nth <= 999n; nth++) routes = (routes * (999n + nth)) / nth;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('problem=downhill');
  await app.choose('Example', 'A million cells');
  await expect(page.getByText('600 digits')).toBeVisible();
  expect((await app.answer.boundingBox()).width).toBeLessThan(200);
  await app.button('Copy').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(String(routes));
});

test('a long proof shows its progress, and can be cancelled and asked for again', async ({ app, page }) => {
  await app.open('problem=cheapest&generate=noise,2000x2000,1');
  await app.button('Why?').click();
  await expect(page.getByTestId('news').locator('progress')).toBeVisible();
  await app.button('Cancel').click();
  await expect(page.getByTestId('news')).toHaveCount(0);
  await app.total();
  await expect(page.getByTestId('proof')).toHaveCount(0);
  await app.button('Why?').click();
  await expect(page.getByTestId('proof')).toContainText('This route costs', { timeout: 90_000 });
  await expect(page.getByTestId('news')).toHaveCount(0);
});
