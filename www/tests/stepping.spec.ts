// Paste, play, step back and scrub, with the real wasm and a look at the canvas.
import { expect, test } from './fixtures.ts';

const isGreen = ({ red, green, blue }) => green > red + 15 && green > blue + 5;
const isBlue = ({ red, blue }) => blue > red + 40;
const isTan = ({ red, green, blue }) => red > green && green > blue && red < 245;

const ROADS = '4 4\n1 2 7\n1 3 2\n3 2 3\n2 4 1';
const SAMPLES = [
  { problem: 'ladder', text: '3 3\n1 2 3\n6 5 4\n7 8 9', answer: '1', methods: ['dijkstra', 'bisect'] },
  {
    problem: 'last-day',
    text: 'row = 2, col = 2, cells = [[1,1],[2,1],[1,2],[2,2]]',
    answer: '2',
    methods: ['union-find', 'water-wall', 'bisect', 'dijkstra'],
  },
  {
    problem: 'downhill',
    text: '4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10',
    answer: '3',
    methods: ['memo', 'height-order'],
  },
  {
    problem: 'effort',
    text: 'heights = [[1,2,2],[3,8,2],[5,3,5]]',
    answer: '2',
    methods: ['dijkstra', 'union-find', 'bisect'],
  },
  { problem: 'swim', text: 'grid = [[0,2],[1,3]]', answer: '3', methods: ['dijkstra', 'union-find', 'bisect'] },
  {
    problem: 'maximin',
    text: 'grid = [[5,4,5],[1,2,6],[7,4,6]]',
    answer: '4',
    methods: ['dijkstra', 'union-find', 'bisect'],
  },
  { problem: 'cheapest', text: '3\n5 5 4\n3 9 1\n3 2 7\n0', answer: '20', methods: ['dijkstra', 'a-star'] },
  { problem: 'islands', text: '11000\n11000\n00100\n00011', answer: '3', methods: ['union-find', 'bfs'] },
  { problem: 'percolation', text: '3\n1 1\n2 2\n3 2\n1 2\n3 3', answer: '4', methods: ['union-find', 'bisect'] },
  { problem: 'distances', text: ROADS, answer: '0 5 2 6', methods: ['dijkstra', 'bellman-ford'] },
  { problem: 'spanning-tree', text: ROADS, answer: '6', methods: ['kruskal', 'prim'] },
  {
    problem: 'connect',
    text: '5 3\n1 2\n3 4\n2 4',
    answer: '2',
    methods: ['by-size', 'by-rank', 'no-compression'],
  },
];

test('every correct method plays to the answer and goes back the way it came', async ({ app, page }) => {
  test.slow();
  for (const { problem, text, answer, methods } of SAMPLES) {
    await test.step(problem, async () => {
      await app.follow(`problem=${problem}&speed=100`);
      await app.total();
      await app.paste(text);
      for (const method of methods) {
        await app.choose('Method', method);
        await expect(app.answer).toHaveText(answer);
        const [total, atStart] = [await app.total(), await app.picture()];
        const middle = Math.floor(total / 2);
        await app.scrubTo(middle);
        const [inMiddle, sentence] = [await app.picture(), await app.narration.textContent()];
        expect(inMiddle).not.toBe(atStart);

        // A speed that is fitted to the run takes its seconds however short that is, so one run tries it.
        if (problem === 'ladder' && method === methods.at(-1)) await app.choose('Speed', '-5');
        await app.button('Play').click();
        await app.expectPosition(total);
        await expect(app.narration.locator('b')).toContainText(answer);

        await app.scrubTo(middle + 1);
        await page.keyboard.press('ArrowLeft');
        await app.expectPosition(middle);
        await expect(app.narration).toHaveText(sentence);
        expect(await app.picture()).toBe(inMiddle);

        await app.button('Play backwards').click();
        await app.expectPosition(0);
        expect(await app.picture()).toBe(atStart);
      }
    });
  }
});

test('the page opens paused on an example, and the keys move through it', async ({ app, page }) => {
  await app.open();
  await expect(app.answer).toHaveText('4');
  await app.expectPosition(0);
  await page.keyboard.press('End');
  await app.expectPosition(await app.total());
  await page.keyboard.press('Home');
  for (const key of ['ArrowRight', 'PageDown', 'PageDown', 'PageUp', 'ArrowRight']) await page.keyboard.press(key);
  await app.expectPosition(3);
  await expect(app.narration).toContainText('From (1, 1) to (1, 2) is a climb of 15 − 8 = 7');
  await expect(page.getByTestId('code').locator('[aria-current]')).toHaveText('best[v] = offer');

  await app.button('Step').click();
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await expect(app.narration).toHaveAttribute('aria-live', 'off');
  await page.keyboard.press('Space');
  await expect(app.narration).toHaveAttribute('aria-live', 'polite');
});

test('every frame of a quick play shows another step', async ({ app }) => {
  await app.open('generate=hills,100x100,1&speed=30s');
  await app.total();
  await app.button('Play').click();
  const shown = await app.step.evaluate(async (counter: HTMLElement) => {
    const steps = new Set();
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
      steps.add(counter.dataset.step);
    }
    return steps.size;
  });
  expect(shown).toBeGreaterThan(15);
});

test('a stride is a step, a cell or a chapter', async ({ app }) => {
  await app.open('method=bisect');
  await expect(app.page.getByTestId('chapters')).toContainText('ladder 10?');
  await app.choose('Stride', 'chapter');
  await app.button('Step').click();
  await app.button('Step').click();
  await expect(app.narration).toContainText('is a ladder of 4 enough?');
  await expect(app.page.getByTestId('range')).toContainText('10 ✓');
  await app.choose('Stride', 'cell');
  for (let nth = 0; nth < 3; nth++) await app.button('Step').click();
  await expect(app.narration).toContainText('(2, 1) has waited longest');
});

test('the canvas shows land, the settled cells, water and the route', async ({ app, page }) => {
  await app.open('grid=1,2,3/6,5,4/7,8,9');
  expect(isTan(await app.colourAt([1, 1], [3, 3]))).toBe(true);
  await app.scrubTo(2);
  expect(isGreen(await app.colourAt([1, 1], [3, 3]))).toBe(true);
  expect(isTan(await app.colourAt([3, 3], [3, 3]))).toBe(true);
  await page.keyboard.press('End');
  expect(await app.colourAt([1, 2], [3, 3], 0.2, 0.6)).toEqual({ red: 0xf6, green: 0xf4, blue: 0xee });

  await app.open('problem=last-day&grid=1,3/2,4;days:4');
  expect(isBlue(await app.colourAt([2, 2], [2, 2]))).toBe(true);
  await page.keyboard.press('End');
  expect([isBlue(await app.colourAt([1, 1], [2, 2])), isBlue(await app.colourAt([2, 2], [2, 2]))]).toEqual([
    true,
    false,
  ]);
});

test('a step is animated unless motion is reduced', async ({ app, page }) => {
  await app.open('step=2');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const pictures = () =>
    app.canvas.evaluate(async (canvas: HTMLCanvasElement) => {
      const seen = new Set();
      // A clock that the test winds, so that a busy machine skips no frame.
      let now = performance.now();
      performance.now = () => now;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
      for (let frame = 0; frame < 8; frame++, now += 50)
        seen.add(await new Promise(requestAnimationFrame).then(() => canvas.toDataURL()));
      return seen.size;
    });
  expect(await pictures()).toBeGreaterThan(3);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await pictures()).toBe(1);
});

test('panels show the real structures, and light up with the grid', async ({ app, page }) => {
  await app.open('grid=1,7,8/3,5,9&step=9');
  const entries = page.getByTestId('heap').getByRole('listitem');
  await expect(entries).toHaveText([/2\s+\(1, 2\)/, /6\s+outdated\s+\(1, 2\)/]);
  await app.canvas.hover({ position: await app.pointOf([1, 2], [2, 3]) });
  await expect(page.locator('.entries .lit')).toHaveCount(2);
  await app.narration.hover({ position: { x: 2, y: 2 } });
  const plain = await app.picture();
  await entries.first().hover();
  expect(await app.picture()).not.toBe(plain);
  await app.button('heap tree').click();
  await expect(page.getByTestId('heap').getByRole('img')).toHaveAccessibleName('2 (1, 2), 6 (1, 2)');

  await app.open('problem=last-day&grid=1,3/2,4;days:4&step=5');
  await expect(page.getByTestId('forest').getByRole('img').first()).toHaveAccessibleName('the bottom, size 2');
  await app.open('problem=downhill&grid=4,3/2,1&step=2');
  await expect(page.getByTestId('stack').getByRole('listitem')).toHaveText([/\(1, 2\)/, /\(1, 1\)/]);
});

test('zoom and pan move the grid, and the canvas is sharp at any pixel ratio', async ({
  app,
  browser,
  baseURL,
  page,
}) => {
  await app.open();
  const whole = await app.picture();
  await app.canvas.hover();
  await page.mouse.wheel(0, -300);
  await expect(app.button('Show the whole grid')).toBeEnabled();
  const zoomed = await app.picture();
  await page.mouse.down();
  await page.mouse.move(300, 200, { steps: 3 });
  await page.mouse.up();
  expect(await app.picture()).not.toBe(zoomed);
  await app.button('Show the whole grid').click();
  expect(await app.picture()).toBe(whole);

  const dense = await browser.newPage({ deviceScaleFactor: 2.5 });
  await dense.goto(`${baseURL}#`);
  await expect
    .poll(() => dense.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth))
    .toBeCloseTo(2.5, 1);
});

test('switching problem keeps the user’s grid, unless the problem refuses it', async ({ app }) => {
  await app.open();
  await app.paste('1 3\n5 -2 4');
  await app.choose('Problem', 'effort');
  await expect(app.answer).toHaveText('7');
  await app.choose('Problem', 'cheapest');
  await expect(app.error).toContainText('(1, 2) is negative');
  await expect(app.problem).toHaveAttribute('data-problem', 'effort');
  await expect(app.answer).toHaveText('7');
});
