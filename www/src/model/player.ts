// The position in the run, and its movement.
import { batch, signal } from '@preact/signals-core';
import type { Stride } from '../engine/index.ts';
import { session } from './session.ts';

/** Strides a second; or, when negative, the seconds that the whole run takes. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10_000, -30, -5] as const;
export const STRIDES: Stride[] = ['step', 'cell', 'chapter'];
export type Speed = (typeof SPEEDS)[number];

export const position = signal(0);
/** A position that indexing has not reached yet. */
export const awaited = signal<number | undefined>(undefined);
export const direction = signal<-1 | 0 | 1>(0);
export const stride = signal<Stride>('step');
/** Undefined until the user chooses. */
export const chosenSpeed = signal<Speed | undefined>(undefined);
/** Whether the latest move was small and slow enough to be worth animating. */
export const isGentle = signal(false);
/** Play goes round and round between these positions. */
export const loop = signal<[from: number, to: number] | undefined>(undefined);

const MOST_CELLS_TO_WATCH = 2500;
const FASTEST_ANIMATED = 4;
/** A late frame does not try to catch up by more than this, or it would make the next one late too. */
const LONGEST_FRAME_S = 0.05;
const LOOP_REST_MS = 1000;

export function speed(): Speed {
  const { grid } = session();
  return chosenSpeed.value ?? (grid.rows * grid.cols > MOST_CELLS_TO_WATCH ? -30 : 2);
}

export function changeSpeed(by: -1 | 1): void {
  chosenSpeed.value = SPEEDS[SPEEDS.indexOf(speed()) + by] ?? speed();
}

function place(target: number, gently: boolean): void {
  for (const lane of session().lanes) lane.run.seek(target);
  batch(() => {
    position.value = target;
    isGentle.value = gently;
  });
}

/** Goes to a position; `Infinity` is the end. If indexing has not got there, it goes once it has. */
export function seek(target: number): void {
  const { reach, total } = session();
  awaited.value = target > reach && total === undefined ? target : undefined;
  if (awaited.value === undefined) place(Math.max(0, Math.min(target, reach)), Math.abs(target - position.value) === 1);
}

/** Pauses, and goes to a position. */
export function jump(target: number): void {
  pause();
  seek(target);
}

/** Takes up the position of a lane whose run was moved directly. */
export function follow(lane = session().lanes[0]): void {
  awaited.value = undefined;
  place(lane.run.moment().taken, false);
}

function advance(count: number, by: Stride, gently: boolean): void {
  const { lanes, reach } = session();
  const from = position.value;
  if (by === 'step') {
    place(Math.max(0, Math.min(from + count, Math.max(reach, from))), gently);
    return;
  }
  // Strides are those of the first run that has not ended here.
  const lead =
    lanes.find(
      (lane) => (lane.ending.value?.total ?? Number.POSITIVE_INFINITY) >= from + Math.max(0, Math.sign(count)),
    ) ?? lanes[0];
  lead.run.advance(count, by);
  const to = lead.run.moment().taken;
  place(count > 0 ? Math.max(from, to) : to, gently);
}

export function step(count: -1 | 1): void {
  pause();
  awaited.value = undefined;
  advance(count, stride.value, true);
}

let frame = 0;

export function pause(): void {
  cancelAnimationFrame(frame);
  direction.value = 0;
}

export function play(way: -1 | 1): void {
  pause();
  awaited.value = undefined;
  const end = (): number => loop.value?.[1] ?? session().total ?? Number.POSITIVE_INFINITY;
  const isAtEnd = (): boolean =>
    way > 0 ? position.value >= Math.min(end(), session().total ?? end()) : position.value === 0;
  if (isAtEnd()) seek(way > 0 ? (loop.value?.[0] ?? 0) : session().reach);
  direction.value = way;
  // The first stride comes at once, so that the button is seen to work.
  let [owed, before] = [1, performance.now()];
  const tick = (now: number): void => {
    frame = requestAnimationFrame(tick);
    if (now < before || awaited.value !== undefined) return;
    if (isAtEnd()) seek(loop.value?.[0] ?? 0);
    const pace = speed();
    owed += Math.min((now - before) / 1000, LONGEST_FRAME_S) * (pace > 0 ? pace : session().reach / -pace);
    before = now;
    const count = Math.floor(owed);
    owed -= count;
    if (count > 0) advance(way * count, pace > 0 ? stride.value : 'step', pace > 0 && pace <= FASTEST_ANIMATED);
    if (position.value > end()) seek(end());
    if (!isAtEnd()) return;
    if (loop.value && way > 0) before = now + LOOP_REST_MS;
    else pause();
  };
  frame = requestAnimationFrame(tick);
}

export const togglePlay = (way: -1 | 1 = 1): void => (direction.value === way ? pause() : play(way));
