import { narrate } from '../catalog/narrate.ts';
import type { Cell, Step } from '../engine/index.ts';
import type { Lane } from './lane.ts';
import type { Session } from './session.ts';

/** The sentence for step number `taken` of one of a session's lanes. `hidesAnswer` keeps back the true answer from a method that misses it. */
export function sentenceFor(
  session: Session,
  lane: Lane,
  step: Step | undefined,
  taken: number,
  hidesAnswer = false,
): string {
  const { problem, judge, grid, naming } = session;
  const { method, kind = 'correct', notation, run } = lane;
  const ownAnswer = step?.kind === 'finish' ? lane.ending.value?.answer : undefined;
  const estimateAt = (cell: Cell): number | undefined => run.cell(cell).estimate;
  return narrate(step, {
    problem,
    judge,
    reply: () => session.reply,
    method,
    kind,
    notation,
    grid,
    naming,
    layers: run.layers,
    estimateAt,
    route: () => run.route(),
    taken,
    ownAnswer,
    answer: session.answerFor(lane),
    hidesAnswer,
  });
}
