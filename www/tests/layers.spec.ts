// The layers of break-walls, side by side.
import { pixelsOf, writtenOn } from './canvas.ts';
import { type App, expect, test } from './fixtures.ts';
import { keysOf } from './sharing.ts';

/** The route breaks (1, 2). The last cell of row 2 is reached in both layers, with different numbers. */
const GRID = 'problem=break-walls&grid=0,1,0/0,1,0/0,0,0;goal:1,3';
const MANY = 'problem=break-walls&grid=0,1,1,1,1/1,1,1,1,1/1,1,1,1,1/1,1,1,1,0&breaks=9';
const [PINK, ORANGE] = [0xb0186f, 0xd1420a];

const titlesOf = async (app: App) =>
  (await writtenOn(app)).map(({ text }) => text).filter((text) => text.includes('layer'));

/** Finds a cell of a layer by that layer's title and its rulers. */
async function pointIn(app: App, layer: number, row: number, col: number) {
  const written = await writtenOn(app);
  const title = written.find(({ text }) => text.startsWith(`layer ${layer}`));
  const { width } = await app.canvas.boundingBox();
  const own = written.filter(({ x }) => x < width / 2 === title.x < width / 2);
  const rulers = (number: number) => own.filter(({ text }) => text === String(number));
  const top = rulers(col).reduce((a, b) => (b.y < a.y ? b : a));
  const left = rulers(row).reduce((a, b) => (b.x < a.x ? b : a));
  return { x: top.x, y: left.y };
}

test('each layer has a title, and a cell is ringed in all and explained in its own', async ({ app, page }) => {
  await app.open(`${GRID}&step=end`);
  expect(await titlesOf(app)).toEqual(['layer 0 · no wall broken', 'layer 1 · 1 wall broken']);
  const [first, second] = [await pointIn(app, 0, 1, 1), await pointIn(app, 1, 1, 1)];
  expect(await pixelsOf(app, PINK)).toEqual([0, 0]);
  await app.canvas.hover({ position: first });
  expect(Math.min(...(await pixelsOf(app, PINK)))).toBeGreaterThan(100);

  const card = page.getByTestId('cell');
  await app.canvas.click({ position: first });
  await expect(card).toContainText('moves from S: 0');
  await expect(card).toContainText('Step 1:');
  await app.canvas.click({ position: second });
  await expect(card).toContainText('moves from S: 2');
  await expect.poll(() => keysOf(page.url()).layer).toBe('1');
  await page.reload();
  await expect(card).toContainText('moves from S: 2');
  await app.button('Go to that step').click();
  await expect(app.narration).toContainText('(1, 1)');
  const marked = await app.position();
  await app.scrubTo(1);
  await app.button('Run until it changes →').click();
  await app.expectPosition(marked);
  await app.choose('The cell’s layer', 'layer 0 · no wall broken');
  await expect(card).toContainText('moves from S: 0');
  await app.expectAccessible();
});

test('the route breaks its wall in the second layer, in a run and in the proof', async ({ app }) => {
  for (const view of ['step=end', 'view=proof']) {
    await app.open(`${GRID}&${view}`);
    await expect.poll(async () => (await pixelsOf(app, ORANGE))[1]).toBeGreaterThan(3000);
    expect((await pixelsOf(app, ORANGE))[0]).toBeLessThan(1000);
  }
});

test('layers can be shown as one, and are one while drawing', async ({ app, page }) => {
  await app.open(GRID);
  await app.choose('Layers', 'Layers merged');
  await expect.poll(() => keysOf(page.url()).layers).toBe('merged');
  await page.reload();
  await app.total();
  expect(await titlesOf(app)).toEqual([]);
  await app.choose('Layers', 'Layers side by side');
  await app.button('Paste or edit a grid').click();
  expect(await titlesOf(app)).toHaveLength(2);
  await page.getByRole('tab', { name: 'Draw' }).click();
  expect(await titlesOf(app)).toEqual([]);
});

for (const viewport of [
  { width: 900, height: 700 },
  { width: 390, height: 780 },
]) {
  test(`at ${viewport.width} pixels, the step’s layer is among those shown of many`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open(MANY);
    const [total, seen] = [await app.total(), new Set<string>()];
    for (let step = 1; step < total; step += 2) {
      await app.scrubTo(step);
      const layer = (await app.narration.textContent()).match(/layer \d+/g)?.at(-1);
      if (!layer || seen.has(layer)) continue;
      const titles = (await titlesOf(app)).map((title) => title.split(' · ')[0]);
      expect(titles.length).toBeLessThan(10);
      expect(titles).toContain(layer);
      if (seen.add(layer).size === 4) break;
    }
    expect(seen.size).toBe(4);
    await app.choose('Layers', 'From layer 9');
    expect((await titlesOf(app)).at(-1)).toContain('layer 9');
  });
}

test('a first mistake that is a move is drawn as that move, in its own layer', async ({ app }) => {
  for (const fragment of ['problem=break-walls&method=one-visited', 'problem=maze&method=dfs']) {
    await app.open(`${fragment}&view=mistake:0`);
    await expect(app.page.getByTestId('mistake')).toBeVisible();
    const marked = await app.picture();
    await app.page.keyboard.press('Escape');
    await expect(app.page.getByTestId('mistake')).toHaveCount(0);
    expect((await app.picture()) === marked, fragment).toBe(true);
  }
});
