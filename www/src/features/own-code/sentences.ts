// What the steps of a record say, in the program's own names and indices.

import type { Execution, Step, WrongValue } from '../../engine/index.ts';
import { figure, placeName, tuple } from '../../i18n/format.ts';
import type { ShownRecord } from './record.ts';
import { stepText } from './step-text.ts';

const LONGEST_QUOTE = 60;
const LONGEST_MESSAGE = 200;

/** A program's own text, made safe from a sentence's markup. */
export function quoted(text: string, longest = LONGEST_QUOTE): string {
  const line = text
    .trim()
    .replace(/\s*\n\s*/g, ' ⏎ ')
    .replace(/[`\p{Cc}\p{Zl}\p{Zp}]/gu, (mark) => (mark === '`' ? '′' : ' '));
  return `\`${line.length > longest ? `${line.slice(0, longest)}…` : line || ' '}\``;
}

export const outputOf = ({ output }: Execution): string | undefined => (output?.trim() ? quoted(output) : undefined);

/** Why a run gave no answer. */
export function endingText({ ending, message = '', line }: Execution): string {
  const t = stepText();
  if (ending === 'timed-out') return t.timedOut(line);
  if (ending === 'out-of-memory') return t.outOfMemory(line);
  if (ending === 'too-much-output') return t.tooMuchOutput(line);
  return ending === 'own-fault'
    ? t.ownFault(quoted(message, LONGEST_MESSAGE))
    : t.error(line, quoted(message, LONGEST_MESSAGE));
}

function lastSentence(record: ShownRecord, taken: number, hidesAnswer: boolean): string {
  const t = stepText();
  const { run, replay, tables } = record;
  if (!run) return tables[0]?.meaning ? t.printedWrong(record.wrongValues(0).size) : t.printedUnknown;
  const { execution, likeness, isCall } = run;
  if (replay.isCut && execution.ending !== 'own-fault') return t.cut(taken - 1);
  if (execution.ending !== 'returned') return endingText(execution);
  const gives = t.gives(isCall, outputOf(execution));
  if (!likeness) return gives;
  if (likeness.isRight) return `${gives} ${t.isRight}`;
  return `${gives} ${hidesAnswer ? t.isWrongUnseen : t.isWrong(quoted(likeness.expected))}`;
}

function whyWrong(record: ShownRecord, { table, truth, unfinished }: WrongValue): string {
  const t = stepText();
  const own = record.tables[table];
  if (!unfinished || !own) return t.shouldBe(figure(truth));
  const read = quoted(record.entryOf(own, unfinished.cell));
  return `${t.shouldBe(figure(truth))} ${t.unfinished(read, figure(unfinished.then), figure(unfinished.last))}`;
}

function actOf(record: ShownRecord, step: Extract<Step, { kind: 'recorded' }>): string {
  const t = stepText();
  const { act } = step;
  const line = step.line + 1;
  const name = record.tables[step.table]?.name ?? '';
  const { keys = [], values = [] } = record.replay.eventNumbers(step.nth) ?? {};
  const whole = quoted(name);
  const entry = quoted(record.entry(name, keys));
  const item = quoted(tuple(keys));
  const value = values.length > 0 ? tuple(values) : undefined;
  // A pair in a sentence is taken for one of our cells, unless it is code.
  const shown = value && (values.length > 1 ? quoted(value) : `**${value}**`);
  if (!record.run) return t.printedValue(step.cell ? placeName(step.cell) : '', shown ?? '');
  switch (act) {
    case 'new':
      return t.anew(line, whole);
    case 'mark':
      return value ? t.sets(line, entry, values[0] ? '`True`' : '`False`') : t.adds(line, item, whole);
    case 'call':
      return t.calls(entry);
    case 'return':
      return t.returns(line, entry, shown);
    case 'store':
    case 'read':
      return t.sets(line, entry, shown);
    default:
      return t.moves[act](line, item, whole);
  }
}

/** `hidesAnswer` keeps back what is right, since one of the right values is the answer. */
export function sentenceOf(record: ShownRecord, step: Step | undefined, taken: number, hidesAnswer: boolean): string {
  const t = stepText();
  const { firstWrong, run, tables } = record;
  if (!step) return !run ? t.printedStart : tables.length > 0 ? t.start : t.noTables;
  if (step.kind !== 'recorded') return lastSentence(record, taken, hidesAnswer);
  const wrong = step.cell && record.wrongAt(step.table, step.cell);
  if (hidesAnswer || wrong?.position !== taken) return actOf(record, step);
  const lead = run && firstWrong?.position === taken ? `${t.firstWrong} ` : '';
  return `${lead}${actOf(record, step)} ${run ? whyWrong(record, wrong) : t.printedShouldBe(figure(wrong.truth))}`;
}
