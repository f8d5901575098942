// Programs that run on the user's own computer: Java through a real JDK, and a record that the command has saved.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type App, expect, test } from './fixtures.ts';
import { editorOf, inputOf, pasteAnywhere, pasteProgram, program, SLOWLY, verdictOf } from './programs.ts';

test.describe.configure({ timeout: 300_000 });
test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const NO_WAY_UP = program('maze_no_way_up.java');

/** What the copied file prints. */
async function runMain(app: App, ...options: string[]): Promise<string> {
  const folder = test.info().outputPath('java');
  const clipboard = () => app.page.evaluate(() => navigator.clipboard.readText());
  await app.page.evaluate(() => navigator.clipboard.writeText(''));
  await app.button('Copy Main.java').click();
  await expect.poll(clipboard, SLOWLY).toContain('public class Main');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'Main.java'), await clipboard());
  return (await promisify(execFile)('java', [...options, 'Main.java'], { cwd: folder })).stdout;
}

test('Java is judged and drawn from what one copied file prints', async ({ app, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await app.open('');
  expect(fetched.filter((address) => address.includes('java'))).toEqual([]);
  await pasteProgram(app, NO_WAY_UP);
  const printed = await runMain(app);
  await pasteAnywhere(app, printed.slice(printed.length / 2));
  await expect(page.getByText('A part of it is missing.')).toBeVisible();
  await page.getByLabel('Paste what it prints').fill(`$ java Main\r\n${printed}Process finished with exit code 0`);
  await expect(verdictOf(app)).toHaveAttribute('data-verdict', 'wrong', SLOWLY);
  await expect(verdictOf(app)).toContainText('It prints 0 on this grid of 4×6, and the answer is 15.');
  await expect(app.narration).toContainText('r < at[0]', SLOWLY);
  await expect(page.locator('.cm-line.running')).toContainText('if (r < at[0]');
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'grid');
  await app.expectAccessible();

  await inputOf(app).fill('1 1\n1');
  await expect(app.narration).toContainText('It has not been run on this input.');
  await pasteProgram(app, NO_WAY_UP.replace('r < at[0]', 'r < 0'));
  await pasteAnywhere(app, printed);
  await expect(page.getByText('That output came from different code')).toBeVisible();
  await pasteAnywhere(app, await runMain(app));
  await expect(verdictOf(app)).toHaveAttribute('data-verdict', 'accepted', SLOWLY);
  await expect(verdictOf(app)).toContainText('Only small inputs were tried.');
  await expect(page.getByTestId('output')).toHaveText('1');
  expect(fetched.filter((address) => address.includes('pyodide'))).toEqual([]);
});

test('a program that fills the memory on the inputs of other problems is drawn on its own', async ({ app, page }) => {
  await app.open('');
  await pasteProgram(
    app,
    `public class Main {
    static int[][] board;
    public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int jumps = in.nextInt(), width = in.nextInt(), height = in.nextInt();
        board = new int[height][];
        for (int r = 0; r < height; r++) board[r] = new int[width];
        for (int[] row : board) for (int c = 0; c < width; c++) row[c] = in.nextInt();
        System.out.println(jumps + board[height - 1][width - 1]);
    }
}`,
  );
  await inputOf(app).fill('30\n3 2\n0 0 0\n1 0 7');
  await pasteAnywhere(app, await runMain(app, '-Xmx512m'));
  await expect(page.getByTestId('output')).toHaveText('37', SLOWLY);
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'grid');
});

test('Java that does not compile has its line marked', async ({ app, page }) => {
  await app.open('');
  await pasteProgram(app, 'class Solution {\n  public int numIslands(char[][] grid) {\n    return count;\n  }\n}');
  await pasteAnywhere(app, await runMain(app));
  await expect(verdictOf(app)).toContainText('cannot find symbol', SLOWLY);
  await expect(page.locator('.cm-line.failing')).toContainText('return count;');
});

test('a record of C opens with its source, and needs no compiler', async ({ app, page }) => {
  await app.open('');
  await pasteAnywhere(app, readFileSync(new URL('stored/maze-in-c.floodline', import.meta.url), 'utf8'));
  await expect(editorOf(app).locator('.keyword').first()).toBeVisible();
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'grid');
  await expect(page.getByTestId('output')).toHaveText('4');
  await page.locator('.cm-line', { hasText: 'dist[0][0] = 1;' }).click();
  await expect(app.narration).toContainText('Line 14 sets dist[0][0] to 1.');
  await page.keyboard.type(' ');
  await expect(app.narration).toContainText('get the C++ compiler');
});
