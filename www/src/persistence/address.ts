// Keeps the address and the screen in step, both ways.

import { effect, untracked } from '@preact/signals-core';
import type { Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { formatFragment, type Keys } from './fragment.ts';
import { updateLastGrid } from './last-grid.ts';
import { savedGrid, saveGrid } from './saved-grid.ts';
import { viewKeys } from './view-keys.ts';

/** Safari allows 100 writes in 30 s: a burst of 20, and then one in 400 ms, makes at most 95. */
const BURST = 20;
const REFILL_MS = 400;
const WHILE_PLAYING_MS = 1000;

/** What an address was opened as. It is left as it is, bare or damaged, until the user changes something. */
let untouched: { session: Session; view: string } | undefined;
let opening = 0;
let knownHash = '';
let credit = BURST;
let lastWrite = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The keys of what is on screen, once it is known how the grid travels. */
export const currentKeys = (workspace: Workspace): Keys | undefined =>
  savedGrid.value.keys && { ...viewKeys(workspace), ...savedGrid.value.keys };

const creditNow = (): number => Math.min(BURST, credit + (performance.now() - lastWrite) / REFILL_MS);

/** Writes what is waiting to be written. */
export function writeAddress(workspace: Workspace): void {
  const { view } = workspace;
  clearTimeout(timer);
  timer = undefined;
  // An address that the user has just entered is about to be opened.
  if (opening > 0 || view.isEmbedded.value || !workspace.hasSession || location.hash !== knownHash) return;
  if (view.isAtFront.value) return;
  if (untouched?.session === workspace.session && untouched.view === formatFragment(viewKeys(workspace))) return;
  untouched = undefined;
  const keys = currentKeys(workspace);
  if (!keys) return;
  // An edit of a stored grid is new work, even where the address stays the same.
  updateLastGrid(workspace, keys);
  const fragment = formatFragment({ ...keys, ...view.guide.value?.keys() });
  if (fragment === knownHash) return;
  credit = creditNow() - 1;
  lastWrite = performance.now();
  history.replaceState(null, '', fragment);
  knownHash = location.hash;
}

function update(workspace: Workspace): void {
  if (opening > 0 || !workspace.hasSession) return;
  void saveGrid(workspace);
  const wait = Math.max(
    (1 - creditNow()) * REFILL_MS,
    workspace.activePlayer.direction.value ? lastWrite + WHILE_PLAYING_MS - performance.now() : 0,
  );
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(() => writeAddress(workspace), wait);
  else writeAddress(workspace);
}

/** Holds the address still while `task` opens something. What came from the address itself need not be written. */
export async function whileOpening(
  workspace: Workspace,
  task: () => Promise<'done' | 'overtaken'>,
  isFromAddress: boolean,
): Promise<void> {
  opening += 1;
  knownHash = location.hash;
  const outcome = await task().finally(() => {
    opening -= 1;
  });
  if (isFromAddress && outcome === 'done' && workspace.hasSession)
    untouched = { session: workspace.session, view: formatFragment(viewKeys(workspace)) };
  update(workspace);
}

export function watchScreen(workspace: Workspace): void {
  let isQueued = false;
  effect(() => {
    if (!workspace.hasSession) return;
    // Read so that a change to any of them is noticed.
    [viewKeys(workspace), workspace.view.guide.value?.keys(), savedGrid.value, workspace.activePlayer.direction.value];
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      untracked(() => update(workspace));
    });
  });
  addEventListener('beforeunload', (event) => {
    writeAddress(workspace);
    if (savedGrid.value.state !== 'safe' && !savedGrid.value.isSavedAsFile && !workspace.view.isEmbedded.value)
      event.preventDefault();
  });
  document.addEventListener('visibilitychange', () => writeAddress(workspace));
}
