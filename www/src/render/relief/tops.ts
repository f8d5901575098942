// The tops of blocks are the flat picture's tiles. Their text is held back, to be written upright afterwards.

import { type Frame, nearestCell, type Relief } from '../../engine/index.ts';
import { paletteOf, THEMES } from '../../model/palette.ts';
import { css, mix } from '../../ui/colour.ts';
import { cellAt } from '../flat/camera.ts';
import { drawMarks, drawTiled } from '../flat/draw.ts';
import { Painter } from '../flat/painter.ts';
import type { Picture } from '../picture.ts';
import type { Cutout } from './cutout.ts';

type Writing = Parameters<Painter['text']>;

class HoldingPainter extends Painter {
  readonly held: Writing[] = [];

  override text(...writing: Writing): void {
    this.held.push(writing);
  }
}

export interface Tops {
  pixels: Uint8Array;
  /** Pixels to a cell's side. */
  side: number;
  frame: Frame;
  write(painter: Painter, relief: Relief): void;
}

let scratch: CanvasRenderingContext2D | null | undefined;

/** `cell` is a cell's side for the sizes of text and lines, and `density` the pixels to each unit of that. */
export function topsOf(picture: Picture, piece: Cutout, cell: number, density: number): Tops | undefined {
  scratch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!scratch) return undefined;
  const { first, last } = piece;
  const theme = THEMES[picture.theme];
  const side = Math.ceil(cell * density);
  [scratch.canvas.width, scratch.canvas.height] = [piece.cols * side, piece.rows * side];
  scratch.fillStyle = css(mix(theme.paper, theme.land[1], 0.6));
  scratch.fillRect(0, 0, piece.cols * side, piece.rows * side);
  scratch.scale(side / cell, side / cell);
  const layout = { left: (1 - first.col) * cell, top: (1 - first.row) * cell, cell };
  const walls = { has: (each: typeof first) => picture.scene.cell(each).ground === 'wall', isLayer: false };
  const holding = new HoldingPainter(scratch, layout, theme, walls);
  const frame = picture.scene.frame(paletteOf(picture.theme), {
    first,
    last,
    ...(picture.chain && { chain: picture.chain }),
  });
  drawTiled(holding, frame, picture);
  drawMarks(holding, picture, [first, last], undefined, 1);
  const write = (painter: Painter, relief: Relief): void => {
    for (const [text, [x, y], ...style] of holding.held) {
      const on = nearestCell(cellAt(layout, x, y), picture.grid);
      const [left, top] = holding.at(on, 0, 0);
      const spot = relief.spot(on, (x - left) / cell, (y - top) / cell);
      if (spot && !spot.isHidden) painter.text(text, [spot.x, spot.y], ...style);
    }
  };
  const { data } = scratch.getImageData(0, 0, piece.cols * side, piece.rows * side);
  return { pixels: new Uint8Array(data.buffer), side, frame, write };
}
