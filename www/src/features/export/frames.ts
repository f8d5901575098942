// The pictures of a range of steps, all of one size: for an animation, or for slides.

import { keyOfLanes, settingOf } from '../../panels/legend.ts';
import { captureLane, followingCapture } from './capture.ts';
import { boardSize, type Plan, StepImage } from './step-image.ts';
import type { StepRange, StepWalker } from './walker.ts';

export interface Frame {
  /** It is drawn over for the next frame. */
  context: CanvasRenderingContext2D;
  /** One for each lane. */
  sentences: string[];
  isLast: boolean;
}

export type FramePlan = Pick<Plan, 'room' | 'scale' | 'parts'>;

/** The share of the time that goes on finding the longest sentence. */
const MEASURING = 0.1;

export async function* framesOf(
  walker: StepWalker,
  range: StepRange,
  most: number,
  plan: FramePlan,
): AsyncGenerator<Frame> {
  const { workspace, job } = walker;
  const { lanes } = workspace.session;
  const board = boardSize(walker, { ...plan, lanes: lanes.length });
  const stops = await walker.stops(range, most);
  const sentences: string[][] = [];
  for (const [nth, step] of stops.entries()) {
    await walker.goTo(step);
    sentences.push(lanes.map((lane) => captureLane(workspace, lane).sentence));
    job.report((MEASURING * nth) / stops.length);
  }
  const image = new StepImage(walker, board, {
    ...plan,
    lanes: lanes.length,
    sentences: sentences.flat(),
    key: keyOfLanes(settingOf(workspace, board.isCoarse), lanes),
  });
  try {
    const capture = followingCapture(walker, board);
    for (const [nth, step] of stops.entries()) {
      await walker.goTo(step);
      await image.draw(lanes.map(capture), step);
      yield { context: image.context, sentences: sentences[nth] ?? [], isLast: nth === stops.length - 1 };
      job.report(MEASURING + ((1 - MEASURING) * (nth + 1)) / stops.length);
    }
  } finally {
    image.dispose();
  }
}
