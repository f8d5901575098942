// The verdict on a Python program, under the conditions that its judge has. Python starts slowly, so a test tries several.
import { type App, expect, test } from './fixtures.ts';
import { pasteAnywhere, program, SLOWLY } from './programs.ts';

test.describe.configure({ timeout: 400_000 });

const MAZE = program('maze_border.py');
const DEEP = 'import sys\nsys.setrecursionlimit(10**6)\n';

/** Pastes a program, and waits for the verdict that has these words. */
async function check(app: App, source: string, verdict: string, words: string | RegExp) {
  const card = app.page.getByTestId('verdict');
  await pasteAnywhere(app, source);
  await expect(card).toHaveAttribute('data-verdict', /./, SLOWLY);
  await expect(card).toContainText(words, SLOWLY);
  await expect(card).toHaveAttribute('data-verdict', verdict);
}

test('a program finds what its judge has, and a class is called again and again in one process', async ({ app }) => {
  await app.open('problem=maze&judge=boj-2178');
  const surroundings = `import fileinput, os, resource
assert not os.path.exists(os.path.join(os.path.dirname(__file__), 'input.txt'))
resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
lines = fileinput.input()
input = lambda: next(lines).strip()
`;
  const fromBlog = (surroundings + MAZE).replaceAll('    ', '\u00a0 \u00a0 ');
  await check(app, fromBlog, 'accepted', /^No failure found .*Line 14 has a special space character/s);

  const islands = `class Solution:
    seen = set()
    def numIslands(self, grid: List[List[str]]) -> int:
        def sink(r, c):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == '1' and (r, c) not in self.seen:
                self.seen.add((r, c))
                return len([sink(r + 1, c), sink(r - 1, c), sink(r, c + 1), sink(r, c - 1)])
        return len([1 for r in range(len(grid)) for c in range(len(grid[0])) if sink(r, c)])`;
  await check(app, islands, 'wrong', 'Run passes and Submit fails');
  const older = islands
    .replace('Solution:\n    seen = set()', 'Solution(object):\n    def __init__(self): self.seen = set()')
    .replace(': List[List[str]]) -> int', ')')
    .replace('range(len(grid))', 'range(2 * len(grid) / 2)');
  await check(app, older, 'accepted', 'checked as Python 2');
  await expect(app.narration).not.toContainText('TypeError');
  await expect.poll(() => app.total(), SLOWLY).toBeGreaterThan(10);
  await check(app, 'n = int(input())\nif n\n    pass', 'error', /^It does not compile Line 2: SyntaxError/);
});

test('endless recursion and a huge table are the program’s, and a stack that the browser lacks is ours', async ({
  app,
}) => {
  await app.open('problem=maze&judge=boj-2178');
  for (const call of ['down(n)', 'any(down(m) for m in [n])']) {
    const source = `# 2178\n${DEEP}def down(n): return ${call}\ndown(input())`;
    await check(app, source, 'error', /Line 4 ends in an error: RecursionError.*infinite recursion/s);
  }
  const huge = '# 2178\ninput()\ntable = [[0] * 10**5 for _ in range(10**5)]';
  await check(app, huge, 'memory', /ran out of memory on line 3.*allows Python 512 MB/s);
  // The interpreter that held all that is let go.
  await expect(app.page.locator('iframe')).toHaveCount(0, SLOWLY);

  const throughC = 'def down(k):\n    return k and next(map(down, [k - 1]))\ndown(10**5 * (n == 100))\n';
  await check(
    app,
    DEEP + MAZE + throughC,
    'none',
    /does not mean that your code is wrong.*right on \d+ inputs before that/s,
  );
});

test('binary search is headed by how often it searches each cell', async ({ app }) => {
  await app.open('problem=ladder&judge=boj-13349');
  const headline = /^Right answers, but each cell is searched 30 times/;
  await check(app, program('ladder_binary_search.py'), 'accepted', headline);
  await app.expectAccessible();
});

test('a program on a graph gets a small graph that breaks it, and the place that it misses', async ({ app }) => {
  await app.open();
  const oneWay = program('virus_queue.py').replace('    wires[b].append(a)\n', '');
  await check(app, oneWay, 'wrong', /It prints 0 on this graph \(2 vertices, 1 edge\), and the answer is 1/);
  await expect(app.page.locator('[data-stage]')).toHaveAttribute('data-stage', 'graph', SLOWLY);
  await check(app, program('bus_dijkstra.py'), 'accepted', 'Baekjoon 1916');
});
