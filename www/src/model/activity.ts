// What a feature puts on the screen, and which of the user's actions it takes over.
import type { Cell, Exhibit } from '../engine/index.ts';
import type { Focus } from './focus.ts';

/** Something that the page can show. The model only hands it on. */
type Content = object;

export interface KeyPress {
  key: string;
  code: string;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
}

/** Takes a drag on the grid, which would otherwise pan it. Each call gets the cell under the pointer. */
export interface Brush {
  down(cell: Cell): void;
  move(cell: Cell): void;
  up(): void;
  /** In place of `up`: the drag was not meant as a stroke, so what it did is taken back. */
  cancel(): void;
}

/** Something to do with the open grid, such as a lesson or the editor. There is at most one at a time. */
export interface Activity {
  id: string;
  /** Shown above the panels; with `hidesPanels`, in their place. */
  side?(): Content;
  hidesPanels?: boolean;
  /** In place of the sentence under the grid, unless it gives nothing. */
  caption?(): Content | undefined;
  /** In place of the step's own, unless it gives nothing. */
  focus?(): Focus | undefined;
  /** Drawn in place of the runs. */
  exhibit?(): Exhibit;
  /** The rows of a grid whose cells are seen to turn into the vertices of the open graph, once for each such value. */
  turnsFrom?(): number[][] | undefined;
  /** Hides the answer, and the timeline's graph, which would give it away. */
  hidesAnswer?: boolean;
  /** Takes over play, step and seek: they are disabled, and `step` is called for the keys that would step. */
  step?(count: -1 | 1): void;
  /** A cell was clicked, or chosen with Enter. With this, the bare arrow keys move the cursor while the grid has the focus. */
  pick?(cell: Cell): void;
  /** What a drag that begins on this cell does. */
  brush?(cell: Cell): Brush | undefined;
  /** Whether S and G can be dragged during it, as they can without any activity. */
  hasLooseEnds?: boolean;
  /** Sees a key before the page does, and returns true if it has dealt with it. */
  key?(event: KeyPress): boolean;
  /** Whether it goes on when another session opens. Otherwise it is left. */
  outlastsSession?: boolean;
  /** Its state for the address, where a link should reopen it. */
  link?(): string | undefined;
  leave?(): void;
}

/** A lesson whose pages are whole scenes. It stays while sessions, activities and programs come and go. */
export interface Guide {
  /** Shown at the top of the side column, on either screen. */
  side(): Content;
  /** Sees a key after the activity and before the page, and returns true if it has dealt with it. */
  key(event: KeyPress): boolean;
  /** Its place, as keys of the address. */
  keys(): { kept: string; page: string };
  close(): void;
}
