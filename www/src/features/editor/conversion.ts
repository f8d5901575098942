// What becomes of the user's grid under another problem: how it is read there, and the notes that say so.

import { hasSources, isMap } from '../../catalog/cells.ts';
import { infoOf, type ProblemId } from '../../catalog/index.ts';
import { detailOf, type Note, read } from '../../engine/index.ts';
import type { Session, SessionRequest } from '../../model/session.ts';
import { withSettings } from '../../model/settings.ts';
import { type InputReport, inputOf } from './load.ts';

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
export function notesUnder({ problem, conversion }: Session, notes: Note[]): Note[] {
  // A maze's start is made a source as it is read, so the grid no longer tells.
  const holds = ({ kind }: Note): boolean =>
    !CONVERSIONS.includes(kind) || (kind === 'start-is-source' && hasSources(problem) && !conversion);
  return [...notes.filter(holds), ...(conversion ? [conversion] : [])];
}

/**
 * Reading a maze settles which cells are its walls. So to or from one, an input that is still at hand is read afresh,
 * and gives what pasting it under that problem would.
 */
export function readAgain(session: Session, problem: ProblemId): Pick<SessionRequest, 'grid' | 'origin'> | undefined {
  const [{ origin, source }, both] = [session, [session.problem, problem]];
  const isAlike = !both.some(isMap) || infoOf(problem)?.layout === infoOf(session.problem)?.layout;
  const input = origin.kind === 'read' && !isAlike && inputOf(origin.report);
  if (!input) return undefined;
  try {
    const { grid, notes } = read(problem, input.content, { format: origin.report.format, case: origin.report.case });
    const report: InputReport = { ...origin.report, notes };
    const { neighbours, breaks } = source;
    return { grid: withSettings(grid, { neighbours, breaks }), origin: { kind: 'read', report } };
  } catch (error) {
    if (detailOf(error)) return undefined;
    throw error;
  }
}
