// Tabs share this browser's storage, and an older one must not overwrite the work of a newer one.
import type { BrowserContext } from '@playwright/test';
import { App, expect, test } from './fixtures.ts';
import { expectGrid, keysOf, noise, openDraw, untilSafe } from './sharing.ts';

async function newTab(context: BrowserContext, fragment = '') {
  const tab = new App(await context.newPage());
  await tab.open(fragment);
  return tab;
}

const stored = ({ page }: App, name: string) => page.evaluate((key) => localStorage.getItem(`floodline:${key}`), name);
const lastGrid = async (app: App) => new URLSearchParams(await stored(app, 'last')).get('grid');

/** Types the height of the chosen cell. */
async function setHeight(app: App, height: number) {
  await app.canvas.focus();
  await app.page.keyboard.type(`${height}\n`);
}

test('only new work in an older tab takes the place of the last grid', async ({ app, page, context }) => {
  await app.open();
  await app.paste('1 2\n1 78');
  await expectGrid(app, '1,78');
  const newer = await newTab(context);
  await newer.paste('1 2\n1 50');
  await expectGrid(newer, '1,50');
  await expect.poll(() => lastGrid(app)).toBe('1,50');

  await page.keyboard.press('ArrowRight');
  await expect.poll(() => keysOf(page.url()).step).toBe('1');
  await app.choose('Method', 'bisect');
  // A maze reads the input afresh.
  await app.choose('Problem', 'maze');
  await app.choose('Problem', 'cheapest');
  await app.button('Lessons').click();
  await page.locator('.lessons button').first().click();
  await expect.poll(() => keysOf(page.url()).view).toContain('lesson');
  await page.reload();
  await page.locator('.learning').getByRole('button', { name: 'Close' }).click();
  await expectGrid(app, '1,78');
  expect(await lastGrid(app)).toBe('1,50');

  await app.paste('1 2\n1 9');
  await expect.poll(() => lastGrid(app)).toBe('1,9');
});

test('undoing the edit of a link does not take back another tab’s last grid', async ({ app, context }) => {
  await app.open('grid=0,5&cell=1,2');
  await openDraw(app);
  await setHeight(app, 9);
  await expect.poll(() => lastGrid(app)).toBe('0,9');
  await (await newTab(context)).paste('1 2\n1 50');
  await expect.poll(() => lastGrid(app)).toBe('1,50');
  await app.button('Undo').click();
  await expectGrid(app, '0,5');
  expect(await lastGrid(app)).toBe('1,50');
});

test('without locks, as on plain HTTP, an edit does not reach a tab that has the grid open', async ({
  app,
  page,
  context,
}) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks'));
  await app.open();
  await app.paste(noise(220, 3000));
  await expect.poll(() => keysOf(page.url()).stored).toBeDefined();
  await untilSafe(page);
  await app.open(`stored=${keysOf(page.url()).stored}&cell=220,220`);
  await openDraw(app);
  const setClimb = async (climb: number) => {
    await setHeight(app, climb);
    await expect(app.answer).toHaveText(String(climb));
    await untilSafe(page);
  };
  await setClimb(4000);
  const other = await newTab(context, `stored=${keysOf(page.url()).stored}`);
  await setClimb(5000);
  await other.page.reload();
  await expect(other.answer).toHaveText('4000');
});

test('typing in an older tab keeps the code of a newer one', async ({ app, page, context }) => {
  const editorOf = (tab: App) => tab.page.getByRole('textbox', { name: 'Your code' });
  await app.open();
  await page.locator('#open-code').click();
  await editorOf(app).pressSequentially('older');
  const newer = await newTab(context);
  await newer.page.locator('#open-code').click();
  await editorOf(newer).press('End');
  await editorOf(newer).pressSequentially('_newer');
  await expect.poll(() => stored(app, 'code')).toBe('older_newer');
  await newer.page.close();
  await editorOf(app).pressSequentially('123');
  await app.button('Bring back my earlier code').click();
  await expect(editorOf(app)).toHaveText('older_newer');
  expect(await stored(app, 'earlier-code')).toBe('older123');
});

test('a choice in one tab leaves the other choices of another', async ({ app, context }) => {
  await app.open();
  await (await newTab(context)).button('한국어').click();
  await app.button('More').click();
  await app.button('Dark theme').click();
  await expect.poll(async () => [await stored(app, 'lang'), await stored(app, 'theme')]).toEqual(['ko', 'dark']);
});
