// How cells look where their values are no heights, and that the legend has the colours that are drawn.
import { pixelsOf, swatchOf, textOfCells } from './canvas.ts';
import { expect, test } from './fixtures.ts';
import { download, openShare } from './sharing.ts';

test('a maze shows the method’s numbers and not its own, and its card names the cell', async ({ app, page }) => {
  await app.open('problem=maze&grid=0,1,0/0,0,0&step=end');
  expect(await textOfCells(app, [2, 3])).toEqual([
    ['0S', '', ''],
    ['1', '2', '3G'],
  ]);
  await app.clickCell([1, 2], [2, 3]);
  await expect(page.getByTestId('cell')).toContainText('wall · not visited');
  await app.open('problem=spread&grid=1,0,x&step=end&cell=1,1');
  await expect(page.getByTestId('cell')).toContainText('source · visited');
  await app.open('problem=new-land&grid=1,3,2;days:2&cell=1,2');
  expect(await textOfCells(app, [1, 3])).toEqual([['1', '', '2']]);
  await expect(page.getByTestId('cell')).toContainText('sea, never added');
});

const SCENES: [fragment: string, names: string[]][] = [
  ['problem=maze&method=both-ends&grid=0,0,0,0,0,0/0,1,1,1,1,0&step=end', ['wall', 'visited', 'visited from G']],
  ['problem=maze&method=a-star&generate=hills,15x24,3&step=end', ['BFS would have visited it', 'settled']],
  ['problem=maze&method=a-star&generate=hills,1000x1000,1&step=end', ['BFS would have visited it', 'wall']],
  ['problem=fewest-walls&step=end', ['open cell', 'wall', 'visited wall']],
  ['problem=fewest-walls&generate=noise,300x300,1&step=end', ['visited wall', 'broken wall']],
  ['problem=spread&generate=hills,1000x1000,1', ['not reached yet', 'wall', 'source']],
  ['problem=rainwater&grid=5,5,5/5,1,5/5,5,5&view=proof', ['holds water']],
];

test('each scene draws what its legend names, in both themes', async ({ app, page }) => {
  test.slow();
  for (const [fragment, names] of SCENES) {
    await test.step(fragment, async () => {
      await app.follow(fragment);
      await app.total();
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
        for (const name of names) {
          const area = async () =>
            (await pixelsOf(app, await swatchOf(app, name))).reduce((left, right) => left + right);
          await expect.poll(area, { message: `${colorScheme} ${name}` }).toBeGreaterThan(60);
        }
      }
    });
  }
});

test('a proof’s legend leaves out what its picture lacks', async ({ app, page }) => {
  const items = page.locator('.legend li');
  await app.open('problem=rainwater&grid=1,2/3,4&view=proof');
  await expect(items).toHaveText(['height', 'settled', /^water level/]);
  await app.open('problem=spread&grid=1,0,x&view=proof');
  await expect(items).toHaveText(['wall', 'source', 'visited', 'the day it is reached', 'the way the search came']);
  await app.open('problem=longest-climb&grid=1,2&view=proof');
  await expect(items).toHaveText(['height', 'settled', /^length/, /^to the cells/, 'route found']);
  await app.open('problem=break-walls&grid=0,1,0&view=proof');
  await expect(items.filter({ hasText: 'broken wall' })).toHaveCount(1);
  await app.open('problem=fewest-walls&grid=0,0,0&view=proof');
  await expect(items).toHaveText(['settled', /^walls broken/, 'the way the search came', 'route found']);
});

test('a proof’s arrows point as its method’s do', async ({ app }) => {
  const fragment = 'problem=all-climbs&method=memo&grid=1,2,4/2,3,5';
  await app.open(`${fragment}&step=end`);
  const ending = await app.picture();
  await app.open(`${fragment}&view=proof`);
  await app.page.getByTestId('proof').waitFor();
  expect(await app.picture()).toBe(ending);
});

test('a handout of a maze has the legend', async ({ app }) => {
  await app.open('problem=maze&method=a-star');
  await openShare(app, 'Handout');
  const handout = String((await download(app, 'Save handout')).bytes);
  expect(handout).toContain('BFS would have visited it');
  expect(handout).not.toContain('corner');
});
