// What the steps of a record say, in the program's own names and indices.

import type { Clue, Execution, ProgramStep, WrongValue } from '../../engine/index.ts';
import { isSameOutput } from '../../engine/index.ts';
import { figure } from '../../i18n/format.ts';
import { clueText } from './clue-text.ts';
import { limitIn } from './cpp/limits.ts';
import { cppText } from './cpp/text.ts';
import type { CodeFeatureParts } from './parts.ts';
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
  return ending === 'own-fault' ? ownFaultText(message) : t.error(line, quoted(message, LONGEST_MESSAGE));
}

function ownFaultText(message: string): string {
  const past = limitIn(message);
  if (!past) return stepText().ownFault(quoted(message, LONGEST_MESSAGE));
  const t = cppText();
  return [t.limits[past.limit], past.detail && quoted(past.detail, LONGEST_MESSAGE), t.useCommand]
    .filter(Boolean)
    .join(' ');
}

/** How the program ended as it is written, and what it should have given. */
export interface RunEnding {
  execution: Execution | undefined;
  expected: string | undefined;
  /** Whether that is only another program's output. */
  isOtherProgram: boolean;
  hidesAnswer: boolean;
}

export function endingOf({ host, watcher, input, authority }: CodeFeatureParts): RunEnding {
  return {
    execution: watcher.result.value?.execution,
    expected: authority.value?.expected ?? (input.expected.value.trim() || undefined),
    isOtherProgram: authority.value?.isProgram === true,
    hidesAnswer: host.workspace.view.hidesAnswer(),
  };
}

function lastSentence({ run, overview }: ShownRecord, { execution, expected, hidesAnswer }: RunEnding): string {
  const t = stepText();
  if (!run) return overview.meanings.some(Boolean) ? t.printedWrong(overview.wrongCount) : t.printedUnknown;
  if (overview.isCut) return t.cut;
  if (!execution) return '';
  if (execution.ending !== 'returned') return endingText(execution);
  const gives = t.gives(run.isCall, outputOf(execution));
  if (expected === undefined) return gives;
  if (isSameOutput(execution.output ?? '', expected)) return `${gives} ${t.isRight}`;
  return `${gives} ${hidesAnswer ? t.isWrongUnseen : t.isWrong(quoted(expected))}`;
}

/** A number is bold, and anything else is code, so that a pair is not taken for one of our cells. */
const shownValue = (text: string): string => (/^-?\d+(\.\d+)?$/.test(text) ? `**${figure(text)}**` : quoted(text));

/** What one step does. */
export function actOf({ act, line, entry, value, bound, parts, holds, refused }: ProgramStep, source = ''): string {
  const statement = (): string => quoted(source.split('\n')[line - 1] ?? '');
  const t = stepText();
  const decider = parts.at(-1);
  switch (act) {
    case 'test': {
      if (!decider) return t.runs(line, statement());
      const values = decider.values === decider.source ? undefined : quoted(decider.values);
      const outcome = t.tests(line, quoted(decider.source), values, decider.holds);
      if (refused !== undefined) return `${outcome} ${t.turnsAway(quoted(refused))}`;
      return parts.length > 1 || holds !== decider.holds ? `${outcome} ${t.whole(holds)}` : outcome;
    }
    case 'line':
    case 'read':
      return bound.length > 0
        ? t.binds(
            line,
            bound.map(({ name, value }) => [quoted(name), shownValue(value)]),
          )
        : t.runs(line, statement());
    case 'call':
      return t.calls(quoted(entry));
    case 'return':
      return t.returns(line, quoted(entry), value ? shownValue(value) : undefined);
    default:
      return t.changes[act](line, shownValue(value), quoted(entry));
  }
}

function leadOf({ place, value, miss }: WrongValue, isHere: boolean, isOtherProgram: boolean): string {
  const t = stepText();
  if (miss) return t.missedMove(quoted(miss.from), quoted(place));
  return value === undefined ? t.missed(quoted(place), isHere) : t.firstWrong(isOtherProgram);
}

function whatIsWrong({ place, value, truth, unfinished, miss }: WrongValue, isOtherProgram: boolean): string {
  const t = stepText();
  if (miss) return t.loss(miss.loss, quoted(place), isOtherProgram);
  if (truth === undefined) return t.shouldNotBeReached(quoted(place), isOtherProgram);
  if (value === undefined) return t.neverReached(quoted(place), figure(truth), isOtherProgram);
  const early = unfinished && t.unfinished(quoted(unfinished.entry), figure(unfinished.then), figure(unfinished.last));
  return `${t.shouldBe(figure(truth), isOtherProgram)} ${early ?? ''}`.trim();
}

/** `said` is what the step itself does. */
function withClue(clue: Clue, said: string): string {
  const t = clueText();
  if (clue.kind === 'offset') return `${said} ${t.offset(clue.by, clue.differing)}`;
  if (clue.kind === 'condition')
    return `${t.condition} ${said} ${t.outcome(quoted(clue.source), clue.holds, clue.isAlways, clue.differing, clue.agreed)}`;
  const [own, other] = clue.names;
  if (!clue.accepted) return `${t.parting} ${said} ${t.unmatched(quoted(other))}`;
  const theirs = actOf(clue.accepted);
  return `${t.parting} ${said} ${clue.isLacking ? t.lacking(quoted(own), theirs) : t.instead(theirs)}`;
}

/** With the answer hidden, what is right is kept back, since one of the right values is the answer. */
export function sentenceAt(
  record: ShownRecord,
  position: number,
  step: ProgramStep | undefined,
  ending: RunEnding,
): string {
  const t = stepText();
  const { run, overview } = record;
  const first = !ending.hidesAnswer && overview.firstWrong?.position === position ? overview.firstWrong : undefined;
  const wrong = first ?? (ending.hidesAnswer ? undefined : step?.wrong);
  if (position === 0) return run ? t.start : t.printedStart;
  if (step && !run)
    return `${t.printedValue(quoted(step.entry), shownValue(step.value))} ${wrong?.truth === undefined ? '' : t.printedShouldBe(figure(wrong.truth))}`;
  const lead = first && leadOf(first, step !== undefined, ending.isOtherProgram);
  const shared = step?.sharedRows && t.sharedRows(quoted(step.sharedRows[0]), step.sharedRows[1]);
  const said = step ? actOf(step, run?.source) : lastSentence(record, ending);
  if (overview.clue && overview.cause === position && !ending.hidesAnswer) return withClue(overview.clue, said);
  return [run && lead, said, run && wrong && whatIsWrong(wrong, ending.isOtherProgram), shared]
    .filter(Boolean)
    .join(' ');
}
