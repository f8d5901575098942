// Looks inside what an export draws.
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';

export const GRID = 'grid=100,237,300/600,500,400/700,800,1900';

export function decodePng(bytes: Uint8Array) {
  const { width, data, channels } = decode(bytes);
  const areas: Record<number, number> = {};
  for (let at = 0; at < data.length; at += channels) {
    const colour = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16);
    areas[colour] = (areas[colour] ?? 0) + 1;
  }
  return { width, areas };
}

/** Notes what is written on canvases other than the page's own, and gives a way to take those notes. */
export async function overhear(page: Page) {
  const notes = await page.evaluateHandle(() => {
    const words: string[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) words.push(text);
      fillText.call(this, text, ...place);
    };
    return words;
  });
  return () => notes.evaluate((words) => words.splice(0));
}

export const squeezed = (text: string) => text.replace(/\s/g, '');
