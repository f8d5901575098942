import { closeSync, ftruncateSync, openSync } from 'node:fs';
import { encode } from 'fast-png';
import { type App, expect, test } from './fixtures.ts';

const SNAKE = '3 3\n1 2 3\n6 5 4\n7 8 9\n';

const reading = (app: App) => app.page.getByTestId('reading');
const box = (app: App) => app.page.getByRole('textbox', { name: 'Input' });

async function openCard(app: App, tab = 'Paste') {
  await app.button('Paste or edit a grid').click();
  await app.page.getByRole('tab', { name: tab }).click();
}

const openFile = (app: App, name: string, bytes: Uint8Array) =>
  app.page.locator('#input-file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });

test.beforeEach(({ app }) => app.open());

test('a paste says how it was read, and offers the other reading', async ({ app }) => {
  await app.paste('west\teast\n1,500\t2\n3\t1,504\n');
  await expect(reading(app)).toContainText('2×2, tab-separated, header row skipped');
  await expect(app.answer).toHaveText('1501');
  await app.button('Read as “table with decimal commas”').click();
  await expect(app.answer).toHaveText('0.5');
});

test('each sample can be chosen, and is held against its expected output', async ({ app }) => {
  await app.paste(`예제 입력 1\n${SNAKE}예제 출력 1\n1\n예제 입력 2\n1 2\n1 5\n예제 출력 2\n3\n`);
  await expect(app.page.getByTestId('expected')).toContainText('matches the expected 1');
  await app.button('Next case').click();
  await expect(app.answer).toHaveText('4');
  await expect(app.page.getByTestId('expected')).toContainText('the sample expects 3');
  await app.expectAccessible();
});

for (const list of ['2, 2, [[2,2],[1,2],[2,1],[1,1]]', '2 2\n1 1\n2 1\n1 2\n2 2\n']) {
  test(`a list under a height problem is one click from last-day: ${list.slice(0, 3)}`, async ({ app }) => {
    await app.paste(list);
    await app.button('Solve as a list of flooding cells').click();
    await expect(app.problem).toHaveAttribute('data-problem', 'last-day');
    await expect(app.answer).toHaveText('2');
  });
}

test('bad input is located and loses nothing', async ({ app }) => {
  await app.paste(SNAKE);
  await app.paste('2 3\r\n1 2 3\r\n4 \u200b5 <b>\r\n');
  await expect(box(app)).toHaveValue('2 3\n1 2 3\n4 \u200b5 <b>\n');
  await expect(app.error).toContainText('line 3, column 5: “<b>” is not a number');
  await expect(app.answer).toHaveText('1');
  const selection = (field: HTMLTextAreaElement) => field.value.slice(field.selectionStart, field.selectionEnd);
  await expect.poll(() => box(app).evaluate(selection)).toBe('<b>');
  await app.expectAccessible();
  await box(app).focus();
  await app.page.keyboard.type('6');
  await app.button('Load').click();
  await expect(app.error).toHaveCount(0);
  await expect(reading(app)).toContainText('2×3');
});

test('a grid that the problem refuses waits in the box for another problem', async ({ app }) => {
  await app.choose('Problem', 'cheapest');
  const before = await app.answer.innerText();
  await app.paste('1 2\n-4 3');
  await expect(box(app)).toHaveValue('1 2\n-4 3');
  await expect(app.error).toContainText('(1, 1) is negative');
  await expect(app.answer).toHaveText(before);
  await app.choose('Problem', 'ladder');
  await app.button('Load').click();
  await expect(app.answer).toHaveText('7');
});

test('a stray paste leaves a proof open', async ({ app }) => {
  await app.button('Why?').click();
  await expect(app.page.getByTestId('proof')).toBeVisible();
  await app.paste('hello');
  await expect(app.error).toContainText('line 1');
  await expect(app.page.getByTestId('proof')).toBeVisible();
  await app.button('Show the input').click();
  await expect(box(app)).toHaveValue('hello');
  await expect(app.error).toHaveCount(1);
});

test('the box loads a whole paste, and leaves a partial one to the browser', async ({ app, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const paste = async (text: string) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box(app).press('ControlOrMeta+V');
  };
  await openCard(app);
  await paste('1 2\n1 5');
  await expect(app.answer).toHaveText('4');
  await box(app).press('ControlOrMeta+End');
  await paste('0');
  await expect(box(app)).toHaveValue('1 2\n1 50');
  await expect(app.answer).toHaveText('4');
  await box(app).press('Control+Enter');
  await expect(app.answer).toHaveText('49');
});

test('a second grid pasted into the box replaces the first, but joins what is being typed', async ({ app, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const paste = async (text: string) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box(app).press('ControlOrMeta+V');
  };
  await openCard(app);
  for (const [text, answer] of [
    ['1\t2\t3\n1\t2\t3\n1\t2\t9\n', '6'],
    ['1\t1\t1\n1\t1\t1\n1\t1\t8\n', '7'],
    ['1 2\n1 9\n', '8'],
    ['[[1,10]]', '9'],
    ['1,1,1,11', '10'],
  ]) {
    await paste(text);
    await expect(box(app)).toHaveValue(text);
    await expect(app.answer).toHaveText(answer);
  }
  await box(app).fill('2 3\n');
  await paste('1 1 1\n1 1 13');
  await expect(box(app)).toHaveValue('2 3\n1 1 1\n1 1 13');
  await app.button('Load').click();
  await expect(app.answer).toHaveText('12');
  await paste('#v=1&grid=1,12');
  await expect(app.answer).toHaveText('11');
});

test('a huge text is only previewed, with the place of its error', async ({ app, page }) => {
  await app.paste(`500 500\n${`${'7 '.repeat(500)}\n`.repeat(499)}${'7 '.repeat(499)}oops`);
  await expect(page.locator('.refusal mark')).toHaveText('oops');
  await expect(app.error).toContainText('line 501, column 999');
  await expect(page.locator('textarea')).toHaveCount(0);
  await app.expectAccessible();
});

test('a pasted link opens its session', async ({ app }) => {
  await app.paste('https://example.org/#v=1&problem=downhill&grid=4,3/2,1');
  await expect(app.problem).toHaveAttribute('data-problem', 'downhill');
  await expect(app.answer).toHaveText('2');
});

test('a dropped file in CP949 is read', async ({ app, page }) => {
  const bytes = [0xb3, 0xf4, 0xc0, 0xcc, ...Buffer.from('\n1,2,9\n1,2,9\n')];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], 'heights.csv'));
    return transfer;
  }, bytes);
  await app.canvas.dispatchEvent('drop', { dataTransfer });
  await expect(app.answer).toHaveText('7');
  await openCard(app);
  await expect(box(app)).toHaveValue(/^높이/);
});

test('PNG height maps keep every bit, and what is transparent is a wall', async ({ app }) => {
  await openCard(app);
  const row = { width: 3, height: 1 };
  const palette = [
    [9, 9, 9],
    [200, 200, 200],
  ];
  const maps = [
    ['16-bit PNG', '60001', { ...row, depth: 16, channels: 1, data: Uint16Array.of(1, 2, 60_003) }],
    ['1 transparent pixel', 'unreachable', { ...row, channels: 2, data: Uint8Array.of(1, 255, 2, 0, 3, 255) }],
    ['brightness', '76', { ...row, channels: 3, data: Uint8Array.of(0, 0, 0, 0, 0, 0, 255, 0, 0) }],
    ['2-bit PNG', '3', { width: 1, height: 2, depth: 2, channels: 1, data: Uint8Array.of(0, 0b1100_0000) }],
    ['8-bit PNG', '191', { ...row, channels: 1, palette, data: Uint8Array.of(0, 0, 1) }],
  ] as const;
  for (const [said, answer, image] of maps) {
    await openFile(app, 'map.png', encode(image));
    await expect(reading(app)).toContainText(said);
    await expect(app.answer).toHaveText(answer);
  }
});

test('files that are damaged or too large are refused', async ({ app, page }) => {
  await app.paste(SNAKE);
  await openCard(app);
  const png = Buffer.from(encode({ width: 1, height: 1, channels: 1, data: Uint8Array.of(1) }));
  await openFile(app, 'cut.png', png.subarray(0, 44));
  await expect(app.error).toHaveText('cut.png: this PNG is damaged or cut short.');
  png.writeUInt32BE(2 ** 24 + 1, 16);
  await openFile(app, 'wide.png', png);
  await expect(app.error).toContainText('limit of 16,777,216 cells');
  const file = openSync(test.info().outputPath('large.txt'), 'w');
  ftruncateSync(file, 2 ** 28 + 1);
  closeSync(file);
  await page.locator('#input-file').setInputFiles(test.info().outputPath('large.txt'));
  await expect(app.error).toHaveText('large.txt: the input is larger than the limit of 256 MB.');
  await expect(app.answer).toHaveText('1');
});

test('a seed gives the same grid again, and it can be copied out', async ({ app, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openCard(app, 'Generate');
  await app.button('Maze').click();
  await page.getByLabel('Rows').fill('5');
  await app.button('Generate').click();
  await expect(reading(app)).toHaveText('5×18');
  const first = await app.picture();
  await app.button('Next seed').click();
  expect(await app.picture()).not.toBe(first);
  await page.getByLabel('Seed').fill('1');
  await app.button('Generate').click();
  expect(await app.picture()).toBe(first);
  await app.expectAccessible();

  await app.paste('[[1,2,3],[4,5,6]]');
  await page.getByRole('tab', { name: 'Copy as text' }).click();
  for (const [form, text] of Object.entries({
    Judge: '2 3\n1 2 3\n4 5 6\n',
    LeetCode: '[[1,2,3],[4,5,6]]\n',
    CSV: '1,2,3\n4,5,6\n',
  })) {
    await app.button(form).click();
    await app.button('Copy the grid').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
  await app.expectAccessible();
});
