// What the user is looking at and pointing at.
import { signal } from '@preact/signals-core';
import type { TemplateResult } from 'lit-html';
import type { Cell, Exhibit, Node } from '../engine/index.ts';

/** The cell or side under the pointer, on the grid or in a panel. */
export const pointed = signal<Node | undefined>(undefined);
/** The cell that was clicked, or that the keyboard's cursor is on. */
export const selected = signal<Cell | undefined>(undefined);
export const isPresenting = signal(false);
/** The compact view for another page's frame. */
export const isEmbedded = signal(false);

/** What a step, a proof or a question wants the eye drawn to. */
export interface Focus {
  current?: Node | undefined;
  other?: Node | undefined;
  /** Whether the move from one to the other is not made. */
  isBlocked?: boolean;
}

/** Takes a drag on the grid, which would otherwise pan it. Each call gets the cell under the pointer. */
export interface Brush {
  down(cell: Cell): void;
  move(cell: Cell): void;
  up(): void;
}

/** Something to do with the open grid, such as a lesson or the editor. There is at most one at a time. */
export interface Activity {
  id: string;
  /** Shown above the panels; with `hidesPanels`, in their place. */
  side?(): TemplateResult;
  hidesPanels?: boolean;
  /** In place of the sentence under the grid, unless it gives nothing. */
  caption?(): TemplateResult | undefined;
  /** In place of the step's own, unless it gives nothing. */
  focus?(): Focus | undefined;
  /** Drawn in place of the runs. */
  exhibit?(): Exhibit;
  /** Hides the answer, and the timeline's graph, which would give it away. */
  hidesAnswer?: boolean;
  /** Takes over play, step and seek: they are disabled, and `step` is called for the keys that would step. */
  step?(count: -1 | 1): void;
  /** A cell was clicked, or chosen with Enter. With this, the bare arrow keys move the cursor while the grid has the focus. */
  pick?(cell: Cell): void;
  /** What a drag that begins on this cell does. */
  brush?(cell: Cell): Brush | undefined;
  /** Sees a key before the page does, and returns true if it has dealt with it. */
  key?(event: KeyboardEvent): boolean;
  /** Whether it goes on when another session opens. Otherwise it is left. */
  outlastsSession?: boolean;
  /** Its state for the address, where a link should reopen it. */
  link?(): string;
  leave?(): void;
}

export const activity = signal<Activity | undefined>(undefined);

/** A teacher's own choice, for asking the class. */
export const isAnswerCovered = signal(false);

export function toggleAnswer(): void {
  isAnswerCovered.value = !isAnswerCovered.value;
}

export const hidesAnswer = (): boolean => activity.value?.hidesAnswer ?? isAnswerCovered.value;

export function begin(next: Activity | undefined): void {
  const old = activity.peek();
  activity.value = next;
  old?.leave?.();
}

export const leave = (): void => begin(undefined);
