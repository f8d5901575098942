// A short motion for each gentle step: what is pushed flies from its cell to the list, what is popped flies back,
// and everything else in the panels slides to its new place. A panel marks what moves with `data-moves`.

import { type Cell, isCell } from '../engine/index.ts';
import { placeName } from '../i18n/format.ts';
import { focusOf } from '../model/focus.ts';
import type { Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import type { Boards } from '../render/board.ts';
import type { Point } from '../render/renderer.ts';

const TIMING = { duration: 380, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

/** The middle of each thing that moves, by its name. */
type Places = Map<string, { element: Element; at: Point }>;

function placesIn(root: Element): Places {
  return new Map(
    [...root.querySelectorAll('[data-moves]')].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const lane = element.closest('[data-lane="1"]') ? 'rival ' : '';
      return [lane + element.getAttribute('data-moves'), { element, at: [x + width / 2, y + height / 2] }];
    }),
  );
}

function fly(text: string, from: Point, to: Point): void {
  const chip = Object.assign(document.createElement('div'), {
    className: 'flying',
    textContent: text,
    ariaHidden: 'true',
  });
  document.body.append(chip);
  const at = ([x, y]: Point): string => `calc(${x}px - 50%) calc(${y}px - 50%)`;
  const flight = chip.animate({ translate: [at(from), at(to)], opacity: [1, 1, 1, 0.2] }, TIMING);
  flight.onfinish = () => chip.remove();
}

/** Gives a function that calls `render`, and sets in motion whatever a gentle step has moved. */
export function withMotion(workspace: Workspace, boards: Boards, root: Element): (render: () => void) => void {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let shown: { session: Session; position: number } | undefined;
  /** Those of the last step. Asking each element for its own would restyle the page each time. */
  const motions: Animation[] = [];
  const onScreen = (cell: Cell): Point | undefined => {
    const renderer = boards.rendererOf(0);
    const point = renderer.placeOf?.(cell);
    const { x, y, width, height } = renderer.element.getBoundingClientRect();
    return point && point[0] >= 0 && point[0] <= width && point[1] >= 0 && point[1] <= height
      ? [x + point[0], y + point[1]]
      : undefined;
  };
  return (render) => {
    const { session, player } = workspace;
    const old = shown;
    shown = { session, position: player.position.value };
    const isStep = old?.session === session && old.position !== shown.position && player.isGentle.peek();
    if (!isStep || reducedMotion.matches || workspace.program.value) return render();
    for (const motion of motions.splice(0)) motion.finish();
    const before = placesIn(root);
    render();
    const after = placesIn(root);
    for (const [name, { element, at }] of after) {
      const from = before.get(name)?.at;
      const shift = from && `${from[0] - at[0]}px ${from[1] - at[1]}px`;
      if (!shift) motions.push(element.animate({ opacity: [0, 0, 1] }, TIMING));
      else if (shift !== '0px 0px') motions.push(element.animate({ translate: [shift, '0 0'] }, TIMING));
    }
    if (shown.position < old.position) return;
    const { current, other } = focusOf(player.stateOf(session.lanes[0]).step);
    for (const cell of [current, other].filter(isCell)) {
      const text = session.naming.nameOf(cell);
      const onGrid = onScreen(cell);
      const only = (places: Places, others: Places): Point | undefined =>
        [...places].find(([name]) => name.startsWith(`entry ${placeName(cell)}`) && !others.has(name))?.[1].at;
      const [pushed, popped] = [only(after, before), only(before, after)];
      if (onGrid && pushed) fly(text, onGrid, pushed);
      else if (onGrid && popped) fly(text, popped, onGrid);
    }
  };
}
