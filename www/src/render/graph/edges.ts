// The edges of a graph and their weights, or the pointers of a forest.

import { graphText } from '../../catalog/graphs/text.ts';
import type { CellView, Role } from '../../engine/index.ts';
import { figure } from '../../i18n/format.ts';
import type { Theme } from '../../model/palette.ts';
import { mix } from '../../ui/colour.ts';
import { noteMarks, type Picture } from '../picture.ts';
import type { Point } from '../renderer.ts';
import { type Curve, labelPlaces } from './curves.ts';
import { chosenEdge, type Figure } from './figure.ts';
import { faint, type Pen, type Stroke, vertexOf } from './pen.ts';
import type { TagPlaces } from './tags.ts';

/** A picture has room for a weight in about this many square pixels. */
const AREA_OF_WEIGHT = 2600;
/** Edges that no method has marked are left out beyond this, as they would only be a blot. */
const MOST_PLAIN = 3000;
const FLAG_TYPE = 12;

function strokeOf(role: Role | undefined, theme: Theme, unit: number): Stroke {
  switch (role) {
    case 'frontier':
      return { colour: theme.frontier, width: 1.8 * unit, dashes: [2, 1.8] };
    case 'settled':
      return { colour: theme.treeEdge, width: 2.4 * unit };
    case 'travelled':
      return { colour: theme.mistakenEdge, width: 3 * unit };
    case 'dead-end':
      return { colour: faint(theme, 0.3), width: unit, dashes: [0.1, 3] };
    default:
      return { colour: faint(theme, 0.42), width: 0.8 * unit };
  }
}

export interface DrawnVertices {
  places: Point[];
  radius: number;
  /** How much of the page the graph is spread over, in square pixels. */
  area: number;
  tags: TagPlaces;
}

/** The pink trail from the chosen vertex along its parents. */
export function drawChain(pen: Pen, { chain }: Picture, views: CellView[], { places, radius }: DrawnVertices): void {
  const seen = new Set<number>();
  for (let at = vertexOf(chain); at !== undefined && !seen.has(at); at = vertexOf(views[at]?.parents[0])) seen.add(at);
  pen.lines([[...seen].flatMap((vertex) => places.slice(vertex, vertex + 1))]);
  pen.stroke(pen.theme.chain, 0.6 * radius, 0.4);
}

/** The edge between the two vertices in focus. A question puts other ones there than the latest step did. */
function edgeInFocus(
  { focus }: Picture,
  edges: Figure['edges'],
  isDirected: boolean,
  latest?: number,
): number | undefined {
  const [a, b] = [vertexOf(focus.current), vertexOf(focus.other)];
  const joining = edges.flatMap(([from, to], nth) =>
    (from === a && to === b) || (!isDirected && from === b && to === a) ? nth : [],
  );
  return joining.length === 1 ? joining[0] : joining.find((edge) => edge === latest);
}

export function drawEdges(
  pen: Pen,
  picture: Picture,
  { edges }: Figure,
  curves: Curve[],
  { places, radius, area }: DrawnVertices,
  shows: { arrows: boolean; weights: boolean },
): void {
  const { theme } = pen;
  const unit = Math.max(1, radius / 12);
  const states = picture.scene.edgeStates();
  const roles = picture.isBlank ? [] : states.roles;
  const inHand = picture.notation?.sets ? states.inHand : edgeInFocus(picture, edges, shows.arrows, states.inHand);
  for (const [edge, colour] of [
    [inHand, theme.ink],
    [chosenEdge.value, theme.chain],
  ] as const) {
    const curve = curves[edge ?? -1];
    if (curve) pen.curve(curve, { colour: mix(theme.paper, colour, 0.2), width: 7 * unit });
  }
  const isPlain = (edge: number): boolean =>
    edge !== inHand && ['untouched', 'dead-end'].includes(roles[edge] ?? 'untouched');
  const all = [...curves.keys()];
  for (const edge of [
    ...(all.length > MOST_PLAIN ? [] : all.filter(isPlain)),
    ...all.filter((edge) => !isPlain(edge)),
  ]) {
    const own = strokeOf(roles[edge], theme, unit);
    noteMarks(picture, `edge-${roles[edge] ?? 'untouched'}`, edge === inHand && 'edge-in-hand');
    const isBare = edge === inHand && (roles[edge] ?? 'untouched') === 'untouched';
    pen.curve(
      curves[edge] ?? [],
      isBare ? { colour: theme.ink, width: 1.5 * unit } : own,
      shows.arrows ? radius + 1 : undefined,
    );
  }
  if (!shows.weights) return;
  const size = Math.max(11, Math.min(0.68 * radius, 19));
  const hasRoom = edges.length * AREA_OF_WEIGHT <= area;
  const weighed = hasRoom ? all : all.filter((edge) => edge === inHand || edge === chosenEdge.value);
  const spots = labelPlaces(
    weighed.map((edge) => curves[edge] ?? []),
    places,
    1.5 * size,
  );
  for (const [nth, edge] of weighed.entries()) {
    const weight = edges[edge]?.[2] ?? 0;
    const ink = weight < 0 ? theme.mistakenEdge : roles[edge] === 'dead-end' ? theme.muted : theme.ink;
    const border = edge === chosenEdge.value ? theme.chain : edge === inHand ? theme.ink : undefined;
    pen.tag(figure(weight), spots[nth] ?? [0, 0], size, theme.paper, border, ink);
  }
}

/** The flag of the vertex that distances are measured from. */
export function drawStart(pen: Pen, { grid }: Picture, { tags }: DrawnVertices): void {
  const text = graphText().start;
  const at = tags.place(grid.start.col - 1, 'flag', pen.tagSize(text, FLAG_TYPE));
  pen.tag(text, at, FLAG_TYPE, pen.theme.paper, undefined, pen.theme.muted);
}

/** An arrow from each item to its parent. Those that the latest find has passed are lit. */
export function drawPointers(pen: Pen, picture: Picture, views: CellView[], { places, radius }: DrawnVertices): void {
  const { scene } = picture;
  const { theme } = pen;
  const unit = Math.max(1, radius / 12);
  const passed = new Set(('route' in scene ? scene.route() : []).map(vertexOf));
  for (const [item, { parents }] of views.entries()) {
    const [from, to] = [places[item], places[vertexOf(parents[0]) ?? -1]];
    const isLit = passed.has(item) && passed.has(vertexOf(parents[0]));
    const stroke = isLit ? { colour: theme.frontier, width: 2.6 * unit } : { colour: faint(theme, 0.55), width: unit };
    if (!from || !to) continue;
    noteMarks(picture, isLit ? 'lit-arrow' : 'arrow');
    pen.curve([from, to], stroke, radius + 1);
  }
}
