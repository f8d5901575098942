// Whose input it is: the judge that it is known to be for, and those that it might be for.

import { isMap } from '../../catalog/cells.ts';
import { infoOf, type ProblemId } from '../../catalog/index.ts';
import { findJudge, isCopy, type JudgeId } from '../../catalog/judges.ts';
import type { JudgeInfo, ReadReport } from '../../engine/index.ts';
import { guessJudges, read, recogniseJudges } from '../../engine/index.ts';
import type { Session } from '../../model/session.ts';

type Content = string | Uint8Array;

/** More that fit would only be chance. */
const MOST_GUESSES = 3;
/** A sample as small as `[[1]]` is among the tests of many problems. */
const MOST_CELLS_OF_COMMON = 4;
/** A longer input is no sample, and no judge's arguments. */
const LONGEST_RECOGNISED = 2 ** 21;

const infosOf = (ids: JudgeId[]): JudgeInfo[] => ids.flatMap((id) => findJudge(id) ?? []);

function isCommon(judge: JudgeId, content: Content): boolean {
  const { grid, judged } = read(judge, content);
  const cells = grid.rows * grid.cols;
  grid.free();
  return judged?.isSample === true && cells <= MOST_CELLS_OF_COMMON;
}

/** The judge to leave the open one for. One that the user chose keeps a tiny input that it could give too. */
export function knownJudge({ judge, origin }: Session, content: Content): JudgeInfo | undefined {
  const known = content.length > LONGEST_RECOGNISED ? [] : infosOf(recogniseJudges(content));
  if (!known[0] || (judge && known.includes(judge))) return undefined;
  const isChosen = judge && !(origin.kind === 'read' && 'isRecognised' in origin.report);
  return isChosen && isCommon(known[0].id, content) && guessJudges(content).includes(judge.id) ? undefined : known[0];
}

/** Whether an input that is known as another problem's also makes sense under what is open. */
export function couldStay({ problem, judge }: Session, known: JudgeInfo, content: Content): boolean {
  if (known.problem === problem) return false;
  return judge ? guessJudges(content).includes(judge.id) : infoOf(problem)?.layout === infoOf(known.problem)?.layout;
}

/** The few judges that could have given an input which the open one could not. `report` is missing if it was refused. */
export function guessesFor(content: Content, problem: ProblemId, judge?: JudgeId, report?: ReadReport): JudgeId[] {
  const all = content.length > LONGEST_RECOGNISED ? [] : infosOf(guessJudges(content));
  const guesses = all.filter((each) => !isCopy(each));
  if (guesses.length > MOST_GUESSES || all.some(({ id }) => id === judge)) return [];
  // One table of heights looks like any other.
  const isTelling = !report || report.expected || report.cases > 1 || isMap(problem);
  return guesses.filter((each) => isTelling || isMap(each.problem)).map(({ id }) => id);
}
