// Draws a picture in relief on any canvas: the page's own, or an export's.

import { entryOf } from '../../catalog/index.ts';
import { type Frame, isCell, type Palette, type Relief, Run, type Vantage, type Viewport } from '../../engine/index.ts';
import { paletteOf, THEMES } from '../../model/palette.ts';
import type { Angles } from '../../model/view.ts';
import { css } from '../../ui/colour.ts';
import { isTiled } from '../flat/draw.ts';
import { Painter } from '../flat/painter.ts';
import { noteFocus, noteFrame, type Picture, routeEnd } from '../picture.ts';
import type { Size } from '../renderer.ts';
import { drawable } from '../surface.ts';
import { type Cutout, cutoutOf } from './cutout.ts';
import { drawEnds, drawLadder, drawRing, drawSides } from './markers.ts';
import { topsOf } from './tops.ts';

/** Room round the ground for what stands at its edges. */
export const MARGIN = 12;
const MOST_BLOCKS_A_SIDE = 40;

/** The most samples of the ground, pixels of the picture, and pixels to each of the canvas's. */
const DETAIL = {
  fine: { samples: 600_000, pixels: 2_600_000, oversampling: 2 },
  rough: { samples: 80_000, pixels: 520_000, oversampling: 1 },
};

export interface DrawnRelief {
  isCoarse: boolean;
  hasLabels: boolean;
}

const isBlocks = ({ rows, cols }: Cutout): boolean => Math.max(rows, cols) <= MOST_BLOCKS_A_SIDE;

export const vantageOf = ({ width, height }: Size, angles: Angles, piece: Cutout, isPoured = false): Vantage => ({
  width: Math.max(1, width - 2 * MARGIN),
  height: Math.max(1, height - 2 * MARGIN),
  ...angles,
  isBlocks: isBlocks(piece),
  isPoured,
});

/** Gives the relief its ground. */
export function showScene(
  relief: Relief,
  scene: Picture['scene'],
  palette: Palette,
  piece: Cutout,
  vantage: Vantage,
  isRough: boolean,
  subject: Pick<Viewport, 'chain' | 'still'> = {},
): Frame {
  const { first, last, rows, cols } = piece;
  const cell = vantage.width / Math.max(rows, cols);
  const samples = DETAIL[isRough ? 'rough' : 'fine'].samples;
  const stride = vantage.isBlocks
    ? 1
    : Math.max(1, Math.floor(1 / cell), Math.ceil(Math.sqrt((rows * cols) / samples)));
  const lineWidth = Math.max(1, Math.round(4.5 / (cell * stride)));
  const viewport = { first, last, stride, lineWidth, ...subject };
  if (scene instanceof Run) return relief.showRun(scene, palette, viewport, vantage);
  return relief.showExhibit(scene, palette, viewport, vantage);
}

/** How many of the image's pixels go to a unit of the context. */
export function densityFor(context: CanvasRenderingContext2D, { width, height }: Vantage, isRough: boolean): number {
  const { pixels, oversampling } = DETAIL[isRough ? 'rough' : 'fine'];
  return Math.min(context.getTransform().a * oversampling, Math.sqrt(pixels / (width * height)));
}

/** A block's top is foreshortened, so its text is sized as for a somewhat smaller tile. */
export const tileSide = (relief: Relief, { tilt }: Angles): number =>
  relief.cellSize * Math.min(1, 0.25 + 0.85 * Math.sin((tilt * Math.PI) / 180));

export function drawRelief(
  context: CanvasRenderingContext2D,
  size: Size,
  picture: Picture,
  relief: Relief,
  isRough: boolean,
): DrawnRelief {
  const { scene, still, grid, angles, focus } = picture;
  const piece = cutoutOf(picture.camera, grid);
  const theme = THEMES[picture.theme];
  const palette = paletteOf(picture.theme, picture.notation);
  const vantage = vantageOf(size, angles, piece);
  const chain = picture.chain ?? (vantage.isBlocks ? undefined : routeEnd(picture));
  const subject = still === undefined ? { ...(chain && { chain }) } : { still };
  const frame = showScene(relief, scene, palette, piece, vantage, isRough, subject);
  const density = densityFor(context, vantage, isRough);
  const cell = tileSide(relief, angles);
  const isLabelled = still === undefined && vantage.isBlocks && isTiled(cell, piece.rows * piece.cols);
  const tops = isLabelled ? topsOf(picture, piece, cell, Math.min(density, 1.5 * context.getTransform().a)) : undefined;

  context.save();
  context.fillStyle = css(theme.paper);
  context.fillRect(0, 0, size.width, size.height);
  context.translate(MARGIN, MARGIN);
  const image = relief.paint(density, tops?.pixels ?? new Uint8Array(), tops?.side ?? 0);
  context.drawImage(drawable(image), 0, 0, vantage.width, vantage.height);
  const painter = new Painter(context, { left: 0, top: 0, cell }, theme);
  const climb = entryOf(picture.problem).hasLadder && relief.steepestClimb();
  if (climb) drawLadder(painter, relief, climb);
  tops?.write(painter, relief);
  if (!tops) {
    drawRing(painter, relief, focus.current, theme.ink);
    for (const node of [picture.pointed, picture.selected]) drawRing(painter, relief, node, theme.chain);
  }
  noteFrame(picture, frame);
  if (isCell(focus.current)) noteFocus(picture, ['current'], [piece.first, piece.last]);
  drawSides(
    painter,
    relief,
    frame.sides.map(([side]) => side),
    piece,
    { row: grid.rows, col: grid.cols },
  );
  if (picture.hasEnds) drawEnds(painter, relief, grid.start, grid.goal, isLabelled);
  context.restore();
  return { isCoarse: !tops, hasLabels: tops !== undefined && picture.notation?.label !== undefined };
}
