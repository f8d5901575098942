// A teacher's own lesson: making it, presenting it, keeping it and handing it over.
import { readFileSync } from 'node:fs';
import JSZip from 'jszip';
import { App, expect, test } from './fixtures.ts';
import { addScene, lessonOf, noteOf, notesOf, openMyLessons, packed, turnTo, unpacked } from './own-lessons.ts';
import { editorOf, inputOf, pasteProgram, SLOWLY } from './programs.ts';
import { download, expectGrid, keysOf, noise, reloadOnceSafe, untilSafe } from './sharing.ts';

const MARKUP = '<img src=x onerror=alert(1)> **a*b** `c` & (1, 2)';
const fileOf = (buffer: Buffer) => ({ name: 'lesson.floodline', mimeType: 'application/octet-stream', buffer });
const source = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** Another person's browser. */
async function stranger({ page }: App) {
  const context = await page
    .context()
    .browser()
    .newContext({ baseURL: new URL('./', page.url()).href, locale: 'en-US' });
  return new App(await context.newPage());
}

test('scenes are kept with notes, presented by clicker, and survive a reload', async ({ app, page }) => {
  await app.open('problem=distances&step=9&answer=hidden');
  await addScene(app, MARKUP);
  await app.follow('problem=maze&method=bfs,a-star&step=30&answer=shown');
  await addScene(app, 'two');
  await app.follow('problem=ladder&view=proof');
  await expect(page.getByTestId('proof')).toBeVisible();
  await addScene(app, 'three');
  await app.expectAccessible();
  await app.follow('problem=ladder&grid=1,2/1,77&step=2');
  await reloadOnceSafe(page);
  await openMyLessons(app);
  await app.button('Present').click();

  await expect(noteOf(app)).toHaveText(MARKUP);
  await expect(noteOf(app).locator('*')).toHaveCount(0);
  await expect(page.locator('html')).toHaveAttribute('data-mode', 'presenting');
  await app.expectPosition(9);
  await expect(app.button('Show the answer')).toBeVisible();
  await turnTo(app, 'PageDown', 'two');
  await expect(page.getByTestId('rival-narration')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/page=2&.*step=31/);
  await page.reload();
  await expect(noteOf(app)).toHaveText('two');
  await app.expectPosition(31);
  await app.button('Reset the view').click();
  await app.expectPosition(30);
  await app.expectAccessible();
  // A spare press stays on the last page.
  for (const key of ['PageUp', 'PageDown', 'PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect(page.getByTestId('proof')).toBeVisible();
  await expect(page.getByTestId('page')).toHaveText('3 / 3');
  await app.button('Finish').click();
  await expect(app.answer).toHaveText('75');
  await app.expectPosition(2);
  await expect(page).not.toHaveURL(/kept=/);
});

test('pages move, and what is deleted or replaced can be brought back', async ({ app, page }) => {
  await app.open('problem=ladder&step=1');
  for (const note of ['a', 'b', 'c']) await addScene(app, note);
  await app.button('Move page 3 up').click();
  await app.button('Delete page 1').click();
  await expect.poll(() => notesOf(app)).toEqual(['c', 'b']);
  await app.follow('problem=maze&step=5');
  await openMyLessons(app);
  await app.button('Replace scene').first().click();
  await expect(app.button('Maze · BFS · step 5')).toBeVisible();
  await app.button('Delete this lesson').click();
  await reloadOnceSafe(page);
  await openMyLessons(app);
  await page.getByText('Deleted (1)').click();
  await app.button('Bring back').click();
  await app.button('Bring back').first().click();
  await expect.poll(() => notesOf(app)).toEqual(['a', 'c', 'b']);
  page.once('dialog', (question) => question.dismiss());
  await app.button('Erase these permanently').click();
  page.once('dialog', (question) => question.accept());
  await app.button('Erase these permanently').click();
  await expect(page.locator('.deleted')).toHaveCount(0);
  expect(await notesOf(app)).toEqual(['a', 'c', 'b']);
});

test('two tabs keep each other’s pages, even if neither hears of the other', async ({ app, page, context }) => {
  await context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await app.open('problem=ladder');
  await addScene(app, 'first');
  await untilSafe(page);
  const other = new App(await context.newPage());
  await other.open('problem=maze');
  await addScene(other, 'from the other tab');
  await untilSafe(other.page);
  await page.getByLabel('Note for page 1').fill('first, edited');
  await expect.poll(() => notesOf(app)).toEqual(['first, edited', 'from the other tab']);
  await other.button('Move page 2 up').click();
  await expect.poll(() => notesOf(other)).toEqual(['from the other tab', 'first, edited']);
});

test('a talk follows an edit in another tab, and stays on its page', async ({ app, page, context }) => {
  await app.open(lessonOf('#problem=maze&step=3', '#problem=ladder'));
  const other = new App(await context.newPage());
  await other.open('problem=maze');
  await openMyLessons(other);
  await other.page.getByLabel('Note for page 1').fill('edited');
  await other.button('Move page 1 down').click();
  await expect(noteOf(app)).toHaveText('edited');
  await expect(page.getByTestId('page')).toHaveText('2 / 2');
});

test('a link opens beside the reader’s own lesson, once, and a bad one changes nothing', async ({ app, page }) => {
  await app.open('problem=ladder&grid=1,2/1,77');
  await addScene(app, 'mine');
  const link = lessonOf('#problem=maze&step=4&mode=embed&view=predict', '#problem=nothing', '#problem=swim');
  const refusals = [
    [link.slice(0, -9), 'damaged or was cut short'],
    ['v=1&lesson=', 'damaged or was cut short'],
    [`v=1&lesson=${packed('{"version":1,"title":"","pages":[{"note":3}]}')}`, 'damaged or was cut short'],
    [`v=1&lesson=${packed('{"version":2}')}`, 'newer version'],
    [lessonOf(...Array(501).fill('#')), 'at most 500 pages'],
  ];
  for (const [fragment, message] of refusals) {
    await page.keyboard.press('Escape');
    await app.paste(`https://example.org/#${fragment}`);
    await expect(app.error).toContainText(message);
    await expectGrid(app, '1,2/1,77');
    await app.button('Dismiss').click();
  }
  await app.follow(link);
  await expect(noteOf(app)).toHaveText('note 1');
  await app.expectPosition(4);
  await turnTo(app, 'PageDown', 'note 2');
  await expect(app.error).toContainText('does not know');
  await expect(app.narration).toBeHidden();
  await turnTo(app, 'PageDown', 'note 3');
  await expect(app.problem).toHaveAttribute('data-problem', 'swim');
  await app.open(link);
  await openMyLessons(app);
  await expect(page.getByRole('dialog').getByRole('option')).toHaveText(['My lesson (1 page)', 'Sent (3 pages)']);

  const other = await stranger(app);
  await other.page.goto(page.url());
  await expect(other.error).toContainText('not saved in this browser');
  await other.expectPosition(4);
  await other.page.context().close();
});

test('a large grid goes in the file', async ({ app, page }) => {
  await app.open('problem=ladder');
  await app.paste(noise(220, 5555));
  await expect(app.answer).toHaveText('5555');
  await addScene(app, 'large');
  await app.button('Share or make slides').click();
  await expect(page.getByText('too large for a link')).toBeVisible();
  const { name, bytes } = await download(app, 'Save as a file');
  expect(name).toBe('My-lesson.floodline');
  const other = await stranger(app);
  await other.page.goto('./');
  await openMyLessons(other);
  await other.page.locator('.own-lessons [type=file]').setInputFiles(fileOf(bytes));
  await expect(other.answer).toHaveText('5555');
  await expect(other.page).toHaveURL(/kept=/);
  await reloadOnceSafe(other.page);
  await expect(noteOf(other)).toHaveText('large');
  await expect(other.answer).toHaveText('5555');
  await other.page.context().close();
});

test('programs travel with their records and their mistakes, and nothing is run', async ({ app, page }) => {
  await app.open('judge=boj-2178');
  await pasteProgram(app, source('../src/features/own-code/example/maze.py'));
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-verdict', 'wrong', SLOWLY);
  await expect(app.narration).toContainText('ends up wrong', SLOWLY);
  const said = await app.narration.innerText();
  const input = await inputOf(app).inputValue();
  await addScene(app, 'Python');
  await app.follow(source('stored/maze-in-c.floodline').trim().split('#')[1]);
  await expect(editorOf(app)).toContainText('#include');
  await app.scrubTo(7);
  await addScene(app, 'C');
  await app.button('Share or make slides').click();
  await expect(page.getByTestId('carries-code')).toBeVisible();
  const { bytes } = await download(app, 'Save as a file');

  const other = await stranger(app);
  const fetched: string[] = [];
  other.page.on('request', (request) => fetched.push(request.url()));
  await other.open('problem=ladder');
  await other.paste(String(bytes));
  await expect(other.narration).toHaveText(said);
  await expect(inputOf(other)).toHaveValue(input);
  await expect(other.page).toHaveURL(/kept=.*code=/);
  await other.page.reload();
  await expect(other.narration).toHaveText(said);
  await turnTo(other, 'PageDown', 'C');
  await other.expectPosition(7);
  await expect(other.page.locator('[data-stage=grid]')).toBeVisible();
  expect(fetched.filter((url) => /pyodide.*\.wasm|\.bin$/.test(url))).toEqual([]);
  await expect(other.page.locator('iframe')).toHaveCount(0);
  await other.page.context().close();
});

test('a program’s page comes back with its running line in view', async ({ app, page }) => {
  const program = source('stored/maze-in-c.floodline').trim().replace('floodline', '');
  await page.setViewportSize({ width: 1280, height: 500 });
  await app.open(lessonOf(`${program}&step=20`, '#problem=maze'));
  await app.expectPosition(20);
  await turnTo(app, 'PageDown', 'note 2');
  await expect(editorOf(app)).toHaveCount(0);
  await turnTo(app, 'PageUp', 'note 1');
  await expect(page.locator('.cm-line.running')).toBeInViewport();
});

test('slides have each note whole and as text, and the screen comes back', async ({ app, page }) => {
  const long = Array.from({ length: 150 }, (_, nth) => `word${nth}`).join(' ');
  await app.open(
    lessonOf('#problem=ladder&view=proof', `#method=your-code&code=${packed('print(1)')}`, '#problem=connect&step=end'),
  );
  await openMyLessons(app);
  await page.getByLabel('Note for page 1').fill(`${MARKUP}\nsecond line`);
  await page.getByLabel('Note for page 3').fill(long);
  await app.follow('problem=ladder&grid=1,2/1,77&step=2');
  await openMyLessons(app);
  await app.button('Share or make slides').click();
  const deck = await JSZip.loadAsync((await download(app, 'Save PowerPoint')).bytes);
  const slides = await Promise.all(deck.file(/^ppt\/slides\/slide\d+\.xml$/).map((file) => file.async('text')));
  const texts = await page.evaluate(
    (all) =>
      all.map((xml) =>
        [...new DOMParser().parseFromString(xml, 'text/xml').getElementsByTagName('a:t')].map((run) => run.textContent),
      ),
    slides,
  );
  expect(texts[0]).toEqual(['Sent', MARKUP, 'second line']);
  expect(texts[1]).toEqual(['Sent', expect.stringContaining('has not run here'), 'note 2']);
  expect(texts.length).toBeGreaterThan(3);
  expect(
    texts
      .slice(2)
      .flatMap((text) => text.slice(1))
      .join(''),
  ).toBe(long);
  expect(slides.map((xml) => xml.includes('<p:pic>')).slice(0, 3)).toEqual([true, false, true]);
  await expectGrid(app, '1,2/1,77');
  await app.expectPosition(2);
});

test('with storage blocked, it says so, and the lesson can still be given and saved', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await app.open('problem=maze&step=3');
  await addScene(app, 'unstored');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('full or blocked');
  await app.button('Share or make slides').click();
  const { lesson } = keysOf(await page.getByLabel('Link to the lesson').inputValue());
  expect(unpacked(lesson).pages[0].note).toBe('unstored');
});

test('the panels of a slide are laid out off the screen, and without their buttons', async ({ app, page }) => {
  await app.open(lessonOf('#problem=distances&step=9'));
  await openMyLessons(app);
  await app.button('Share or make slides').click();
  const seen = await page.evaluateHandle(() => {
    const found = new Set<string>();
    new MutationObserver(() => {
      for (const button of document.querySelectorAll('.unseen button'))
        found.add(
          `${getComputedStyle(button).display}, ${button.closest('.unseen').getBoundingClientRect().right < 0}`,
        );
    }).observe(document.body, { childList: true, subtree: true });
    return found;
  });
  await download(app, 'Save PowerPoint');
  expect(await seen.evaluate((found) => [...found])).toEqual(['none, true']);
});

test('on a phone a comparison has its note first, full-width grids, their legend and both sentences', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(lessonOf('#problem=ladder&method=dijkstra,bisect&step=25'));
  await app.expectPosition(25);
  await expect(noteOf(app)).toBeInViewport();
  expect((await app.canvas.boundingBox()).width).toBeGreaterThan(350);
  for (const shown of [page.locator('.legend'), app.narration, page.getByTestId('rival-narration')])
    await expect(shown).toBeVisible();
});
