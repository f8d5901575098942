// The pictures that a large run keeps of itself, so that a hand on the timeline waits for no seek.

import type { Lane } from './lane.ts';

/** A still that lies further from the hand than this share of the run would mislead. */
const FURTHEST = 1 / 24;

/** The latest step up to `target` of which every lane has a still, unless that is far from it. */
export function stillNear(
  { lanes, reach }: { lanes: readonly Lane[]; reach: number },
  target: number,
): number | undefined {
  let step = target;
  while (lanes.length > 0 && target - step <= reach * FURTHEST) {
    const common = Math.min(...lanes.map(({ run }) => run.stillBefore(step) ?? Number.NEGATIVE_INFINITY));
    if (common === step) return step;
    step = common;
  }
  return undefined;
}
