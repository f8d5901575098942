// Takes the manual's pictures, the front page's stills, the preview for shared links and the icon from the built page.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.mjs';
import { takeManualPictures } from './manual-pictures.mjs';
import { serve } from './serve.mjs';
import { root } from './shell.mjs';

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
  const { server, url } = await serve(0);
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({
    viewport: { width: 1200, height: 630 },
    locale: 'en-US',
    reducedMotion: 'reduce',
  });
  await takeStills(browser, url);
  await takeManualPictures(browser, url);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.addStyleTag({
    content:
      '.gallery, .top :is(nav, .problem-search), .actions, figcaption { display: none !important } .front { --figure: 430px !important; padding-inline: 1.5rem !important }',
  });
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(root, 'www/assets/preview.jpg'), quality: 80 });
  const icon = await page.locator('link[rel=icon]').getAttribute('href');

  await page.goto('about:blank');
  await page.setViewportSize({ width: 512, height: 512 });
  await page.setContent(
    `<body style="margin: 0; overflow: hidden"><img src="${icon}" style="width: 592px; margin: -40px">`,
  );
  await page.screenshot({ path: join(root, 'www/assets/icon.png') });
  await browser.close();
  server.close();
}
