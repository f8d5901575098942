// Four or eight neighbours, and the walls that a route may break: they stay with the grid wherever it goes.
import { type App, expect, test } from './fixtures.ts';
import { expectGrid, keysOf, noise, openDraw, reloadOnceSafe } from './sharing.ts';

const neighbours = (app: App) => app.page.getByRole('combobox', { name: 'Neighbours' });
const breaks = (app: App) => app.page.getByLabel('Walls to break');

async function setBreaks(app: App, count: string) {
  await breaks(app).fill(count);
  await breaks(app).press('Enter');
}

test('eight neighbours last through a reload, an edit, a paste and a new grid, and can be undone', async ({
  app,
  page,
}) => {
  await app.open('problem=maze&grid=0,1/1,0');
  await expect(app.answer).toHaveText('unreachable');
  await app.choose('Neighbours', '8 neighbours');
  await expect(app.answer).toHaveText('1');
  await page.keyboard.press('Control+z');
  await expect(neighbours(app)).toHaveValue('4');
  await page.keyboard.press('Control+y');
  await expectGrid(app, '0,1/1,0;neighbours:8');
  await page.reload();
  await expect(app.answer).toHaveText('1');
  await app.paste('[[0,1,1],[1,0,1],[1,1,0]]');
  await expect(app.answer).toHaveText('2');
  await openDraw(app);
  await app.button('Start empty').click();
  await expectGrid(app, '0,0,0/0,0,0/0,0,0;neighbours:8');
  await page.getByRole('tab', { name: 'Generate' }).click();
  await app.button('Generate').click();
  await expect.poll(() => keysOf(page.url())).toMatchObject({ generate: 'hills,12x18,1', neighbours: '8' });
  await page.reload();
  await expect(neighbours(app)).toHaveValue('8');
  await app.expectAccessible();
});

test('a link’s keys set an example and a generated grid, and nonsense is named', async ({ app, page }) => {
  await app.open('problem=break-walls&breaks=0');
  await expect(page.locator('h1')).toContainText('No wall may be broken');
  await app.open('problem=break-walls&example=1&breaks=3');
  await expect(breaks(app)).toHaveValue('3');
  await app.open('problem=islands&grid=1,0/0,1;neighbours:8&neighbours=4');
  await expect(app.answer).toHaveText('2');
  await app.open('problem=maze&neighbours=6&breaks=-1');
  await expect(app.error).toContainText('neighbours, breaks');
  await expect(neighbours(app)).toHaveValue('4');
  await app.open('problem=ladder');
  await expect(neighbours(app).or(breaks(app))).toHaveCount(0);
});

test('a changed example can be undone, and keeps its setting under a wrong method', async ({ app, page }) => {
  await app.open('problem=break-walls');
  await setBreaks(app, '4');
  await app.choose('Method', 'one-visited');
  await expect(breaks(app)).toHaveValue('4');
  await breaks(app).press('Control+z');
  await expect(page.locator('h1')).toContainText('Up to 1 wall');
  await setBreaks(app, '-2');
  await expect(breaks(app)).toHaveValue('1');
});

test('too many breaks are refused, and the grid stays', async ({ app, page }) => {
  await app.open('problem=break-walls&generate=maze,1000x1000,1&breaks=500');
  await expect(app.error).toContainText('has room for 32');
  await expect(page.getByTestId('reading')).toHaveText('1000×1000');
  await setBreaks(app, '0');
  await expect(app.error).toHaveCount(0);
  await setBreaks(app, '33');
  await expect(app.error).toContainText('has room for 32');
  await expect(breaks(app)).toHaveValue('0');
});

test('a grid too large for a link is stored with its setting', async ({ app, page }) => {
  await app.open('problem=islands');
  await app.paste(noise(300, 1));
  await app.choose('Neighbours', '8 neighbours');
  await expect.poll(() => keysOf(page.url()).stored).toBeDefined();
  await reloadOnceSafe(page);
  await expect(neighbours(app)).toHaveValue('8');
});
