// Chooses the sentence for a step, and fills it with that step's numbers.

import { type Cell, type Grid, isCell, type Node, type Notation, type Step } from '../engine/index.ts';
import { amount, brief, figure, placeName } from '../i18n/format.ts';
import type { Naming } from '../i18n/naming.ts';
import { isTouched } from '../i18n/touch.ts';
import { answerName, areCutAlike, conclusion } from './answers.ts';
import { chapterOnGraph, endOnGraph, narrateOnGraph } from './graphs/narrate.ts';
import { graphStepText } from './graphs/step-text.ts';
import { isOnGraphs, methodWords, wordsOf } from './index.ts';
import { notationText } from './notation.ts';
import { MOVE_NARRATORS, moveText } from './steps/moves.ts';
import { byOrder, heightAt, moveOf, type Narrator, type Narrators, own, type StepContext } from './steps/narrator.ts';
import { ROUND_NARRATORS } from './steps/rounds.ts';
import { SLOPE_NARRATORS } from './steps/slopes.ts';
import { stepText } from './steps/text.ts';
import { WATER_NARRATORS } from './steps/water.ts';

export { valueName } from './steps/narrator.ts';

export const nodeName = ({ nameOf }: Naming, node: Node): string =>
  isCell(node) ? nameOf(node) : stepText().sides[node];

/** The two parts of a key that includes an estimate, as `3 + 21`. */
export const partsOfKey = (grid: Grid, key: number, estimate: number): string =>
  `${figure(Number((key - estimate).toFixed(grid.decimals)))} + ${figure(estimate)}`;

export function narrate(step: Step | undefined, context: StepContext): string {
  const t = stepText();
  const { problem, method, kind } = context;
  // What is the matter with a wrong or slow method has a card of its own.
  const { about, onNegativeEdges, onEqualWeights } = methodWords(problem, method);
  const opening = (): string => {
    if (kind === 'correct') return onEqualWeights ?? about;
    return kind === 'wrong' && onNegativeEdges ? graphStepText().negativeWarning : t.onPurpose[kind];
  };
  if (!step) return `${opening()} ${isTouched() ? t.readyByTouch : t.ready}`;
  const graphParts = isOnGraphs(problem) ? narrateOnGraph(step, context) : undefined;
  const parts = graphParts ?? (NARRATORS[step.kind as GridKind] as Narrator<Step>)(step, context);
  const sentence = parts.filter(Boolean).join(' ').trim();
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** How a cell's `value` makes its key, as `3 + 21 = **24**`; nothing, where the key is the value itself. */
function keySum({ grid, notation, estimateAt }: StepContext, cell: Cell, value: number): string | undefined {
  const estimate = estimateAt(cell);
  if (estimate === undefined || notation.key !== 'value-and-estimate') return undefined;
  return `${figure(value)} + ${figure(estimate)} = **${figure(Number((value + estimate).toFixed(grid.decimals)))}**`;
}

/** With what key a cell joins the frontier, or at which end, where that is not simply by its value. */
function joining(context: StepContext, cell: Cell, value: number, isFree: boolean): string | undefined {
  const t = stepText();
  const sum = keySum(context, cell, value);
  const estimate = context.estimateAt(cell);
  if (estimate !== undefined) return sum ? t.estimated.joins(sum) : t.greedy.joins(figure(estimate));
  return context.notation.order === 'front' ? t.joinsDeque(isFree) : undefined;
}

type GraphKind = 'round' | 'unreached' | 'seen' | 'seek' | 'union-by-rank' | 'relabel' | 'graft' | 'overwrite';
type TraversalKind = 'root' | 'visit' | 'follow' | 'count-edges' | 'release';
type GridKind = Exclude<Step['kind'], GraphKind | TraversalKind>;

/** A kind of step that the core gains fails the type check until it is here. */
const NARRATORS: Narrators<GridKind> = {
  ...MOVE_NARRATORS,
  ...SLOPE_NARRATORS,
  ...WATER_NARRATORS,
  ...ROUND_NARRATORS,

  push({ cell, value }, context) {
    const begin = own(context, 'begin')(placeName(cell), figure(value), heightAt(context.grid, cell));
    return [begin, joining(context, cell, value, value === 0)];
  },
  pop(step, context) {
    const t = stepText();
    const cell = placeName(step.cell);
    const value = figure(step.value);
    const sum = keySum(context, step.cell, step.value);
    if (sum) return [t.estimated.pop(cell, sum, value)];
    if (context.notation.key === 'estimate') return [t.greedy.pop(cell, figure(step.key), value)];
    return [(wordsOf(context.problem).settle ?? byOrder(t.pop, context))(cell, value)];
  },
  'skip-stale'({ cell, key, value }, { grid, estimateAt }) {
    const t = stepText();
    const estimate = estimateAt(cell);
    if (estimate === undefined) return [t.stale(placeName(cell), figure(key), figure(value))];
    // Both of the step's numbers include the estimate.
    const old = partsOfKey(grid, key, estimate);
    const now = partsOfKey(grid, value, estimate);
    return [t.estimated.stale(placeName(cell), `${old} = ${figure(key)}`, `${now} = **${figure(value)}**`)];
  },
  relax(step, context) {
    const t = stepText();
    const move = moveOf(context.grid, step.from, step.to, step.weight);
    const { reached } = wordsOf(context.problem);
    if (reached && step.outcome === 'kept' && step.old !== undefined) return [reached(move.to, figure(step.old))];
    const offer = own(context, 'offer')(move, figure(step.carried), figure(step.offer));
    const sum = step.outcome === 'improved' && keySum(context, step.to, step.offer);
    if (step.old === undefined) return [offer, joining(context, step.to, step.offer, move.isFree) ?? t.joinsFrontier];
    if (sum) return [offer, t.estimated.improves(figure(step.old), sum)];
    if (step.outcome === 'settled') return [t.settled(move.to, figure(step.old))];
    return [offer, { improved: t.improves, kept: t.keeps, refused: t.refuses }[step.outcome](figure(step.old))];
  },

  probe: ({ low, high, guess }, context) => [
    stepText().probe(figure(low), figure(high), own(context, 'guess')(figure(guess))),
  ],
  seed({ cell, weight, limit, outcome }, context) {
    const t = stepText();
    const isAllowed = outcome === 'queued';
    if (outcome === 'seen') return [t.seedSeen(placeName(cell))];
    if (isAllowed && !context.notation.testsSources) return [t.seedFree(placeName(cell))];
    const passage = own(context, 'passage')(moveOf(context.grid, cell, cell, weight), figure(limit), isAllowed);
    return [passage, isAllowed ? t.seedQueued : t.seedBlocked];
  },
  dequeue: ({ cell }, context) => [byOrder(stepText().dequeue, context)(placeName(cell))],
  look({ from, to, weight, limit, outcome }, context) {
    const t = stepText();
    const isAllowed = outcome === 'queued';
    if (outcome === 'seen') return [t.lookSeen(placeName(to))];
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
    own(context, 'arrival')(placeName(cell), figure(level), heightAt(context.grid, cell)),
  ],
  link(step, { naming }) {
    const t = stepText();
    const [a, b] = [nodeName(naming, step.a), nodeName(naming, step.b)];
    return [step.weight === undefined ? t.link(a, b) : t.edge(a, b, figure(step.weight))];
  },
  find(step, { naming }) {
    const t = stepText();
    const node = nodeName(naming, step.node);
    const [from, to] = [nodeName(naming, step.from), nodeName(naming, step.to)];
    return [from === to ? t.ownRoot(node) : (step.isRoot ? t.rootFound : t.hop)(node, from, to)];
  },
  compress: ({ node, old, root }, { naming }) => [
    stepText().compress(nodeName(naming, node), nodeName(naming, old), nodeName(naming, root)),
  ],
  union: ({ root, child, rootSize, childSize }, { naming }) => [
    stepText().union(nodeName(naming, root), nodeName(naming, child), rootSize, childSize),
  ],
  'same-set': ({ a, b, root }, { naming }) => [
    stepText().sameSet(nodeName(naming, a), nodeName(naming, b), nodeName(naming, root)),
  ],

  finish({ found }, context) {
    const { problem, judge, kind, notation, ownAnswer, answer, hidesAnswer } = context;
    const why = isOnGraphs(problem)
      ? endOnGraph(found, context)
      : notationText().finishes[found ? notation.finish : 'exhausted'];
    if (ownAnswer === undefined || (answer === undefined && kind === 'wrong')) return [why];
    if (answer === undefined || answer === ownAnswer)
      return [why, conclusion(problem, ownAnswer, judge, kind === 'wrong' ? undefined : context.reply())];
    if (hidesAnswer || areCutAlike(ownAnswer, answer))
      return [why, stepText().wrongUnseen(answerName(ownAnswer, judge))];
    return [why, stepText().wrongAnswer(answerName(ownAnswer, judge), answerName(answer, judge))];
  },
  'give-up': (_step, { taken }) => [stepText().gaveUp(amount(taken))],
};

/** A few words for the chapter that begins with `step`. */
export function chapterName(
  step: Step,
  notation: Notation,
  { problem, grid, naming }: Pick<StepContext, 'problem' | 'grid' | 'naming'>,
): string {
  if (isOnGraphs(problem)) return chapterOnGraph(step, problem, naming);
  const level = (value: number | undefined): string => wordsOf(problem).level(brief(value ?? 0));
  switch (step.kind) {
    case 'pop':
      if (notation.key === 'estimate') return placeName(step.cell);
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
      return notation.chapters === 'rows' ? stepText().row(step.cell.row) : level(step.level);
    case 'look-out':
      return stepText().row(step.cell.row);
    case 'expand':
      return level(step.value);
    case 'scan':
      return level(step.day);
    case 'water':
      return level(step.level);
    case 'land':
      return level(step.turn);
    case 'try':
      return moveText().search(step.attempt);
    default:
      return 'cell' in step && step.cell ? placeName(step.cell) : '';
  }
}
