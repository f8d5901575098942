// The vertices: each a disc with its name, and a badge with the method's number.

import type { CellView } from '../../engine/index.ts';
import { brief } from '../../i18n/format.ts';
import { inkOn } from '../../ui/colour.ts';
import { noteMarks, type Picture } from '../picture.ts';
import type { DrawnVertices } from './edges.ts';
import { faint, fillOf, type Pen, vertexOf } from './pen.ts';

/** Smaller discs have no room for a name, and smaller still than this none for a badge. */
const LEAST_NAMED = 7;
const LEAST_BADGED = 10;
/** On smaller discs, badges of ∞ would only crowd out those with numbers. */
const LEAST_WITH_INFINITY = 16;
/** Names that would be smaller than this on a large disc stand beside it. */
const SMALLEST_INSIDE = 13;
const SMALLEST_TYPE = 10;

export function drawNodes(
  pen: Pen,
  picture: Picture,
  views: CellView[],
  { places, radius, tags }: DrawnVertices,
): void {
  const { theme } = pen;
  const { focus, notation, grid } = picture;
  const names = views.map((_, vertex) => grid.vertexName(vertex) ?? '');
  const widest = Math.max(...names.map((name) => pen.widthOf(name, 20, 650))) / 20;
  const type = Math.min(0.9 * radius + 2, (1.65 * radius) / widest);
  const isBelow = type < Math.min(SMALLEST_INSIDE, 0.6 * radius);
  const line = Math.max(1.5, radius / 7);
  for (const [vertex, view] of views.entries()) {
    const place = places[vertex] ?? [0, 0];
    const name = names[vertex] ?? '';
    const fill = fillOf(picture, view);
    const ring = (node: Parameters<typeof vertexOf>[0], colour: number, gap: number, dashes: number[] = []): void => {
      if (vertexOf(node) !== vertex) return;
      pen.disc(place, radius + gap * line);
      pen.context.setLineDash(dashes);
      pen.stroke(colour, line);
      pen.context.setLineDash([]);
    };
    pen.disc(place, radius);
    pen.fill(fill);
    if (view.role === 'frontier') pen.stroke(theme.frontier, line);
    else pen.stroke(faint(theme, 0.45), 1.2);
    noteMarks(picture, view.role);
    ring(focus.other, theme.ink, 1, [line, 2 * line]);
    ring(focus.current, theme.ink, 1);
    for (const node of [picture.pointed, picture.selected]) ring(node, theme.chain, 2);
    if (radius < LEAST_NAMED) continue;
    const size = Math.min(14, radius + 2);
    if (isBelow) pen.tag(name, tags.place(vertex, 'name', pen.tagSize(name, size)), size, theme.paper);
    else pen.text(name, [place[0], place[1] + 0.05 * type], type, inkOn(fill), 650);
  }
  if (!notation?.label || radius < LEAST_BADGED) return;
  const size = Math.max(SMALLEST_TYPE, 0.62 * radius);
  const usualWidth = pen.tagSize('000', size).width;
  for (const [vertex, { label }] of views.entries()) {
    const hasInfinity = notation.label === 'value' && (picture.isBlank || radius >= LEAST_WITH_INFINITY);
    if (label === undefined && !hasInfinity) continue;
    const text = picture.isBlank ? '    ' : label === undefined ? '∞' : brief(label);
    const isWritten = label !== undefined && !picture.isBlank;
    noteMarks(picture, label === undefined ? 'infinity' : 'badge');
    const at = tags.place(vertex, 'badge', pen.tagSize(text, size), usualWidth);
    pen.tag(text, at, size, isWritten ? theme.ink : theme.paper, isWritten ? theme.paper : faint(theme, 0.45));
  }
}
