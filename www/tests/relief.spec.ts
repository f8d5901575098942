// The grid in relief.
import { type App, expect, test } from './fixtures.ts';
import { download, keysOf, openShare, reloadOnceSafe } from './sharing.ts';

async function openRelief(app: App, keys: string) {
  await app.open(`look=relief&${keys}`);
  await expect(app.canvas).toHaveAttribute('data-look', 'relief');
}

/** The picture once it has stopped changing. */
async function rested(app: App) {
  let [before, now] = ['', await app.picture()];
  while (before !== now) {
    // The page's own timer, so that it ends after the one that asks for a fine picture.
    await app.page.evaluate(() => new Promise((done) => setTimeout(done, 300)));
    [before, now] = [now, await app.picture()];
  }
  return now;
}

async function clickAt(app: App, across: number, down: number) {
  const { width, height } = await app.canvas.boundingBox();
  await app.canvas.click({ position: { x: width * across, y: height * down } });
}

const keys = (app: App) => keysOf(app.page.url());

test('it turns by mouse and keys, picks what is seen, and comes back from a reload', async ({ app, page }) => {
  await openRelief(app, 'generate=hills,3x3,1&angles=0,70');
  await clickAt(app, 0.33, 0.72);
  await expect.poll(() => keys(app).cell).toBe('3,1');
  for (let count = 0; count < 15; count += 1) await page.keyboard.press('a');
  await expect.poll(() => keys(app).angles).toBe('180,70');
  await app.drawn();
  await clickAt(app, 0.33, 0.72);
  await expect.poll(() => keys(app).cell).toBe('1,3');

  const { x, y } = await app.canvas.boundingBox();
  await page.mouse.move(x + 130, y + 130);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 30);
  await page.mouse.up();
  await expect.poll(() => keys(app).angles).toBe('210,40');
  const picture = await rested(app);
  await reloadOnceSafe(page);
  await expect(app.canvas).toHaveAttribute('data-look', 'relief');
  expect(await rested(app)).toBe(picture);
  await app.expectAccessible();
});

test('every problem with heights has it, and the others stay flat', async ({ app, page }) => {
  const heights =
    'ladder effort swim maximin rainwater cheapest last-day islands safe-areas downhill longest-climb all-climbs';
  await openRelief(app, 'problem=ladder');
  for (const problem of heights.split(' ')) {
    await app.choose('Problem', problem);
    await expect(app.canvas).toHaveAttribute('data-look', 'relief');
    const start = await app.picture();
    await app.scrubTo(await app.total());
    expect(await app.picture(), problem).not.toBe(start);
  }
  await app.choose('Problem', 'maze');
  await expect(app.canvas).toHaveAttribute('data-look', 'flat');
  await expect(app.button('3D view')).toHaveCount(0);
  await app.choose('Problem', 'swim');
  await expect(app.button('3D view')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('v');
  await expect(app.canvas).toHaveAttribute('data-look', 'flat');
});

test('the hardest climb is a ladder, in the run and in the proof, and only in that problem', async ({ app }) => {
  const ladderPixels = async () => {
    await rested(app);
    return app.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff0a42d1).length;
    });
  };
  await openRelief(app, 'problem=ladder');
  expect(await ladderPixels()).toBe(0);
  await app.scrubTo(await app.total());
  expect(await ladderPixels()).toBeGreaterThan(20);
  await app.button('Why?').click();
  await expect(app.page.getByTestId('proof')).toBeVisible();
  expect(await ladderPixels()).toBeGreaterThan(20);
  await openRelief(app, 'problem=effort&step=end');
  expect(await ladderPixels()).toBe(0);
});

test('it compares, zooms into a million cells down to their numbers, and is exported', async ({ app, page }) => {
  await openRelief(app, 'problem=swim&method=dijkstra,union-find&generate=hills,1000x1000,1&step=9000');
  await expect(page.locator('canvas[data-look=relief]')).toHaveCount(2);
  await expect(page.locator('.legend')).toContainText('route so far');
  for (let count = 0; count < 11; count += 1) await page.keyboard.press('+');
  // The search is far from the middle of the grid.
  await expect(page.locator('.legend li')).toHaveText([/^\d*height$/]);
  // A step brings it into view.
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.legend')).toContainText('water level needed');

  await openRelief(app, 'problem=ladder&step=100');
  const saved = async () => {
    await openShare(app, 'Picture');
    const { bytes } = await download(app, 'Save PNG');
    await page.keyboard.press('Escape');
    return bytes;
  };
  const [first, again] = [await saved(), await saved()];
  await page.keyboard.press('a');
  expect([again.equals(first), (await saved()).equals(first)]).toEqual([true, false]);
});
