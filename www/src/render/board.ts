// Ties a renderer to each lane of a workspace, whatever the look.

import { computed, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals-core';
import { isCell } from '../engine/index.ts';
import type { Lane } from '../model/lane.ts';
import type { Mark } from '../model/marks.ts';
import type { Workspace } from '../model/workspace.ts';
import { drawOnChange } from '../ui/redraw.ts';
import { watchGestures } from './gestures.ts';
import { pictureOf } from './picture.ts';
import type { Look, Movement, Renderer } from './renderer.ts';

/** A still has nothing that singles out the step's own cells. */
const NEVER_IN_STILLS: Mark[] = ['chain', 'current', 'other'];

/** Shows lane number `nth`, and takes the pointer's gestures on it. */
class Board {
  readonly renderer: Renderer;
  readonly #workspace: Workspace;
  readonly #nth: number;
  readonly #disposal = new AbortController();
  readonly #stopDrawing: () => void;
  #shown: { lane: Lane; position: number } | undefined;

  constructor(workspace: Workspace, nth: number, look: Look) {
    this.#workspace = workspace;
    this.#nth = nth;
    this.renderer = look(workspace.view.camera, () => workspace.session.grid);
    watchGestures(workspace, nth, this.renderer, this.#disposal.signal);
    this.#stopDrawing = drawOnChange(() => this.#draw());
  }

  dispose(): void {
    this.#stopDrawing();
    this.#disposal.abort();
    this.renderer.dispose();
  }

  #draw(): void {
    const { player, view } = this.#workspace;
    const lane = this.#workspace.hasSession ? this.#workspace.session.lanes[this.#nth] : undefined;
    if (!lane) return;
    const picture = pictureOf(this.#workspace, lane);
    const before = this.#shown;
    const position = player.position.value;
    this.#shown = { lane, position };
    let movement: Movement = 'jump';
    if (before?.lane === lane && before.position === position) movement = 'none';
    else if (before?.lane === lane && player.isGentle.peek()) movement = 'step';
    const { current } = picture.focus;
    // Zoomed in, the view goes with the step.
    if (movement === 'step' && this.#nth === 0 && isCell(current)) untracked(() => this.renderer.reveal(current));
    const camera = view.camera.value;
    const pointed = view.pointed.value;
    const selected = view.selected.value;
    const chain = view.activity.value?.pick ? undefined : selected;
    const still = picture.scene === lane.run ? player.still.value : undefined;
    const subject = still === undefined ? { chain } : { still, focus: {} };
    // During play or a scrub the legend only gains entries, or it would flicker.
    const shownMarks = lane.marks.peek();
    const marks = new Set<Mark>(player.direction.value === 0 && still === undefined ? [] : shownMarks);
    if (still !== undefined) for (const mark of NEVER_IN_STILLS) marks.delete(mark);
    this.renderer.draw(
      { ...picture, camera, pointed, selected, selectedLayer: view.selectedLayer.value, ...subject, marks },
      movement,
    );
    if (marks.size !== shownMarks.size || [...marks].some((mark) => !shownMarks.has(mark))) lane.marks.value = marks;
  }
}

/** One board, and a second while two methods are compared. They are made anew when the look changes. */
export class Boards {
  readonly #first: Signal<Board>;
  readonly #second = signal<Board | undefined>(undefined);

  constructor(workspace: Workspace, look: ReadonlySignal<Look>) {
    let shown = look.value;
    this.#first = signal(new Board(workspace, 0, shown));
    look.subscribe((next) => {
      if (next === shown) return;
      shown = next;
      this.#first.value.dispose();
      this.#first.value = new Board(workspace, 0, next);
    });
    const secondLook = computed(() => workspace.hasSession && workspace.session.lanes.length > 1 && look.value);
    secondLook.subscribe((next) => {
      this.#second.value?.dispose();
      this.#second.value = next ? new Board(workspace, 1, next) : undefined;
    });
  }

  rendererOf(lane: number): Renderer {
    return ((lane > 0 && this.#second.value) || this.#first.value).renderer;
  }
}
