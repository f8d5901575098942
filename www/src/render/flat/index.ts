// The grid from above, on a canvas: sharp at any pixel ratio, and animated at slow speeds.

import { type Signal, signal } from '@preact/signals-core';
import { type Cell, type Dimensions, type Frame, isCell, nearestCell, sameNode } from '../../engine/index.ts';
import type { Camera } from '../../model/view.ts';
import { layersApart, type Picture } from '../picture.ts';
import type { Look, Movement, Picked, Point, Renderer, Size, SnapshotSize } from '../renderer.ts';
import { Surface } from '../surface.ts';
import { cameraShowing, cellAt, layOut, movedCamera } from './camera.ts';
import { isTiled } from './draw.ts';
import { drawPicture } from './layers.ts';
import { type Panes, paneAt, paneSize, panesOf, sizeOfPanes } from './panes.ts';

const TRANSITION_MS = 240;
/** Once drawing has taken this long, pictures are rough until the motion has paused. */
const SLOW_DRAW_MS = 3;

/** Each layer's frame. */
type Frames = Map<number | undefined, Frame>;

export function drawStill(picture: Picture, context: CanvasRenderingContext2D, size: Size): { hasLabels: boolean } {
  const frames = drawPicture(context, size, picture, panesOf(picture, size));
  return { hasLabels: frames.some(({ cells }) => cells.length > 0) && picture.notation?.label !== undefined };
}

class FlatRenderer implements Renderer {
  readonly #surface = new Surface('flat');
  readonly element = this.#surface.element;
  readonly isCoarse = signal(false);
  readonly #camera: Signal<Camera>;
  readonly #grid: () => Dimensions;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  /** As they were last drawn. */
  #panes: Panes | undefined;
  #shown: Frames | undefined;
  #transition: { before: Frames; began: number } | undefined;

  constructor(camera: Signal<Camera>, grid: () => Dimensions) {
    this.#camera = camera;
    this.#grid = grid;
  }

  draw(picture: Picture, movement: Movement): void {
    if (movement !== 'none') {
      // In an image, a step is too small to be seen moving.
      const isAnimated = movement === 'step' && !this.#reducedMotion.matches && !this.isCoarse.peek();
      const before = isAnimated ? this.#shown : undefined;
      this.#transition = before && { before, began: performance.now() };
    }
    const size = this.#surface.size.value;
    const context = this.#surface.begin();
    if (!context) return;
    const origin = isCell(picture.focus.current) ? picture.focus.current : undefined;
    const elapsed = this.#transition ? Math.min(1, (performance.now() - this.#transition.began) / TRANSITION_MS) : 1;
    const moving = elapsed < 1 && this.#transition;
    const began = performance.now();
    const isRough = this.#surface.isHurried;
    const panes = panesOf(picture, size);
    const frames = drawPicture(context, size, picture, panes, (layer) => {
      const before = moving ? moving.before.get(layer) : undefined;
      return { change: before && { before, progress: 1 - (1 - elapsed) ** 2, origin }, isRough };
    });
    this.#panes = panes;
    this.#shown = new Map(frames.map((frame, nth) => [panes.all[nth]?.layer, frame]));
    const isCoarse = frames[0]?.image !== undefined;
    this.isCoarse.value = isCoarse;
    if (isCoarse && picture.still === undefined && (isRough || performance.now() - began > SLOW_DRAW_MS))
      this.#surface.hurry(isRough);
    if (moving) this.#surface.redraw();
  }

  pick(point: Point): Picked {
    const [{ layer }, within] = paneAt(this.#lastPanes(), point);
    const under = cellAt(layOut(this.#camera.value, this.#lastPanes().size, this.#grid()), ...within);
    const cell = nearestCell(under, this.#grid());
    return { cell, layer, isHit: sameNode(cell, under) };
  }

  placeOf({ row, col }: Cell): Point | undefined {
    const { size, all } = this.#lastPanes();
    const { left, top, cell } = layOut(this.#camera.value, size, this.#grid());
    const [x, y] = all[0].origin;
    return all.length > 1 ? undefined : [x + left + (col - 0.5) * cell, y + top + (row - 0.5) * cell];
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
    const camera = this.#camera.value;
    const grid = this.#grid();
    const { clientWidth, clientHeight } = this.element;
    const size =
      camera.zoom > 1 ? { width: clientWidth, height: clientHeight } : sizeOfPanes(layers, room, grid, largestCell);
    const pane = paneSize(layers, size, grid);
    const { cell } = layOut(camera, pane, grid);
    const visible = Math.min(grid.rows, pane.height / cell + 1) * Math.min(grid.cols, pane.width / cell + 1);
    return { ...size, cell, isCoarse: !isTiled(cell, visible) };
  }

  snapshotCamera(picture: Picture, cells: Cell[], size: Size): Camera {
    const pane = paneSize(layersApart(picture), size, picture.grid);
    return cells.reduce((camera, cell) => cameraShowing(camera, cell, pane, picture.grid, 0), picture.camera);
  }

  readonly snapshot = drawStill;

  dispose(): void {
    this.#surface.dispose();
  }

  #lastPanes(): Panes {
    if (this.#panes?.hasTitles) return this.#panes;
    return { size: this.#surface.size.peek(), hasTitles: false, all: [{ origin: [0, 0], layer: undefined }] };
  }
}

export const flat: Look = (camera, grid) => new FlatRenderer(camera, grid);
