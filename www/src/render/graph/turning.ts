// A grid on its way to being a graph: its cells shrink to the vertices, and then give way to the picture under them.

import { figure } from '../../i18n/format.ts';
import { inkOn } from '../../ui/colour.ts';
import { fittingCell } from '../flat/camera.ts';
import type { Point, Size } from '../renderer.ts';
import { between } from './curves.ts';
import type { DrawnVertices } from './edges.ts';
import { faint, type Pen } from './pen.ts';

/** How far `progress` has got from `begin` to `end`, gently at both. */
function eased(progress: number, begin: number, end: number): number {
  const share = Math.max(0, Math.min((progress - begin) / (end - begin), 1));
  return share * share * (3 - 2 * share);
}

export function drawTurning(
  pen: Pen,
  { width, height }: Size,
  rows: number[][],
  { places, radius }: Pick<DrawnVertices, 'places' | 'radius'>,
  progress: number,
): void {
  const { theme, context } = pen;
  const cols = rows[0]?.length ?? 1;
  const cell = fittingCell({ width, height }, { rows: rows.length, cols });
  const shrunk = eased(progress, 0.15, 0.6);
  const cover = 1 - eased(progress, 0.6, 1);
  const side = cell + (2 * radius - cell) * shrunk;
  pen.box([width / 2, height / 2], width, height, 0);
  pen.fill(theme.paper, cover);
  for (const [nth, value] of rows.flat().entries()) {
    const from: Point = [
      width / 2 + ((nth % cols) + 0.5 - cols / 2) * cell,
      height / 2 + (Math.floor(nth / cols) + 0.5 - rows.length / 2) * cell,
    ];
    const at = between(from, places[nth] ?? from, shrunk);
    pen.box(at, side, side, side * (0.1 + 0.4 * shrunk));
    pen.fill(theme.open, cover);
    pen.stroke(faint(theme, 0.45), 1.2, cover);
    context.globalAlpha = cover;
    pen.text(figure(value), at, Math.max(0.31 * side, radius), inkOn(theme.open));
    context.globalAlpha = 1;
  }
}
