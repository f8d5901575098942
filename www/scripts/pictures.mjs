// Takes the README's picture, the front page's stills, the preview for shared links and the icon from the built page.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.mjs';
import { serve } from './serve.mjs';
import { root } from './shell.mjs';

const PROGRAM = join(root, 'crates/floodline-cli/tests/programs/downhill_plain_queue.py');
const SCREEN = { width: 1280, height: 720 };

/**
 * The front page's flood as it begins, in each theme.
 * @param {import('@playwright/test').Browser} browser
 * @param {string} url
 */
export async function takeStills(browser, url) {
  for (const colorScheme of /** @type {const} */ (['light', 'dark'])) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, colorScheme });
    // The flood rests in a hidden tab.
    await page.addInitScript("Object.defineProperty(document, 'hidden', { value: true })");
    await page.goto(url);
    await page.locator('[data-testid=hero][data-step]').waitFor();
    const address = await page.evaluate("document.querySelector('[data-testid=hero]').toDataURL('image/webp', 0.7)");
    const [, base64 = ''] = String(address).split(',');
    writeFileSync(join(root, `www/assets/still-${colorScheme}.webp`), base64, 'base64');
    await page.close();
  }
}

export async function takePictures() {
  const [{ server, url }, browser] = [await serve(0), await chromium.launch(launchOptions())];
  const page = await browser.newPage({
    viewport: { width: 1200, height: 630 },
    locale: 'en-US',
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(180_000);
  /** @param {string} address */
  const open = async (address) => {
    await page.goto('about:blank');
    await page.goto(url + address, { waitUntil: 'networkidle' });
  };
  const atRest = () => page.waitForTimeout(2000);

  await takeStills(browser, url);
  await open('');
  await page.addStyleTag({
    content:
      '.gallery, .top :is(nav, .problem-search), .actions, figcaption { display: none !important } .front { --figure: 430px !important; padding-inline: 1.5rem !important }',
  });
  await atRest();
  await page.screenshot({ path: join(root, 'www/assets/preview.jpg'), quality: 80 });
  const icon = await page.locator('link[rel=icon]').getAttribute('href');

  await page.setViewportSize(SCREEN);
  await open('#problem=rainwater&look=relief&generate=hills,400x600,2&step=900000');
  await atRest();
  const shots = [await page.screenshot()];
  await open('#problem=downhill&judge=boj-1520');
  await page.getByRole('button', { name: 'Check my code' }).click();
  await page.getByRole('textbox', { name: 'Your code' }).fill(readFileSync(PROGRAM, 'utf8'));
  await page.getByText('The first value that ends up wrong').waitFor();
  await page.getByRole('button', { name: 'Run again' }).waitFor();
  await atRest();
  shots.push(await page.screenshot());

  await page.goto('about:blank');
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`);
  await page.setContent(`<body style="margin: 0; display: grid; gap: 12px; background: #14507a">${images.join('')}`);
  await page.screenshot({ path: join(root, 'docs/screens.jpg'), quality: 82, fullPage: true });
  await page.setViewportSize({ width: 512, height: 512 });
  await page.setContent(
    `<body style="margin: 0; overflow: hidden"><img src="${icon}" style="width: 592px; margin: -40px">`,
  );
  await page.screenshot({ path: join(root, 'www/assets/icon.png') });
  await browser.close();
  server.close();
}
