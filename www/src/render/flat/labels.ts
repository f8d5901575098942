// What is written on the cells: heights, the method's numbers, and arrows to where those came from.
import {
  type Arrows,
  type Cell,
  type CellView,
  type Frame,
  isCell,
  type Label,
  type Node,
  type Notation,
} from '../../engine/index.ts';
import { brief, figure } from '../../i18n/format.ts';
import { inkOn, mix } from '../../ui/colour.ts';
import type { Point } from '../renderer.ts';
import { along, angleBetween, DIGIT_WIDTH, type Painter } from './painter.ts';

const SMALLEST_TYPE = 9;
/** Below this many pixels a cell has room for one number, and the method's own wins. */
const ROOM_FOR_TWO = 30;

export interface LabelOptions {
  /** Values above this are cells that a list leaves out. */
  days: number | undefined;
  notation: Notation | undefined;
  /** Leaves a box for each of the method's numbers, for a handout. */
  isBlank: boolean;
}

/** A value's text and the size at which it fits `width`, shortened if it has to be. */
function fit(value: Label, width: number, largest: number): [string, number] | undefined {
  for (const text of [figure(value), brief(value)]) {
    const size = Math.min(largest, width / (text.length * DIGIT_WIDTH));
    if (size >= Math.min(SMALLEST_TYPE, largest)) return [text, size];
  }
  return undefined;
}

export function drawLabels(painter: Painter, frame: Frame, { days, notation, isBlank }: LabelOptions): void {
  const side = painter.layout.cell;
  const [arrows, corner] = [
    notation?.arrows ?? 'from-parent',
    notation?.label === 'set-size' ? 'root' : 'plain',
  ] as const;
  const key = ({ row, col }: Cell): string => `${row},${col}`;
  const paved = new Set([...frame.route, ...frame.barrier].flat().filter(isCell).map(key));
  for (const [nth, cell] of frame.cells.entries()) {
    const colour = frame.colours[nth] ?? 0;
    const ink = inkOn(colour);
    const isCramped = side < ROOM_FOR_TWO && cell.label !== undefined && !isBlank;
    const middle = isCramped
      ? cell.label
      : cell.height !== undefined && days !== undefined && cell.height > days
        ? '∞'
        : cell.height;
    const main =
      middle === undefined ? undefined : fit(middle, side * 0.8, Math.max(side * 0.31, Math.min(12, side * 0.5)));
    if (main)
      painter.text(
        main[0],
        painter.at(cell, 0.5, 0.53),
        main[1],
        paved.has(key(cell)) ? painter.theme.ink : ink,
        isCramped ? 700 : 500,
      );
    if (side < ROOM_FOR_TWO) continue;
    const accent = mix(colour, ink, 0.85);
    if (cell.label !== undefined) drawCorner(painter, cell, cell.label, accent, isBlank ? 'blank' : corner);
    if (!isBlank) for (const parent of cell.parents) drawParent(painter, cell, parent, arrows, mix(colour, ink, 0.62));
  }
}

function drawCorner(
  painter: Painter,
  cell: CellView,
  label: Label,
  ink: number,
  style: 'plain' | 'root' | 'blank',
): void {
  const side = painter.layout.cell;
  const [text, size] = fit(label, side * 0.66, Math.max(10, side * 0.2)) ?? ['…', 10];
  const [x, y] = painter.at(cell, 0.88, 0.2);
  if (style !== 'plain') {
    const width = style === 'blank' ? side * 0.36 : text.length * size * DIGIT_WIDTH;
    painter.context.beginPath();
    painter.context.roundRect(
      x - width - size * 0.3,
      y - size * 0.62,
      width + size * 0.6,
      size * 1.2,
      size * (style === 'root' ? 0.6 : 0.15),
    );
    painter.fill(style === 'root' ? ink : painter.theme.paper);
    if (style === 'blank') {
      painter.stroke(ink, 1);
      return;
    }
  }
  painter.text(text, [x, y], size, style === 'root' ? inkOn(ink) : ink, 700, 'right');
}

const SIDE_ANGLES = { top: -Math.PI / 2, bottom: Math.PI / 2, left: Math.PI, right: 0 };

function drawParent(painter: Painter, cell: Cell, parent: Node, arrows: Arrows, ink: number): void {
  const [centre, side] = [painter.at(cell), painter.layout.cell];
  const angle = isCell(parent) ? angleBetween(centre, painter.at(parent)) : SIDE_ANGLES[parent];
  if (arrows === 'pointer') {
    // The parent may be anywhere, so a needle points its way.
    const pivot: Point = painter.at(cell, 0.8, 0.21);
    painter.lines([[along(pivot, angle, -side * 0.09), pivot]]);
    painter.stroke(ink, side * 0.03);
    painter.arrowhead(along(pivot, angle, side * 0.03), angle, side * 0.07);
  } else {
    const turn = { 'to-parent': 0, 'from-parent': Math.PI }[arrows];
    painter.arrowhead(along(centre, angle, side / 2), angle + turn, side * 0.09);
  }
  painter.fill(ink);
}
