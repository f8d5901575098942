// One picture of a step: the question, each lane's grid with the code and panels beside it, and the sentences.

import { questionOf } from '../../catalog/answers.ts';
import { amount, withBareNames } from '../../i18n/format.ts';
import { THEMES } from '../../model/palette.ts';
import type { Key } from '../../panels/legend.ts';
import type { Point, Size, SnapshotSize } from '../../render/renderer.ts';
import { css, mix } from '../../ui/colour.ts';
import { themeName } from '../../ui/theme.ts';
import type { LaneCapture } from './capture.ts';
import { KeyImage } from './key-image.ts';
import type { Part } from './parts.ts';
import { type Column, SideImage, widthOf } from './side-image.ts';
import { exportText } from './text.ts';
import type { Stage } from './walker.ts';

export const PADDING = 18;
const TYPE = 18;
export const LINE = 26;
const LARGEST_CELL = 110;
const NARROWEST = 440;
const LOWEST_SIDE = 440;

type TextSpan = { text: string; x: number; isBold: boolean };

export function contextOf({ width, height }: Size, scale: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new DOMException('There is no room for a canvas.', 'EncodingError');
  context.scale(scale, scale);
  return context;
}

export const fontOf = (isBold: boolean, size = TYPE): string =>
  `${isBold ? 700 : 400} ${size}px ${getComputedStyle(document.documentElement).fontFamily}`;

/** Breaks a sentence at spaces, though never inside a cell's name. */
export function wrap(context: CanvasRenderingContext2D, sentence: string, width: number): TextSpan[][] {
  const lines: TextSpan[][] = [];
  let x = Number.POSITIVE_INFINITY;
  let isBold = false;
  for (const word of withBareNames(sentence)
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

export function writeLines(
  context: CanvasRenderingContext2D,
  lines: TextSpan[][],
  [left, top]: Point,
  colour: number,
  size = TYPE,
  widest?: number,
): void {
  context.fillStyle = css(colour);
  context.textBaseline = 'middle';
  for (const [row, spans] of lines.entries()) {
    for (const { text, x, isBold } of spans) {
      context.font = fontOf(isBold, size);
      context.fillText(text, left + x, top + (row + 0.5) * LINE, widest);
    }
  }
}

export interface Plan {
  /** For a lane's grid. */
  room: Size;
  scale: number;
  lanes: number;
  parts: Part[];
  /** The longest of these gets room, so that every frame of an animation has one size. */
  sentences: string[];
  key: Key;
}

const columnsOf = (parts: Part[]): Column[] => parts.filter((part) => part === 'code' || part === 'panels');

/** The size of a lane's grid. */
export function boardSize(
  { workspace, renderer }: Stage,
  { room, lanes, parts }: Pick<Plan, 'room' | 'lanes' | 'parts'>,
): SnapshotSize {
  const share = lanes > 1 || columnsOf(parts).length > 1 ? 0.72 : 1;
  return renderer.snapshotSize({ width: room.width * share, height: room.height }, LARGEST_CELL, workspace.layersApart);
}

/** It must be disposed of. */
export class StepImage {
  readonly context: CanvasRenderingContext2D;
  readonly board: SnapshotSize;
  readonly #stage: Stage;
  readonly #size: Size;
  /** The width of a lane, and of the sentence under it. */
  readonly #column: number;
  readonly #sentenceWidth: number;
  readonly #title: TextSpan[][];
  readonly #key: KeyImage;
  readonly #sides: SideImage[];
  readonly #plan: Omit<Plan, 'room'>;
  readonly #theme = themeName();

  constructor(stage: Stage, board: SnapshotSize, plan: Omit<Plan, 'room'>) {
    const { scale, lanes, parts, sentences } = plan;
    this.#stage = stage;
    this.#plan = plan;
    this.board = board;
    const columns = columnsOf(parts);
    this.#sides = columns.map((column) => new SideImage(column, scale));
    this.#column = Math.max(this.board.width, NARROWEST) + 2 * (PADDING - 8);
    const width = columns.reduce((sum, column) => sum + widthOf(column) + PADDING, this.#column * lanes);
    this.#sentenceWidth = (lanes > 1 ? this.#column : width) - 2 * PADDING;
    const ruler = contextOf({ width: 1, height: 1 }, 1);
    const question = `**${questionOf(stage.workspace.session)}**`;
    this.#title = parts.includes('question') ? wrap(ruler, question, width - 2 * PADDING) : [];
    const key = parts.includes('legend') ? plan.key : [];
    this.#key = new KeyImage(key, ruler, fontOf(false, 14), this.#column * lanes - 2 * PADDING);
    const lines = Math.max(0, ...sentences.map((sentence) => wrap(ruler, sentence, this.#sentenceWidth).length));
    this.#size = { width, height: this.#bodyBottom + (parts.includes('sentence') ? lines * LINE + 1.5 * PADDING : 8) };
    this.context = contextOf(this.#size, scale);
  }

  get #bodyTop(): number {
    return this.#title.length * LINE + PADDING - 6;
  }

  get #bodyBottom(): number {
    const own = LINE + 6 + this.board.height + this.#key.height;
    return this.#bodyTop + Math.max(own, this.#sides.length > 0 ? LOWEST_SIDE : 0);
  }

  /** It reads the runs at once, so they may move while it is awaited. */
  async draw(captures: LaneCapture[], step: number): Promise<void> {
    const { context, board } = this;
    const { paper, ink, muted } = THEMES[this.#theme];
    const { width, height } = this.#size;
    const top = this.#bodyTop;
    const bottom = this.#bodyBottom;
    const hasSentence = this.#plan.parts.includes('sentence');
    context.fillStyle = css(paper);
    context.fillRect(0, 0, width, height);
    context.fillStyle = css(mix(paper, ink, 0.14));
    if (hasSentence) context.fillRect(PADDING, bottom + 4, width - 2 * PADDING, 1);
    this.#write(this.#title, PADDING, PADDING - 4, ink);
    const boardTop = Math.round((top + LINE + 6 + bottom - board.height - this.#key.height) / 2);
    this.#key.draw(context, PADDING, boardTop + board.height, muted);
    for (const [nth, { name, picture, sentence }] of captures.entries()) {
      const left = nth * this.#column;
      context.save();
      context.translate(left + Math.floor((this.#column - board.width) / 2), boardTop);
      context.beginPath();
      context.rect(0, 0, board.width, board.height);
      context.clip();
      this.#stage.renderer.snapshot({ ...picture, theme: this.#theme }, context, board);
      context.restore();
      const label = name === undefined ? '' : `${name} · ${exportText().stepNumber(amount(step))}`;
      this.#write([[{ text: label, x: 0, isBold: false }]], left + PADDING, top, muted, 15);
      if (hasSentence) this.#write(wrap(context, sentence, this.#sentenceWidth), left + PADDING, bottom + 14, ink);
    }
    await this.#drawSides(captures[0]?.name !== undefined);
  }

  dispose(): void {
    for (const side of this.#sides) side.dispose();
  }

  /** A column that is too tall is made smaller, and never cut. */
  async #drawSides(isOfStep: boolean): Promise<void> {
    const taking = this.#sides.map(async (side) => [side, await side.take(this.#stage.workspace, isOfStep)] as const);
    let left = this.#column * this.#plan.lanes;
    for (const [{ column }, image] of await Promise.all(taking)) {
      const fit = Math.min(1 / this.#plan.scale, (this.#bodyBottom - this.#bodyTop - 4) / image.height);
      this.context.drawImage(image, left, this.#bodyTop + 2, image.width * fit, image.height * fit);
      left += widthOf(column) + PADDING;
    }
  }

  #write(lines: TextSpan[][], left: number, top: number, colour: number, size = TYPE): void {
    writeLines(this.context, lines, [left, top], colour, size, size === TYPE ? undefined : this.#column - 2 * PADDING);
  }
}
