// The sentence for a step on a graph, where it differs from that on a grid.

import { type Cell, type Node, type Step, sameNode } from '../../engine/index.ts';
import { brief, figure, operand, plainText } from '../../i18n/format.ts';
import type { Naming } from '../../i18n/naming.ts';
import { infoOf, type ProblemId, required, wordsOf } from '../index.ts';
import { byOrder, type Narrator, type StepContext } from '../steps/narrator.ts';
import { stepText } from '../steps/text.ts';
import { graphStepText } from './step-text.ts';
import { endOfSearch, searchOf, TRAVERSAL_NARRATORS } from './traversal.ts';

type SentenceParts = (string | false | undefined)[];

/** A longer cycle is cut short. */
const MOST_NAMED = 8;

/** A graph has no sides. */
const namer =
  ({ nameOf }: Naming) =>
  (node: Node): string =>
    nameOf(node as Cell);

/** Whether a vertex's number is the weight of one edge, as in Prim's method, and not that of a route. */
const holdsEdges = ({ notation }: StepContext): boolean => notation.key === 'weight';

const isOnPairs = ({ problem }: StepContext): boolean => infoOf(problem)?.layout === 'pairs';

function cycleName(cycle: Cell[], { nameOf }: Naming): string {
  const names = cycle.map(nameOf);
  return (names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 2), '…', names.at(-1)] : names).join(' → ');
}

function relaxation(step: Extract<Step, { kind: 'relax' }>, context: StepContext): SentenceParts {
  const name = namer(context.naming);
  const t = graphStepText();
  const from = name(step.from);
  const to = name(step.to);
  const old = figure(step.old ?? '');
  if (holdsEdges(context)) {
    const change = step.old === undefined ? t.firstEdge(to) : t.lighter(to, old);
    const verdict = step.outcome === 'settled' ? t.inTree(to) : step.outcome === 'kept' ? t.keeps(old) : change;
    return [t.edgeWeighs(from, to, figure(step.weight)), verdict];
  }
  const offer = t.offer(
    from,
    to,
    `${figure(step.carried)} + ${operand(figure(step.weight))} = **${figure(step.offer)}**`,
  );
  const hasFrontier = context.notation.order !== undefined;
  if (step.old === undefined) return [offer, hasFrontier ? t.joins : t.first];
  switch (step.outcome) {
    case 'improved':
      return [offer, t.relaxes(old), hasFrontier && t.pushAgain];
    case 'settled':
      return [offer, (step.offer < step.old ? t.tooLate : t.done)(to, old)];
    default:
      return [offer, (step.outcome === 'kept' ? t.keeps : stepText().refuses)(old)];
  }
}

function merging(step: Extract<Step, { kind: 'union' }>, context: StepContext): SentenceParts {
  const name = namer(context.naming);
  const t = graphStepText();
  const { notation, grid } = context;
  if (notation.arrows === 'set-name') return [t.relabelled(grid.cols, step.childSize)];
  const say = notation.label === 'set-size' ? stepText().union : t.unweighted;
  return [say(name(step.root), name(step.child), step.rootSize, step.childSize).trim(), !isOnPairs(context) && t.kept];
}

/** Why a method ends. */
export function endOnGraph(found: boolean, context: StepContext): string {
  const t = graphStepText();
  const { notation } = context;
  const search = searchOf(notation);
  if (search) return endOfSearch(search, found, cycleName(context.route(), context.naming));
  if (isOnPairs(context)) return t.listDone;
  if (notation.order) return t.nothingWaits;
  if (notation.sets) return found ? t.oneTree : t.noEdgeLeft;
  return found ? t.quietRound : t.cycleFound(cycleName(context.route(), context.naming));
}

/** Nothing, where the grid's sentence will do. */
export function narrateOnGraph(step: Step, context: StepContext): SentenceParts | undefined {
  const name = namer(context.naming);
  const t = graphStepText();
  const isByName = context.notation.arrows === 'set-name';
  switch (step.kind) {
    case 'push':
      return [(holdsEdges(context) ? t.seed : t.start)(name(step.cell))];
    case 'overwrite':
      return [t.overwritten(name(step.from), name(step.to), figure(step.weight), figure(step.kept))];
    case 'pop':
      if (step.key !== step.value) return [t.staleTurn(name(step.cell), figure(step.key), figure(step.value))];
      if (context.notation.order === 'oldest' && context.kind === 'correct')
        return [t.nearestByQueue(name(step.cell), figure(step.value))];
      if (!holdsEdges(context)) return [byOrder(t.pop, context)(name(step.cell), figure(step.value))];
      return [(sameNode(step.cell, context.grid.start) ? t.firstOfTree : t.taken)(name(step.cell), figure(step.value))];
    case 'skip-stale':
      return [t.stale(name(step.cell), figure(step.key), figure(step.value))];
    case 'relax':
      return relaxation(step, context);
    case 'round':
      return [(step.round < step.most ? t.round : t.lastRound)(step.round)];
    case 'unreached':
      return [t.unreached(name(step.from), name(step.to))];
    case 'link':
      if (step.weight === undefined) return [t.union(name(step.a), name(step.b)), !isByName && t.findRoots];
      return [t.lightest(name(step.a), name(step.b), figure(step.weight)), context.notation.label && t.findRoots];
    case 'seen':
      return [!step.isSkipped ? t.oneNew : sameNode(step.a, step.b) ? t.loop : t.bothSeen(name(step.a), name(step.b))];
    case 'seek':
      return [t.find(name(step.node))];
    case 'find':
      return isByName ? [t.looksUp(name(step.node), name(step.to))] : undefined;
    case 'same-set': {
      const say = isByName ? t.sameId : stepText().sameSet;
      return [say(name(step.a), name(step.b), name(step.root)), !isOnPairs(context) && t.closesCycle];
    }
    case 'union':
      return merging(step, context);
    case 'union-by-rank':
      return [t.byRank(name(step.root), name(step.child), step.rootRank, step.childRank)];
    case 'relabel': {
      const item = name(step.node);
      const old = name(step.old);
      return [
        sameNode(step.held, step.old) ? t.relabels(item, old, name(step.new)) : t.passes(item, name(step.held), old),
      ];
    }
    case 'graft':
      return [t.grafts(name(step.child), name(step.parent)), step.old ? t.tears(name(step.old)) : t.wasRoot];
    case 'root':
    case 'visit':
    case 'follow':
    case 'back-up':
    case 'count-edges':
    case 'release':
      return (TRAVERSAL_NARRATORS[step.kind] as Narrator<Step>)(step, context);
    default:
      return undefined;
  }
}

function chapterWords(step: Step, problem: ProblemId, naming: Naming): string | undefined {
  const name = namer(naming);
  if (step.kind === 'pop' || step.kind === 'visit') return name(step.cell);
  if (step.kind === 'round') return graphStepText().roundName(step.round);
  if (step.kind === 'seek') return `find ${name(step.node)}`;
  if (step.kind !== 'link') return undefined;
  return step.weight === undefined ? `${name(step.a)}–${name(step.b)}` : wordsOf(problem).level(brief(step.weight));
}

export const chapterOnGraph = (step: Step, problem: ProblemId, naming: Naming): string =>
  plainText(required(chapterWords(step, problem, naming), `a chapter that begins with ${step.kind}`));
