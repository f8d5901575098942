// The marks of one homework, as cells for the screen and as a file for a spreadsheet.

import Papa from 'papaparse';
import { nounsOf } from './assignment.ts';
import { type Row, scoreOf } from './marking.ts';
import { homeworkText } from './text.ts';

export interface RefusedHandIn {
  name: string;
  cause: 'damaged' | 'newer' | 'other' | 'archive' | 'unreadable';
}

/** What Excel would run as a formula, or turn into another number or a date. Such a cell gets an apostrophe. */
const ALTERED = /^[=+\-@\t\r]|^0\d+$|^\d{12,}$|^\d+[-/.:,eE][\d\-/.:,]+$/;
/** Without it, Excel takes the file for the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

export function noteOn({ marked, copies, versions, isCounted, sharers }: Row): string {
  const t = homeworkText();
  const left = marked.assignment.questions - marked.marks.length;
  return [
    left > 0 && t.unanswered(left),
    copies > 1 && t.copies(copies),
    versions > 1 && t.versions(versions),
    !isCounted && t.notCounted,
    sharers.length > 0 &&
      t.sameGridAs(sharers.slice(0, 3).join(', '), Math.max(0, sharers.length - 3), nounsOf(marked.assignment)),
  ]
    .filter(Boolean)
    .join(' ');
}

export function csvOf(rows: Row[], refused: RefusedHandIn[]): Blob {
  const t = homeworkText();
  const questions = Array.from({ length: rows[0]?.marked.assignment.questions ?? 0 }, (_, nth) => nth);
  const cellsOf = (row: Row): (string | number)[] => {
    const { name, assignment, source, marks } = row.marked;
    const each = questions.map((nth) => (marks[nth] ? Number(marks[nth].isRight) : ''));
    return [name, scoreOf(row.marked), assignment.questions, noteOn(row), source, ...each];
  };
  const fields = [t.name, t.score, t.outOf, t.note, t.file, ...questions.map((nth) => t.question(nth + 1))];
  const data = [...rows.map(cellsOf), ...refused.map(({ name, cause }) => [name, '', '', t.causes[cause]])];
  return new Blob([BYTE_ORDER_MARK, Papa.unparse({ fields, data }, { escapeFormulae: ALTERED }), '\r\n'], {
    type: 'text/csv',
  });
}
