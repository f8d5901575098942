import { narrate } from '../catalog/narrate.ts';
import type { Step } from '../engine/index.ts';
import type { Lane } from './lane.ts';
import type { Session } from './session.ts';

/** The sentence for step number `taken` of one of a session's lanes. */
export function sentenceFor(session: Session, lane: Lane, step: Step | undefined, taken: number): string {
  const { problem, grid, answer } = session;
  const { method, notation } = lane;
  const ownAnswer = step?.kind === 'finish' ? lane.ending.value?.answer : undefined;
  return narrate(step, { problem, method, notation, grid, taken, ownAnswer, answer: answer.value });
}
