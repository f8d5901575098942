// Dragging a vertex, and a tap beside the vertices. These see the pointer before the board does.

import type { Workspace } from '../../../model/workspace.ts';
import { dragged, figureOf } from '../../../render/graph/figure.ts';
import { type GraphRenderer, graphRendererOf, type Hit } from '../../../render/graph/index.ts';
import type { Point } from '../../../render/renderer.ts';
import { placeVertices } from './change.ts';

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLACK = 6;

function drop(workspace: Workspace): void {
  const held = dragged.value;
  const figure = figureOf(workspace.session.grid);
  // An undo in the middle of the drag may have taken the vertex away.
  if (!held || !figure?.places[held.vertex]) return;
  placeVertices(workspace, figure.places.with(held.vertex, held.place));
}

export function watchPointer(workspace: Workspace, tap: (hit: Hit) => void): void {
  const { view } = workspace;
  let press: { renderer: GraphRenderer; id: number; at: Point; hit: Hit; hasMoved: boolean } | undefined;
  const pointOf = ({ element }: GraphRenderer, { clientX, clientY }: PointerEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const begin = (event: PointerEvent): void => {
    const renderer =
      event.isPrimary && event.button === 0 && !event.shiftKey ? graphRendererOf(event.target) : undefined;
    const isFree = (view.activity.value?.id ?? 'input') === 'input' && !view.isEmbedded.value;
    const hit = isFree ? renderer?.hit(pointOf(renderer, event)) : undefined;
    press = renderer &&
      hit && { renderer, id: event.pointerId, at: [event.clientX, event.clientY], hit, hasMoved: false };
    dragged.value = undefined;
  };
  const move = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    press.hasMoved ||= Math.hypot(event.clientX - press.at[0], event.clientY - press.at[1]) >= TAP_SLACK;
    const { vertex } = press.hit;
    const place = press.renderer.placeAt(pointOf(press.renderer, event));
    if (vertex === undefined || !place) return;
    event.stopPropagation();
    if (press.hasMoved) dragged.value = { vertex, place };
  };
  const end = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    const { renderer, hit, hasMoved } = press;
    press = undefined;
    if (event.type === 'pointerup' && dragged.value) {
      // The board has seen no movement, and would take the release for a tap.
      event.stopPropagation();
      renderer.element.dispatchEvent(new PointerEvent('pointercancel', { pointerId: event.pointerId }));
      drop(workspace);
    } else if (event.type === 'pointerup' && !hasMoved && hit.vertex === undefined) tap(hit);
    dragged.value = undefined;
  };
  addEventListener('pointerdown', begin, true);
  addEventListener('pointermove', move, true);
  for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, end, true);
}
