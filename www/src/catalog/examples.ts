// A problem's examples: its own, with its judges' samples before the large ones.

import { type JudgeInfo, lend, read } from '../engine/index.ts';
import type { Example } from './entry.ts';
import { entryOf, type ProblemId } from './index.ts';
import { type JudgeId, judgeName, judgesOf } from './judges.ts';

const FEWEST_CELLS_OF_LARGE = 1000;

const listed = new Map<ProblemId, Example[]>();

function packedCases(judge: JudgeInfo, input: string): string[] {
  const packed: string[] = [];
  for (let cases = 1; packed.length < cases; ) {
    const reading = read(judge.id, input, { case: packed.length + 1 });
    cases = reading.cases;
    packed.push(lend(reading.grid, (grid) => grid.pack()));
  }
  return packed;
}

/** An example for each case of a sample. */
function casesOf(judge: JudgeInfo, grids: string[], nth: number): Example[] {
  const name = { en: `${judgeName(judge, 'en')} sample ${nth}`, ko: `${judgeName(judge, 'ko')} 예제 ${nth}` };
  return grids.map((grid, before) => ({
    name,
    grid,
    sample: { judge: judge.id, case: before + 1, cases: grids.length },
  }));
}

function list(problem: ProblemId): Example[] {
  const { examples } = entryOf(problem);
  const isSmall = ({ grid }: Example): boolean => typeof grid === 'string' || grid[1] * grid[2] < FEWEST_CELLS_OF_LARGE;
  const samples = judgesOf(problem).flatMap((judge) =>
    judge.samples.flatMap(({ input }, nth) => casesOf(judge, packedCases(judge, input), nth + 1)),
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
