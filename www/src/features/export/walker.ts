// The way through a range of steps, on a cursor of the export's own.
import type { Step, Stride } from '../../engine/index.ts';
import { type Cursor, withCursor } from '../../model/cursor.ts';
import type { Lane } from '../../model/lane.ts';
import type { Workspace } from '../../model/workspace.ts';
import type { Renderer } from '../../render/renderer.ts';
import { yieldToBrowser } from '../../ui/scheduling.ts';
import type { Host } from '../feature.ts';
import type { Job } from './job.ts';

export interface StepRange {
  from: number;
  to: number;
  by: Stride;
}

/** What pictures are made of, and with. */
export type Stage = Pick<Host, 'workspace' | 'renderer'>;

export const evenStops = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count }, (_, nth) => from + Math.round((nth * (to - from)) / Math.max(1, count - 1)));

const MERGES: Step['kind'][] = ['union', 'union-by-rank', 'graft'];

const isMerge = (step: Step | undefined): boolean => step !== undefined && MERGES.includes(step.kind);

/** Visits steps of what was open when it began. It stops with an `AbortError` if the job is cancelled. */
export class StepWalker implements Stage {
  readonly workspace: Workspace;
  /** Its `snapshotSize` is about what is open now, so ask for that before the first `await`. */
  readonly renderer: Renderer;
  readonly job: Job;
  readonly #cursor: Cursor;

  constructor(cursor: Cursor, renderer: Renderer, job: Job) {
    this.#cursor = cursor;
    this.workspace = cursor.workspace;
    this.renderer = renderer;
    this.job = job;
  }

  /** Gives the lanes, with every run at `step`. */
  async goTo(step: number): Promise<readonly Lane[]> {
    do {
      await yieldToBrowser();
      this.job.signal.throwIfAborted();
    } while (!this.#cursor.approach(step));
    return this.workspace.session.lanes;
  }

  /** Each stride of a range, with both of its ends; or, of more than `most`, that many evenly spaced steps. */
  async stops({ from, to, by }: StepRange, most: number): Promise<number[]> {
    const stops = [from];
    const lanes = await this.goTo(to);
    const lead = lanes.reduce((a, b) => (b.run.moment().taken > a.run.moment().taken ? b : a));
    for (let last = from; last < to && stops.length <= most; stops.push(last)) {
      const next = by === 'step' ? last + 1 : await this.#strideFrom(last, by, lead);
      last = next > last ? Math.min(next, to) : to;
    }
    const shown =
      by === 'cell' && lead.notation.sets && stops.length <= most ? await this.#atOutcomes(stops, lead) : stops;
    if (shown.length <= most) return shown;
    return evenStops(from, to, most);
  }

  async #strideFrom(step: number, by: Stride, { run }: Lane): Promise<number> {
    await this.goTo(step);
    run.advance(1, by);
    return run.moment().taken;
  }

  /** In a forest nothing has happened when a turn begins, so it is shown at its last merge, or else its end. Both ends stay. */
  async #atOutcomes(stops: number[], { run }: Lane): Promise<number[]> {
    const outcomes: number[] = [];
    for (const [nth, stop] of stops.entries()) {
      const next = stops[nth + 1];
      if (next === undefined) break;
      await this.goTo(stop);
      let lastMerge = isMerge(run.moment().step) ? stop : undefined;
      for (let at = stop + 1; at < next; at += 1) if (isMerge(run.takeStep()) && lastMerge !== stop) lastMerge = at;
      // A turn that the range's end cuts short is shown by that end.
      if (run.takeStep()?.begins !== 'step') outcomes.push(lastMerge ?? next - 1);
    }
    return [...new Set([...stops.slice(0, 1), ...outcomes, ...stops.slice(-1)])];
  }
}

export const walk = <Result>(host: Host, job: Job, use: (walker: StepWalker) => Promise<Result>): Promise<Result> =>
  withCursor(host.workspace, (cursor) => use(new StepWalker(cursor, host.renderer, job)));
