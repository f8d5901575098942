// What the user is looking at, pointing at and busy with.
import { batch, signal } from '@preact/signals-core';
import type { Cell, Node } from '../engine/index.ts';
import type { Activity } from './activity.ts';

/** The point at the centre, as shares of the grid's width and height, and the magnification over the whole grid. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

export const WHOLE_GRID: Camera = { x: 0.5, y: 0.5, zoom: 1 };

/** Its commands are bound, so that they can be handed to a button. */
export class View {
  /** The cell or side under the pointer, on the grid or in a panel. */
  readonly pointed = signal<Node | undefined>(undefined);
  /** The cell that was clicked, or that the keyboard's cursor is on. */
  readonly selected = signal<Cell | undefined>(undefined);
  /** The lane in which it was chosen. */
  readonly selectedLane = signal(0);
  /** Compared lanes share it. */
  readonly camera = signal(WHOLE_GRID);
  readonly showsHeapTree = signal(false);
  readonly isPresenting = signal(false);
  /** The compact view for another page's frame. */
  readonly isEmbedded = signal(false);
  /** A teacher's own choice, for asking the class. */
  readonly isAnswerCovered = signal(false);
  readonly activity = signal<Activity | undefined>(undefined);

  readonly hidesAnswer = (): boolean => this.activity.value?.hidesAnswer ?? this.isAnswerCovered.value;

  readonly select = (cell: Cell | undefined, lane: number): void =>
    batch(() => {
      this.selected.value = cell;
      this.selectedLane.value = lane;
    });

  readonly toggleAnswer = (): void => {
    this.isAnswerCovered.value = !this.isAnswerCovered.value;
  };

  readonly togglePresenting = (): void => {
    this.isPresenting.value = !this.isPresenting.value;
  };

  readonly showWholeGrid = (): void => {
    this.camera.value = WHOLE_GRID;
  };

  readonly begin = (next: Activity | undefined): void => {
    const old = this.activity.peek();
    this.activity.value = next;
    old?.leave?.();
  };

  readonly leave = (): void => this.begin(undefined);
}
