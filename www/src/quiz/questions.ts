// Chooses what Predict asks: questions spread over the run, and of as many kinds as it has.

import type { Ask, Question, Run, Structure } from '../engine/index.ts';
import { figure } from '../i18n/format.ts';
import type { Naming } from '../i18n/naming.ts';

/** A question is chosen among those in the last steps of its share of the run. */
const STEPS_SEARCHED = 60;

/** Questions that feel alike. These are told apart by their answer, or nearly all would have the same. */
const flavour = (ask: Ask): string =>
  ask.kind === 'merge' || ask.kind === 'joins' || ask.kind === 'calls' ? `${ask.kind} ${ask.answer}` : ask.kind;

type WaitingList = Extract<Structure, { kind: 'heap' | 'queue' | 'deque' | 'sorted' }>;

export const waitingList = (run: Run): WaitingList | undefined =>
  run.structures().find((each): each is WaitingList => ['heap', 'queue', 'deque', 'sorted'].includes(each.kind));

/** Whether any waiting cell would be right. The run must be at the question's position. */
const isAllTied = (run: Run, ask: Ask): boolean =>
  ask.kind === 'next-cell' && ask.answers.length === waitingList(run)?.len;

/** The questions from `from` to `to`, or else the first one after. */
function between(run: Run, from: number, to: number): Question[] {
  const found: Question[] = [];
  for (let at = from; ; ) {
    run.seek(at);
    const question = run.nextQuestion(0);
    if (!question || (question.position > to && found.length > 0)) return found;
    // Past `to` anything will do, or a long run of ties would be searched to its end.
    const isDull = question.position <= to && isAllTied(run, question.ask);
    if (question.ask.kind !== 'guess' && !isDull) found.push(question);
    at = question.position + 1;
  }
}

/** The guess that begins at `position`. */
function guessAt(run: Run, position: number): Question | undefined {
  run.seek(position - 1);
  return run.nextQuestion(0);
}

/** A question as it is kept or handed in, with the reply: `null` if the answer was shown. */
export type Answered = [kind: Ask['kind'], position: number, given: string | null];

export const areAnswered = (stored: unknown): stored is Answered[] =>
  Array.isArray(stored) &&
  stored.every(
    (each) =>
      Array.isArray(each) &&
      typeof each[0] === 'string' &&
      Number.isSafeInteger(each[1]) &&
      each[1] >= 0 &&
      (each[2] === null || typeof each[2] === 'string'),
  );

/** The question that was answered, if the run has it. It leaves the run there. */
export function questionAt(run: Run, [kind, position]: Answered): Question | undefined {
  // Some pause before the step that raises them, and some after it.
  for (const from of [position, Math.max(0, position - 1)]) {
    run.seek(from);
    const question = run.nextQuestion(0);
    if (question?.position === position && question.ask.kind === kind) return question;
  }
  return undefined;
}

/** Every right reply, as a reply is written. */
export function rightReplies(ask: Ask, { nameOf }: Naming): string[] {
  if (ask.kind === 'next-cell') return ask.answers.map(nameOf);
  return [typeof ask.answer === 'boolean' ? String(ask.answer) : figure(ask.answer)];
}

export interface Round {
  /** The most questions. */
  count: number;
  /** Each gives other questions. */
  nth: number;
}

/** The question that follows those `asked`, in a run of `total` steps. It moves the run. */
export function chooseQuestion(
  run: Run,
  total: number,
  asked: Question[],
  { count, nth }: Round,
): Question | undefined {
  const last = asked.at(-1);
  if (asked.length >= count) return undefined;
  // After a guess's verdict, the run goes back and plays the search that led to it.
  const from = last?.ask.kind === 'guess' ? last.position : (last?.reveal ?? 0);
  const guesses = run.outline().chapters.filter(({ step, position }) => step.kind === 'probe' && position > from);
  const guessesAsked = asked.filter(({ ask }) => ask.kind === 'guess').length;
  // Half of a round is left for what happens inside the guesses.
  const guessesLeft = Math.min(guesses.length, Math.ceil(count / 2) - guessesAsked);
  const guess = guessesLeft > 0 ? guesses[Math.floor((guesses.length - 1) / (guessesLeft + 1) / 2)] : undefined;
  const to = from + Math.ceil((total - from) / (count - asked.length + 0.5));
  const isGuessDue = last?.ask.kind !== 'guess' || guessesLeft >= count - asked.length;
  if (guess && (guess.position <= to || isGuessDue)) return guessAt(run, guess.position);

  // A count of islands comes seldom, so it wins a tie.
  const staleness = ({ ask }: Question): number =>
    asked.filter((old) => flavour(old.ask) === flavour(ask)).length - (ask.kind === 'islands' ? 0.5 : 0);
  const near = between(run, Math.max(from, to - STEPS_SEARCHED), to);
  // A run can run out of questions early: counts grow too large to be asked for.
  const candidates = near.length > 0 ? near : between(run, from, from + STEPS_SEARCHED);
  const least = Math.min(...candidates.map(staleness));
  const fresh = candidates.filter((question) => staleness(question) === least);
  const chosen = fresh.at(-1 - (nth % Math.max(1, fresh.length)));
  return guess && (!chosen || chosen.position > guess.position) ? guessAt(run, guess.position) : chosen;
}
