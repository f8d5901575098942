// A problem's examples: its own, with its judges' samples before the large ones.

import { type JudgeInfo, read } from '../engine/index.ts';
import type { Example } from './entry.ts';
import { entryOf, type ProblemId } from './index.ts';
import { type JudgeId, judgeName, judgesOf } from './judges.ts';

const FEWEST_CELLS_OF_LARGE = 1000;

const listed = new Map<ProblemId, Example[]>();

/** An example for each case of a sample. */
function casesOf(judge: JudgeInfo, input: string, nth: number): Example[] {
  const name = { en: `${judgeName(judge, 'en')} sample ${nth}`, ko: `${judgeName(judge, 'ko')} 예제 ${nth}` };
  const found: Example[] = [];
  do {
    const { grid, cases, case: number } = read(judge.id, input, { case: found.length + 1 });
    found.push({ name, grid: grid.pack(), sample: { judge: judge.id, case: number, cases } });
    grid.free();
  } while (found.length < (found[0]?.sample?.cases ?? 0));
  return found;
}

function list(problem: ProblemId): Example[] {
  const { examples } = entryOf(problem);
  const isSmall = ({ grid }: Example): boolean => typeof grid === 'string' || grid[1] * grid[2] < FEWEST_CELLS_OF_LARGE;
  const samples = judgesOf(problem).flatMap((judge) =>
    judge.samples.flatMap(({ input }, nth) => casesOf(judge, input, nth + 1)),
  );
  return examples.toSpliced(Math.max(1, examples.findLastIndex(isSmall) + 1), 0, ...samples);
}

export function examplesOf(problem: ProblemId): Example[] {
  const examples = listed.get(problem) ?? list(problem);
  listed.set(problem, examples);
  return examples;
}

/** The place of the example that a problem opens on, or its judge. */
export const firstExample = (problem: ProblemId, judge?: JudgeId): number =>
  examplesOf(problem).findIndex(({ sample }) => sample?.judge === judge);
