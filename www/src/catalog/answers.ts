// A question and its answer in words, which must agree with what the judge prints.

import { type Grid, type JudgeInfo, judgeOutput, type Reply } from '../engine/index.ts';
import { figure } from '../i18n/format.ts';
import { type ProblemId, sentenceOf, wordsOf } from './index.ts';
import { judgeText } from './judge-text.ts';
import { judgeName } from './judges.ts';
import { ownQuestion, shortReply } from './replies.ts';
import { stepText } from './steps/text.ts';
import { terms } from './terms.ts';

/** A longer answer is cut short. */
export const LONGEST_ANSWER = 24;
const MOST_LISTED = 16;

/** How a judge's output comes to be another number than the problem's answer. */
export type Difference = 'cells' | 'word' | 'modulo';

export const isWord = (answer: string): boolean => !/\d/.test(answer);

const countsCells = (judge: JudgeInfo | undefined): boolean =>
  judge?.output === 'cells' || judge?.output === 'cells-or-minus-one';

export function differenceOf(judge: JudgeInfo | undefined, answer: string): Difference | undefined {
  if (!judge || judge.needsInput || judge.output === 'list' || judge.output === 'numbered') return undefined;
  if (judgeOutput(judge.id, answer) === answer) return undefined;
  return isWord(answer) ? 'word' : countsCells(judge) ? 'cells' : 'modulo';
}

/** The question, with the grid's settings where its problem heeds any. */
export function questionOf(asked: { problem: ProblemId; grid: Grid; judge: JudgeInfo | undefined }): string {
  const { question, setting } = wordsOf(asked.problem);
  const own = countsCells(asked.judge) ? judgeText().howManyCells : ownQuestion(asked.judge, () => asked.grid.asked());
  return `${own ?? question} ${setting?.(asked.grid) ?? ''}`.trim();
}

/** The entries of a list. A vertex's name is in quotes if it has spaces. */
const ENTRY = /"[^"]*"|\S+/g;

function listName(list: string): string {
  const entries: string[] = [];
  for (const [entry] of list.matchAll(ENTRY)) if (entries.push(entry) > MOST_LISTED) break;
  const last = list.slice(list.endsWith('"') ? list.lastIndexOf('"', list.length - 2) : list.lastIndexOf(' ') + 1);
  const shown = entries.length > MOST_LISTED ? [...entries.slice(0, MOST_LISTED - 4), '…', last] : entries;
  return shown.map((entry) => (entry === 'unreachable' ? terms().noDistance : entry)).join(' ');
}

/** How many entries a list has. Splitting a million would take several frames. */
export function lengthOf(list: string): number {
  const unquoted = list.replace(/"[^"]*"/g, '"');
  let length = 1;
  for (let at = unquoted.indexOf(' '); at >= 0; at = unquoted.indexOf(' ', at + 1)) length += 1;
  return length;
}

/** An answer that fits in a sentence. With a judge, the number that it prints comes first. */
export function answerName(answer: string, judge?: JudgeInfo): string {
  const difference = differenceOf(judge, answer);
  if (judge && difference) {
    const t = judgeText();
    const output = judgeOutput(judge.id, answer);
    if (difference === 'cells') return t.inCells(output, answer);
    return `${output} (${difference === 'word' ? answerName(answer) : t.modulo})`;
  }
  const word = Object.entries(terms().answers).find(([id]) => id === answer)?.[1];
  if (answer.includes(' ')) return listName(answer);
  // The name of a vertex, as an order of one.
  if (!word && /[^\d.-]/.test(answer)) return answer;
  return (
    word ??
    (answer.length > LONGEST_ANSWER ? `≈${answer[0]}.${answer.slice(1, 3)}e${answer.length - 1}` : figure(answer))
  );
}

/** Whether two long answers differ only in what a sentence leaves out of them. */
export const areCutAlike = (one: string, other: string): boolean => answerName(one) === answerName(other);

function ownConclusion(problem: ProblemId, answer: string): string {
  if (answer === 'never' || answer === 'always' || answer === 'negative-cycle' || answer === 'cycle')
    return sentenceOf(problem, answer);
  return answer === 'unreachable'
    ? (wordsOf(problem).unreachable ?? stepText().unreachable)
    : wordsOf(problem).answer(answerName(answer));
}

/** The closing sentence, and what the judge prints if that is another number. */
export function conclusion(problem: ProblemId, answer: string, judge?: JudgeInfo, reply?: Reply): string {
  const own = ownConclusion(problem, answer);
  if (judge && reply?.output && !shortReply(judge, reply).isCut)
    return `${own} ${judgeText().prints.reply(judgeName(judge), shortReply(judge, reply).text)}`;
  const difference = differenceOf(judge, answer);
  if (!judge || !difference) return own;
  return `${own} ${judgeText().prints[difference](judgeName(judge), judgeOutput(judge.id, answer))}`;
}
