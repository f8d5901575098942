// The search for a problem, on the front page and in its dialog.
import { type App, expect, test } from './fixtures.ts';
import { expectGrid } from './sharing.ts';

const field = ({ page }: App) => page.locator('.problem-search input');

async function pasteInField(app: App, text: string) {
  await app.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field(app).press('ControlOrMeta+V');
}

test('an input that is pasted into a search box opens, and a name is searched for', async ({ app, page }) => {
  await page.goto('./');
  await pasteInField(app, '2 2\n1 2\n3 40\n');
  await page.getByTestId('fitting').locator('[data-problem=ladder]').click();
  await expectGrid(app, '1,2/3,40');
  for (const [text, grid] of [
    ['heights = [[1,2],[3,50]]', '1,2/3,50'],
    ['1,2,60', '1,2,60'],
    ['#v=1&grid=1,70', '1,70'],
  ]) {
    await app.problem.click();
    await pasteInField(app, text);
    await expectGrid(app, grid);
    await expect(field(app)).toHaveCount(0);
  }
  await app.problem.click();
  for (const name of ['1520\n', '[BOJ] 1520', '1520번\n내리막 길']) {
    await field(app).fill('');
    await pasteInField(app, name);
    await expect(page.locator('#choice-boj-1520')).toHaveAttribute('aria-selected', 'true');
  }
});

test('after Back the box is empty and filters nothing', async ({ app, page }) => {
  await page.goto('./');
  await field(app).focus();
  const all = await page.getByRole('option').count();
  await field(app).fill('1520');
  await field(app).press('Enter');
  await expect(app.problem).toHaveAttribute('data-judge', 'boj-1520');
  await page.goBack();
  await field(app).focus();
  await expect(field(app)).toHaveValue('');
  await expect(page.getByRole('option')).toHaveCount(all);
  await expect(page.getByRole('option', { selected: true })).toHaveCount(0);
});
