// Homework, from the teacher's link through the students' work to the table of marks.

import { deflateSync, inflateSync } from 'node:zlib';
import Papa from 'papaparse';
import { App, expect, test } from './fixtures.ts';
import { runOf } from './oracle.ts';
import { HOMEWORK as PREDICT, workOf } from './release/class.ts';
import { download, keysOf } from './sharing.ts';

const BREAK = '1,break,downhill,plain-bfs,3x3,1,654321';

const banner = (app: App) => app.page.getByTestId('homework');
const dialog = (app: App) => app.page.getByRole('dialog');
const workIn = (line: string) => JSON.parse(inflateSync(Buffer.from(/:1:(.*);/.exec(line)[1], 'base64url')).toString());
const lineOf = (work) =>
  `${work.name} floodline-homework:1:${deflateSync(JSON.stringify(work)).toString('base64url')};`;
const file = (name: string, text: string | Buffer) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const gridOn = (app: App) => keysOf(app.page.url()).grid;

async function signIn(app: App, name: string) {
  await app.page.getByLabel('Your name or student number').fill(name);
  await app.page.keyboard.press('Enter');
  await expect(banner(app)).toContainText(name.trim());
}

/** Answers the open question by the engine's own account of it. */
async function reply(app: App, isRight: boolean) {
  const kind = await app.page.locator('#asked').getAttribute('data-kind');
  await expect.poll(() => gridOn(app)).toBeDefined();
  const { ask } = runOf('ladder', 'dijkstra', gridOn(app), await app.position()).nextQuestion(0);
  expect(ask.kind).toBe(kind);
  if (ask.kind === 'next-cell') {
    const { row, col } = isRight ? ask.answers[0] : { row: 1, col: 1 };
    await app.clickCell([row, col], [4, 4]);
  } else await app.page.locator('#reply').pressSequentially(`${Number(ask.answer) + (isRight ? 0 : 1)}\n`);
  await expect(app.page.getByTestId('verdict')).toBeVisible();
}

async function carryOn(app: App) {
  await app.page.keyboard.press('PageDown');
  await expect(app.page.getByTestId('verdict')).toHaveCount(0);
}

async function openTeacher(app: App, tab: string) {
  await app.button('More').click();
  await app.button('Homework').click();
  await app.button(tab).click();
}

async function handIn(app: App) {
  await banner(app).getByRole('button', { name: 'Hand in' }).click();
  const saved = await download(app, 'Save the file');
  expect(`${await app.page.getByLabel('The line to hand in').inputValue()}\n`).toBe(saved.bytes.toString());
  await app.page.keyboard.press('Escape');
  return saved;
}

const marks = (app: App) =>
  app.page
    .getByTestId('marks')
    .locator('tbody tr')
    .evaluateAll((rows: HTMLTableRowElement[]) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

test('a link is set, done over a reload, handed in and marked', async ({ app, page }) => {
  await app.open('problem=ladder&method=dijkstra');
  await openTeacher(app, 'Set homework');
  await app.choose('Size', '4');
  await app.choose('Questions', '3');
  await app.expectAccessible();
  const link = await page.getByLabel('Homework link').inputValue();
  expect(keysOf(link).homework).toMatch(/^1,predict,ladder,dijkstra,4x4,3,\d{6}$/);

  await app.open(new URL(link).hash.slice(1));
  await expect(dialog(app)).toContainText('practice, not an exam');
  await signIn(app, '학생 하나');
  await reply(app, true);
  await carryOn(app);
  await reply(app, false);
  const grid = gridOn(app);
  await page.reload();
  await expect(banner(app)).toContainText('2 of 3 answered');
  await reply(app, true);
  expect(gridOn(app)).toBe(grid);
  await carryOn(app);
  await expect(page.getByTestId('summary')).toContainText('2 of 3');
  await app.expectAccessible();
  const { name, bytes } = await handIn(app);
  expect(name).toMatch(/^homework-\d{6}-학생-하나\.txt$/);

  // The next student at this computer has another grid, and the first one's work is still there.
  await app.button('학생 하나').click();
  await signIn(app, '20260002');
  await expect(banner(app)).toContainText('0 of 3 answered');
  await expect.poll(() => gridOn(app)).not.toBe(grid);
  await app.button('20260002').click();
  await signIn(app, '학생하나 ');
  await expect(banner(app)).toContainText('3 of 3 answered');

  await app.open('problem=maze');
  await app.paste(`Here it is:\n> ${bytes.toString().replace(/.{70}/g, '$&\n> ')}`);
  await expect.poll(() => marks(app)).toEqual([['학생 하나', '2 / 3', '']]);
  await expect(page.getByTestId('missed')).toContainText(/1 of \d missed/);
  await app.expectAccessible();
  await app.button('Show one').click();
  await expect.poll(() => gridOn(app)).toBe(grid);
});

test('a grid is built that breaks a slip', async ({ app, page }) => {
  await app.open(`homework=${BREAK}`);
  await signIn(app, 'student 1');
  await expect(banner(app)).toContainText('It is still right on this one.');
  const unchanged = await handIn(app);
  await app.paste('1 2\n3 4');
  await expect(banner(app)).toContainText('What is open now is not part of the homework.');
  await app.paste('9 8 1\n6 7 1\n5 4 0');
  await expect(banner(app)).toContainText(/You broke it: it says \d+, and the answer is 4\./);
  await page.reload();
  await expect(banner(app)).toContainText('You broke it');
  const built = (await handIn(app)).bytes.toString();

  await openTeacher(app, 'Mark hand-ins');
  await page
    .getByTestId('hand-ins')
    .setInputFiles([
      file('a.txt', lineOf({ ...workIn(unchanged.bytes.toString()), name: 'student 0' })),
      file('b.txt', built),
      file('c.txt', lineOf({ ...workIn(built), name: 'student 2' })),
    ]);
  await expect
    .poll(() => marks(app))
    .toEqual([
      ['student 0', '0 / 1', ''],
      ['student 1', '1 / 1', 'The same grid as student 2.'],
      ['student 2', '1 / 1', 'The same grid as student 1.'],
    ]);
});

test('a class of 80 is marked, with duplicates and damaged files named, and saved for Excel', async ({ app, page }) => {
  const odd = ['=1+1', '@home', '007', '1-2', '학생 <b>"하나"</b>, 2반'];
  const names = [...odd, ...Array.from({ length: 75 }, (_, nth) => `학생 ${nth + 1}`)];
  const lines = names.map((name, nth) => lineOf(workOf(name, nth % 4)));
  const files = [
    ...lines.map((line, nth) => file(`${nth}.txt`, line)),
    file('again.txt', `\uFEFF${lines[5]}\r\n`),
    file('second try.txt', lineOf(workOf('학생 2', 3))),
    file('cut.txt', lines[7].slice(0, -20)),
    file('invented.txt', lineOf({ ...workIn(lines[8]), answered: [['value', 100_000, '1']] })),
    file('later.txt', lines[9].replace(':1:', ':2:')),
    file('photo.jpg', Buffer.from([0xff, 0xd8, 0xff])),
  ];
  await app.open('problem=maze');
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const dropped = new DataTransfer();
      for (const [name, bytes] of all) dropped.items.add(new File([new Uint8Array(bytes)], name));
      return dropped;
    },
    files.map(({ name, buffer }) => [name, [...buffer]] as const),
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(page.getByTestId('refused').getByRole('listitem')).toHaveText([
    /학생 3 · cut\.txt: It is cut short/,
    /학생 4 · invented\.txt: It is cut short or altered/,
    /later\.txt: It is from a newer Floodline/,
    /photo\.jpg: This is not a hand-in/,
  ]);
  await expect(page.getByTestId('class')).toContainText('Duplicates: 학생 1, 학생 2.');
  const shown = await marks(app);
  expect(shown).toHaveLength(81);
  names.forEach(
    (name, nth) => void expect(shown.map((row) => row.slice(0, 2))).toContainEqual([name, `${nth % 4} / 3`]),
  );

  const { bytes } = await download(app, 'Save CSV');
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = Papa.parse<string[]>(bytes.toString().trim()).data;
  expect(rows).toHaveLength(1 + 81 + 4);
  expect(rows.map(([name]) => name)).toEqual(expect.arrayContaining(["'=1+1", "'@home", "'007", "'1-2", odd[4]]));
  expect(rows).toContainEqual([
    '학생 2',
    '2',
    '3',
    'One of 2 different hand-ins with this name. Left out of the mean.',
    '6.txt',
    '1',
    '1',
    '0',
  ]);
});

test('a hand-in of version 1 keeps its marks', async ({ app }) => {
  await app.open('problem=maze');
  await app.paste(
    '학생 floodline-homework:1:eJxNyj0KwjAYBuCryDspvIJpWpFcpXQIzQfWpmlJ0x8QJ8_g4OAN9Q6Ck-vDc8W572TpYwsDxSGKa-pEb52TSNdc2jFFy3zNqakynRdHEMF2AoPP4_m-v0DYlKQbEsyBsGFcJIqDKUsEWdO-Fu9BpYmt5kbtULHEbP0kYFYQxQ_-qj4xTN5X1e0LcWgy3Q;',
  );
  await expect.poll(() => marks(app)).toEqual([['학생', '2 / 3', '']]);
});

for (const [key, message] of [
  [PREDICT.slice(0, -1), 'cut short'],
  [PREDICT.replace('dijkstra', 'nothing'), 'cut short or altered'],
  [PREDICT.replace('1,', '2,'), 'newer Floodline'],
]) {
  test(`the link ${key} is refused`, async ({ app }) => {
    await app.open(`homework=${key}`);
    await expect(app.error).toContainText(message);
    await expect(banner(app)).toHaveCount(0);
  });
}

for (const open of ['problem=distances', 'problem=connect', 'judge=leetcode-1091']) {
  test(`marks are the same under ${open}, and a student's grid opens as they had it`, async ({ app, page }) => {
    const work = workOf('student 1', 3);
    expect(work.answered.map(([kind]) => kind)).toContain('next-cell');
    await app.open(open);
    await app.paste(lineOf(work));
    await expect.poll(() => marks(app)).toEqual([['student 1', '3 / 3', '']]);
    expect((await download(app, 'Save CSV')).bytes.toString()).toContain('student 1,3,3,,,1,1,1');
    await app.button('student 1').click();
    await expect.poll(() => keysOf(page.url()).problem).toBe('ladder');
  });
}

test('the mean and the misses count a student once, by their furthest hand-in', async ({ app, page }) => {
  const [final, other] = [workOf('a', 3), workOf('b', 2)];
  const unfinished = { ...final, answered: [final.answered[0].with(2, null)] };
  await app.open();
  await app.paste([unfinished, final, other].map(lineOf).join('\n'));
  await expect(page.getByTestId('class')).toContainText('2 students, with a mean of 2.5 out of 3.');
  await expect(page.getByTestId('missed').locator('li')).toHaveText([/: 1 of \d missed/]);
  expect((await marks(app)).map(([, score, note]) => [score, note.includes('Left out')])).toEqual([
    ['3 / 3', false],
    ['0 / 3', true],
    ['2 / 3', false],
  ]);
});

test('the browser asks before marks that are not saved are dropped', async ({ app, page }) => {
  const asks = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await app.open();
  await app.paste(lineOf(workOf('a', 3)));
  await expect.poll(asks).toBe(true);
  await download(app, 'Save CSV');
  expect(await asks()).toBe(false);
  await app.paste(lineOf(workOf('b', 3)));
  await expect.poll(asks).toBe(true);
});

for (const isAsleep of [false, true]) {
  const older = isAsleep ? 'an older tab that was asleep' : 'an older tab';
  const twoTabs = async (app: App, homework: string) => {
    if (isAsleep)
      await app.page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    const newer = new App(await app.page.context().newPage());
    await newer.page.emulateMedia({ reducedMotion: 'reduce' });
    for (const tab of [app, newer]) {
      await tab.open(`homework=${homework}`);
      await signIn(tab, 'student 1');
    }
    return newer;
  };

  test(`${older} does not overwrite the answers of a newer one`, async ({ app, page }) => {
    const newer = await twoTabs(app, PREDICT);
    for (const _ of [1, 2, 3]) {
      await reply(newer, true);
      await carryOn(newer);
    }
    if (isAsleep) await app.button('Show answer').click();
    await expect(banner(app)).toContainText('3 of 3 answered');
    await expect(page.getByText('continued this homework in another tab')).toBeVisible();
    await newer.page.reload();
    for (const tab of [app, newer]) await expect(tab.page.getByTestId('summary')).toContainText('3 of 3');
  });

  test(`${older} does not overwrite the grid that a newer one built`, async ({ app }) => {
    const newer = await twoTabs(app, BREAK);
    await newer.paste('9 8 1\n6 7 1\n5 4 0');
    await expect(banner(newer)).toContainText('You broke it');
    if (isAsleep) await app.paste('3 2 1\n3 2 1\n3 2 1');
    await expect(banner(app)).toContainText('You broke it');
    await newer.page.reload();
    await expect(banner(newer)).toContainText('You broke it');
  });
}
