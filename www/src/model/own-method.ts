// A user's own program as one more method. The feature that runs it says what its steps mean.

import type { ProblemId } from '../catalog/index.ts';
import type { Cell, CodeLine, Grid, Lifetime, Run, Step } from '../engine/index.ts';

/** Its id among a session's methods, and in links. */
export const OWN_METHOD = 'your-code';

export interface OwnRun {
  /** The session owns it. */
  run: Run;
  code: CodeLine[];
  /** What the program calls the first row and column. */
  firstIndex: number;
  words(): { name: string; about: string };
  sentence(step: Step | undefined, taken: number, hidesAnswer: boolean): string;
  /** A cell's entry in the table that is shown, such as `dist[0][2]`. */
  entryOf(cell: Cell): string | undefined;
  /** What a value that ends up wrong should be, in ever shorter wordings. */
  remarkOn(cell: Cell): string[] | undefined;
}

/** The program's record on a grid; or, until there is one, a run that says why not. */
export type OwnMethod = (problem: ProblemId, grid: Grid, session: Lifetime) => OwnRun;
