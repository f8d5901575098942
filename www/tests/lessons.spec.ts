import { LESSONS } from '../src/features/lessons/content/index.ts';
import { flawIn, type LessonQuestion, scriptOf } from '../src/features/lessons/lesson.ts';
import { plainText } from '../src/i18n/format.ts';
import { type App, expect, test } from './fixtures.ts';

const cellsIn = (text: string) => [...text.matchAll(/\((\d+), (\d+)\)/g)].map(([, row, col]) => [+row, +col]);
const isVertex = (fact: string) => plainText(fact) !== fact;

const forward = (app: App) => app.page.locator('.learning .primary');
const verdict = (app: App) => app.page.getByTestId('verdict');
const pageNumber = (app: App) => app.page.getByTestId('page');

async function start(app: App, id: string) {
  await app.button(/^(Lessons|수업)$/).click();
  await app.page
    .locator('.lessons button')
    .nth(LESSONS.findIndex((lesson) => lesson.id === id))
    .click();
  await expect(pageNumber(app)).toHaveText(/^1 \//);
}

async function turn(app: App, presses: number) {
  for (let press = 0; press < presses; press++) await app.page.keyboard.press('PageDown');
  await app.drawn();
}

/** A wrong reply and a right one, in the form that `flawIn` takes. */
function replies(question: LessonQuestion): string[] {
  if (question.kind === 'choice')
    return [true, false].map((isWrong) => String(question.choices.findIndex(({ flaw }) => Boolean(flaw) === isWrong)));
  const both = [question.slips[0][0], question.answer];
  return question.kind === 'number' || isVertex(question.answer)
    ? both
    : both.map((text) => `(${cellsIn(text).at(-1).join(', ')})`);
}

test('a question is answered only at its own scene, with nothing under the grid to give it away', async ({
  app,
  page,
}) => {
  test.slow();
  for (const lesson of LESSONS) {
    const { pages } = scriptOf(lesson);
    const controls = page.locator('.learning :is(#reply, .choices button)');
    for (const [number, { scene, text, question }] of pages.entries()) {
      if (!question) continue;
      await app.follow(`view=lesson:${lesson.id}:${number + 1}`);
      await expect(page.getByTestId('lesson-text')).toHaveText(plainText(text[0]));
      await expect(controls.first()).toBeVisible();
      await expect(page.locator('.captions')).toHaveText(
        scene.proof === undefined ? plainText(question.ask[0]) : /^This is a still picture/,
      );
      const position = await app.position();
      await app.scrubTo(scene.step === 'end' ? 1 : position + 5);
      await expect(controls).toHaveCount(0);
      const rows = lesson.grid.split(';')[0].split('/');
      await app.clickCell([1, 2], [rows.length, rows[0].split(',').length]);
      await app.button('Back to the question').click();
      await app.expectPosition(position);
      await expect(controls.first()).toBeVisible();
      await expect(verdict(app)).toHaveCount(0);
    }
  }
});

for (const [tongue, language] of ['en', 'ko'].entries()) {
  test(`every lesson can be finished in ${language}, wrongly and then rightly`, async ({ app, page }) => {
    test.slow();
    await app.open();
    if (language === 'ko') await app.button('한국어').click();
    for (const [nth, lesson] of LESSONS.entries()) {
      const { pages } = scriptOf(lesson);
      await start(app, lesson.id);
      const rows = lesson.grid.split(';')[0].split('/');
      for (const [number, { scene, text, question }] of pages.entries()) {
        if (number > 0) await forward(app).click();
        await expect(page.getByTestId('lesson-text')).toHaveText(plainText(text[tongue]));
        await app.expectPosition(scene.step === 'end' ? await app.total() : scene.step);
        if (!question) continue;
        await expect(app.answer).toHaveCount(0);
        for (const given of replies(question)) {
          if (question.kind === 'choice') await page.locator('.choices button').nth(Number(given)).click();
          else if (question.kind === 'cell' && !isVertex(given))
            await app.clickCell(cellsIn(given)[0], [rows.length, rows[0].split(',').length]);
          else {
            await page.locator('#reply').fill(plainText(given));
            await page.keyboard.press('Enter');
          }
          const flaw = flawIn(question, given);
          await expect(verdict(app)).toHaveAttribute('data-outcome', flaw ? 'wrong' : 'right');
          await expect(verdict(app)).toContainText(plainText((flaw ?? question.because)[tongue]));
        }
      }
      await expect(app.answer).toBeVisible();
      await forward(app).click();
      if (nth < LESSONS.length - 1)
        await expect(page.locator('.learning h2')).toHaveText(scriptOf(LESSONS[nth + 1]).title[tongue]);
      else await expect(page.locator('.learning')).toHaveCount(0);
    }
  });
}

test('leaving gives back the grid, the method and the step, also after a reload', async ({ app, page }) => {
  await app.open('method=bisect');
  await app.paste('2 2\n1 50\n70 92');
  await expect(app.answer).toHaveText('49');
  await app.scrubTo(5);
  for (const isReloaded of [false, true]) {
    await start(app, 'time-backwards');
    await start(app, 'remembering');
    if (isReloaded) {
      await expect(page).toHaveURL(/remembering/);
      await page.reload();
      await expect(pageNumber(app)).toBeVisible();
    }
    await page.keyboard.press('Escape');
    await expect(app.answer).toHaveText('49');
    await expect(page.getByRole('combobox', { name: 'Method' })).toHaveValue('bisect');
    await app.expectPosition(5);
  }
});

test('a lesson leaves nothing to undo', async ({ app, page }) => {
  await app.open();
  await app.paste('1 2\n1 78');
  await app.paste('1 2\n1 56');
  await start(app, 'frontier');
  await turn(app, 3);
  await app.button('Close').first().click();
  await expect(app.answer).toHaveText('55');
  await page.keyboard.press('Control+z');
  await expect(app.answer).toHaveText('77');
});

test('a pasted grid ends a lesson, and the list still offers the old one', async ({ app, page }) => {
  await app.open();
  await app.paste('1 2\n1 50');
  await expect(app.answer).toHaveText('49');
  await start(app, 'frontier');
  await app.paste('1 2\n1 78');
  await expect(app.answer).toHaveText('77');
  await expect(page.locator('.learning')).toHaveCount(0);
  await app.button('Lessons').click();
  await app.button('Back to my grid').click();
  await expect(app.answer).toHaveText('49');
});

test('the learner can step and change the method, and reset the view', async ({ app, page }) => {
  await app.open();
  await start(app, 'frontier');
  await turn(app, 1);
  await page.keyboard.press('ArrowRight');
  await app.expectPosition(5);
  await app.choose('Method', 'bisect');
  await app.button('Reset the view').click();
  await app.expectPosition(4);
  await expect(page.getByRole('combobox', { name: 'Method' })).toHaveValue('dijkstra');
});

test('a clicker shows each answer and turns the pages while presenting', async ({ app, page }) => {
  await app.open();
  await start(app, 'frontier');
  await page.keyboard.press('p');
  await turn(app, 3);
  await expect(pageNumber(app)).toHaveText('3 / 7');
  await expect(verdict(app)).toHaveAttribute('data-outcome', 'shown');
  await expect(verdict(app)).toBeInViewport({ ratio: 1 });
  await turn(app, 20);
  await page.keyboard.press('PageUp');
  await expect(pageNumber(app)).toHaveText('6 / 7');
});

test('a cell can be typed or chosen with the arrow keys', async ({ app, page }) => {
  await app.open();
  await start(app, 'frontier');
  await turn(app, 2);
  await page.locator('#reply').fill('middle');
  await app.button('Check').click();
  await expect(page.locator('.unread')).toContainText('Type a row');
  await expect(verdict(app)).toHaveCount(0);
  await page.locator('#reply').fill('3 1');
  await app.button('Check').click();
  await expect(verdict(app)).toContainText('Its offer is 5');
  await app.canvas.focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(verdict(app)).toHaveAttribute('data-outcome', 'right');
  await expect(forward(app)).toBeFocused();
});

test('the address reopens the page and the step', async ({ app, page }) => {
  await app.open();
  await start(app, 'frontier');
  await turn(app, 1);
  await app.scrubTo(7);
  await expect(page).toHaveURL(/step=7\b/);
  await app.open(new URL(page.url()).hash.slice(1));
  await expect(pageNumber(app)).toHaveText('2 / 7');
  await app.expectPosition(7);
});

test('a question that was answered stays so over a reload', async ({ app, page }) => {
  await app.open();
  await start(app, 'frontier');
  while ((await verdict(app).count()) === 0) await turn(app, 1);
  const [shown, number] = [await verdict(app).innerText(), await pageNumber(app).innerText()];
  await expect(page).toHaveURL(new RegExp(`frontier(:|%3A)${number[0]}`));
  await page.reload();
  await expect(pageNumber(app)).toHaveText(number);
  expect(await verdict(app).innerText()).toBe(shown);
});

test('on a phone the grid and the question are in view together', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await start(app, 'frontier');
  await turn(app, 4);
  for (const part of [app.canvas, page.getByTestId('lesson-text'), page.locator('.choices'), forward(app)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await app.expectAccessible();
});

test('the list, questions and verdicts are accessible', async ({ app, page }) => {
  await app.open();
  await app.button('Lessons').click();
  await expect(page.locator('.lessons')).toBeVisible();
  await app.expectAccessible();
  await page.locator('.lessons button', { hasText: 'Dijkstra’s priority queue' }).click();
  await turn(app, 2);
  await app.clickCell([1, 2], [3, 4]);
  await app.expectAccessible();
  await turn(app, 2);
  await page.locator('.choices button').nth(1).click();
  await app.expectAccessible();
});
