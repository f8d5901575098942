// What a lane shows at one step, read from its scene and from the markup of its panels, and not from the step.
import type { Cell, CellView, Structure } from '../../pkg/floodline.js';
import type { Lane } from '../../src/model/lane.ts';
import type { Workspace } from '../../src/model/workspace.ts';
import { structurePanels } from '../../src/panels/panels.ts';
import { markupOf, textOf } from './markup.ts';

export const NUMBER = /−?\d+(?:\.\d+)?|∞/g;
/** A pair that follows a function's name, as in max(2, 5), is no cell. */
export const CELL = /(?<![a-z])\((\d+), (\d+)\)/g;

export const toNumber = (text: string): number => (text === '∞' ? Infinity : Number(text.replace('−', '-')));
export const numbersIn = (text: string): number[] => (text.replace(CELL, ' ').match(NUMBER) ?? []).map(toNumber);
export const cellsIn = (text: string): Cell[] =>
  [...text.matchAll(CELL)].map(([, row, col]) => ({ row: Number(row), col: Number(col) }));
export const nameOf = ({ row, col }: Cell): string => `(${row}, ${col})`;

export interface Screen {
  cell(cell: Cell): CellView;
  /** The number in the middle of a cell. */
  height(cell: Cell): number;
  /** The number in its corner. */
  label(cell: Cell, layer?: number): number;
  /** The running figures and counts of islands that the panels draw. */
  figures: number[];
  level: number | undefined;
  structures: Structure[];
  /** The numbers of each row that the panels draw for a cell, top row first. */
  rows(cell: Cell): number[][];
  /** The cells of the first row or chip. */
  front: string[];
  /** The nodes that the forest draws, as `2,3`; undefined where there is no forest. */
  drawnNodes: string[] | undefined;
}

type Panels = Pick<Screen, 'figures' | 'level' | 'structures' | 'rows' | 'front' | 'drawnNodes'>;

function readPanels(workspace: Workspace, lane: Lane): Panels {
  const markup = markupOf(structurePanels(workspace, lane));
  const lists = markup.match(/<ol class="(entries|chips waiting).*?<\/ol>/gs)?.join('') ?? '';
  const rows = (lists.match(/<li.*?<\/li>/gs) ?? []).map(textOf).filter((row) => row.search(CELL) >= 0);
  return {
    figures: (markup.match(/<section[^>]*data-testid="(total|rounds)".*?<\/section>/gs) ?? []).flatMap((panel) =>
      numbersIn(textOf(panel.replaceAll('><', '> <'))),
    ),
    level: lane.run.moment().level,
    structures: lane.run.structures(),
    rows: (at) => rows.filter((row) => row.includes(nameOf(at))).map(numbersIn),
    front: cellsIn(rows[0] ?? '').map(nameOf),
    drawnNodes: markup.includes('class="forest"') ? (markup.match(/(?<=>)\d+,\d+(?=<\/text>)/g) ?? []) : undefined,
  };
}

/** The screen after one step is the screen before the next, so its panels are read once. */
let latest: { lane: Lane; position: number; panels: Panels } | undefined;

/** Moves to a step, and keeps what it shows of the cells that are `near`. */
export function screenAt(workspace: Workspace, position: number, near: Cell[]): Screen {
  const { session, player } = workspace;
  const [lane] = session.lanes;
  player.seek(position);
  if (latest?.lane !== lane || latest.position !== position)
    latest = { lane, position, panels: readPanels(workspace, lane) };
  const distinct = [...new Map(near.map((cell) => [nameOf(cell), cell]))];
  const viewsIn = (layer?: number) => new Map(distinct.map(([name, cell]) => [name, lane.run.cell(cell, layer)]));
  const cells = viewsIn();
  const layers = lane.run.layers > 1 ? Array.from({ length: lane.run.layers }, (_, layer) => viewsIn(layer)) : [cells];
  const cell = (at: Cell) => cells.get(nameOf(at));
  return {
    cell,
    height: (at) => (cell(at).height > (session.grid.days ?? Infinity) ? Infinity : cell(at).height),
    label: (at, layer) => Number((layer === undefined ? cell(at) : layers[layer].get(nameOf(at))).label),
    ...latest.panels,
  };
}
