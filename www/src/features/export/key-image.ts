// The legend, drawn on a canvas under an exported grid.

import type { Key, Swatch } from '../../panels/legend.ts';
import { css } from '../../ui/colour.ts';

const LINE = 22;
const SIDE = 18;
const WIDE = 32;
const BESIDE_NAME = 6;
const BETWEEN = 16;

interface PlacedKeyItem {
  name: string;
  swatch: Swatch;
  x: number;
}

const widthOf = ({ form }: Swatch): number => (form === 'wide' || form === 'line' ? WIDE : SIDE);
const indentOf = (swatch: Swatch): number => widthOf(swatch) + BESIDE_NAME;

/** Draws with the swatch's top left corner at the origin. */
function drawSwatch(context: CanvasRenderingContext2D, swatch: Swatch): void {
  const { fill, border, form, mark } = swatch;
  const width = widthOf(swatch);
  const [inset, radius] = form === 'line' ? [3, SIDE] : [1, form === 'round' ? SIDE : 3];
  const paint = context.createLinearGradient(0, 0, width, 0);
  for (const [nth, colour] of fill.entries()) paint.addColorStop(nth / Math.max(1, fill.length - 1), css(colour));
  context.beginPath();
  context.roundRect(1, inset, width - 2, SIDE - 2 * inset, radius);
  context.fillStyle = paint;
  context.fill();
  if (border !== undefined) {
    context.strokeStyle = css(border);
    context.lineWidth = form === 'wide' ? 1 : 2;
    context.setLineDash(swatch.isDashed ? [4, 2] : []);
    context.stroke();
  }
  if (!mark) return;
  const [{ path, crop }, line, inside] = mark;
  const [left, top, side] = crop;
  const shape = new Path2D(path);
  context.scale(SIDE / side, SIDE / side);
  context.translate(-left, -top);
  context.strokeStyle = css(line);
  context.lineWidth = side / 14;
  context.stroke(shape);
  if (inside === undefined) return;
  context.fillStyle = css(inside);
  context.fill(shape);
}

export class KeyImage {
  readonly #rows: { items: PlacedKeyItem[]; width: number }[] = [];
  readonly #font: string;
  readonly #width: number;

  /** Breaks the key into centred rows of at most `width`. */
  constructor(key: Key, ruler: CanvasRenderingContext2D, font: string, width: number) {
    this.#font = font;
    this.#width = width;
    ruler.font = font;
    for (const [name, swatch] of key) {
      const own = Math.min(width, indentOf(swatch) + ruler.measureText(name).width);
      const row = this.#rows.at(-1);
      if (row && row.width + BETWEEN + own <= width) {
        row.items.push({ name, swatch, x: row.width + BETWEEN });
        row.width += BETWEEN + own;
      } else this.#rows.push({ items: [{ name, swatch, x: 0 }], width: own });
    }
  }

  get height(): number {
    return this.#rows.length * LINE;
  }

  draw(context: CanvasRenderingContext2D, left: number, top: number, colour: number): void {
    context.font = this.#font;
    context.fillStyle = css(colour);
    context.textBaseline = 'middle';
    for (const [nth, { items, width }] of this.#rows.entries()) {
      for (const { name, swatch, x } of items) {
        const start = Math.round(left + (this.#width - width) / 2 + x);
        const middle = top + (nth + 0.5) * LINE;
        context.fillText(name, start + indentOf(swatch), middle, this.#width - indentOf(swatch));
        context.save();
        context.translate(start, middle - SIDE / 2);
        drawSwatch(context, swatch);
        context.restore();
      }
    }
  }
}
