// The grid from above, on a canvas: sharp at any pixel ratio, and animated at slow speeds.

import { type Signal, signal } from '@preact/signals-core';
import { type Cell, type Dimensions, type Frame, isCell, nearestCell, sameNode } from '../../engine/index.ts';
import type { Camera } from '../../model/view.ts';
import { layersApart, type Picture } from '../picture.ts';
import type { Look, Movement, Picked, Point, Renderer, Size, SnapshotSize } from '../renderer.ts';
import { cameraShowing, cellAt, layOut, movedCamera } from './camera.ts';
import { isTiled } from './draw.ts';
import { drawPicture } from './layers.ts';
import { type Panes, paneAt, paneSize, panesOf, sizeOfPanes } from './panes.ts';

const TRANSITION_MS = 240;
/** Once drawing has taken this long, pictures are rough until the motion has paused. */
const [SLOW_DRAW_MS, PAUSE_MS] = [8, 120];

/** Each layer's frame. */
type Frames = Map<number | undefined, Frame>;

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
  /** As they were last drawn. */
  #panes: Panes | undefined;
  #shown: Frames | undefined;
  #stillness: ReturnType<typeof setTimeout> | undefined;
  #transition: { before: Frames; began: number } | undefined;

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
    const [moving, began, isRough] = [
      elapsed < 1 && this.#transition,
      performance.now(),
      this.#stillness !== undefined,
    ];
    const panes = panesOf(picture, size);
    const frames = drawPicture(context, size, picture, panes, (layer) => {
      const before = moving ? moving.before.get(layer) : undefined;
      return { change: before && { before, progress: 1 - (1 - elapsed) ** 2, origin }, isRough };
    });
    [this.#panes, this.#shown] = [panes, new Map(frames.map((frame, nth) => [panes.all[nth]?.layer, frame]))];
    const isCoarse = frames[0]?.image !== undefined;
    this.isCoarse.value = isCoarse;
    if (isCoarse && (isRough || performance.now() - began > SLOW_DRAW_MS)) this.#awaitStillness(isRough);
    if (moving) this.#redraws.value = redraws + 1;
  }

  pick(point: Point): Picked {
    const [{ layer }, within] = paneAt(this.#lastPanes(), point);
    const under = cellAt(layOut(this.#camera.value, this.#lastPanes().size, this.#grid()), ...within);
    const cell = nearestCell(under, this.#grid());
    return { cell, layer, isHit: sameNode(cell, under) };
  }

  reveal(cell: Cell, atLeast = 0): void {
    const { size } = this.#lastPanes();
    // Before its first layout, nothing is in view at any zoom.
    if (size.width >= 1) this.#camera.value = cameraShowing(this.#camera.value, cell, size, this.#grid(), atLeast);
  }

  zoom(factor: number, about?: Point, shift: Point = [0, 0]): void {
    const panes = this.#lastPanes();
    const within: Point = about ? paneAt(panes, about)[1] : [panes.size.width / 2, panes.size.height / 2];
    this.#camera.value = movedCamera(this.#camera.value, panes.size, this.#grid(), factor, within, shift);
  }

  snapshotSize(room: Size, largestCell: number, layers: number): SnapshotSize {
    const [camera, grid, { clientWidth, clientHeight }] = [this.#camera.value, this.#grid(), this.element];
    const size =
      camera.zoom > 1 ? { width: clientWidth, height: clientHeight } : sizeOfPanes(layers, room, grid, largestCell);
    const pane = paneSize(layers, size, grid);
    const { cell } = layOut(camera, pane, grid);
    const visible = Math.min(grid.rows, pane.height / cell + 1) * Math.min(grid.cols, pane.width / cell + 1);
    return { ...size, cell, isCoarse: !isTiled(cell, visible) };
  }

  snapshotCamera(picture: Picture, cell: Cell, size: Size): Camera {
    return cameraShowing(picture.camera, cell, paneSize(layersApart(picture), size, picture.grid), picture.grid, 0);
  }

  snapshot(picture: Picture, context: CanvasRenderingContext2D, size: Size): { hasLabels: boolean } {
    const frames = drawPicture(context, size, picture, panesOf(picture, size));
    return { hasLabels: frames.some(({ cells }) => cells.some(({ label }) => label !== undefined)) };
  }

  dispose(): void {
    this.#disposal.abort();
    this.#resizes.disconnect();
    clearTimeout(this.#stillness);
  }

  #lastPanes(): Panes {
    if (this.#panes?.hasTitles) return this.#panes;
    return { size: this.#size.peek(), hasTitles: false, all: [{ origin: [0, 0], layer: undefined }] };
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
