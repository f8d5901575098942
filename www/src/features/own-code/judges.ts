import { problemIds, wordsOf } from '../../catalog/index.ts';
import { type JudgeId, judgeName, judgesOf } from '../../catalog/judges.ts';
import type { JudgeInfo } from '../../engine/index.ts';
import type { PickerOption } from '../../ui/controls.ts';

export const nameOf = (judge: JudgeInfo): string => (judge.number ? judgeName(judge) : judge.title);

export const judgeOptions = (): PickerOption<JudgeId>[] =>
  problemIds().flatMap((problem) =>
    judgesOf(problem).map((judge) => ({
      value: judge.id,
      text: `${judgeName(judge)} ${judge.title}`,
      group: wordsOf(problem).name,
    })),
  );
