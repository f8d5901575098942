// The problems on graphs, in the real page.
import { type App, expect, test } from './fixtures.ts';
import { decodeGif, download, expectGrid, openShare } from './sharing.ts';

const TRIANGLE = 'graph:3;names:S,A,B;directed;at:0,0/500,300/1000,0;edges:0,1,7/0,2,2/2,1,3';
const ROADS = '5 6\n1 2 7\n1 3 2\n3 2 3\n2 4 1.5\n3 4 8\n5 1 1';
/** Of two arrays and the names over them, in pixels. */
const ARRAYS_HEIGHT = 88;

/** A canvas holds its arrays as text too. */
const expectArrays = (app: App, text: string) => expect(app.canvas).toHaveText(text);

/** A point of the picture above the arrays, as shares of its sides. */
async function pointAt(app: App, across: number, down: number): Promise<[number, number]> {
  await app.drawn();
  const { x, y, width, height } = await app.canvas.boundingBox();
  return [x + across * width, y + down * (height - ARRAYS_HEIGHT)];
}

test('Dijkstra relaxes a waiting vertex, forwards and backwards', async ({ app, page }) => {
  await app.open(`problem=distances&grid=${TRIANGLE}&step=5`);
  await expect(app.answer).toHaveText('0 5 2');
  await expectArrays(app, 'dist[] 0 7 2 prev[] – S S');
  await page.keyboard.press('ArrowRight');
  await expect(app.narration).toContainText('Through B, the distance to A is 2 + 3 = 5. That beats its old 7');
  await expectArrays(app, 'dist[] 0 5 2 prev[] – B S');
  await expect(page.getByTestId('heap')).toContainText('outdated');
  await app.expectAccessible();
  await page.keyboard.press('ArrowLeft');
  await expectArrays(app, 'dist[] 0 7 2 prev[] – S S');
});

test('a problem on graphs opens from one on grids, and back', async ({ app }) => {
  await app.open('problem=ladder');
  await app.choose('Problem', 'spanning-tree');
  await expect(app.answer).toHaveText('32');
  await app.choose('Problem', 'ladder');
  await expect(app.canvas).toHaveAttribute('data-look', 'flat');
});

test('a graph pasted under a grid problem is offered as one, and stays when the problem changes', async ({
  app,
  page,
}) => {
  await app.open('problem=ladder');
  await app.paste(ROADS);
  await page.getByTestId('as-graph').getByRole('button', { name: 'Shortest distances' }).click();
  await expect(app.answer).toHaveText('0 5 2 6.5 unreachable');
  await app.choose('Start', 'Start: 5');
  await expect(app.answer).toHaveText('1 6 3 7.5 0');
  await app.choose('Start', 'Start: 4');
  await app.choose('Direction of the edges', 'Undirected');
  await expect(app.answer).toHaveText('6.5 1.5 4.5 0 7.5');
  await expectGrid(app, 'graph:5;from:1;start:3;edges:0,1,7/0,2,2/2,1,3/1,3,1.5/2,3,8/4,0');
  await page.reload();
  await expect(app.answer).toHaveText('6.5 1.5 4.5 0 7.5');
  await app.choose('Problem', 'spanning-tree');
  await expect(app.answer).toHaveText('7.5');
});

test('a matrix says how it was read, and a fault is refused at its place', async ({ app, page }) => {
  await app.open('problem=distances');
  await app.paste('0 4 0 0\n0 0 2 0\n0 0 0 1\n9 0 0 0');
  await expect(app.answer).toHaveText('0 4 6 7');
  await expect(page.getByLabel('Meaning of 0')).toHaveValue('no-edge');
  await app.paste('3 2\n1 2 5\n2 4 1');
  await expect(app.error).toContainText('line 3, column 3');
  await expect(app.answer).toHaveText('0 4 6 7');
});

test('Dijkstra on a negative edge is warned of, and the answer stays right', async ({ app, page }) => {
  await app.open('problem=distances');
  await app.paste('S A 2\nS B 5\nB A -4\nA C 3');
  await expect(app.answer).toHaveText('0 1 5 4');
  await expect(app.narration).toContainText('has a negative edge');
  await expect(page.getByTestId('fault')).toContainText('0 2 5 5');
  await app.button('Go to the first mistake').click();
  await expect(page.locator('.side')).toContainText('takes 2 as the final value of A, but the true best is 1');
});

test('Bellman-Ford and the proof show a negative cycle', async ({ app, page }) => {
  await app.open('problem=distances&example=2&method=bellman-ford&step=end');
  await expect(app.answer).toHaveText('negative cycle');
  await expect(app.narration).toContainText('A → B → C → A');
  await app.button('Why?').click();
  await expect(page.locator('main')).toContainText('cycle of 3 edges, which weighs −1');
});

test('a vertex is dragged and chosen, and the link keeps its place', async ({ app, page }) => {
  await app.open(`problem=distances&grid=${TRIANGLE}&step=6`);
  await page.mouse.move(...(await pointAt(app, 0.5, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(app, 0.5, 0.99)), { steps: 4 });
  await page.mouse.up();
  await expectGrid(app, TRIANGLE.replace('500,300', '500,600'));
  await app.expectPosition(6);
  await page.keyboard.press('Control+z');
  await expectGrid(app, TRIANGLE);
  await app.scrubTo(6);
  await page.mouse.click(...(await pointAt(app, 0.5, 0.5)));
  await expect(page.getByTestId('cell')).toContainText('distance found so far: 5');
});

test('vertices and edges are added, weighed and removed', async ({ app, page }) => {
  await app.open(`problem=distances&grid=${TRIANGLE}`);
  await app.button('Paste or edit a graph').click();
  await page.getByRole('tab', { name: 'Draw' }).click();
  await page.mouse.click(...(await pointAt(app, 0.5, 0.8)));
  await expect(app.answer).toHaveText('0 5 2 unreachable');
  for (const down of [0.5, 0.8]) await page.mouse.click(...(await pointAt(app, 0.5, down)));
  await expect(app.answer).toHaveText('0 5 2 6');
  await expect(page.locator('#edge-weight')).toBeFocused();
  await page.keyboard.type('2.5\n');
  await expect(app.answer).toHaveText('0 5 2 7.5');
  await app.expectAccessible();
  await app.choose('Edge', 'B → A: 3');
  await page.locator('#edge-weight').fill('much');
  await app.button('Set').click();
  await expect(app.error).toContainText('A weight must be a number');
  await app.button('Remove edge').click();
  await expect(app.answer).toHaveText('0 7 2 9.5');
  await page.mouse.click(...(await pointAt(app, 0.5, 0.5)));
  await app.button('Remove A').click();
  await expect(app.answer).toHaveText('0 2 unreachable');
});

test('unions and finds are typed and clicked, and a find compresses its path', async ({ app, page }) => {
  await app.open('problem=connect&grid=graph:5&speed=100');
  for (const operation of ['union 0 1', '2 3', 'union(1, 3)']) {
    await page.locator('#operation').fill(operation);
    await page.keyboard.press('Enter');
  }
  await expect(app.answer).toHaveText('2');
  await expectArrays(app, 'parent[] 1 3 3 3 4 size[] – – – 4 1');
  await page.locator('#operation').fill('find 9');
  await page.keyboard.press('Enter');
  await expect(app.error).toContainText('No vertex is called “9”');
  await page.locator('#operation').fill('find 0');
  await page.keyboard.press('Enter');
  await expectArrays(app, 'parent[] 3 3 3 3 4 size[] – – – 4 1');
  await app.button('Click to join').click();
  await expect(page.getByRole('tab', { name: 'Draw' })).toHaveAttribute('aria-selected', 'true');
  // The middle column of the arrays, and the last.
  const [x, y] = await pointAt(app, 0.5, 1);
  for (const right of [33, 177]) await page.mouse.click(x + right, y + 40);
  await expect(app.answer).toHaveText('1');
  await expectGrid(app, 'graph:5;finds:3,0;edges:0,1/2,3/1,3/2,4');
});

test('Compare shows both forests, and on a grid both heaps', async ({ app, page }) => {
  await app.open('problem=connect&method=by-size,quick-union&grid=graph:4;edges:0,1/0,2/0,3&step=end');
  await expect(page.locator('canvas')).toHaveText(['parent[] 1 1 1 1 size[] – 4 – –', 'parent[] 1 2 3 3']);
  await app.open('problem=cheapest&method=dijkstra,a-star&step=9');
  await expect(page.getByTestId('rivals').getByTestId('heap')).toHaveCount(2);
  await app.expectAccessible();
});

test('Predict takes a click on a vertex', async ({ app, page }) => {
  await app.open('problem=distances');
  await app.button('Predict').click();
  const asked = page.locator('#asked[data-kind]');
  while ((await asked.getAttribute('data-kind')) !== 'next-cell') {
    await page.keyboard.press('PageDown');
    await expect(page.getByTestId('verdict')).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(page.getByTestId('verdict')).toHaveCount(0);
  }
  await expect(asked).toContainText('Which vertex');
  await page.mouse.click(...(await pointAt(app, 0.5, 0.5)));
  await expect(page.getByTestId('verdict')).toContainText('C was not waiting');
});

test('an animation shows the tree growing', async ({ app, page }) => {
  await app.open(`problem=distances&grid=${TRIANGLE}`);
  await openShare(app, 'Animation');
  const frames = await decodeGif(page, (await download(app, 'Save GIF')).bytes);
  const isGreen = (colour: number) => ((colour >> 8) & 255) > 80 + (colour & 255) && colour >> 16 < 110;
  const green = frames.map(({ areas }) =>
    Object.entries(areas).reduce((sum, [colour, area]) => sum + (isGreen(+colour) ? area : 0), 0),
  );
  expect(green.at(-1)).toBeGreaterThan(green[0] + 500);
});

test('a graph that is too large to draw has its arrays, page by page', async ({ app }) => {
  await app.open('problem=distances&generate=noise,5000x20000,1&step=1');
  await expect(app.canvas).toHaveText(/^dist\[\] 0 ∞/);
  await app.button('Zoom in').click();
  await expect(app.canvas).toHaveText(/^dist\[\] ∞ ∞/);
});

test('a grid is seen to turn into its graph', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install({ time: 0 });
  await app.open('view=lesson:grid-as-graph:1');
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.press('PageDown');
  const pictures = [];
  for (const milliseconds of [200, 800, 2000, 500]) {
    await page.clock.runFor(milliseconds);
    pictures.push(await app.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()));
  }
  expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 1, 2, 2]);
});

test('a compared method that has no data to show has no heading in the side column', async ({ app, page }) => {
  await app.open('problem=distances&method=dijkstra,bellman-ford&step=22');
  await expect(page.locator('.rivals > * > h2').filter({ visible: true })).toHaveText(['Dijkstra']);
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the hints for a forest speak of taps', async ({ app, page }) => {
    await app.open('problem=connect');
    await app.button('Tap to join').tap();
    await expect(page.getByText(/^Tap two items for a union/)).toBeVisible();
  });
});
