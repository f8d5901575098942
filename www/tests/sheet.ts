// A saved handout as a student sees it: its words, and what is written where in its pictures.
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import type { App } from './fixtures.ts';
import { download } from './sharing.ts';

export interface Writing {
  text: string;
  x: number;
  y: number;
}

export interface Sheet {
  code: string;
  rules: string;
  list: string[];
  figures: { heading: string; caption: string; writings: Writing[]; isDarkAt(x: number, y: number): boolean }[];
}

/** From now on, notes what is written on each picture that is saved, in its own pixels. */
export const watchPictures = (page: Page) =>
  page.evaluate(() => {
    if ('onPicture' in window) return;
    const { fillText } = CanvasRenderingContext2D.prototype;
    const { toDataURL } = HTMLCanvasElement.prototype;
    const onCanvas = new WeakMap<object, object[]>();
    const onPicture = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, left, top, ...rest) {
      const { x, y } = this.getTransform().transformPoint({ x: left, y: top });
      if (!onCanvas.has(this.canvas)) onCanvas.set(this.canvas, []);
      if (!this.canvas.isConnected) onCanvas.get(this.canvas).push({ text, x, y });
      fillText.call(this, text, left, top, ...rest);
    };
    HTMLCanvasElement.prototype.toDataURL = function () {
      const source = toDataURL.call(this);
      onPicture[source] = onCanvas.get(this)?.splice(0) ?? [];
      return source;
    };
    Object.assign(window, { onPicture });
  });

export async function saveSheet(app: App, button: string): Promise<Sheet> {
  const { bytes } = await download(app, button);
  const { figures, ...words } = await app.page.evaluate((text) => {
    const sheet = new DOMParser().parseFromString(text, 'text/html');
    const { onPicture } = window as unknown as { onPicture: Record<string, Writing[]> };
    return {
      code: sheet.querySelector('pre').textContent,
      rules: sheet.querySelector('.rules')?.textContent ?? '',
      list: [...sheet.querySelectorAll('.list li')].map((item) => item.textContent),
      figures: [...sheet.querySelectorAll('figure')].map((figure) => ({
        heading: figure.querySelector('header').textContent,
        caption: figure.querySelector('figcaption')?.textContent ?? '',
        source: figure.querySelector('img').src,
        writings: onPicture[figure.querySelector('img').src],
      })),
    };
  }, bytes.toString());
  const withPixels = ({ source, ...figure }: (typeof figures)[number]) => {
    let image: ReturnType<typeof decode>;
    const isDarkAt = (x: number, y: number) => {
      image ??= decode(Buffer.from(source.split(',')[1], 'base64'));
      return image.data[(Math.round(y) * image.width + Math.round(x)) * image.channels] < 128;
    };
    return { ...figure, isDarkAt };
  };
  return { ...words, figures: figures.map(withPixels) };
}

export const numberOf = (text: string) => (text === '∞' ? Number.POSITIVE_INFINITY : Number(text.replace('−', '-')));

/** The cells of a picture by their names, placed by the row and column numbers round it. */
export function cellsOf({ writings, isDarkAt }: Sheet['figures'][number]) {
  const numbers = writings.filter(({ text }) => /^\d+$/.test(text));
  const top = Math.min(...numbers.map(({ y }) => y));
  const left = Math.min(...numbers.map(({ x }) => x));
  const cols = numbers.filter(({ y }) => y === top);
  const rows = numbers.filter(({ x }) => x === left);
  const side = cols[1].x - cols[0].x;
  const cells = rows.flatMap((row) =>
    cols.map((col) => {
      const inside = numbers.filter(({ x, y }) => Math.max(Math.abs(x - col.x), Math.abs(y - row.y)) < 0.45 * side);
      const isInCorner = ({ y }: Writing) => y < row.y - 0.2 * side;
      const numberIn = (writing?: Writing) => writing && numberOf(writing.text);
      const cell = {
        middle: numberIn(inside.find((writing) => !isInCorner(writing))),
        corner: numberIn(inside.find(isInCorner)),
        // Decoding the picture is slow, and only a maze's walls need it.
        get isDark() {
          return isDarkAt(col.x - 0.35 * side, row.y + 0.3 * side);
        },
      };
      return [`(${row.text}, ${col.text})`, cell] as const;
    }),
  );
  return new Map(cells);
}

/** One of the arrays under a graph, by the names of the vertices. Nothing, if it has no such array. */
export function arrayOf({ writings }: Sheet['figures'][number], name: string): Record<string, string> | undefined {
  const titles = writings.filter(({ text }) => text.endsWith('[]'));
  const title = titles.find(({ text }) => text === `${name}[]`);
  if (!title) return undefined;
  const entries = writings.filter(({ x, y }) => x > title.x && Math.abs(y - title.y) < 10);
  const vertexOver = (entry: Writing) => writings.findLast(({ x, y }) => x === entry.x && y < titles[0].y - 10).text;
  return Object.fromEntries(entries.map((entry) => [vertexOver(entry), entry.text]));
}
