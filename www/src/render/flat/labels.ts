// What is written on the cells: heights, the method's numbers, and arrows to where those came from.
import { hasBreakableWalls, hasSources, isAdditions, isMap } from '../../catalog/cells.ts';
import {
  type Arrows,
  type Cell,
  type CellView,
  type Frame,
  isCell,
  type Label,
  type Node,
  sameNode,
} from '../../engine/index.ts';
import { brief, figure } from '../../i18n/format.ts';
import { inkOn, mix } from '../../ui/colour.ts';
import { noteMarks, type Picture } from '../picture.ts';
import type { Point } from '../renderer.ts';
import { along, angleBetween, DIGIT_WIDTH, type Painter } from './painter.ts';
import { ROOM_FOR_BADGE } from './tiles.ts';

const SMALLEST_TYPE = 9;
/** Below this many pixels a cell has room for one number, and the method's own wins. */
const ROOM_FOR_TWO = 30;
const ROOM_FOR_ARROWS = 24;

/** A value's text and the size at which it fits `width`, shortened if it has to be. */
function fit(value: Label, width: number, largest: number): [string, number] | undefined {
  for (const text of [figure(value), brief(value)]) {
    const size = Math.min(largest, width / (text.length * DIGIT_WIDTH));
    if (size >= Math.min(SMALLEST_TYPE, largest)) return [text, size];
  }
  return undefined;
}

const isEnd = ({ hasEnds, grid }: Picture, cell: Cell): boolean =>
  hasEnds && (sameNode(cell, grid.start) || sameNode(cell, grid.goal));

/** Where a cell's main number goes. */
const middleOf = (painter: Painter, picture: Picture, cell: Cell): Point =>
  painter.at(cell, 0.5, painter.layout.cell < ROOM_FOR_BADGE && isEnd(picture, cell) ? 0.68 : 0.53);

/** On a blank handout every cell that could get a number has a box, or the boxes would tell which ones do. */
const hasBox = ({ problem, notation }: Picture, cell: CellView): boolean =>
  notation?.label !== undefined &&
  (cell.ground !== 'wall' || hasBreakableWalls(problem)) &&
  !(hasSources(problem) && cell.height === 1);

export function drawLabels(painter: Painter, frame: Frame, picture: Picture): void {
  const { problem, notation, isBlank } = picture;
  const { theme, layout } = painter;
  const key = ({ row, col }: Cell): string => `${row},${col}`;
  const onRoads = [...frame.route, ...frame.barrier, frame.arrival?.[1], frame.departure?.[0]];
  const paved = new Set(onRoads.flat().filter(isCell).map(key));
  const broken = new Set(frame.broken.map(key));
  const [draw, room] = isMap(problem) ? [drawMapCell, ROOM_FOR_ARROWS] : [drawValues, ROOM_FOR_TWO];
  for (const [nth, cell] of frame.cells.entries()) {
    const colour = frame.colours[nth] ?? 0;
    const beneath = broken.has(key(cell)) ? theme.broken : paved.has(key(cell)) ? theme.paper : colour;
    draw(painter, cell, picture, colour, beneath === theme.paper ? theme.ink : inkOn(beneath), paved.has(key(cell)));
    if (layout.cell < room || isBlank) continue;
    if (cell.parents.length > 0)
      noteMarks(picture, cell.ground === 'wall' && painter.isEntry(cell) ? 'layer-arrow' : 'arrow');
    for (const parent of cell.parents) drawParent(painter, cell, parent, notation?.arrows ?? 'from-parent', colour);
  }
}

/** A cell whose value is not worth showing has the method's number in its middle. */
function drawMapCell(painter: Painter, cell: CellView, picture: Picture, colour: number, ink: number): void {
  const { context, theme } = painter;
  const side = painter.layout.cell;
  const { problem, isBlank } = picture;
  const isSource = hasSources(problem) && cell.height === 1;
  if (isSource) {
    painter.disc(painter.at(cell), side * 0.33);
    painter.fill(theme.ink);
  }
  if (isBlank && hasBox(picture, cell)) {
    context.beginPath();
    context.roundRect(...painter.at(cell, 0.26, 0.3), side * 0.48, side * 0.4, side * 0.04);
    painter.fill(theme.paper);
    painter.stroke(inkOn(colour), 1);
  }
  if (isBlank || cell.label === undefined) return;
  noteMarks(picture, 'middle-number');
  const fitted = fit(cell.label, side * (isSource ? 0.55 : 0.76), Math.max(side * 0.34, Math.min(12, side * 0.5)));
  if (fitted) painter.text(fitted[0], middleOf(painter, picture, cell), fitted[1], isSource ? theme.paper : ink, 700);
}

/** The cell's own value is in its middle, and the method's number in its corner. */
function drawValues(
  painter: Painter,
  cell: CellView,
  picture: Picture,
  colour: number,
  ink: number,
  isPaved: boolean,
): void {
  const { problem, grid, notation, isBlank } = picture;
  const side = painter.layout.cell;
  const isCramped = side < ROOM_FOR_TWO && cell.label !== undefined && !isBlank;
  const isUnlisted = cell.height !== undefined && cell.height > (grid.days ?? cell.height);
  const never = isAdditions(problem) ? undefined : '∞';
  const middle = isCramped ? cell.label : isUnlisted ? never : cell.height;
  const fitted =
    middle === undefined ? undefined : fit(middle, side * 0.8, Math.max(side * 0.31, Math.min(12, side * 0.5)));
  if (fitted) painter.text(fitted[0], middleOf(painter, picture, cell), fitted[1], ink, isCramped ? 700 : 500);
  if (fitted) noteMarks(picture, isCramped ? 'middle-number' : 'own-number');
  if (side < ROOM_FOR_TWO || (isBlank ? !hasBox(picture, cell) : cell.label === undefined)) return;
  const style = isBlank ? 'blank' : notation?.label === 'set-size' ? 'root' : isPaved ? 'over-road' : 'plain';
  noteMarks(picture, style === 'root' ? 'badge' : 'corner-number');
  const room = side * (isEnd(picture, cell) ? 0.52 : 0.66);
  drawCorner(painter, cell, fit(cell.label ?? 0, room, Math.max(10, side * 0.2)) ?? ['…', 10], colour, style);
}

function drawCorner(
  painter: Painter,
  cell: CellView,
  [text, size]: [string, number],
  colour: number,
  style: 'plain' | 'over-road' | 'root' | 'blank',
): void {
  const side = painter.layout.cell;
  const ink = mix(colour, inkOn(colour), 0.85);
  const [x, y] = painter.at(cell, 0.88, 0.2);
  if (style !== 'plain') {
    const width = style === 'blank' ? side * 0.36 : text.length * size * DIGIT_WIDTH;
    const pad = size * (style === 'over-road' ? 0.12 : 0.3);
    painter.context.beginPath();
    painter.context.roundRect(
      x - width - pad,
      y - size * 0.62,
      width + 2 * pad,
      size * 1.2,
      size * (style === 'root' ? 0.6 : 0.15),
    );
    painter.fill(style === 'root' ? ink : style === 'blank' ? painter.theme.paper : colour);
    if (style === 'blank') {
      painter.stroke(ink, 1);
      return;
    }
  }
  painter.text(text, [x, y], size, style === 'root' ? inkOn(ink) : ink, 700, 'right');
}

const SIDE_ANGLES = { top: -Math.PI / 2, bottom: Math.PI / 2, left: Math.PI, right: 0 };

function drawParent(painter: Painter, cell: CellView, parent: Node, arrows: Arrows, colour: number): void {
  const centre = painter.at(cell);
  const side = painter.layout.cell;
  const ink = mix(colour, inkOn(colour), 0.62);
  const angle = isCell(parent) ? angleBetween(centre, painter.at(parent)) : SIDE_ANGLES[parent];
  if (arrows === 'pointer') {
    // The parent may be anywhere, so a needle points its way.
    const pivot: Point = painter.at(cell, 0.8, 0.21);
    painter.lines([[along(pivot, angle, -side * 0.09), pivot]]);
    painter.stroke(ink, side * 0.03);
    painter.arrowhead(along(pivot, angle, side * 0.03), angle, side * 0.07);
  } else {
    const turn = arrows === 'from-parent' ? Math.PI : 0;
    // A triangle alone does not show that it points at a corner, so there it has a tail.
    const isDiagonal = isCell(parent) && parent.row !== cell.row && parent.col !== cell.col;
    if (isDiagonal) {
      painter.lines([[along(centre, angle, side * 0.48), along(centre, angle, side * 0.86)]]);
      painter.stroke(ink, Math.max(1.2, side * 0.035));
    }
    painter.arrowhead(along(centre, angle, side * (isDiagonal ? 0.48 : 0.5)), angle + turn, side * 0.09);
    // Half of it lies on a wall, and half perhaps on open ground.
    if (cell.ground === 'wall' || (isCell(parent) && painter.isWall(parent))) {
      painter.stroke(painter.theme.paper, 2);
      painter.fill(painter.isEntry(cell) ? painter.theme.broken : painter.theme.muted);
      return;
    }
  }
  painter.fill(ink);
}
