// What lies over and round the cells: routes, the ends, the sides, and the step's own cells.

import { terms } from '../../catalog/terms.ts';
import {
  type Cell,
  type Dimensions,
  type Frame,
  isCell,
  type Node,
  type Palette,
  type Side,
  sameNode,
} from '../../engine/index.ts';
import type { Focus } from '../../model/focus.ts';
import type { FocusMark } from '../../model/marks.ts';
import { inkOn, mix } from '../../ui/colour.ts';
import type { Point, Size } from '../renderer.ts';
import { MARGIN } from './camera.ts';
import { along, angleBetween, type Painter } from './painter.ts';
import { drawBreach, ROOM_FOR_BADGE, SMALLEST_TILE } from './tiles.ts';

/** How far a road reaches towards a cell of another layer, in cells. */
const STUB = 0.25;
const BAR = MARGIN - 5;
/** A cell smaller than this is ringed, as an outline would be lost. */
const SMALLEST_OUTLINED = 9;

/** Where a line from `from` to a node ends. */
function anchor(painter: Painter, node: Node, from: Node | undefined, { rows, cols }: Dimensions): Point {
  if (isCell(node)) return painter.at(node);
  const [x, y] = isCell(from) ? painter.at(from) : painter.at({ row: (rows + 1) / 2, col: (cols + 1) / 2 });
  const [left, top, width, height] = barOf(painter, node, { rows, cols });
  return width > height ? [x, top + height / 2] : [left + width / 2, y];
}

function barOf(
  { layout: { left, top, cell } }: Painter,
  side: Side,
  { rows, cols }: Dimensions,
): [number, number, number, number] {
  if (side === 'top' || side === 'bottom')
    return [left + 1, side === 'top' ? top - BAR - 2 : top + rows * cell + 2, cols * cell - 2, BAR];
  return [side === 'left' ? left - BAR - 2 : left + cols * cell + 2, top + 1, BAR, rows * cell - 2];
}

/** A route is a road with the cells' numbers written on it. Its `width` is a share of a cell's. */
export function drawRoutes(painter: Painter, frame: Frame, grid: Dimensions, width: number): void {
  const { theme, layout } = painter;
  // Between layers, each has its own end of the move.
  const stub = (from: Cell, to: Cell): [Cell, Cell] => [
    from,
    { row: from.row + (to.row - from.row) * STUB, col: from.col + (to.col - from.col) * STUB },
  ];
  const { departure, arrival } = frame;
  const stubs = [departure && stub(...departure), arrival && stub(arrival[1], arrival[0])].filter(
    (move) => move !== undefined,
  );
  const chain = frame.chain.map(([from, to]): [Cell, Node] =>
    painter.isEntry(from) && isCell(to) ? stub(from, to) : [from, to],
  );
  const roads = [
    [frame.barrier, theme.barrier, theme.barrierFill],
    [[...frame.route, ...stubs], theme.route, theme.paper],
  ] as const;
  for (const [moves, kerb, surface] of roads) {
    painter.lines(moves.map(([from, to]) => [painter.at(from), anchor(painter, to, from, grid)]));
    painter.stroke(kerb, layout.cell * width + 4);
    painter.stroke(surface, layout.cell * width);
  }
  painter.lines(chain.map(([from, to]) => [painter.at(from), anchor(painter, to, from, grid)]));
  painter.stroke(theme.chain, layout.cell * 0.4, 0.4);
  for (const wall of frame.broken) drawBreach(painter, wall);
}

/** The edges that a crossing joins, each in the colour of its set. */
export function drawSides(painter: Painter, frame: Frame, grid: Dimensions, palette: Palette): void {
  for (const [side, group] of frame.sides) {
    const isBank = side === 'left' || side === 'right';
    const colour =
      group === undefined ? mix(painter.theme.paper, painter.theme.ink, 0.14) : palette.colourOfEnd(group, isBank);
    const [left, top, width, height] = barOf(painter, side, grid);
    painter.context.beginPath();
    painter.context.roundRect(left, top, width, height, 4);
    painter.fill(colour);
    if (group !== undefined) painter.stroke(mix(colour, painter.theme.ink, 0.55), 1.5);
    if (side === 'top') {
      nameTop(painter, [left, top + height / 2 + 0.5], colour);
      continue;
    }
    painter.context.translate(left + width / 2, top + height / 2);
    painter.context.rotate(isBank ? -Math.PI / 2 : 0);
    painter.text(terms().sides[side], [0, 0.5], 11, inkOn(colour), 700);
    painter.context.rotate(isBank ? Math.PI / 2 : 0);
    painter.context.translate(-left - width / 2, -top - height / 2);
  }
}

/** The top bar holds the column numbers, so its name goes between two of them, or else before the bar. */
function nameTop(painter: Painter, [left, y]: Point, colour: number): void {
  const name = terms().sides.top;
  const { cell } = painter.layout;
  const width = painter.widthOf(name, 11, 700);
  if (left >= width + 4) painter.text(name, [left - 4, y], 11, painter.theme.ink, 700, 'right');
  else if (cell >= width + 14) painter.text(name, [left + cell - 1, y], 11, inkOn(colour), 700);
}

/** Row and column numbers, on whichever side has no bar. They stay in view while the grid is panned. */
export function drawRulers(
  painter: Painter,
  frame: Frame,
  size: Size,
  [first, last]: [Cell, Cell],
  firstIndex = 1,
): void {
  const { left, top, cell } = painter.layout;
  const has = (side: Side): boolean => frame.sides.some(([each]) => each === side);
  const every = [1, 2, 5]
    .flatMap((digit) => [0, 1, 2, 3, 4, 5, 6, 7].map((power) => digit * 10 ** power))
    .sort((a, b) => a - b);
  const shift = firstIndex - 1;
  const ticks = (from: number, to: number, room: number): number[] => {
    const pitch = every.find((cells) => cells * cell >= room) ?? to;
    const [start, end] = [Math.ceil((from + shift) / pitch), Math.floor((to + shift) / pitch)];
    return Array.from({ length: Math.max(0, end - start + 1) }, (_, nth) => (start + nth) * pitch - shift);
  };
  const number = (
    value: number,
    [x, y]: Point,
    align: CanvasTextAlign,
    isOver: boolean,
    ink = painter.theme.muted,
  ): void => {
    if (isOver) {
      const width = String(value).length * 7 + 4;
      painter.context.beginPath();
      painter.context.roundRect(x - (align === 'right' ? width - 2 : width / 2), y - 7, width, 14, 3);
      painter.fill(painter.theme.paper, 0.85);
    }
    painter.text(String(value + shift), [x, y], 11, ink, 500, align);
  };
  const digits = String(last.row).length * 7;
  const isCrowded = cell < 20;
  const x = Math.max(left - 5 - (has('left') ? BAR + 2 : 0), digits + 2);
  for (const row of ticks(first.row, last.row, isCrowded ? 50 : 20))
    number(row, [x, painter.at({ row, col: 1 })[1]], 'right', x > left - (has('left') ? BAR : 0));
  const y = Math.max(top - 9, 8);
  for (const col of ticks(first.col, last.col, isCrowded ? 60 : String(last.col).length * 7 + 6)) {
    const [at] = painter.at({ row: 1, col });
    if (at < size.width) number(col, [at, y], 'center', y > top, has('top') ? painter.theme.ink : undefined);
  }
}

export function drawEnds(painter: Painter, start: Cell, goal: Cell): void {
  const side = painter.layout.cell;
  // On a small cell the badge makes way for the number.
  const [radius, corner] =
    side < SMALLEST_TILE
      ? [8, 0.5]
      : side < ROOM_FOR_BADGE
        ? [Math.max(5, side * 0.16), 0.14]
        : [side * 0.14 + 1, 0.18];
  const isOne = sameNode(start, goal);
  for (const [cell, letter, isBelow] of [
    [start, 'S', false],
    [goal, 'G', isOne],
  ] as const) {
    const centre = painter.at(cell, corner, isBelow ? 1 - corner : corner);
    drawBadge(painter, letter, centre, radius);
  }
}

export function drawBadge(painter: Painter, letter: string, centre: Point, radius: number): void {
  painter.disc(centre, radius);
  painter.stroke(painter.theme.paper, 2);
  painter.fill(painter.theme.ink);
  painter.text(letter, [centre[0], centre[1] + 0.5], Math.max(8, radius * 1.2), painter.theme.paper, 700);
}

export function ring(
  painter: Painter,
  node: Node | undefined,
  grid: Dimensions,
  colour: number,
  isDashed = false,
): void {
  if (node === undefined) return;
  const side = painter.layout.cell;
  const width = isCell(node) ? Math.max(2, side * (isDashed ? 0.04 : 0.055)) : 2.5;
  if (!isCell(node)) {
    painter.context.beginPath();
    painter.context.roundRect(...barOf(painter, node, grid), 4);
  } else if (side < SMALLEST_OUTLINED) {
    painter.disc(painter.at(node), SMALLEST_OUTLINED);
    painter.stroke(painter.theme.paper, width + 2);
  } else {
    painter.square(node, width * (isDashed ? 0.2 : 0.85));
    // Without an edge, the outline would be lost on a wall.
    if (painter.isWall(node)) painter.stroke(painter.theme.paper, width + 3);
  }
  painter.context.setLineDash(isDashed ? [width * 1.5, width * 2.2] : []);
  painter.stroke(colour, width);
  painter.context.setLineDash([]);
}

/** The step's cell is outlined, and an arrow leads to its other one: hollow if the move is not made. It tells which it drew. */
export function drawFocus(painter: Painter, focus: Focus, grid: Dimensions, progress: number): FocusMark[] {
  const { theme, layout } = painter;
  const { current, other, way } = focus;
  const drawn: FocusMark[] = current === undefined ? [] : ['current'];
  ring(painter, current, grid, theme.ink);
  if (way) drawWay(painter, way, grid);
  // Rings round two small cells side by side would only overlap.
  if (other === undefined || sameNode(current, other) || (current && layout.cell < SMALLEST_OUTLINED)) return drawn;
  ring(painter, other, grid, theme.ink, true);
  if (current !== undefined && !way) drawArrow(painter, [current, other], grid, progress, focus.isBlocked);
  return [...drawn, 'other'];
}

/** An arrowhead on each edge that it crosses, which leaves the numbers clear; or a line, where cells are too small. */
function drawWay(painter: Painter, way: Cell[], grid: Dimensions): void {
  if (painter.layout.cell < SMALLEST_OUTLINED) {
    painter.lines([way.map((cell) => painter.at(cell))]);
    painter.stroke(painter.theme.ink, 2);
    return;
  }
  for (const [nth, from] of way.entries()) {
    const to = way[nth + 1];
    if (to) drawArrow(painter, [from, to], grid, 1);
  }
}

function drawArrow(
  painter: Painter,
  [current, other]: [Node, Node],
  grid: Dimensions,
  progress: number,
  isBlocked = false,
): void {
  const { theme, layout } = painter;
  const [from, to] = [anchor(painter, current, other, grid), anchor(painter, other, current, grid)];
  const angle = angleBetween(from, to);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const clearance = (node: Node): number => (isCell(node) ? layout.cell * 0.5 : BAR * 0.6);
  const tail = Math.min(clearance(current), length / 2);
  const tip = along(
    from,
    angle,
    tail + Math.max(0, length - clearance(other) - tail) * progress - (1 - progress) * layout.cell * 0.2,
  );
  const size = Math.max(5, Math.min(16, layout.cell * 0.17));
  if (length > layout.cell * 1.2) {
    painter.lines([[along(from, angle, tail), tip]]);
    painter.stroke(theme.paper, size * 0.25 + 3, 0.8);
    painter.stroke(theme.ink, size * 0.25);
  }
  painter.arrowhead(tip, angle, size);
  painter.fill(isBlocked ? theme.paper : theme.ink);
  painter.stroke(theme.ink, 2);
}
