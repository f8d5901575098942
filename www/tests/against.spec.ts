// Checking against accepted code: from the paste to the question, and a problem as a link.
import { deflateSync } from 'node:zlib';
import { type App, expect, test } from './fixtures.ts';

const ACCEPTED = `# Escape from the fire
from collections import deque
R, C = map(int, input().split())
maze = [input() for _ in range(R)]

def near(r, c):
    return [(y, x) for y, x in ((r-1, c), (r, c+1), (r+1, c), (r, c-1))
            if 0 <= y < R and 0 <= x < C and maze[y][x] != '#']

def start(mark, table):
    cells = [(r, c) for r in range(R) for c in range(C) if maze[r][c] == mark]
    for r, c in cells: table[r][c] = 0
    return deque(cells)

fire = [[-1] * C for _ in range(R)]
q = start('F', fire)
while q:
    r, c = q.popleft()
    for y, x in near(r, c):
        if fire[y][x] < 0:
            fire[y][x] = fire[r][c] + 1
            q.append((y, x))

dist = [[-1] * C for _ in range(R)]
q = start('J', dist)
exits = []
while q:
    r, c = q.popleft()
    t = dist[r][c]
    if r in (0, R-1) or c in (0, C-1): exits.append(t + 1)
    for y, x in near(r, c):
        if dist[y][x] < 0 and (fire[y][x] < 0 or fire[y][x] > t + 1):
            dist[y][x] = t + 1
            q.append((y, x))
print(min(exits, default='IMPOSSIBLE'))
`;
const FEARS_UNREACHED_CELLS = ACCEPTED.replace('(fire[y][x] < 0 or fire[y][x] > t + 1)', 'fire[y][x] > t + 1');
const SEES_ONE_FIRE = ACCEPTED.replace('== mark]', '== mark][:1]');
const SAMPLE = { input: '4 5\n#####\n#J.F#\n#...#\n#.###\n', output: '3' };
const SEARCH = { timeout: 60_000 };
const PYTHON_STARTS = { timeout: 120_000 };

const verdict = ({ page }: App) => page.getByTestId('verdict');
const tab = ({ page }: App, name: string | RegExp) => page.getByRole('tab', { name });
const packed = (problem: object) => deflateSync(JSON.stringify(problem)).toString('base64url');
const PROBLEM = { version: 1, name: 'Baekjoon 4179', accepted: ACCEPTED, samples: [SAMPLE] };

async function pasteCode(app: App, name: string, source: string) {
  await tab(app, name).click();
  await app.page.locator('.cm-content').press('ControlOrMeta+a');
  await app.paste(source);
}

test('two programs and a sample give a difference, a question, and a problem that is kept', async ({ app, page }) => {
  test.slow();
  await app.open('problem=maze');
  await page.locator('#open-code').click();
  await pasteCode(app, 'Your code', FEARS_UNREACHED_CELLS);
  await pasteCode(app, 'Accepted code', ACCEPTED);
  await expect(verdict(app)).toContainText('needs a sample');
  await page.getByLabel('Sample input 1').fill(SAMPLE.input);
  await expect(verdict(app)).toHaveAttribute('data-verdict', 'differs', PYTHON_STARTS);
  await expect(verdict(app)).toContainText('Yours gives IMPOSSIBLE');
  await tab(app, /^Input/).click();
  await expect(page.getByTestId('code-input')).toHaveValue(/^4 4\n([.#JF]{4}\n){4}$/);
  await expect(page.getByTestId('expected-output')).toHaveValue(/^\d$/);
  await app.expectAccessible();

  await pasteCode(app, 'Your code', SEES_ONE_FIRE);
  await expect(verdict(app)).toContainText('the number of cells that are "J" is not 1. Is that allowed?', SEARCH);
  const rows = (await page.getByTestId('code-input').inputValue()).split('\n').slice(1);
  const row = rows.findLastIndex((cells) => cells.includes('J'));
  await expect(app.narration).toContainText(`(${row}, ${rows[row].lastIndexOf('J')}) is missed`);
  await app.button('No, that is not allowed').click();
  await expect(verdict(app)).toContainText('"F" is not 1', SEARCH);
  await app.button('No, that is not allowed').click();
  await expect(verdict(app)).toHaveAttribute('data-verdict', 'agrees', SEARCH);

  await tab(app, 'What inputs look like').click();
  await page.getByRole('checkbox', { name: 'one "F"' }).uncheck();
  await expect(verdict(app)).toHaveAttribute('data-verdict', 'differs');
  await expect(verdict(app)).toContainText('smallest such input');
  await app.expectAccessible();
  const shape = await page.getByTestId('shape').inputValue();
  expect(shape).toContain('ignore one "F"');
  await page.getByTestId('shape').fill(shape.replace('C characters', 'W characters'));
  await expect(page.locator('#shape-note')).toContainText('column 12: expected a name');

  await expect(page).toHaveURL(/&against=/);
  await app.open('problem=ladder');
  await app.problem.click();
  await page.getByRole('combobox', { name: /find/i }).fill('fire');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('own-problem')).toContainText('Escape from the fire');
  await tab(app, 'What inputs look like').click();
  await expect(page.getByTestId('shape')).toHaveValue(/W characters/);
});

test('a program opens at its clue: a step that parts, a telling condition, an offset or its error', async ({
  app,
  page,
}) => {
  test.slow();
  const accepted = `n, m = map(int, input().split())
near = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    near[a].append(b)
    near[b].append(a)
seen = {1}
todo = [1]
while todo:
    for v in near[todo.pop()]:
        if v not in seen:
            seen.add(v)
            todo.append(v)
print(len(seen))
`;
  const shape = 'n in 2..8, m in 1..9\nm lines of a in 1..n, b in 1..n\n';
  const samples = [{ input: '4 2\n1 2\n2 4\n', output: '3' }];
  await app.open(`v=1&against=${packed({ version: 1, name: 'Reach', accepted, samples, shape })}`);
  await pasteCode(app, 'Your code', accepted.replace('near[b].append(a)', 'near[b].append(b)'));
  await expect(page.getByTestId('output')).toHaveText('3', PYTHON_STARTS);
  await expect(page.getByTestId('run-code')).toHaveText(/Run/);
  await page.getByTestId('run-code').click();
  await expect(app.narration).toContainText(/two programs start to differ\. Line 6 puts .* Its line 6 puts/, SEARCH);
  await page.getByTestId('timeline').press('Home');
  await app.button('Go to the clue').click();
  await expect(app.narration).toContainText('two programs start to differ');

  for (const [ending, sentence] of [
    ['print(len(seen) + 1)', /Your answer is 1 more than expected/],
    ['k = 1\nif 3 in seen: k = 2\nprint(k * len(seen))', /On line 15, 3 in seen is .* for none of the \d+ others/],
    ['print(len(seen), near[3][:0] or "")', /Line 14 ends in an error: IndexError/],
  ] as const) {
    await pasteCode(app, 'Your code', accepted.replace('print(len(seen))', ending));
    await expect(app.narration).toContainText(sentence, SEARCH);
  }
});

test('a problem’s link folds its code away, and runs it only after Run', async ({ app, page }) => {
  test.slow();
  await app.open(`v=1&against=${packed(PROBLEM)}`);
  await expect(page.getByTestId('own-problem')).toContainText('Baekjoon 4179');
  await tab(app, 'Accepted code').click();
  await expect(app.button('Show it')).toBeVisible();
  await expect(page.locator('body')).not.toContainText('popleft');

  await pasteCode(app, 'Your code', FEARS_UNREACHED_CELLS);
  await expect(page.getByTestId('output')).toHaveText('3', PYTHON_STARTS);
  await expect(page.getByTestId('run-code')).toHaveText(/Run/);
  await expect(verdict(app)).toBeEmpty();
  await page.getByTestId('run-code').click();
  await expect(verdict(app)).toHaveAttribute('data-verdict', 'differs');
  expect(await page.evaluate(() => localStorage.getItem('floodline:problems'))).toBeNull();

  for (const damaged of [{ version: 2 }, { samples: [{ input: 3 }] }]) {
    await app.open(`v=1&against=${packed({ ...PROBLEM, ...damaged })}`);
    await expect(app.error).toContainText('could not be opened');
  }
});
