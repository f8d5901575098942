// Undo and redo, for every way in which a grid is replaced. Grids never change, so keeping a handle is enough.
import { effect, signal } from '@preact/signals-core';
import { MOST_CELLS } from '../../engine/index.ts';
import type { Session, SessionRequest } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { dialog } from '../../ui/dialog.ts';

/** Loading one large grid after another keeps just the last, so that memory does not creep up. */
const MOST_CELLS_AFTER_LOAD = 1_500_000;
const MOST_UNDOS = 500;

export const past = signal<readonly SessionRequest[]>([]);
export const future = signal<readonly SessionRequest[]>([]);

let isRecording = true;

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement &&
  target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])');

function snapshot(session: Session): SessionRequest {
  const { problem, methods, origin, source } = session;
  return { problem, methods, origin, grid: source.clone() };
}

function remember(replaced: SessionRequest, mostCells: number): void {
  const entries = [...past.peek(), replaced];
  const cells = (): number => entries.reduce((sum, { grid }) => sum + grid.rows * grid.cols, 0);
  while (entries.length > MOST_UNDOS || (entries.length > 1 && cells() > mostCells)) entries.shift()?.grid.free();
  past.value = entries;
}

/** Opens a grid as part of the change that was recorded last. It must not be called inside a batch. */
export function unrecorded(action: () => boolean): boolean {
  isRecording = false;
  try {
    return action();
  } finally {
    isRecording = true;
  }
}

function moveInHistory(workspace: Workspace, from: typeof past, to: typeof past): void {
  const target = from.value.at(-1);
  if (!target) return;
  const left = snapshot(workspace.session);
  const methods = target.problem === left.problem ? left.methods : target.methods;
  unrecorded(() => workspace.open({ ...target, methods }));
  target.grid.free();
  [from.value, to.value] = [from.value.slice(0, -1), [...to.value, left]];
}

export const undo = (workspace: Workspace): void => moveInHistory(workspace, past, future);
export const redo = (workspace: Workspace): void => moveInHistory(workspace, future, past);

function onKey(workspace: Workspace, event: KeyboardEvent): void {
  const { view } = workspace;
  const { key, code, target } = event;
  const isBusy = dialog.value || (view.activity.value && view.activity.value.id !== 'input');
  // The field for a cell's height has nothing of its own to undo until something is typed in it.
  const isFieldsOwn =
    isTextField(target) && !(target instanceof HTMLInputElement && target.value === target.dataset.untouched);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isBusy || isFieldsOwn) return;
  // With a Korean layout the letter is known only by its place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter !== 'Z' && letter !== 'Y') return;
  event.preventDefault();
  (letter === 'Y' || event.shiftKey ? redo : undo)(workspace);
}

export function watchHistory(workspace: Workspace): void {
  let shown: { request: SessionRequest; count: number } | undefined;
  effect(() => {
    const old = shown;
    shown = { request: snapshot(workspace.session), count: workspace.gridsOpened.value };
    const isChange = isRecording && old?.count !== shown.count;
    const kinds = [old?.request.origin.kind, shown.request.origin.kind];
    const isBrowsing = kinds.every((kind) => kind === 'example') || kinds.includes('lesson');
    if (!old || !isChange || isBrowsing) return old?.request.grid.free();
    for (const { grid } of future.peek()) grid.free();
    future.value = [];
    // Edits may fill one largest grid's 64 MB, which is sixteen undos on a million cells.
    remember(old.request, shown.request.origin.kind === 'own' ? MOST_CELLS : MOST_CELLS_AFTER_LOAD);
  });
  addEventListener('keydown', (event) => onKey(workspace, event));
}
