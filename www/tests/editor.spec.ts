import { type App, expect, test } from './fixtures.ts';
import { expectGrid, keysOf, openDraw } from './sharing.ts';

const FLAT = '[[1,1,1],[1,1,1],[1,1,1]]';
const SIZE = [3, 3];

async function draw(app: App, grid: string, problem = 'ladder') {
  await app.open(`problem=${problem}`);
  await app.paste(grid);
  await openDraw(app);
}

/** One jump from cell to cell, as a fast hand makes. */
async function drag(app: App, ...cells: number[][]) {
  const { x: left, y: top } = await app.canvas.boundingBox();
  for (const [nth, cell] of cells.entries()) {
    const { x, y } = await app.pointOf(cell, SIZE);
    await app.page.mouse.move(left + x, top + y);
    if (nth === 0) await app.page.mouse.down();
    await app.drawn();
  }
  await app.page.mouse.up();
}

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

test('a problem that converts the grid leaves the user’s values under an edit', async ({ app, page }) => {
  await draw(app, '[[10,40,70],[20,50,80],[30,60,90.5]]', 'last-day');
  await app.clickCell([2, 2], SIZE);
  await expect(page.locator('#cell-height')).toHaveValue('50');
  await page.keyboard.type('5\n');
  await expectGrid(app, '10,40,70/20,5,80/30,60,90.5');
  await app.button('Later').click();
  await page.getByLabel('Strength').fill('3');
  await app.clickCell([1, 2], SIZE);
  await expectGrid(app, '10,43,70/20,5,80/30,60,90.5');
  await expect(page.getByTestId('conversion')).toContainText('Edits change your original numbers');
  await app.button('Order').click();
  await expect(page.getByTestId('conversion')).toContainText('replaces all your numbers');
  await app.expectAccessible();
});

test('a list that serves as heights survives a moved start, and says what an edit will do', async ({ app, page }) => {
  await app.open('problem=ladder&grid=1,4,4/4,2,4/4,4,3;days:3');
  await openDraw(app);
  await expect(page.getByTestId('conversion')).toContainText('turns the list into a grid of heights');
  await drag(app, [1, 1], [1, 2]);
  await expectGrid(app, '1,4,4/4,2,4/4,4,3;days:3;start:1,2');
  await app.clickCell([2, 2], SIZE);
  await page.keyboard.type('50\n');
  await expectGrid(app, '1,4,4/4,50,4/4,4,3;start:1,2');
});

test('a stroke stays on its row when a notice goes', async ({ app, page }) => {
  await app.open('generate=hills,18x18,1&speed=nonsense');
  await openDraw(app);
  await app.button('Wall').click();
  await expect(app.error).toBeVisible();
  const { x: left, y: top } = await app.canvas.boundingBox();
  const points = await Promise.all([1, 6, 12, 18].map((col) => app.pointOf([2, col], [18, 18])));
  for (const [nth, { x, y }] of points.entries()) {
    await page.mouse.move(left + x, top + y);
    if (nth === 0) await page.mouse.down();
    await app.drawn();
    await app.drawn();
  }
  await page.mouse.up();
  const walls = (): number[] | undefined =>
    keysOf(page.url())
      .grid?.split('/')
      .map((row) => row.split('x').length - 1);
  await expect.poll(walls).toEqual(Array.from({ length: 18 }, (_, row) => (row === 1 ? 18 : 0)));
  await expect.poll(async () => (await app.canvas.boundingBox()).y).toBeLessThan(top);
});

test('an edit that changes nothing leaves Undo and Redo alone', async ({ app, page }) => {
  await draw(app, FLAT);
  await app.button('Wall').click();
  await app.clickCell([2, 2], SIZE);
  await app.button('Undo').click();
  await app.button('Erase wall').click();
  await drag(app, [1, 1], [1, 3]);
  await app.button('Resize').click();
  await app.button('Type').click();
  await drag(app, [1, 1], [1, 2], [1, 1]);
  await app.clickCell([2, 1], SIZE);
  await page.keyboard.type('1\n');
  await app.drawn();
  await expect(app.button('Redo')).toBeEnabled();
  await app.button('Redo').click();
  await expectGrid(app, '1,1,1/1,x,1/1,1,1');
  for (const _ of ['the wall', 'the paste']) await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();
});

test('Undo changes the problem only where the change that it undoes did', async ({ app, page }) => {
  const expectOpen = (problem: string, grid: string) =>
    expect.poll(() => keysOf(page.url())).toMatchObject({ problem, grid });
  await app.open();
  await app.paste('[[1,8]]');
  await app.paste('[[1,4]]');
  await app.choose('Problem', 'swim');
  await page.keyboard.press('Control+z');
  await expectOpen('swim', '1,8');
  await app.choose('Problem', 'effort');
  await page.keyboard.press('Control+y');
  await expectOpen('effort', '1,4');
  await app.paste('#v=1&problem=downhill&grid=9,2');
  await expectOpen('downhill', '9,2');
  await page.keyboard.press('Control+z');
  await expectOpen('effort', '1,4');
  await page.keyboard.press('Control+y');
  await expectOpen('downhill', '9,2');
});

test('Undo brings back the grid from before a lesson', async ({ app, page }) => {
  await app.open('grid=1,78');
  await app.paste('#v=1&view=lesson:frontier:1&grid=1,78');
  await expect(page.getByTestId('page')).toBeVisible();
  await app.paste('[[1,4]]');
  await expectGrid(app, '1,4');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expectGrid(app, '1,78');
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

  for (const slip of [0, 12]) {
    test(`a pinch paints nothing, when the first finger has slipped ${slip} pixels`, async ({ app, page, context }) => {
      await draw(app, FLAT);
      await app.button('Wall').tap();
      await app.canvas.tap({ position: await app.pointOf([1, 2], SIZE) });
      await app.button('Undo').tap();
      const [{ x, y }, box] = [await app.pointOf([2, 2], SIZE), await app.canvas.boundingBox()];
      const screen = await context.newCDPSession(page);
      const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...offsets: number[]) => {
        const touchPoints = offsets.map((offset, id) => ({ id, x: box.x + x + offset, y: box.y + y }));
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
        await app.drawn();
      };
      await touch('touchStart', -10 + slip);
      await touch('touchMove', -10 - slip);
      await touch('touchStart', -10 - slip, 30);
      await touch('touchMove', -70, 90);
      await touch('touchEnd');
      await expect.poll(() => keysOf(page.url()).camera).toBeDefined();
      await expectGrid(app, '1,1,1/1,1,1/1,1,1');
      await expect(app.button('Redo')).toBeEnabled();
    });
  }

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
