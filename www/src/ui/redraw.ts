import { effect } from '@preact/signals-core';

/** The drawings that are out of date, each with the frame that it has asked for. */
const waiting = new Map<() => void, number>();

function stopWaiting(draw: () => void): void {
  cancelAnimationFrame(waiting.get(draw) ?? 0);
  waiting.delete(draw);
}

function drawWaiting(): void {
  for (const draw of [...waiting.keys()]) if (waiting.has(draw)) draw();
}

/** Calls `draw` now, and then once in each frame in which a signal that it read has changed. The result stops it. */
export function drawOnChange(draw: () => void): () => void {
  let stopWatching: (() => void) | undefined;
  const drawAndWatch = (): void => {
    let hasDrawn = false;
    stopWaiting(drawAndWatch);
    stopWatching?.();
    stopWatching = effect(() => {
      if (hasDrawn) {
        waiting.set(drawAndWatch, requestAnimationFrame(drawAndWatch));
      } else {
        hasDrawn = true;
        draw();
      }
    });
  };
  drawAndWatch();
  return () => {
    stopWaiting(drawAndWatch);
    stopWatching?.();
  };
}

/** Calls `tick` in the next frame, and draws its changes there too. Left to ask for a frame, they would get every other. */
export const tickAndDraw = (tick: (now: number) => void): number =>
  requestAnimationFrame((now) => {
    tick(now);
    drawWaiting();
  });

/** A button stays on screen for a frame after what it acts on has gone. This draws first, and drops a click on such a one. */
export function dropStaleClick(event: Event): void {
  const button = event.target instanceof Element && event.target.closest('button');
  if (!button) return;
  drawWaiting();
  if (!button.isConnected || button.disabled) event.stopPropagation();
}
