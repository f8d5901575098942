// Languages, themes, presenting, phones and assistive technology.
import { graphProblems, problems } from '../lib/node.js';
import { expect, test } from './fixtures.ts';

const GRID = '3,9,2/0,5,6/4,8,1';
const GRAPH = 'graph:4;finds:3,0;edges:0,1,7/0,2,2/2,1,3/1,3,1';

// The catalog's test reads the sentences of every method in both languages.
for (const [inputs, problemList, grid] of [
  ['grids', problems(), GRID],
  ['graphs', graphProblems(), GRAPH],
] as const) {
  test(`each method on ${inputs} shows its steps with their sentences, in one language or the other`, async ({
    app,
    page,
  }) => {
    test.slow();
    for (const { id: problem, methods } of problemList) {
      for (const [nth, { id }] of methods.entries()) {
        const lang = nth % 2 ? 'en' : 'ko';
        await app.follow(`problem=${problem}&method=${id}&lang=${lang}&grid=${grid}`);
        await expect(page.getByRole('combobox', { name: lang === 'en' ? 'Method' : '풀이', exact: true })).toHaveValue(
          id,
        );
        await app.total();
        await app.expectPosition(0);
        const sentences = await page.evaluate(async () => {
          const seen = [];
          const step = document.querySelector<HTMLElement>('[data-testid=step]');
          for (let more = true; more; ) {
            seen.push(document.querySelector('[data-testid=narration]').textContent);
            more = step.dataset.step !== step.dataset.total;
            document.body.dispatchEvent(
              new KeyboardEvent('keydown', { key: seen.length > 22 ? 'End' : 'ArrowRight', bubbles: true }),
            );
            await new Promise(requestAnimationFrame);
          }
          return seen;
        });
        for (const sentence of sentences) {
          expect(sentence, `${problem} ${id}`).toMatch(lang === 'en' ? /^[^가-힣]+$/ : /[가-힣]/);
          expect(sentence).not.toMatch(/undefined|NaN|\*\*|[ :]$| {2}/);
        }
      }
    }
  });
}

test('every example opens', async ({ app, page }) => {
  await app.open();
  for (const { id } of [...problems(), ...graphProblems()]) {
    await app.choose('Problem', id);
    const names = await page.getByRole('combobox', { name: 'Example' }).getByRole('option').allTextContents();
    for (const name of names.filter((each) => each !== 'A million cells')) {
      await app.choose('Example', name);
      await expect(app.answer).not.toBeEmpty();
      await expect(app.error).toHaveCount(0);
    }
  }
});

for (const fragment of [
  'step=150',
  'method=bisect&step=400&lang=ko',
  'problem=last-day&step=80',
  'problem=downhill&step=60',
]) {
  test(`${fragment} is accessible`, async ({ app }) => {
    await app.open(fragment);
    await app.expectAccessible();
  });
}

test('the help sheet, the theme and presentation mode work from the keyboard and the menu', async ({ app, page }) => {
  await app.open();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Play or pause');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  const typeSize = () => app.narration.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  const usual = await typeSize();
  await page.keyboard.press('p');
  await expect.poll(typeSize).toBeGreaterThan(usual * 1.3);
  await page.keyboard.press('PageDown');
  await app.expectPosition(1);
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  const light = await app.colourAt([4, 4], [7, 11]);
  await app.button('More').click();
  await app.button('Dark theme').click();
  expect((await app.colourAt([4, 4], [7, 11])).red).toBeLessThan(light.red / 2);
});

test.describe('on a Korean phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: 'ko-KR' });

  test('a short list is answered in full', async ({ app, page }) => {
    await app.open('problem=new-land');
    await expect(app.answer).toHaveText('1 2 3 4 3 4 4 5 5 5 4 3 3 2');
    expect(await app.answer.evaluate((answer) => answer.scrollWidth - answer.clientWidth)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('the page is in Korean, fits, and pinches', async ({ app, context, page }) => {
    await app.open('step=150');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('사다리');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expect(app.narration).toBeInViewport({ ratio: 1 });
    await expect(app.button('재생')).toBeInViewport();

    const [touch, { y }] = [await context.newCDPSession(page), await app.canvas.boundingBox()];
    const fingers = (gap: number) => [195 - gap, 195 + gap].map((x, id) => ({ x, y: y + 120, id }));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(90) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(app.button('전체 보기')).toBeEnabled();
    await app.expectAccessible();

    await app.button('English').click();
    await expect(app.narration).toContainText('leaves the queue');
  });
});
