// A user's own program, run by the real Python in the real sandbox. Python starts slowly, so a test tries several things.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type App, expect, test } from './fixtures.ts';
import { editorOf, inputOf, pasteAnywhere, pasteProgram, program, SLOWLY, verdictOf } from './programs.ts';
import { keysOf, reloadOnceSafe } from './sharing.ts';

test.describe.configure({ timeout: 400_000 });

const PLAIN_QUEUE = program('downhill_plain_queue.py');
const READ_GRID = 'n, m = map(int, input().split())\nh = [list(map(int, input().split())) for _ in range(n)]\n';

async function expectVerdict(app: App, verdict: string) {
  await expect(verdictOf(app)).toHaveAttribute('data-verdict', /./, SLOWLY);
  expect(await verdictOf(app).getAttribute('data-verdict'), await verdictOf(app).innerText()).toBe(verdict);
  await expect(app.button(/^Run/)).toBeVisible(SLOWLY);
}

test('a wrong program is shrunk, named, watched, compared and kept', async ({ app, page }) => {
  await app.open('problem=downhill&judge=boj-1520');
  await pasteProgram(app, PLAIN_QUEUE);
  await expectVerdict(app, 'wrong');
  await expect(verdictOf(app)).toContainText(/It prints 2 on this grid of (3×2|2×3), and the answer is 3\./);
  await expect(verdictOf(app)).toContainText('It gives the same answers as Plain queue');
  await expect(app.narration).toContainText('The first value that ends up wrong. Line 17 sets ways[', SLOWLY);
  await expect(page.locator('.cm-line.running')).toContainText('ways[y][x] += ways[r][c]');
  expect((await page.getByTestId('traced').allInnerTexts()).sort()).toEqual(['queue', 'seen', 'ways']);
  await app.expectAccessible();

  const [firstWrong, picture] = [await app.position(), await app.picture()];
  await app.scrubTo(await app.total());
  await expect(app.narration).toHaveText('Your code prints 2. The expected output is 3.');
  await app.canvas.press('h');
  await expect(app.narration).toHaveText('Your code prints 2. That is not the expected output.');
  await expect(verdictOf(app)).toContainText(/It gets this grid of \S+ wrong\./);
  await expect(verdictOf(app)).not.toContainText('answer is');
  await app.canvas.press('h');
  await app.scrubTo(0);
  await app.button('First wrong value').click();
  await app.expectPosition(firstWrong);
  expect(await app.picture()).toBe(picture);

  await app.button('+ Compare').click();
  await expect(page.locator('canvas')).toHaveCount(2);
  await app.scrubTo(await app.total());
  await expect(app.narration).toHaveText('Your code prints 2. The expected output is 3.');
  await expect(page.getByTestId('rival-narration')).toContainText('3');

  await reloadOnceSafe(page);
  await expect(editorOf(app)).toContainText('ways[y][x] += ways[r][c]');
});

test('it runs on the user’s next input, and a second program takes its place', async ({ app, page }) => {
  await app.open('problem=downhill&judge=boj-1520');
  await pasteProgram(app, PLAIN_QUEUE);
  await expectVerdict(app, 'wrong');
  await pasteAnywhere(app, '2 2\n4 3\n2 1');
  await expect(app.narration).toContainText('Your code is about to run', SLOWLY);
  await app.scrubTo(await app.total());
  await expect(app.narration).toHaveText('Your code prints 2. That is the expected output.');

  await pasteProgram(app, program('climb_cached.py'));
  await inputOf(app).fill('matrix = [[1, 2]]');
  await expectVerdict(app, 'accepted');
  await expect(verdictOf(app)).toContainText(/No failure found It is right on all [\d,]+ inputs tried/);
  await expect(verdictOf(app)).not.toContainText(/correct/i);
  await expect(verdictOf(app)).toContainText('LeetCode 329');
  await expect(page.getByTestId('prints')).toContainText('size', SLOWLY);
  await app.button('Bring back my earlier code').click();
  await expect(editorOf(app)).toContainText('queue.popleft()');

  await pasteProgram(app, PLAIN_QUEUE, 'boj-1520');
  await expectVerdict(app, 'wrong');
  await expect(inputOf(app)).toHaveValue('matrix = [[1, 2]]');
  await app.button('Watch it on that input').click();
  await expect(app.narration).toContainText('The first value that ends up wrong.', SLOWLY);
  await app.button('Back to my input').click();
  await expect(inputOf(app)).toHaveValue('matrix = [[1, 2]]');
});

test('an exponential program is too slow, and the fix is offered', async ({ app, page }) => {
  await app.open('problem=downhill&judge=boj-1520');
  await pasteProgram(app, program('downhill_zero_is_unknown.py'));
  await expectVerdict(app, 'slow');
  await expect(verdictOf(app)).toContainText(/one cell is entered by \w+ [\d,]+ times/);
  await app.button(/^Compare with /).click();
  await expect(page.locator('canvas')).toHaveCount(2);
});

test('errors, endless output and endless loops end with a message, and Stop works', async ({ app, page }) => {
  await app.open('problem=downhill&judge=boj-1520');
  await pasteProgram(app, `${READ_GRID}print(h[n][0])\n`);
  await expectVerdict(app, 'error');
  await expect(verdictOf(app)).toContainText('Line 3 ends in an error: IndexError');
  await expect(page.locator('.cm-line.failing')).toHaveText('print(h[n][0])');

  await pasteProgram(app, `import sys\n${READ_GRID}while True:\n    print("<b>again</b>" * 99)\n`, 'boj-1520');
  await expectVerdict(app, 'wrong');
  await expect(verdictOf(app)).toContainText('more than a megabyte');

  await pasteProgram(app, `import os\n${READ_GRID}print(sum(range(10 ** 15)))\n`, 'boj-1520');
  await app.button('Stop').click();
  await expect(verdictOf(app)).toHaveText('Stopped, with no verdict.');

  await pasteProgram(app, `import re\n${READ_GRID}while n:\n    m += 1\n`, 'boj-1520');
  await expectVerdict(app, 'slow');
  await expect(verdictOf(app)).toContainText('was stopped on line');

  await pasteProgram(app, PLAIN_QUEUE, 'boj-1520');
  await expectVerdict(app, 'wrong');
});

test('stdin may be opened as a file', async ({ app }) => {
  await app.open('problem=downhill&judge=boj-1520');
  for (const file of ["'/dev/stdin'", '0']) {
    await pasteProgram(app, `input = open(${file}).readline\n${PLAIN_QUEUE}`, 'boj-1520');
    await expectVerdict(app, 'wrong');
    await expect(verdictOf(app)).toContainText('It gives the same answers as Plain queue');
  }
  await pasteProgram(app, `input = open('input.txt').readline\n${PLAIN_QUEUE}`, 'boj-1520');
  await expectVerdict(app, 'error');
  await expect(verdictOf(app)).toContainText('a judge gives its input on stdin');
});

test('on a phone, the verdict comes into view with the grid', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open('problem=downhill&judge=boj-1520');
  await pasteProgram(app, PLAIN_QUEUE);
  await expectVerdict(app, 'wrong');
  await expect(app.narration).toContainText('The first value that ends up wrong.', SLOWLY);
  await expect(verdictOf(app)).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator('canvas')).toBeInViewport({ ratio: 1 });
});

test('a link of a release that had no input box opens its code on its grid', async ({ app, page }) => {
  await app.open('problem=downhill&judge=boj-1520');
  await pasteProgram(app, PLAIN_QUEUE);
  await expect.poll(() => keysOf(page.url()).code).toBeDefined();
  await app.open(
    `v=1&problem=downhill&judge=boj-1520&method=your-code,memo&step=3&code=${keysOf(page.url()).code}&grid=4,3/2,1`,
  );
  await expect(inputOf(app)).toHaveValue('2 2\n4 3\n2 1\n');
  await expect(app.narration).toHaveText('Press Run to watch this code.');
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.getByTestId('run-code').click();
  await expectVerdict(app, 'wrong');
  await app.expectPosition(3);
  await expect(inputOf(app)).toHaveValue('2 2\n4 3\n2 1\n');
  await expect(page.locator('canvas')).toHaveCount(2);
});

test('the sandbox has no origin, no storage and no network', async ({ app, page }) => {
  let requests = 0;
  const server = createServer((_, response) => {
    requests += 1;
    response.setHeader('access-control-allow-origin', '*').end();
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  await app.open('problem=downhill&judge=boj-1520');
  await pasteProgram(app, PLAIN_QUEUE);
  await expectVerdict(app, 'wrong');

  const reach = (to: string) => {
    const works = (attempt: () => unknown) =>
      Promise.try(attempt).then(
        () => true,
        () => false,
      );
    return Promise.all([works(() => fetch(to)), works(() => localStorage.length), works(() => parent.document.title)]);
  };
  expect(await page.frames()[1].evaluate(reach, address)).toEqual([false, false, false]);
  expect(requests).toBe(0);
  expect(await page.evaluate(reach, address)).toEqual([true, true, true]);
  server.close();
});

test('C++ gets its command, and what any program printed is compared', async ({ app, page }) => {
  await app.open('problem=downhill&judge=boj-1520&grid=6,5/3,4/2,1');
  await pasteProgram(app, program('maze_bad_index.cpp'));
  await page.getByText('Other ways').click();
  await expect(page.getByTestId('commands')).toContainText('floodline check main.cpp --judge boj-1520');
  await expect(page.locator('iframe')).toHaveCount(0);
  const compare = async (text: string) => {
    await page.getByLabel('What your program printed').fill(text);
    await app.button('Compare').click();
  };
  const outcome = page.getByTestId('printed');
  await compare('3');
  await expect(outcome).toHaveText('That is the right answer for this grid.');
  await compare('2');
  await expect(outcome).toContainText('the same answer comes from: Plain queue');
  await compare('1 1\n2 1\n1 2');
  await expect(app.narration).toContainText('differs from the right one in 2 cells');
  await compare('1 1 1 1 1');
  await expect(outcome).toContainText('neither one answer nor a table of 3 rows and 2 columns');
  await app.expectAccessible();
});
