// The run behind the front page's picture, and its pace.

import { signal } from '@preact/signals-core';
import { type Cell, Grid, Lifetime, lend, nearestCell, Run, sameNode } from '../../engine/index.ts';

export type End = 'start' | 'goal';

const TERRAIN = { problem: 'swim', shape: 'hills', rows: 170, cols: 250, seed: 106 } as const;
const FIRST_ENDS = { start: { row: 135, col: 40 }, goal: { row: 120, col: 220 } };
const SECONDS = 8;
/** A frame that comes later than this, as after a hidden tab, does not catch up. */
const LONGEST_FRAME_MS = 250;

export class Flood {
  readonly grid: Grid;
  readonly ends = signal<Record<End, Cell>>(FIRST_ENDS);
  /** How much of the run has been played, from 0 to 1. */
  readonly share = signal(0);
  readonly isPlaying = signal(false);
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #current: { ends: Record<End, Cell>; run: Run; total: number } | undefined;
  #runLifetime = new Lifetime();
  #frame = 0;

  constructor(lifetime: Lifetime) {
    this.grid = lifetime.own(Grid.generate(TERRAIN.problem, TERRAIN.shape, TERRAIN.rows, TERRAIN.cols, TERRAIN.seed));
    lifetime.signal.addEventListener('abort', () => {
      this.pause();
      this.#runLifetime.end();
    });
  }

  /** The run, at the step that `share` says. It lasts until an end is moved. */
  get run(): Run {
    const ends = this.ends.value;
    if (this.#current?.ends !== ends) {
      this.#runLifetime = this.#runLifetime.renewed();
      const grid = lend(this.grid.withStart(ends.start), (started) => started.withGoal(ends.goal));
      const run = this.#runLifetime.own(lend(grid, () => new Run(TERRAIN.problem, 'dijkstra', grid)));
      run.index(Number.POSITIVE_INFINITY);
      this.#current = { ends, run, total: run.indexed };
    }
    this.#current.run.seek(Math.round(this.share.value * this.#current.total));
    return this.#current.run;
  }

  move(end: End, to: Cell): void {
    const cell = nearestCell(to, this.grid);
    const ends = this.ends.value;
    if (sameNode(cell, ends[end])) return;
    this.ends.value = { ...ends, [end]: cell };
    this.restart();
  }

  /** For someone who wants no motion, it goes straight to the end. */
  restart(): void {
    this.pause();
    this.share.value = this.#reducedMotion.matches ? 1 : 0;
    if (!this.#reducedMotion.matches) this.play();
  }

  /** A hidden tab gets no frames, so there it rests. */
  readonly play = (): void => {
    this.pause();
    if (this.share.value === 1) this.share.value = 0;
    this.isPlaying.value = true;
    let before: number | undefined;
    const tick = (now: number): void => {
      const elapsed = document.hidden ? 0 : Math.min(now - (before ?? now), LONGEST_FRAME_MS);
      before = now;
      this.share.value = Math.min(1, this.share.value + elapsed / (1000 * SECONDS));
      if (this.share.value < 1) this.#frame = requestAnimationFrame(tick);
      else this.pause();
    };
    this.#frame = requestAnimationFrame(tick);
  };

  readonly pause = (): void => {
    cancelAnimationFrame(this.#frame);
    this.isPlaying.value = false;
  };
}
