// Long work runs in slices between frames, so the page needs no worker and stays usable meanwhile.
import { awaited, direction, seek } from '../model/player.ts';
import { hasSession, session } from '../model/session.ts';

const SLICE_MS = 6;
/** Playback needs most of each frame for itself. */
const SLICE_WHILE_PLAYING_MS = 3;

/** Resolves once the browser has had a turn. A timer would add 4 ms each time. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Resolves once the page has shown what has changed so far. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Counts and indexes for the open session, until that is done or the session is replaced. */
export async function workInBackground(): Promise<void> {
  const mine = session();
  await (document.hidden ? breathe() : afterPaint());
  while (hasSession() && session() === mine && mine.work(direction.value ? SLICE_WHILE_PLAYING_MS : SLICE_MS)) {
    if (awaited.value !== undefined) seek(awaited.value);
    await (direction.value && !document.hidden ? afterPaint() : breathe());
  }
}
