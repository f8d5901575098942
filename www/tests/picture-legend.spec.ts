// The legend under the picture has a sample of each mark that is drawn, and of no other.
import { expect, test } from './fixtures.ts';

const LADDER = [
  'height',
  'waiting its turn',
  'settled',
  'shortest ladder found to get here',
  'the way the search came',
];

const SETS = 'a set’s members share a colour';

test('a legend lists what the step’s picture holds, on grids large and small and on graphs', async ({ app, page }) => {
  const items = page.locator('.legend li');
  for (const [link, names] of [
    ['problem=ladder&step=0', ['height']],
    ['problem=ladder&step=151', [...LADDER, 'current cell', 'being looked at']],
    ['problem=ladder&grid=1,2/x,3&step=end', ['height', 'wall', ...LADDER.slice(2), 'route found']],
    ['problem=last-day&step=1', ['day it floods', 'water', SETS, /^size of the set/, 'current cell']],
    ['problem=maze&generate=hills,1000x1000,1&step=0', ['open cell', 'wall']],
    [
      'problem=maze&generate=hills,1000x1000,1&step=40',
      ['open cell', 'wall', 'waiting its turn', /^visited/, 'route so far', 'current cell'],
    ],
    ['problem=ladder&generate=hills,100x100,1&step=9&camera=0.5,0.5,10', ['height']],
    ['problem=connect&step=0', ['alone in its set', /^size of the set/]],
    ['problem=connect&grid=graph:2;edges:0,1&step=end', [SETS, /^size of the set/, 'points to its parent']],
    ['problem=distances&step=1', ['waiting its turn', /^shortest distance/, 'not reached yet', 'current vertex']],
    ['problem=distances&step=end', ['settled', /^shortest distance/, 'settled edge (prev[])']],
    ['problem=distances&method=dijkstra,bellman-ford&step=end', ['visited', /^shortest distance/, 'tree edge']],
  ] as const) {
    await app.follow(link);
    await expect(items, link).toHaveText(names);
    await expect(items.locator('i')).toHaveCount(names.length);
  }
});

test('the picture keeps its size as the legend’s entries come and go', async ({ app, page }) => {
  for (const [width, height, methods] of [
    [1366, 768, 'dijkstra'],
    [1280, 720, 'dijkstra,settle-on-push'],
    [1024, 768, 'dijkstra'],
    [390, 664, 'dijkstra'],
  ] as const) {
    await page.setViewportSize({ width, height });
    const sizes = new Set<string>();
    const counts = new Set<number>();
    for (const step of [0, 1, 151]) {
      await app.follow(`problem=ladder&method=${methods}&step=${step}`);
      await app.expectPosition(step);
      await app.drawn();
      const box = await page.locator('.under').boundingBox();
      // A long sentence takes its room from a legend that stands beside the picture.
      sizes.add(width === 1366 ? `${box.width}` : `${box.width} ${box.height}`);
      counts.add(await page.locator('.legend li').count());
    }
    expect([sizes.size, counts.size], `${width} ${methods}`).toEqual([1, 3]);
  }
});
