// The way through a range of steps.
import type { Stride } from '../../engine/index.ts';
import type { Lane } from '../../model/lane.ts';
import type { Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { yieldToBrowser } from '../../ui/scheduling.ts';

export interface StepRange {
  from: number;
  to: number;
  by: Stride;
}

/** Visits steps of the session that is open now. It stops with an `AbortError` if that is replaced, or the job is cancelled. */
export class StepWalker {
  readonly #workspace: Workspace;
  readonly #session: Session;
  readonly #signal: AbortSignal;

  constructor(workspace: Workspace, signal: AbortSignal) {
    this.#workspace = workspace;
    this.#session = workspace.session;
    this.#signal = signal;
  }

  /** Calls `look` with every run at `step`. They are back in place before the page gets its turn. */
  async at<Seen>(step: number, look: (lanes: readonly Lane[]) => Seen): Promise<Seen> {
    await yieldToBrowser();
    this.#signal.throwIfAborted();
    if (!this.#workspace.hasSession || this.#workspace.session !== this.#session)
      throw new DOMException('Another grid is open.', 'AbortError');
    const { lanes } = this.#session;
    try {
      for (const { run } of lanes) run.seek(step);
      return look(lanes);
    } finally {
      for (const { run } of lanes) run.seek(this.#workspace.player.position.value);
    }
  }

  /** Each stride of a range, with both of its ends; or, of more than `most`, that many evenly spaced steps. */
  async stops({ from, to, by }: StepRange, most: number): Promise<number[]> {
    const stops = [from];
    const lead = this.#session.lanes.reduce((a, b) => (b.indexed.value > a.indexed.value ? b : a));
    const strideOn = (): number => {
      lead.run.advance(1, by);
      return lead.run.moment().taken;
    };
    for (let last = from; last < to && stops.length <= most; stops.push(last)) {
      const next = by === 'step' ? last + 1 : await this.at(last, strideOn);
      last = next > last ? Math.min(next, to) : to;
    }
    if (stops.length <= most) return by === 'cell' && lead.notation.sets ? this.#atUnions(stops, lead) : stops;
    return Array.from({ length: most }, (_, nth) => from + Math.round((nth * (to - from)) / (most - 1)));
  }

  /** A cell's turn in a forest begins with the cell alone, so its last union tells more. Both ends stay. */
  async #atUnions(stops: number[], { run }: Lane): Promise<number[]> {
    const lastUnion = (from: number, before: number): number => {
      let found = from;
      for (let at = from + 1; at < before; at += 1) {
        run.advance(1);
        if (run.moment().step?.kind === 'union') found = at;
      }
      return found;
    };
    const moved: number[] = [];
    for (const [nth, stop] of stops.entries()) {
      const isKept = (): boolean => nth === 0 || run.moment().step?.kind === 'union';
      moved.push(await this.at(stop, () => (isKept() ? stop : lastUnion(stop, stops[nth + 1] ?? stop))));
    }
    return moved;
  }
}
