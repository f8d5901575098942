// Exported pictures and animations.
import { decodePng, GRID, overhear, squeezed } from './exported.ts';
import { type App, expect, test } from './fixtures.ts';
import { decodeGif, download, openShare, setRange } from './sharing.ts';

async function colourOf(app: App, cell: number[]) {
  const { red, green, blue } = await app.colourAt(cell, [3, 3]);
  return red | (green << 8) | (blue << 16);
}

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
    for (const part of await page.getByRole('checkbox', { name: /Code|Data structures/ }).all()) await part.uncheck();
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
  await app.choose('Pictures per second', '5');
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
  await page.getByRole('checkbox', { name: 'Data structures' }).uncheck();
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

test('a picture has the parts that are ticked', async ({ app, page }) => {
  await app.open('problem=ladder&step=14');
  await openShare(app, 'Picture');
  const bars = async () => decodePng((await download(app, 'Save PNG')).bytes);
  const whole = await bars();
  for (const part of ['Code', 'Data structures', 'Explanation'])
    await page.getByRole('checkbox', { name: part }).uncheck();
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
