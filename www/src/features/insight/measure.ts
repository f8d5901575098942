// Measures each method's steps on ever larger grids, and carries the trend on to the judge's size.

import { type Signal, signal } from '@preact/signals-core';
import { infoOf, type ProblemId } from '../../catalog/index.ts';
import { Grid, type Kind, Run, type Shape } from '../../engine/index.ts';
import { yieldToBrowser } from '../../ui/scheduling.ts';

export interface Sample {
  cells: number;
  steps: number;
}

export interface Series {
  method: string;
  kind: Kind;
  samples: Sample[];
}

const SIDES = [4, 6, 8, 10, 12, 16, 24, 32, 48, 64, 96, 141];
/** A method is not measured on larger grids once it takes more steps than this. */
const MOST_STEPS = 4_000_000;
const SLICE_MS = 4;
/** Work that grows faster than this power of the cells is taken to be exponential. */
const STEEPEST_POWER = 3;

const measured = new Map<string, Signal<Series[]>>();

/** The measurements so far; more arrive in the background. */
export function growthOf(problem: ProblemId, shape: Shape): Series[] {
  const key = `${problem} ${shape}`;
  let series = measured.get(key);
  if (!series) {
    series = signal<Series[]>(
      (infoOf(problem)?.methods ?? []).map(({ id, kind }) => ({ method: id, kind, samples: [] })),
    );
    measured.set(key, series);
    void measure(problem, shape, series);
  }
  return series.value;
}

async function measure(problem: ProblemId, shape: Shape, series: Signal<Series[]>): Promise<void> {
  await yieldToBrowser();
  const largest = infoOf(problem)?.judgeCells ?? 0;
  for (const [round, side] of SIDES.filter((each) => each * each <= largest).entries()) {
    const grid = Grid.generate(problem, shape, side, side, 1);
    for (const [nth, { method, kind, samples }] of series.value.entries()) {
      if (samples.length < round) continue;
      const run = new Run(problem, method, grid, 0);
      do await yieldToBrowser();
      while (!run.index(SLICE_MS) && run.indexed < MOST_STEPS);
      const steps = run.ending()?.total;
      run.free();
      if (steps !== undefined)
        series.value = series.value.with(nth, { method, kind, samples: [...samples, { cells: side * side, steps }] });
    }
    grid.free();
  }
}

/** The base-10 logarithm of the steps that the last measurements promise at a larger size. */
export function extrapolate(samples: Sample[], cells: number): number | undefined {
  const [before, last] = [samples.at(-3), samples.at(-1)];
  if (!before || !last) return undefined;
  const rise = Math.log10(last.steps / before.steps);
  const power = Math.max(0, rise / Math.log10(last.cells / before.cells));
  const inSides =
    (rise * (Math.sqrt(cells) - Math.sqrt(last.cells))) / (Math.sqrt(last.cells) - Math.sqrt(before.cells));
  return Math.log10(last.steps) + (power > STEEPEST_POWER ? inSides : power * Math.log10(cells / last.cells));
}
