// The arrays that the textbook prints, with a column for each vertex.

import { searchOf } from '../../catalog/graphs/traversal.ts';
import type { CellView, Notation } from '../../engine/index.ts';
import { brief } from '../../i18n/format.ts';
import { inkOn } from '../../ui/colour.ts';
import { noteMarks, type Picture } from '../picture.ts';
import type { Point } from '../renderer.ts';
import { cellOf } from './figure.ts';
import { faint, fillOf, type Pen, vertexOf } from './pen.ts';

interface Row {
  name: string;
  entry(view: CellView, nameOf: (vertex: number) => string): string;
}

/** Where the arrays lie. They are cut into bands, one under another. */
export interface Table {
  rows: Row[];
  left: number;
  top: number;
  /** The size of an entry. */
  width: number;
  height: number;
  /** The columns of a band, and the vertices in all of them. */
  columns: number;
  first: number;
  count: number;
}

const NAMES_WIDTH = 66;
const BAND_GAP = 10;
const WIDEST_ENTRY = 68;
const DIGIT = 8.5;

/** As the pseudocode of DFS with three colours has them. */
const STATES: Partial<Record<CellView['role'], string>> = { frontier: 'OPEN', settled: 'DONE' };

export function rowsOf(notation: Notation | undefined): Row[] {
  const parent = (name: string, isOwnRoot: boolean): Row => ({
    name,
    entry({ col, parents }, nameOf) {
      const vertex = vertexOf(parents[0]) ?? (isOwnRoot ? col - 1 : undefined);
      return vertex === undefined ? '–' : nameOf(vertex);
    },
  });
  const number = (name: string, none: string): Row => ({
    name,
    entry: ({ label }) => (label === undefined ? none : brief(label)),
  });
  const search = notation && searchOf(notation);
  const isSeen = ({ role }: CellView): boolean =>
    role !== 'untouched' && (role !== 'frontier' || search !== 'unmarked');
  if (search === 'kahn') return [number('indeg[]', '–')];
  if (search === 'colours') return [{ name: 'state[]', entry: ({ role }) => STATES[role] ?? 'NEW' }];
  if (search) return [{ name: 'seen[]', entry: (view) => (isSeen(view) ? '✓' : '–') }, parent('parent[]', false)];
  if (notation?.label === 'place') return [number('place[]', '–')];
  if (notation?.arrows === 'set-name') return [parent('id[]', true)];
  if (notation?.label === 'value')
    return [number(notation.key === 'weight' ? 'key[]' : 'dist[]', '∞'), parent('prev[]', false)];
  if (notation?.label) return [parent('parent[]', true), number(notation.label === 'rank' ? 'rank[]' : 'size[]', '–')];
  if (notation?.arrows !== 'pointer') return [];
  // Kruskal's slip keeps no forest.
  return [
    notation.key ? { name: 'seen[]', entry: ({ role }) => (role === 'member' ? '✓' : '–') } : parent('parent[]', true),
  ];
}

const bandHeight = ({ rows, height }: Pick<Table, 'rows' | 'height'>): number => (rows.length + 1) * height + BAND_GAP;

export const heightOf = (table: Table): number =>
  table.rows.length === 0 ? 0 : Math.ceil(table.count / table.columns) * bandHeight(table);

/** As many bands as fit in the room, or else one, for the page that has the vertex `shown`, or so many pages on. */
export function tableOf(
  { grid, notation }: Picture,
  width: number,
  room: number,
  shown: number,
  pagesOn: number,
): Table {
  const rows = rowsOf(notation);
  const vertices = grid.cols;
  const sample = [vertices - 1, ...Array(Math.min(vertices, 200)).keys()];
  const longestEntry = notation?.label === 'finishing-place' ? 'OPEN'.length : 2 + grid.decimals;
  const longest = Math.max(...sample.map((vertex) => grid.vertexName(vertex)?.length ?? 0), longestEntry);
  const columns = Math.max(
    1,
    Math.min(vertices, Math.floor((width - NAMES_WIDTH - 8) / (Math.min(longest, 8) * DIGIT + 9))),
  );
  const entry = {
    width: Math.min(WIDEST_ENTRY + longest * 4, (width - NAMES_WIDTH - 8) / columns),
    height: width < 520 ? 21 : 26,
  };
  const perPage = columns * Math.max(1, Math.floor(room / bandHeight({ rows, ...entry })));
  const page = Math.max(0, Math.min(Math.floor(shown / perPage) + pagesOn, Math.ceil(vertices / perPage) - 1));
  const first = page * perPage;
  const left = (width + NAMES_WIDTH - columns * entry.width) / 2;
  return { rows, left, top: 0, ...entry, columns, first, count: Math.min(perPage, vertices - first) };
}

/** The vertex whose column is at a point. */
export function columnAt(table: Table, [x, y]: Point): number | undefined {
  const column = Math.floor((x - table.left) / table.width);
  const band = Math.floor((y - table.top) / bandHeight(table));
  const nth = band * table.columns + column;
  const isWithin = table.rows.length > 0 && band >= 0 && column >= 0 && column < table.columns && nth < table.count;
  return isWithin ? table.first + nth : undefined;
}

/** Gives what it has written, a line for each row. */
export function drawTable(pen: Pen, picture: Picture, table: Table): string[] {
  const { theme } = pen;
  const { rows, width, height, columns } = table;
  const { scene, grid, focus } = picture;
  const nameOf = (vertex: number): string => grid.vertexName(vertex) ?? '';
  const lines = rows.map(({ name }) => name);
  const type = 0.58 * height;
  const cornerOf = (nth: number): Point => [
    table.left + (nth % columns) * width,
    table.top + Math.floor(nth / columns) * bandHeight(table),
  ];
  for (let nth = 0; nth < table.count && rows.length > 0; nth += 1) {
    const [left, top] = cornerOf(nth);
    const view = scene.cell(cellOf(table.first + nth));
    const x = left + width / 2;
    noteMarks(picture, view.role);
    const fill = view.role === 'untouched' || picture.isBlank ? theme.paper : fillOf(picture, view);
    pen.fitted(nameOf(table.first + nth), [x, top + 0.55 * height], type - 1, width - 4, theme.muted, 600);
    for (const [row, { name, entry }] of rows.entries()) {
      const y = top + (row + 1.5) * height;
      const text = entry(view, nameOf);
      if (nth % columns === 0) pen.text(name, [left - 7, y], 14, theme.muted, 600, 'right');
      pen.box([x, y], width, height, 0);
      pen.fill(fill);
      pen.stroke(faint(theme, 0.3), 1);
      if (!picture.isBlank) pen.fitted(text, [x, y + 1], type, width - 4, inkOn(fill), 600);
      lines[row] += ` ${text}`;
    }
  }
  if (rows.length > 0 && table.count < grid.cols) {
    const part = `${table.first + 1}–${table.first + table.count}/${grid.cols}`;
    pen.fitted(
      part,
      [table.left - NAMES_WIDTH / 2, table.top + 0.55 * height],
      type - 1,
      NAMES_WIDTH - 8,
      theme.muted,
      400,
    );
  }
  for (const [node, colour, dashes] of [
    [focus.other, theme.ink, [3, 4]],
    [focus.current, theme.ink, []],
    [picture.pointed ?? picture.selected, theme.chain, []],
  ] as const) {
    const nth = (vertexOf(node) ?? -1) - table.first;
    if (nth < 0 || nth >= table.count || rows.length === 0) continue;
    const [left, top] = cornerOf(nth);
    pen.box([left + width / 2, top + (1 + rows.length / 2) * height], width, rows.length * height, 3);
    pen.context.setLineDash([...dashes]);
    pen.stroke(colour, 2.5);
    pen.context.setLineDash([]);
  }
  return lines;
}
