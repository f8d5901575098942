// The cells as coloured shapes, and the moment in which one turns into another.
import { type Cell, type CellView, type Frame, isCell } from '../../engine/index.ts';
import { SHAPES, type Shape } from '../../model/shapes.ts';
import { inkOn, mix } from '../../ui/colour.ts';
import type { Point } from '../renderer.ts';
import type { Painter } from './painter.ts';

/** The frame before a step, and how far the change from it has got, from 0 to 1. */
export interface Transition {
  before: Frame;
  progress: number;
  /** Where the change spreads from. */
  origin: Cell | undefined;
}

/** Cells are drawn one by one from this many pixels. */
export const SMALLEST_TILE = 19;
/** On a smaller cell, the number moves down to make room for S or G. */
export const ROOM_FOR_BADGE = 46;

const gapOf = (painter: Painter): number => Math.max(0.75, painter.layout.cell * 0.022);

export function drawTiles(painter: Painter, frame: Frame, change: Transition | undefined): void {
  const width = (frame.cells.at(-1)?.col ?? 0) - (frame.cells[0]?.col ?? 0) + 1;
  const rims: { colour: number; isRegion: boolean; lines: Point[][] }[] = [];
  for (const [nth, cell] of frame.cells.entries()) {
    const colour = frame.colours[nth] ?? 0;
    // Up, right, down and left: whether the neighbour there is in the same set.
    const joins = [nth - width, nth + 1, nth + width, nth - 1].map((place, side) => {
      const other = frame.cells[place];
      return cell.group !== undefined && other?.group === cell.group && (side % 2 === 0 || other.row === cell.row);
    });
    const old = change?.before.cells[nth];
    const oldColour = change?.before.colours[nth];
    outline(painter, cell, joins);
    if (change && old && oldColour !== undefined && oldColour !== colour)
      drawTransition(painter, cell, colour, old, oldColour, change);
    else painter.fill(colour);
    drawTexture(painter, cell, colour);
    if (cell.group !== undefined)
      rims.push({ colour, isRegion: cell.role === 'settled', lines: rimOf(painter, cell, joins) });
  }
  for (const { colour, isRegion, lines } of rims) {
    painter.lines(lines);
    if (isRegion) painter.stroke(painter.theme.ink, Math.max(2.5, painter.layout.cell * 0.07));
    else painter.stroke(mix(colour, painter.theme.ink, 0.55), Math.max(1.5, painter.layout.cell * 0.032));
  }
}

/** A cell's left, top, right and bottom: it reaches over the gap towards cells of its own set. */
function boundsOf(painter: Painter, cell: Cell, joins: boolean[]): [number, number, number, number] {
  const [left, top] = painter.at(cell, 0, 0);
  const [right, bottom] = painter.at(cell, 1, 1);
  const inset = (side: number): number => (joins[side] ? 0.25 : gapOf(painter) * 1.6);
  return [left + inset(3), top + inset(0), right - inset(1), bottom - inset(2)];
}

function outline(painter: Painter, cell: CellView, joins: boolean[]): void {
  if (cell.group === undefined) {
    painter.square(cell, gapOf(painter));
    return;
  }
  const [left, top, right, bottom] = boundsOf(painter, cell, joins);
  painter.context.beginPath();
  painter.context.rect(left, top, right - left, bottom - top);
}

function rimOf(painter: Painter, cell: Cell, joins: boolean[]): Point[][] {
  const [left, top, right, bottom] = boundsOf(painter, cell, joins);
  const corners: Point[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ];
  return joins.flatMap((isJoined, side) => (isJoined ? [] : [corners.slice(side, side + 2)]));
}

/** Fills the current path: water rises or drains, the frontier grows from its parent, and a set's colour ripples out. */
function drawTransition(
  painter: Painter,
  cell: CellView,
  colour: number,
  old: CellView,
  oldColour: number,
  { progress, origin }: Transition,
): void {
  const { context, layout } = painter;
  const isFlooding = cell.ground === 'water';
  const parent = cell.parents[0];
  const isTide = isFlooding !== (old.ground === 'water');
  if (!isTide && old.role !== 'untouched') {
    const delay = origin ? Math.min(0.6, Math.hypot(cell.row - origin.row, cell.col - origin.col) * 0.08) : 0;
    painter.fill(mix(oldColour, colour, Math.max(0, (progress - delay) / (1 - delay))));
    return;
  }
  painter.fill(isTide && !isFlooding ? colour : oldColour);
  context.save();
  context.clip();
  if (isTide) {
    context.beginPath();
    context.rect(...painter.at(cell, 0, isFlooding ? 1 - progress : progress), layout.cell, layout.cell);
  } else {
    const toward = (to: number, from: number): number => 0.5 + Math.sign(to - from) / 2;
    const seed = isCell(parent)
      ? painter.at(cell, toward(parent.col, cell.col), toward(parent.row, cell.row))
      : painter.at(cell);
    painter.disc(seed, progress * layout.cell * 1.15);
  }
  painter.fill(isTide && !isFlooding ? oldColour : colour);
  context.restore();
}

function shapeOf({ ground, role, label }: CellView): Shape | undefined {
  if (ground === 'water' || role === 'flooded') return SHAPES.waves;
  if (ground === 'wall') return label === undefined ? SHAPES.hatching : SHAPES.openHatching;
  if (ground === 'closed' || role === 'dead-end') return SHAPES.cross;
  if (role === 'backward') return SHAPES.diamond;
  return role === 'spared' ? SHAPES.brackets : undefined;
}

/** The shapes that repeat what a cell's colour says. */
function drawTexture(painter: Painter, cell: CellView, colour: number): void {
  const side = painter.layout.cell;
  const ink = inkOn(colour);
  const shape = shapeOf(cell);
  const thin = Math.max(1, side * 0.025);
  if (shape) painter.shape(shape, cell, ink, thin);
  if (cell.role === 'frontier') {
    const width = Math.max(2, side * 0.055);
    painter.square(cell, gapOf(painter) + width / 2);
    painter.stroke(painter.theme.frontier, width);
  } else if (cell.role === 'repeated') painter.shape(SHAPES.strokes, cell, ink, thin);
  else if (cell.role === 'opened') drawBreach(painter, cell);
}

/** A wall that has been broken, or taken away. */
export function drawBreach(painter: Painter, cell: Cell): void {
  const { theme, layout } = painter;
  painter.shape(SHAPES.burst, cell, theme.paper, Math.max(1, layout.cell * 0.025), theme.broken);
}
