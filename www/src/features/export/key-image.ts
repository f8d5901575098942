// The legend, drawn on a canvas under an exported grid.

import type { Key, Swatch } from '../../panels/legend.ts';
import { css } from '../../ui/colour.ts';

const [LINE, SIDE, WIDE, BESIDE_NAME, BETWEEN] = [22, 14, 32, 6, 16];

interface PlacedKeyItem {
  name: string;
  swatch: Swatch | undefined;
  x: number;
}

const widthOf = ({ form }: Swatch): number => (form === 'wide' || form === 'line' ? WIDE : SIDE);
const indentOf = (swatch: Swatch | undefined): number => (swatch ? widthOf(swatch) + BESIDE_NAME : 0);

/** Draws with the swatch's top left corner at the origin. */
function drawSwatch(context: CanvasRenderingContext2D, swatch: Swatch): void {
  const [{ fill, border, form, mark }, width] = [swatch, widthOf(swatch)];
  const [inset, radius] = form === 'line' ? [3, SIDE] : [1, form === 'round' ? SIDE : 3];
  const paint = context.createLinearGradient(0, 0, width, 0);
  for (const [nth, colour] of fill.entries()) paint.addColorStop(nth / Math.max(1, fill.length - 1), css(colour));
  context.beginPath();
  context.roundRect(1, inset, width - 2, SIDE - 2 * inset, radius);
  context.fillStyle = paint;
  context.fill();
  if (border !== undefined) {
    [context.strokeStyle, context.lineWidth] = [css(border), form === 'wide' ? 1 : 2];
    context.setLineDash(form === 'dashed' ? [4, 2] : []);
    context.stroke();
  }
  if (!mark) return;
  const [{ path, crop }, line, inside] = mark;
  const [[left, top, side], shape] = [crop, new Path2D(path)];
  context.scale(SIDE / side, SIDE / side);
  context.translate(-left, -top);
  [context.strokeStyle, context.lineWidth] = [css(line), side / 14];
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
    [this.#font, this.#width, ruler.font] = [font, width, font];
    for (const [name, swatch] of key) {
      const [own, row] = [Math.min(width, indentOf(swatch) + ruler.measureText(name).width), this.#rows.at(-1)];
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
    [context.font, context.fillStyle, context.textBaseline] = [this.#font, css(colour), 'middle'];
    for (const [nth, { items, width }] of this.#rows.entries()) {
      for (const { name, swatch, x } of items) {
        const [start, middle] = [Math.round(left + (this.#width - width) / 2 + x), top + (nth + 0.5) * LINE];
        context.fillText(name, start + indentOf(swatch), middle, this.#width - indentOf(swatch));
        if (!swatch) continue;
        context.save();
        context.translate(start, middle - SIDE / 2);
        drawSwatch(context, swatch);
        context.restore();
      }
    }
  }
}
