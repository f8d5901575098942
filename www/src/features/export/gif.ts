import { GIFEncoder } from 'gifenc';
import { keyOfLanes, settingOf } from '../../panels/legend.ts';
import type { Host } from '../feature.ts';
import { captureLane, followingCapture } from './capture.ts';
import { indexFrame, UNCHANGED } from './gif-colours.ts';
import type { Job } from './job.ts';
import { StepImage } from './step-image.ts';
import { type StepRange, StepWalker } from './walker.ts';

const ROOM = { width: 720, height: 520 };
const LAST_FRAME_MS = 2500;
/** GIF's code for drawing a frame over the one before. */
const KEEP_FRAME = 1;
/** The share of the time that goes on finding the longest sentence. */
const MEASURING = 0.2;

export async function makeGif(
  host: Host,
  range: StepRange,
  mostFrames: number,
  perSecond: number,
  job: Job,
): Promise<Blob> {
  const { workspace } = host;
  const walker = new StepWalker(workspace, job.signal);
  const stops = await walker.stops(range, mostFrames);
  const sentences: string[] = [];
  for (const [nth, step] of stops.entries()) {
    sentences.push(...(await walker.at(step, (lanes) => lanes.map((lane) => captureLane(workspace, lane).sentence))));
    job.report((MEASURING * nth) / stops.length);
  }

  const image = await walker.at(
    range.from,
    (lanes) =>
      new StepImage(host, ROOM, 1, lanes.length, sentences, (isCoarse) =>
        keyOfLanes(settingOf(workspace, isCoarse), lanes),
      ),
  );
  const [{ width, height }, encoder] = [image.context.canvas, GIFEncoder()];
  const capture = followingCapture(host, image.board);
  let before: Uint32Array | undefined;
  for (const [nth, step] of stops.entries()) {
    await walker.at(step, (lanes) => image.draw(lanes.map(capture), step));
    const pixels = new Uint32Array(image.context.getImageData(0, 0, width, height).data.buffer);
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
