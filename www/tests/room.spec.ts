// What is in view, and how large, on a laptop and on phones.
import { expect, test } from './fixtures.ts';

test('the first example’s cells cover two fifths of a laptop’s screen, in the shipped fonts', async ({ app, page }) => {
  await app.open();
  const [first, last] = [await app.pointOf([1, 1], [7, 11], 0, 0), await app.pointOf([7, 11], [7, 11], 1, 1)];
  expect(((last.x - first.x) * (last.y - first.y)) / (1366 * 768)).toBeGreaterThanOrEqual(0.4);
  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(loaded.map((family) => family.replaceAll('"', '')).sort()).toEqual(['Inter', 'JetBrains Mono']);
});

for (const [width, height] of [
  [390, 664],
  [360, 640],
  [844, 340],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('the grid, the sentence and the frontier or forest are in view together', async ({ app, page }) => {
      for (const [link, panel] of [
        ['problem=ladder&step=150', '[data-testid=heap] li'],
        ['problem=maze&step=30', '[data-testid=queue] li'],
        ['problem=last-day&step=60&lang=ko', '.forest figure'],
      ]) {
        await app.open(link);
        await app.drawn();
        const { y: bottom } = await page.locator('.transport').boundingBox();
        for (const part of [app.canvas, app.narration, page.locator(panel).first()]) {
          const box = await part.boundingBox();
          expect(box.y + box.height, link).toBeLessThanOrEqual(bottom + 1);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(width);
      }
    });

    test('targets are 44 px, no choice is cut short, and compared grids keep their numbers', async ({ app, page }) => {
      await app.open('problem=ladder&method=dijkstra,bisect');
      await expect(app.narration).toContainText('Tap play');
      await expect(page.locator('.legend')).toContainText('height');
      for (const box of await page
        .locator('canvas')
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect())))
        expect(Math.min((box.width - 40) / 11, (box.height - 40) / 7)).toBeGreaterThanOrEqual(19);
      const faults = await page.locator('button, select, input').evaluateAll((all: HTMLElement[]) =>
        all.flatMap((each) => {
          const { width, height } = each.getBoundingClientRect();
          const isCut = each.scrollWidth > each.clientWidth + 1 && !each.closest('.wrapping');
          return width > 0 && (Math.min(width, height) < 43.5 || isCut) ? [each.ariaLabel ?? each.textContent] : [];
        }),
      );
      expect(faults).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });

    test('a lesson’s way of answering is in view, or a sign leads to it', async ({ app, page }) => {
      for (const lesson of ['frontier:3', 'frontier:4', 'guess-and-check:1', 'layers:2']) {
        await app.open(`view=lesson:${lesson}`);
        await expect(page.getByTestId('lesson-text')).toBeVisible();
        await page.evaluate(() => document.fonts.ready);
        // The sign comes a frame after the card's end was seen to be hidden.
        await app.drawn();
        await app.drawn();
        const sign = app.button('More below ↓');
        if (await sign.count()) await sign.click();
        const { y: footer } = await page.locator('.learning footer').boundingBox();
        const box = await page.locator('.learning :is(.prose, form, .choices)').last().boundingBox();
        expect(box.y + box.height, lesson).toBeLessThanOrEqual(footer + 2);
        await expect(page.locator('.learning footer')).toBeInViewport();
      }
    });
  });
}
