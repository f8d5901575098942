import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { type App, expect, test } from './fixtures.ts';
import { decodeGif, download, openShare, setRange } from './sharing.ts';

const GRID = 'grid=100,237,300/600,500,400/700,800,1900';

async function colourOf(app: App, cell: number[]) {
  const { red, green, blue } = await app.colourAt(cell, [3, 3]);
  return red | (green << 8) | (blue << 16);
}

function decodePng(bytes: Uint8Array) {
  const { width, data, channels } = decode(bytes);
  const areas: Record<number, number> = {};
  for (let at = 0; at < data.length; at += channels) {
    const colour = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16);
    areas[colour] = (areas[colour] ?? 0) + 1;
  }
  return { width, areas };
}

/** Notes what is written on canvases other than the page's own, and gives a way to take those notes. */
async function overhear(page: Page) {
  const notes = await page.evaluateHandle(() => {
    const [words, { fillText }] = [[] as string[], CanvasRenderingContext2D.prototype];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) words.push(text);
      fillText.call(this, text, ...place);
    };
    return words;
  });
  return () => notes.evaluate((words) => words.splice(0));
}

const squeezed = (text: string) => text.replace(/\s/g, '');

test('a PNG has the colours and the sentence that are on screen', async ({ app, page }) => {
  await app.open(`${GRID}&step=6`);
  const [settled, untouched] = [await colourOf(app, [1, 1]), await colourOf(app, [3, 2])];
  await openShare(app);
  const written = await overhear(page);
  const { name, bytes } = await download(app, 'Save PNG');
  expect(name).toBe('ladder-dijkstra-6.png');
  const { areas } = decodePng(bytes);
  for (const colour of [settled, untouched]) expect(areas[colour]).toBeGreaterThan(10_000);
  expect(squeezed((await written()).join(''))).toContain(squeezed(await app.narration.innerText()));
});

test('a PNG shows both compared methods, or the proof in their place', async ({ app, page }) => {
  const widths = [];
  for (const [view, ids] of [
    ['', ['narration', 'rival-narration']],
    ['&view=proof', ['proof']],
  ] as const) {
    await app.open(`${GRID}&method=dijkstra,bisect&step=6${view}`);
    await openShare(app);
    const written = await overhear(page);
    widths.push(decodePng((await download(app, 'Save PNG')).bytes).width);
    const text = squeezed((await written()).join(''));
    for (const id of ids) expect(text).toContain(squeezed(await page.getByTestId(id).innerText()));
  }
  expect(widths[0]).toBe(2 * widths[1]);
});

for (const [form, button, view] of [
  ['Picture', 'Save PNG', 'step=3'],
  ['Picture', 'Save PNG', 'view=proof'],
  ['Animation', 'Save GIF', 'step=3'],
]) {
  test(`the ${form} at ${view} has the legend that is on screen`, async ({ app, page }) => {
    await app.open(`problem=maze&grid=0,0/1,0&${view}`);
    await openShare(app, form);
    const [names, written] = [await page.locator('.legend li').allTextContents(), await overhear(page)];
    await download(app, button);
    expect(names).toContain('wall');
    expect(await written()).toEqual(expect.arrayContaining(names));
  });
}

test('a GIF has a frame a step in exact colours, and the screen stays where it was', async ({ app, page }) => {
  await app.open(`${GRID}&step=9`);
  const settled = await colourOf(app, [1, 2]);
  await app.scrubTo(1);
  const untouched = await colourOf(app, [1, 2]);
  await app.scrubTo(15);
  const [picture, sentence] = [await app.picture(), await app.narration.innerText()];
  await openShare(app, 'Animation');
  await setRange(page, 1, 9);
  await app.choose('Pictures a second', '5');
  const frames = await decodeGif(page, (await download(app, 'Save GIF')).bytes);
  expect(frames.map(({ milliseconds }) => milliseconds)).toEqual([...Array(8).fill(200), 2500]);
  const shows = (nth: number, colour: number) => frames[nth].areas[colour] > 2000;
  expect([shows(0, untouched), shows(0, settled)]).toEqual([true, false]);
  expect([shows(8, untouched), shows(8, settled)]).toEqual([false, true]);

  // A change of theme and back draws everything afresh from the runs.
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await app.expectPosition(15);
  await expect(app.narration).toHaveText(sentence);
  await expect.poll(() => app.picture()).toBe(picture);
});

test('a long range is sampled from its first step to its last', async ({ app, page }) => {
  await app.open('generate=hills,60x60,1');
  const total = await app.total();
  await openShare(app, 'Animation');
  const written = await overhear(page);
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 90_000 }),
    app.button('Save GIF').click(),
  ]);
  expect(await file.failure()).toBeNull();
  const steps = (await written()).flatMap((text) => /Step ([\d,]+)$/.exec(text)?.[1].replace(',', '') ?? []);
  expect([steps.length, steps[0], steps.at(-1)]).toEqual([100, '0', String(total)]);
});

for (const [name, interrupt] of Object.entries({
  Cancel: (app: App) => app.button('Cancel').click(),
  'closing the dialog': (app: App) => app.page.keyboard.press('Escape'),
  'another grid': (app: App) => app.page.evaluate(() => location.assign('#grid=1,78&step=3')),
})) {
  test(`${name} stops an export, and the next one works`, async ({ app, page }) => {
    const names: string[] = [];
    page.on('download', (file) => names.push(file.suggestedFilename()));
    await app.open('generate=noise,25x25,1&step=3');
    await app.total();
    await openShare(app, 'Animation');
    await app.button('Save GIF').click();
    await expect(page.getByRole('progressbar', { name: 'Progress' })).toHaveAttribute('value', /^0\.[2-9]/);
    await interrupt(app);
    if (name === 'Cancel') await expect(page.getByTestId('outcome')).toContainText('Cancelled');
    else await openShare(app);
    await app.button('Picture').click();
    await download(app, 'Save PNG');
    expect(names).toEqual(['ladder-dijkstra-3.png']);
  });
}

async function openHandout(app: App) {
  const { bytes } = await download(app, 'Save handout');
  const sheet = await app.page.context().newPage();
  await sheet.setContent(bytes.toString());
  const sources = await sheet.locator('img').evaluateAll((images: HTMLImageElement[]) => images.map(({ src }) => src));
  const pictures = sources.map((source) => decodePng(Buffer.from(source.split(',')[1], 'base64')));
  expect(bytes.toString()).not.toMatch(/<script|<link|https?:/);
  return { sheet, pictures };
}

test('a handout leaves the numbers out, and its key has them', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open(`${GRID}&step=3`);
  const sentence = await app.narration.innerText();
  expect(sentence).toContain('137');
  await openShare(app, 'Handout');
  await app.choose('Stride between pictures', 'step');
  await setRange(page, 3, 5);
  await page.getByLabel('Add an answer key').uncheck();
  const written = await overhear(page);
  const blank = await openHandout(app);
  expect(blank.pictures).toHaveLength(3);
  expect(await blank.sheet.locator('body').ariaSnapshot()).not.toContain('137');
  const words = await written();
  expect([words.includes('237'), words.includes('137')]).toEqual([true, false]);
  const lightPaper = 0xeef4f6;
  expect(blank.pictures[0].areas[lightPaper]).toBeGreaterThan(10_000);

  await page.getByLabel('Add an answer key').check();
  const keyed = await openHandout(app);
  expect(keyed.pictures).toHaveLength(6);
  expect(await written()).toContain('137');
  await expect(keyed.sheet.locator('.key figcaption').first()).toHaveText(sentence);
  await app.expectPosition(3);
});

test('a worked handout in Korean goes cell by cell', async ({ app, page }) => {
  await app.open(`${GRID}&lang=ko`);
  await app.button('공유').click();
  await app.button('학습지').click();
  await page.getByLabel('숫자를 빈칸으로').uncheck();
  const { bytes } = await download(app, '학습지 저장');
  await page.setContent(bytes.toString());
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(page.locator('figure header b')).toHaveText(['1단계', '2단계', '5단계', '9단계', '12단계', '16단계']);
  await expect(page.locator('figcaption')).toHaveCount(6);
});

test('each part of the dialog is accessible and fits a phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(GRID);
  await openShare(app);
  for (const form of ['Picture', 'Handout', 'Embed']) {
    await app.button(form).click();
    await app.expectAccessible();
    expect(await page.getByRole('dialog').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
});

for (const [form, button] of [
  ['Animation', 'Save GIF'],
  ['Handout', 'Save handout'],
]) {
  test(`zoomed in, each picture of the ${form} shows the cell that its step is about`, async ({ app, page }) => {
    const row = Array.from({ length: 60 }, (_, col) => 701 + col);
    await app.open(`grid=${row}&camera=0,0.5,6&step=end`);
    await openShare(app, form);
    const last = await app.total();
    await setRange(page, last - 3, last - 1);
    const written = await overhear(page);
    await download(app, button);
    const words = await written();
    expect(words).toContain('760');
    expect(words).not.toContain('701');
  });
}

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('Copy HTML has the range that was just typed', async ({ app, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await app.open(GRID);
    await openShare(app, 'Embed');
    await page.getByLabel('Play in a loop').check();
    await page.getByLabel('To step').fill('17');
    await app.button('Copy HTML').tap();
    await expect(page.getByTestId('outcome')).toHaveText('Copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('loop=0-17');
  });
});
