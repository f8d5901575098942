import { GIFEncoder } from 'gifenc';
import type { Film } from './film.ts';
import type { Frame } from './frames.ts';
import { indexFrame, UNCHANGED } from './gif-colours.ts';
import type { StepRange } from './walker.ts';

const ROOM = { width: 720, height: 460 };
const LAST_FRAME_MS = 2500;
/** GIF's code for drawing a frame over the one before. */
const KEEP_FRAME = 1;

export const gifFrames = (film: Film, range: StepRange, most: number): AsyncGenerator<Frame> =>
  film.frames(range, most, { room: ROOM, scale: 1, parts: film.parts });

export async function makeGif(frames: AsyncIterable<Frame>, perSecond: number): Promise<Blob> {
  const encoder = GIFEncoder();
  let before: Uint32Array | undefined;
  for await (const { context, isLast } of frames) {
    const { width, height } = context.canvas;
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { indices, palette } = indexFrame(pixels, before, width);
    encoder.writeFrame(indices, width, height, {
      palette,
      delay: isLast ? LAST_FRAME_MS : 1000 / perSecond,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = pixels;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}
