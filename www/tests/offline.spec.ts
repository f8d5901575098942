// The single file, alone in a folder, with no network.
import { copyFile, mkdir } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from './fixtures.ts';
import { lessonOf, packed, turnTo } from './own-lessons.ts';
import { decodeGif, download, keysOf, noise, openShare, reloadOnceSafe, setRange } from './sharing.ts';

test.use({ offline: true });

let requests: string[];

test.beforeEach(async ({ page }, info) => {
  await mkdir(info.outputDir, { recursive: true });
  const copy = info.outputPath('floodline.html');
  await copyFile(new URL('../../dist/floodline.html', import.meta.url), copy);
  requests = [];
  page.on('request', (request) => /^(data|blob):|floodline\.html$/.test(request.url()) || requests.push(request.url()));
  await page.goto(pathToFileURL(copy).href);
  await page.getByRole('button', { name: 'Step through it' }).click();
});

test.afterEach(() => expect(requests).toEqual([]));

test('it solves, plays, and exports a GIF', async ({ app, page }) => {
  await expect(app.answer).toBeVisible();
  await app.paste('3 3\n1 2 3\n6 5 4\n7 8 19');
  await expect(app.answer).toHaveText('11');
  await app.choose('Speed', '-5');
  await app.button('Play').click();
  await app.expectPosition(await app.total());
  await openShare(app, 'Animation');
  await expect(page.getByTestId('local')).toContainText('points at a file on this computer');
  await setRange(page, 0, 4);
  expect(await decodeGif(page, (await download(app, 'Save GIF')).bytes)).toHaveLength(5);
});

test('it keeps a large grid over a reload', async ({ app, page }) => {
  await expect(app.answer).toBeVisible();
  await app.paste(noise(220, 5555));
  await expect.poll(() => keysOf(page.url()).stored).toBeDefined();
  await reloadOnceSafe(page);
  await expect(app.answer).toHaveText('5555');
});

test('it says where code can be checked', async ({ app, page }) => {
  await app.button('Check my code').click();
  await expect(page.getByText('This single file has no Python in it.')).toBeVisible();
});

test('it keeps a teacher’s lesson, and says which page it cannot show', async ({ app, page }) => {
  await app.paste(`#${lessonOf('#problem=maze&step=3', `#method=your-code&code=${packed('print(1)')}`)}`);
  await app.expectPosition(3);
  await turnTo(app, 'PageDown', 'note 2');
  await expect(page).toHaveURL(/page=2/);
  await reloadOnceSafe(page);
  await expect(page.getByText('This page shows a program, which cannot be shown here.')).toBeVisible();
  await expect(app.narration).toBeHidden();
});
