// Takes the pictures in the README and docs/, by following the manual's own steps with its own examples.
import { join } from 'node:path';
import { blocks } from './manual.mjs';
import { root } from './shell.mjs';

/** @typedef {import('@playwright/test').Page} Page */

const SCREEN = { width: 1280, height: 720 };

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** @type {(page: Page, step: number) => Promise<void>} */
const goToStep = (page, step) => page.getByTestId('timeline').fill(String(step));

/** @type {(path: string, language: string) => string} */
const firstBlock = (path, language) => blocks(path, language)[0] ?? '';

/** @type {(page: Page, text: string) => Promise<void>} */
async function paste(page, text) {
  await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
  await page.keyboard.press('ControlOrMeta+v');
}

/**
 * Each picture by its path in docs/: where it starts, how much of the screen it shows, and what is done there.
 * @type {Record<string, { address?: string, height?: number, steps: (page: Page) => Promise<void> }>}
 */
const SCENES = {
  'screens.jpg': { height: 570, steps: (page) => page.getByText('The first value that ends up wrong').waitFor() },
  'pictures/first-animation.jpg': {
    async steps(page) {
      await paste(page, firstBlock('README.md', 'text'));
      await press(page, 'Maze');
      await goToStep(page, 42);
    },
  },
  'pictures/counter-example.jpg': {
    async steps(page) {
      await paste(page, firstBlock('README.md', 'python'));
      await page.getByTestId('narration').getByText('is missed').waitFor();
      await page.getByRole('button', { name: 'Run again' }).waitFor();
    },
  },
  'pictures/watching.jpg': {
    async steps(page) {
      await paste(page, firstBlock('docs/your-code.md', 'python'));
      await page.getByTestId('code-input').fill(firstBlock('docs/your-code.md', 'text'));
      await page.locator('[data-stage=grid]').waitFor();
      await page.getByRole('button', { name: 'Run again' }).waitFor();
      await goToStep(page, 8);
    },
  },
  'pictures/mistake.jpg': {
    address: '#problem=maze&method=dfs',
    steps: (page) => press(page, 'Go to the first mistake'),
  },
  'pictures/graph.jpg': {
    address: '#problem=distances',
    async steps(page) {
      await paste(page, firstBlock('docs/graphs.md', 'text'));
      await page.getByText('4 vertices').waitFor();
      await goToStep(page, 6);
    },
  },
};

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {string} url
 */
export async function takeManualPictures(browser, url) {
  for (const [path, { address = '', height = SCREEN.height, steps }] of Object.entries(SCENES)) {
    const page = await browser.newPage({
      viewport: SCREEN,
      locale: 'en-US',
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    page.setDefaultTimeout(180_000);
    await page.goto(url + address, { waitUntil: 'networkidle' });
    await steps(page);
    await page.evaluate('document.activeElement.blur()');
    await page.mouse.move(0, 0);
    await page.waitForTimeout(2000);
    await page.screenshot({ path: join(root, 'docs', path), quality: 68, clip: { ...SCREEN, x: 0, y: 0, height } });
    await page.close();
  }
}
