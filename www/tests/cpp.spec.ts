// C++ in the page, by the real clang. It takes seconds to start, so one test has many programs.
import { launchOptions } from '../scripts/browser.mjs';
import { type App, expect, test } from './fixtures.ts';
import { inputOf, pasteProgram, program, SLOWLY, verdictOf } from './programs.ts';

test.describe.configure({ timeout: 300_000 });

// Without this, Debian's headless shell crashes on any access outside a module's memory, where a full browser traps.
const usual = launchOptions();
test.use({ launchOptions: { ...usual, args: [...usual.args, '--js-flags=--wasm-enforce-bounds-checks'] } });

const OFFER = /^Get the C\+\+ compiler \(\d\d MB\)$/;

/** It has an array called `map`, and goes as deep as an island is large. */
const PICTURES = `#include <cstdio>
#include <algorithm>
using namespace std;
int n, m, map[500][500];
int area(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || !map[r][c]) return 0;
    map[r][c] = 0;
    return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1);
}
main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) scanf("%d", &map[r][c]);
    long count = 0, largest = 0;
    for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) {
        if (!map[r][c]) continue;
        count += 1L << 40;
        largest = max(largest, (long)area(r, c));
    }
    printf("%ld\\n%ld\\n", count >> 40, largest);
}`;

async function expectVerdict(app: App, source: string, verdict: string, words: string | RegExp, judge?: string) {
  await pasteProgram(app, source, judge);
  await expect(verdictOf(app)).toContainText(words, SLOWLY);
  await expect(verdictOf(app)).toHaveAttribute('data-verdict', verdict);
}

test('C++ is compiled, judged and drawn once the user has agreed to the compiler', async ({ app, page }) => {
  const fetched: string[] = [];
  page.on('request', (it) => it.method() === 'GET' && it.url().includes('/compiler/') && fetched.push(it.url()));
  await app.open('');
  await pasteProgram(app, PICTURES);
  await expect(page.getByRole('button', { name: OFFER })).toBeVisible();
  expect(fetched).toEqual([]);
  await page.route('**/compiler/*', () => undefined, { times: 1 });
  await page.getByRole('button', { name: OFFER }).click();
  await expect(page.getByRole('progressbar', { name: 'Downloading the compiler' })).toBeVisible();
  await app.expectAccessible();
  await expect.poll(() => fetched.length).toBe(1);
  await app.button('Cancel').click();
  await page.getByRole('button', { name: OFFER }).click();
  await expect(verdictOf(app)).toHaveAttribute('data-verdict', 'accepted', SLOWLY);
  await expect(verdictOf(app)).toContainText('1926');
  await inputOf(app).fill('2 3\n1 1 0\n0 0 1');
  await expect(page.getByTestId('output')).toHaveText('2\n2', SLOWLY);
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'grid');
  await inputOf(app).fill('');

  // `cin >>` of a whole number is our own code.
  const reading = `#include <iostream>
int main() {
    int a, b, c; long long d; char e;
    std::cin >> a >> e; std::cin.putback(e);
    std::cin >> b >> d >> c;
    std::cout << a << ' ' << b << ' ' << d << ' ' << c << ' ' << std::cin.fail();
}`;
  await pasteProgram(app, reading);
  await inputOf(app).fill('-2147483648+7\n\t9000000000 2147483648');
  await expect(page.getByTestId('output')).toHaveText('-2147483648 7 9000000000 2147483647 1', SLOWLY);
  await inputOf(app).fill('');

  const islands = program('islands_class.cpp');
  const offTheEdge = islands.replace('r >= (int)grid.size()', 'r > (int)grid.size()');
  await expectVerdict(app, offTheEdge, 'error', /Line 3 ends in an error: index 4 is out of bounds \(0 to 3\)/);
  await expectVerdict(app, islands.replace('return count', 'return total'), 'error', "undeclared identifier 'total'");
  await expect(page.locator('.cm-line.failing')).toContainText('return total;');
  await expectVerdict(app, PICTURES.replace('return 0;', 'throw 0;'), 'none', 'not a bug in your code');
  await app.expectAccessible();

  fetched.length = 0;
  await page.reload();
  await expect(page.getByTestId('run-code')).toBeVisible();
  expect(fetched).toEqual([]);
});

test('endless recursion against accepted code ends with its input, each time', async ({ app, page }) => {
  const accepted = `#include <bits/stdc++.h>
std::vector<int> out[99];
bool seen[99];
void visit(int v) {
    if (seen[v]) return;
    seen[v] = true;
    for (int next : out[v]) visit(next);
}
int main() {
    int n, m;
    std::cin >> n >> m;
    for (int a, b; m--;) std::cin >> a >> b, out[a].push_back(b);
    visit(1);
    std::cout << 7 * std::count(seen, seen + 99, true);
}`;
  await app.open('');
  await pasteProgram(app, accepted.replace('if (seen[v]) return;', ''));
  await page.getByRole('button', { name: OFFER }).click();
  await inputOf(app).fill('5 4\n1 2\n2 3\n4 5\n5 4');
  await expect(page.getByTestId('output')).toHaveText('21', SLOWLY);
  await page.getByRole('tab', { name: 'Accepted code' }).click();
  await page.locator('.cm-content').click();
  await app.paste(accepted);
  for (let nth = 0; nth < 2; nth++) {
    if (nth > 0) await app.button('Run again').click();
    await expect(verdictOf(app).getByRole('progressbar')).toBeVisible();
    await expect(verdictOf(app)).toContainText('Its recursion goes deeper than this browser can follow', SLOWLY);
  }
  await expect(inputOf(app)).not.toHaveValue(/^5 4\n1 2\n2 3\n4 5\n5 4/);
});

test('a copy of the page without the compiler says so', async ({ app, page }) => {
  await page.route('**/compiler/*', (route) => route.fulfill({ status: 404 }));
  await app.open('');
  await pasteProgram(app, PICTURES);
  await expect(page.getByText('comes without its C++ compiler')).toBeVisible();
  await expect(page.getByTestId('commands')).toContainText('floodline check main.cpp');
});
