// Any program, drawn on what it builds from one input. Python starts slowly, so a test tries several things.
import { readFileSync } from 'node:fs';
import { type App, expect, test } from './fixtures.ts';
import { editorOf, inputOf, pasteAnywhere, pasteProgram, program, SLOWLY, verdictOf } from './programs.ts';
import { decodeGif, download, keysOf, openShare, setRange } from './sharing.ts';

test.describe.configure({ timeout: 400_000 });

const FLOOD = program('flood_far.py');
const SAMPLE = '예제 입력 1\n3\n..#\n#..\n##.\n예제 출력 1\nfar 4\n';

const FRIENDS = `def solution(names, pairs):
    up = {name: name for name in names}
    def find(x):
        return x if up[x] == x else find(up[x])
    for a, b in pairs:
        up[find(a)] = find(b)
    return find(names[0])
`;

const outputOf = (app: App) => app.page.getByTestId('output');
const stageOf = (app: App) => app.page.locator('[data-stage]');

/** The middle of a cell of a square grid that fills the canvas's height. */
async function clickCell(app: App, row: number, col: number, cells: number) {
  const { width, height } = await app.canvas.boundingBox();
  const side = Math.floor(Math.min(120, (Math.min(width, height) - 28) / cells));
  const offset = (nth: number) => 8 + (nth + 0.5 - cells / 2) * side;
  await app.canvas.click({ position: { x: width / 2 + offset(col), y: height / 2 + offset(row) } });
}

test('code and a sample are enough, and each step, test and cell can be asked about', async ({ app, page }) => {
  await app.open('problem=distances');
  await pasteProgram(app, FLOOD);
  await expect(app.narration).toHaveText('Put a sample in the input box, and your code runs on it.', SLOWLY);
  await pasteAnywhere(app, SAMPLE);
  await expect(inputOf(app)).toHaveValue('3\n..#\n#..\n##.');
  await expect(outputOf(app)).toHaveText('far 4', SLOWLY);
  await expect(page.getByTestId('as-expected')).toHaveText('✓ as expected');
  await expect(stageOf(app)).toHaveAttribute('data-stage', 'grid');
  await expect(page.getByTestId('traced')).toHaveText(['dist', 'q']);
  await expect(verdictOf(app)).toHaveAttribute('data-verdict', 'none', SLOWLY);
  await expect(verdictOf(app)).toHaveText('');

  await app.scrubTo(5);
  await expect(app.narration).toHaveText('Line 9 takes (0, 0) from the front of q.');
  await page.keyboard.press('ArrowRight');
  await expect(app.narration).toHaveText('Line 12 sets dist[0][1] to 1.');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByTestId('own-queue').getByRole('listitem')).toHaveText(['(0, 1)']);
  await page.locator('.cm-lineNumbers .cm-gutterElement', { hasText: /^11$/ }).click();
  await expect(app.narration).toHaveText(
    `On line 11, maze[y][x] != "#" is '#' != "#", which is false. So (1, 0) is skipped.`,
  );
  await expect(page.locator('.cm-line .holds')).toHaveText(['y < n', 'x < n']);
  await expect(page.getByRole('combobox', { name: 'Stride' })).toHaveValue('line');

  await clickCell(app, 0, 1, 3);
  await expect(page.locator('.card.chosen')).toContainText('Line 12 sets dist[0][1] to 1. dist[0][0] was 0.');
  await clickCell(app, 2, 1, 3);
  await expect(page.getByTestId('refusals')).toContainText('Later: On line 11, maze[y][x] != "#"');
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await inputOf(app).fill('2\n..\n..');
  await expect(outputOf(app)).toHaveText('far 2', SLOWLY);
  await expect(page.getByTestId('as-expected')).toHaveText('✗ not as expected');
  await editorOf(app).fill(FLOOD.replace('[[-1] * n for _ in range(n)]', '[[-1] * n] * n'));
  await expect(outputOf(app)).toHaveText('far 1', SLOWLY);
  await app.scrubTo(3);
  await expect(app.narration).toContainText('2 rows of dist are one and the same list');

  await pasteProgram(app, FRIENDS);
  await expect(app.narration).toHaveText('On line 2 of the input box, .. cannot be read as a value.');
  await pasteAnywhere(app, 'names\tpairs\treturn\n["Ann", "Bo", "Cy"]\t[["Ann", "Bo"], ["Bo", "Cy"]]\t"Cy"');
  await expect(outputOf(app)).toHaveText('"Cy"', SLOWLY);
  await expect(stageOf(app)).toHaveAttribute('data-stage', 'graph');
  await app.scrubTo(await app.total());
  await expect(page.getByTestId('own-parents').locator('text')).toHaveText(['Ann', 'Bo', 'Cy']);
  await app.button('Draw differently…').click();
  await app.choose('Draw on', 'up as an array');
  await expect(stageOf(app)).toHaveAttribute('data-stage', 'array');

  await pasteProgram(app, 'import random\nt = [0]\nt[0] = random.random()\nprint(t)');
  await expect(app.narration).toContainText('gave a different output when it was recorded', SLOWLY);
  await expect(stageOf(app)).toHaveCount(0);
});

test('it is exported, presented, linked and kept', async ({ app, page, browser }) => {
  await app.open('problem=ladder');
  await pasteProgram(app, FLOOD);
  await pasteAnywhere(app, SAMPLE);
  await expect(outputOf(app)).toHaveText('far 4', SLOWLY);
  await app.scrubTo(6);
  await openShare(app, 'Animation');
  const link = await page.getByRole('dialog').getByRole('textbox').first().inputValue();
  expect(keysOf(link)).toMatchObject({ method: 'your-code', step: '6' });
  expect(keysOf(link).problem).toBeUndefined();
  await setRange(page, 2, 6);
  const frames = await decodeGif(page, (await download(app, 'Save GIF')).bytes);
  expect(new Set(frames.map(({ areas }) => JSON.stringify(areas))).size).toBe(5);
  await app.button('Handout').click();
  expect(String((await download(app, 'Save answer key')).bytes)).toContain('Line 12 sets dist[0][1] to 1.');
  await app.button('Picture').click();
  expect((await download(app, 'Save PNG')).name).toBe('your-code-6.png');
  await page.keyboard.press('Escape');

  await app.canvas.press('p');
  await page.keyboard.press('PageDown');
  await app.expectPosition(7);
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(inputOf(app)).toHaveValue('3\n..#\n#..\n##.');
  await expect(page.getByTestId('expected-output')).toHaveValue('far 4');

  const reader = await browser.newPage({ locale: 'en-US', viewport: { width: 390, height: 844 } });
  await reader.goto(link);
  await expect(reader.getByText('This code came with the link.')).toBeVisible();
  await reader.getByTestId('code-input').fill('3\n..#\n#..\n##.\n');
  await expect(reader.getByTestId('narration')).toHaveText('Press Run to watch this code.');
  await expect(reader.locator('iframe')).toHaveCount(0);
  await reader.getByTestId('run-code').click();
  await expect(reader.getByTestId('narration')).toHaveText('Line 12 sets dist[0][1] to 1.', SLOWLY);
  await expect(reader.getByTestId('narration')).toBeInViewport({ ratio: 1 });
  await expect(reader.locator('canvas')).toBeInViewport({ ratio: 1 });
  await reader.close();
});

test('our method opens as a program, which keeps step with it and can be broken', async ({ app, page }) => {
  await app.open('problem=maze&grid=0,0,0/0,x,0/0,0,0');
  await app.button('Open in Python').click();
  await expect(outputOf(app)).toHaveText('4', SLOWLY);
  await app.button('+ Compare').click();
  const rival = page.getByTestId('rival-narration');
  const taken: string[] = [];
  for (let step = 1; step < (await app.total()); step += 1) {
    await app.scrubTo(step);
    const [, cell] = /takes (\(\d, \d\)) from the front/.exec(await app.narration.innerText()) ?? [];
    if (cell) await expect(rival.locator('.cell.current').first()).toHaveText(cell);
    taken.push(...(cell ? [cell] : []));
  }
  expect(taken.slice(0, 3)).toEqual(['(0, 0)', '(0, 1)', '(1, 0)']);
  await app.button('Stop comparing').click();

  const source = readFileSync(new URL('../../crates/floodline-code/drivers/starters/maze.py', import.meta.url), 'utf8');
  await editorOf(app).fill(source.replace('] + 1', '] + 2'));
  await expect(outputOf(app)).toHaveText('8', SLOWLY);
  await expect(page.getByTestId('expected-output')).toHaveValue('4');
  await app.button('Close your code').click();
  await expect(app.answer).toHaveText('4');
});

test('a record from the command opens with no Python', async ({ app, page }) => {
  await page.route(/pyodide|python_stdlib/, (route) => route.abort());
  await app.open('problem=ladder');
  await app.paste(
    readFileSync(new URL('../../crates/floodline-cli/tests/release/flood.floodline', import.meta.url), 'utf8'),
  );
  await expect(outputOf(app)).toHaveText('far 4');
  await app.scrubTo(6);
  await expect(app.narration).toHaveText('Line 11 sets dist[0][1] to 1.');
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('the open judge has nothing to say about a program whose sample is of another problem', async ({ app, page }) => {
  await app.open('problem=downhill&judge=boj-1520');
  await pasteProgram(app, FLOOD);
  await expect(verdictOf(app)).toContainText('Checked against Baekjoon 1520', SLOWLY);
  await pasteAnywhere(app, SAMPLE);
  await expect(outputOf(app)).toHaveText('far 4', SLOWLY);
  await expect(verdictOf(app)).toHaveText('');
  await page.getByTestId('run-code').click();
  await expect(page.getByTestId('run-code')).toHaveText('Run again', SLOWLY);
  await expect(verdictOf(app)).toHaveText('');

  await inputOf(app).fill('');
  await pasteProgram(app, `${FLOOD}# again\n`);
  await expect(verdictOf(app)).toContainText('Checked against Baekjoon 1520', SLOWLY);
  await app.button('It is for another problem').click();
  await expect(verdictOf(app)).toHaveText('');
  await expect(inputOf(app)).toHaveValue('');
});

test('a program has the 64-bit infinity that a judge gives it', async ({ app }) => {
  await app.open('problem=distances');
  await pasteProgram(app, 'import sys\nprint(sys.maxsize, sys.stdin.read())\n');
  await expect(outputOf(app)).toHaveText('9223372036854775807', SLOWLY);
});

test('code that is indented with tabs is laid out as it is with four spaces', async ({ app, page }) => {
  const long = `print(${'n + '.repeat(30)}n)`;
  const blockWith = (indent: string) => `if n:\n${indent}if n:\n${indent.repeat(2)}${long}\n`;
  await app.open('');
  await pasteProgram(app, `n = int(input())\n${blockWith('    ')}${blockWith('\t')}`);
  const edgesOf = (nth: number) =>
    page
      .locator('.cm-line')
      .nth(nth)
      .evaluate((line) => {
        const range = document.createRange();
        range.selectNodeContents(line);
        const boxes = [...range.getClientRects()];
        const lastRow = boxes.filter(({ top }) => top > boxes.at(-1).top - 2);
        return { firstRight: boxes[0].right, lastRowLeft: Math.min(...lastRow.map(({ left }) => left)) };
      });
  for (const nth of [2, 3]) expect((await edgesOf(nth + 3)).firstRight).toBeCloseTo((await edgesOf(nth)).firstRight, 0);
  expect((await edgesOf(6)).lastRowLeft).toBeGreaterThan((await edgesOf(3)).lastRowLeft - 1);
});
