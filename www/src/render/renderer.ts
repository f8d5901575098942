// What each look of the grid provides. Points and sizes are in CSS pixels.

import type { ReadonlySignal, Signal } from '@preact/signals-core';
import type { Cell, Dimensions } from '../engine/index.ts';
import type { Camera } from '../model/view.ts';
import type { Picture } from './picture.ts';

export type Point = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

export interface SnapshotSize extends Size {
  /** The side of a cell. */
  cell: number;
  /** Whether that is too small for outlines and numbers. */
  isCoarse: boolean;
}

/** How the position has moved since the last picture. A `step` is small and slow enough to animate. */
export type Movement = 'none' | 'step' | 'jump';

export interface Picked {
  cell: Cell;
  /** None where layers are shown as one. */
  layer: number | undefined;
  isHit: boolean;
}

export interface Renderer {
  /** What goes on the page. It takes the focus and the pointer. */
  readonly element: HTMLElement;
  /** Whether cells are too small for outlines, so that the frontier and routes are solid colours. */
  readonly isCoarse: ReadonlySignal<boolean>;
  /** Whether a drag turns the grid. Then it takes Shift, or two fingers, to move it. */
  readonly canTurn?: boolean;
  /** It is called again, once a frame at most, when a signal that it read has changed. */
  draw(picture: Picture, movement: Movement): void;
  /** The cell at a point of the element, or else the nearest one. */
  pick(point: Point): Picked;
  /** Where the middle of a cell is, if it is drawn just once. */
  placeOf?(cell: Cell): Point | undefined;
  /** Brings a cell into view, at least `atLeast` pixels wide. */
  reveal(cell: Cell, atLeast?: number): void;
  /** Magnifies by `factor` about a point, which is the middle unless given, and moves the grid by `shift`. */
  zoom(factor: number, about?: Point, shift?: Point): void;
  /** A size that fits the whole grid within `room`; zoomed in, it is the one on screen, to show the same cells. */
  snapshotSize(room: Size, largestCell: number, layers: number): SnapshotSize;
  /** The camera for a snapshot that must show some cells: the picture's own, if that does. If not all can be, the later ones win. */
  snapshotCamera(picture: Picture, cells: Cell[], size: Size): Camera;
  /** Draws a still picture for an export. It tells whether cells had room for the method's number. */
  snapshot(picture: Picture, context: CanvasRenderingContext2D, size: Size): { hasLabels: boolean };
  dispose(): void;
}

/** Makes a renderer that moves `camera` over whichever grid is open. */
export type Look = (camera: Signal<Camera>, grid: () => Dimensions) => Renderer;
