// One picture of a graph: its vertices and edges, or its forest, over its arrays.

import { graphText } from '../../catalog/graphs/text.ts';
import { infoOf } from '../../catalog/index.ts';
import { sameNode } from '../../engine/index.ts';
import { THEMES } from '../../model/palette.ts';
import type { Camera } from '../../model/view.ts';
import { noteMarks, type Picture } from '../picture.ts';
import type { Point, Size } from '../renderer.ts';
import { BOARD } from './arrange.ts';
import { drawTable, heightOf, type Table, tableOf } from './arrays.ts';
import { between, type Curve, curvesOf } from './curves.ts';
import { type DrawnVertices, drawChain, drawEdges, drawPointers, drawStart } from './edges.ts';
import { cellOf, dragged, type Figure, figureOf, hasDrawnVertices } from './figure.ts';
import { drawNodes } from './nodes.ts';
import { Pen, vertexOf } from './pen.ts';
import { TagPlaces } from './tags.ts';
import { arrangeTrees } from './trees.ts';

const [SMALLEST_RADIUS, LARGEST_RADIUS] = [4, 27];
/** How far the board may be stretched one way to fill its room. */
const MOST_STRETCH = 1.8;
const NOTE_HEIGHT = 34;

/** Where everything was drawn. */
export interface Layout extends Omit<DrawnVertices, 'tags'> {
  table: Table;
  /** The part of the canvas above the arrays. */
  room: Size;
  curves: Curve[];
  /** The places before the camera moved them. */
  home: Point[];
  /** The place on the board that a point of the canvas shows. Nothing, where vertices go by their trees. */
  onBoard?(point: Point): Point;
  arrays: string[];
}

export interface Options {
  /** The places that the vertices are coming from, and how far they have got. */
  moving?: { from: Point[]; progress: number } | undefined;
  pagesOn?: number;
  hasArrays?: boolean;
}

export const throughCamera = ([x, y]: Point, camera: Camera, { width, height }: Size): Point => [
  (x - camera.x * width) * camera.zoom + width / 2,
  (y - camera.y * height) * camera.zoom + height / 2,
];

/** Spreads the board over a room. */
function fitBoard({ places }: Figure, { width, height }: Size) {
  const radius = Math.max(
    SMALLEST_RADIUS,
    Math.min(0.15 * Math.sqrt((width * height) / places.length), LARGEST_RADIUS),
  );
  const [[left = 0, right = 0] = [], [top = 0, bottom = 0] = []] = BOARD.map((side, axis) => {
    const values = places.map((place) => place[axis] ?? 0);
    return [Math.min(0, ...values), Math.max(side, ...values)];
  });
  const across = Math.max(1, width - 4 * radius - 36) / (right - left);
  const down = Math.max(1, height - 3.2 * radius - 22) / (bottom - top);
  const scale: Point = [Math.min(across, down * MOST_STRETCH), Math.min(down, across * MOST_STRETCH)];
  const middle: Point = [(left + right) / 2, (top + bottom) / 2];
  return {
    radius,
    toRoom: ([x, y]: Point): Point => [width / 2 + (x - middle[0]) * scale[0], height / 2 + (y - middle[1]) * scale[1]],
    toBoard: ([x, y]: Point): Point => [
      Math.round(Math.max(left, Math.min(middle[0] + (x - width / 2) / scale[0], right))),
      Math.round(Math.max(top, Math.min(middle[1] + (y - height / 2) / scale[1], bottom))),
    ],
  };
}

function drawForest(pen: Pen, picture: Picture, room: Size, { moving }: Options): Omit<Layout, 'table' | 'arrays'> {
  const { scene, grid, camera } = picture;
  const views = Array.from({ length: grid.cols }, (_, item) => scene.cell(cellOf(item)));
  const arranged = arrangeTrees(
    views.map(({ parents }) => vertexOf(parents[0])),
    { width: room.width - 24, height: room.height - 12 },
  );
  const home = arranged.places.map(([x, y], item): Point => {
    const place: Point = [x + 12, y + 12];
    return between(moving?.from[item] ?? place, place, moving?.progress ?? 1);
  });
  const radius = Math.max(SMALLEST_RADIUS / 2, Math.min(0.33 * arranged.spacing * camera.zoom, LARGEST_RADIUS - 3));
  const places = home.map((place) => throughCamera(place, camera, room));
  const drawn = { places, radius, area: 0, tags: new TagPlaces(places, radius) };
  drawChain(pen, picture, views, drawn);
  if (!picture.isBlank) drawPointers(pen, picture, views, drawn);
  drawNodes(pen, picture, views, drawn);
  return { ...drawn, room, home, curves: [] };
}

function drawFigure(pen: Pen, picture: Picture, figure: Figure, room: Size): Omit<Layout, 'table' | 'arrays'> {
  const { scene, grid, camera } = picture;
  const info = infoOf(picture.problem);
  const held = dragged.value;
  const views = figure.places.map((_, vertex) => scene.cell(cellOf(vertex)));
  const { radius: usual, toRoom, toBoard } = fitBoard(figure, room);
  const home = figure.places.map((place, vertex) => toRoom(vertex === held?.vertex ? held.place : place));
  const places = home.map((place) => throughCamera(place, camera, room));
  const radius = Math.min(usual * camera.zoom, LARGEST_RADIUS);
  const tags = new TagPlaces(places, radius);
  const drawn = { places, radius, tags, area: room.width * room.height * camera.zoom ** 2 };
  const curves = curvesOf(figure.edges, places, radius);
  drawChain(pen, picture, views, drawn);
  const arrows = info?.hasDirection === true && grid.graph?.isDirected === true;
  drawEdges(pen, picture, figure, curves, drawn, { arrows, weights: info?.isWeighted === true });
  if (arrows) tags.avoidArrowheads(figure.edges, curves);
  if (info?.hasStart) drawStart(pen, picture, drawn);
  drawNodes(pen, picture, views, drawn);
  const onBoard = ([x, y]: Point): Point =>
    toBoard([
      (x - room.width / 2) / camera.zoom + camera.x * room.width,
      (y - room.height / 2) / camera.zoom + camera.y * room.height,
    ]);
  return { ...drawn, room, home, curves, onBoard };
}

export function drawGraph(
  context: CanvasRenderingContext2D,
  size: Size,
  picture: Picture,
  options: Options = {},
): Layout {
  const pen = new Pen(context, THEMES[picture.theme]);
  const { grid, focus, notation } = picture;
  const isForest =
    infoOf(picture.problem)?.layout === 'pairs' && notation?.arrows !== 'from-parent' && hasDrawnVertices(grid);
  const figure = isForest ? undefined : figureOf(grid);
  const isDrawn = isForest || figure !== undefined;
  pen.box([size.width / 2, size.height / 2], size.width, size.height, 0);
  pen.fill(pen.theme.paper);
  noteMarks(picture, focus.current && 'current', !sameNode(focus.other, focus.current) && focus.other && 'other');

  const shown =
    vertexOf((isDrawn ? picture.pointed : undefined) ?? picture.selected ?? focus.other ?? focus.current) ?? 0;
  const table = tableOf(
    picture,
    size.width,
    isDrawn ? 0.36 * size.height : size.height - NOTE_HEIGHT,
    shown,
    options.pagesOn ?? 0,
  );
  if (options.hasArrays === false) table.rows = [];
  // Its last page may be shorter, and the graph is not to jump.
  const tallest = heightOf(tableOf(picture, size.width, 0.36 * size.height, 0, 0));
  table.top = isDrawn ? size.height - (table.rows.length > 0 ? tallest : 0) : NOTE_HEIGHT;
  const room = { width: size.width, height: Math.max(table.top, 40) };

  context.save();
  pen.box([room.width / 2, room.height / 2], room.width, room.height, 0);
  context.clip();
  // A pen remembers its font, which `restore` takes back.
  const inner = new Pen(context, pen.theme);
  const drawn = isForest
    ? drawForest(inner, picture, room, options)
    : figure && drawFigure(inner, picture, figure, room);
  context.restore();
  if (!drawn) {
    const note = graphText().notDrawn(table.first + 1, table.first + table.count, grid.cols);
    pen.fitted(note, [size.width / 2, NOTE_HEIGHT / 2], 14, size.width - 8, pen.theme.muted, 500);
  }
  const nothing = { places: [], home: [], curves: [], radius: 0, area: 0, room };
  return { ...(drawn ?? nothing), table, arrays: drawTable(pen, picture, table) };
}
