// What the first picture of a blank handout has to say, because it does not show it.

import { sentenceOf, wordsOf } from '../../../catalog/index.ts';
import { nodeName } from '../../../catalog/narrate.ts';
import { type Entry, type Structure, sameNode } from '../../../engine/index.ts';
import { figure } from '../../../i18n/format.ts';
import type { Lane } from '../../../model/lane.ts';
import { sentenceFor } from '../../../model/narration.ts';
import type { Session } from '../../../model/session.ts';
import { handoutText } from './text.ts';
import { cellsIn, type Window } from './window.ts';

type EntryList = Extract<Structure, { entries: Entry[] }>;

/** The heap, queue or stack, whose order a picture does not show. */
export const waitingIn = ({ run }: Lane): EntryList | undefined =>
  run.structures().find((each): each is EntryList => ['heap', 'queue', 'deque', 'stack'].includes(each.kind));

function entryName({ naming }: Session, { cell, key, layer }: Entry): string {
  const place = layer === undefined ? naming.nameOf(cell) : handoutText().inLayer(naming.nameOf(cell), layer);
  return key === undefined ? place : `${place}: ${figure(key)}`;
}

function waiting(session: Session, lane: Lane): string | false {
  const t = handoutText();
  const list = waitingIn(lane);
  if (!list || list.len === 0) return false;
  const names =
    list.entries.map((entry) => entryName(session, entry)).join('; ') + (list.len > list.entries.length ? '; …' : '');
  return list.kind === 'stack' && lane.notation.order !== 'newest' ? t.calls(names) : t.waiting(names);
}

function search({ problem }: Session, { run, method }: Lane): string | false {
  const t = handoutText();
  const range = run.structures().find((each) => each.kind === 'range');
  if (!range) return false;
  const guess = range.guesses.at(-1);
  const bounds = t.bounds(figure(range.low), figure(range.high));
  return guess ? `${bounds} ${t.guessIs(sentenceOf(problem, 'guess', method)(figure(guess.value)))}` : bounds;
}

/** The water level, or Bellman-Ford's round. */
function chapter({ problem }: Session, { run }: Lane): string | false {
  const t = handoutText();
  const { taken } = run.moment();
  const step = run.outline().chapters.findLast(({ position }) => position <= taken)?.step;
  if (step?.kind === 'round') return t.roundIs(step.round);
  return step?.kind === 'water' && t.levelIs(wordsOf(problem).level(figure(step.level)));
}

/** The steps that led into a find, whose own sentence does not say what it is for. */
function underWay(session: Session, lane: Lane): string | false {
  const { run } = lane;
  const { step, taken } = run.moment();
  if (!step || !lane.notation.sets || step.begins !== 'step' || step.kind === 'link') return false;
  for (let at = taken - 1; at > 0; at -= 1) {
    const earlier = run.stepAt(at);
    if (earlier?.kind === 'link' || earlier?.kind === 'seek')
      return handoutText().earlier(sentenceFor(session, lane, earlier, at));
    if (earlier?.begins !== 'step') break;
  }
  return false;
}

/** On a grid, a needle shows only which way a parent lies. */
function parents({ graph, naming }: Session, { run, notation }: Lane, window: Window): string | false {
  if (graph || notation.arrows !== 'pointer') return false;
  const pointers = cellsIn(window).flatMap((cell) =>
    run
      .cell(cell)
      .parents.filter((parent) => !sameNode(parent, cell))
      .map((parent) => `${naming.nameOf(cell)} → ${nodeName(naming, parent)}`),
  );
  return pointers.length > 0 && handoutText().parents(pointers.join('; '));
}

/** `place` is that of the edge or operation in hand, in the sheet's list. */
export const givensOf = (session: Session, lane: Lane, window: Window, place: number | undefined): string[] =>
  [
    underWay(session, lane),
    place !== undefined && handoutText().inHand(place),
    chapter(session, lane),
    search(session, lane),
    waiting(session, lane),
    parents(session, lane, window),
  ].filter((given) => typeof given === 'string');
