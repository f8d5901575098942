// Undo and redo, for every way in which a grid is replaced. Grids never change, so keeping a handle is enough.
import { effect, signal } from '@preact/signals-core';
import { isOnGraphs, type ProblemId } from '../../catalog/index.ts';
import type { JudgeId } from '../../catalog/judges.ts';
import { type Grid, MOST_CELLS, sizeOf } from '../../engine/index.ts';
import type { Session, SessionRequest } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { dialog } from '../../ui/dialog.ts';

/** Loading one large grid after another keeps just the last, so that memory does not creep up. */
const MOST_CELLS_AFTER_LOAD = 1_500_000;
const MOST_UNDOS = 500;

interface Entry extends SessionRequest {
  /** The problem and the judge that were open just after this grid was replaced. */
  nextProblem: ProblemId;
  nextJudge: JudgeId | undefined;
  /** Where its run was. */
  step: number;
}

export const past = signal<readonly Entry[]>([]);
export const future = signal<readonly Entry[]>([]);

let isRecording = true;

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])'));

function snapshot(session: Session): SessionRequest {
  const { problem, judge, methods, origin, source } = session;
  return { problem, judge: judge?.id, methods, origin, grid: source.clone() };
}

function freeAll(entries: readonly SessionRequest[]): void {
  for (const { grid } of entries) grid.free();
}

function remember(replaced: Entry, mostCells: number): void {
  const entries = [...past.peek(), replaced];
  const cells = (): number => entries.reduce((sum, { grid }) => sum + sizeOf(grid), 0);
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

/** Under another problem, an example is no longer the one at its place in the list. */
function reopen(workspace: Workspace, entry: Entry, problem: ProblemId): boolean {
  const { grid, origin } = entry;
  const isForeignExample = origin.kind === 'example' && problem !== entry.problem;
  const methods = problem === workspace.session.problem ? workspace.session.methods : entry.methods;
  const current = workspace.session.judge?.id;
  const judge = current === entry.nextJudge ? entry.judge : current;
  return unrecorded(() =>
    workspace.open({ problem, judge, methods, grid, origin: isForeignExample ? { kind: 'example' } : origin }),
  );
}

function differsOnlyInPlaces(one: Grid, other: Grid): boolean {
  if (!one.graph || !other.graph) return false;
  const unplaced = one.withGraphEdit({ place: [] });
  const otherUnplaced = other.withGraphEdit({ place: [] });
  const isSame = unplaced.equals(otherUnplaced);
  unplaced.free();
  otherUnplaced.free();
  return isSame;
}

/** Moving a vertex changes no step. Otherwise a grid comes back where it was left, if its run is the same. */
function stepAfterMove(left: SessionRequest & { step: number }, target: Entry, now: Session): number {
  if (left.problem === now.problem && differsOnlyInPlaces(left.grid, target.grid)) return left.step;
  return target.problem === now.problem && String(target.methods) === String(now.methods) ? target.step : 0;
}

function moveInHistory(workspace: Workspace, from: typeof past, to: typeof past): void {
  const target = from.value.at(-1);
  if (!target) return;
  const left = { ...snapshot(workspace.session), step: workspace.player.position.value };
  // A problem that the user has chosen since then stays, unless it refuses the grid.
  const isSameKind = isOnGraphs(left.problem) === isOnGraphs(target.problem);
  const isUnderChosen = isSameKind && left.problem !== target.nextProblem && reopen(workspace, target, left.problem);
  if (!isUnderChosen) reopen(workspace, target, target.problem);
  workspace.player.seek(stepAfterMove(left, target, workspace.session));
  target.grid.free();
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, { ...left, nextProblem: workspace.session.problem, nextJudge: workspace.session.judge?.id }];
}

/** One of the two must be called, before the next change. */
export interface Retraction {
  keep(): void;
  /** Undoes the change as if it had never been made, so that what could be redone before it still can. */
  retract(): void;
}

/** Makes a change that may yet be taken back. Nothing, if `change` is refused. */
export function allowRetraction(workspace: Workspace, change: () => boolean): Retraction | undefined {
  const [before, lastUndo] = [snapshot(workspace.session), past.value.at(-1)];
  const redos = future.value.map((entry) => ({ ...entry, grid: entry.grid.clone() }));
  const keep = (): void => freeAll([before, ...redos]);
  const retract = (): void => {
    unrecorded(() => workspace.open(before));
    const recorded = past.value.slice(-1).filter((entry) => entry !== lastUndo);
    freeAll([before, ...recorded, ...future.value]);
    [past.value, future.value] = [past.value.filter((entry) => !recorded.includes(entry)), redos];
  };
  return change() ? { keep, retract } : void keep();
}

export const undo = (workspace: Workspace): void => moveInHistory(workspace, past, future);
export const redo = (workspace: Workspace): void => moveInHistory(workspace, future, past);

function onKey(workspace: Workspace, event: KeyboardEvent): void {
  const { view } = workspace;
  const { key, code, target } = event;
  const isBusy =
    dialog.value || (view.activity.value && !view.activity.value.brush && view.activity.value.id !== 'input');
  // A field that says what it holds when untouched has nothing of its own to undo until something is typed in it.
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
  let shown: { session: Session; request: SessionRequest; count: number; step: number } | undefined;
  // A new session has gone to its start by the time that it is noticed, so the step is noted beforehand.
  workspace.player.position.subscribe((step) => {
    if (shown?.session === workspace.session) shown.step = step;
  });
  effect(() => {
    const [old, { session }] = [shown, workspace];
    // A lesson only borrows the page, so whatever follows it replaces the grid from before.
    if (session.origin.kind === 'lesson') return;
    const step = workspace.player.position.peek();
    shown = { session, request: snapshot(session), count: workspace.gridsOpened.value, step };
    const isChange = isRecording && old && old.count !== shown.count && !old.request.grid.equals(session.source);
    const isBrowsing = old?.request.origin.kind === 'example' && session.origin.kind === 'example';
    if (!isChange || isBrowsing) return old?.request.grid.free();
    freeAll(future.peek());
    future.value = [];
    // Edits may fill one largest grid's 64 MB, which is sixteen undos on a million cells.
    const mostCells = session.origin.kind === 'edited' ? MOST_CELLS : MOST_CELLS_AFTER_LOAD;
    remember({ ...old.request, step: old.step, nextProblem: session.problem, nextJudge: session.judge?.id }, mostCells);
  });
  addEventListener('keydown', (event) => onKey(workspace, event));
}
