// The hosted page once its server has gone, and while one release replaces another.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { addOffline } from '../scripts/offline.mjs';
import { serve } from '../scripts/serve.mjs';
import { App, test as base, expect } from './fixtures.ts';
import { download, openShare } from './sharing.ts';

const test = base.extend<{ site: { url: string; folder: string; stop: () => void } }>({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, info) => {
    const folder = info.outputPath('site');
    // GitHub Pages publishes a branch through Jekyll, which leaves these out.
    const filter = (file: string) => !/^[_.#~]|~$/.test(basename(file));
    cpSync(fileURLToPath(new URL('../../dist', import.meta.url)), folder, { recursive: true, filter });
    const { server, url } = await serve(0, '/course/', folder);
    const stop = () => server.close().closeAllConnections();
    await use({ url, folder, stop });
    stop();
  },
});
test.describe.configure({ timeout: 300_000 });

const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const keptFiles = (page: Page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => url);
  });

/** Renames every script, as a change to the source would. */
async function releaseAnew(folder: string) {
  const files = ['index.html', ...readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`)];
  const scripts = files.filter((file) => file.endsWith('.js'));
  const renamed = (file: string) => file.replace(/\.js$/, '-next.js');
  for (const file of ['index.html', ...scripts]) {
    let text = readFileSync(join(folder, file), 'utf8');
    for (const name of scripts.map((script) => script.slice('assets/'.length)))
      text = text.replaceAll(name, renamed(name));
    writeFileSync(join(folder, file), text);
    renameSync(join(folder, file), join(folder, renamed(file)));
  }
  await addOffline(folder);
}

test('after one visit, what was never opened works with no server', async ({ app, page, site }) => {
  await page.goto(site.url);
  await untilKept(page);
  expect((await keptFiles(page)).filter((url) => /pyodide|python_stdlib/.test(url))).toEqual([]);
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const icon = await (await fetch(site.url + JSON.parse(data).icons[0].src)).arrayBuffer();
  expect(new DataView(icon).getUint32(16), 'the width of the icon').toBe(512);
  site.stop();

  await page.goto(`${site.url}?from=class#problem=ladder&look=relief`);
  await expect(app.answer).toBeVisible();
  await app.paste('1 2\n1 77');
  await expect(app.answer).toHaveText('76');
  await openShare(app, 'Slides');
  expect((await download(app, 'Save PowerPoint')).name).toMatch(/\.pptx$/);
  await page.goto(`${site.url}licences.txt`);
  await expect(page.locator('body')).toContainText(/inter \S+ \(OFL-1\.1\).*lit-html.*pyodide.*wasm-bindgen/s);
});

test('Python is kept, even if it was fetched before the worker began', async ({ app, page, site }) => {
  await page.addInitScript(() => {
    if (location.protocol !== 'http:') return;
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    const allowed = new Promise((allow) => addEventListener('allow', allow));
    navigator.serviceWorker.register = (address) => allowed.then(() => register(address));
  });
  const expectChecked = () =>
    expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', 'wrong', { timeout: 120_000 });
  await page.goto(`${site.url}#judge=boj-1520`);
  await expect(app.answer).toBeVisible();
  await app.paste('import sys\ndata = sys.stdin.read()\nprint(len(data))\n');
  await expectChecked();
  await page.evaluate(() => dispatchEvent(new Event('allow')));
  await expect
    .poll(async () => (await keptFiles(page)).filter((url) => /pyodide|python_stdlib/.test(url)), { timeout: 60_000 })
    .toHaveLength(5);
  site.stop();

  await page.goto('about:blank');
  await page.goto(`${site.url}#judge=boj-1520`);
  await expect(app.answer).toBeVisible();
  await app.paste('import sys\ndata = sys.stdin.read()\nprint(-len(data))\n');
  await expectChecked();
});

test('a new release opens at once, and an old tab keeps its files until it closes', async ({
  app,
  page,
  context,
  site,
}) => {
  const scriptOf = (tab: Page) => tab.locator('script[type=module]').getAttribute('src');
  await page.goto(`${site.url}#problem=ladder`);
  await untilKept(page);
  const oldScript = new URL(await scriptOf(page), site.url).href;
  await releaseAnew(site.folder);

  const newer = await context.newPage();
  await newer.goto(`${site.url}#problem=ladder`);
  await expect(new App(newer).answer).toBeVisible();
  expect(await scriptOf(newer)).toMatch(/-next\.js$/);
  const isWaiting = () => newer.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isWaiting, { timeout: 60_000 }).toBe(true);
  site.stop();

  for (const tab of [app, new App(newer)]) {
    await tab.page.bringToFront();
    await openShare(tab, 'Picture');
    expect((await download(tab, 'Save PNG')).name).toMatch(/\.png$/);
  }
  await page.goto('about:blank');
  await expect(async () => {
    await newer.goto('about:blank');
    await newer.waitForTimeout(1000);
    await newer.goto(`${site.url}#problem=ladder`);
    expect(await scriptOf(newer)).toMatch(/-next\.js$/);
  }).toPass({ timeout: 60_000 });
  await expect(new App(newer).answer).toBeVisible();
  expect(await keptFiles(newer)).not.toContain(oldScript);
});
