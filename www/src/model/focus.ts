import { type Cell, type Node, type Step, sameNode } from '../engine/index.ts';

/** What a step, a proof or a question wants the eye drawn to. */
export interface Focus {
  current?: Node | undefined;
  other?: Node | undefined;
  /** Whether the move from one to the other is not made. */
  isBlocked?: boolean;
  /** The cells of a way from the current one, which is drawn in place of an arrow to the other. */
  way?: Cell[];
  /** The layers that they are in. Without these, they are marked in all. */
  layer?: number;
  otherLayer?: number;
}

export const focusOf = (step: Step | undefined): Focus => ({ ...nodesOf(step), ...layersOf(step) });

/** Every cell that a step names. */
export const cellsOf = (step: Step): Cell[] =>
  Object.values(step).filter((value: unknown): value is Cell => value instanceof Object && 'row' in value);

export function layersOf(step: Step | undefined): Focus {
  if (!step || !('layer' in step)) return {};
  const goesOn = step.kind === 'move' && step.breaks && step.outcome !== 'no-breaks-left';
  return { layer: step.layer, otherLayer: step.layer + Number(goesOn) };
}

function nodesOf(step: Step | undefined): Focus {
  switch (step?.kind) {
    case 'relax':
      return { current: step.from, other: step.to, isBlocked: step.outcome !== 'improved' };
    case 'look':
      return { current: step.from, other: step.to, isBlocked: step.outcome !== 'queued' };
    case 'follow':
      return { current: step.from, other: step.to, isBlocked: step.outcome === 'seen' || step.outcome === 'waiting' };
    case 'move':
      return {
        current: step.from,
        other: step.to,
        isBlocked: step.outcome === 'seen' || step.outcome === 'no-breaks-left',
      };
    case 'try':
      return { current: step.wall };
    case 'look-out':
      return { current: step.cell, other: sameNode(step.cell, step.peak) ? undefined : step.peak };
    case 'not-lower':
    case 'not-higher':
    case 'unreached':
    case 'overwrite':
      return { current: step.from, other: step.to, isBlocked: true };
    case 'pass':
    case 'release':
    case 'find':
      return { current: step.from, other: step.to };
    case 'link':
    case 'seen':
      return { current: step.a, other: step.b };
    case 'same-set':
      return { current: step.a, other: step.b, isBlocked: true };
    case 'compress':
      return { current: step.node, other: step.root };
    case 'seek':
    case 'relabel':
      return { current: step.node };
    case 'graft':
      return { current: step.child, other: step.parent };
    case 'union':
    case 'union-by-rank':
      return { current: step.child, other: step.root };
    case 'call':
      return step.from ? { current: step.from, other: step.cell } : { current: step.cell };
    case 'return':
    case 'back-up':
      return { current: step.cell, other: step.to };
    default:
      return step && 'cell' in step ? { current: step.cell } : {};
  }
}
