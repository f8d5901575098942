// One of Predict's questions in words: what is asked, what the learner is shown, and why an answer is wrong.

import { required, sentenceOf, slopeWordsOf } from '../catalog/index.ts';
import { nodeName } from '../catalog/narrate.ts';
import { labelName } from '../catalog/notation.ts';
import { stateName } from '../catalog/steps/moves.ts';
import { type Cell, type Label, type Question, sameNode } from '../engine/index.ts';
import { amount, figure } from '../i18n/format.ts';
import { type Focus, focusOf, layersOf } from '../model/focus.ts';
import type { Lane } from '../model/lane.ts';
import type { Session } from '../model/session.ts';
import { depthGivens, isReadable, landGivens, latestCount, layerGivens, valueGivens } from './givens.ts';
import { rightReplies, waitingList } from './questions.ts';
import { predictText } from './text.ts';

const MOST_OFFERED = 6;
const MOST_TIES_OFFERED = 2;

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

function cellNamed(name: string): Cell {
  const [row = 0, col = 0] = name.match(/\d+/g)?.map(Number) ?? [];
  return { row, col };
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
  const { naming } = session;
  const frontier = waitingList(run);
  const entries = frontier?.entries.filter(({ stale }) => !stale) ?? [];
  const isQueue = notation.order === 'oldest';
  const waiting = new Set(run.frontier().map(naming.nameOf));
  const isDeque = notation.order === 'front';
  const isSorted = frontier?.kind === 'sorted';
  const step = run.stepAt(question.reveal);
  const taken = step && 'cell' in step ? step.cell : undefined;
  const isByHeight = notation.key === 'height';
  // Ties alone would leave nothing to choose between.
  const tied = isQueue || isDeque ? [] : entries.filter(({ key }) => key === entries[0]?.key);
  const rest = entries.slice(tied.length);
  const shown = [...tied.slice(0, Math.max(MOST_TIES_OFFERED, MOST_OFFERED - rest.length)), ...rest].slice(
    0,
    MOST_OFFERED,
  );
  const areReadable = isReadable(
    session,
    shown.map(({ key }) => key),
  );
  const offered = shown.map(({ cell, key }) => {
    const isOnGrid = areReadable && !isByHeight && key === run.cell(cell).label;
    const joined = isQueue || isDeque ? amount(joinedAt(lane, cell, question.position)) : undefined;
    const written = isOnGrid ? '' : figure(key ?? '');
    const end = session.grid.height(cell) === 0 ? 'front' : 'back';
    const note = (): string => {
      const t = predictText();
      if (joined) return isDeque ? t.joinedDeque[end](joined) : t.joined(joined);
      return isByHeight ? t.height(written) : written;
    };
    return { cell, note };
  });
  const isRight = (given: string): boolean => rightReplies(question.ask, naming).includes(given);
  const keyOf = (name: string): Label | undefined => entries.find(({ cell }) => naming.nameOf(cell) === name)?.key;
  const heightOf = (name: string): string => figure(session.grid.height(cellNamed(name)) ?? '');
  const heap = notation.key === 'value-and-estimate' ? 'askEstimated' : 'askHeap';
  const isWaiting = (name: string): boolean => (isSorted ? isLeft(cellNamed(name)) : waiting.has(name));
  const lowest = answers[0] && session.grid.height(answers[0]);
  const isLeft = (cell: Cell): boolean => Number(session.grid.height(cell)) > Number(lowest);
  return {
    question,
    offered: offered.sort((a, b) => a.cell.row - b.cell.row || a.cell.col - b.cell.col),
    ask: () => predictText()[isQueue ? 'askQueue' : isDeque ? 'askDeque' : isSorted ? 'askSorted' : heap](naming.nouns),
    isRight,
    reason(given) {
      const t = predictText();
      const right = taken ? naming.nameOf(taken) : '';
      if (given === undefined || given === right) return t.goesNext(right);
      if (isRight(given)) return t.tied(given, right);
      if (!isWaiting(given)) return `${(isSorted ? t.notLeft : t.notWaiting)(given)} ${t.goesNext(right)}`;
      if (isSorted) return t.lower(given, heightOf(given), right, heightOf(right));
      if (isQueue) return t.joinedLater(given, right);
      if (isDeque) return t.behind(given, right);
      const own = keyOf(given);
      const best = figure(keyOf(right) ?? '');
      if (own === undefined) return t.furtherBack(given, right, best);
      return (isByHeight ? t.lower : t.worseKey)(given, figure(own), right, best);
    },
  };
}

/** Where DFS goes next. Nothing waits in it, so any new vertex might. */
function nextCall({ grid, naming }: Session, { run }: Lane, question: Question, answer: Cell): WordedQuestion {
  const { nameOf } = naming;
  const fresh = Array.from({ length: grid.cols }, (_, vertex) => ({ row: 1, col: vertex + 1 })).filter(
    (vertex) => run.cell(vertex).role === 'untouched',
  );
  // The answer may have any place among those that are offered.
  const place = fresh.findIndex((vertex) => sameNode(vertex, answer));
  const first = Math.max(0, Math.min(place - (question.position % MOST_OFFERED), fresh.length - MOST_OFFERED));
  const focus = focusOf(run.stepAt(question.position));
  const isRestart = run.stepAt(question.reveal - 1)?.kind === 'root';
  const right = nameOf(answer);
  return {
    question,
    focus,
    offered: fresh.slice(first, first + MOST_OFFERED).map((cell) => ({ cell, note: () => '' })),
    ask: () => predictText().askNextCall(nameOf(focus.current as Cell)),
    isRight: (given) => given === right,
    reason(given) {
      const t = predictText();
      const isOld = given !== undefined && !fresh.map(nameOf).includes(given);
      return [isOld && t.calledBefore(given), t.calledNext(right), isRestart ? t.howRestarted : t.howCalled]
        .filter(Boolean)
        .join(' ');
    },
  };
}

/** The run must be at the question's position. */
export function wordQuestion(session: Session, lane: Lane, question: Question): WordedQuestion {
  const { ask } = question;
  const { naming } = session;
  if (ask.kind === 'next-cell') {
    const [called] = lane.notation.order === 'deepest' ? ask.answers : [];
    return called ? nextCall(session, lane, question, called) : nextCell(session, lane, question, ask.answers);
  }
  const [answer = ''] = rightReplies(ask, naming);
  const common = { question, offered: [], isRight: (given: string) => given === answer };
  const { run } = lane;
  const latest = run.stepAt(question.position);
  const step = run.stepAt(question.reveal);
  const layers = layersOf(step);
  const layerCount = run.layers;
  const stateOf = (cell: Cell): string => stateName(naming, cell, layers.layer ?? 0, layerCount);
  const corrected = (given: string | undefined, truth: string): string =>
    given === undefined || given === answer ? truth : `${predictText().youSaid(given)} ${truth}`;
  switch (ask.kind) {
    case 'value': {
      const kind = step?.kind;
      const old = run.cell(ask.cell, layers.layer).label;
      const before = old === undefined ? undefined : figure(old);
      return {
        ...common,
        focus: { current: ask.from, other: ask.cell, ...layers },
        givens: valueGivens(session, run, step, [ask.from, ask.cell]),
        ask() {
          const t = predictText();
          const from = stateOf(ask.from);
          const cell = stateOf(ask.cell);
          if (kind === 'relax' || kind === 'move')
            return t.askOffer(from, cell, required(labelName(session.problem, lane.notation), 'the label'));
          if (kind === 'union') return t.askSize(from, cell);
          return slopeWordsOf(session.problem)[kind === 'pass' ? 'askPass' : 'askReturn'](from, cell);
        },
        reason(given) {
          const t = predictText();
          const cell = stateOf(ask.cell);
          return corrected(given, before === answer ? t.keeps(cell, answer) : t.gets(cell, answer, before));
        },
      };
    }
    case 'merge':
      return {
        ...common,
        focus: { current: ask.a, other: ask.b },
        ask: () => predictText().askMerge(nodeName(naming, ask.a), nodeName(naming, ask.b)),
        reason: () => (ask.answer ? predictText().wereApart : predictText().wereTogether),
      };
    case 'joins':
      return {
        ...common,
        // Which layer the move leads to is part of the question.
        focus: { current: ask.from, other: ask.cell, layer: layers.layer, otherLayer: layers.layer },
        givens: layerGivens(run, ask.cell),
        ask: () => predictText().askJoins(stateOf(ask.from), naming.nameOf(ask.cell)),
        reason: () => (ask.answer ? predictText().doesJoin : predictText().doesNotJoin),
      };
    case 'calls':
      return {
        ...common,
        focus: { current: ask.from, other: ask.cell },
        ask: () => predictText().askCalls(naming.nameOf(ask.from), naming.nameOf(ask.cell)),
        reason: () => (ask.answer ? predictText().isCalled : predictText().isNotCalled),
      };
    case 'depth':
      return {
        ...common,
        focus: { current: ask.cell },
        givens: depthGivens(session, run, ask.cell),
        ask: () => predictText().askDepth(naming.nameOf(ask.cell)),
        reason: (given) => corrected(given, predictText().depthIs(answer)),
      };
    case 'islands': {
      const land = latest?.kind === 'land' ? latest : undefined;
      const before = latestCount(run);
      return {
        ...common,
        focus: focusOf(latest),
        givens: landGivens(session, run, latest),
        ask: () =>
          land
            ? predictText().askIslandsAfter(naming.nameOf(land.cell))
            : predictText().askIslandsAt(figure(ask.level)),
        reason(given) {
          const t = predictText();
          if (!land) return corrected(given, t.islandsAre(answer));
          const touched = before + 1 - ask.answer;
          return corrected(given, land.isRepeat ? t.wasLand(answer) : t.touches(figure(before), touched, answer));
        },
      };
    }
    case 'guess':
      return {
        ...common,
        ask: () => predictText().askGuess(sentenceOf(session.problem, 'guess', lane.method)(figure(ask.guess))),
        reason: () => (ask.answer ? predictText().guessWorks : predictText().guessFails),
      };
  }
}
