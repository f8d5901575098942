// Shapes and text on a canvas, placed by cell.

import type { Cell } from '../../engine/index.ts';
import type { Theme } from '../../model/palette.ts';
import type { Shape } from '../../model/shapes.ts';
import { css } from '../../ui/colour.ts';
import type { Point } from '../renderer.ts';
import type { Placement } from './camera.ts';

const FONT = 'Inter, system-ui, "Segoe UI", "Noto Sans CJK KR", sans-serif';
/** The width of a digit, in ems. Measuring each label would cost more than drawing it. */
export const DIGIT_WIDTH = 0.62;

/** Which cells are walls, and whether they are drawn in one layer of several. */
interface Walls {
  has(cell: Cell): boolean;
  isLayer: boolean;
}

const paths = new Map<Shape, Path2D>();

export class Painter {
  readonly context: CanvasRenderingContext2D;
  readonly layout: Placement;
  readonly theme: Theme;
  readonly #walls: Walls | undefined;
  #font = '';

  constructor(context: CanvasRenderingContext2D, layout: Placement, theme: Theme, walls?: Walls) {
    this.context = context;
    this.layout = layout;
    this.theme = theme;
    this.#walls = walls;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.textBaseline = 'middle';
  }

  isWall(cell: Cell): boolean {
    return this.#walls?.has(cell) ?? false;
  }

  /** Whether a move onto the cell comes from the layer before this one. */
  isEntry(cell: Cell): boolean {
    return this.#walls?.isLayer === true && this.isWall(cell);
  }

  /** A point of a cell, as shares of its side from the top left. */
  at({ row, col }: Cell, across = 0.5, down = 0.5): Point {
    const { left, top, cell } = this.layout;
    return [left + (col - 1 + across) * cell, top + (row - 1 + down) * cell];
  }

  /** Begins a path with a cell's rounded square, `inset` pixels in from its edges. */
  square(cell: Cell, inset: number): void {
    const [x, y] = this.at(cell, 0, 0);
    const side = this.layout.cell;
    this.context.beginPath();
    this.context.roundRect(
      x + inset,
      y + inset,
      side - 2 * inset,
      side - 2 * inset,
      Math.max(0, side * 0.11 - inset / 2),
    );
  }

  /** Begins a path of separate lines. */
  lines(segments: readonly (readonly Point[])[]): void {
    this.context.beginPath();
    for (const points of segments) {
      for (const [nth, point] of points.entries())
        nth === 0 ? this.context.moveTo(...point) : this.context.lineTo(...point);
    }
  }

  disc(centre: Point, radius: number): void {
    this.context.beginPath();
    this.context.arc(...centre, radius, 0, 2 * Math.PI);
  }

  /** Begins a path with a triangle centred on a point, pointing along `angle`. */
  arrowhead([x, y]: Point, angle: number, size: number): void {
    const corner = (turn: number): Point => [x + size * Math.cos(angle + turn), y + size * Math.sin(angle + turn)];
    this.lines([[corner(0), corner(2.2), corner(-2.2)]]);
    this.context.closePath();
  }

  /** Draws a shape on a cell, with a line `width` pixels wide. */
  shape(shape: Shape, cell: Cell, colour: number, width: number, fill?: number): void {
    const { context } = this;
    const scale = this.layout.cell / 100;
    const path = paths.get(shape) ?? new Path2D(shape.path);
    paths.set(shape, path);
    context.save();
    context.transform(scale, 0, 0, scale, ...this.at(cell, 0, 0));
    if (fill !== undefined) {
      context.fillStyle = css(fill);
      context.fill(path);
    }
    context.globalAlpha = shape.strength;
    context.strokeStyle = css(colour);
    context.lineWidth = width / scale;
    context.stroke(path);
    context.restore();
  }

  fill(colour: number, alpha = 1): void {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = css(colour);
    this.context.fill();
    this.context.globalAlpha = 1;
  }

  stroke(colour: number, width: number, alpha = 1): void {
    this.context.globalAlpha = alpha;
    this.context.strokeStyle = css(colour);
    this.context.lineWidth = width;
    this.context.stroke();
    this.context.globalAlpha = 1;
  }

  text(text: string, at: Point, size: number, colour: number, weight = 500, align: CanvasTextAlign = 'center'): void {
    this.#useFont(size, weight);
    this.context.textAlign = align;
    this.context.fillStyle = css(colour);
    this.context.fillText(text, ...at);
  }

  widthOf(text: string, size: number, weight: number): number {
    this.#useFont(size, weight);
    return this.context.measureText(text).width;
  }

  #useFont(size: number, weight: number): void {
    const font = `${weight} ${Math.round(size)}px ${FONT}`;
    if (font !== this.#font) this.context.font = font;
    this.#font = font;
  }
}

export const angleBetween = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

export const along = (from: Point, angle: number, distance: number): Point => [
  from[0] + distance * Math.cos(angle),
  from[1] + distance * Math.sin(angle),
];
