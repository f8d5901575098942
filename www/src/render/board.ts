// A lane's canvas: keeps it sharp at any pixel ratio, up to date, and animated at slow speeds.
import { signal, untracked } from '@preact/signals-core';
import { type Cell, type Frame, isCell } from '../engine/index.ts';
import type { Lane } from '../model/lane.ts';
import { focusOf, momentOf } from '../model/narration.ts';
import { themeName } from '../model/palette.ts';
import { isGentle, position } from '../model/player.ts';
import { hasSession, session } from '../model/session.ts';
import { activity, pointed, selected } from '../model/view.ts';
import { keepDrawn } from '../ui/redraw.ts';
import { camera, moveCamera, reveal, type Size } from './flat/camera.ts';
import { drawPicture, type Picture } from './flat/draw.ts';
import { watchGestures } from './gestures.ts';

const CHANGE_MS = 240;
/** Once drawing has taken this long, pictures are rough until the motion has paused. */
const [SLOW_DRAW_MS, PAUSE_MS] = [8, 120];
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A lane of the open session, or the proof in its place, as it is on screen. */
export function pictureOf(lane: Lane): Picture {
  const [{ grid, hasEnds }, exhibit] = [session(), activity.value?.exhibit?.()];
  return {
    scene: exhibit ?? lane.run,
    grid,
    structure: exhibit ? undefined : lane.structure,
    hasEnds,
    focus: activity.value?.focus?.() ?? focusOf(momentOf(lane).step),
    camera: camera.value,
    theme: themeName(),
  };
}

class Board {
  readonly canvas = document.createElement('canvas');
  readonly #nth: number;
  readonly #size = signal<Size>({ width: 0, height: 0 });
  /** Changes in each frame of an animation, and when the pixel ratio does. */
  readonly #pulse = signal(0);
  #shown: { lane: Lane; position: number; frame: Frame } | undefined;
  #stillness: ReturnType<typeof setTimeout> | undefined;
  #change: { before: Frame; began: number } | undefined;

  constructor(nth: number) {
    this.#nth = nth;
    this.canvas.tabIndex = 0;
    this.canvas.role = 'application';
    new ResizeObserver(([entry]) => {
      if (entry) this.#size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
    }).observe(this.canvas);
    this.#watchPixelRatio();
    watchGestures(this.canvas, () => this.#size.value);
    keepDrawn(() => this.#draw());
  }

  zoomBy(factor: number): void {
    const size = this.#size.value;
    moveCamera(size, session().grid, factor, [size.width / 2, size.height / 2], [0, 0]);
  }

  /** Brings a cell into view, at least `atLeast` pixels wide. */
  reveal(cell: Cell, atLeast = 0): void {
    reveal(cell, this.#size.peek(), session().grid, atLeast);
  }

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#pulse.value += 1;
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }

  #awaitStillness(isRough: boolean): void {
    clearTimeout(this.#stillness);
    this.#stillness = setTimeout(() => {
      this.#stillness = undefined;
      if (isRough) this.#pulse.value += 1;
    }, PAUSE_MS);
  }

  #draw(): void {
    const [size, lane, context] = [
      this.#size.value,
      hasSession() ? session().lanes[this.#nth] : undefined,
      this.canvas.getContext('2d', { alpha: false }),
    ];
    const pulse = this.#pulse.value;
    if (!lane || !context || size.width < 1 || size.height < 1) return;
    const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
    if (this.canvas.width !== width || this.canvas.height !== height)
      [this.canvas.width, this.canvas.height] = [width, height];
    context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);

    const picture = pictureOf(lane);
    const origin = isCell(picture.focus.current) ? picture.focus.current : undefined;
    if (this.#shown?.lane !== lane || this.#shown.position !== position.value) {
      const before = this.#shown?.lane === lane && isGentle.peek() ? this.#shown.frame : undefined;
      this.#change = before && !reducedMotion.matches ? { before, began: performance.now() } : undefined;
      // Zoomed in, the view goes with the step.
      if (before && origin && this.#nth === 0) untracked(() => this.reveal(origin));
    }
    const elapsed = this.#change ? Math.min(1, (performance.now() - this.#change.began) / CHANGE_MS) : 1;
    const change =
      this.#change && elapsed < 1
        ? { before: this.#change.before, progress: 1 - (1 - elapsed) ** 2, origin }
        : undefined;
    const chain = activity.value?.pick ? undefined : selected.value;
    const [began, isRough] = [performance.now(), this.#stillness !== undefined];
    const frame = drawPicture(context, size, {
      ...picture,
      camera: camera.value,
      pointed: pointed.value,
      selected: selected.value,
      chain,
      change,
      isRough,
    });
    if (frame.image && (isRough || performance.now() - began > SLOW_DRAW_MS)) this.#awaitStillness(isRough);
    this.#shown = { lane, position: position.value, frame };
    if (change) this.#pulse.value = pulse + 1;
  }
}

export const boards = [new Board(0), new Board(1)] as const;
