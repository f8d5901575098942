import { type App, expect, test } from './fixtures.ts';

const FLAT = '[[1,1,1],[1,1,1],[1,1,1]]';
const SIZE = [3, 3];

async function draw(app: App, grid: string, problem = 'ladder') {
  await app.open(`problem=${problem}`);
  await app.paste(grid);
  await app.button('Paste or edit a grid').click();
  await app.page.getByRole('tab', { name: 'Draw' }).click();
}

/** One jump from cell to cell, as a fast hand makes. */
async function drag(app: App, ...cells: number[][]) {
  const { x: left, y: top } = await app.canvas.boundingBox();
  for (const [nth, cell] of cells.entries()) {
    const { x, y } = await app.pointOf(cell, SIZE);
    await app.page.mouse.move(left + x, top + y);
    if (nth === 0) await app.page.mouse.down();
  }
  await app.page.mouse.up();
}

/** A small grid is written out in the address. */
const expectGrid = (app: App, grid: string) =>
  expect.poll(() => /[#&]grid=([^&]*)/.exec(decodeURIComponent(app.page.url()))?.[1]).toBe(grid);

test('a grid can be typed straight through with the keyboard', async ({ app, page }) => {
  await draw(app, '[[1,1],[1,1]]');
  await app.canvas.focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('-2.5\n#\n10\n0\n');
  await expectGrid(app, '-2.5,x/10,0');
  await expect(app.answer).toHaveText('12.5');
  await page.keyboard.type('1x\n');
  await expect(app.error).toContainText('A cell holds a number');
  await expect(page.getByLabel('Value of (2, 2)')).toHaveValue('1x');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await app.button('Raise').click();
  await app.canvas.press('Enter');
  await expectGrid(app, '-2.5,x/10,2');
});

test('what is typed goes to its own cell when another is clicked', async ({ app, page }) => {
  await draw(app, FLAT);
  await app.clickCell([1, 2], SIZE);
  await page.keyboard.type('42');
  await app.clickCell([2, 2], SIZE);
  await expectGrid(app, '1,42,1/1,1,1/1,1,1');
});

test('a fast stroke has no gaps, and is one undo', async ({ app, page }) => {
  await draw(app, FLAT);
  await app.button('Wall').click();
  await drag(app, [2, 1], [2, 3]);
  await expect(app.answer).toHaveText('unreachable');
  await expectGrid(app, '1,1,1/x,x,x/1,1,1');
  await page.keyboard.press('Control+z');
  await expectGrid(app, '1,1,1/1,1,1/1,1,1');
  await page.keyboard.press('Control+Shift+z');
  await expect(app.answer).toHaveText('unreachable');
  await app.button('Erase wall').click();
  await app.clickCell([2, 2], SIZE);
  await expect(app.answer).toHaveText('0');
  await expect(app.button('Redo')).toBeDisabled();
  await app.expectAccessible();
});

test('brushes raise and lower, and the ends can be dragged', async ({ app, page }) => {
  await draw(app, FLAT);
  await app.button('Raise').click();
  await page.getByLabel('Strength').fill('5');
  await drag(app, [2, 1], [2, 3], [2, 1]);
  await expect(app.answer).toHaveText('5');
  await app.button('Lower').click();
  await app.clickCell([1, 2], SIZE);
  await expectGrid(app, '1,0,1/6,6,6/1,1,1');
  await app.expectAccessible();
  await app.button('Type').click();
  await drag(app, [3, 3], [1, 3]);
  await expect(app.answer).toHaveText('1');
  await app.button('Start').click();
  await app.clickCell([2, 2], SIZE);
  await expectGrid(app, '1,0,1/6,6,6/1,1,1;start:2,2;goal:1,3');
});

test('clicks set the order of a flood', async ({ app }) => {
  await draw(app, '[[1,4,7],[2,5,8],[3,6,9]]', 'last-day');
  await expect(app.answer).toHaveText('6');
  await app.button('Order').click();
  await app.clickCell([3, 3], SIZE);
  await drag(app, [3, 2], [3, 1]);
  await expectGrid(app, '4,6,8/5,7,9/3,2,1;days:9');
  await expect(app.answer).toHaveText('2');
  await app.expectAccessible();
});

test('resizing keeps the cells, and a size past the limit is refused', async ({ app, page }) => {
  await draw(app, '[[1,2],[3,4]]');
  await page.getByLabel('Columns').fill('3');
  await app.button('Resize').click();
  await expectGrid(app, '1,2,2/3,4,4');
  await page.getByLabel('Rows').fill('9000000');
  await app.button('Resize').click();
  await expect(app.error).toContainText('16,777,216');
  await page.getByLabel('Rows').fill('1');
  await app.button('Start flat').click();
  await expectGrid(app, '1,1,1');
});

test('a paste or an example that replaces a grid can be undone', async ({ app, page }) => {
  await app.open();
  await app.paste('[[1,8]]');
  await app.paste('[[1,4]]');
  await app.choose('Method', 'bisect');
  await app.choose('Example', '0');
  await app.choose('Example', '1');
  for (const [key, answer] of [
    ['z', '3'],
    ['z', '7'],
    ['y', '3'],
  ]) {
    await page.keyboard.press(`Control+${key}`);
    await expect(app.answer).toHaveText(answer);
  }
});

test('a million cells can be drawn on, and keep sixteen undos', async ({ app, page }) => {
  test.slow();
  await draw(app, FLAT);
  await page.getByLabel('Rows').fill('1000');
  await page.getByLabel('Columns').fill('1000');
  await app.button('Start flat').click();
  await app.button('Wall').click();
  for (let nth = 1; nth <= 18; nth += 1) await app.clickCell([500, nth * 50], [1000, 1000]);
  for (let nth = 1; nth <= 16; nth += 1) await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();
  await expect(page.getByTestId('reading')).toHaveText('1000×1000');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the grid, the tools and the answer are in view together', async ({ app }) => {
    await draw(app, '[[1,1,1]]');
    for (const part of [app.canvas, app.answer, app.button('Wall'), app.button('Undo')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await app.button('Wall').tap();
    await app.canvas.tap({ position: await app.pointOf([1, 2], [1, 3]) });
    await expect(app.answer).toHaveText('unreachable');
    await app.expectAccessible();
  });
});
