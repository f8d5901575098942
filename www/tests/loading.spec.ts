// What the first load costs, and what importing the page's modules does.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { expect, test } from './fixtures.ts';

const MOST_FIRST_LOAD = 450_000;

for (const [name, address, modules] of [
  ['the bare address', './', 2],
  ['a link', './#problem=ladder&step=3', 1],
] as const) {
  test(`the first load of ${name} is within its budget`, async ({ page }) => {
    const bodies = new Map<string, Promise<Buffer>>();
    page.on('response', (response) => bodies.set(response.url(), response.body()));
    await page.goto(address, { waitUntil: 'networkidle' });
    // On a busy machine the network falls idle before the font is asked for.
    await expect.poll(() => [...bodies.keys()].some((url) => url.endsWith('.woff2'))).toBe(true);
    expect([...bodies.keys()].filter((url) => url.endsWith('.wasm'))).toHaveLength(modules);
    const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body, { level: 9 }).length);
    const total = sizes.reduce((sum, size) => sum + size);
    test.info().annotations.push({ type: 'bytes, gzipped', description: String(total) });
    expect(total).toBeLessThanOrEqual(MOST_FIRST_LOAD);
  });
}

test('a paste whose reader cannot be fetched says so, and the next one opens', async ({ app, page }) => {
  await app.open('problem=ladder');
  await page.route('**/reader-*.wasm', (route) => route.abort(), { times: 1 });
  await app.paste('1 2\n1 77');
  await expect(app.error).toContainText('could not be loaded');
  await app.paste('1 2\n1 77');
  await expect(app.answer).toHaveText('76');
});

test('the first key fetches the reader, so that a paste then needs no network', async ({ app, page, context }) => {
  await app.open('problem=ladder');
  const fetched = page.waitForEvent('requestfinished', (request) => /reader-.*\.wasm$/.test(request.url()));
  await page.keyboard.press('Control');
  await fetched;
  await context.setOffline(true);
  await app.paste('1 2\n1 77');
  await expect(app.answer).toHaveText('76');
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
