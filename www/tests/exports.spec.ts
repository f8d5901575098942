// The Share dialog, and what holds for every form of export.
import JSZip from 'jszip';
import { decodePng, GRID, overhear } from './exported.ts';
import { type App, expect, test } from './fixtures.ts';
import { download, keysOf, openShare, setRange } from './sharing.ts';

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
    await expect(page.getByRole('checkbox', { name: /Code|Data structures/ })).toHaveCount(0);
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
