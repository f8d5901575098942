// The front page, at the bare address.
import { expect, test } from './fixtures.ts';

const stepOf = async (page) => Number(await page.getByTestId('hero').getAttribute('data-step'));
const pictureOf = (page) => page.getByTestId('hero').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function openFront(page) {
  await page.goto('./');
  await expect(page.getByTestId('hero')).toHaveAttribute('data-step', /\d/);
}

test('the flood plays, pauses, ends, and starts again when G is dragged', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openFront(page);
  await expect.poll(() => stepOf(page)).toBeGreaterThan(0);
  await app.button('Pause').click();
  await app.drawn();
  const [paused, early] = [await stepOf(page), await pictureOf(page)];
  await app.drawn();
  expect(await stepOf(page)).toBe(paused);
  await app.button('Play').click();
  await expect(app.button('Pause')).toBeVisible();
  await expect(app.button('Play')).toBeVisible({ timeout: 90_000 });
  const end = await stepOf(page);
  expect(await pictureOf(page)).not.toBe(early);

  const goal = app.button(/^G, the goal/);
  const { x, y } = await goal.boundingBox();
  await goal.hover();
  await page.mouse.down();
  await page.mouse.move(x - 60, y - 40);
  await page.mouse.up();
  await expect(app.button('Pause')).toBeVisible();
  expect(await stepOf(page)).toBeLessThan(end);
  expect((await goal.boundingBox()).x).toBeLessThan(x - 60);
  expect(page.url()).not.toContain('#');
});

test('with reduced motion it rests, and the keys move S', async ({ app, page }) => {
  await openFront(page);
  const [start, picture] = [app.button(/^S, the start/), await pictureOf(page)];
  expect(await stepOf(page)).toBeGreaterThan(1000);
  await expect(app.button('Play')).toBeVisible();
  // Far enough to leave its valley, within which every start floods the same cells.
  for (let count = 0; count < 60; count += 1) await start.press('ArrowRight');
  await expect.poll(() => pictureOf(page)).not.toBe(picture);
  await expect(app.button('Play')).toBeVisible();
  await app.expectAccessible();
});

test('every problem has a picture, and its card opens it; Back returns', async ({ app, page }) => {
  await app.open('problem=ladder');
  await app.problem.click();
  const problems = await page.locator('[role=option].plain').evaluateAll((all) => all.map(({ id }) => id.slice(7)));
  await openFront(page);
  const colours = () =>
    page.locator('.gallery button').evaluateAll((cards: HTMLElement[]) =>
      cards.flatMap((card) => {
        const canvas = card.querySelector('canvas');
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size > 3 ? [card.dataset.problem] : [];
      }),
    );
  await expect.poll(colours, { timeout: 60_000 }).toEqual([...new Set(['maze', 'distances', 'connect', ...problems])]);
  for (const problem of ['rainwater', 'ladder']) {
    await page.locator(`.gallery [data-problem=${problem}]`).click();
    await expect(app.problem).toHaveAttribute('data-problem', problem);
    await expect(app.button('Play')).toBeVisible();
    await app.button('Step').click();
    await app.expectPosition(1);
    await page.goBack();
    await expect(page.getByTestId('hero')).toBeVisible();
  }
});

test('search, a paste and the buttons lead on, and the last grid is one click away', async ({ app, page }) => {
  await openFront(page);
  await page.getByRole('combobox').fill('1520');
  await page.keyboard.press('Enter');
  await expect(app.problem).toHaveAttribute('data-judge', 'boj-1520');

  await openFront(page);
  await app.paste('1 2\n1 77');
  await page.getByTestId('fitting').locator('[data-problem=ladder]').click();
  await expect(app.answer).toHaveText('76');
  await expect(page).toHaveURL(/grid=/);
  await openFront(page);
  await page.getByTestId('news').getByRole('button').click();
  await expect(app.answer).toHaveText('76');

  for (const [button, shown] of [
    ['Step through it', app.narration],
    ['Paste a grid', page.locator('.input-card textarea')],
    ['Check my code', page.getByRole('textbox', { name: 'Your code' })],
  ] as const) {
    await openFront(page);
    await app.button(button).click();
    await expect(shown).toBeVisible();
    await expect(page.getByTestId('hero')).toHaveCount(0);
  }
});

test('a change of language keeps the front page, through a reload', async ({ app, page }) => {
  await openFront(page);
  await app.button('한국어').click();
  await expect(app.button('한 단계씩 보기')).toBeVisible();
  await page.reload();
  await expect(app.button('한 단계씩 보기')).toBeVisible();
});

test('a shared link has a description, an icon and a preview image that is served', async ({ page, request }) => {
  await openFront(page);
  await expect(page.locator('meta[property="og:description"]')).toHaveAttribute('content', /Dijkstra/);
  for (const [selector, attribute] of [
    ['meta[property="og:image"]', 'content'],
    ['link[rel="apple-touch-icon"]', 'href'],
  ]) {
    const [path] = /assets\/.*/.exec(await page.locator(selector).getAttribute(attribute));
    const response = await request.get(path);
    expect(response.headers()['content-type']).toMatch(/^image\//);
  }
});

test('a program is drawn as far as its mistake, and opens on the code screen, with no Python', async ({
  app,
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openFront(page);
  const example = page.getByTestId('example');
  await expect(example).toContainText('It should be 9');
  await expect(app.button('Play the program')).toBeVisible();

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.reload();
  await app.button('Pause the program').click();
  await expect(example).not.toContainText('It should be 9');
  const paused = await example.getAttribute('data-step');
  await app.button('Play the program').click();
  await expect(example).not.toHaveAttribute('data-step', paused);

  await app.button('Open it and find the mistake').click();
  await expect(page.getByRole('textbox', { name: 'Your code' })).toContainText('todo.pop()');
  await expect(app.narration).toContainText('It should be 9');
  expect(fetched.filter((url) => /pyodide.*\.wasm|\.bin$/.test(url))).toEqual([]);
  await page.goBack();
  await expect(example).toBeVisible();
});
