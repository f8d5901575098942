// Which lines of pseudocode are shown. Long code keeps one function open: the one that the step is in.

import type { CodeLine } from '../engine/index.ts';

/** Code up to this long is shown whole. */
const MOST_UNFOLDED = 18;

/** A function that is not indented: the line of its `def`, and the line after its last. */
export interface Helper {
  heading: number;
  end: number;
}

export interface Folding {
  folded: Helper[];
  /** The most lines that any step shows. Keeping room for them holds still all that lies below. */
  rows: number;
}

export const isInBody = ({ heading, end }: Helper, line: number): boolean => line > heading && line < end;

function helpersIn(code: CodeLine[]): Helper[] {
  const outermost = code.flatMap(({ text }, nth) => (text.startsWith(' ') ? [] : nth));
  return outermost.flatMap((heading, nth) =>
    code[heading]?.text.startsWith('def ') ? { heading, end: outermost[nth + 1] ?? code.length } : [],
  );
}

/** Folding a lone function would save no room. */
export const canFold = (code: CodeLine[]): boolean => code.length > MOST_UNFOLDED && helpersIn(code).length > 1;

/** With no `current` line, it opens at the faulty line, or else at the first. */
export function foldingOf(code: CodeLine[], current: number | undefined): Folding {
  const helpers = canFold(code) ? helpersIn(code) : [];
  const firstFaulty = code.findIndex(({ faulty }) => faulty);
  const shown = current ?? Math.max(0, firstFaulty);
  const bodies = helpers.map(({ heading, end }) => end - heading - 1);
  return {
    folded: helpers.filter((helper) => helper.heading !== shown && !isInBody(helper, shown)),
    rows: code.length - bodies.reduce((sum, lines) => sum + lines, 0) + Math.max(0, ...bodies),
  };
}
