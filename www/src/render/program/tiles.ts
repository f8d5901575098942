// How a cell, a vertex or an entry of a program's stage looks. A shape repeats each colour.

import type { Tile } from '../../engine/index.ts';
import type { Theme } from '../../model/palette.ts';
import { inkOn, mix } from '../../ui/colour.ts';
import type { Pen } from '../graph/pen.ts';
import type { Point } from '../renderer.ts';

export const SMALLEST_TYPE = 8;
/** From this size, a cell has room for its symbol and its value. */
const ROOM_FOR_TWO = 30;
const ROOM_FOR_REMARK = 62;

export interface StageLook {
  theme: Theme;
  /** The node that was clicked. */
  selected?: number | undefined;
  /** What a value should be, in ever shorter wordings. Nothing keeps that back. */
  shouldBe?: ((value: string) => string[]) | undefined;
}

/** Where a tile has been drawn. */
export interface PlacedTile {
  tile: Tile;
  at: Point;
  side: number;
}

export const setColour = ({ landSets, open }: Theme, root: number): number => landSets[root % landSets.length] ?? open;

const isWrong = (tile: Tile, { shouldBe }: StageLook): boolean =>
  (tile.isMissed || tile.shouldBe !== undefined) && shouldBe !== undefined;

export function fillOf(tile: Tile, look: StageLook): number {
  const { theme } = look;
  if (isWrong(tile, look)) return theme.mistaken;
  if (tile.root !== undefined) return setColour(theme, tile.root);
  if (tile.isWaiting) return theme.frontierWash;
  if (tile.isWritten) return theme.visited;
  return tile.isWall ? theme.wall : mix(theme.land[0], theme.land[1], 0.1 + 0.005 * tile.shade);
}

/** A value as it fits in little room. */
export function brief(value: string, isWritten: boolean): string {
  if (value === 'True' || value === 'False') return value === 'True' ? '✓' : isWritten ? '✗' : '';
  const number = Number(value);
  if (/^-?inf$/.test(value)) return value.replace('inf', '∞');
  if (!(Math.abs(number) >= 1e6)) return value;
  const short = number.toExponential(0);
  return `${Number(short) === number ? '' : '≈'}${short.replace('+', '')}`;
}

/** Text that would be too small to read is cut short. */
export function write(
  pen: Pen,
  text: string,
  at: Point,
  size: number,
  room: number,
  colour: number,
  weight: number,
): void {
  const fitting = Math.floor((text.length * room) / pen.widthOf(text, SMALLEST_TYPE, weight));
  if (text && size >= SMALLEST_TYPE && fitting > 0)
    pen.fitted(fitting < text.length ? `${text.slice(0, fitting - 1)}…` : text, at, size, room, colour, weight);
}

/** `trace` begins a path so many pixels inside the tile's edge. */
export function outline(pen: Pen, { tile, side }: PlacedTile, look: StageLook, trace: (inset: number) => void): void {
  const { theme } = look;
  const width = Math.max(1.5, Math.min(4, side * 0.06));
  let inset = width / 2;
  const ring = (colour: number, isDashed = false): void => {
    trace(inset);
    pen.context.setLineDash(isDashed ? [1.6 * width, 2 * width] : []);
    pen.stroke(colour, width);
    pen.context.setLineDash([]);
    inset += width;
  };
  const ink = tile.isWall ? inkOn(theme.wall) : theme.ink;
  if (tile.node === look.selected) ring(theme.chain);
  if (isWrong(tile, look)) ring(theme.mistakenEdge, true);
  else if (tile.isTarget && !tile.isCurrent) ring(ink, true);
  if (tile.isCurrent) ring(ink);
  if (tile.isWaiting && inset < side / 5) ring(theme.frontier);
}

/** A cell has the table's value in its middle, and what it was read as in its corner. */
export function drawSquare(pen: Pen, placed: PlacedTile, look: StageLook, symbol: string): void {
  const { tile, at, side } = placed;
  const [x, y] = at;
  const inner = side - Math.max(1, side * 0.045);
  const trace = (inset: number): void =>
    pen.box(at, inner - 2 * inset, inner - 2 * inset, Math.max(0, side * 0.1 - inset));
  const fill = fillOf(tile, look);
  const ink = inkOn(fill);
  trace(0);
  pen.fill(fill);
  outline(pen, placed, look, trace);
  const value = tile.isWall && !tile.isWritten ? '' : brief(tile.value, tile.isWritten);
  const size = Math.min(40, Math.max(side * 0.36, Math.min(13, side * 0.62)));
  const hasTwo = side >= ROOM_FOR_TWO && value !== '';
  const faint = mix(fill, ink, 0.68);
  if (hasTwo) write(pen, symbol, [x - side * 0.26, y - side * 0.27], Math.max(9, side * 0.19), side * 0.36, faint, 500);
  const middle = hasTwo || tile.isWritten || !symbol ? value : '';
  const nudge = hasTwo && symbol ? Math.min(3, side * 0.07) : 0;
  const isStrong = tile.isWritten && middle !== '';
  write(
    pen,
    middle || symbol,
    [x + nudge, y + nudge + 1],
    size,
    side * 0.8,
    isStrong ? ink : faint,
    isStrong ? 700 : 500,
  );
  if (tile.shouldBe === undefined || side < ROOM_FOR_REMARK) return;
  const remark = look.shouldBe?.(tile.shouldBe).find((text) => pen.widthOf(text, 10, 700) < side * 0.76);
  if (remark) pen.fitted(remark, [x, y + side * 0.33], 15, side * 0.76, look.theme.mistakenEdge, 700);
}
