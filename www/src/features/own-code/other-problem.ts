// A judge that was only assumed gives no verdict on a program whose own sample is of another problem.

import { effect, untracked } from '@preact/signals-core';
import { detailOf, isSameOutput, type JudgeInfo, lend, read, runToWatch } from '../../engine/index.ts';
import type { CodeFeatureParts } from './parts.ts';

function canRead(judge: JudgeInfo, text: string): boolean {
  try {
    return lend(read(judge.id, text).grid, () => true);
  } catch (error) {
    if (detailOf(error)) return false;
    throw error;
  }
}

export function dropUnfitJudge({ input, verdicts, playhead, authority }: CodeFeatureParts): void {
  effect(() => {
    const judge = verdicts.assumedJudge;
    const run = playhead.record.value?.run;
    // The input box may still hold the input of the program before, on which this one fails.
    const isItsInput = run?.input === input.text.value && run.recorded.execution.ending === 'returned';
    if (!judge || !isItsInput || input.isFree) return;
    const expected = input.expected.value.trim();
    const answer = authority.value?.expected;
    const isOtherAnswer = expected !== '' && answer !== undefined && !isSameOutput(expected, answer);
    const text = (run.isCall && runToWatch(run.source, run.input, 0).trial?.input) || run.input;
    if ((isOtherAnswer && !input.isTyped) || !canRead(judge, text)) untracked(verdicts.dismiss);
  });
}
