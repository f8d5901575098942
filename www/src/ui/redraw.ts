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

/**
 * A control stays on screen for a frame after what it acts on has gone. So the page is drawn before each use of one,
 * and its handler is never about anything but what is open.
 */
export function drawBeforeEachUse(): void {
  const drawFirst = (selector: string) => (event: Event) => {
    const control = event.target instanceof Element && event.target.closest<HTMLInputElement>(selector);
    if (!control) return;
    const { value } = control;
    drawWaiting();
    // Drawing has put back what the model says, over what the user has just chosen.
    if (control.value !== value) control.value = value;
    if (!control.isConnected || control.disabled) event.stopPropagation();
  };
  addEventListener('click', drawFirst('button'), { capture: true });
  for (const type of ['input', 'change']) addEventListener(type, drawFirst('select, [type=range]'), { capture: true });
}
