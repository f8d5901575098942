// Holds links to release 228f12e. Each figure is what that release's page showed in Chromium. Never change one.
import { type App, expect, test } from '../fixtures.ts';

const GRID = 'size=3x3&grid=1,2,3/6,5,4/7,8,19';
const DEFLATED = 'eJwzNNAxpAnSB5GGOoZGOtRmgE02ArOpzNCnTVCMhsZoaIyGxmhojIbGaGiMhsZoaIyGBlYGAIYc8kc';

async function expectRun(app: App, step: number, total: number) {
  await app.expectPosition(step);
  await expect(app.step).toHaveAttribute('data-total', String(total));
  await expect(app.error).toHaveCount(0);
}

/** A link, its answer, the step that it opens at, and the steps in all. */
const GRIDS = [
  [`v=1&problem=ladder&method=dijkstra&step=5&${GRID}&lang=en&unknown=1`, '11', 5, 36],
  [`v=1&problem=cheapest&method=dijkstra&step=0&deflated=${DEFLATED}&lang=en`, '593', 0, 4380],
  ['problem=effort&step=end&size=2x2&grid=1.5,x/3,7;start:2,2;goal:1,1', '4', 8, 8],
  ['problem=effort&step=end&grid=x,x;decimals:2', 'unreachable', 1, 1],
  ['problem=last-day&step=end&grid=1,4/4,2/3,4;days:3', '1', 42, 42],
  ['problem=swim&step=end&generate=noise,5x5,3,last-day', '24', 101, 101],
] as const;

test('each form of a grid opens', async ({ app }) => {
  for (const [link, answer, step, total] of GRIDS) {
    await test.step(link, async () => {
      await app.follow(link);
      await expect(app.answer).toHaveText(answer);
      await expectRun(app, step, total);
    });
  }
});

test('an example opens by its place, in a list that may change', async ({ app, page }) => {
  await app.open('problem=ladder&example=1');
  await expect(page.getByRole('combobox', { name: 'Example', exact: true })).toHaveJSProperty('selectedIndex', 1);
  await expect(app.error).toHaveCount(0);
});

test('two methods are compared, in Korean', async ({ app, page }) => {
  await app.open('v=1&problem=ladder&method=dijkstra,bisect&step=12&size=3x3&grid=1,2,3/6,5,4/7,8,9&lang=ko');
  await expectRun(app, 12, 72);
  await expect(app.narration).toContainText(/\(2, 3\).*[가-힣]/);
  await expect(page.getByTestId('rival-narration')).toContainText('(1, 2)');
});

test('cell, camera, heap, stride and speed are taken up', async ({ app, page }) => {
  await app.open(`step=5&cell=2,3&camera=0.4,0.6,2.5&heap=tree&stride=cell&speed=30s&${GRID}`);
  await expectRun(app, 5, 36);
  await expect(page.getByTestId('cell')).toContainText('(2, 3)');
  await expect(app.button('heap tree')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('combobox', { name: 'Stride' }).locator(':checked')).toContainText('cell');
  await expect(page.getByRole('combobox', { name: 'Speed' }).locator(':checked')).toContainText('30 s');
  await expect(app.button('Show the whole grid')).toBeEnabled();
  await app.scrubTo(9);
  await expect(page).toHaveURL(/step=9&.*camera=0\.4,0\.6,2\.5&/);
});

test('every other value of heap, stride and speed makes sense', async ({ app, page }) => {
  for (const [nth, speed] of ['1', '2', '4', '10', '30', '100', '1000', '10000', '5s'].entries()) {
    const stride = nth % 2 ? 'step' : 'chapter';
    await app.follow(`step=${nth + 1}&heap=list&stride=${stride}&speed=${speed}&${GRID}`);
    await expectRun(app, nth + 1, 36);
    await expect(page.getByRole('combobox', { name: 'Stride' }).locator(':checked')).toContainText(stride);
  }
});

test('a proof, a mistake and a prediction open', async ({ app, page }) => {
  await app.open('problem=last-day&generate=hills,40x60,7&view=proof');
  await expect(page.getByTestId('proof')).toContainText(/1,?309/);
  await app.follow(`${GRID}&view=proof:10`);
  await expect(page.getByTestId('proof')).toContainText(/\b10\b.*\b8\b/);
  for (const link of ['method=undirected&view=mistake:0', 'method=dijkstra,undirected&view=mistake:1']) {
    await app.open(`${link}&grid=9,1/1,1`);
    await expect(page.getByTestId('mistake')).toBeVisible();
    await expectRun(app, 9, 13);
  }
  await app.follow(`${GRID}&view=predict`);
  await expect(page.getByTestId('score')).toBeVisible();
  await expectRun(app, 4, 36);
});

/** The steps in the run on each lesson's third page. */
const LESSONS = {
  frontier: 47,
  'guess-and-check': 331,
  'time-backwards': 45,
  'water-wall': 40,
  'one-way': 33,
  'late-routes': 35,
  remembering: 121,
};

test('each lesson opens at a page', async ({ app, page }) => {
  for (const [id, total] of Object.entries(LESSONS)) {
    await app.follow(`view=lesson:${id}:3`);
    await expect(app.step, id).toHaveAttribute('data-total', String(total));
    await expect(page.getByTestId('page'), id).toHaveText(/^3\b/);
  }
});

test('a presentation and a looping embed open', async ({ app, page }) => {
  await app.open(`mode=present&${GRID}`);
  await expect(app.button('Leave presentation')).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.open(`mode=embed&loop=4-6&speed=10&${GRID}`);
  await expect(page.getByRole('link', { name: 'Open in Floodline' })).toBeVisible();
  const seen = await app.step.evaluate(async ({ dataset }: HTMLElement) => {
    const steps = [Number(dataset.step)];
    while (steps.length < 7) {
      await new Promise(requestAnimationFrame);
      if (Number(dataset.step) !== steps.at(-1)) steps.push(Number(dataset.step));
    }
    return steps;
  });
  expect([Math.min(...seen), Math.max(...seen)]).toEqual([4, 6]);
});
