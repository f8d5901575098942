// The user's own grid, while a counter-example stands in for it.
import { type App, expect, test } from './fixtures.ts';
import { expectGrid, keysOf, openDraw } from './sharing.ts';

const OWN = '90,50,20,19/80,60,99,18/99,99,99,17';

const lastGrid = async ({ page }: App) =>
  new URLSearchParams(await page.evaluate(() => localStorage.getItem('floodline:last'))).get('grid');

async function changesGrid({ page }: App, action: () => Promise<unknown>) {
  const before = keysOf(page.url()).grid;
  await action();
  await expect.poll(() => keysOf(page.url()).grid).not.toBe(before);
}

test('the way back and the last grid outlast whatever is done to a shrunk grid', async ({ app, page }) => {
  await app.open('problem=downhill&method=plain-bfs');
  await app.paste(OWN.replaceAll('/', '\n'));
  await expectGrid(app, OWN);
  const draw = async () => {
    await openDraw(app);
    await app.canvas.focus();
    await page.keyboard.press('Shift+ArrowRight');
    await changesGrid(app, () => page.keyboard.type('777\n'));
  };
  const resize = async () => {
    await openDraw(app);
    await page.locator('input[name=rows]').fill('5');
    await changesGrid(app, () => app.button('Resize').click());
  };
  const changeMethod = () => page.getByRole('combobox', { name: 'Method' }).selectOption({ index: 0 });
  for (const change of [draw, resize, changeMethod, () => app.choose('Problem', 'ladder')]) {
    await app.choose('Method', 'plain-bfs');
    await changesGrid(app, () => app.button('Shrink').click());
    await change();
    await app.drawn();
    expect(await lastGrid(app)).toBe(OWN);
    await app.button('Back to my grid').click();
    await expectGrid(app, OWN);
    await expect(app.problem).toHaveAttribute('data-problem', 'downhill');
    await expect(app.button('Back to my grid')).toHaveCount(0);
    if (await page.locator('.input-card').count()) await page.locator('#open-input').click();
  }

  await app.choose('Method', 'plain-bfs');
  await changesGrid(app, () => app.button('Shrink').click());
  await app.paste('1 2\n9 1');
  await expect.poll(() => lastGrid(app)).toBe('9,1');
  await expect(app.button('Back to my grid')).toHaveCount(0);
});

test('a grid where the method fails gives way to the user’s own, not to another example', async ({ app }) => {
  await app.open('problem=downhill&method=plain-bfs&grid=9,1');
  await changesGrid(app, () => app.button('Show a grid where it fails').click());
  await app.choose('Method', 'memo');
  await expect(app.button('Back to my grid')).toBeVisible();
  await app.choose('Problem', 'ladder');
  await expectGrid(app, '9,1');
});
