// The grid as ground seen from the side, which can be turned and tilted.

import { type Signal, signal } from '@preact/signals-core';
import type { Cell, Dimensions } from '../../engine/index.ts';
import { Lifetime, lend, Relief } from '../../engine/index.ts';
import { type Camera, USUAL_ANGLES } from '../../model/view.ts';
import { isTiled } from '../flat/draw.ts';
import { drawStill } from '../flat/index.ts';
import type { Picture } from '../picture.ts';
import type { Look, Picked, Point, Renderer, Size, SnapshotSize } from '../renderer.ts';
import { Surface } from '../surface.ts';
import { cameraShowing, confine, cutoutOf } from './cutout.ts';
import { drawRelief, MARGIN } from './draw.ts';

const SLOW_DRAW_MS = 12;
/** About how much of a canvas's shorter side the ground's longer side takes, before it is known exactly. */
const USUAL_SHARE = 0.9;

class ReliefRenderer implements Renderer {
  readonly #surface = new Surface('relief');
  readonly element = this.#surface.element;
  readonly isCoarse = signal(false);
  readonly canTurn = true;
  readonly #camera: Signal<Camera>;
  readonly #grid: () => Dimensions;
  readonly #lifetime = new Lifetime();
  readonly #relief = this.#lifetime.own(new Relief());
  #angles = USUAL_ANGLES;

  constructor(camera: Signal<Camera>, grid: () => Dimensions) {
    this.#camera = camera;
    this.#grid = grid;
  }

  draw(picture: Picture): void {
    const context = this.#surface.begin();
    const isRough = this.#surface.isHurried || picture.still !== undefined;
    const began = performance.now();
    if (!context) return;
    this.#angles = picture.angles;
    this.isCoarse.value = drawRelief(context, this.#surface.size.value, picture, this.#relief, isRough).isCoarse;
    if (isRough || performance.now() - began > SLOW_DRAW_MS) this.#surface.hurry(isRough);
  }

  pick([x, y]: Point): Picked {
    const [cell, isHit] = this.#relief.pick(x - MARGIN, y - MARGIN);
    return { cell, layer: undefined, isHit };
  }

  placeOf(cell: Cell): Point | undefined {
    const spot = this.#relief.spot(cell, 0.5, 0.5);
    return spot && [spot.x + MARGIN, spot.y + MARGIN];
  }

  reveal(cell: Cell, atLeast = 0): void {
    const { width, height } = this.#surface.size.peek();
    const mostCells = (USUAL_SHARE * Math.min(width, height)) / atLeast;
    if (width >= 1) this.#camera.value = cameraShowing(this.#camera.value, cell, this.#grid(), mostCells);
  }

  zoom(factor: number, about?: Point, [right, down]: Point = [0, 0]): void {
    const grid = this.#grid();
    const { turn, tilt } = this.#angles;
    const old = confine(this.#camera.value, grid);
    const { zoom } = confine({ ...old, zoom: old.zoom * factor }, grid);
    const picked = about && this.pick(about);
    const fixed = picked?.isHit
      ? { x: (picked.cell.col - 0.5) / grid.cols, y: (picked.cell.row - 0.5) / grid.rows }
      : old;
    const angle = (turn * Math.PI) / 180;
    const cell = this.#relief.cellSize || 1;
    const [across, towards] = [right / cell, down / cell / Math.sin((tilt * Math.PI) / 180)];
    const centre = (axis: 'x' | 'y'): number => fixed[axis] + ((old[axis] - fixed[axis]) * old.zoom) / zoom;
    const x = centre('x') - (across * Math.cos(angle) + towards * Math.sin(angle)) / grid.cols;
    const y = centre('y') - (towards * Math.cos(angle) - across * Math.sin(angle)) / grid.rows;
    this.#camera.value = confine({ x, y, zoom }, grid);
  }

  /** It has the screen's shape, so that it shows what the screen does. */
  snapshotSize(room: Size): SnapshotSize {
    const shown = this.#surface.size.peek();
    const piece = cutoutOf(this.#camera.value, this.#grid());
    const scale = Math.min(room.width / Math.max(1, shown.width), room.height / Math.max(1, shown.height));
    const [width, height] = [
      Math.round(shown.width * scale) || room.width,
      Math.round(shown.height * scale) || room.height,
    ];
    const cell = this.#relief.cellSize * scale;
    return { width, height, cell, isCoarse: !isTiled(cell * USUAL_SHARE, piece.rows * piece.cols) };
  }

  snapshotCamera({ camera, grid }: Picture, cells: Cell[]): Camera {
    return cells.reduce((before, cell) => cameraShowing(before, cell, grid, Number.POSITIVE_INFINITY), camera);
  }

  snapshot(picture: Picture, context: CanvasRenderingContext2D, size: Size): { hasLabels: boolean } {
    if (picture.hidesNothing) return drawStill(picture, context, size);
    // The screen's own is kept for picking.
    return lend(new Relief(), (relief) => drawRelief(context, size, picture, relief, false));
  }

  dispose(): void {
    this.#surface.dispose();
    this.#lifetime.end();
  }
}

export const relief: Look = (camera, grid) => new ReliefRenderer(camera, grid);
