// The keyboard.

import { changeSpeed, jump, step, togglePlay } from '../model/player.ts';
import { session } from '../model/session.ts';
import { activity, isPresenting, leave, selected, toggleAnswer } from '../model/view.ts';
import { boards } from '../render/board.ts';
import { nearestCell, showWholeGrid } from '../render/flat/camera.ts';
import { dialog } from '../ui/dialog.ts';
import { arrived } from '../ui/lazy.ts';
import { ZOOM_STEP } from './stage.ts';

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

export const showKeys = async (): Promise<void> => (await arrived(import('./help.ts')))?.showHelp();

export function togglePresenting(): void {
  isPresenting.value = !isPresenting.value;
}

function moveCursor([down, right]: [number, number]): void {
  const [{ grid }, from] = [session(), selected.value];
  selected.value = from ? nearestCell({ row: from.row + down, col: from.col + right }, grid) : grid.start;
  boards[0].reveal(selected.value);
}

function backOut(): void {
  if (selected.value && !activity.value?.pick) selected.value = undefined;
  else if (activity.value) leave();
  else isPresenting.value = false;
}

/** A clicker sends PageUp and PageDown. Letters go by their place, so that they work with a Korean layout too. */
function actionOf({ key, code }: KeyboardEvent): (() => void) | undefined {
  const own = activity.value?.step;
  const [back, forward] = [() => (own ?? step)(-1), () => (own ?? step)(1)];
  const always: Record<string, () => void> = {
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    '[': () => changeSpeed(-1),
    ']': () => changeSpeed(1),
    '+': () => boards[0].zoomBy(ZOOM_STEP),
    '=': () => boards[0].zoomBy(ZOOM_STEP),
    '-': () => boards[0].zoomBy(1 / ZOOM_STEP),
    '0': showWholeGrid,
    '?': showKeys,
    KeyP: togglePresenting,
    KeyH: toggleAnswer,
    Escape: backOut,
  };
  const playback: Record<string, () => void> = {
    ' ': togglePlay,
    KeyR: () => togglePlay(-1),
    Home: () => jump(0),
    End: () => jump(Number.POSITIVE_INFINITY),
  };
  return always[key] ?? always[code] ?? (own ? undefined : (playback[key] ?? playback[code]));
}

/** Whether the focused control needs this key. One that was only clicked does not: Space then still plays. */
function belongsTo(target: EventTarget | null, key: string, wasTabbedTo: boolean): boolean {
  if (!(target instanceof HTMLElement) || key === 'Escape' || target.dataset.testid === 'timeline') return false;
  if (target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio])'))
    return !key.startsWith('Page') || target.matches('textarea');
  if (target.matches('input')) return !key.startsWith('Page');
  if (target.matches('select')) return wasTabbedTo || key === 'Enter';
  return target.matches('button, a, summary') && (key === 'Enter' || (key === ' ' && wasTabbedTo));
}

export function watchKeys(): void {
  let wasTabbedTo = true;
  addEventListener('pointerdown', () => {
    wasTabbedTo = false;
  });
  addEventListener('keydown', (event) => {
    wasTabbedTo ||= event.key === 'Tab';
    const isBusy =
      dialog.value || event.isComposing || (event.key === 'Escape' && document.querySelector('.menu:popover-open'));
    if (isBusy || belongsTo(event.target, event.key, wasTabbedTo)) return;
    if (activity.value?.key?.(event)) return event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, pick, cell] = [ARROWS[event.key], activity.value?.pick, selected.value];
    const isOnGrid = event.target instanceof HTMLCanvasElement;
    let action = actionOf(event);
    if (arrow && (event.shiftKey || (pick && isOnGrid))) action = () => moveCursor(arrow);
    else if (event.key === 'Enter' && pick && cell) action = () => pick(cell);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
