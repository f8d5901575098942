// Mouse and touch on the grid: drag pans or paints, the wheel and a pinch zoom, and a tap chooses a cell.

import { type Cell, sameNode } from '../engine/index.ts';
import type { Brush } from '../model/activity.ts';
import type { View } from '../model/view.ts';
import type { Point, Renderer } from './renderer.ts';

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLACK = 6;
const WHEEL_LINE_PX = 16;

function choose(view: View, cell: Cell | undefined): void {
  const pick = view.activity.value?.pick;
  view.selected.value = !pick && sameNode(cell, view.selected.value) ? undefined : cell;
  if (cell) pick?.(cell);
}

/** Listens until `until` aborts. */
export function watchGestures(view: View, renderer: Renderer, until: AbortSignal): void {
  const { element } = renderer;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: until, passive: false });
  const fingers = new Map<number, Point>();
  let travel = 0;
  let brush: Brush | undefined;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const onGrid = (point: Point): Cell | undefined => {
    const { cell, isHit } = renderer.pick(point);
    return isHit ? cell : undefined;
  };
  const liftBrush = (): void => {
    brush?.up();
    brush = undefined;
  };

  on('pointerdown', (event) => {
    if (event.button > 1) return;
    // A field that is being typed in gives up its value now, before a brush reads it.
    element.focus({ preventScroll: true, focusVisible: false });
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    liftBrush();
    travel = fingers.size > 1 ? TAP_SLACK : 0;
    const cell = onGrid(pointOf(event));
    // A second finger, the middle button and Shift pan even where a drag would paint.
    if (cell && fingers.size === 1 && event.button === 0 && !event.shiftKey) brush = view.activity.value?.brush?.(cell);
    if (cell) brush?.down(cell);
  });

  on('pointermove', (event) => {
    const [before, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!before) {
      const cell = onGrid(now);
      if (!sameNode(cell, view.pointed.value)) view.pointed.value = cell;
      return;
    }
    fingers.set(event.pointerId, now);
    const shift: Point = [(now[0] - before[0]) / fingers.size, (now[1] - before[1]) / fingers.size];
    travel += Math.hypot(...shift);
    if (brush) return brush.move(renderer.pick(now).cell);
    if (travel < TAP_SLACK) return;
    const [, other] = [...fingers].find(([id]) => id !== event.pointerId) ?? [];
    const span = (point: Point): number =>
      other ? Math.max(1, Math.hypot(point[0] - other[0], point[1] - other[1])) : 1;
    const about: Point = other ? [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2] : before;
    renderer.zoom(span(now) / span(before), about, shift);
  });

  const release = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId)) return;
    if (brush) liftBrush();
    else if (event.type === 'pointerup' && travel < TAP_SLACK) choose(view, onGrid(pointOf(event)));
  };
  on('pointerup', release);
  on('pointercancel', release);
  on('pointerleave', () => {
    view.pointed.value = undefined;
  });

  const zoom = (event: WheelEvent): void => {
    // In a frame, the wheel scrolls the page that holds it.
    if (view.isEmbedded.value && !event.ctrlKey) return;
    event.preventDefault();
    // A touchpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX) * (event.ctrlKey ? 5 : 1);
    renderer.zoom(Math.exp(-Math.max(-300, Math.min(pixels, 300)) / 400), pointOf(event));
  };
  on('wheel', zoom);
}
