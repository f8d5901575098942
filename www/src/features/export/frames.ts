// The pictures of a range of steps, all of one size: for an animation, or for slides.

import { keyOfLanes, settingOf } from '../../panels/legend.ts';
import type { Host } from '../feature.ts';
import { captureLane, followingCapture } from './capture.ts';
import type { Job } from './job.ts';
import { type Plan, StepImage } from './step-image.ts';
import { type StepRange, StepWalker } from './walker.ts';

export interface Frame {
  /** It is drawn over for the next frame. */
  context: CanvasRenderingContext2D;
  /** One for each lane. */
  sentences: string[];
  isLast: boolean;
}

/** The share of the time that goes on finding the longest sentence. */
const MEASURING = 0.1;

export async function* framesOf(
  host: Host,
  range: StepRange,
  most: number,
  plan: Pick<Plan, 'room' | 'scale' | 'parts'>,
  job: Job,
): AsyncGenerator<Frame> {
  const { workspace } = host;
  const walker = new StepWalker(workspace, job.signal);
  const stops = await walker.stops(range, most);
  const sentences: string[][] = [];
  for (const [nth, step] of stops.entries()) {
    sentences.push(await walker.at(step, (lanes) => lanes.map((lane) => captureLane(workspace, lane).sentence)));
    job.report((MEASURING * nth) / stops.length);
  }
  const image = await walker.at(
    range.from,
    (lanes) =>
      new StepImage(host, {
        ...plan,
        lanes: lanes.length,
        sentences: sentences.flat(),
        keyFor: (isCoarse) => keyOfLanes(settingOf(workspace, isCoarse), lanes),
      }),
  );
  try {
    const capture = followingCapture(host, image.board);
    for (const [nth, step] of stops.entries()) {
      await walker.at(step, (lanes) => image.draw(lanes.map(capture), step));
      yield { context: image.context, sentences: sentences[nth] ?? [], isLast: nth === stops.length - 1 };
      job.report(MEASURING + ((1 - MEASURING) * (nth + 1)) / stops.length);
    }
  } finally {
    image.dispose();
  }
}
