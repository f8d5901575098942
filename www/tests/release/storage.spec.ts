// Opens what release 228f12e stored. Its page was driven in Chromium: a grid was pasted, moved to a step and saved as a
// file, and the theme and the language were chosen. Then its storage was read out. Never change what it wrote.
import { createHash } from 'node:crypto';
import type { Page } from '@playwright/test';
import { type App, expect, test } from '../fixtures.ts';

/** Only a grid too large to keep in this file gets stored, so it is made again, and the file's hash vouches for it. */
function packedNoise() {
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state % 100;
  };
  return Array.from({ length: 201 }, () => Array.from({ length: 201 }, next).join()).join('/');
}

const PACKED = packedNoise();
const FILE = `floodline#v=1&problem=ladder&method=bisect&step=1234&size=201x201&grid=${PACKED}&lang=en\n`;
const FILE_SHA256 = '13ac09626e7373b3888188e98253965d904263b1c18aeea2b8579d7755a7ee3d';
const [ID, USED] = ['2sqoj02jw11kh', 1798225032186];
const LINK = `v=1&problem=ladder&method=bisect&step=1234&stored=${ID}&lang=ko`;
const LOCAL = { 'floodline:theme': 'dark', 'floodline:lang': 'ko', 'floodline:last': `#${LINK}` };

/** Fills the storage from an empty page of the same origin, before today's page has run. */
async function storeAsReleased(page: Page) {
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./empty');
  await page.evaluate(
    async ({ id, used, packed, local }) => {
      Object.assign(localStorage, local);
      const request = indexedDB.open('floodline', 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore('grids').put(new Blob([packed]), id);
        request.result.createObjectStore('uses').put(used, id);
      };
      await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
      request.result.close();
    },
    { id: ID, used: USED, packed: PACKED, local: LOCAL },
  );
}

async function expectGrid(app: App) {
  await expect(app.answer).toHaveText('27');
  await app.expectPosition(1234);
  expect(await app.total()).toBe(1_112_061);
  await expect(app.error).toHaveCount(0);
}

test('a stored grid opens, and is still there after a reload', async ({ app, page }) => {
  await storeAsReleased(page);
  await app.open(LINK);
  await expectGrid(app);
  await page.reload();
  await expectGrid(app);
});

test('the theme, the language and the last grid are remembered', async ({ app, page }) => {
  await storeAsReleased(page);
  await page.goto('./');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await app.button('다시 열기').click();
  await expectGrid(app);
});

test('a saved file opens', async ({ app, page }) => {
  expect(createHash('sha256').update(FILE).digest('hex')).toBe(FILE_SHA256);
  await app.open('problem=downhill');
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'ladder-bisect.floodline'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, FILE);
  await expectGrid(app);
});
