// The editor's tools for mazes, sources and new land, and what becomes of a grid of another form.
import { type App, expect, test } from './fixtures.ts';
import { expectGrid, openDraw } from './sharing.ts';

async function draw(app: App, fragment: string) {
  await app.open(fragment);
  await openDraw(app);
}

async function use(app: App, tool: string, size: number[], ...cells: number[][]) {
  await app.button(tool).click();
  for (const cell of cells) await app.clickCell(cell, size);
}

async function resize(app: App, rows: number, cols: number, button = 'Resize') {
  await app.page.getByLabel('Rows').fill(String(rows));
  await app.page.getByLabel('Columns').fill(String(cols));
  await app.button(button).click();
}

const caution = (app: App) => app.page.locator('.caution');
const reading = (app: App) => app.page.getByTestId('reading');

for (const problem of ['maze', 'fewest-walls', 'break-walls']) {
  test(`${problem}: walls are drawn, opened and swapped, also under an end`, async ({ app, page }) => {
    await draw(app, `problem=${problem}&grid=0,0,0/0,0,0`);
    await expect(caution(app)).toHaveCount(0);
    await use(app, 'Wall', [2, 3], [1, 1], [1, 2], [2, 2]);
    await expectGrid(app, '1,1,0/0,1,0');
    await use(app, 'Open', [2, 3], [1, 1]);
    await use(app, 'Goal', [2, 3], [2, 2]);
    await expectGrid(app, '0,1,0/0,1,0;goal:2,2');
    await app.button('Swap walls and open cells').click();
    await expectGrid(app, '1,0,1/1,0,1;goal:2,2');
    await resize(app, 3, 5);
    await expectGrid(app, '1,0,1,0,0/1,0,1,0,0/0,0,0,0,0;goal:2,2');
    await app.button('Wall').click();
    await app.canvas.focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('7');
    await page.keyboard.press('Enter');
    await expectGrid(app, '1,1,1,0,0/1,0,1,0,0/0,0,0,0,0;goal:2,2');
  });
}

test('spread: sources, walls and open cells take each other’s place', async ({ app }) => {
  await draw(app, 'problem=spread');
  await resize(app, 1, 4, 'Start empty');
  await expect(app.answer).toHaveText('never');
  await use(app, 'Wall', [1, 4], [1, 1], [1, 3]);
  await use(app, 'Source', [1, 4], [1, 1], [1, 4]);
  await expectGrid(app, '1,0,x,1');
  await use(app, 'Open', [1, 4], [1, 3], [1, 4]);
  await expect(app.answer).toHaveText('3');
  await resize(app, 2, 4);
  await expectGrid(app, '1,0,0,0/0,0,0,0');
  await app.expectAccessible();
});

test('new-land: cells are added, repeated and removed, from an empty sea', async ({ app, page }) => {
  await draw(app, 'problem=new-land');
  await resize(app, 1, 3, 'Start empty');
  await expectGrid(app, '1,1,1;days:0');
  await page.reload();
  await openDraw(app);
  await use(app, 'Add next', [1, 3], [1, 1], [1, 3], [1, 1], [1, 2]);
  await expect(app.answer).toHaveText('1 2 2 1');
  await resize(app, 2, 3);
  await expectGrid(app, '1,4,2/5,5,5;days:4;repeats:1,1');
  await use(app, 'Remove', [2, 3], [1, 1]);
  await expect(app.answer).toHaveText('1 1');
  await expect(caution(app)).toHaveCount(0);
});

for (const [problem, tool, edited] of [
  ['maze', 'Wall', '0,1,0/1,0,0'],
  ['spread', 'Source', '1,1,0/x,0,0'],
  ['new-land', 'Remove', '1,5,2/x,3,4;days:4'],
]) {
  test(`${problem} cautions before it replaces heights, and Undo brings them back`, async ({ app, page }) => {
    await draw(app, `problem=${problem}&grid=3,4,5/x,7,8`);
    await app.button(tool).click();
    await expect(caution(app)).toContainText('replaces all your numbers');
    await app.clickCell([1, 2], [2, 3]);
    await expectGrid(app, edited);
    await expect(caution(app)).toHaveCount(0);
    await page.keyboard.press('Control+z');
    await expectGrid(app, '3,4,5/x,7,8');
  });
}

test('moving an end, or a stroke that changes nothing, keeps the heights under a maze', async ({ app }) => {
  await draw(app, 'problem=maze&grid=3,4,5/x,7,8');
  await expect(reading(app)).toContainText('only # is a wall');
  await use(app, 'Open', [2, 3], [1, 2]);
  await use(app, 'Goal', [2, 3], [1, 3]);
  await expectGrid(app, '3,4,5/x,7,8;goal:1,3');
});

test('a paste is read, and noted, as each problem in turn would read it', async ({ app }) => {
  await app.open('problem=islands');
  await app.paste('2 3\n110\n011');
  await app.choose('Problem', 'maze');
  await expect(app.answer).toHaveText('3');
  await expect(reading(app)).toContainText('0 is read as a wall');
  await app.choose('Problem', 'islands');
  await expectGrid(app, '1,1,0/0,1,1');
  await expect(reading(app)).not.toContainText('wall');
  await app.paste('[[2,1,1],[0,0,1]]');
  await app.choose('Problem', 'spread');
  await expect(reading(app)).toContainText('2 is a source');
  await app.choose('Problem', 'fewest-walls');
  await expect(reading(app)).toHaveText(/^[^2]*2×3[^2]*only # is a wall$/);
});

for (const problem of ['maze', 'spread', 'fewest-walls', 'break-walls', 'new-land']) {
  test(`${problem}: each shape is generated, and what is copied out reads back the same`, async ({ app, page }) => {
    await app.open(`problem=${problem}`);
    await app.button('Paste or edit a grid').click();
    for (let nth = 0; nth < 6; nth += 1) {
      await page.getByRole('tab', { name: 'Generate' }).click();
      await page.getByRole('group', { name: 'Shape' }).getByRole('button').nth(nth).click();
      await app.button('Generate').click();
      await page.getByRole('tab', { name: 'Copy as text' }).click();
      await page
        .getByRole('group', { name: 'Format' })
        .getByRole('button')
        .nth(nth % 3)
        .click();
      await expect(reading(app)).toHaveText('12×18');
      const answer = await app.answer.textContent();
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await app.button('Copy the grid').click();
      await app.paste(await page.evaluate(() => navigator.clipboard.readText()));
      await expect(reading(app)).toContainText('12×18,');
      // The names of a list's arguments open their judge, which prints an array.
      if (await app.problem.getAttribute('data-judge')) await app.choose('Problem', problem);
      await expect(app.answer).toHaveText(answer);
    }
  });
}
