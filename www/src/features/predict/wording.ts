// One of Predict's questions in words: what is asked, what the learner is shown, and why an answer is wrong.

import { entryOf, sentenceOf, slopeWordsOf } from '../../catalog/index.ts';
import { nodeName } from '../../catalog/narrate.ts';
import type { Cell, Label, Question, Step } from '../../engine/index.ts';
import { amount, cellName, figure } from '../../i18n/format.ts';
import { type Focus, focusOf, layersOf } from '../../model/focus.ts';
import type { Lane } from '../../model/lane.ts';
import type { Session } from '../../model/session.ts';
import { predictText } from './text.ts';

const MOST_OFFERED = 6;
/** The numbers on a larger grid may be too small to read, or out of view. */
const MOST_READABLE_CELLS = 150;
/** A longer number may be drawn rounded, or as "…". */
const MOST_READABLE_CHARACTERS = 3;

/** Its text comes from functions, so that it follows the language. */
export interface WordedQuestion {
  question: Question;
  focus?: Focus;
  ask(): string;
  /** The numbers that the answer rests on, where the grid cannot be trusted to show them. */
  givens?(): string;
  /** Some of the waiting cells, in an order that tells nothing. */
  offered: { cell: Cell; note(): string }[];
  isRight(given: string): boolean;
  /** What to say of an answer, or of none. */
  reason(given: string | undefined): string;
}

const isReadable = ({ grid }: Session, numbers: (Label | undefined)[]): boolean =>
  grid.rows * grid.cols <= MOST_READABLE_CELLS &&
  numbers.every((number) => figure(number ?? '').length <= MOST_READABLE_CHARACTERS);

function givensOf(
  session: Session,
  { run }: Lane,
  step: Step | undefined,
  cells: [Cell, Cell],
): (() => string) | undefined {
  // A set of one has no number on the grid.
  const held = step?.kind === 'union' ? [step.childSize, step.rootSize] : cells.map((cell) => run.cell(cell).label);
  const heights = step?.kind === 'relax' ? cells.map((cell) => session.grid.height(cell)) : [];
  if (isReadable(session, [...held, ...heights])) return undefined;
  return () => {
    const t = predictText();
    const about = (cell: Cell, nth: number): string => {
      const [name, value, height] = [cellName(cell), held[nth], heights[nth]];
      const subject = height === undefined ? name : t.withNumber(name, figure(height));
      if (value === undefined) return t.holdsNothing(subject);
      return (step?.kind === 'union' ? t.hasSize : t.holds)(subject, figure(value));
    };
    return cells.map(about).join(' ');
  };
}

function joinedAt({ run }: Lane, cell: Cell, position: number): number {
  for (let before = position; ; ) {
    const search = run.lastChange(cell, 'anything', before);
    if (search.kind !== 'continue') return search.kind === 'found' ? search.position : 0;
    before = search.position;
  }
}

function nextCell(session: Session, lane: Lane, question: Question, answers: Cell[]): WordedQuestion {
  const { run, notation } = lane;
  const frontier = run.structures().find((each) => ['heap', 'queue', 'deque'].includes(each.kind));
  const entries = frontier && 'entries' in frontier ? frontier.entries.filter(({ stale }) => !stale) : [];
  const [isQueue, waiting] = [notation.order === 'oldest', new Set(run.frontier().map(cellName))];
  const isDeque = notation.order === 'front';
  const step = run.stepAt(question.reveal);
  const taken = step && 'cell' in step ? step.cell : undefined;
  const isByHeight = notation.key === 'height';
  const shown = entries.slice(0, MOST_OFFERED);
  const areReadable = isReadable(
    session,
    shown.map(({ key }) => key),
  );
  const offered = shown.map(({ cell, key }) => {
    const isOnGrid = areReadable && !isByHeight && key === run.cell(cell).label;
    const joined = isQueue || isDeque ? amount(joinedAt(lane, cell, question.position)) : undefined;
    const written = isOnGrid ? '' : figure(key ?? '');
    const note = (): string =>
      joined ? predictText().joined(joined) : isByHeight ? predictText().height(written) : written;
    return { cell, note };
  });
  const isRight = (given: string): boolean => answers.some((cell) => cellName(cell) === given);
  const keyOf = (name: string): Label | undefined => entries.find(({ cell }) => cellName(cell) === name)?.key;
  const isEstimated = notation.key === 'value-and-estimate';
  return {
    question,
    offered: offered.sort((a, b) => a.cell.row - b.cell.row || a.cell.col - b.cell.col),
    ask: () => predictText()[isQueue ? 'askQueue' : isDeque ? 'askDeque' : isEstimated ? 'askEstimated' : 'askHeap'],
    isRight,
    reason(given) {
      const [t, right] = [predictText(), taken ? cellName(taken) : ''];
      if (given === undefined || given === right) return t.goesNext(right);
      if (isRight(given)) return t.tied(given, right);
      if (!waiting.has(given)) return `${t.notWaiting(given)} ${t.goesNext(right)}`;
      if (isQueue) return t.joinedLater(given, right);
      if (isDeque) return t.behind(given, right);
      const [own, best] = [keyOf(given), figure(keyOf(right) ?? '')];
      if (own === undefined) return t.furtherBack(given, right, best);
      return (isByHeight ? t.lower : t.worseKey)(given, figure(own), right, best);
    },
  };
}

/** The run must be at the question's position. */
export function wordQuestion(session: Session, lane: Lane, question: Question): WordedQuestion {
  const { ask } = question;
  if (ask.kind === 'next-cell') return nextCell(session, lane, question, ask.answers);
  const answer = ask.kind === 'value' ? figure(ask.answer) : String(ask.answer);
  const common = { question, offered: [], isRight: (given: string) => given === answer };
  const words = entryOf(session.problem).words;
  switch (ask.kind) {
    case 'value': {
      const [from, cell, old] = [cellName(ask.from), cellName(ask.cell), lane.run.cell(ask.cell).label];
      const step = lane.run.stepAt(question.reveal);
      const kind = step?.kind;
      const before = old === undefined ? undefined : figure(old);
      return {
        ...common,
        focus: { current: ask.from, other: ask.cell, ...layersOf(step) },
        givens: givensOf(session, lane, step, [ask.from, ask.cell]),
        ask() {
          const t = predictText();
          if (kind === 'relax' || kind === 'move') return t.askOffer(from, cell, words().label);
          if (kind === 'union') return t.askSize(from, cell);
          return slopeWordsOf(session.problem)[kind === 'pass' ? 'askPass' : 'askReturn'](from, cell);
        },
        reason(given) {
          const t = predictText();
          const change = before === answer ? t.keeps(cell, answer) : t.gets(cell, answer, before);
          return given === undefined || given === answer ? change : `${t.youSaid(given)} ${change}`;
        },
      };
    }
    case 'merge':
      return {
        ...common,
        focus: { current: ask.a, other: ask.b },
        ask: () => predictText().askMerge(nodeName(ask.a), nodeName(ask.b)),
        reason: () => (ask.answer ? predictText().wereApart : predictText().wereTogether),
      };
    case 'islands':
      return {
        ...common,
        focus: focusOf(lane.run.stepAt(question.position)),
        ask: () => predictText().askIslands(words().level(figure(ask.level))),
        reason: (given) =>
          `${given === undefined || given === answer ? '' : `${predictText().youSaid(given)} `}${predictText().islandsAre(answer)}`,
      };
    case 'guess':
      return {
        ...common,
        ask: () => predictText().askGuess(sentenceOf(session.problem, 'guess', lane.method)(figure(ask.guess))),
        reason: () => (ask.answer ? predictText().guessWorks : predictText().guessFails),
      };
  }
}
