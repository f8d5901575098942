// Blank handouts, solved from what they print and marked against what their keys print.
import { type App, expect, test } from './fixtures.ts';
import { download, openShare, setRange } from './sharing.ts';
import { arrayOf, cellsOf, type Sheet, saveSheet, watchPictures } from './sheet.ts';
import { bellmanFord, searchGraph, searchGrid, solve, unionFind } from './students.ts';

const TIES = 'grid=graph:6;names:P,Q,R,T,U,V;edges:3,4,2/0,2,2/1,3,1/0,1,2/2,3,1/4,5,2/1,2,4/2,5,7/0,5,9';

/** Steps on by cells, so that the first picture is the beginning of a turn. */
async function openHandout(app: App, link: string, turns: number) {
  await app.follow(`${link}&stride=cell`);
  await app.total();
  for (let turn = 0; turn < turns; turn += 1) await app.page.keyboard.press('ArrowRight');
  const from = await app.position();
  await openShare(app, 'Handout');
  await watchPictures(app.page);
  return from;
}

function answersIn(key: Sheet, nth: number, names: string[]) {
  const figure = key.figures[nth];
  const labels = () =>
    [...cellsOf(figure)].flatMap(([name, cell]) => {
      const label = key.rules.includes('walls do not') ? cell.middle : cell.corner;
      return label === undefined ? [] : [[name, String(label)]];
    });
  return Object.fromEntries(
    names.map((name) => [name, name === 'labels' ? Object.fromEntries(labels()) : arrayOf(figure, name)]),
  );
}

const SHEETS = [
  ['problem=ladder&generate=noise,6x6,2', 8, 45, searchGrid],
  ['problem=cheapest&method=a-star&generate=noise,6x6,2', 4, 30, searchGrid],
  ['problem=maze&method=a-star&generate=noise,8x8,3', 3, 20, searchGrid],
  ['problem=maze&method=bfs&judge=leetcode-1091&neighbours=8&generate=noise,8x8,3', 3, 40, searchGrid],
  ['problem=maze&method=a-star&neighbours=8&generate=noise,9x9,4', 2, 20, searchGrid],
  ['problem=ladder&generate=noise,40x40,1&camera=0.9,0.9,6', 12, 50, searchGrid],
  ['problem=ladder&generate=noise,12x12,1&camera=0.9,0.9,4&look=relief', 5, 30, searchGrid],
  ['problem=distances&method=dijkstra&camera=0.1,0.1,4', 3, 20, searchGraph],
  [`problem=distances&method=dijkstra&${TIES}`, 2, 22, searchGraph],
  [`problem=spanning-tree&method=prim&${TIES}`, 2, 22, searchGraph],
  ['problem=distances&method=bellman-ford', 4, 18, bellmanFord],
  [`problem=distances&method=bellman-ford&${TIES}`, 5, 20, bellmanFord],
  [`problem=spanning-tree&method=kruskal&${TIES}`, 2, 16, unionFind],
  ['problem=connect&method=by-size&camera=0.1,0.1,4', 3, 99, unionFind],
  ['problem=connect&method=by-rank', 4, 99, unionFind],
  ['problem=connect&method=no-compression', 1, 99, unionFind],
] as const;

test('each blank handout can be solved from the sheet', async ({ app, page }) => {
  test.setTimeout(900_000);
  for (const [link, turns, length, student] of SHEETS) {
    await test.step(link, async () => {
      const from = await openHandout(app, link, turns);
      for (const stride of ['cell', 'step']) {
        await setRange(page, from, from + (stride === 'cell' ? length : Math.min(length, 11)));
        await app.choose('Distance between pictures', stride);
        const sheet = await saveSheet(app, 'Save handout');
        const key = await saveSheet(app, 'Save answer key');
        const answers = solve(sheet, student);
        expect(answers.length).toBeGreaterThan(2);
        expect(answers).toEqual(answers.map((each, nth) => answersIn(key, nth + 1, Object.keys(each))));
        expect(answers.at(-1)).not.toEqual(answersIn(key, 0, Object.keys(answers[0])));
        if (sheet.list.length > 0) expect(sheet.rules).not.toContain('Neighbours');
      }
    });
  }
});

for (const [problem, method, ...graphs] of [
  ['distances', 'bellman-ford', 'graph:3;directed;edges:0,1,1/1,2,1/0,2,1', 'graph:3;directed;edges:0,1,1/1,2,1/0,2,5'],
  ['connect', 'by-rank', 'graph:4;edges:0,1/2,3/0,2/0,0', 'graph:4;edges:0,1/0,1/2,2/3,3'],
]) {
  test(`the headings of ${method} are the same whichever branches run`, async ({ app }) => {
    const headings = [];
    for (const graph of graphs) {
      await openHandout(app, `problem=${problem}&method=${method}&grid=${graph}`, 1);
      headings.push((await saveSheet(app, 'Save handout')).figures.slice(1).map(({ heading }) => heading));
    }
    expect(headings[0].length).toBeGreaterThan(3);
    expect(headings[0]).toEqual(headings[1]);
  });
}

test('work that no sheet can hold is refused, and its worked handout is still made', async ({ app, page }) => {
  for (const [link, reason] of [
    ['problem=effort&method=union-find&generate=noise,60x60,1', 'more than 30 rows or columns'],
    ['problem=connect&generate=noise,100x80,1', 'at most 60 vertices'],
  ]) {
    await openHandout(app, link, 1);
    await page.getByLabel('Leave the pictures after the first').check();
    await app.button('Save handout').click();
    await expect(page.getByTestId('outcome')).toContainText(reason);
    await page.getByLabel('Leave the pictures after the first').uncheck();
    expect((await download(app, 'Save handout')).name).toMatch(/\.html$/);
  }
});
