// The facts that an answer rests on, in words, where the grid cannot be trusted to show them.

import { infoOf } from '../catalog/index.ts';
import { stateName } from '../catalog/steps/moves.ts';
import { type Cell, isCell, type Label, type Run, type Step } from '../engine/index.ts';
import { figure, placeName } from '../i18n/format.ts';
import type { Naming } from '../i18n/naming.ts';
import { layersOf } from '../model/focus.ts';
import type { Session } from '../model/session.ts';
import { predictText } from './text.ts';

/** The numbers on a larger grid may be too small to read, or out of view. */
const MOST_READABLE_NODES = { grid: 150, graph: 20 };
/** A longer number may be drawn rounded, or as "…". */
const MOST_READABLE_CHARACTERS = 3;

/** A function, so that it follows the language. */
export type Givens = (() => string) | undefined;

export const isReadable = ({ grid, naming }: Session, numbers: (Label | undefined)[]): boolean =>
  grid.rows * grid.cols <= MOST_READABLE_NODES[naming.kind] &&
  numbers.every((number) => figure(number ?? '').length <= MOST_READABLE_CHARACTERS);

/** Whether the grid shows walls and open cells, and no numbers of its own. */
const isMaze = ({ problem }: Session): boolean => ['maze', 'walls'].includes(infoOf(problem)?.layout ?? '');

function edgeGivens({ nameOf }: Naming, run: Run, { from, to, weight }: Extract<Step, { kind: 'relax' }>): Givens {
  const held = [from, to].map((cell) => [nameOf(cell), run.cell(cell).label] as const);
  return () => {
    const t = predictText();
    const facts = held.map(([name, value]) =>
      value === undefined ? t.holdsNothing(name) : t.holds(name, figure(value)),
    );
    return [...facts, t.weighs(figure(weight))].join(' ');
  };
}

/** What the two cells of a move hold. */
export function valueGivens(session: Session, run: Run, step: Step | undefined, cells: [Cell, Cell]): Givens {
  // Two edges may join the same vertices, and a large graph shows no weights.
  if (session.graph && step?.kind === 'relax') return edgeGivens(session.naming, run, step);
  const { layer } = layersOf(step);
  const { layers } = run;
  // A set of one has no number on the grid.
  const held =
    step?.kind === 'union' ? [step.childSize, step.rootSize] : cells.map((cell) => run.cell(cell, layer).label);
  const heights = step?.kind === 'relax' && !isMaze(session) ? cells.map((cell) => session.grid.height(cell)) : [];
  // Many layers are drawn as one, where a cell may show the number that it has in another.
  if (layers === 1 && isReadable(session, [...held, ...heights])) return undefined;
  return () => {
    const t = predictText();
    const about = (cell: Cell, nth: number): string => {
      const name = stateName(session.naming, cell, layer ?? 0, layers);
      const value = held[nth];
      const height = heights[nth];
      const subject = height === undefined ? name : t.withNumber(name, figure(height));
      if (value === undefined) return t.holdsNothing(subject);
      return (step?.kind === 'union' ? t.hasSize : t.holds)(subject, figure(value));
    };
    return cells.map(about).join(' ');
  };
}

/** Whether a cell is a wall, and the layers in which it has been reached. */
export function layerGivens(run: Run, cell: Cell): Givens {
  if (run.layers === 1) return undefined;
  const layers = Array.from({ length: run.layers }, (_, layer) => layer);
  const reached = layers.filter((layer) => run.cell(cell, layer).label !== undefined);
  const isWall = run.cell(cell).ground === 'wall';
  return () => predictText().reachedIn(placeName(cell), isWall, reached);
}

export function depthGivens(session: Session, run: Run, cell: Cell): Givens {
  const { height = 0, label = 0 } = run.cell(cell);
  if (isReadable(session, [height, label])) return undefined;
  return () => predictText().heightAndLevel(figure(height), figure(label));
}

function rootOf(run: Run, cell: Cell): Cell {
  const [parent] = run.cell(cell).parents;
  return isCell(parent) ? rootOf(run, parent) : cell;
}

export const latestCount = (run: Run): number =>
  run
    .structures()
    .find((structure) => structure.kind === 'rounds')
    ?.latest.at(-1)?.islands ?? 0;

/** The count before a new cell of land, and on a large grid the islands that the cell touches. */
export function landGivens(session: Session, run: Run, step: Step | undefined): Givens {
  if (step?.kind !== 'land') return undefined;
  const before = latestCount(run);
  const { row, col } = step.cell;
  const around = [
    { row: row - 1, col },
    { row, col: col + 1 },
    { row: row + 1, col },
    { row, col: col - 1 },
  ].filter((cell) => cell.row >= 1 && cell.col >= 1 && cell.row <= session.grid.rows && cell.col <= session.grid.cols);
  const roots = around.filter((cell) => run.cell(cell).ground === 'land').map((cell) => placeName(rootOf(run, cell)));
  const needsRoots = roots.length > 1 && !step.isRepeat && !isReadable(session, []);
  return () => {
    const t = predictText();
    return `${t.countBefore(figure(before))}${needsRoots ? ` ${t.rootsAround(roots.join(', '))}` : ''}`;
  };
}
