import { effect } from '@preact/signals-core';

/** Calls `draw` now, and then once in each frame in which a signal that it read has changed. */
export function keepDrawn(draw: () => void): void {
  let hasDrawn = false;
  const stop = effect(() => {
    if (hasDrawn) {
      requestAnimationFrame(() => {
        stop();
        keepDrawn(draw);
      });
    } else {
      hasDrawn = true;
      draw();
    }
  });
}
