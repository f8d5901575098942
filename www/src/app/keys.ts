// The keyboard.

import { nearestCell } from '../engine/index.ts';
import type { Host } from '../features/feature.ts';
import type { Workspace } from '../model/workspace.ts';
import { closeDialog, dialog } from '../ui/dialog.ts';
import { showHelp } from './help.ts';
import { ZOOM_STEP } from './stage.ts';

export const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

const TURN_STEP = 12;

function moveCursor(host: Host, [down, right]: [number, number]): void {
  const { view } = host.workspace;
  const { grid } = host.workspace.session;
  const from = view.selected.value;
  view.selected.value = from ? nearestCell({ row: from.row + down, col: from.col + right }, grid) : grid.start;
  host.renderer.reveal(view.selected.value);
}

function backOut({ view, program }: Workspace): void {
  if (program.value?.deselect()) return;
  if (view.selected.value && !view.activity.value?.pick) view.selected.value = undefined;
  else if (view.activity.value) view.leave();
  else if (view.guide.value) view.guide.value.close();
  else view.isPresenting.value = false;
}

/** A clicker sends PageUp and PageDown. Letters go by their place, so that they work with a Korean layout too. */
function actionOf(host: Host, { key, code }: KeyboardEvent): (() => void) | undefined {
  const { activePlayer: player, view } = host.workspace;
  const program = host.workspace.program.value;
  const zoom = (factor: number) => (): void => (program ?? host.renderer).zoom(factor);
  const own = view.activity.value?.step;
  const [back, forward] = [() => (own ?? player.step)(-1), () => (own ?? player.step)(1)];
  const always: Record<string, () => void> = {
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    '[': () => player.changeSpeed(-1),
    ']': () => player.changeSpeed(1),
    '+': zoom(ZOOM_STEP),
    '=': zoom(ZOOM_STEP),
    '-': zoom(1 / ZOOM_STEP),
    '0': program ? () => program.zoom() : view.resetCamera,
    KeyV: view.toggleRelief,
    ...(host.workspace.isInRelief && {
      KeyA: () => view.turnBy(TURN_STEP, 0),
      KeyD: () => view.turnBy(-TURN_STEP, 0),
      KeyW: () => view.turnBy(0, -TURN_STEP / 2),
      KeyS: () => view.turnBy(0, TURN_STEP / 2),
    }),
    '?': showHelp,
    KeyP: view.togglePresenting,
    KeyH: view.toggleAnswer,
    Escape: () => backOut(host.workspace),
  };
  const playback: Record<string, () => void> = {
    ' ': player.togglePlay,
    KeyR: () => player.togglePlay(-1),
    Home: () => player.jump(0),
    End: () => player.jump(Number.POSITIVE_INFINITY),
  };
  return always[key] ?? always[code] ?? (own ? undefined : (playback[key] ?? playback[code]));
}

/** Whether the focused control needs this key. One that was only clicked does not: Space then still plays. */
function belongsTo(target: EventTarget | null, key: string, wasTabbedTo: boolean): boolean {
  if (!(target instanceof HTMLElement) || key === 'Escape' || target.dataset.testid === 'timeline') return false;
  if (target.isContentEditable) return true;
  if (target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio])'))
    return !key.startsWith('Page') || target.matches('textarea');
  if (target.matches('input')) return !key.startsWith('Page');
  if (target.matches('select')) return wasTabbedTo || key === 'Enter';
  return target.matches('button, a, summary') && (key === 'Enter' || (key === ' ' && wasTabbedTo));
}

export function watchKeys(host: Host): void {
  const { view } = host.workspace;
  const isTaken = (event: KeyboardEvent): boolean | undefined =>
    view.activity.value?.key?.(event) || view.guide.value?.key(event);
  let wasTabbedTo = true;
  addEventListener('pointerdown', () => {
    wasTabbedTo = false;
  });
  // In a talk the clicker comes first, before an editor or a list can take its keys.
  const onClicker = (event: KeyboardEvent): void => {
    const isSideways = (event.key === 'ArrowLeft' || event.key === 'ArrowRight') && !event.shiftKey;
    const isClick = event.key.startsWith('Page') || (isSideways && event.target instanceof HTMLSelectElement);
    if (!view.isPresenting.value || !isClick || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    closeDialog();
    if (!isTaken(event)) actionOf(host, event)?.();
  };
  addEventListener('keydown', onClicker, { capture: true });
  addEventListener('keydown', (event) => {
    wasTabbedTo ||= event.key === 'Tab';
    const isBusy =
      view.isAtFront.value ||
      dialog.value ||
      event.isComposing ||
      (event.key === 'Escape' && document.querySelector('.menu:popover-open'));
    if (isBusy || belongsTo(event.target, event.key, wasTabbedTo)) return;
    if (isTaken(event)) return event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const pick = view.activity.value?.pick;
    const program = host.workspace.program.value;
    const cell = view.selected.value;
    const isOnGrid = event.target instanceof Element && event.target.matches('.board > *');
    let action = actionOf(host, event);
    if (arrow && (event.shiftKey || (pick && isOnGrid)))
      action = () => (program ? program.moveCursor(...arrow) : moveCursor(host, arrow));
    else if (event.key === 'Enter' && pick && cell) action = () => pick(cell);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
