import type { Route } from '@playwright/test';
import { expect, test } from './fixtures.ts';

for (const [locale, colorScheme, headline] of [
  ['en-US', 'light', 'Watch the algorithm.'],
  ['ko-KR', 'dark', '알고리즘을 보고,'],
] as const) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, colorScheme });

    test('the front page shows its words and a still picture before the module comes, and they stay in place', async ({
      app,
      page,
    }) => {
      const held = new Promise<Route>((resolve) => page.route('**/*.wasm', resolve));
      await page.goto('./');
      const heading = page.getByRole('heading', { level: 1 });
      await expect(heading).toContainText(headline);
      const still = page.getByTestId('still');
      await expect(still).toHaveAttribute('src', new RegExp(colorScheme));
      await expect.poll(() => still.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
      await page.evaluate(() => document.fonts.ready);
      const before = [await heading.boundingBox(), await still.boundingBox()];
      await (await held).continue();
      await expect(still).toHaveCount(0);
      await app.drawn();
      const after = [await heading.boundingBox(), await page.getByTestId('hero').boundingBox()];
      for (const nth of [0, 1]) expect(Math.abs(after[nth].y - before[nth].y)).toBeLessThan(2);
    });
  });
}

test('if the rest of the page does not come, the front page says so', async ({ page }) => {
  await page.route('**/assets/start-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }),
  );
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});

test('once the page is open, a paste and a graph need no network', async ({ app, context }) => {
  await app.open('problem=ladder');
  await context.setOffline(true);
  await app.paste('1 2\n1 77');
  await expect(app.answer).toHaveText('76');
  await app.choose('Problem', 'spanning-tree');
  await expect(app.answer).toHaveText('32');
});
