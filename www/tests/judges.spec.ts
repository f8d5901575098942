// Finding a judge, pasting its inputs, and its answer as it prints it.
import { judges } from '../lib/node.js';
import { type App, expect, test } from './fixtures.ts';

const field = (app: App) => app.page.getByRole('combobox', { name: /^(Find a problem|문제 찾기)$/ });
const part = (app: App, id: string) => app.page.getByTestId(id);
const sampleOf = (id: string, nth = 0) => judges().find((judge) => judge.id === id).samples[nth].input;

async function expectOpen(app: App, judge: string | undefined, answer: string) {
  await expect(app.answer).toHaveText(answer);
  expect(await app.problem.getAttribute('data-judge')).toBe(judge ?? null);
}

test('the picker works by keyboard, and says what is not here', async ({ app, page }) => {
  await app.open();
  await app.problem.press('Enter');
  await expect(field(app)).toBeFocused();
  await app.expectAccessible();
  await field(app).fill('boj 757');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Baekjoon 757 is not here.');
  await page.keyboard.press('Enter');
  await page.keyboard.type('6');
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toHaveText('Baekjoon 7576 토마토');
  await page.keyboard.press('Enter');
  await expectOpen(app, 'boj-7576', '8');
  await expect(app.problem).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(field(app)).toHaveValue('');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectOpen(app, 'leetcode-994', '4');

  await app.problem.click();
  await field(app).fill('1000000');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('every sample, pasted or chosen, opens its judge and gives its output', async ({ app }) => {
  test.slow();
  await app.open();
  const turnThrough = async (id: string, output: string, isPasted: boolean) => {
    const { needsInput } = judges().find((judge) => judge.id === id);
    for (const [nth, line] of (needsInput ? [output] : output.split('\n')).entries()) {
      if (nth > 0) await app.button('Next case').click();
      await expect(app.problem).toHaveAttribute('data-judge', id);
      const wanted = line.replaceAll('\n', ' ');
      const isShown = async () => {
        const shown = (await app.answer.innerText()).replaceAll(' / ', ' ');
        return shown.endsWith(' …') ? wanted.startsWith(shown.slice(0, -2)) : wanted === shown;
      };
      await expect.poll(isShown, { message: id }).toBe(true);
      if (isPasted) await expect(part(app, 'expected')).toContainText('✓');
      await expect(part(app, 'breach')).toHaveCount(0);
    }
  };
  for (const { id, samples } of judges()) {
    await app.follow(`judge=${id}`);
    await expect(app.problem).toHaveAttribute('data-judge', id);
    await turnThrough(id, samples[0].output, false);
  }
  for (const { id, samples } of judges().filter((judge) => judge.id !== 'boj-13349')) {
    await app.choose('Problem', 'percolation');
    for (const { input, output } of samples) {
      await app.paste(input);
      await turnThrough(id, output, true);
    }
  }
});

test('a tick is only for a sample under its own judge', async ({ app }) => {
  await app.open('problem=effort');
  await app.paste(`Sample Input 2\n${sampleOf('boj-13349', 1)}Sample Output 2\n0`);
  await expectOpen(app, 'kattis-millionairemadness', '0');
  await app.choose('Problem', 'rainwater');
  await expectOpen(app, undefined, '0');
  await expect(part(app, 'reading')).toContainText('a sample of Kattis');
  await expect(part(app, 'expected')).toHaveCount(0);
  await app.paste('Input\n1 2\n7 3\nOutput\n0');
  await expect(part(app, 'expected')).toHaveText('the same as the pasted output, 0');
});

test('names open their judge, and the problem from before is one click away', async ({ app }) => {
  await app.open();
  await app.paste('row = 2, col = 2, cells = [[2,2],[1,2],[2,1],[1,1]]');
  await expectOpen(app, 'leetcode-1970', '2');
  await app.choose('Problem', 'ladder');
  await app.paste('heights = [[9,2],[3,4]]');
  await expectOpen(app, 'leetcode-1631', '6');
  await app.button('Solve as “Shortest ladder” instead').click();
  await expectOpen(app, undefined, '1');
});

test('k is never dropped', async ({ app }) => {
  await app.open('problem=break-walls');
  await app.paste('[[0,1,1,0]]\n2');
  await expectOpen(app, undefined, '3');
  await expect(part(app, 'reading')).toContainText('k = 2');
  await app.paste('grid = [[0,1,1,1,0]], k = 3');
  await expectOpen(app, 'leetcode-1293', '4');
  await app.open('problem=ladder');
  await app.paste('[[0,1,1,0]]\n2');
  await app.button(/2: unused/).click();
  await app.choose('Problem', 'break-walls');
  await expectOpen(app, undefined, '3');
  await app.open('judge=boj-2206');
  await app.paste('[[0,1,1,0]]\n2');
  await expectOpen(app, undefined, '3');
});

test('a guess waits to be taken, also for an input that was refused', async ({ app }) => {
  await app.open();
  await app.paste('3 2\n1 -1 0\n0 0 0\n');
  await expect(app.problem).toHaveAttribute('data-problem', 'ladder');
  await expect(part(app, 'guesses')).toContainText('This input may be for');
  await app.button('Baekjoon 7576').click();
  await expectOpen(app, 'boj-7576', '4');
  await app.paste('2\n3 2 2\n0 0\n2 1\n1 1 1\n0 0\n');
  await expect(app.error).toBeVisible();
  await app.button('Baekjoon 1012').click();
  await expectOpen(app, 'boj-1012', '2');
  await app.paste('1\n3 2 2\n0 0\n1 2\n');
  await expect(app.error).toContainText('line 4, column 3: “2” is not allowed here');
});

test('a chosen judge reads first, and reads again what was pasted before', async ({ app }) => {
  await app.open();
  await app.paste('2 2\n11\n01\n');
  await app.choose('Problem', 'boj-2178');
  await expectOpen(app, 'boj-2178', '3');
  await expect(part(app, 'gloss')).toHaveText('cells (2 moves)');
  await app.button('Paste or edit a grid').click();
  await app.page.locator('#tab-copy').click();
  expect(await app.page.locator('.excerpt').textContent()).toBe('2 2\n11\n01\n');
  await app.paste('2 2\n1 1\n0 1\n');
  await expect(part(app, 'misfit')).toContainText('line 2, column 1: this problem writes a row without spaces');
  await app.paste('2 2\n10\n01\n');
  await expect(part(app, 'breach')).toContainText('no route');
  await app.paste('2 2\n11\n1?\n');
  await expect(app.error).toContainText('line 3, column 2');
  await app.expectAccessible();

  await app.choose('Problem', 'leetcode-994');
  await app.paste('[[1]]');
  await expectOpen(app, 'leetcode-994', '-1');
});

test('a judge lasts through a reload, a lesson and an undo, but not other neighbours', async ({ app, page }) => {
  await app.open('judge=leetcode-1091&grid=0,1,1/1,0,1/1,1,0');
  await expectOpen(app, 'leetcode-1091', '3');
  await app.choose('Method', 'a-star');
  await expect(page).toHaveURL(/problem=maze&judge=leetcode-1091&method=a-star/);
  await page.reload();
  await expectOpen(app, 'leetcode-1091', '3');
  await app.choose('Neighbours', '4');
  await expectOpen(app, undefined, 'unreachable');
  await page.locator('h1').click();
  await page.keyboard.press('Control+z');
  await expectOpen(app, 'leetcode-1091', '3');
  await app.button('Lessons').click();
  await page.getByRole('dialog').getByRole('listitem').first().getByRole('button').click();
  await expect(app.problem).not.toHaveAttribute('data-judge');
  await page.keyboard.press('Escape');
  await expectOpen(app, 'leetcode-1091', '3');
});

test('an address opens its judge, and a link to one that is not here says so', async ({ app }) => {
  await app.open('problem=swim&judge=boj-1520');
  await expect(app.error).toContainText('“boj-1520”, which is unknown or does not match');
  await app.paste('https://www.acmicpc.net/problem/1520');
  await expectOpen(app, 'boj-1520', '3');
  await app.paste('https://www.acmicpc.net/problem/1000');
  await expect(app.error).toHaveText('Baekjoon 1000 is not here.');
});

test('a case keeps its number through a reload', async ({ app, page }) => {
  await app.open('judge=boj-4485');
  await app.paste('2\n1 2\n3 4\n2\n5 1\n9 2\n0\n');
  await app.button('Next case').click();
  await expect(page).toHaveURL(/case=2/);
  await page.reload();
  await expectOpen(app, 'boj-4485', 'Problem 2: 8');
  await app.open('judge=boj-4485&case=0&grid=5,1/9,2');
  await expect(app.error).toContainText('case');
  await expectOpen(app, 'boj-4485', 'Problem 1: 8');
});

test('sentences lead to the number that the judge prints', async ({ app, page }) => {
  await app.open('judge=boj-2178&grid=0,0,0/0,0,0/0,0,0&step=end');
  await expect(page.locator('h1')).toContainText('How many cells');
  const closing = 'takes 4 moves. Baekjoon 2178 counts cells, including S, so it expects 5.';
  await expect(app.narration).toContainText(closing);
  await app.button('Why?').click();
  await expect(page.locator('.side')).toContainText(closing);
  await app.open('judge=boj-2206&method=one-visited&grid=0,1,0,0,0/0,1,0,1,1/0,0,0,1,0&step=end');
  for (const said of [app.narration, part(app, 'fault')])
    await expect(said).toContainText(/answers -1 \(unreachable\).* the right answer is 7 cells \(6 moves\)/);
  await app.open('judge=leetcode-994&grid=1,x,0&step=end');
  await expect(app.narration).toContainText('In this case, LeetCode 994 expects -1.');
  // A plane has more climbs than the modulus.
  const plane = Array.from({ length: 20 }, (_, row) => Array.from({ length: 20 }, (_, col) => row + col + 1));
  await app.open(`judge=leetcode-2328&grid=${plane.join('/')}&step=end`);
  await expect(app.narration).toContainText(`as LeetCode 2328 asks, that is ${await app.answer.textContent()}.`);
});

test('a generated grid keeps to its judge’s limits, and its link gives it again', async ({ app, page }) => {
  const generate = async (id: string) => {
    await app.choose('Problem', id);
    await app.button('Generate').click();
    await expect(page).toHaveURL(new RegExp(`generate=noise,\\d+x10,1,${id}`));
  };
  await app.open();
  await app.button('Paste or edit a grid').click();
  await page.locator('#tab-generate').click();
  await app.button('Random').click();
  for (const { id } of judges()) {
    await generate(id);
    await expect(part(app, 'breach'), id).toHaveCount(0);
  }
  await generate('leetcode-994');
  await page.getByLabel('Rows').fill('11');
  await app.button('Generate').click();
  await expect(part(app, 'breach')).toContainText('size');
  await generate('leetcode-1293');
  await page.keyboard.press('Escape');
  const picture = await app.picture();
  await page.reload();
  await app.total();
  expect(await app.picture()).toBe(picture);
});

test('a judge that wants more than the answer shows what that is made from, after an edit and a reload too', async ({
  app,
  page,
}) => {
  await app.open('judge=boj-2667&step=end');
  await expect(part(app, 'gloss')).toHaveText('island sizes: 9, 8, 7');
  await expect(app.narration).toContainText('For Baekjoon 2667, the output is 3 7 8 9.');
  await app.choose('Problem', 'boj-18352');
  await app.paste('4 3 3 2\n2 1\n1 3\n3 4\n');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Which vertices are at a distance of exactly 3 from 2?',
  );
  await expect.poll(() => page.url()).toContain('given:3');
  await page.reload();
  await expectOpen(app, 'boj-18352', '4');
  await app.paste('2 2 1 1\n1 1\n1 2\n');
  await expect(part(app, 'breach')).toContainText('an edge from a vertex to itself');
  await app.paste('n\tcomputers\treturn\n2\t[[1, 0], [0, 1]]\t2');
  await expectOpen(app, 'programmers-43162', '2');
  await app.expectAccessible();
});

test('a number that is not here leads on to a check against accepted code', async ({ app, page }) => {
  await app.open();
  for (const [query, name] of [
    ['백준 1697', 'Baekjoon 1697'],
    ['https://school.programmers.co.kr/learn/courses/30/lessons/43163', 'Programmers 43163'],
  ]) {
    await app.problem.click();
    await field(app).fill(query);
    await app.button('Check my code against an accepted solution').click();
    await expect(page.getByRole('textbox', { name: 'Accepted code' })).toBeFocused();
    await page.keyboard.type('print(1)');
    await expect(part(app, 'own-problem')).toContainText(name);
    await app.button('Close your code').click();
  }
});
