// Chooses the sentence for a step, and fills it with that step's numbers.

import { type Cell, type Grid, isCell, type Kind, type Node, type Step, type Structure } from '../engine/index.ts';
import { amount, brief, cellName, figure } from '../i18n/format.ts';
import type { Move } from './entry.ts';
import { methodWords, type ProblemId, wordsOf } from './index.ts';
import { stepText } from './steps.ts';
import { terms } from './terms.ts';

/** What a step does not say for itself. */
export interface StepContext {
  problem: ProblemId;
  method: string;
  kind: Kind;
  structure: Structure['kind'];
  grid: Grid;
  taken: number;
  /** The method's own answer and the true one, where they are known. */
  ownAnswer: string | undefined;
  answer: string | undefined;
}

export const nodeName = (node: Node): string => (isCell(node) ? cellName(node) : stepText().sides[node]);

/** A cell's value; ∞ where its list leaves it out. */
export function valueName(grid: Grid, height: number | undefined): string {
  if (height === undefined) return '';
  return height > (grid.days ?? Number.POSITIVE_INFINITY) ? '∞' : figure(height);
}

/** An answer that fits in a sentence. */
export function answerName(answer: string): string {
  const word = Object.entries(terms().answers).find(([id]) => id === answer)?.[1];
  return word ?? (answer.length > 24 ? `≈${answer[0]}.${answer.slice(1, 3)}e${answer.length - 1}` : figure(answer));
}

export function narrate(step: Step | undefined, context: StepContext): string {
  if (!step) return `${methodWords(context.problem, context.method).about} ${stepText().ready}`;
  const parts =
    searchSentence(step, context) ??
    setSentence(step, context) ??
    countSentence(step, context) ??
    closing(step, context);
  const sentence = parts.filter(Boolean).join(' ').trim();
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

type Parts = (string | false | undefined)[];

function moveOf(grid: Grid, from: Cell, to: Cell, weight: number): Move {
  const [a, b] = [valueName(grid, grid.height(from)), valueName(grid, grid.height(to))];
  return { from: cellName(from), to: cellName(to), a, b, weight: figure(weight), isFree: weight <= 0 };
}

function searchSentence(step: Step, { problem, kind, grid }: StepContext): Parts | undefined {
  const [t, words] = [stepText(), wordsOf(problem)];
  switch (step.kind) {
    case 'push':
      return [words.begin?.(cellName(step.cell), figure(step.value))];
    case 'pop': {
      const [cell, value] = [cellName(step.cell), figure(step.value)];
      if (kind === 'wrong') return [t.popFaulty(cell, value)];
      return [step.key === step.value ? t.pop(cell, value) : t.popEstimated(cell, value, figure(step.key))];
    }
    case 'skip-stale':
      return [t.stale(cellName(step.cell), figure(step.key), figure(step.value))];
    case 'relax': {
      const offer = words.offer?.(
        moveOf(grid, step.from, step.to, step.weight),
        figure(step.carried),
        figure(step.offer),
      );
      if (step.old === undefined) return [offer, t.joinsFrontier];
      if (step.outcome === 'settled') return [t.settled(cellName(step.to), figure(step.old))];
      return [offer, { improved: t.improves, kept: t.keeps, refused: t.refuses }[step.outcome](figure(step.old))];
    }
    case 'probe':
      return [t.probe(figure(step.low), figure(step.high), words.guess?.(figure(step.guess)) ?? '')];
    case 'seed': {
      if (step.outcome === 'seen') return [t.seedSeen(cellName(step.cell))];
      const isAllowed = step.outcome === 'queued';
      if (isAllowed && !words.arrival) return [t.seedFree(cellName(step.cell))];
      const passage = words.passage?.(moveOf(grid, step.cell, step.cell, step.weight), figure(step.limit), isAllowed);
      return [passage, isAllowed ? t.seedQueued : t.seedBlocked];
    }
    case 'dequeue':
      return [t.dequeue(cellName(step.cell))];
    case 'look': {
      if (step.outcome === 'seen') return [t.lookSeen(cellName(step.to))];
      const isAllowed = step.outcome === 'queued';
      const passage = words.passage?.(moveOf(grid, step.from, step.to, step.weight), figure(step.limit), isAllowed);
      return [passage, isAllowed ? t.lookQueued : t.lookBlocked];
    }
    case 'verdict': {
      const left = step.low > step.high ? t.rangeEmpty : t.rangeLeft(figure(step.low), figure(step.high));
      return [(step.works ? t.works : t.fails)(words.level(figure(step.guess))), left];
    }
    default:
      return undefined;
  }
}

function setSentence(step: Step, { problem, method }: StepContext): Parts | undefined {
  const t = stepText();
  switch (step.kind) {
    case 'add': {
      const arrival = methodWords(problem, method).arrival ?? wordsOf(problem).arrival;
      return [arrival?.(cellName(step.cell), figure(step.level))];
    }
    case 'link': {
      const [a, b] = [nodeName(step.a), nodeName(step.b)];
      return [step.weight === undefined ? t.link(a, b) : t.edge(a, b, figure(step.weight))];
    }
    case 'find': {
      const [node, from, to] = [nodeName(step.node), nodeName(step.from), nodeName(step.to)];
      return [from === to ? t.ownRoot(node) : (step.isRoot ? t.rootFound : t.hop)(node, from, to)];
    }
    case 'compress':
      return [t.compress(nodeName(step.node), nodeName(step.old), nodeName(step.root))];
    case 'union':
      return [t.union(nodeName(step.root), nodeName(step.child), step.rootSize, step.childSize)];
    case 'same-set':
      return [t.sameSet(nodeName(step.a), nodeName(step.b), nodeName(step.root))];
    default:
      return undefined;
  }
}

function countSentence(step: Step, { kind, grid }: StepContext): Parts | undefined {
  const t = stepText();
  switch (step.kind) {
    case 'call': {
      if (!step.from) return [t.firstCall(cellName(step.cell))];
      const { from, to, a, b } = moveOf(grid, step.from, step.cell, 0);
      return [t.call(from, to, a, b), step.times > 1 && t.again(step.times)];
    }
    case 'return': {
      const result = { goal: t.atGoal, remembered: t.recalled, counted: t.counted }[step.reason];
      return [result(cellName(step.cell), step.count), step.to && t.callerHas(cellName(step.to), step.total)];
    }
    case 'not-lower': {
      const { from, to, a, b } = moveOf(grid, step.from, step.to, 0);
      return [t.notLower(from, to, a, b)];
    }
    case 'begin':
      return [t.begin(cellName(step.cell))];
    case 'take': {
      const [cell, height] = [cellName(step.cell), valueName(grid, grid.height(step.cell))];
      return [kind === 'wrong' ? t.takeFaulty(cell, step.count) : t.take(cell, height, step.count)];
    }
    case 'pass':
      return [
        t.pass(cellName(step.from), cellName(step.to), step.count, step.total),
        step.outcome === 'late' && t.passLate,
      ];
    default:
      return undefined;
  }
}

function closing(step: Step, { problem, structure, taken, ownAnswer, answer }: StepContext): Parts {
  const t = stepText();
  if (step.kind !== 'finish') return [t.gaveUp(amount(taken))];
  const isSearch = step.found && structure === 'heap' && wordsOf(problem).offer;
  const why =
    structure === 'range' && step.found
      ? t.searched
      : structure === 'forest' && step.found
        ? t.joined
        : isSearch
          ? t.arrived
          : t.exhausted;
  if (ownAnswer === undefined) return [why];
  const isWrong = answer !== undefined && answer !== ownAnswer;
  return [why, isWrong ? t.wrongAnswer(answerName(ownAnswer), answerName(answer)) : conclusion(problem, ownAnswer)];
}

export function conclusion(problem: ProblemId, answer: string): string {
  const [t, words] = [stepText(), wordsOf(problem)];
  if (answer === 'never') return words.never ?? t.never;
  return answer === 'unreachable' || answer === 'always' ? t[answer] : words.answer(answerName(answer));
}

/** A few words for the chapter that begins with `step`. */
export function chapterName(step: Step, problem: ProblemId, grid: Grid): string {
  const level = (value: number | undefined): string => wordsOf(problem).level(brief(value ?? 0));
  switch (step.kind) {
    case 'pop':
      return level(step.key);
    case 'probe':
      return `${level(step.guess)}?`;
    case 'link':
      return level(step.weight);
    case 'union':
      return stepText().merge(step.rootSize, step.childSize);
    case 'take':
      return level(grid.height(step.cell));
    case 'add':
      // A problem with nothing to guess has no level to rise, and goes row by row.
      return wordsOf(problem).guess ? level(step.level) : stepText().row(step.cell.row);
    default:
      return 'cell' in step ? cellName(step.cell) : '';
  }
}
