// A graph as the textbook draws it: vertices and edges, or a forest, over the arrays.

import { type Signal, signal } from '@preact/signals-core';
import type { Cell, Dimensions } from '../../engine/index.ts';
import { THEMES } from '../../model/palette.ts';
import type { Camera } from '../../model/view.ts';
import type { Picture } from '../picture.ts';
import type { Look, Movement, Picked, Point, Renderer, Size, SnapshotSize } from '../renderer.ts';
import { Surface } from '../surface.ts';
import { columnAt } from './arrays.ts';
import { distance, distanceTo } from './curves.ts';
import { drawGraph, type Layout, throughCamera } from './draw.ts';
import { cellOf } from './figure.ts';
import { Pen } from './pen.ts';
import { drawTurning } from './turning.ts';

const MOVE_MS = 380;
const TURNING_MS = 2600;
const MOST_ZOOM = 12;
/** From a vertex's centre to the far side of its badge, in pixels. */
const VERTEX_ROOM = 48;
/** How many pixels off a vertex or an edge still count as on it. */
const VERTEX_REACH = 6;
const EDGE_REACH = 12;
/** The least time between two pages, so that one turn of the wheel does not skip many. */
const PAGE_MS = 120;

/** What is at a point of the picture above the arrays. */
export interface Hit {
  vertex: number | undefined;
  edge: number | undefined;
  /** On the board, where vertices can be placed. */
  place: Point | undefined;
}

function confine({ x, y, zoom }: Camera): Camera {
  const within = Math.max(1, Math.min(zoom, MOST_ZOOM));
  const centre = (share: number): number => Math.max(0.5 / within, Math.min(share, 1 - 0.5 / within));
  return { x: centre(x), y: centre(y), zoom: within };
}

/** The same camera, if all the places are well inside its view. */
function cameraHolding(places: Point[], camera: Camera, room: Size): Camera {
  const isInside = ([x, y]: Point): boolean => Math.min(x, y, room.width - x, room.height - y) >= VERTEX_ROOM;
  if (places.every((place) => isInside(throughCamera(place, camera, room)))) return camera;
  const along = (axis: 0 | 1, length: number): { centre: number; zoom: number } => {
    const least = Math.min(...places.map((place) => place[axis]));
    const most = Math.max(...places.map((place) => place[axis]));
    return { centre: (least + most) / 2 / length, zoom: (length - 2 * VERTEX_ROOM) / (most - least) };
  };
  const across = along(0, room.width);
  const down = along(1, room.height);
  return confine({ x: across.centre, y: down.centre, zoom: Math.min(camera.zoom, across.zoom, down.zoom) });
}

const renderers = new WeakMap<EventTarget, GraphRenderer>();

/** The graph's renderer whose element this is, if any. */
export const graphRendererOf = (element: EventTarget | null): GraphRenderer | undefined =>
  element ? renderers.get(element) : undefined;

export class GraphRenderer implements Renderer {
  readonly #surface = new Surface('graph');
  readonly element = this.#surface.element;
  readonly isCoarse = signal(false);
  readonly #camera: Signal<Camera>;
  readonly #grid: () => Dimensions;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  /** Of a graph that is too large to draw, how many pages of the arrays have been turned since the last step. */
  readonly #pagesOn = signal(0);
  #turnedAt = 0;
  #layout: Layout | undefined;
  #turning: { rows: number[][]; began: number } | undefined;
  #move: { from: Point[]; began: number } | undefined;

  constructor(camera: Signal<Camera>, grid: () => Dimensions) {
    this.#camera = camera;
    this.#grid = grid;
    renderers.set(this.element, this);
  }

  draw(picture: Picture, movement: Movement): void {
    if (movement !== 'none') {
      const from = movement === 'step' && !this.#reducedMotion.matches ? this.#layout?.home : undefined;
      this.#move = from && !this.#layout?.onBoard ? { from, began: performance.now() } : undefined;
      this.#pagesOn.value = 0;
    }
    const context = this.#surface.begin();
    if (!context || !picture.grid.graph) return;
    const elapsed = this.#move ? Math.min(1, (performance.now() - this.#move.began) / MOVE_MS) : 1;
    const moving = this.#move && elapsed < 1 ? { from: this.#move.from, progress: 1 - (1 - elapsed) ** 3 } : undefined;
    const seen = { ...picture, camera: confine(picture.camera) };
    this.#layout = drawGraph(context, this.#surface.size.value, seen, { moving, pagesOn: this.#pagesOn.value });
    // What a canvas holds is read out in its place.
    const arrays = this.#layout.arrays.join('\n');
    if (this.element.textContent !== arrays) this.element.textContent = arrays;
    const isTurning = this.#drawTurning(context, picture, this.#layout);
    if (moving || isTurning) this.#surface.redraw();
  }

  pick(point: Point): Picked {
    const vertex = this.#layout && (columnAt(this.#layout.table, point) ?? this.#vertexAt(point));
    const isHit = vertex !== undefined && vertex < this.#grid().cols;
    return { cell: cellOf(isHit ? vertex : 0), layer: undefined, isHit };
  }

  /** Nothing over the arrays. */
  hit(point: Point): Hit | undefined {
    if (!this.#layout || point[1] > this.#layout.room.height) return undefined;
    const away = this.#layout.curves.map((curve) => distanceTo(curve, point));
    const edge = away.indexOf(away.reduce((least, each) => Math.min(least, each), EDGE_REACH));
    return { vertex: this.#vertexAt(point), edge: edge < 0 ? undefined : edge, place: this.placeAt(point) };
  }

  placeAt(point: Point): Point | undefined {
    return this.#layout?.onBoard?.(point);
  }

  placeOf({ col }: Cell): Point | undefined {
    return this.#layout?.places[col - 1];
  }

  reveal(cell: Cell): void {
    this.#camera.value = this.#showing(this.#camera.value, cell);
    this.#pagesOn.value = 0;
  }

  zoom(factor: number, about?: Point, [right, down]: Point = [0, 0]): void {
    if (!this.#layout) return;
    if (this.#layout.places.length === 0) {
      this.#turnPage(about ? Math.sign(1 - factor) || -Math.sign(down) : Math.sign(factor - 1), about !== undefined);
      return;
    }
    const old = confine(this.#camera.value);
    const { width, height } = this.#layout.room;
    const [x, y] = about ?? [width / 2, height / 2];
    const { zoom } = confine({ ...old, zoom: old.zoom * factor });
    const centre = (share: number, at: number, by: number, room: number): number =>
      share + (at / room - 0.5) / old.zoom - ((at + by) / room - 0.5) / zoom;
    this.#camera.value = confine({ x: centre(old.x, x, right, width), y: centre(old.y, y, down, height), zoom });
  }

  snapshotSize(room: Size, largestCell: number): SnapshotSize {
    // About twelve cells of a grid wide, unless the graph needs more.
    const width = Math.round(Math.min(room.width, Math.max(11 * largestCell, 560, 150 * Math.sqrt(this.#grid().cols))));
    return { width, height: Math.round(Math.min(room.height, 0.66 * width)), cell: width / 9, isCoarse: false };
  }

  /** It zooms out as far as it must. A forest moves at every union, so the places are this picture's, not the screen's. */
  snapshotCamera(picture: Picture, cells: Cell[], size: Size): Camera {
    const camera = confine(picture.camera);
    const scratch = camera.zoom > 1 && document.createElement('canvas').getContext('2d');
    if (!scratch) return camera;
    const { home, room } = drawGraph(scratch, size, { ...picture, camera });
    const places = cells.map(({ col }) => home[col - 1]).filter((place) => place !== undefined);
    return cameraHolding(places, camera, room);
  }

  snapshot(picture: Picture, context: CanvasRenderingContext2D, size: Size): { hasLabels: boolean } {
    drawGraph(context, size, { ...picture, camera: confine(picture.camera) });
    return { hasLabels: true };
  }

  dispose(): void {
    this.#surface.dispose();
  }

  /** Tells whether there is more of it to come. */
  #drawTurning(context: CanvasRenderingContext2D, { turnsFrom: rows, theme }: Picture, layout: Layout): boolean {
    if (rows !== this.#turning?.rows) this.#turning = rows && { rows, began: performance.now() };
    const progress = this.#turning ? (performance.now() - this.#turning.began) / TURNING_MS : 1;
    if (!rows || progress >= 1 || this.#reducedMotion.matches) return false;
    drawTurning(new Pen(context, THEMES[theme]), this.#surface.size.value, rows, layout, progress);
    return true;
  }

  #vertexAt(point: Point): number | undefined {
    const { places = [], radius = 0 } = this.#layout ?? {};
    const away = places.map((place) => distance(place, point));
    const nearest = away.indexOf(Math.min(radius + VERTEX_REACH, ...away));
    return nearest < 0 ? undefined : nearest;
  }

  /** Centres on a vertex if it is out of view. */
  #showing(camera: Camera, { col }: Cell): Camera {
    const home = this.#layout?.home[col - 1];
    const room = this.#layout?.room;
    if (!home || !room || camera.zoom === 1) return camera;
    const [x, y] = throughCamera(home, confine(camera), room);
    const isInView = x > 0 && x < room.width && y > 0 && y < room.height;
    return isInView ? camera : confine({ x: home[0] / room.width, y: home[1] / room.height, zoom: camera.zoom });
  }

  #turnPage(by: number, isGesture: boolean): void {
    const { first = 0, count = 0 } = this.#layout?.table ?? {};
    const isAtEnd = by < 0 ? first === 0 : first + count >= this.#grid().cols;
    if (isAtEnd || (isGesture && performance.now() - this.#turnedAt < PAGE_MS)) return;
    this.#pagesOn.value = this.#pagesOn.value + by;
    this.#turnedAt = performance.now();
  }
}

export const graph: Look = (camera, grid) => new GraphRenderer(camera, grid);
