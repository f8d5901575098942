import { GIFEncoder } from 'gifenc';
import { type Job, type Range, shotOf, Tour } from './capture.ts';
import { indexFrame, UNCHANGED } from './gif-colours.ts';
import { Plate } from './step-image.ts';

const ROOM = { width: 720, height: 520 };
const LAST_FRAME_MS = 2500;
/** GIF's code for drawing a frame over the one before. */
const KEEP_FRAME = 1;
/** The share of the time that goes on finding the longest sentence. */
const MEASURING = 0.2;

export async function makeGif(range: Range, mostFrames: number, perSecond: number, job: Job): Promise<Blob> {
  const tour = new Tour(job.signal);
  const stops = await tour.stops(range, mostFrames);
  const sentences: string[] = [];
  for (const [nth, step] of stops.entries()) {
    sentences.push(...(await tour.at(step, (lanes) => lanes.map((lane) => shotOf(lane).sentence))));
    job.report((MEASURING * nth) / stops.length);
  }

  const plate = await tour.at(range.from, (lanes) => new Plate(ROOM, 1, lanes.length, sentences));
  const [{ width, height }, encoder] = [plate.context.canvas, GIFEncoder()];
  let before: Uint32Array | undefined;
  for (const [nth, step] of stops.entries()) {
    await tour.at(step, (lanes) => plate.draw(lanes.map(shotOf), step));
    const pixels = new Uint32Array(plate.context.getImageData(0, 0, width, height).data.buffer);
    const { indices, palette } = indexFrame(pixels, before, width);
    encoder.writeFrame(indices, width, height, {
      palette,
      delay: nth === stops.length - 1 ? LAST_FRAME_MS : 1000 / perSecond,
      transparent: nth > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = pixels;
    job.report(MEASURING + ((1 - MEASURING) * (nth + 1)) / stops.length);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}
