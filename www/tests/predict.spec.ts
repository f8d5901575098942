import type { Ask } from '../pkg/floodline.js';
import { type App, expect, test } from './fixtures.ts';
import { runOf } from './oracle.ts';

const HILLS = '13,16,9,10,10/7,13,14,13,9/2,10,14,12,3/1,7,15,4,9';
const SLOPE = '9,8,7,6,5/8,7,6,5,4/7,6,5,4,3/6,5,4,3,2';
const WALLS = '0,1,0,0,0/0,1,0,1,0/0,0,0,1,1/1,1,1,1,0';
const BASIN = '20,12,16,10,8/13,1,30,3,7/14,4,31,2,9/15,17,19,11,18';
const SIZE = [4, 5];

const verdict = (app: App) => app.page.getByTestId('verdict');

async function start(app: App, problem: string, method: string, grid: string) {
  await app.follow(`problem=${problem}&method=${method}`);
  await expect(app.page.getByRole('combobox', { name: 'Method', exact: true })).toHaveValue(method);
  await app.paste(`[[${grid.replaceAll('/', '],[')}]]`);
  await expect(app.page.getByTestId('reading')).toContainText(`${grid.split('/').length}`);
  await expect(app.page.getByRole('combobox', { name: 'Example' })).toHaveValue('');
  await app.button('Predict').click();
}

/** What the engine asks where the page has paused, or nothing once the round is over. */
async function asked(app: App, problem: string, method: string, grid: string): Promise<Ask | undefined> {
  const shown = app.page.locator('#asked[data-kind], [data-testid=summary]');
  await expect(verdict(app)).toHaveCount(0);
  const kind = await shown.getAttribute('data-kind');
  if (!kind) return undefined;
  const position = await app.position();
  const question = runOf(
    problem,
    method,
    grid,
    position - (['merge', 'guess', 'islands'].includes(kind) ? 1 : 0),
  ).nextQuestion(0);
  expect(question).toMatchObject({ position, ask: { kind } });
  return question.ask;
}

async function answer(app: App, ask: Ask, isRight: boolean) {
  if (ask.kind === 'next-cell') {
    // The last of a tie is not the one that the run takes. The first cell is never due beside another.
    const { row, col } = isRight ? ask.answers.at(-1) : { row: 1, col: 1 };
    await app.clickCell([row, col], SIZE);
  } else if (typeof ask.answer !== 'boolean') {
    await expect(app.page.locator('#reply')).toBeFocused();
    await app.page.keyboard.type(`${Number(ask.answer) + (isRight ? 0 : 1)}\n`);
  } else await app.page.keyboard.press(ask.answer === isRight ? 'y' : 'n');
}

const ROUNDS = [
  ['ladder', 'dijkstra', HILLS, ['next-cell', 'value']],
  ['ladder', 'bisect', HILLS, ['guess', 'next-cell']],
  ['effort', 'union-find', HILLS, ['merge', 'value']],
  ['downhill', 'memo', SLOPE, ['value']],
  ['downhill', 'height-order', SLOPE, ['next-cell', 'value']],
  ['break-walls', 'bfs', WALLS, ['joins', 'value']],
  ['rainwater', 'priority-flood', BASIN, ['depth', 'next-cell', 'value']],
  ['new-land', 'union-find', HILLS, ['islands', 'merge', 'value']],
] as const;

test('each kind of question is answered wrongly and rightly, and scored', async ({ app, page }) => {
  test.slow();
  for (const [problem, method, grid, kinds] of ROUNDS) {
    await test.step(`${problem} by ${method}`, async () => {
      await start(app, problem, method, grid);
      const [seen, given] = [new Set<string>(), [] as boolean[]];
      for (let ask = await asked(app, problem, method, grid); ask; ask = await asked(app, problem, method, grid)) {
        const isRight = seen.has(`${ask.kind} false`);
        await expect(app.answer).toHaveCount(0);
        await expect(page.locator('[data-testid=heap], [data-testid=queue], [data-testid=forest]')).toHaveCount(0);
        await expect(app.button('Step')).toBeDisabled();
        await answer(app, ask, isRight);
        await expect(verdict(app)).toHaveAttribute('data-outcome', isRight ? 'right' : 'wrong');
        if (!isRight) await expect(verdict(app)).toContainText(await app.narration.innerText());
        seen.add(`${ask.kind} ${isRight}`);
        given.push(isRight);
        await expect(page.getByTestId('score')).toHaveText(`Score ${given.filter(Boolean).length} / ${given.length}`);
        await expect(app.button('Continue')).toBeFocused();
        await page.keyboard.press('Enter');
      }
      expect([...seen].sort()).toEqual(kinds.flatMap((kind) => [`${kind} false`, `${kind} true`]));
      await expect(page.getByTestId('summary')).toContainText(`${given.length - kinds.length} of ${given.length}`);
      await expect(app.answer).toBeVisible();
      await app.button('Another round').click();
      await expect(page.getByTestId('score')).toHaveText('Score 0 / 0');
    });
  }
});

/** Skips questions until one suits. */
async function reach(app: App, method: string, suits: (ask: Ask, position: number) => boolean) {
  for (;;) {
    const ask = await asked(app, 'ladder', method, HILLS);
    if (!ask) throw new Error('The round had no such question.');
    if (suits(ask, await app.position())) return ask;
    await app.page.keyboard.press('PageDown');
    await expect(verdict(app)).toHaveAttribute('data-outcome', 'shown');
    await app.page.keyboard.press('PageDown');
  }
}

test('a tied cell is right, and can be chosen with the arrow keys', async ({ app, page }) => {
  await start(app, 'ladder', 'dijkstra', HILLS);
  const { answers } = await reach(app, 'dijkstra', (ask) => ask.kind === 'next-cell' && ask.answers.length > 1);
  const position = await app.position();
  const taken = runOf('ladder', 'dijkstra', HILLS).stepAt(position + 1).cell;
  const { row, col } = answers.find((cell) => cell.row !== taken.row || cell.col !== taken.col);
  await expect(app.canvas).toBeFocused();
  // The first press puts the cursor on S.
  for (const key of [...Array(row).fill('ArrowDown'), ...Array(col - 1).fill('ArrowRight'), 'Enter'])
    await page.keyboard.press(key);
  await expect(verdict(app)).toContainText(`Right. (${row}, ${col}) ties with (${taken.row}, ${taken.col})`);
});

test('a worse waiting cell is set beside the right one', async ({ app }) => {
  await start(app, 'ladder', 'dijkstra', HILLS);
  const entriesAt = (position: number) =>
    runOf('ladder', 'dijkstra', HILLS, position)
      .structures()[0]
      .entries.filter(({ stale }) => !stale);
  await reach(app, 'dijkstra', (ask, at) => ask.kind === 'next-cell' && entriesAt(at).length > ask.answers.length);
  const entries = entriesAt(await app.position());
  const [best, worst] = [entries[0], entries.at(-1)];
  await app.expectAccessible();
  await app.clickCell([worst.cell.row, worst.cell.col], SIZE);
  await expect(verdict(app)).toContainText(
    `was waiting with ${worst.key}, but (${best.cell.row}, ${best.cell.col}) with ${best.key}.`,
  );
  await app.expectAccessible();
});

test('a plain queue tells when each cell joined, and the earliest is right', async ({ app, page }) => {
  await start(app, 'ladder', 'bisect', HILLS);
  await reach(app, 'bisect', () => true);
  await app.expectAccessible();
  await reach(app, 'bisect', (ask) => ask.kind === 'next-cell');
  const offered = await page.locator('.choices button').allInnerTexts();
  expect(offered).toEqual(offered.toSorted());
  const steps = offered.map((text) => Number(/joined at step (\d+)/.exec(text)[1]));
  await page
    .locator('.choices button')
    .nth(steps.indexOf(Math.min(...steps)))
    .click();
  await expect(verdict(app)).toHaveAttribute('data-outcome', 'right');
});

test('what is not a number costs no point, and a number may be written in any way', async ({ app, page }) => {
  await start(app, 'ladder', 'dijkstra', HILLS);
  const ask = await reach(app, 'dijkstra', ({ kind }) => kind === 'value');
  const score = await page.getByTestId('score').innerText();
  await page.locator('#reply').fill('<b>');
  await app.button('Check').click();
  await expect(page.locator('.unread')).toHaveText('Type a number.');
  await expect(page.getByTestId('score')).toHaveText(score);
  await app.expectAccessible();
  await page.locator('#reply').fill(` 0${ask.answer}.0 `);
  await app.button('Check').click();
  await expect(verdict(app)).toHaveAttribute('data-outcome', 'right');
});

for (const [fragment, why, method] of [
  ['method=undirected', 'wrong on purpose', 'dijkstra'],
  ['problem=downhill&method=plain-dfs', 'repeats itself', 'memo'],
  ['method=undirected,bisect', 'one method at a time', 'bisect'],
]) {
  test(`with ${fragment} it offers a correct method`, async ({ app, page }) => {
    await app.open(fragment);
    await app.button('Predict').click();
    await expect(page.locator('.learning')).toContainText(why);
    await app.button(/^Predict with/).click();
    await expect(page.locator('#asked[data-kind]')).toBeVisible();
    await expect(page.getByRole('combobox', { name: 'Method' })).toHaveValue(method);
  });
}

test('a single cell leaves nothing to predict', async ({ app, page }) => {
  await start(app, 'ladder', 'dijkstra', '5');
  await expect(page.getByTestId('summary')).toContainText('too short');
  await app.expectAccessible();
});

test('it plays to a question, and leaving unlocks the run', async ({ app, page }) => {
  await app.open();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.button('Predict').click();
  await expect(page.locator('#asked')).toBeVisible();
  expect(await app.position()).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(app.answer).toBeVisible();
  await expect(app.button('Step')).toBeEnabled();
});

test('a round of large counts can be won from what the page says', async ({ app, page }) => {
  await app.open('problem=downhill&method=memo&generate=slope,16x16,1&view=predict');
  for (let nth = 0; nth < 10; nth++) {
    await expect(page.locator('#reply')).toBeFocused();
    const givens = await page.getByTestId('givens').innerText();
    const sum = [...givens.matchAll(/holds (\d+)/g)].reduce((total, [, count]) => total + Number(count), 0);
    await page.locator('#reply').fill(`${sum}개`);
    await page.keyboard.press('Enter');
    await app.button('Continue').click();
  }
  await expect(page.getByTestId('summary')).toContainText('10 of 10');
});

test('on a phone, the first question of a link is zoomed to where its numbers can be read', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open('problem=downhill&method=memo&generate=slope,12x12,1&view=predict');
  await expect(page.locator('#asked')).toBeVisible();
  await expect(page).toHaveURL(/camera=/);
});

test('a round goes on after a reload, with its score', async ({ app, page }) => {
  await start(app, 'ladder', 'dijkstra', HILLS);
  for (const isRight of [true, false]) {
    await answer(app, await asked(app, 'ladder', 'dijkstra', HILLS), isRight);
    await expect(verdict(app)).toBeVisible();
    await page.keyboard.press('PageDown');
  }
  const [third, score] = [await asked(app, 'ladder', 'dijkstra', HILLS), await page.getByTestId('score').innerText()];
  expect(score).toMatch(/1\D+2/);
  await page.reload();
  await expect(page.getByTestId('score')).toHaveText(score);
  expect(await asked(app, 'ladder', 'dijkstra', HILLS)).toEqual(third);
});
