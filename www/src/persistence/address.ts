// Keeps the address and the screen in step, both ways.
import { effect, untracked } from '@preact/signals-core';
import { direction } from '../model/player.ts';
import { hasSession, type Session, session } from '../model/session.ts';
import { isEmbedded } from '../model/view.ts';
import { formatFragment, type Keys } from './fragment.ts';
import { remember } from './preferences.ts';
import { keep, kept } from './saved-grid.ts';
import { viewKeys } from './view-keys.ts';

/** Safari allows 100 writes in 30 s: a burst of 20, and then one in 400 ms, makes at most 95. */
const [BURST, REFILL_MS] = [20, 400];
const WHILE_PLAYING_MS = 1000;

/** What an address was opened as. It is left as it is, bare or damaged, until the user changes something. */
let untouched: { session: Session; view: string } | undefined;
let [opening, knownHash] = [0, location.hash];
let [credit, lastWrite] = [BURST, 0];
let timer: ReturnType<typeof setTimeout> | undefined;

/** The keys of what is on screen, once it is known how the grid travels. */
export const currentKeys = (): Keys | undefined => kept.value.keys && { ...viewKeys(), ...kept.value.keys };

const creditNow = (): number => Math.min(BURST, credit + (performance.now() - lastWrite) / REFILL_MS);

/** Writes what is waiting to be written. */
export function catchUp(): void {
  clearTimeout(timer);
  timer = undefined;
  // An address that the user has just entered is about to be opened.
  if (opening > 0 || isEmbedded.value || !hasSession() || location.hash !== knownHash) return;
  if (untouched?.session === session() && untouched.view === formatFragment(viewKeys())) return;
  untouched = undefined;
  const keys = currentKeys();
  const fragment = keys && formatFragment(keys);
  if (!fragment || fragment === knownHash) return;
  [credit, lastWrite] = [creditNow() - 1, performance.now()];
  history.replaceState(null, '', fragment);
  knownHash = location.hash;
  if (!['example', 'lesson'].includes(session().origin.kind)) remember('last', fragment);
}

function update(): void {
  if (opening > 0 || !hasSession()) return;
  void keep();
  const wait = Math.max(
    (1 - creditNow()) * REFILL_MS,
    direction.value ? lastWrite + WHILE_PLAYING_MS - performance.now() : 0,
  );
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(catchUp, wait);
  else catchUp();
}

/** Holds the address still while `task` opens something. What came from the address itself need not be written. */
export async function whileOpening(task: () => Promise<'done' | 'overtaken'>, isFromAddress: boolean): Promise<void> {
  opening += 1;
  knownHash = location.hash;
  const outcome = await task().finally(() => {
    opening -= 1;
  });
  if (isFromAddress && outcome === 'done' && hasSession())
    untouched = { session: session(), view: formatFragment(viewKeys()) };
  update();
}

export function watchScreen(): void {
  let isQueued = false;
  effect(() => {
    if (!hasSession()) return;
    // Read so that a change to any of them is noticed.
    [viewKeys(), kept.value, direction.value];
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      untracked(update);
    });
  });
  addEventListener('beforeunload', (event) => {
    catchUp();
    if (kept.value.state !== 'safe' && !kept.value.isFiled && !isEmbedded.value) event.preventDefault();
  });
  document.addEventListener('visibilitychange', catchUp);
}
