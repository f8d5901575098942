// Jobs that cross several parts of the page. `npm run test:quick` runs these.
import { expect, test } from './fixtures.ts';
import { download, openShare, setRange } from './sharing.ts';

const HORSESHOE = 'problem=islands&grid=1,0,0,1/1,0,0,1/1,1,1,1';

test('a teacher finds the telling merge, and the handout is about unions', async ({ app, page }) => {
  await app.open(HORSESHOE);
  await expect(page.getByTestId('chapters')).toContainText('merge 5+3');
  await app.choose('Stride', 'chapter');
  for (let chapter = 0; chapter < 4; chapter++) await app.button('Step').click();
  await expect(app.narration).toContainText(/of size 3, goes under .* of size 5/);
  await openShare(app, 'Handout');
  await setRange(page, 1, await app.total());
  await page.setContent((await download(app, 'Save answer key')).bytes.toString());
  await expect(page.locator('figcaption', { hasText: 'so merge' })).toHaveCount(7);
});

test('an island can be drawn on an empty sea', async ({ app, page }) => {
  await app.open(HORSESHOE);
  await app.button('Paste or edit a grid').click();
  await page.getByRole('tab', { name: 'Draw' }).click();
  await app.button('Start flat').click();
  await expect(app.answer).toHaveText('0');
  await app.button('Land').click();
  for (const cell of [
    [1, 1],
    [2, 2],
  ])
    await app.clickCell(cell, [3, 4]);
  await expect(app.answer).toHaveText('2');
});

test('a teacher can hide the answer from the class', async ({ app, page }) => {
  await app.open(`${HORSESHOE}&mode=present`);
  await page.keyboard.press('h');
  await expect(app.answer).toHaveCount(0);
  await app.button('Show the answer').first().click();
  await expect(app.answer).toHaveText('1');
});

test('all that stress printed opens its problem, and leads to the lost count', async ({ app, page }) => {
  await app.open();
  await app.paste(`2 3\n6 3 2\n5 4 1\nerror: wrong answer on input 114 (2×6), shrunk to 2×3\nexpected: 3\n     got: 2
to step through it, paste this into the page: #v=1&problem=downhill&grid=6,3,2/5,4,1\n$ `);
  await expect(app.answer).toHaveText('3');
  await app.choose('Method', 'plain-bfs');
  await app.button('Go to the first mistake').click();
  await expect(page.getByTestId('mistake')).toContainText('reaches (1, 2) too late');
});

test('a comparison begins at the step that was on screen', async ({ app }) => {
  await app.open('step=90');
  await app.button('+ Compare').click();
  await expect(app.page.getByTestId('rival-narration')).toBeVisible();
  await app.expectPosition(90);
});

test('a pasted graph is stepped through, and is the same after a reload', async ({ app, page }) => {
  await app.open('problem=distances');
  await app.paste('3 3\n1 2 7\n1 3 2\n3 2 3');
  await expect(app.answer).toHaveText('0 5 2');
  await app.scrubTo(4);
  await expect(page).toHaveURL(/step=4&/);
  await page.reload();
  await app.expectPosition(4);
  await expect(app.canvas).toHaveText(/^dist\[\] 0 7 2/);
});
