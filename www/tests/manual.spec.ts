// The manual's example links.
import { blocks } from './docs.ts';
import { expect, test } from './fixtures.ts';

for (const link of blocks('links.md', 'text')[0].trim().split('\n')) {
  test(`the example ${link} opens`, async ({ app }) => {
    await app.open(link.slice(1));
    await expect(app.canvas).toBeVisible();
    await expect(app.error).toHaveCount(0);
  });
}
