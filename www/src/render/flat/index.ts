// The grid from above, on a canvas: sharp at any pixel ratio, and animated at slow speeds.

import { type Signal, signal } from '@preact/signals-core';
import { type Cell, type Dimensions, type Frame, isCell, nearestCell, sameNode } from '../../engine/index.ts';
import type { Camera } from '../../model/view.ts';
import type { Picture } from '../picture.ts';
import type { Look, Movement, Point, Renderer, Size, SnapshotSize } from '../renderer.ts';
import { cameraShowing, cellAt, layOut, movedCamera, sizeToFit } from './camera.ts';
import { drawPicture, isTiled } from './draw.ts';

const TRANSITION_MS = 240;
/** Once drawing has taken this long, pictures are rough until the motion has paused. */
const [SLOW_DRAW_MS, PAUSE_MS] = [8, 120];

class FlatRenderer implements Renderer {
  readonly element = document.createElement('canvas');
  readonly isCoarse = signal(false);
  readonly #camera: Signal<Camera>;
  readonly #grid: () => Dimensions;
  readonly #size = signal<Size>({ width: 0, height: 0 });
  /** Goes up to ask for another picture: in each frame of an animation, and when the pixel ratio changes. */
  readonly #redraws = signal(0);
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #disposal = new AbortController();
  readonly #resizes = new ResizeObserver(([entry]) => {
    if (entry) this.#size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
  });
  #shown: Frame | undefined;
  #stillness: ReturnType<typeof setTimeout> | undefined;
  #transition: { before: Frame; began: number } | undefined;

  constructor(camera: Signal<Camera>, grid: () => Dimensions) {
    [this.#camera, this.#grid] = [camera, grid];
    this.element.tabIndex = 0;
    this.element.role = 'application';
    this.#resizes.observe(this.element);
    this.#watchPixelRatio();
  }

  draw(picture: Picture, movement: Movement): void {
    if (movement !== 'none') {
      const before = movement === 'step' && !this.#reducedMotion.matches ? this.#shown : undefined;
      this.#transition = before && { before, began: performance.now() };
    }
    const [size, redraws] = [this.#size.value, this.#redraws.value];
    const context = this.#contextFor(size);
    if (!context) return;
    const origin = isCell(picture.focus.current) ? picture.focus.current : undefined;
    const elapsed = this.#transition ? Math.min(1, (performance.now() - this.#transition.began) / TRANSITION_MS) : 1;
    const change =
      this.#transition && elapsed < 1
        ? { before: this.#transition.before, progress: 1 - (1 - elapsed) ** 2, origin }
        : undefined;
    const [began, isRough] = [performance.now(), this.#stillness !== undefined];
    this.#shown = drawPicture(context, size, picture, { change, isRough });
    this.isCoarse.value = this.#shown.image !== undefined;
    if (this.#shown.image && (isRough || performance.now() - began > SLOW_DRAW_MS)) this.#awaitStillness(isRough);
    if (change) this.#redraws.value = redraws + 1;
  }

  pick(point: Point): { cell: Cell; isHit: boolean } {
    const under = cellAt(layOut(this.#camera.value, this.#size.peek(), this.#grid()), ...point);
    const cell = nearestCell(under, this.#grid());
    return { cell, isHit: sameNode(cell, under) };
  }

  reveal(cell: Cell, atLeast = 0): void {
    const size = this.#size.peek();
    // Before its first layout, nothing is in view at any zoom.
    if (size.width >= 1) this.#camera.value = cameraShowing(this.#camera.value, cell, size, this.#grid(), atLeast);
  }

  zoom(factor: number, about?: Point, shift: Point = [0, 0]): void {
    const size = this.#size.peek();
    const middle: Point = [size.width / 2, size.height / 2];
    this.#camera.value = movedCamera(this.#camera.value, size, this.#grid(), factor, about ?? middle, shift);
  }

  snapshotSize(room: Size, largestCell: number): SnapshotSize {
    const [camera, grid, { clientWidth, clientHeight }] = [this.#camera.value, this.#grid(), this.element];
    const size = camera.zoom > 1 ? { width: clientWidth, height: clientHeight } : sizeToFit(grid, room, largestCell);
    const { cell } = layOut(camera, size, grid);
    const visible = Math.min(grid.rows, size.height / cell + 1) * Math.min(grid.cols, size.width / cell + 1);
    return { ...size, cell, isCoarse: !isTiled(cell, visible) };
  }

  snapshotCamera(camera: Camera, cell: Cell, size: Size): Camera {
    return cameraShowing(camera, cell, size, this.#grid(), 0);
  }

  snapshot(picture: Picture, context: CanvasRenderingContext2D, size: Size): { hasLabels: boolean } {
    return { hasLabels: drawPicture(context, size, picture).cells.some(({ label }) => label !== undefined) };
  }

  dispose(): void {
    this.#disposal.abort();
    this.#resizes.disconnect();
    clearTimeout(this.#stillness);
  }

  /** Gives the canvas a pixel for each of the screen's. Nothing while it has no room. */
  #contextFor(size: Size): CanvasRenderingContext2D | undefined {
    const [canvas, context] = [this.element, this.element.getContext('2d', { alpha: false })];
    if (!context || size.width < 1 || size.height < 1) return undefined;
    const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);
    return context;
  }

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#redraws.value += 1;
      this.#watchPixelRatio();
    };
    const options = { once: true, signal: this.#disposal.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, options);
  }

  #awaitStillness(isRough: boolean): void {
    clearTimeout(this.#stillness);
    this.#stillness = setTimeout(() => {
      this.#stillness = undefined;
      if (isRough) this.#redraws.value += 1;
    }, PAUSE_MS);
  }
}

export const flat: Look = (camera, grid) => new FlatRenderer(camera, grid);
