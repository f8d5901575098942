// What the first load shows, and what importing the page's modules does.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Route } from '@playwright/test';
import { createServer } from 'vite';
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

test('once the page is open, a paste and a graph need no network', async ({ app, context }) => {
  await app.open('problem=ladder');
  await context.setOffline(true);
  await app.paste('1 2\n1 77');
  await expect(app.answer).toHaveText('76');
  await app.choose('Problem', 'spanning-tree');
  await expect(app.answer).toHaveText('32');
});

test('with no DOM, every module imports, and two workspaces run apart', async () => {
  const server = await createServer({
    configFile: fileURLToPath(new URL('../vite.config.mjs', import.meta.url)),
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    // Node cannot find its named exports.
    ssr: { noExternal: ['gifenc'], resolve: { mainFields: ['module'] } },
  });
  try {
    const load = (path: string) => server.ssrLoadModule(`/www/src/${path}`);
    const paths = readdirSync(new URL('../src', import.meta.url), { recursive: true, encoding: 'utf8' });
    for (const path of paths) if (/(?<!\.d|\bmain)\.ts$/.test(path)) await load(path);

    (await load('engine/index.ts')).initSync({
      module: readFileSync(new URL('../pkg/floodline_bg.wasm', import.meta.url)),
    });
    const { Workspace } = await load('model/workspace.ts');
    const atOnce = async () => {};
    const clock = {
      now: () => 0,
      requestFrame: () => 0,
      cancelFrame() {},
      nextTurn: atOnce,
      nextSpareTurn: atOnce,
      nextPaint: atOnce,
    };
    const both = [new Workspace(clock), new Workspace(clock)];
    both[0].openExample('swim', 1, []);
    both[1].openExample('swim', 2, []);
    await expect.poll(() => both.map(({ session }) => session.answer.value)).toEqual(['3', '16']);
    both[0].player.step(1);
    expect(both.map(({ player }) => player.position.value)).toEqual([1, 0]);
  } finally {
    await server.close();
  }
});
