// Chooses the sentence for a step, and fills it with that step's numbers.

import {
  type Cell,
  type Grid,
  isCell,
  type Kind,
  type Node,
  type Notation,
  type Order,
  type Step,
  sameNode,
} from '../engine/index.ts';
import { amount, brief, cellName, figure } from '../i18n/format.ts';
import type { Move, Sentences } from './entry.ts';
import { methodWords, type ProblemId, required, sentenceOf, wordsOf } from './index.ts';
import { notationText } from './notation.ts';
import { stepText } from './steps.ts';
import { terms } from './terms.ts';

/** What a step does not say for itself. */
export interface StepContext {
  problem: ProblemId;
  method: string;
  kind: Kind;
  notation: Notation;
  grid: Grid;
  /** What the method adds to a cell's number to make its key, if anything. */
  estimateAt: (cell: Cell) => number | undefined;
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

/** The two parts of a key that includes an estimate, as `3 + 21`. */
export const partsOfKey = (grid: Grid, key: number, estimate: number): string =>
  `${figure(Number((key - estimate).toFixed(grid.decimals)))} + ${figure(estimate)}`;

/** An answer that fits in a sentence. */
export function answerName(answer: string): string {
  const word = Object.entries(terms().answers).find(([id]) => id === answer)?.[1];
  return word ?? (answer.length > 24 ? `≈${answer[0]}.${answer.slice(1, 3)}e${answer.length - 1}` : figure(answer));
}

export function narrate(step: Step | undefined, context: StepContext): string {
  const [t, { problem, method, kind }] = [stepText(), context];
  // What is the matter with a wrong or slow method has a card of its own.
  if (!step) return `${kind === 'correct' ? methodWords(problem, method).about : t.onPurpose[kind]} ${t.ready}`;
  const parts = (NARRATORS[step.kind] as Narrator<Step>)(step, context);
  const sentence = parts.filter(Boolean).join(' ').trim();
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

type Parts = (string | false | undefined)[];
type Narrator<Taken> = (step: Taken, context: StepContext) => Parts;

const heightAt = (grid: Grid, cell: Cell): string => valueName(grid, grid.height(cell));

/** How a cell's `value` makes its key, as `3 + 21 = **24**`; nothing, where the key is the value itself. */
function keySum({ grid, estimateAt }: StepContext, cell: Cell, value: number): string | undefined {
  const estimate = estimateAt(cell);
  if (estimate === undefined) return undefined;
  return `${figure(value)} + ${figure(estimate)} = **${figure(Number((value + estimate).toFixed(grid.decimals)))}**`;
}

function moveOf(grid: Grid, from: Cell, to: Cell, weight: number): Move {
  const [a, b] = [heightAt(grid, from), heightAt(grid, to)];
  return { from: cellName(from), to: cellName(to), a, b, weight: figure(weight), isFree: weight <= 0 };
}

const own = <Name extends keyof Sentences>({ problem, method }: StepContext, name: Name): Sentences[Name] =>
  sentenceOf(problem, name, method);

/** The sentence for the order in which this method takes its cells. */
const byOrder = <Sentence>(table: Partial<Record<Order, Sentence>>, { notation: { order } }: StepContext): Sentence =>
  required(order && table[order], `taking a cell in the order ${order}`);

/** A kind of step that the core gains fails the type check until it is here. */
const NARRATORS: { [Each in Step['kind']]: Narrator<Extract<Step, { kind: Each }>> } = {
  push({ cell, value }, context) {
    const [begin, sum] = [own(context, 'begin'), keySum(context, cell, value)];
    return [begin(cellName(cell), figure(value), heightAt(context.grid, cell)), sum && stepText().estimated.joins(sum)];
  },
  pop(step, context) {
    const [t, cell, value] = [stepText(), cellName(step.cell), figure(step.value)];
    const sum = keySum(context, step.cell, step.value);
    return [sum ? t.estimated.pop(cell, sum, value) : byOrder(t.pop, context)(cell, value)];
  },
  'skip-stale'({ cell, key, value }, { grid, estimateAt }) {
    const [t, estimate] = [stepText(), estimateAt(cell)];
    if (estimate === undefined) return [t.stale(cellName(cell), figure(key), figure(value))];
    // Both of the step's numbers include the estimate.
    const [old, now] = [partsOfKey(grid, key, estimate), partsOfKey(grid, value, estimate)];
    return [t.estimated.stale(cellName(cell), `${old} = ${figure(key)}`, `${now} = **${figure(value)}**`)];
  },
  relax(step, context) {
    const [t, move] = [stepText(), moveOf(context.grid, step.from, step.to, step.weight)];
    const offer = own(context, 'offer')(move, figure(step.carried), figure(step.offer));
    const sum = step.outcome === 'improved' && keySum(context, step.to, step.offer);
    if (step.old === undefined) return [offer, sum ? t.estimated.joins(sum) : t.joinsFrontier];
    if (sum) return [offer, t.estimated.improves(figure(step.old), sum)];
    if (step.outcome === 'settled') return [t.settled(move.to, figure(step.old))];
    return [offer, { improved: t.improves, kept: t.keeps, refused: t.refuses }[step.outcome](figure(step.old))];
  },

  probe: ({ low, high, guess }, context) => [
    stepText().probe(figure(low), figure(high), own(context, 'guess')(figure(guess))),
  ],
  seed({ cell, weight, limit, outcome }, context) {
    const [t, isAllowed] = [stepText(), outcome === 'queued'];
    if (outcome === 'seen') return [t.seedSeen(cellName(cell))];
    if (isAllowed && !context.notation.testsSources) return [t.seedFree(cellName(cell))];
    const passage = own(context, 'passage')(moveOf(context.grid, cell, cell, weight), figure(limit), isAllowed);
    return [passage, isAllowed ? t.seedQueued : t.seedBlocked];
  },
  dequeue: ({ cell }, context) => [byOrder(stepText().dequeue, context)(cellName(cell))],
  look({ from, to, weight, limit, outcome }, context) {
    const [t, isAllowed] = [stepText(), outcome === 'queued'];
    if (outcome === 'seen') return [t.lookSeen(cellName(to))];
    const passage = own(context, 'passage')(moveOf(context.grid, from, to, weight), figure(limit), isAllowed);
    return [passage, isAllowed ? t.lookQueued : t.lookBlocked];
  },
  verdict({ guess, works, low, high }, { problem, kind }) {
    const t = stepText();
    const left = low > high ? t.rangeEmpty : t.rangeLeft(figure(low), figure(high));
    const fails = kind === 'wrong' ? t.rejects : t.fails;
    return [(works ? t.works : fails)(wordsOf(problem).level(figure(guess))), left];
  },

  add: ({ cell, level }, context) => [
    own(context, 'arrival')(cellName(cell), figure(level), heightAt(context.grid, cell)),
  ],
  link(step) {
    const [t, a, b] = [stepText(), nodeName(step.a), nodeName(step.b)];
    return [step.weight === undefined ? t.link(a, b) : t.edge(a, b, figure(step.weight))];
  },
  find(step) {
    const [t, node, from, to] = [stepText(), nodeName(step.node), nodeName(step.from), nodeName(step.to)];
    return [from === to ? t.ownRoot(node) : (step.isRoot ? t.rootFound : t.hop)(node, from, to)];
  },
  compress: ({ node, old, root }) => [stepText().compress(nodeName(node), nodeName(old), nodeName(root))],
  union: ({ root, child, rootSize, childSize }) => [
    stepText().union(nodeName(root), nodeName(child), rootSize, childSize),
  ],
  'same-set': ({ a, b, root }) => [stepText().sameSet(nodeName(a), nodeName(b), nodeName(root))],

  call(step, { grid }) {
    const t = stepText();
    if (!step.from) return [t.firstCall(cellName(step.cell))];
    const { from, to, a, b } = moveOf(grid, step.from, step.cell, 0);
    return [t.call(from, to, a, b), step.times > 1 && t.again(step.times)];
  },
  return({ cell, count, to, total, reason }) {
    const t = stepText();
    const result = { goal: t.atGoal, remembered: t.recalled, counted: t.counted }[reason];
    return [result(cellName(cell), count), to && t.callerHas(cellName(to), total)];
  },
  'not-lower'(step, { grid }) {
    const { from, to, a, b } = moveOf(grid, step.from, step.to, 0);
    return [stepText().notLower(from, to, a, b)];
  },
  begin: ({ cell }) => [stepText().begin(cellName(cell))],
  take({ cell, count }, context) {
    return [byOrder(stepText().take, context)(cellName(cell), heightAt(context.grid, cell), count)];
  },
  pass: ({ from, to, count, total, outcome }, { grid }) => [
    stepText().pass(cellName(from), cellName(to), count, total),
    outcome === 'late' && (sameNode(to, grid.goal) ? stepText().passLateToGoal : stepText().passLate),
  ],

  finish({ found }, { problem, kind, notation, ownAnswer, answer }) {
    const why = notationText().finishes[found ? notation.finish : 'exhausted'];
    if (ownAnswer === undefined || (answer === undefined && kind === 'wrong')) return [why];
    if (answer === undefined || answer === ownAnswer) return [why, conclusion(problem, ownAnswer)];
    return [why, stepText().wrongAnswer(answerName(ownAnswer), answerName(answer))];
  },
  'give-up': (_step, { taken }) => [stepText().gaveUp(amount(taken))],
};

export function conclusion(problem: ProblemId, answer: string): string {
  if (answer === 'never' || answer === 'always') return sentenceOf(problem, answer);
  return answer === 'unreachable' ? stepText().unreachable : wordsOf(problem).answer(answerName(answer));
}

/** A few words for the chapter that begins with `step`. */
export function chapterName(step: Step, problem: ProblemId, notation: Notation, grid: Grid): string {
  const level = (value: number | undefined): string => wordsOf(problem).level(brief(value ?? 0));
  switch (step.kind) {
    case 'pop':
      // With an estimate in it, a key is only a bound on the whole route.
      return notation.key === 'value-and-estimate' ? wordsOf(problem).level(`≥ ${brief(step.key)}`) : level(step.key);
    case 'probe':
      return `${level(step.guess)}?`;
    case 'link':
      return level(step.weight);
    case 'union':
      return stepText().merge(step.rootSize, step.childSize);
    case 'take':
      return level(grid.height(step.cell));
    case 'add':
      return { levels: level(step.level), rows: stepText().row(step.cell.row) }[notation.chapters];
    default:
      return 'cell' in step ? cellName(step.cell) : '';
  }
}
