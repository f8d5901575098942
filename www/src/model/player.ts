// The position in the run, and its movement.

import { batch, signal } from '@preact/signals-core';
import type { Moment, Stride } from '../engine/index.ts';
import type { Clock } from './clock.ts';
import type { Lane } from './lane.ts';
import type { Session } from './session.ts';
import { stillNear } from './stills.ts';

/** Strides a second; or, when negative, the seconds that the whole run takes. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10_000, -30, -20, -5] as const;
/** A link may have any of those, but only these are offered. */
export const OFFERED_SPEEDS: Speed[] = [2, 10, -20, -5];
export const STRIDES: Stride[] = ['step', 'cell', 'chapter'];
export type Speed = (typeof SPEEDS)[number];

/** A run up to this long plays at the slowest speed, and a longer one in 20 seconds. */
const LONGEST_SLOW_RUN = 40;
const FASTEST_ANIMATED = 4;
/** A late frame does not try to catch up by more than this, or it would make the next one late too. */
const LONGEST_FRAME_S = 0.1;
const LOOP_REST_MS = 1000;
const SEEK_SLICE_MS = 10;
/** A hand that has not moved on the timeline for this long is at rest. */
const REST_MS = 120;

/** What a player moves through. A record of a user's program has no lanes, and is moved by steps alone. */
export type Track = Pick<Session, 'reach' | 'total'> & { lanes: readonly Lane[] };

/** Its commands are bound, so that they can be handed to a button. */
export class Player {
  readonly position = signal(0);
  /** A position that indexing, or a long seek, has not reached yet. */
  readonly awaited = signal<number | undefined>(undefined);
  /**
   * On the way there, the step whose still is shown in place of the scene. The runs are at another step then, so
   * nothing of their state may be shown.
   */
  readonly still = signal<number | undefined>(undefined);
  readonly direction = signal<-1 | 0 | 1>(0);
  readonly stride = signal<Stride>('step');
  /** Undefined until the user chooses. */
  readonly chosenSpeed = signal<Speed | undefined>(undefined);
  /** Whether the latest move was small and slow enough to be worth animating. */
  readonly isGentle = signal(false);
  /** Play goes round and round between these positions. */
  readonly loop = signal<[from: number, to: number] | undefined>(undefined);
  readonly #track: () => Track;
  readonly #clock: Clock;
  #frame = 0;
  #isApproaching = false;
  /** When the hand on the timeline will be at rest, unless it moves again. */
  #restsAt = 0;

  constructor(track: () => Track, clock: Clock) {
    this.#track = track;
    this.#clock = clock;
  }

  /** A lane's latest step and its work so far. */
  readonly stateOf = (lane: Lane): Moment => {
    // Read so that whoever asks is told when it changes.
    this.position.value;
    return lane.run.moment();
  };

  /** How far it can go now. */
  get reach(): number {
    return this.#track().reach;
  }

  /** Whether a scrub is on its way to the awaited position. */
  get isApproaching(): boolean {
    return this.#isApproaching;
  }

  readonly speed = (): Speed => this.chosenSpeed.value ?? (this.#length > LONGEST_SLOW_RUN ? -20 : 2);

  /** The steps that the speed is fitted to: a loop's own, unless its link names a speed. */
  get #length(): number {
    const { reach } = this.#track();
    const [from, to] = (this.chosenSpeed.value === undefined && this.loop.value) || [0, reach];
    return Math.max(0, Math.min(to, reach) - from);
  }

  /** Strides a second. */
  #rateOf(speed: Speed): number {
    return speed > 0 ? speed : this.#length / -speed;
  }

  readonly changeSpeed = (by: -1 | 1): void => {
    const rate = (speed: Speed): number => by * this.#rateOf(speed);
    const beyond = OFFERED_SPEEDS.filter((speed) => rate(speed) > rate(this.speed()));
    this.chosenSpeed.value = beyond.sort((a, b) => rate(a) - rate(b))[0] ?? this.speed();
  };

  #place(target: number, gently: boolean): void {
    for (const lane of this.#track().lanes) lane.run.seek(target);
    batch(() => {
      this.position.value = target;
      this.still.value = undefined;
      this.isGentle.value = gently;
    });
  }

  /** Goes to a position; `Infinity` is the end. If indexing has not got there, it goes once it has. */
  readonly seek = (target: number): void => {
    const { reach, total } = this.#track();
    this.still.value = undefined;
    this.awaited.value = target > reach && total === undefined ? target : undefined;
    if (this.awaited.value === undefined)
      this.#place(Math.max(0, Math.min(target, reach)), Math.abs(target - this.position.value) === 1);
  };

  /** Pauses, and goes to a position. */
  readonly jump = (target: number): void => {
    this.pause();
    this.seek(target);
  };

  /**
   * The same for a hand on the timeline. While it moves, a large grid shows stills, if that `isWholeGrid` in view.
   * A long seek is done between frames, and the latest target comes next.
   */
  readonly scrub = (target: number, isWholeGrid = false): void => {
    this.pause();
    this.awaited.value = target;
    const isMoving = this.#isApproaching || this.#clock.now() < this.#restsAt;
    const still = isWholeGrid ? stillNear(this.#track(), target) : undefined;
    // A click needs no still unless its seek is long, and one would make the panels blink.
    const needsStill = still !== undefined && (isMoving || !this.#workTowards(target, 2 * SEEK_SLICE_MS));
    this.#restsAt = still === undefined ? 0 : this.#clock.now() + REST_MS;
    if (needsStill) this.still.value = still;
    if (!this.#isApproaching) void this.#approach();
  };

  /** The hand has left the timeline. */
  readonly letGo = (): void => {
    const target = this.awaited.value;
    this.#restsAt = 0;
    if (this.still.value !== undefined && target !== undefined && this.#workTowards(target, 2 * SEEK_SLICE_MS))
      this.seek(target);
  };

  #workTowards(target: number, milliseconds = SEEK_SLICE_MS): boolean {
    return this.#track().lanes.every(({ run }) => run.approach(target, milliseconds));
  }

  /** A step, or play, goes on from where the hand was, and not from where the runs were before it. */
  #endScrub(): void {
    const target = this.awaited.value;
    if (this.still.value !== undefined && target !== undefined) this.seek(target);
    this.awaited.value = undefined;
  }

  async #approach(): Promise<void> {
    this.#isApproaching = true;
    try {
      let target: number | undefined;
      while (this.awaited.value !== undefined) {
        // Without a still, a target is seen through even when the hand has moved on, or a drag would show nothing.
        target = this.still.value === undefined ? (target ?? this.awaited.value) : this.awaited.value;
        if (target > this.#track().reach) return this.seek(this.awaited.value);
        if (this.still.value !== undefined && this.#clock.now() < this.#restsAt) await this.#clock.nextPaint();
        else if (!this.#workTowards(target)) await this.#clock.nextTurn();
        else if (this.awaited.value === target) return this.seek(target);
        else {
          this.#place(target, false);
          target = undefined;
          await this.#clock.nextPaint();
        }
      }
    } finally {
      this.#isApproaching = false;
    }
  }

  /** Takes up the position of a lane whose run was moved directly. */
  readonly follow = (lane = this.#track().lanes[0]): void => {
    this.awaited.value = undefined;
    if (lane) this.#place(lane.run.moment().taken, false);
  };

  /** Where so many strides of the first lane would lead. */
  positionAfter(count: number, by: Stride): number {
    const run = this.#track().lanes[0]?.run;
    if (!run) return this.position.peek() + count;
    run.advance(count, by);
    const { taken } = run.moment();
    run.seek(this.position.peek());
    return taken;
  }

  #advance(count: number, by: Stride, gently: boolean): void {
    const { lanes, reach } = this.#track();
    const from = this.position.value;
    const [first] = lanes;
    if (by === 'step' || !first) {
      this.#place(Math.max(0, Math.min(from + count, Math.max(reach, from))), gently);
      return;
    }
    // Strides are those of the first run that has not ended here.
    const lead =
      lanes.find(
        (lane) => (lane.ending.value?.total ?? Number.POSITIVE_INFINITY) >= from + Math.max(0, Math.sign(count)),
      ) ?? first;
    lead.run.advance(count, by);
    const to = lead.run.moment().taken;
    this.#place(count > 0 ? Math.max(from, to) : to, gently);
  }

  readonly step = (count: -1 | 1): void => {
    this.pause();
    this.#endScrub();
    this.#advance(count, this.stride.value, true);
  };

  readonly pause = (): void => {
    this.#clock.cancelFrame(this.#frame);
    this.direction.value = 0;
  };

  readonly play = (way: -1 | 1): void => {
    this.pause();
    this.#endScrub();
    const end = (): number => this.loop.value?.[1] ?? this.#track().total ?? Number.POSITIVE_INFINITY;
    const isAtEnd = (): boolean =>
      way > 0 ? this.position.value >= Math.min(end(), this.#track().total ?? end()) : this.position.value === 0;
    if (isAtEnd()) this.seek(way > 0 ? (this.loop.value?.[0] ?? 0) : this.#track().reach);
    this.direction.value = way;
    // The first stride comes at once, so that the button is seen to work.
    let owed = 1;
    let before = this.#clock.now();
    const tick = (now: number): void => {
      this.#frame = this.#clock.requestFrame(tick);
      if (now < before || this.awaited.value !== undefined) return;
      if (isAtEnd()) this.seek(this.loop.value?.[0] ?? 0);
      const pace = this.speed();
      owed += Math.min((now - before) / 1000, LONGEST_FRAME_S) * this.#rateOf(pace);
      before = now;
      const count = Math.floor(owed);
      owed -= count;
      if (count > 0)
        this.#advance(way * count, pace > 0 ? this.stride.value : 'step', this.#rateOf(pace) <= FASTEST_ANIMATED);
      if (this.position.value > end()) this.seek(end());
      if (!isAtEnd()) return;
      if (this.loop.value && way > 0) before = now + LOOP_REST_MS;
      else this.pause();
    };
    this.#frame = this.#clock.requestFrame(tick);
  };

  readonly togglePlay = (way: -1 | 1 = 1): void => (this.direction.value === way ? this.pause() : this.play(way));
}
