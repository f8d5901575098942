// The input box follows the open grid, a change to its text is an edit, and Undo reaches every edit.
import { writtenOn } from './canvas.ts';
import { type App, expect, test } from './fixtures.ts';
import { expectGrid, openDraw } from './sharing.ts';

const TRIANGLE = 'graph:3;names:S,A,B;start:1;at:0,0/500,300/1000,0;edges:0,1,7/0,2,2/2,1,3';

const box = ({ page }: App) => page.locator('#input-box');

async function openBox({ page }: App) {
  if ((await page.locator('.input-card').count()) === 0) await page.locator('#open-input').click();
  await page.locator('#tab-text').click();
}

async function change(app: App, from: string, to: string) {
  await openBox(app);
  await box(app).fill((await box(app).inputValue()).replace(from, to));
  await app.button('Load').click();
}

test('changing a graph’s text keeps its direction, start and places', async ({ app }) => {
  await app.open(`problem=distances&grid=${TRIANGLE}`);
  await change(app, 'S A 7', 'S A 4');
  await expectGrid(app, TRIANGLE.replace('0,1,7', '0,1,4'));
  await change(app, 'S A 4\nS B 2', 'B S 2\nS A 4');
  await expectGrid(app, 'graph:3;names:B,S,A;start:2;at:1000,0/0,0/500,300;edges:0,1,2/1,2,4/0,2,3');
  await change(app, '3 3\n', '4 4\nB C 1\n');
  await expect(app.answer).toHaveText('3 4 4 0');
  expect(app.page.url()).toMatch(/names:B,C,S,A;start:3;at:1000,0\/\d+,\d+\/0,0\/500,300;/);
});

test('what the text itself changes wins, and a pasted graph starts afresh', async ({ app }) => {
  await app.open('problem=distances');
  await app.paste('3 2\n1 2 7\n2 3 1');
  await app.choose('Direction of the edges', 'Undirected');
  await app.choose('Start', 'Start: 2');
  await change(app, '3 2\n', '3 2\n1\n');
  await expect(app.answer).toHaveText('0 7 8');
  await expectGrid(app, 'graph:3;from:1;edges:0,1,7/1,2');
  await box(app).selectText();
  await app.paste('3 2\n1 2 5\n2 3 1');
  await expectGrid(app, 'graph:3;from:1;directed;edges:0,1,5/1,2');
});

test('the box follows edits and Undo, and Load keeps a grid’s start and goal', async ({ app, page }) => {
  await app.open('problem=ladder');
  await app.paste('[[1,2],[3,4]]');
  await openDraw(app);
  await app.canvas.focus();
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.type('9\n');
  await openBox(app);
  await expect(box(app)).toHaveValue('2 2\n9 2\n3 4\n');
  await app.button('Undo').click();
  await expect(box(app)).toHaveValue('[[1,2],[3,4]]');

  await app.paste('#v=1&grid=1,2,3/4,5,6;start:1,2;goal:2,1');
  await expectGrid(app, '1,2,3/4,5,6;start:1,2;goal:2,1');
  await openBox(app);
  await expect(box(app)).toHaveValue('2 3\n1 2 3\n4 5 6\n');
  await change(app, '5', '50');
  await expectGrid(app, '1,2,3/4,50,6;start:1,2;goal:2,1');
});

test('text that was typed and not loaded outlasts an edit', async ({ app }) => {
  await app.open(`problem=distances&grid=${TRIANGLE}`);
  await openBox(app);
  await box(app).fill('half a thought');
  await app.choose('Start', 'Start: B');
  await expect(box(app)).toHaveValue('half a thought');
});

test('Ctrl+Z undoes a typed union or weight, with the focus still in its field', async ({ app, page }) => {
  await app.open('problem=connect&grid=graph:4;edges:0,1&step=2');
  await page.locator('#operation').fill('union 2 3');
  await page.keyboard.press('Enter');
  await expectGrid(app, 'graph:4;edges:0,1/2,3');
  await page.keyboard.press('Control+z');
  await expectGrid(app, 'graph:4;edges:0,1');
  await app.expectPosition(2);

  await app.open(`problem=distances&grid=${TRIANGLE}`);
  await page.locator('#open-input').click();
  await page.locator('#tab-draw').click();
  await app.choose('Edge', '0');
  await page.locator('#edge-weight').fill('1');
  await page.keyboard.press('Enter');
  await expectGrid(app, TRIANGLE.replace('0,1,7', '0,1'));
  await page.keyboard.press('Control+z');
  await expectGrid(app, TRIANGLE);
});

test('moving vertices, and undoing or redoing that, leaves the run at its step', async ({ app, page }) => {
  await app.open(`problem=distances&grid=${TRIANGLE}&step=3`);
  await page.locator('#open-input').click();
  await page.locator('#tab-draw').click();
  await app.button('Rearrange').click();
  await expectGrid(app, TRIANGLE.replace(/;at:[^;]*/, ''));
  await app.expectPosition(3);
  await app.scrubTo(5);
  await page.keyboard.press('Control+z');
  await expectGrid(app, TRIANGLE);
  await app.expectPosition(5);
  await app.scrubTo(6);
  await page.keyboard.press('Control+y');
  await expectGrid(app, TRIANGLE.replace(/;at:[^;]*/, ''));
  await app.expectPosition(6);

  await app.open(`problem=distances&grid=${TRIANGLE}&step=4`);
  const { x, y } = (await writtenOn(app)).find(({ text }) => text === 'A');
  const board = await app.canvas.boundingBox();
  await page.mouse.move(board.x + x, board.y + y);
  await page.mouse.down();
  await page.mouse.move(board.x + x + 60, board.y + y + 60, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => page.url()).not.toContain('500,300');
  await page.keyboard.press('Control+z');
  await expectGrid(app, TRIANGLE);
  await app.expectPosition(4);
});
