// What the user is looking at, pointing at and busy with.
import { batch, computed, signal } from '@preact/signals-core';
import { type Cell, Lifetime, type Node } from '../engine/index.ts';
import type { Activity, Brush, Guide } from './activity.ts';

/** The point at the centre, as shares of the grid's width and height, and the magnification over the whole grid. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

export const WHOLE_GRID: Camera = { x: 0.5, y: 0.5, zoom: 1 };

/** Where the relief is seen from, in degrees: clockwise round the grid, and above the horizon. */
export interface Angles {
  turn: number;
  tilt: number;
}

export const USUAL_ANGLES: Angles = { turn: 14, tilt: 48 };
export const [LOWEST_TILT, HIGHEST_TILT] = [15, 90];

/** How layers are shown: as one, or side by side. Where not all fit, a number says which comes first. */
export type Layering = 'merged' | 'apart' | number;

const MOST_OFFERED_LAYERS = 300;

/** The layers that a picker lists: the chosen one, and not so many others that the list holds up the page. */
export function layersToOffer(count: number, chosen = 0): number[] {
  const length = Math.min(count, MOST_OFFERED_LAYERS);
  const first = Math.max(0, Math.min(chosen - (length >> 1), count - length));
  return Array.from({ length }, (_, nth) => first + nth);
}

/** Its commands are bound, so that they can be handed to a button. */
export class View {
  /** The cell or side under the pointer, on the grid or in a panel. */
  readonly pointed = signal<Node | undefined>(undefined);
  /** The cell that was clicked, or that the keyboard's cursor is on. */
  readonly selected = signal<Cell | undefined>(undefined);
  /** The lane in which it was chosen. */
  readonly selectedLane = signal(0);
  /** Its layer; none for all layers as one. */
  readonly selectedLayer = signal<number | undefined>(undefined);
  readonly layering = signal<Layering>('apart');
  /** Compared lanes share it. */
  readonly camera = signal(WHOLE_GRID);
  /** Whoever reads this, and not the camera, is not redrawn at each move of it. */
  readonly isZoomed = computed(() => this.camera.value.zoom !== 1);
  /** It is kept while a problem without heights is open, and drawn flat. */
  readonly look = signal<'flat' | 'relief'>('flat');
  readonly angles = signal(USUAL_ANGLES);
  readonly showsHeapTree = signal(false);
  readonly showsAllCode = signal(false);
  /** Whether the front page covers the main screen. */
  readonly isAtFront = signal(false);
  readonly isPresenting = signal(false);
  /** The compact view for another page's frame. */
  readonly isEmbedded = signal(false);
  /** A teacher's own choice, for asking the class. */
  readonly isAnswerCovered = signal(false);
  /** The homework that is open, as a link carries it. */
  readonly homework = signal<string | undefined>(undefined);
  readonly activity = signal<Activity | undefined>(undefined);
  readonly guide = signal<Guide | undefined>(undefined);
  /** It ends with the activity, or when one begins where there was none. */
  activityLifetime = new Lifetime();

  /** What dragging S or G does. */
  dragEnd: ((end: 'start' | 'goal') => Brush) | undefined;

  /** There is only one grid to draw on. */
  get layeringInForce(): Layering {
    return this.activity.value?.brush ? 'merged' : this.layering.value;
  }

  readonly hidesAnswer = (): boolean => this.activity.value?.hidesAnswer ?? this.isAnswerCovered.value;

  readonly select = (cell: Cell | undefined, lane: number, layer?: number): void =>
    batch(() => {
      this.selected.value = cell;
      this.selectedLane.value = lane;
      this.selectedLayer.value = layer;
    });

  /** Takes over how another view shows the grid, and whether it hides the answer. */
  lookLike(other: View): void {
    this.layering.value = other.layeringInForce;
    this.camera.value = other.camera.value;
    this.look.value = other.look.value;
    this.angles.value = other.angles.value;
    this.showsHeapTree.value = other.showsHeapTree.value;
    this.isAnswerCovered.value = other.hidesAnswer();
  }

  /** Forgets any choice of a layer that is not among so many. */
  keepToLayers(count: number): void {
    const isGone = (layer: unknown): boolean => typeof layer === 'number' && (layer >= count || count === 1);
    if (isGone(this.selectedLayer.value)) this.selectedLayer.value = undefined;
    if (isGone(this.layering.value)) this.layering.value = 'apart';
  }

  readonly toggleAnswer = (): void => {
    this.isAnswerCovered.value = !this.isAnswerCovered.value;
  };

  readonly togglePresenting = (): void => {
    this.isPresenting.value = !this.isPresenting.value;
  };

  readonly showWholeGrid = (): void => {
    this.camera.value = WHOLE_GRID;
  };

  /** The whole grid, from the usual side. */
  readonly resetCamera = (): void => {
    this.showWholeGrid();
    this.angles.value = USUAL_ANGLES;
  };

  readonly toggleRelief = (): void => {
    this.look.value = this.look.value === 'flat' ? 'relief' : 'flat';
  };

  readonly turnBy = (turn: number, tilt: number): void => {
    const old = this.angles.value;
    this.angles.value = {
      turn: (((old.turn + turn) % 360) + 360) % 360,
      tilt: Math.max(LOWEST_TILT, Math.min(old.tilt + tilt, HIGHEST_TILT)),
    };
  };

  readonly begin = (next: Activity | undefined): void => {
    const old = this.activity.peek();
    const ending = next === old ? undefined : this.activityLifetime;
    if (ending) this.activityLifetime = new Lifetime();
    this.activity.value = next;
    old?.leave?.();
    ending?.end();
  };

  readonly leave = (): void => this.begin(undefined);
}
