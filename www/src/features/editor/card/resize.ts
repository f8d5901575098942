// The form that gives the grid another size, or begins an empty one.

import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { isAdditions, isMap } from '../../../catalog/cells.ts';
import { entryOf, type ProblemId } from '../../../catalog/index.ts';
import { type Cell, type Dimensions, Grid, lend, MOST_CELLS } from '../../../engine/index.ts';
import type { Session } from '../../../model/session.ts';
import { withSettings } from '../../../model/settings.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { numberField, numberForm } from './fields.ts';
import { edit, isConverted } from './strokes.ts';
import { editorText } from './text.ts';

/** Whether a problem's cells can be empty: open, or never listed. */
const hasEmptyCells = (problem: ProblemId): boolean => isMap(problem) || isAdditions(problem);

/** A stroke over every cell from one corner to the other, to and fro along the longer side. */
function strokeOver(first: Cell, last: Cell): Cell[] {
  const [rows, cols] = [last.row - first.row + 1, last.col - first.col + 1];
  const line = (nth: number): Cell[] =>
    [first, last].map((end) => (rows < cols ? { ...end, row: first.row + nth } : { ...end, col: first.col + nth }));
  return Array.from({ length: Math.min(rows, cols) }, (_, nth) => (nth % 2 ? line(nth).reverse() : line(nth))).flat();
}

/** Empties the cells that lie outside `oldSize`. It takes over `grid`. */
function emptiedBeyond(oldSize: Dimensions, problem: ProblemId, grid: Grid): Grid {
  const last = { row: grid.rows, col: grid.cols };
  const firsts = [
    { row: oldSize.rows + 1, col: 1 },
    { row: 1, col: oldSize.cols + 1 },
  ];
  return firsts
    .filter(({ row, col }) => row <= last.row && col <= last.col)
    .reduce((before, first) => {
      const points = strokeOver(first, last);
      return lend(before, () => (isMap(problem) ? before.painted(points, 0, 0) : before.unlisted(points, 0)));
    }, grid);
}

/** Where cells can be empty, the new ones are. */
function resized(session: Session, base: Grid, rows: number, cols: number): Grid {
  const grid = base.resized(rows, cols);
  return hasEmptyCells(session.problem) && !isConverted(session) ? emptiedBeyond(base, session.problem, grid) : grid;
}

function blank({ problem, settings }: Session, rows: number, cols: number): Grid {
  const seed = Grid.fromHeights(1, 1, [entryOf(problem).blank ?? 1]);
  const grid = withSettings(
    lend(seed, () => seed.resized(rows, cols)),
    settings,
  );
  return isAdditions(problem) ? emptiedBeyond({ rows: 0, cols }, problem, grid) : grid;
}

export function sizeForm(workspace: Workspace): unknown {
  const t = editorText();
  const { problem, grid } = workspace.session;
  const submit = (number: (name: string) => number, button: string): void => {
    const { session } = workspace;
    const rows = number('rows');
    const cols = number('cols');
    const change = (base: Grid): Grid =>
      button === 'flat' ? blank(session, rows, cols) : resized(session, base, rows, cols);
    // Either may drop most of the grid, so the result is stored apart from it.
    workspace.setAside.passOn(() => edit(workspace, change, { kind: 'edited' }));
  };
  const fields: TemplateResult = html`${numberField(t.rows, 'rows', grid.rows, 1, MOST_CELLS)}${numberField(t.cols, 'cols', grid.cols, 1, MOST_CELLS)}
    <button>${t.resize}</button><button value="flat">${hasEmptyCells(problem) ? t.empty : t.flat}</button>`;
  return keyed(`${grid.rows}×${grid.cols}`, numberForm(fields, submit));
}
