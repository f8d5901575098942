// Mouse and touch on the grid: drag pans or paints, the wheel and a pinch zoom, and a tap chooses a cell.
import { type Cell, sameNode } from '../engine/index.ts';
import { session } from '../model/session.ts';
import { activity, type Brush, isEmbedded, pointed, selected } from '../model/view.ts';
import { camera, cellAt, layOut, moveCamera, nearestCell, type Size } from './flat/camera.ts';
import type { Point } from './flat/painter.ts';

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLACK = 6;
const WHEEL_LINE_PX = 16;

export function choose(cell: Cell | undefined): void {
  const pick = activity.value?.pick;
  selected.value = !pick && sameNode(cell, selected.value) ? undefined : cell;
  if (cell) pick?.(cell);
}

export function watchGestures(canvas: HTMLCanvasElement, size: () => Size): void {
  const fingers = new Map<number, Point>();
  let travel = 0;
  let brush: Brush | undefined;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const under = (point: Point): Cell => cellAt(layOut(camera.value, size(), session().grid), ...point);
  const onGrid = (point: Point): Cell | undefined => {
    const cell = under(point);
    return sameNode(cell, nearestCell(cell, session().grid)) ? cell : undefined;
  };
  const liftBrush = (): void => {
    brush?.up();
    brush = undefined;
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button > 1) return;
    // A field that is being typed in gives up its value now, before a brush reads it.
    canvas.focus({ preventScroll: true, focusVisible: false });
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    liftBrush();
    travel = fingers.size > 1 ? TAP_SLACK : 0;
    const cell = onGrid(pointOf(event));
    // A second finger, the middle button and Shift pan even where a drag would paint.
    if (cell && fingers.size === 1 && event.button === 0 && !event.shiftKey) brush = activity.value?.brush?.(cell);
    if (cell) brush?.down(cell);
  });

  canvas.addEventListener('pointermove', (event) => {
    const [before, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!before) {
      const cell = onGrid(now);
      if (!sameNode(cell, pointed.value)) pointed.value = cell;
      return;
    }
    fingers.set(event.pointerId, now);
    const shift: Point = [(now[0] - before[0]) / fingers.size, (now[1] - before[1]) / fingers.size];
    travel += Math.hypot(...shift);
    if (brush) return brush.move(nearestCell(under(now), session().grid));
    if (travel < TAP_SLACK) return;
    const [, other] = [...fingers].find(([id]) => id !== event.pointerId) ?? [];
    const span = (point: Point): number =>
      other ? Math.max(1, Math.hypot(point[0] - other[0], point[1] - other[1])) : 1;
    const about: Point = other ? [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2] : before;
    moveCamera(size(), session().grid, span(now) / span(before), about, shift);
  });

  const release = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId)) return;
    if (brush) liftBrush();
    else if (event.type === 'pointerup' && travel < TAP_SLACK) choose(onGrid(pointOf(event)));
  };
  canvas.addEventListener('pointerup', release);
  canvas.addEventListener('pointercancel', release);
  canvas.addEventListener('pointerleave', () => {
    pointed.value = undefined;
  });

  const zoom = (event: WheelEvent): void => {
    // In a frame, the wheel scrolls the page that holds it.
    if (isEmbedded.value && !event.ctrlKey) return;
    event.preventDefault();
    // A touchpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX) * (event.ctrlKey ? 5 : 1);
    moveCamera(size(), session().grid, Math.exp(-Math.max(-300, Math.min(pixels, 300)) / 400), pointOf(event), [0, 0]);
  };
  canvas.addEventListener('wheel', zoom, { passive: false });
}
