// What the grid's canvas shows, read from its pixels and from the text that is drawn on it.
import type { App } from './fixtures.ts';

export interface Written {
  text: string;
  x: number;
  y: number;
}

/** Has the grid drawn once more, by a change of theme and back, and gives all that was written on it. */
export async function writtenOn(app: App): Promise<Written[]> {
  const { page, canvas } = app;
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('html[data-theme=dark]').waitFor();
  await app.drawn();
  const log = await canvas.evaluateHandle((element: HTMLCanvasElement) => {
    const [context, written] = [element.getContext('2d'), new Map<string, Written>()];
    context.fillText = (text, ...[across, down]) => {
      const { x, y } = context.getTransform().transformPoint({ x: across, y: down });
      written.set(`${text} ${x} ${y}`, { text, x, y });
      CanvasRenderingContext2D.prototype.fillText.call(context, text, across, down);
    };
    return written;
  });
  await page.emulateMedia({ colorScheme: 'light' });
  await page.locator('html[data-theme=light]').waitFor();
  await app.drawn();
  return log.evaluate((written) => [...written.values()]);
}

/** The text in each cell of a grid that is shown whole, row by row. */
export async function textOfCells(app: App, size: [number, number]): Promise<string[][]> {
  const written = await writtenOn(app);
  const [corner, next] = [await app.pointOf([1, 1], size, 0, 0), await app.pointOf([1, 1], size, 1, 1)];
  const cells = Array.from({ length: size[0] }, () => Array<string>(size[1]).fill(''));
  for (const { text, x, y } of written) {
    const [row, col] = [y - corner.y, x - corner.x].map((offset) => Math.floor(offset / (next.x - corner.x)));
    if (cells[row]?.[col] !== undefined) cells[row][col] += text;
  }
  return cells;
}

/** How many pixels have a colour, in the left half of the canvas and in the right. */
export async function pixelsOf(app: App, colour: number): Promise<[number, number]> {
  await app.drawn();
  return app.canvas.evaluate((canvas: HTMLCanvasElement, sought) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const counts: [number, number] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === sought)
        counts[Number((at / 4) % canvas.width >= canvas.width / 2)] += 1;
    }
    return counts;
  }, colour);
}

/** The colour of the legend's swatch with this name. */
export async function swatchOf(app: App, name: string): Promise<number> {
  const swatch = app.page.locator('.legend li', { hasText: new RegExp(`^${name}$`) }).locator('i');
  const colour = await swatch.evaluate((element) => getComputedStyle(element).backgroundColor);
  return colour.match(/\d+/g).reduce((sum, channel) => sum * 256 + Number(channel), 0);
}
