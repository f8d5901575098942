import { effect } from '@preact/signals-core';

/** Calls `draw` now, and then once in each frame in which a signal that it read has changed. The result stops it. */
export function drawOnChange(draw: () => void): () => void {
  let frame = 0;
  let stopWatching: (() => void) | undefined;
  const drawAndWatch = (): void => {
    let hasDrawn = false;
    stopWatching?.();
    stopWatching = effect(() => {
      if (hasDrawn) {
        frame = requestAnimationFrame(drawAndWatch);
      } else {
        hasDrawn = true;
        draw();
      }
    });
  };
  drawAndWatch();
  return () => {
    cancelAnimationFrame(frame);
    stopWatching?.();
  };
}
