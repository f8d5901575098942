// A lane at the present position, as the page tells it.

import { narrate } from '../catalog/narrate.ts';
import type { Moment, Step } from '../engine/index.ts';
import type { Lane } from './lane.ts';
import { position } from './player.ts';
import { session } from './session.ts';
import type { Focus } from './view.ts';

export function momentOf(lane: Lane): Moment {
  // Read so that whoever asks is told when it changes.
  position.value;
  return lane.run.moment();
}

/** The sentence for step number `taken` of a lane of the open session. */
export function sentenceFor(lane: Lane, step: Step | undefined, taken: number): string {
  const { problem, grid, answer } = session();
  const { method, kind, structure } = lane;
  const ownAnswer = step?.kind === 'finish' ? lane.ending.value?.answer : undefined;
  return narrate(step, { problem, method, kind, structure, grid, taken, ownAnswer, answer: answer.value });
}

export function focusOf(step: Step | undefined): Focus {
  switch (step?.kind) {
    case 'relax':
      return { current: step.from, other: step.to, isBlocked: step.outcome !== 'improved' };
    case 'look':
      return { current: step.from, other: step.to, isBlocked: step.outcome !== 'queued' };
    case 'not-lower':
      return { current: step.from, other: step.to, isBlocked: true };
    case 'pass':
    case 'find':
      return { current: step.from, other: step.to };
    case 'link':
      return { current: step.a, other: step.b };
    case 'same-set':
      return { current: step.a, other: step.b, isBlocked: true };
    case 'compress':
      return { current: step.node, other: step.root };
    case 'union':
      return { current: step.child, other: step.root };
    case 'call':
      return step.from ? { current: step.from, other: step.cell } : { current: step.cell };
    case 'return':
      return { current: step.cell, other: step.to };
    default:
      return step && 'cell' in step ? { current: step.cell } : {};
  }
}
