// Slides, in PowerPoint and in print.
import JSZip from 'jszip';
import { GRID, squeezed } from './exported.ts';
import { expect, test } from './fixtures.ts';
import { runOf } from './oracle.ts';
import { download, openShare, setRange } from './sharing.ts';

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
  await app.choose('Distance between pictures', 'chapter');
  const deck = await JSZip.loadAsync((await download(app, 'Save PowerPoint')).bytes);
  const { chapters } = runOf('ladder', 'bisect', GRID.slice(5)).outline();
  expect(deck.file(/^ppt\/slides\/slide\d+\.xml$/)).toHaveLength(chapters.length + 2);
  await expect(page.getByTestId('outcome')).toContainText('.pptx');
});

test('zoomed in, each picture of a forest shows the items that its step is about', async ({ app, page }) => {
  const forest = 'graph:16;edges:0,15/1,14/7,8/0,8/3,12/12,1/14,7';
  await app.open(`problem=connect&grid=${forest}&camera=0.5,0.5,4`);
  await openShare(app, 'Slides');
  for (const part of ['Code', 'Data structures', 'Legend']) await page.getByRole('checkbox', { name: part }).uncheck();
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
