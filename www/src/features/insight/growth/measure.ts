// Has the engine measure each method, in slices between frames.

import { type Signal, signal } from '@preact/signals-core';
import { infoOf } from '../../../catalog/index.ts';
import { Growth, type GrowthPoint, type Kind, Lifetime, type Shape } from '../../../engine/index.ts';
import type { Session } from '../../../model/session.ts';
import { yieldToBrowser } from '../../../ui/scheduling.ts';

export interface Series {
  method: string;
  kind: Kind;
  points: GrowthPoint[];
  /** The point for the largest square that could be run, once it is known. */
  last?: GrowthPoint | undefined;
}

export interface Measurements {
  /** That of the largest square that the judge, or else the problem's original, allows. */
  largestSide: number;
  series: Series[];
}

const SLICE_MS = 4;

const measured = new Map<string, Signal<Measurements>>();
/** Measuring is given up when its chart is closed, or another is asked for. */
let wanted = '';

export function stopMeasuring(): void {
  wanted = '';
}

/** The measurements so far, under the session's judge and settings; more arrive in the background. */
export function growthOf({ problem, judge, grid }: Session, shape: Shape): Measurements {
  wanted = JSON.stringify([problem, judge?.id, grid.neighbours, grid.breaks, shape]);
  let all = measured.get(wanted);
  if (!all) {
    const methods = infoOf(problem)?.methods.filter(({ kind }) => kind !== 'wrong') ?? [];
    const measuring = new Lifetime();
    const growths = methods.map(({ id }) => measuring.own(new Growth(problem, id, shape, grid, judge?.id)));
    const series = methods.map(({ id, kind }) => ({ method: id, kind, points: [] }));
    all = signal<Measurements>({ largestSide: growths[0]?.largestSide ?? 0, series });
    measured.set(wanted, all);
    void measure(wanted, growths, all).finally(() => measuring.end());
  }
  return all.value;
}

async function measure(key: string, growths: Growth[], all: Signal<Measurements>): Promise<void> {
  for (const [nth, series] of all.peek().series.entries()) {
    const growth = growths[nth];
    for (let isDone = false; growth && !isDone; ) {
      await yieldToBrowser();
      if (wanted !== key) return void measured.delete(key);
      isDone = growth.work(SLICE_MS);
      const points = growth.points();
      if (!isDone && points.length === all.value.series[nth]?.points.length) continue;
      const last = isDone ? points.at(-1) : undefined;
      all.value = { ...all.value, series: all.value.series.with(nth, { ...series, points, last }) };
    }
  }
}
