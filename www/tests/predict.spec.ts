import { type Ask, Grid, problems, type Question } from '../pkg/floodline.js';
import { GRID_NAMING } from '../src/i18n/naming.ts';
import { readCell, readNumber } from '../src/panels/answering/typed.ts';
import { chooseQuestion } from '../src/quiz/questions.ts';
import { type App, expect, test } from './fixtures.ts';
import { allMethods, headlessPage } from './headless/index.ts';
import { runOf } from './oracle.ts';

const HILLS = '13,16,9,10,10/7,13,14,13,9/2,10,14,12,3/1,7,15,4,9';
const SLOPE = '9,8,7,6,5/8,7,6,5,4/7,6,5,4,3/6,5,4,3,2';
const WALLS = '0,1,0,0,0/0,1,0,1,0/0,0,0,1,1/1,1,1,1,0';
const BASIN = '20,12,16,10,8/13,1,30,3,7/14,4,31,2,9/15,17,19,11,18';
const SIZE = [4, 5];

const verdict = (app: App) => app.page.getByTestId('verdict');

async function start(app: App, problem: string, method: string, grid: string) {
  await app.open(`problem=${problem}&method=${method}`);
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

test('every correct method gets a full round of mixed questions on a small grid', () => {
  for (const { id, methods } of problems()) {
    for (const { id: method } of methods.filter(({ kind }) => kind === 'correct')) {
      for (const round of [0, 1]) {
        const run = runOf(
          id,
          method,
          Grid.generate(id, { downhill: 'slope', islands: 'hills' }[id] ?? 'noise', 7, 9, 1).pack(),
        );
        const all: Question[] = [];
        const next = () => chooseQuestion(run, run.ending().total, all, { count: 10, nth: round });
        for (let question = next(); question; question = next()) all.push(question);
        const flavours = new Set(all.map(({ ask }) => (ask.kind === 'merge' ? ask.answer : ask.kind)));
        const name = `${id} ${method}: ${all.map(({ ask, position }) => `${ask.kind}@${position}`)}`;
        // The last part of this `bfs` run has nothing to ask.
        expect.soft(all.length, name).toBeGreaterThanOrEqual(method === 'bfs' ? 7 : 8);
        expect.soft(all.length, name).toBeLessThanOrEqual(10);
        // These have only one kind of question.
        const hasOneKind = method === 'memo' || (method === 'bfs' && id === 'islands');
        if (!hasOneKind) expect.soft(flavours.size, name).toBeGreaterThan(1);
      }
    }
  }
});

for (const [problem, method, grid, kinds] of [
  ['ladder', 'dijkstra', HILLS, ['next-cell', 'value']],
  ['ladder', 'bisect', HILLS, ['guess', 'next-cell']],
  ['effort', 'union-find', HILLS, ['merge', 'value']],
  ['downhill', 'memo', SLOPE, ['value']],
  ['downhill', 'height-order', SLOPE, ['next-cell', 'value']],
  ['break-walls', 'bfs', WALLS, ['joins', 'value']],
  ['rainwater', 'priority-flood', BASIN, ['depth', 'next-cell', 'value']],
  ['new-land', 'union-find', HILLS, ['islands', 'merge', 'value']],
] as const) {
  test(`${problem} by ${method}: each kind is answered wrongly and rightly, and scored`, async ({ app, page }) => {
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

test('an answer may come with its unit, but no other word is passed over', () => {
  const eights = [
    '8일',
    '8일째',
    '8일 차',
    '8 개',
    '8번',
    '8가지입니다.',
    '답: 8',
    'Day 8',
    '8 days',
    '8th day',
    '８',
    '8.',
    '= 8',
  ];
  for (const typed of eights) expect.soft(readNumber(typed), typed).toBe('8');
  expect(['1,250개', '-0.50', '.5'].map(readNumber)).toEqual(['1250', '−0.5', '0.5']);
  for (const typed of ['8만', '8천 개', '8k', 'not 8', '8 or 9', '1e5', '0,5', '일', ''])
    expect.soft(readNumber(typed), typed).toBeUndefined();
  for (const typed of ['2,3', '(2, 3).', '[2][3]', '2행 3열', '2행3열', 'Row 2, column 3', '（２，３）'])
    expect.soft(readCell(typed, GRID_NAMING), typed).toBe('(2, 3)');
  for (const typed of ['3열 2행', 'column 3, row 2', '23', '2.3', '1,2,3'])
    expect.soft(readCell(typed, GRID_NAMING), typed).toBeUndefined();
});

test('numbers too long for their cells are written out, for every correct method', async () => {
  const { chooseQuestion, gridsOfLongNumbers, wordQuestion, workspacesFor } = await headlessPage();
  const reveals = new Set<string>();
  for (const { problem, method } of allMethods.filter(({ kind }) => kind === 'correct')) {
    for (const { session } of workspacesFor(problem, method, gridsOfLongNumbers(problem))) {
      const [[lane], all] = [session.lanes, [] as Question[]];
      const next = () => chooseQuestion(lane.run, lane.ending.value.total, all, { count: 10, nth: 0 });
      for (let question = next(); question; question = next()) {
        all.push(question);
        lane.run.seek(question.position);
        const [{ ask }, { givens, offered }] = [question, wordQuestion(session, lane, question)];
        const name = `${problem} ${method} at ${question.position}`;
        const isLong = (number: unknown) => String(number ?? '').length > 3;
        for (const { cell, note } of offered) if (isLong(lane.run.cell(cell).label)) expect(note(), name).toMatch(/\d/);
        if (ask.kind !== 'value') continue;
        const step = lane.run.stepAt(question.reveal);
        const views = [ask.from, ask.cell].map((cell) => lane.run.cell(cell));
        const needed = views.flatMap(({ label, height }) => (step.kind === 'relax' ? [label, height] : [label]));
        for (const number of needed.filter(isLong)) expect(givens?.(), name).toContain(String(number));
        if (!givens) continue;
        reveals.add(step.kind);
        const stated = [...givens().matchAll(/\*\*(\d+)\*\*/g)].map(([, number]) => BigInt(number));
        // These answers are the plain sum of the two.
        if (step.kind === 'union' || problem === 'downhill')
          expect(
            stated.reduce((a, b) => a + b),
            name,
          ).toBe(BigInt(ask.answer));
      }
    }
  }
  expect([...reveals]).toEqual(expect.arrayContaining(['pass', 'relax', 'return', 'union']));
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

test('the islands of a long list can be counted from what the page says', async () => {
  const { Grid: PageGrid, wordQuestion, workspacesFor } = await headlessPage();
  const grid = PageGrid.generate('new-land', 'noise', 14, 14, 1);
  let bridges = 0;
  for (const { session } of workspacesFor('new-land', 'union-find', [grid])) {
    const [lane] = session.lanes;
    lane.run.seek(0);
    for (let question = lane.run.nextQuestion(0); question; question = lane.run.nextQuestion(0)) {
      if (question.ask.kind === 'islands') {
        const said = wordQuestion(session, lane, question).givens();
        const [before, roots] = [Number(/\d+/.exec(said)), new Set(said.match(/\(\d+, \d+\)/g))];
        // With no roots named, the cell is a repeat, or has at most one neighbour on land.
        if (roots.size > 0) expect(before + 1 - roots.size, said).toBe(question.ask.answer);
        else expect([before, before + 1], said).toContain(question.ask.answer);
        bridges += Number(roots.size > 1);
      }
      lane.run.seek(question.position + 1);
    }
  }
  expect(bridges).toBeGreaterThan(5);
});

test('on a phone, the first question of a link is zoomed to where its numbers can be read', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open('problem=downhill&method=memo&generate=slope,12x12,1&view=predict');
  await expect(page.locator('#asked')).toBeVisible();
  await expect(page).toHaveURL(/camera=/);
});

test('where there are layers, a question about a value names the layer of each cell', async () => {
  const { Grid: PageGrid, wordQuestion, workspacesFor } = await headlessPage();
  const layers = new Set<number>();
  for (const { session } of workspacesFor('break-walls', 'bfs', [PageGrid.unpack(WALLS)])) {
    const [lane] = session.lanes;
    lane.run.seek(0);
    for (let question = lane.run.nextQuestion(0); question; question = lane.run.nextQuestion(0)) {
      if (question.ask.kind === 'value') {
        const [{ ask, givens, reason }, { layer }] = [
          wordQuestion(session, lane, question),
          lane.run.stepAt(question.reveal),
        ];
        for (const text of [ask(), givens(), reason(undefined)])
          expect(new Set(text.match(/(?<=\d\))( in layer \d+)?/g)), text).toEqual(new Set([` in layer ${layer}`]));
        layers.add(layer);
      }
      lane.run.seek(question.position + 1);
    }
  }
  expect(layers.size).toBe(2);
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
