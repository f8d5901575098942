// Follows the manual's numbered steps, with the inputs that its own blocks give, and opens its example links.
import { blocks } from '../scripts/manual.mjs';
import { text } from './docs.ts';
import { App, expect, test } from './fixtures.ts';
import { inputOf, SLOWLY, verdictOf } from './programs.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Through the clipboard and the keys, wherever the step before has left the focus. */
async function copyAndPaste({ page }: App, copied: string) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), copied);
  await page.keyboard.press('ControlOrMeta+v');
}

async function openFrontPage({ page }: App) {
  await page.goto('./');
  await expect(page.locator('[data-testid=hero][data-step]')).toBeAttached();
}

async function openFromFrontPage(app: App, problem: string) {
  await openFrontPage(app);
  await app.page.getByRole('main').getByText(problem, { exact: true }).click();
  await expect(app.problem).toContainText(problem);
}

/** What a page of the manual says in the pattern's group. */
function stated(page: string, pattern: RegExp) {
  expect(text(page)).toMatch(pattern);
  return pattern.exec(text(page))[1];
}

const QUICK_STARTS = [
  { guide: 'README.md', locale: 'en-US', moves: /takes (\d+) moves/, line: /On line (\d+), add/ },
  { guide: 'docs/quick-start.ko.md', locale: 'ko-KR', moves: /(\d+)번 이동/, line: /(\d+)번째 줄/ },
];

for (const { guide, locale, moves, line } of QUICK_STARTS) {
  test.describe(guide, () => {
    test.use({ locale });

    test('leads to a first animation, a first counter-example and its fix', async ({ app, page }) => {
      test.setTimeout(400_000);
      const steps = text(guide).slice(text(guide).indexOf('```text'));
      const [problem, failing, passing] = [...steps.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label);

      await openFrontPage(app);
      await copyAndPaste(app, blocks(guide, 'text')[0]);
      await page.getByRole('dialog').getByRole('button', { name: problem, exact: true }).click();
      await expect(app.answer).toHaveText(stated(guide, moves));
      await page.keyboard.press('Space');
      await expect.poll(() => app.position()).toBeGreaterThan(2);
      await page.keyboard.press('ArrowLeft');
      const paused = await app.position();
      await page.keyboard.press('ArrowRight');
      await app.expectPosition(paused + 1);

      await copyAndPaste(app, blocks(guide, 'python')[0]);
      await expect(verdictOf(app)).toHaveAttribute('data-verdict', 'wrong', SLOWLY);
      await expect(verdictOf(app)).toContainText(failing);
      await expect(verdictOf(app)).toContainText('2178');
      await expect(inputOf(app)).toHaveValue(/^2 \d+\n/);
      await expect(app.narration).toContainText(/\(1, 2\).*\(0, 2\)/, SLOWLY);

      const lines = page.locator('.cm-line');
      await lines.nth(Number(stated(guide, line)) - 1).click();
      await page.keyboard.press('End');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.type(stated(guide, /`(, \(.*?\))`/));
      await expect(verdictOf(app)).toHaveAttribute('data-verdict', 'accepted', SLOWLY);
      await expect(verdictOf(app)).toContainText(passing);
    });
  });
}

test('a program for an unknown problem is drawn on its sample', async ({ app, page }) => {
  test.setTimeout(400_000);
  const guide = 'docs/your-code.md';
  await openFrontPage(app);
  await copyAndPaste(app, blocks(guide, 'python')[0]);
  await inputOf(app).click();
  await copyAndPaste(app, blocks(guide, 'text')[0]);
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'grid', SLOWLY);
  await expect(page.getByTestId('output')).toHaveText(stated(guide, /and prints (\d+)/));
  await app.button('Play').click();
  await expect(app.narration).toContainText('best[0][1]');
});

test('a teacher gets from a wrong method to its first mistake and a small counter-example', async ({ app, page }) => {
  await openFromFrontPage(app, 'Maze');
  await app.choose('Method', stated('docs/teaching.md', /list, choose \*\*(.*?)\*\*/));
  await app.button('Go to the first mistake').click();
  await expect(page.getByText('The first mistake ·')).toBeVisible();
  await page.keyboard.press('Escape');
  await app.button('Shrink').click();
  await expect(page).toHaveURL(/size=[1-4]x[1-4]&/);
});

test('a teacher tries homework as a student, and marks it', async ({ app, page, context }) => {
  await openFromFrontPage(app, 'Shortest ladder');
  await app.button('More').click();
  await app.button('Homework').click();
  await app.choose('Questions', '3');
  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Try it' }).click();
  const student = new App(await opened);
  await student.page.getByLabel('Your name or student number').fill('Student 7');
  await student.page.getByRole('dialog').getByRole('button', { name: 'Start' }).click();
  await student.button('Show answer').click();
  await student.button('Hand in').click();
  await student.button('Copy the line').click();
  await page.bringToFront();
  await app.button('Mark hand-ins').click();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByTestId('marks')).toContainText('Student 7');
});

for (const [guide, problem, answer] of [
  ['docs/inputs.md', 'Shortest ladder', /The answer is (\d+)/],
  ['docs/graphs.md', 'Shortest distances', /The answer,\s+`(.*?)`/],
] as const) {
  test(`the input in ${guide} has the answer that is stated`, async ({ app }) => {
    await openFromFrontPage(app, problem);
    await copyAndPaste(app, blocks(guide, 'text')[0]);
    await expect(app.answer).toHaveText(stated(guide, answer));
  });
}

test('a judge is found by its number', async ({ app, page }) => {
  await openFrontPage(app);
  await page.getByRole('combobox').fill(stated('docs/problems.md', /type `(\d+)`/));
  await page.keyboard.press('Enter');
  await expect(app.problem).toHaveAttribute('data-judge', 'boj-7576');
  await page.keyboard.press('Space');
  await expect.poll(() => app.position()).toBeGreaterThan(0);
});

for (const link of blocks('docs/links.md', 'text')[0].trim().split('\n')) {
  test(`the example ${link} opens`, async ({ app }) => {
    await app.open(link.slice(1));
    await expect(app.canvas).toBeVisible();
    await expect(app.error).toHaveCount(0);
  });
}
