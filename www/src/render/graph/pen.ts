// The shapes that a graph's picture is made of.

import { type CellView, isCell, type Node } from '../../engine/index.ts';
import { paletteOf, THEMES, type Theme } from '../../model/palette.ts';
import { inkOn, mix } from '../../ui/colour.ts';
import { along, angleBetween, Painter } from '../flat/painter.ts';
import type { Picture } from '../picture.ts';
import type { Point, Size } from '../renderer.ts';
import { type Curve, pointOn, shareAtRim } from './curves.ts';

export interface Stroke {
  colour: number;
  width: number;
  /** The lengths of a dash and a gap, in widths. */
  dashes?: [number, number];
}

export const vertexOf = (node: Node | undefined): number | undefined => (isCell(node) ? node.col - 1 : undefined);

/** What fills a vertex, and its column in the arrays. */
export function fillOf({ scene, theme: name }: Picture, { role, group }: CellView): number {
  const theme = THEMES[name];
  if (role === 'frontier') return theme.frontierWash;
  if (role === 'settled') return theme.visited;
  if (role === 'repeated') return theme.repeated[0] ?? theme.open;
  if (group === undefined) return theme.open;
  if ('colourOfSet' in scene) return scene.colourOfSet(paletteOf(name), group);
  return theme.landSets[group % theme.landSets.length] ?? theme.open;
}

export const faint = ({ paper, ink }: Theme, share: number): number => mix(paper, ink, share);

export class Pen extends Painter {
  constructor(context: CanvasRenderingContext2D, theme: Theme) {
    super(context, { left: 0, top: 0, cell: 1 }, theme);
  }

  /** With a `rim`, it ends in an arrowhead so far from its last point. */
  curve(curve: Curve, { colour, width, dashes }: Stroke, rim?: number): void {
    const head = Math.max(4 + 1.5 * width, 0.3 * (rim ?? 0));
    const end = rim === undefined ? 1 : shareAtRim(curve, rim + head);
    const pieces = curve.length === 2 ? 1 : 16;
    this.lines([Array.from({ length: pieces + 1 }, (_, nth) => pointOn(curve, (end * nth) / pieces))]);
    this.context.setLineDash(dashes?.map((length) => length * width) ?? []);
    this.stroke(colour, width);
    this.context.setLineDash([]);
    if (rim === undefined) return;
    const [tail, tip] = [pointOn(curve, end), pointOn(curve, shareAtRim(curve, rim))];
    const angle = angleBetween(tail, tip);
    this.arrowhead(along(tip, angle, -head), angle, head);
    this.fill(colour);
  }

  box([x, y]: Point, width: number, height: number, rounding: number): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, rounding);
  }

  tagSize(text: string, size: number): Size {
    return { width: Math.max(this.widthOf(text, size, 650) + 0.6 * size, 1.35 * size), height: 1.35 * size };
  }

  /** Text on a rounded patch. */
  tag(text: string, at: Point, size: number, fill: number, border?: number, ink = inkOn(fill)): void {
    const { width, height } = this.tagSize(text, size);
    this.box(at, width, height, 0.45 * size);
    this.fill(fill);
    if (border !== undefined) this.stroke(border, 1.5);
    this.text(text, [at[0], at[1] + 0.05 * size], size, ink, 650);
  }

  /** Text that is made smaller until it fits. */
  fitted(text: string, at: Point, size: number, room: number, colour: number, weight: number): void {
    this.text(text, at, Math.floor(Math.min(size, (size * room) / this.widthOf(text, size, weight))), colour, weight);
  }
}
