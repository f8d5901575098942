// Has the engine measure each method, in slices between frames.

import { type Signal, signal } from '@preact/signals-core';
import { infoOf, type ProblemId } from '../../../catalog/index.ts';
import type { GrowthPoint, Kind, Shape } from '../../../engine/index.ts';
import { Growth } from '../../../engine/index.ts';
import { yieldToBrowser } from '../../../ui/scheduling.ts';

export interface Series {
  method: string;
  kind: Kind;
  points: GrowthPoint[];
  /** The point for the judge's largest square, once it is known. */
  last?: GrowthPoint;
}

const SLICE_MS = 4;

const measured = new Map<string, Signal<Series[]>>();
/** Measuring is given up when its chart is closed, or another is asked for. */
let wanted = '';

export function stopMeasuring(): void {
  wanted = '';
}

/** The measurements so far; more arrive in the background. */
export function growthOf(problem: ProblemId, shape: Shape): Series[] {
  wanted = `${problem} ${shape}`;
  let all = measured.get(wanted);
  if (!all) {
    const methods = infoOf(problem)?.methods.filter(({ kind }) => kind !== 'wrong') ?? [];
    all = signal<Series[]>(methods.map(({ id, kind }) => ({ method: id, kind, points: [] })));
    measured.set(wanted, all);
    void measure(wanted, problem, shape, all);
  }
  return all.value;
}

async function measure(key: string, problem: ProblemId, shape: Shape, all: Signal<Series[]>): Promise<void> {
  for (const [nth, series] of all.peek().entries()) {
    const growth = new Growth(problem, series.method, shape);
    for (let isDone = false; !isDone; ) {
      await yieldToBrowser();
      if (wanted !== key) {
        measured.delete(key);
        growth.free();
        return;
      }
      isDone = growth.work(SLICE_MS);
      const points = growth.points();
      if (isDone || points.length > (all.value[nth]?.points.length ?? 0))
        all.value = all.value.with(nth, { ...series, points, last: isDone ? points.at(-1) : undefined });
    }
    growth.free();
  }
}
