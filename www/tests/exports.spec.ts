import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import JSZip from 'jszip';
import { type App, expect, test } from './fixtures.ts';
import { runOf } from './oracle.ts';
import { decodeGif, download, keysOf, openShare, setRange } from './sharing.ts';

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
    for (const part of await page.getByRole('checkbox', { name: /Code|Panels/ }).all()) await part.uncheck();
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
  await page.getByRole('checkbox', { name: 'Panels' }).uncheck();
  const written = await overhear(page);
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 90_000 }),
    app.button('Save GIF').click(),
  ]);
  expect(await file.failure()).toBeNull();
  // A preview may have been drawn first.
  const drawn = (await written()).flatMap((text) => /Step ([\d,]+)$/.exec(text)?.[1].replace(',', '') ?? []);
  const steps = drawn.slice(drawn.indexOf('0'));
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
    await expect(page.getByRole('progressbar', { name: 'Progress' })).toHaveAttribute('value', /^0\.(1[1-9]|[2-9])/, {
      timeout: 60_000,
    });
    await interrupt(app);
    if (name === 'Cancel') await expect(page.getByTestId('outcome')).toContainText('Cancelled');
    else await openShare(app);
    await app.button('Picture').click();
    await download(app, 'Save PNG');
    expect(names).toEqual(['ladder-dijkstra-3.png']);
  });
}

async function openHandout(app: App, button = 'Save handout') {
  const { bytes } = await download(app, button);
  const sheet = await app.page.context().newPage();
  await sheet.setContent(bytes.toString());
  const sources = await sheet.locator('img').evaluateAll((images: HTMLImageElement[]) => images.map(({ src }) => src));
  expect(bytes.toString()).not.toMatch(/<script|<link|https?:/);
  return { sheet, sources };
}

test('a blank handout shows nothing that the run does, and its key is another file', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open(`${GRID}&step=3`);
  const sentence = await app.narration.innerText();
  expect(sentence).toContain('137');
  await openShare(app, 'Handout');
  await app.choose('Stride between pictures', 'step');
  await setRange(page, 2, 9);
  const written = await overhear(page);
  const blank = await openHandout(app);
  expect(blank.sources).toHaveLength(8);
  expect(new Set(blank.sources.slice(1)).size, 'different blanks').toBe(1);
  expect(await blank.sheet.locator('body').ariaSnapshot()).not.toContain('137');
  const words = await written();
  expect([words.includes('237'), words.includes('137')]).toEqual([true, false]);
  const lightPaper = 0xeef4f6;
  expect(decodePng(Buffer.from(blank.sources[0].split(',')[1], 'base64')).areas[lightPaper]).toBeGreaterThan(10_000);

  const key = await openHandout(app, 'Save answer key');
  expect(new Set(key.sources).size).toBe(8);
  expect(await written()).toContain('137');
  await expect(key.sheet.locator('figcaption').nth(1)).toHaveText(sentence);
  await app.expectPosition(3);
});

test('a blank handout states binary search’s guess, and who is waiting', async ({ app }) => {
  await app.open('problem=ladder&method=bisect&step=14');
  await openShare(app, 'Handout');
  const { sheet } = await openHandout(app);
  await expect(sheet.locator('figcaption')).toContainText('Waiting, in order: (2, 2); (3, 1).');
  await expect(sheet.locator('figcaption')).toContainText(/lo is \d+ and hi is \d+.*is a ladder of 10 enough\?/);
});

test('a picture has the parts that are ticked', async ({ app, page }) => {
  await app.open('problem=ladder&step=14');
  await openShare(app, 'Picture');
  const bars = async () => decodePng((await download(app, 'Save PNG')).bytes);
  const whole = await bars();
  for (const part of ['Code', 'Panels', 'Sentence']) await page.getByRole('checkbox', { name: part }).uncheck();
  await expect(page.locator('.preview canvas')).toBeVisible();
  const written = await overhear(page);
  const bare = await bars();
  expect(bare.width).toBeLessThan(whole.width * 0.7);
  expect((await written()).join('')).not.toContain('leaves');
  const [red, green, blue] = (
    await page
      .locator('.entries .bar i')
      .first()
      .evaluate((bar) => getComputedStyle(bar).backgroundColor)
  )
    .match(/\d+/g)
    .map(Number);
  const frontier = red | (green << 8) | (blue << 16);
  expect(whole.areas[frontier] - (bare.areas[frontier] ?? 0), 'the area of the frontier’s bars').toBeGreaterThan(1000);
});

test('slides are 16:9, with each sentence as text, in PowerPoint and in print', async ({ app, page, context }) => {
  await context.addInitScript(() =>
    Object.assign(window, { print: () => Object.assign(top, { printed: document.documentElement.outerHTML }) }),
  );
  await app.open(`${GRID}&step=4`);
  const sentence = squeezed(await app.narration.innerText());
  await openShare(app, 'Slides');
  await setRange(page, 3, 5);
  const deck = await JSZip.loadAsync((await download(app, 'Save PowerPoint')).bytes);
  expect(deck.file(/^ppt\/slides\/slide\d+\.xml$/)).toHaveLength(3);
  const [, width, height] = /sldSz cx="(\d+)" cy="(\d+)"/.exec(await deck.file('ppt/presentation.xml').async('text'));
  expect(Number(width) / Number(height)).toBeCloseTo(16 / 9);
  const texts = (await deck.file('ppt/slides/slide2.xml').async('text')).match(/(?<=<a:t>)[^<]*/g);
  expect(squeezed(texts.join(''))).toContain(sentence);

  await app.button('Print, or save as PDF').click();
  const sheet = await context.newPage();
  await sheet.setContent(await (await page.waitForFunction('window.printed')).jsonValue());
  expect(squeezed(await sheet.locator('.slide').nth(1).innerText())).toContain(sentence);
  const pdf = (await sheet.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/MediaBox \[0 0 960 540\]/g)).toHaveLength(3);
  await app.expectPosition(4);
});

test('slides can go by chapter', async ({ app, page }) => {
  await app.open(`${GRID}&method=bisect`);
  await openShare(app, 'Slides');
  await app.choose('Stride between pictures', 'chapter');
  const deck = await JSZip.loadAsync((await download(app, 'Save PowerPoint')).bytes);
  const { chapters } = runOf('ladder', 'bisect', GRID.slice(5)).outline();
  expect(deck.file(/^ppt\/slides\/slide\d+\.xml$/)).toHaveLength(chapters.length + 2);
  await expect(page.getByTestId('outcome')).toContainText('.pptx');
});

test('while presenting, the QR code follows the step, and a clicker works in a list or a dialog', async ({
  app,
  page,
}) => {
  await app.open(`${GRID}&step=4&mode=present`);
  await app.button('QR code').click();
  const linked = async () => keysOf(await page.getByRole('img', { name: 'Scan to open' }).getAttribute('data-link'));
  await page.getByRole('combobox', { name: 'Speed' }).focus();
  await page.keyboard.press('PageDown');
  await app.expectPosition(5);
  await openShare(app);
  await page.keyboard.press('PageDown');
  await app.expectPosition(6);
  await expect.poll(linked).toMatchObject({ step: '6', grid: GRID.slice(5) });
  expect((await linked()).mode).toBeUndefined();
  await app.expectAccessible();
});

test('a worked handout in Korean goes cell by cell', async ({ app, page }) => {
  await app.open(`${GRID}&lang=ko`);
  await app.button('공유').click();
  await app.button('학습지').click();
  await page.getByLabel(/빈칸|비우/).uncheck();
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
  for (const form of ['Picture', 'Slides', 'Handout', 'Embed']) {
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

test('zoomed in, each picture of a forest shows the items that its step is about', async ({ app, page }) => {
  const forest = 'graph:16;edges:0,15/1,14/7,8/0,8/3,12/12,1/14,7';
  await app.open(`problem=connect&grid=${forest}&camera=0.5,0.5,4`);
  await openShare(app, 'Slides');
  for (const part of ['Code', 'Panels', 'Legend']) await page.getByRole('checkbox', { name: part }).uncheck();
  // A vertex is a disc, and then its name at the same place.
  const framesSeen = await page.evaluateHandle(() => {
    const frames: Record<string, string[]> = {};
    const { fillText } = CanvasRenderingContext2D.prototype;
    let names: string[] = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
      const step = /Step (\d+)$/.exec(text)?.[1];
      if (step) frames[step] = names.splice(0);
      else if (this.canvas.width === 300) names = [];
      else if (this.font.startsWith('650') && x > 10 && x < 890 && y > 10 && y < 340) names.push(text);
      fillText.call(this, text, x, y, ...rest);
    };
    return frames;
  });
  await download(app, 'Save PowerPoint');
  const frames = await framesSeen.jsonValue();
  const steps = [...runOf('connect', 'by-size', forest, 0)];
  expect(Object.keys(frames)).toHaveLength(steps.length + 1);
  for (const [nth, step] of steps.entries()) {
    const items = Object.values(step).flatMap((value) => (value?.col ? String(value.col - 1) : []));
    expect(frames[nth + 1], `step ${nth + 1}`).toEqual(expect.arrayContaining(items));
  }
  expect(Math.min(...Object.values(frames).map(({ length }) => length))).toBeLessThan(16);
});

for (const method of ['by-size', 'by-rank', 'quick-find', 'links-items']) {
  test(`by cell, ${method} is shown when each operation is done`, async ({ app, page }) => {
    const operations = 'graph:6;finds:4,0;edges:0,1/2,3/1,3/0,2/4,5';
    await app.open(`problem=connect&method=${method}&grid=${operations}`);
    await openShare(app, 'Handout');
    await page.getByLabel('Leave all but the first').uncheck();
    await setRange(page, 0, await app.total());
    const steps = [...runOf('connect', method, operations, 0)];
    const ends = steps.flatMap((step, taken) => (step.begins === 'step' ? [] : taken));
    const { sheet } = await openHandout(app);
    await expect(sheet.locator('figure header b')).toHaveText([...ends, steps.length].map((step) => `Step ${step}`));
  });
}

test('no export, and no copied text, has invisible marks round a vertex’s name', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await context.addInitScript(() =>
    Object.assign(window, { print: () => Object.assign(top, { printed: document.documentElement.outerHTML }) }),
  );
  await app.open('problem=distances&grid=graph:3;names:Oslo,Lima,Quito;edges:0,1,1/0,2,2&step=4');
  await page.getByTestId('heap').selectText();
  await page.keyboard.press('ControlOrMeta+C');
  const texts = [await page.evaluate(() => navigator.clipboard.readText())];
  await openShare(app, 'Slides');
  await setRange(page, 3, 5);
  const deck = await JSZip.loadAsync((await download(app, 'Save PowerPoint')).bytes);
  texts.push(await deck.file('ppt/slides/slide2.xml').async('text'));
  await app.button('Print, or save as PDF').click();
  texts.push(await (await page.waitForFunction('window.printed')).jsonValue());
  await app.button('Handout').click();
  for (const button of ['Save handout', 'Save answer key']) texts.push((await download(app, button)).bytes.toString());
  for (const text of texts) {
    expect(text).toContain('Quito');
    expect(text).not.toMatch(/[\u2066-\u2069]/);
  }
});

for (const link of ['problem=ladder&view=predict', 'view=lesson:union-find:3']) {
  test(`a picture of ${link} has none of the panels that the screen withholds`, async ({ app, page }) => {
    await app.open(link);
    await expect(app.button('Show answer')).toBeVisible();
    await openShare(app, 'Picture');
    await expect(page.getByRole('checkbox', { name: /Code|Panels/ })).toHaveCount(0);
    expect(decodePng((await download(app, 'Save PNG')).bytes).width).toBeLessThanOrEqual(2 * 980);
  });
}

test('no export runs ahead of a question', async ({ app, page }) => {
  await app.open('problem=ladder&view=predict');
  await expect(page.locator('#asked')).toBeVisible();
  await openShare(app);
  for (const form of ['Animation', 'Slides', 'Handout', 'Embed']) {
    await app.button(form).click();
    await expect(page.locator('.share .form')).toHaveText(/^This would show steps that you have yet to predict/);
  }
});

test('a hidden answer is in no slide, though the slides go to the end', async ({ app, page }) => {
  const lastSlide = async (link: string) => {
    await app.open(link);
    const total = await app.total();
    await openShare(app, 'Slides');
    await setRange(page, total, total);
    const deck = await JSZip.loadAsync((await download(app, 'Save PowerPoint')).bytes);
    return (await deck.file('ppt/slides/slide1.xml').async('text')).match(/(?<=<a:t>|descr=")[^<"]*/g).join(' ');
  };
  expect(await lastSlide(GRID)).toContain('1100');
  expect(await lastSlide(`${GRID}&answer=hidden`)).not.toContain('1100');
});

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
