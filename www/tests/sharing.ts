// What the tests of links and exports have in common.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { type App, expect } from './fixtures.ts';

export const keysOf = (link: string) => Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));

/** Judge text of seeded noise, which does not compress. The ladder that it needs is `climb`, into the goal. */
export function noise(side: number, climb: number) {
  let state = climb;
  const next = () => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % 1000;
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, next));
  rows[side - 2][side - 1] = 0;
  rows[side - 1].splice(-2, 2, 0, climb);
  return `${side} ${side}\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
}

/** Waits until the browser would no longer ask whether to leave. */
export const untilSafe = (page: Page) =>
  page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));

export async function reloadOnceSafe(page: Page) {
  await untilSafe(page);
  await page.reload();
}

export async function openShare(app: App, form?: string) {
  await app.button('Share').click();
  await expect(app.page.getByRole('dialog')).toBeVisible();
  if (form) await app.button(form).click();
}

export async function openDraw(app: App) {
  await app.button('Paste or edit a grid').click();
  await app.page.getByRole('tab', { name: 'Draw' }).click();
}

export async function setRange(page: Page, from: number, to: number) {
  await page.getByLabel('From step').fill(String(from));
  await page.getByLabel('To step').fill(String(to));
  await page.keyboard.press('Tab');
}

export async function download(app: App, button: string) {
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.button(button).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Decodes a GIF with the browser's own decoder. Each frame gives its area of each colour. */
export function decodeGif(page: Page, bytes: Buffer) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames: { milliseconds: number; areas: Record<number, number> }[] = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks[0].frameCount; frameIndex += 1) {
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.displayWidth, image.displayHeight).data.buffer);
      const areas = new Map<number, number>();
      for (const pixel of pixels) areas.set(pixel & 0xffffff, (areas.get(pixel & 0xffffff) ?? 0) + 1);
      frames.push({ milliseconds: image.duration / 1000, areas: Object.fromEntries(areas) });
      image.close();
    }
    return frames;
  }, bytes.toString('base64'));
}

/** A small grid is written out in the address. */
export const expectGrid = (app: App, grid: string) =>
  expect.poll(() => /[#&]grid=([^&]*)/.exec(decodeURIComponent(app.page.url()))?.[1]).toBe(grid);
