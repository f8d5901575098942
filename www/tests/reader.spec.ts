// What the reader says on the page.
import { readFileSync } from 'node:fs';
import { type App, expect, test } from './fixtures.ts';

const SNAKE = '3 3\n1 2 3\n6 5 4\n7 8 9\n';

const reading = (app: App) => app.page.getByTestId('reading');
const fixture = (name: string) =>
  readFileSync(new URL(`../../crates/floodline-core/tests/fixtures/inputs/${name}`, import.meta.url));

async function openFile(app: App, name: string, buffer: Buffer) {
  if ((await app.page.locator('#input-file').count()) === 0) await app.button('Paste or edit a grid').click();
  await app.page.locator('#input-file').setInputFiles({ name, mimeType: '', buffer });
}

test.beforeEach(async ({ app }) => {
  await app.open();
  await app.paste(SNAKE);
});

test('a size that is one row out is asked about, and the earlier grid stays meanwhile', async ({ app }) => {
  await app.paste('3 2\n10 20\n30 40');
  await expect(app.error).toContainText('is this line a size or a row of heights? As a size it says 3 rows');
  await expect(reading(app)).toContainText('3×3');
  await app.expectAccessible();
  await app.button(/header row 2×2/).click();
  await expect(app.error).toHaveCount(0);
  await expect(reading(app)).toContainText('2×2');
  await expect(app.answer).toHaveText('20');

  await app.paste('3 2\n10 25\n30 40');
  await expect(app.answer).toHaveText('20');
  await app.button(/space-separated 3×2/).click();
  await expect(reading(app)).toContainText('3×2');
  await expect(app.answer).toHaveText('15');
});

test('the answer applies to the sample that was asked about', async ({ app }) => {
  await app.paste(`Sample Input 1\n${SNAKE}Sample Input 2\n3 2\n10 20\n30 40`);
  await app.button('Next case').click();
  await app.button(/header row 2×2/).click();
  await expect(reading(app)).toContainText('2×2');
  await expect(app.answer).toHaveText('20');
});

test('maps, letters, points and odd rows say how they were read', async ({ app }) => {
  const inputs = [
    [fixture('arena.map'), '4×6, Moving AI map'],
    [fixture('hill-letters.txt'), '3×5, one letter per cell'],
    [fixture('survey.xyz'), '2×4, list of points'],
    ['####\n#\n# ###\n#', '4×5, maze, short rows end in open cells'],
    ['1,2,3\n4,5,6\nNA,NA,9', '3×3, comma-separated, walls for 2 cells with no data'],
  ] as const;
  for (const [input, summary] of inputs) {
    await app.paste(String(input));
    await expect(reading(app)).toContainText(summary);
  }
});

test('a form that is not read, or too many lines, is refused with a remedy', async ({ app }) => {
  const files = [
    ['a.grd', fixture('surfer-text.grd'), 'Surfer grid. Convert it: gdal_translate'],
    ['a.txt', fixture('r-blocks.txt'), 'printed in blocks of columns'],
    ['a.npy', Buffer.from('\x93NUMPY\x01\0', 'latin1'), 'numpy.savetxt'],
    ['b.txt', Buffer.alloc(25_000_000, '\n'), 'limit of 20,000,000 lines'],
    ['c.txt', Buffer.alloc(3_000_000, '\n'), 'limit of 2,000,000 lines with no value'],
  ] as const;
  for (const [name, bytes, message] of files) {
    await openFile(app, name, bytes);
    await expect(app.error).toContainText(message);
    await expect(reading(app)).toContainText('3×3');
  }
});
