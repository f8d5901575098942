// What the pages of a handout show. `handouts.spec.ts` solves them.
import { decodePng, GRID, overhear } from './exported.ts';
import { type App, expect, test } from './fixtures.ts';
import { runOf } from './oracle.ts';
import { download, openShare, setRange } from './sharing.ts';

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
  await app.choose('Distance between pictures', 'step');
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

for (const method of ['by-size', 'by-rank', 'quick-find', 'links-items']) {
  test(`by cell, ${method} is shown when each operation is done`, async ({ app, page }) => {
    const operations = 'graph:6;finds:4,0;edges:0,1/2,3/1,3/0,2/4,5';
    await app.open(`problem=connect&method=${method}&grid=${operations}`);
    await openShare(app, 'Handout');
    await page.getByLabel('Leave the pictures after the first').uncheck();
    await setRange(page, 0, await app.total());
    const steps = [...runOf('connect', method, operations, 0)];
    const ends = steps.flatMap((step, taken) => (step.begins === 'step' ? [] : taken));
    const { sheet } = await openHandout(app);
    await expect(sheet.locator('figure header b')).toHaveText([...ends, steps.length].map((step) => `Step ${step}`));
  });
}
