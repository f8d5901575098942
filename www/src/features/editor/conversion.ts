// What becomes of the user's grid under another problem: how it is read there, and the notes that say so.

import { hasSources, isMap } from '../../catalog/cells.ts';
import { infoOf, isOnGraphs, type ProblemId } from '../../catalog/index.ts';
import type { JudgeId } from '../../catalog/judges.ts';
import type { Grid, Note, ReadError, ReadOptions } from '../../engine/index.ts';
import type { Session, SessionRequest } from '../../model/session.ts';
import { judgeSettings } from '../../model/settings.ts';
import { type Input, type InputReport, inputOf, keeping, type Reading, tryRead } from './load.ts';

/** The notes that depend on the problem, and not on the text. */
const CONVERSIONS: Note['kind'][] = [
  'heights-as-order',
  'order-as-heights',
  'non-zero-are-walls',
  'heights-ignored',
  'twos-are-sources',
  'start-is-source',
];

/** A report's notes as they hold for the open problem, which may have changed since. */
export function notesUnder({ problem, conversion, settings }: Session, notes: Note[]): Note[] {
  // A maze's start is made a source as it is read, so the grid no longer tells.
  const holds = (note: Note): boolean =>
    note.kind === 'breaks'
      ? note.count === settings.breaks
      : !CONVERSIONS.includes(note.kind) || (note.kind === 'start-is-source' && hasSources(problem) && !conversion);
  return [...notes.filter(holds), ...(conversion ? [conversion] : [])];
}

/** A number that one problem had no use for may mean something to the next, so it is first offered afresh. */
function readAsSaid(problem: ProblemId, input: Input, options: ReadOptions): Reading | ReadError {
  const meant = Object.entries(options.legend ?? {}).filter(([, meaning]) => meaning !== 'unused');
  const afresh = tryRead(problem, input, { ...options, legend: Object.fromEntries(meant) });
  return 'grid' in afresh ? afresh : tryRead(problem, input, options);
}

/** Each problem on a graph reads a text in its own way. A grid is taken for a graph only if it looks like one. */
function readAsGraph(
  { graph }: Session,
  problem: ProblemId,
  { asGraph, inputId, format, alternatives, said: earlier }: InputReport,
  input: Input,
): Pick<SessionRequest, 'grid' | 'origin'> | undefined {
  const said = graph ? { ...earlier, ...(alternatives.length > 0 && { format }) } : {};
  const found = isOnGraphs(problem) && (graph || asGraph) ? tryRead(problem, input, said) : undefined;
  if (!found || !('grid' in found)) return undefined;
  const { grid, ...rest } = found;
  const report: InputReport = { ...rest, inputId, said };
  return { grid, origin: { kind: 'read', report } };
}

/**
 * A judge has its own reader, and reading a maze settles which cells are its walls. So for a judge, and to or from a
 * maze, an input that is still at hand is read afresh, and gives what pasting it there would.
 */
export function readAgain(
  session: Session,
  problem: ProblemId,
  judge?: JudgeId,
): Pick<SessionRequest, 'grid' | 'origin'> | undefined {
  const { origin, source } = session;
  const both = [session.problem, problem];
  const input = origin.kind === 'read' && inputOf(origin.report);
  if (!input) return undefined;
  if (both.some(isOnGraphs)) return readAsGraph(session, problem, origin.report, input);
  const { isRecognised, before, misfit, guesses, judged, ...lasting }: InputReport = origin.report;
  const { format, case: nth, said } = lasting;
  const opened = (grid: Grid, report: InputReport) => ({ grid, origin: { kind: 'read', report } }) as const;
  // A judge's reader would undo what the user has corrected.
  const exact = judge === undefined || said?.legend ? undefined : tryRead(judge, input, { case: nth });
  if (exact && 'grid' in exact) {
    const { grid, ...report } = exact;
    const settings = { neighbours: grid.neighbours, breaks: grid.breaks };
    return opened(grid, { ...lasting, ...report, isList: false, settings });
  }
  const isAlike = !both.some(isMap) || infoOf(problem)?.layout === infoOf(session.problem)?.layout;
  const loose = isAlike ? undefined : readAsSaid(problem, input, { ...said, case: nth, ...(!judged && { format }) });
  if (!loose || !('grid' in loose)) return undefined;
  const grid = keeping({ neighbours: source.neighbours, breaks: source.breaks, ...judgeSettings(judge) }, loose);
  return opened(grid, {
    ...lasting,
    format: loose.format,
    legend: loose.legend,
    notes: loose.notes,
    expected: loose.expected,
  });
}
