import { deflateSync } from 'node:zlib';
import type { Route } from '@playwright/test';
import { App, expect, test } from './fixtures.ts';
import { keysOf, noise, openShare, setRange } from './sharing.ts';

const GRID = 'grid=1,2,3/6,5,4/7,8,19';
const deflated = (text: string) => `deflated=${deflateSync(text).toString('base64url')}`;
const goTo = (app: App, fragment: string) => app.page.evaluate((hash) => location.assign(`#${hash}`), fragment);

// These links are out in the world. Add to them, but never change one.
const GOLDEN = [
  ['v=1&problem=ladder&method=dijkstra&step=3&size=3x3&grid=1,2,3/6,5,4/7,8,19&lang=en', '11', /\(1, 1\).*\(1, 2\)/],
  ['v=1&problem=ladder&method=dijkstra&step=end&deflated=eJwz1DHSMdY30zHVMdE317HQMbQEACBpA3U&lang=ko', '11', /사다리/],
  [
    'v=1&problem=ladder&method=bisect&step=1&size=2x3&grid=8,15,x/10,-1.5,3;start:2,2;goal:1,1&lang=en',
    '11.5',
    /to try/,
  ],
  ['v=1&problem=last-day&method=union-find&step=1&size=2x2&grid=1,3/2,4;days:4&lang=en', '2', /\(2, 2\)/],
  ['v=1&problem=downhill&method=memo&step=1&generate=slope,4x5,7&lang=en', '35', /\(1, 1\)/],
  ['v=1&problem=ladder&method=dijkstra&step=500&generate=hills,40x60,12&lang=en', '6', /\(14, 9\)/],
  ['v=1&problem=ladder&method=dijkstra&step=2&generate=noise,5x5,3,last-day&lang=en', '3', /\(1, 1\)/],
] as const;

for (const [link, answer, sentence] of GOLDEN) {
  test(`version 1 opens ${link}`, async ({ app }) => {
    await app.open(link);
    await expect(app.answer).toHaveText(answer);
    await expect(app.narration).toHaveText(sentence);
    await expect(app.error).toHaveCount(0);
  });
}

test('a paste overtakes a link that is still loading', async ({ app, page }) => {
  await app.open();
  const asked = new Promise<Route>((resolve) => page.route('**/views-*.js', resolve));
  await goTo(app, `${GRID}&view=proof&step=3`);
  const request = await asked;
  await app.paste('1 2\n1 78');
  await request.continue();
  await expect.poll(() => keysOf(page.url()).grid).toBe('1,78');
  await expect(app.answer).toHaveText('77');
  await expect(page.getByTestId('proof')).toHaveCount(0);
});

test('every key of the view is read, and written back the same', async ({ app, page }) => {
  const link = (step: number) =>
    `v=1&length=13&problem=ladder&method=dijkstra&step=${step}&cell=2,3&camera=0.4,0.6,2.5&heap=tree&answer=hidden&stride=cell&speed=30s&mode=present&generate=hills,30x30,4&lang=en`;
  await app.open(link(40));
  await expect(app.button('heap tree')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveAttribute('data-mode', 'presenting');
  await expect(page.getByLabel('Speed')).toHaveValue('-30');
  await app.total();
  await app.scrubTo(90);
  await expect.poll(() => new URL(page.url()).hash).toBe(`#${link(90)}`);
});

test('a reload shows the same picture, without adding to the history', async ({ app, page }) => {
  await app.open();
  const entries = await page.evaluate(() => history.length);
  await app.paste(noise(12, 2000));
  await app.button('+ Compare').click();
  await app.total();
  await app.scrubTo(77);
  await app.canvas.hover({ position: { x: 150, y: 120 } });
  await page.mouse.wheel(0, -200);
  await page.keyboard.press('Shift+ArrowDown');
  await app.button('한국어').click();
  await expect.poll(() => keysOf(page.url())).toMatchObject({ lang: 'ko', step: '77', size: '12x12' });
  const [before, sentence] = [page.url(), await app.narration.innerText()];
  expect(Object.keys(keysOf(before))).toEqual(expect.arrayContaining(['grid', 'camera', 'cell']));
  await page.reload();
  await expect(app.narration).toHaveText(sentence);
  await expect(page.getByTestId('rival-narration')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => page.url()).toBe(before.replace('step=77', 'step=78'));
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('an example travels as its grid, and is known again', async ({ app, page }) => {
  await app.open();
  expect(keysOf(page.url())).toEqual({});
  await app.choose('Example', 'Round the walls');
  await expect.poll(() => keysOf(page.url()).grid).toMatch(/^3,4,x,/);
  await page.reload();
  await expect(page.getByLabel('Example', { exact: true }).locator(':checked')).toHaveText('Round the walls');
});

test('a larger grid is compressed', async ({ app, page }) => {
  await app.open();
  await app.paste(noise(50, 4321));
  await expect.poll(() => keysOf(page.url()).deflated).toMatch(/^[\w-]+$/);
  await page.reload();
  await expect(app.answer).toHaveText('4321');
});

test('a recipe keeps its own problem when another is chosen', async ({ app, page }) => {
  await app.open('problem=last-day&generate=noise,6x6,5');
  await app.choose('Problem', 'swim');
  await expect.poll(() => keysOf(page.url())).toMatchObject({ problem: 'swim', generate: 'noise,6x6,5,last-day' });
});

test('a step far into a million cells is waited for', async ({ app }) => {
  await app.open('generate=hills,1000x1000,1&step=3000000');
  await expect(app.step).toHaveAttribute('data-step', '3000000', { timeout: 90_000 });
});

test('a proof and a mistake reopen', async ({ app, page }) => {
  await app.open(`${GRID}&view=proof:10`);
  await expect(page.getByTestId('proof')).toContainText('10');
  await page.keyboard.press('PageDown');
  await expect.poll(() => keysOf(page.url()).view).toBe('proof:11');
  await app.open('method=dijkstra,undirected&grid=9,1/1,1&view=mistake:1&step=2');
  await expect(page.getByTestId('mistake')).toBeVisible();
  await app.expectPosition(2);
  await app.open('method=dijkstra,undirected&grid=9,1/1,1&view=mistake:1');
  await app.expectPosition(9);
  await app.open(`${GRID}&view=proof&cell=1,2&step=1`);
  await expect(page.getByTestId('proof')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect.poll(() => keysOf(page.url())).toMatchObject({ view: expect.stringContaining('proof:'), cell: '1,2' });
});

/** The largest are made when they are needed, since every worker loads this file. */
const BAD = [
  ['a ragged grid', 'grid=1,2/3', /damaged/],
  ['a grid cut at the end of a row', 'size=3x3&grid=1,2,3/6,5,4', /cut short/],
  ['a link cut before its grid', 'v=1&size=3x3&gr', /cut short/],
  ['compressed data cut short', deflated('1,2,3/4,5,6').slice(0, -3), /damaged/],
  ['an empty grid', 'grid=', /cut short/],
  ['a broken escape', 'grid=1,2%/3,4', /damaged/],
  ['two grids', `${GRID}&generate=hills,3x3,1`, /damaged/],
  ['a newer version', `v=2&${GRID}`, /newer version/],
  ['too many cells', () => deflated('0,'.repeat(2 ** 24 + 1)), /over the limit/],
  ['too many bytes', () => deflated('0'.repeat(2 ** 28 + 1)), /over the limit/],
  ['too large a recipe', 'generate=hills,99999x99999,1', /16,777,216/],
  ['an unknown shape', 'generate=dunes,3x3,1', /damaged/],
  ['an unknown problem', 'problem=<b>tsp', /“<b>tsp”/],
  ['an unknown method', `method=astral&${GRID}`, /“astral”/],
  ['a grid that the problem refuses', 'problem=cheapest&grid=1,-2/3,4', /\(1, 2\) is negative/],
  ['a senseless view', `step=-1&view=tour&cell=9,9&camera=1,1,.&${GRID}`, /step, view, cell, camera/],
  ['a grid stored elsewhere', 'stored=abc', /not stored in this browser/],
] as const;

test('a bad link gets a message, and the address stays until the user acts', async ({ app, page }) => {
  test.slow();
  for (const [name, link, message] of BAD) {
    await app.follow('step=2');
    await app.expectPosition(2);
    await expect(app.error).toHaveCount(0);
    await goTo(app, typeof link === 'string' ? link : link());
    const address = page.url();
    await expect(app.error, name).toHaveText(message, { timeout: 60_000 });
    await page.reload();
    await expect(app.error, name).toHaveText(message, { timeout: 60_000 });
    await app.total();
    expect(page.url()).toBe(address);
    await page.keyboard.press('ArrowRight');
    await app.expectPosition(1);
    await expect.poll(() => keysOf(page.url())).toMatchObject({ v: '1', step: '1' });
  }
});

for (const grid of [`size=3x3&${GRID}`, 'generate=hills,5x5,123']) {
  test(`a link or file with ${grid} is refused wherever it is cut`, async ({ app, page }) => {
    await app.open(grid);
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => keysOf(page.url()).step).toBe('1');
    const whole = new URL(page.url()).hash.replace('&lang=en', '');
    for (const cut of [whole.slice(0, -1), `floodline${whole.slice(0, -1)}`, whole.split('&method')[0]]) {
      await app.paste('[[1,78]]');
      await app.paste(cut);
      await expect(app.error).toContainText('cut short');
      await expect(app.answer).toHaveText('77');
    }
    await app.paste(whole);
    await app.expectPosition(1);
    await expect(app.error).toHaveCount(0);
  });
}

test('a link with no length that stops where the page never did opens with a warning', async ({ app }) => {
  await app.open('v=1&problem=ladder&method=dijkstra&step=3&size=3x3&grid=1,2,3/6,5,4/7,8,1');
  await expect(app.error).toContainText(/may have been cut short.*last cell/);
  await app.expectPosition(3);
  await app.open(`v=1&problem=ladder&${GRID}`);
  await expect(app.error).toHaveCount(0);
});

test('a link opens after being escaped for a web page or a mail', async ({ app }) => {
  const link = `v=1&problem=ladder&step=2&${GRID}&lang=en`;
  for (const escaped of [link.replaceAll('&', '&amp;'), link.replaceAll('&', '&#38;'), encodeURIComponent(link)]) {
    await app.open(escaped);
    await expect(app.answer).toHaveText('11');
    await app.open();
    await app.paste(`https://example.org/#${escaped}`);
    await expect(app.answer).toHaveText('11');
    await app.expectPosition(2);
  }
});

test('a hidden answer stays hidden in a wrong method’s card, and after a reload', async ({ app, page }) => {
  await app.open('method=undirected&grid=987,1/1,1');
  await expect(page.getByTestId('fault')).toContainText('986');
  await page.keyboard.press('h');
  await expect(page.getByTestId('fault').getByRole('status')).toHaveText(/^\D+$/);
  await page.reload();
  await expect(app.button('Show the answer')).toBeVisible();
  await expect(page.getByTestId('fault').getByRole('status')).toHaveText('On this grid its answer is wrong.');
  await page.keyboard.press('End');
  await expect(app.narration).toContainText('This method answers 986, which is wrong.');
  await app.button('Show the answer').click();
  await expect(app.narration).toContainText('the right answer is 0');
  await expect(app.answer).toHaveText('0');
  await expect.poll(() => keysOf(page.url()).answer).toBeUndefined();
});

test('an edited address, the Back button and a pasted link are followed', async ({ app, page }) => {
  await app.open(`${GRID}&step=4`);
  await goTo(app, `grid=${encodeURIComponent('1,5/9,7')}&utm_source=mail`);
  await expect(app.answer).toHaveText('4');
  await page.goBack();
  await expect(app.answer).toHaveText('11');
  await app.expectPosition(4);
  await app.paste('https://example.org/floodline/#v=1&grid=1,2/3');
  await expect(app.error).toContainText('damaged');
  await expect(app.answer).toHaveText('11');
  await app.paste(' file:///C:/My files/floodline.html#v=1&step=2&mode=embed&grid=1,8\n');
  await expect(app.answer).toHaveText('7');
  await expect.poll(() => keysOf(page.url())).toMatchObject({ grid: '1,8', step: '2' });
});

test('the address is written no faster than Safari allows, and ends up right', async ({ app, page }) => {
  await app.open();
  const { writes, elapsed } = await page.evaluate(async () => {
    let writes = 0;
    navigation.addEventListener('currententrychange', () => writes++);
    const began = performance.now();
    for (let count = 0; count < 200; count += 1) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
      await new Promise((done) => setTimeout(done));
    }
    return { writes, elapsed: performance.now() - began };
  });
  expect(writes).toBeGreaterThan(0);
  expect(writes).toBeLessThanOrEqual(21 + elapsed / 400);
  await expect.poll(() => keysOf(page.url()).step).toBe('200');
});

test('the theme and the language are remembered, and a link’s language wins', async ({ app, page }) => {
  await app.open();
  await app.button('More').click();
  await app.button('Dark theme').click();
  await app.button('한국어').click();
  await app.open('lang=en');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await goTo(app, 'lang=ko');
  await goTo(app, 'lang=en');
  await app.open();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('Share copies the link', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(`${GRID}&step=5`);
  await openShare(app);
  await app.button('Copy link').click();
  await expect(page.getByTestId('outcome')).toHaveText('Copied.');
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(hash).toBe(`#v=1&length=18&problem=ladder&method=dijkstra&step=5&size=3x3&${GRID}&lang=en`);
});

test('an embed loops in a frame, stores nothing, and links to the full page', async ({ app, page }) => {
  await app.open(`${GRID}&speed=10`);
  await openShare(app, 'Embed');
  await page.getByLabel('Play in a loop').check();
  await setRange(page, 4, 8);
  await expect(page.getByLabel('HTML to embed')).toHaveValue(/loop=4-8/);
  const body = await page.getByLabel('HTML to embed').inputValue();
  await page.route('**/blog', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.evaluate(() => localStorage.clear());
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('./blog');

  const frame = page.frameLocator('iframe');
  const seen = await frame.getByTestId('step').evaluate(async (counter: HTMLElement) => {
    const steps = [Number(counter.dataset.step)];
    while (steps.filter((step) => step === 8).length < 2) {
      await new Promise(requestAnimationFrame);
      if (Number(counter.dataset.step) !== steps.at(-1)) steps.push(Number(counter.dataset.step));
    }
    return steps;
  });
  expect([Math.min(...seen), Math.max(...seen)]).toEqual([4, 8]);
  const full = keysOf(await frame.getByRole('link', { name: 'Open in Floodline' }).getAttribute('href'));
  expect([full.grid, full.mode]).toEqual([GRID.slice(5), undefined]);

  await new App(page.frames()[1]).paste(noise(220, 5000));
  await expect(frame.getByTestId('answer')).toHaveText('5000');
  await expect(frame.getByTestId('step')).toHaveAttribute('data-total', /\d/);
  expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([0, []]);
});

test('with reduced motion an embed waits to be played', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 560 });
  await app.open(`mode=embed&loop=4-8&${GRID}`);
  await app.expectPosition(4);
  await expect(app.button('Play')).toBeVisible();
  await expect(app.button('Share')).toHaveCount(0);
  await app.expectAccessible();
});

test('an embed fits a narrow column, and takes its speed from its loop', async ({ app, page }) => {
  await app.open('generate=hills,100x100,1');
  await app.total();
  await openShare(app, 'Embed');
  await page.getByLabel('Play in a loop').check();
  await setRange(page, 100, 110);
  await expect(page.getByLabel('HTML to embed')).toHaveValue(/loop=100-110/);
  const body = `<main style="width: 340px">${await page.getByLabel('HTML to embed').inputValue()}</main>`;
  await page.route('**/blog', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./blog');
  expect((await page.locator('iframe').boundingBox()).width).toBe(340);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByTestId('step')).toHaveAttribute('data-total', /\d/);
  await expect(frame.locator('select[aria-label=Speed]')).toHaveValue('2');
  expect(await frame.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
});
