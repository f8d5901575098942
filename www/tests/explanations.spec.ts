// What the sentences, the cards and the legend say, where it is easy to say something untrue.
import { expect, test } from './fixtures.ts';

test('A* shows cost, estimate and their sum', async ({ app, page }) => {
  await app.open('problem=cheapest&method=a-star&grid=3,4,5&step=1&cell=1,1');
  await expect(app.narration).toContainText('joins the queue with cost + estimate: 3 + 6 = 9.');
  await expect(page.getByTestId('heap')).toContainText(/cost \+ estimate.*3 \+ 6 =\s*9\s*\(1, 1\)/s);
  await expect(page.getByTestId('cell')).toContainText('lowest cost found to get here: 3 · estimate to G: 6');
  await app.expectAccessible();
});

test('in a comparison, the method whose grid is clicked explains the cell', async ({ app, page }) => {
  await app.open('method=dijkstra,bisect&grid=1,7,8/3,5,9&step=end');
  const card = page.getByTestId('cell');
  const position = await app.pointOf([2, 1], [2, 3]);
  await app.canvas.click({ position });
  await expect(card).toContainText(/Dijkstra.*shortest ladder found to get here: 2/s);
  await page.locator('canvas').last().click({ position });
  await expect(card).toContainText(/Binary search.*on the route.*a climb of 2, within a ladder of/s);
  await expect(page).toHaveURL(/cell=2,1&lane=1/);
  await page.reload();
  await expect(card).toContainText('Binary search');
  await app.button('Go to that step').click();
  await expect(page.getByTestId('rival-narration')).toContainText('From (1, 1) to (2, 1)');
  await app.button('Run until it changes →').click();
  await expect(page.getByTestId('rival-narration')).toContainText('(2, 1) has waited longest');
  await app.button('Stop comparing').click();
  await expect(page).not.toHaveURL(/lane=/);
});

test('a cell that an earlier guess reached is not called untouched', async ({ app, page }) => {
  const card = page.getByTestId('cell');
  await app.open('problem=ladder&method=bisect&step=end&cell=2,2');
  await expect(card).toContainText(/height 12 · on the route.*It joins the queue.*cleared at step \d+/s);
  await app.scrubTo(1);
  await expect(card).toContainText(/not visited.*No step so far has marked this cell/s);
});

test('rare steps have sentences of their own', async ({ app }) => {
  for (const [fragment, sentence] of [
    [
      'problem=last-day&method=dijkstra&grid=1,2/2,2;days:1&step=4',
      'never floods, so this way lasts through min(1, ∞)',
    ],
    ['problem=last-day&method=dijkstra&grid=1,2/2,2;days:1&step=2', 'never floods, so it joins'],
    ['problem=last-day&grid=1,2/2,2;days:1&step=1', 'never floods, so it is land even on day 1'],
    ['problem=downhill&method=plain-bfs&grid=9,1/8,7;goal:1,2&step=12', 'so nothing is lost here'],
  ]) {
    await app.follow(fragment);
    await expect(app.narration, fragment).toContainText(sentence);
  }
});

test('a proof’s legend has what is drawn, as it is drawn', async ({ app, page }) => {
  const items = page.locator('.legend li');
  const fillOf = (name: string) =>
    items
      .filter({ hasText: name })
      .locator('i')
      .evaluate((swatch) => getComputedStyle(swatch).backgroundColor);
  await app.open('problem=last-day&grid=1,3/2,4;days:4&view=proof');
  await expect(items).toHaveText(['day it floods', 'water', 'route found', 'wall of water']);
  await page.locator('#dial').fill('3');
  await expect(items).toHaveText(['day it floods', 'water', 'wall of water']);
  const { red, green, blue } = await app.colourAt([1, 1], [2, 2], 0.85, 0.5);
  expect(await fillOf('wall of water')).toBe(`rgb(${red}, ${green}, ${blue})`);
  await app.open('generate=hills,200x200,1&view=proof');
  await expect.poll(() => fillOf('route found')).toBe('rgb(27, 36, 48)');
});

test('a wrong method opens where it fails, unless the grid was chosen, and is described once', async ({
  app,
  page,
}) => {
  const card = page.getByTestId('fault');
  await app.open('problem=downhill&method=plain-bfs');
  await expect(card).toContainText('the right answer is');
  await expect(page.getByText('What arrives late is lost')).toHaveCount(1);
  await app.open('problem=last-day');
  await app.choose('Method', 'never-up');
  await expect(card).toContainText('the right answer is');
  await app.choose('Example', 'A winding crossing');
  await expect(card).toContainText('happens to be right');
  await app.open('problem=downhill&method=plain-bfs&step=9');
  await expect(page.getByTestId('reading')).toHaveText('5×7');
});

test('Shrink says when it finds nothing smaller', async ({ app, page }) => {
  await app.open('method=undirected&grid=90,50,20');
  await app.button('Shrink').click();
  await expect(page.getByTestId('reading')).toHaveText('1×2');
  await app.button('Shrink').click();
  await expect(page.getByTestId('news')).toContainText('no smaller grid');
  await app.button('Back to my grid').click();
  await expect(page.getByTestId('reading')).toHaveText('1×3');
});

test('a method is never compared with itself', async ({ app, page }) => {
  await app.open('method=bisect,bisect');
  await expect(page.locator('canvas')).toHaveCount(1);
  await app.button('+ Compare').click();
  await app.choose('Against', 'bisect');
  await expect(page.locator('.lane h2')).toHaveText(['Dijkstra', 'Binary search + BFS']);
});
