// Long work runs in slices between frames, so the page needs no worker and stays usable meanwhile.

const LONGEST_YIELD_MS = 30;

/** Resolves once the browser has had a turn. A timer would add 4 ms each time. */
export function yieldToBrowser(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** The same, but after all else that is waiting, in a browser that has priorities. A hidden tab would slow those. */
export function yieldToAll(): Promise<void> {
  if (!('scheduler' in globalThis) || document.hidden) return yieldToBrowser();
  return new Promise((resolve) => {
    void scheduler.postTask(resolve, { priority: 'background' });
    // A play that fills every frame leaves no spare turn.
    setTimeout(resolve, LONGEST_YIELD_MS);
  });
}

/** Resolves once the page has shown what has changed so far. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A hidden tab paints nothing, and work must go on there too. */
export const afterPaintIfShown = (): Promise<void> => (document.hidden ? yieldToBrowser() : afterPaint());
