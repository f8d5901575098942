// The legend, the questions about an ambiguous input, and an input that comes before a problem is chosen.
import { type App, expect, test } from './fixtures.ts';

const legend = (app: App) => app.page.getByTestId('input-legend');
const readings = (app: App) => app.page.getByTestId('readings').getByRole('button');
const meaning = (app: App, subject: string) => app.page.getByLabel(`Meaning of ${subject}`, { exact: true });

test('a maze opens in its own symbols, and each can be given another meaning', async ({ app, page }) => {
  await app.open('problem=maze');
  await app.paste('A.#..\n..#.B\n.....');
  await expect(app.answer).toHaveText('7');
  await expect(meaning(app, 'A')).toHaveValue('start');
  await app.expectAccessible();

  await meaning(app, 'B').selectOption('start');
  await expect(meaning(app, 'A')).toHaveValue('goal');
  await meaning(app, '#').selectOption('open');
  await expect(app.answer).toHaveText('5');
  await expect(meaning(app, 'B')).toHaveValue('start');

  await page.reload();
  await expect(app.answer).toHaveText('5');
});

test('a correction lasts through a change of problem, and Undo takes it back', async ({ app, page }) => {
  await app.open('problem=distances');
  await app.paste('from,to,km,minutes\nA,B,5,9\nB,C,2,8');
  await readings(app).filter({ hasText: 'km: weight' }).click();
  await expect(app.answer).toHaveText('0 5 7');
  await meaning(app, 'minutes').selectOption('weight');
  await expect(app.answer).toHaveText('0 9 17');
  await expect(meaning(app, 'km')).toHaveValue('unused');

  await app.choose('Problem', 'spanning-tree');
  await expect(app.answer).toHaveText('17');
  await meaning(app, 'km').selectOption('weight');
  await expect(app.answer).toHaveText('7');
  await page.locator('body').press('Control+z');
  await expect(app.answer).toHaveText('17');
});

test('each reading is a picture to click, and the earlier input stays meanwhile', async ({ app }) => {
  await app.open('problem=distances');
  await app.paste('A B 4\nB C 1');
  for (let round = 0; round < 2; round++) {
    const before = await app.answer.textContent();
    await app.paste('0 4 -1 -1\n-1 0 2 -1\n-1 -1 0 3\n1 -1 -1 0');
    await expect(app.error).toContainText('is -1 a weight');
    await expect(app.answer).toHaveText(before ?? '');
    await expect(readings(app).locator('canvas')).toHaveCount(2);
    const pictures = await readings(app)
      .locator('canvas')
      .evaluateAll((all) => all.map((canvas) => (canvas as HTMLCanvasElement).toDataURL()));
    expect(pictures[0]).not.toBe(pictures[1]);
    await readings(app).filter({ hasText: '-1 no edge' }).click();
    await expect(app.answer).toHaveText('0 4 6 9');
  }
  await app.paste('1 2 5\n2 40 1');
  await expect(readings(app)).toHaveText([/numbers are names\s+3 vertices/, /counted from 1\s+40 vertices/]);
  await app.expectAccessible();
});

test('a number that nothing uses is asked about, under a judge too', async ({ app }) => {
  await app.open('problem=downhill&judge=boj-1520');
  await app.paste('grid = [[9,5],[4,1]], k = 3');
  await expect(app.error).toContainText('what is “3” for?');
  await readings(app).click();
  await expect(app.answer).toHaveText('2');
  await expect(legend(app)).toContainText('3');
  await expect(app.problem).toHaveAttribute('data-judge', 'boj-1520');
});

test('a correction keeps text that was typed and not loaded', async ({ app, page }) => {
  await app.open('problem=maze');
  await app.paste('A.#..\n..#.B\n.....');
  await app.button('Paste or edit a grid').click();
  await page.locator('#input-box').fill('S..\n..G');
  await meaning(app, '#').selectOption('open');
  await expect(app.answer).toHaveText('5');
  await expect(page.locator('#input-box')).toHaveValue('S..\n..G');
});

test('a name is text in the legend', async ({ app }) => {
  await app.open('problem=distances');
  await app.paste('from,to,<b>km</b>\nA,B,5\nB,C,2');
  await expect(legend(app)).toContainText('<b>km</b>');
});

test('on the front page, an input is offered to the problems that it fits', async ({ app, page }) => {
  const offered = () =>
    page
      .getByTestId('fitting')
      .getByRole('button')
      .evaluateAll((all) => all.map((button) => button.dataset.problem));
  await page.goto('./');
  await app.button('Paste a grid').waitFor();
  await app.paste('A B 4\nB C 1');
  await expect.poll(offered).toEqual(['distances', 'spanning-tree', 'traverse', 'order', 'negative-edges']);
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await app.button('Paste a grid').click();
  await app.paste('A.#..\n..#.B\n.....');
  await expect.poll(offered).toContain('maze');
  expect(await offered()).not.toContain('ladder');
  await page.locator('dialog [data-problem=maze]').click();
  await expect(app.answer).toHaveText('7');

  await app.paste('S.\n.G');
  await expect(app.answer).toHaveText('2');
});
