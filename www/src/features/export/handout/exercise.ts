// The work that a blank handout sets: where it is done, from what, by which rules, and up to which steps.

import type { Step } from '../../../engine/index.ts';
import type { Lane } from '../../../model/lane.ts';
import type { Session } from '../../../model/session.ts';
import type { SnapshotSize } from '../../../render/renderer.ts';
import { Refusal } from '../job.ts';
import type { StepWalker } from '../walker.ts';
import { givensOf, waitingIn } from './givens.ts';
import { actionOf, beginsOperation, momentOf } from './moments.ts';
import { isOfPairs, rulesOf } from './rules.ts';
import { handoutText } from './text.ts';
import { type Window, windowOn } from './window.ts';

/** Nobody would follow more steps on paper. */
const MOST_STEPS = 5000;

/** One lane's part. */
interface Task {
  rules: string[];
  givens: string[];
  momentAt(step: number): string;
}

export interface Exercise {
  window: Window;
  tasks: Task[];
}

/** The steps after `from`, up to `to`. The run ends up at `from`. */
function stepsOf({ run }: Lane, from: number, to: number): Step[] {
  run.seek(from);
  const steps = Array.from({ length: to - from }, () => run.takeStep()).filter((step) => step !== undefined);
  run.seek(from);
  return steps;
}

/** A structure tells only its first entries, and the work must not come to the others. */
function outrunsWaiting({ naming }: Session, lane: Lane, steps: Step[]): boolean {
  const list = waitingIn(lane);
  if (!list || list.len === list.entries.length) return false;
  const leaving = list.kind === 'stack' && lane.notation.order !== 'newest' ? 'return' : 'take';
  return steps.filter((step) => actionOf(step, lane, naming) === leaving).length > list.entries.length;
}

/** The lane's run must be at the first picture. */
function taskOf(session: Session, lane: Lane, stops: number[], steps: Step[], window: Window): Task {
  const [from = 0] = stops;
  const to = stops.at(-1) ?? from;
  if (outrunsWaiting(session, lane, steps)) throw new Refusal(() => handoutText().tooManySteps);
  // One step more tells whether the last one ends an operation.
  const all = isOfPairs(session) ? stepsOf(lane, 0, to + 1) : undefined;
  const operationAt = (step: number): number | undefined => all?.slice(0, step).filter(beginsOperation).length;
  lane.run.seek(from);
  const inHand = session.graph && lane.run.edgeStates().inHand;
  const place = all ? operationAt(from) || undefined : inHand === undefined ? undefined : inHand + 1;
  return {
    rules: rulesOf(
      session,
      lane,
      steps,
      stops.flatMap((stop) => steps[stop - from - 1] ?? []),
    ),
    givens: givensOf(session, lane, window, place),
    momentAt(step) {
      const next = all?.[step];
      if (next && next.begins !== 'step') return handoutText().afterOperation(operationAt(step) ?? 0);
      return momentOf(steps.slice(0, step - from), lane, session.naming);
    },
  };
}

/** It refuses work that could not be done from the sheet alone. */
export async function exerciseOn(walker: StepWalker, stops: number[], graphSize: SnapshotSize): Promise<Exercise> {
  const [from = 0] = stops;
  const to = stops.at(-1) ?? from;
  if (to - from > MOST_STEPS) throw new Refusal(() => handoutText().tooManySteps);
  const lanes = await walker.goTo(from);
  const steps = lanes.map((lane) => stepsOf(lane, from, to));
  const first = lanes.flatMap(({ run }) => run.moment().step ?? []);
  const window = windowOn(walker, [...first, ...steps.flat()], graphSize);
  const { session } = walker.workspace;
  return { window, tasks: lanes.map((lane, nth) => taskOf(session, lane, stops, steps[nth] ?? [], window)) };
}
