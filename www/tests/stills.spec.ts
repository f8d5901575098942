// While a hand moves on the timeline of a large grid, stills stand in for the scene.
import { type App, expect, test } from './fixtures.ts';

const LADDER = 'problem=ladder&generate=hills,520x520,1';

/** Moves the hand, and stops the page's clock so that it never comes to rest. */
async function drag(app: App, target: number) {
  await app.page.getByTestId('timeline').evaluate((timeline: HTMLInputElement, value) => {
    const now = performance.now();
    performance.now = () => now;
    for (const place of [timeline.valueAsNumber + 1, value]) {
      timeline.valueAsNumber = place;
      timeline.dispatchEvent(new Event('input'));
    }
  }, target);
  await app.drawn();
  return Number(await app.step.getAttribute('data-still'));
}

const rest = (app: App) => app.page.evaluate(() => Reflect.deleteProperty(performance, 'now'));

/** The colours of the first canvas, averaged over a few squares. */
async function thumbnail(app: App) {
  await app.drawn();
  return app.canvas.evaluate((canvas: HTMLCanvasElement) => {
    const context = new OffscreenCanvas(24, 24).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, 24, 24);
    return [...context.getImageData(0, 0, 24, 24).data];
  });
}

const distance = (a: number[], b: number[]) => a.reduce((sum, value, nth) => sum + Math.abs(value - b[nth]), 0);

for (const [name, link] of [
  ['from above', LADDER],
  ['in relief', `${LADDER}&look=relief`],
  ['of two methods', `${LADDER}&method=bisect,dijkstra`],
  ['in layers', 'problem=break-walls&generate=noise,400x400,1'],
]) {
  test(`a still ${name} shows the step that the counter names, and nothing of another`, async ({ app, page }) => {
    await app.open(link);
    const total = await app.total();
    const stills = [];
    const scenes = [];
    for (const share of [0.8, 0.1, 0.45]) {
      const target = Math.floor(share * total);
      const step = await drag(app, target);
      expect(target - step).toBeGreaterThanOrEqual(0);
      expect(target - step).toBeLessThan(total / 24);
      await expect(app.step).toContainText(step.toLocaleString('en'));
      await expect(app.narration).toHaveCount(0);
      await expect(page.locator('.side .panel:not(.listing)').filter({ visible: true })).toHaveCount(0);
      await expect(page.locator('.code [aria-current]')).toHaveCount(0);
      await expect(page.locator('.legend')).not.toContainText(/route so far|current cell/);
      await expect(page.locator('.counters').filter({ visible: true })).toHaveCount(0);
      stills.push(await thumbnail(app));

      await rest(app);
      await app.expectPosition(target);
      await expect(app.narration.first()).toBeVisible();
      await expect(page.locator('.counters').first()).toBeVisible();
      await app.scrubTo(step);
      scenes.push(await thumbnail(app));
    }
    for (const [nth, still] of stills.entries()) {
      const distances = scenes.map((scene) => distance(still, scene));
      expect(distances[nth]).toBe(Math.min(...distances));
      expect(new Set(distances).size).toBe(scenes.length);
    }
  });
}

test('a step goes on from where the hand was, and a zoomed grid has no stills', async ({ app, page }) => {
  await app.open(LADDER);
  const target = Math.floor((await app.total()) / 2);
  expect(await drag(app, target)).toBeGreaterThan(0);
  await page.keyboard.press('ArrowRight');
  await app.expectPosition(target + 1);
  await rest(app);

  await app.button('Zoom in').click();
  await drag(app, target + 50_000);
  await expect(app.step).not.toHaveAttribute('data-still');
  await rest(app);
  await app.expectPosition(target + 50_000);
});

test('a click goes straight to its step, with no still in between', async ({ app, page }) => {
  await app.open(LADDER);
  const target = Math.floor((await app.total()) / 2);
  await page.getByTestId('timeline').evaluate((timeline: HTMLInputElement, value) => {
    const now = performance.now();
    performance.now = () => now;
    timeline.valueAsNumber = value;
    timeline.dispatchEvent(new Event('input'));
  }, target);
  await app.expectPosition(target);
  await expect(app.narration).toBeVisible();
});

test('another method, opened during a drag, shows no still of the one before', async ({ app }) => {
  await app.open(LADDER);
  expect(await drag(app, Math.floor((await app.total()) / 2))).toBeGreaterThan(0);
  await rest(app);
  await app.choose('Method', 'bisect');
  await app.expectPosition(0);
  await expect(app.narration).toBeVisible();
});

test('on a phone nothing under the grid moves during a drag', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(LADDER);
  const total = await app.total();
  await app.scrubTo(Math.floor(total / 4));
  const places = async () => [await page.locator('.under').boundingBox(), await page.getByTestId('code').boundingBox()];
  const before = await places();
  expect(await drag(app, Math.floor(total / 2))).toBeGreaterThan(0);
  expect(await places()).toEqual(before);
});
