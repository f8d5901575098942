// What the input box holds: text that waits to be loaded, or else the open grid.

import { type Grid, lend, sameNode, sizeOf } from '../../../engine/index.ts';
import type { Session } from '../../../model/session.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { keepUnwritten } from '../graph/amend.ts';
import { type Amend, draft, type Input, inputOf, type Reading, tryRead } from '../load.ts';

/** A textarea freezes the page on a long text, so past this many characters the box shows only a preview. */
export const LONGEST_EDITABLE = 50_000;
/** Each cell, and each end of an edge, takes at least a character and a gap. */
const MOST_WRITTEN = LONGEST_EDITABLE / 2;

const EMPTY: Input = { content: '' };
const written = new WeakMap<Session, Input>();

function write({ grid, graph, judge, problem }: Session): Input {
  if (sizeOf(grid) + 2 * (graph?.edges ?? 0) > MOST_WRITTEN) return EMPTY;
  const content = (judge && grid.writeFor(judge.id)) ?? grid.write(problem, 'judge');
  return content.length > LONGEST_EDITABLE ? EMPTY : { content };
}

/** The input that the grid was read from, or else the grid written out. A built-in one leaves the box free for a paste. */
function textOfGrid(session: Session): Input {
  const { origin } = session;
  if (origin.kind === 'example' || origin.kind === 'lesson') return EMPTY;
  const input = (origin.kind === 'read' && inputOf(origin.report)) || written.get(session) || write(session);
  written.set(session, input);
  return input;
}

export const boxText = (session: Session): Input => draft.value ?? textOfGrid(session);

function keepEnds(open: Grid, { grid: before }: Reading, { grid: after }: Reading): Grid {
  let amended = after.clone();
  if (after.rows !== open.rows || after.cols !== open.cols) return amended;
  for (const end of ['start', 'goal'] as const) {
    if (!sameNode(before[end], after[end]) || after.height(open[end]) === undefined) continue;
    amended = lend(amended, (grid) => (end === 'start' ? grid.withStart(open.start) : grid.withGoal(open.goal)));
  }
  return amended;
}

/**
 * For a change to the open grid's own text. That text need not say where the start is, for instance, so whatever reads
 * the same before and after the change stays as it is in the open grid.
 */
export const amendOpenGrid =
  (workspace: Workspace): Amend =>
  (after) => {
    const { session } = workspace;
    const text = textOfGrid(session);
    const exact = session.judge && tryRead(session.judge.id, text, {});
    const before = exact && 'grid' in exact ? exact : tryRead(session.problem, text, {});
    if (!('grid' in before)) return after.grid.clone();
    const keep = session.graph ? keepUnwritten : keepEnds;
    return lend(before.grid, () => keep(session.source, before, after));
  };
