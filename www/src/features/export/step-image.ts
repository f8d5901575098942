// One picture of a step: the question, each lane's grid, the legend, and the sentences under them.

import { questionOf } from '../../catalog/answers.ts';
import { amount } from '../../i18n/format.ts';
import { THEMES } from '../../model/palette.ts';
import type { Key } from '../../panels/legend.ts';
import type { Size, SnapshotSize } from '../../render/renderer.ts';
import { css, mix } from '../../ui/colour.ts';
import { themeName } from '../../ui/theme.ts';
import type { Host } from '../feature.ts';
import type { LaneCapture } from './capture.ts';
import { KeyImage } from './key-image.ts';
import { exportText } from './text.ts';

const [PADDING, TYPE, LINE, LARGEST_CELL, NARROWEST] = [18, 18, 26, 76, 440];

type TextSpan = { text: string; x: number; isBold: boolean };

export function contextOf({ width, height }: Size, scale: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new DOMException('There is no room for a canvas.', 'EncodingError');
  context.scale(scale, scale);
  return context;
}

const fontOf = (isBold: boolean, size = TYPE): string =>
  `${isBold ? 700 : 400} ${size}px ${getComputedStyle(document.documentElement).fontFamily}`;

/** Breaks a sentence at spaces, though never inside a cell's name. */
function wrap(context: CanvasRenderingContext2D, sentence: string, width: number): TextSpan[][] {
  const lines: TextSpan[][] = [];
  let [x, isBold] = [Number.POSITIVE_INFINITY, false];
  for (const word of sentence
    .replaceAll('`', '')
    .replace(/(\(\d+,) (?=\d+\))/g, '$1\u00a0')
    .split(/[ \n]+/)) {
    const parts = word.split('**').map((text, nth) => {
      if (nth > 0) isBold = !isBold;
      context.font = fontOf(isBold);
      return { text, isBold, width: context.measureText(text).width };
    });
    if (x + parts.reduce((sum, part) => sum + part.width, 0) > width) {
      lines.push([]);
      x = 0;
    }
    for (const part of parts) {
      lines.at(-1)?.push({ ...part, x });
      x += part.width;
    }
    x += context.measureText(' ').width;
  }
  return lines;
}

export class StepImage {
  readonly context: CanvasRenderingContext2D;
  /** The size of a lane's grid. */
  readonly board: SnapshotSize;
  readonly #host: Host;
  readonly #size: Size;
  /** The width of a lane. */
  readonly #column: number;
  readonly #title: TextSpan[][];
  readonly #key: KeyImage;
  readonly #theme = themeName();

  /** It leaves room for the longest of `sentences`, so that every frame of an animation has one size. */
  constructor(
    host: Host,
    room: Size,
    scale: number,
    lanes: number,
    sentences: string[],
    keyFor: (isCoarse: boolean) => Key,
  ) {
    this.#host = host;
    this.board = this.#host.renderer.snapshotSize(
      { width: lanes > 1 ? room.width * 0.7 : room.width, height: room.height },
      LARGEST_CELL,
      host.workspace.layersApart,
    );
    this.#column = Math.max(this.board.width, NARROWEST) + 2 * (PADDING - 8);
    const [ruler, width] = [contextOf({ width: 1, height: 1 }, 1), this.#column * lanes];
    this.#title = wrap(ruler, `**${questionOf(host.workspace.session)}**`, width - 2 * PADDING);
    const lines = Math.max(...sentences.map((sentence) => wrap(ruler, sentence, this.#column - 2 * PADDING).length));
    this.#key = new KeyImage(keyFor(this.board.isCoarse), ruler, fontOf(false, 14), width - 2 * PADDING);
    this.#size = { width, height: this.#keyBottom + lines * LINE + 1.5 * PADDING };
    this.context = contextOf(this.#size, scale);
  }

  get #boardTop(): number {
    return PADDING + (this.#title.length + 1) * LINE;
  }

  get #keyBottom(): number {
    return this.#boardTop + this.board.height + this.#key.height;
  }

  draw(captures: LaneCapture[], step: number): void {
    const [{ context }, { paper, ink, muted }] = [this, THEMES[this.#theme]];
    const [{ width, height }, bottom] = [this.#size, this.#keyBottom];
    context.fillStyle = css(paper);
    context.fillRect(0, 0, width, height);
    context.fillStyle = css(mix(paper, ink, 0.14));
    context.fillRect(PADDING, bottom + 4, width - 2 * PADDING, 1);
    this.#write(this.#title, PADDING, PADDING - 4, ink);
    this.#key.draw(context, PADDING, bottom - this.#key.height, muted);
    for (const [nth, { name, picture, sentence }] of captures.entries()) {
      const left = nth * this.#column;
      context.save();
      context.translate(left + Math.floor((this.#column - this.board.width) / 2), this.#boardTop);
      context.beginPath();
      context.rect(0, 0, this.board.width, this.board.height);
      context.clip();
      this.#host.renderer.snapshot({ ...picture, theme: this.#theme }, context, this.board);
      context.restore();
      const label = name === undefined ? '' : `${name} · ${exportText().stepNumber(amount(step))}`;
      this.#write([[{ text: label, x: 0, isBold: false }]], left + PADDING, this.#boardTop - LINE - 6, muted, 15);
      this.#write(wrap(context, sentence, this.#column - 2 * PADDING), left + PADDING, bottom + 14, ink);
    }
  }

  #write(lines: TextSpan[][], left: number, top: number, colour: number, size = TYPE): void {
    const { context } = this;
    [context.fillStyle, context.textBaseline] = [css(colour), 'middle'];
    for (const [row, spans] of lines.entries()) {
      for (const { text, x, isBold } of spans) {
        context.font = fontOf(isBold, size);
        context.fillText(text, left + x, top + (row + 0.5) * LINE, this.#column - 2 * PADDING);
      }
    }
  }
}
