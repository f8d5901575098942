// Mouse and touch on the grid: drag pans, turns or paints, the wheel and a pinch zoom, and a tap chooses a cell.

import { type Cell, sameNode } from '../engine/index.ts';
import type { Brush } from '../model/activity.ts';
import type { Session } from '../model/session.ts';
import type { View } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import type { Picked, Point, Renderer } from './renderer.ts';

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLACK = 6;
/** A second finger makes a pinch of a stroke that is shorter or younger than this. It only ends any other. */
const PINCH_SLACK = 40;
const PINCH_MS = 250;
const WHEEL_LINE_PX = 16;
/** S and G can be taken from this far away, however small their cells. */
const MOUSE_REACH = 12;
const FINGER_REACH = 22;
const DEGREES_A_PIXEL = 0.3;

/** The picture may still be that of the grid before, so a cell is brought within the one that is open. */
function pickIn({ grid }: Session, renderer: Renderer, point: Point): Picked {
  const picked = renderer.pick(point);
  const cell = { row: Math.min(picked.cell.row, grid.rows), col: Math.min(picked.cell.col, grid.cols) };
  return { ...picked, cell, isHit: picked.isHit && sameNode(cell, picked.cell) };
}

function choose(view: View, lane: number, { cell: nearest, layer, isHit }: Picked): void {
  const pick = view.activity.value?.pick;
  const cell = isHit ? nearest : undefined;
  const isAgain =
    sameNode(cell, view.selected.value) && lane === view.selectedLane.value && layer === view.selectedLayer.value;
  view.select(!pick && isAgain ? undefined : cell, lane, layer);
  if (cell) pick?.(cell);
}

/** The end that a press at this point would drag. */
function endAt(
  { view, session }: Workspace,
  renderer: Renderer,
  point: Point,
  reach: number,
): 'start' | 'goal' | undefined {
  const isLoose = view.activity.value ? view.activity.value.hasLooseEnds : session.origin.kind !== 'lesson';
  if (!isLoose || !session.hasEnds || view.isEmbedded.value) return undefined;
  const { cell, isHit } = pickIn(session, renderer, point);
  const ends = ['start', 'goal'] as const;
  const isNear = (place: Point | undefined): boolean =>
    place !== undefined && Math.hypot(place[0] - point[0], place[1] - point[1]) <= reach;
  return (
    ends.find((end) => isHit && sameNode(cell, session.grid[end])) ??
    ends.find((end) => renderer.isCoarse.value && isNear(renderer.placeOf?.(session.grid[end])))
  );
}

/** An edit changes the text round the grid, which would move the grid under the pointer. The result lets it go. */
function pin(element: HTMLElement): () => void {
  const { left, top, width, height } = element.getBoundingClientRect();
  const box = { position: 'fixed', left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(element.style, box);
  return () => {
    for (const name of Object.keys(box)) element.style.removeProperty(name);
  };
}

/** Listens until `until` aborts. */
export function watchGestures(workspace: Workspace, lane: number, renderer: Renderer, until: AbortSignal): void {
  const { view } = workspace;
  const { element } = renderer;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: until, passive: false });
  const fingers = new Map<number, Point>();
  let travel = 0;
  let pressedAt = 0;
  let brush: Brush | undefined;
  /** Where a finger landed. It paints only once it moves or lifts, since a second one may follow. */
  let landing: Cell | undefined;
  /** The end that was pressed. It is dragged only once the pointer moves, so that a tap still chooses its cell. */
  let held: 'start' | 'goal' | undefined;
  let unpin: (() => void) | undefined;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const pick = (point: Point): Picked => pickIn(workspace.session, renderer, point);
  const onGrid = (point: Point): Cell | undefined => {
    const { cell, isHit } = pick(point);
    return isHit ? cell : undefined;
  };
  const lowerBrush = (): void => {
    if (landing) brush?.down(landing);
    landing = undefined;
  };
  const liftBrush = (isWanted: boolean): void => {
    if (isWanted) {
      lowerBrush();
      brush?.up();
    } else brush?.cancel();
    brush = undefined;
    landing = undefined;
  };

  on('pointerdown', (event) => {
    if (event.button > 1) return;
    if (view.activity.value?.brush) unpin ??= pin(element);
    // A field that is being typed in gives up its value now, before a brush reads it.
    element.focus({ preventScroll: true, focusVisible: false });
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    liftBrush(travel >= PINCH_SLACK && event.timeStamp - pressedAt >= PINCH_MS);
    travel = fingers.size > 1 ? TAP_SLACK : 0;
    pressedAt = event.timeStamp;
    landing = onGrid(pointOf(event));
    // A second finger, the middle button and Shift pan even where a drag would paint.
    const isPlain = fingers.size === 1 && event.button === 0 && !event.shiftKey;
    const reach = event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH;
    held = isPlain ? endAt(workspace, renderer, pointOf(event), reach) : undefined;
    if (landing && isPlain && !held) brush = view.activity.value?.brush?.(landing);
    if (event.pointerType !== 'touch') lowerBrush();
  });

  on('pointermove', (event) => {
    const before = fingers.get(event.pointerId);
    const now = pointOf(event);
    if (!before) {
      const cell = onGrid(now);
      if (!sameNode(cell, view.pointed.value)) view.pointed.value = cell;
      element.style.cursor = endAt(workspace, renderer, now, MOUSE_REACH) ? 'grab' : '';
      return;
    }
    fingers.set(event.pointerId, now);
    const shift: Point = [(now[0] - before[0]) / fingers.size, (now[1] - before[1]) / fingers.size];
    travel += Math.hypot(...shift);
    if (travel >= TAP_SLACK && held) {
      unpin ??= pin(element);
      brush = view.dragEnd?.(held);
      held = undefined;
    }
    if (travel >= TAP_SLACK) lowerBrush();
    if (brush && !landing) return brush.move(pick(now).cell);
    if (travel < TAP_SLACK) return;
    const [, other] = [...fingers].find(([id]) => id !== event.pointerId) ?? [];
    if (renderer.canTurn && !other && !event.shiftKey && event.buttons === 1)
      return view.turnBy(-shift[0] * DEGREES_A_PIXEL, shift[1] * DEGREES_A_PIXEL);
    const span = (point: Point): number =>
      other ? Math.max(1, Math.hypot(point[0] - other[0], point[1] - other[1])) : 1;
    const about: Point = other ? [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2] : before;
    renderer.zoom(span(now) / span(before), about, shift);
  });

  const release = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId)) return;
    if (brush) liftBrush(event.type === 'pointerup' || !landing);
    else if (event.type === 'pointerup' && travel < TAP_SLACK) choose(view, lane, pick(pointOf(event)));
    if (fingers.size > 0) return;
    unpin?.();
    unpin = undefined;
  };
  on('pointerup', release);
  on('pointercancel', release);
  // The keyboard's cursor is on the grid that has the focus.
  on('keydown', ({ key, shiftKey }) => {
    if (shiftKey && key.startsWith('Arrow')) view.selectedLane.value = lane;
  });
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
