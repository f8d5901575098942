// BFS, DFS and topological order on the page, and what graphs share with grids: the chart and homework.

import { expect, test } from './fixtures.ts';
import { keysOf } from './sharing.ts';

test('each search has its own order, proof and verdict', async ({ app, page }) => {
  await app.open('problem=traverse');
  await app.paste('4 4 1\n1 2\n1 3\n3 2\n4 2\n');
  await expect(app.answer).toHaveText('1 2 3 4');
  await app.choose('Start', 'Start: 4');
  await expect(app.answer).toHaveText('4 2 1 3');

  const square = 'grid=graph:4;from:1;edges:0,1/0,2/1,3/2,3';
  await app.follow(`problem=traverse&method=bfs,dfs&step=99&${square}`);
  await expect(page.getByTestId('narration')).toContainText('The order of visits is 1 2 3 4');
  await expect(page.getByTestId('rival-narration')).toContainText('The order of visits is 1 2 4 3');
  await expect(page.getByTestId('order').last().locator('li')).toHaveText([/1/, /2/, /4/, /3/]);

  await app.follow(`problem=traverse&method=dfs&view=proof&${square}`);
  await expect(page.getByTestId('answer')).toHaveText('1 2 4 3');
  await expect(page.getByTestId('gloss')).toHaveText('(DFS)');
  await expect(page.getByTestId('proof')).toContainText('the DFS tree');

  await app.follow(`problem=traverse&method=mark-on-push&${square}`);
  await expect(page.getByTestId('fault')).toContainText('happens to be right');
  await app.button('Go to the first mistake').click();
  await expect(page.getByTestId('mistake')).toContainText('Here it marks 3');
  await expect(page.getByTestId('mistake')).toContainText('should reach it from 4');
  await app.expectAccessible();
});

test('a cycle is named, and two routes that meet are none', async ({ app, page }) => {
  await app.open('problem=order&step=99&grid=graph:4;names:A,B,C,D;directed;edges:0,1/1,2/2,3/3,1');
  await expect(page.getByTestId('answer')).toHaveText('cycle');
  await expect(page.getByTestId('narration')).toContainText('B → C → D → B');
  await app.follow('problem=order&method=seen-is-cycle&grid=graph:4;names:A,B,C,D;directed;edges:0,1/0,2/1,3/2,3');
  await expect(page.getByTestId('fault')).toContainText('it answers cycle; the right answer is A C B D');
});

test('BFS is a correct method for distances just where the weights are equal', async ({ app, page }) => {
  const group = page.getByLabel('Method').locator('optgroup', { has: page.locator('option[value=bfs]') });
  await app.open('problem=distances&method=bfs&grid=graph:3;directed;edges:0,1,4/1,2,4/0,2,4');
  await expect(page.getByTestId('narration')).toContainText('BFS is right');
  await expect(group).toHaveAttribute('label', 'Correct');
  await expect(page.getByTestId('fault')).toHaveCount(0);
  await app.follow('problem=distances&method=bfs&view=mistake:0&grid=graph:3;directed;edges:0,1,4/1,2,4/0,2,9');
  await expect(group).toHaveAttribute('label', 'Wrong');
  await expect(page.getByTestId('mistake')).toContainText('only where all edges weigh the same');
});

test('the chart counts steps against edges', async ({ app, page }) => {
  await app.open('problem=order&method=kahn,dfs');
  const chart = page.getByTestId('growth');
  await expect(chart).toHaveAttribute('aria-busy', 'false', { timeout: 30_000 });
  await expect(chart).toContainText('Steps on a graph of 1,000,000 edges');
  // On a chain, Kahn takes a step for each vertex and each edge, and DFS one more for each vertex.
  await expect(chart.locator('.steps')).toHaveText(['≈ 2,000,000', '≈ 3,000,000']);
});

test('homework on a graph is set, done, handed in and marked', async ({ app, page }) => {
  await app.open('problem=traverse&method=dfs');
  await app.button('More').click();
  await app.button('Homework').click();
  await app.choose('Questions', '3');
  const link = await page.getByLabel('Homework link').inputValue();
  expect(keysOf(link).homework).toMatch(/^1,predict,traverse,dfs,10x15,3,\d{6}$/);

  await app.open(new URL(link).hash.slice(1).replace(/,\d{6}/, ',123456'));
  await expect(page.getByRole('dialog')).toContainText('a graph of your own');
  await page.getByLabel('Your name or student number').fill('7');
  await page.keyboard.press('Enter');
  let right = 0;
  for (let nth = 1; nth <= 3; nth += 1) {
    await page.locator('.learning .choices button').first().click();
    await expect(page.getByTestId('homework')).toContainText(`${nth} of 3 answered`);
    right = Number(/\d/.exec(await page.getByTestId('score').innerText()));
    await page.keyboard.press('PageDown');
  }
  expect(right).toBeGreaterThan(0);
  await page.getByTestId('homework').getByRole('button', { name: 'Hand in' }).click();
  const line = await page.getByLabel('The line to hand in').inputValue();

  await app.open('problem=ladder');
  await app.paste(line);
  await expect(page.getByTestId('marks').locator('tbody td').first()).toHaveText(`${right} / 3`);
});
