// One picture of a step: the question, each lane's grid, and the sentences under them.

import { PROBLEMS } from '../../catalog/index.ts';
import { amount } from '../../i18n/format.ts';
import { css, mix, THEMES, themeName } from '../../model/palette.ts';
import { session } from '../../model/session.ts';
import { boards } from '../../render/board.ts';
import { camera, MARGIN, type Size } from '../../render/flat/camera.ts';
import { drawPicture } from '../../render/flat/draw.ts';
import type { Shot } from './capture.ts';
import { exportText } from './text.ts';

const [PADDING, TYPE, LINE, LARGEST_CELL, NARROWEST] = [18, 18, 26, 76, 440];
const FAMILY = getComputedStyle(document.documentElement).fontFamily;

type Run = { text: string; x: number; isBold: boolean };

/** A board that hugs the whole grid within `room`; zoomed in, it is the one on screen, to show the same cells. */
export function boardSize(room: Size, largestCell = LARGEST_CELL): Size {
  const [{ rows, cols }, { canvas }] = [session().grid, boards[0]];
  if (camera.value.zoom > 1) return { width: canvas.clientWidth, height: canvas.clientHeight };
  const fit = Math.min(largestCell, (room.width - 2 * MARGIN) / cols, (room.height - 2 * MARGIN) / rows);
  // Whole pixels keep the cells' edges sharp.
  const cell = fit > 4 ? Math.floor(fit) : fit;
  return { width: Math.ceil(cols * cell) + 2 * MARGIN, height: Math.ceil(rows * cell) + 2 * MARGIN };
}

export function contextOf({ width, height }: Size, scale: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new DOMException('There is no room for a canvas.', 'EncodingError');
  context.scale(scale, scale);
  return context;
}

const fontOf = (isBold: boolean, size = TYPE): string => `${isBold ? 700 : 400} ${size}px ${FAMILY}`;

/** Breaks a sentence at spaces, though never inside a cell's name. */
function wrap(context: CanvasRenderingContext2D, sentence: string, width: number): Run[][] {
  const lines: Run[][] = [];
  let [x, isBold] = [Number.POSITIVE_INFINITY, false];
  for (const word of sentence.replace(/(\(\d+,) (?=\d+\))/g, '$1\u00a0').split(/[ \n]+/)) {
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

export class Plate {
  readonly context: CanvasRenderingContext2D;
  readonly #board: Size;
  readonly #size: Size;
  /** The width of a lane. */
  readonly #column: number;
  readonly #title: Run[][];
  readonly #theme = themeName();

  /** It leaves room for the longest of `sentences`, so that every frame of an animation has one size. */
  constructor(room: Size, scale: number, lanes: number, sentences: string[]) {
    this.#board = boardSize({ width: lanes > 1 ? room.width * 0.7 : room.width, height: room.height });
    this.#column = Math.max(this.#board.width, NARROWEST) + 2 * (PADDING - 8);
    const [ruler, width] = [contextOf({ width: 1, height: 1 }, 1), this.#column * lanes];
    this.#title = wrap(ruler, `**${PROBLEMS[session().problem].words().question}**`, width - 2 * PADDING);
    const lines = Math.max(...sentences.map((sentence) => wrap(ruler, sentence, this.#column - 2 * PADDING).length));
    this.#size = { width, height: this.#boardTop + this.#board.height + lines * LINE + 1.5 * PADDING };
    this.context = contextOf(this.#size, scale);
  }

  get #boardTop(): number {
    return PADDING + (this.#title.length + 1) * LINE;
  }

  draw(shots: Shot[], step: number): void {
    const [{ context }, { paper, ink, muted }] = [this, THEMES[this.#theme]];
    const [{ width, height }, bottom] = [this.#size, this.#boardTop + this.#board.height];
    context.fillStyle = css(paper);
    context.fillRect(0, 0, width, height);
    context.fillStyle = css(mix(paper, ink, 0.14));
    context.fillRect(PADDING, bottom + 4, width - 2 * PADDING, 1);
    this.#write(this.#title, PADDING, PADDING - 4, ink);
    for (const [nth, { name, picture, sentence }] of shots.entries()) {
      const left = nth * this.#column;
      context.save();
      context.translate(left + Math.floor((this.#column - this.#board.width) / 2), this.#boardTop);
      context.beginPath();
      context.rect(0, 0, this.#board.width, this.#board.height);
      context.clip();
      drawPicture(context, this.#board, { ...picture, theme: this.#theme });
      context.restore();
      const label = name === undefined ? '' : `${name} · ${exportText().stepNumber(amount(step))}`;
      this.#write([[{ text: label, x: 0, isBold: false }]], left + PADDING, this.#boardTop - LINE - 6, muted, 15);
      this.#write(wrap(context, sentence, this.#column - 2 * PADDING), left + PADDING, bottom + 14, ink);
    }
  }

  #write(lines: Run[][], left: number, top: number, colour: number, size = TYPE): void {
    const { context } = this;
    [context.fillStyle, context.textBaseline] = [css(colour), 'middle'];
    for (const [row, runs] of lines.entries()) {
      for (const { text, x, isBold } of runs) {
        context.font = fontOf(isBold, size);
        context.fillText(text, left + x, top + (row + 0.5) * LINE, this.#column - 2 * PADDING);
      }
    }
  }
}
