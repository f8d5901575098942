// The sentence for a step of a search that lists a graph's vertices.

import { type Notation, type RoleMeaning, type Step, sameNode } from '../../engine/index.ts';
import { amount } from '../../i18n/format.ts';
import { required } from '../index.ts';
import type { Narrators, StepContext } from '../steps/narrator.ts';
import { type Search, traversalText } from './traversal-text.ts';

const BY_FRONTIER: Partial<Record<RoleMeaning, Search>> = {
  queued: 'queue',
  unmarked: 'unmarked',
  stacked: 'stack',
  open: 'calls',
};

/** Nothing, if the method is no such search. */
export function searchOf({ label, roles }: Notation): Search | undefined {
  if (label === 'in-degree') return 'kahn';
  if (label === 'finishing-place') return 'colours';
  return roles.map(([, meaning]) => BY_FRONTIER[meaning]).find(Boolean);
}

const searchIn = ({ notation }: StepContext): Search => required(searchOf(notation), 'this search');

function finding({ from, to, outcome }: Extract<Step, { kind: 'follow' }>, context: StepContext): string {
  const t = traversalText();
  const search = searchIn(context);
  const near = context.naming.nameOf(from);
  const far = context.naming.nameOf(to);
  switch (outcome) {
    case 'new':
      return required(search === 'kahn' ? undefined : t.isNew[search], 'a new vertex')(near, far);
    case 'seen':
      return search === 'colours' ? t.done(near, far) : t.seen(far);
    case 'waiting':
      return t.waiting(far);
    case 'queued-again':
      return t.queuedAgain(far);
    case 'open':
      return sameNode(from, to) ? t.loopIsCycle : t.open(near, far);
    case 'taken-for-cycle':
      return t.takenForCycle(far);
  }
}

export const TRAVERSAL_NARRATORS: Narrators<'root' | 'visit' | 'follow' | 'back-up' | 'count-edges' | 'release'> = {
  root: ({ cell }, context) => [traversalText().root[searchIn(context)](context.naming.nameOf(cell))],
  visit({ cell, place, times }, context) {
    const t = traversalText();
    return [(times > 1 ? t.visitAgain : t.visit[searchIn(context)])(context.naming.nameOf(cell), amount(place ?? 0))];
  },
  follow(step, context) {
    const t = traversalText();
    const { nameOf } = context.naming;
    const edge = sameNode(step.from, step.to) ? t.loop(nameOf(step.from)) : t.edge(nameOf(step.from), nameOf(step.to));
    return [edge, finding(step, context)];
  },
  'back-up'({ cell, to }, context) {
    const t = traversalText();
    const { nameOf } = context.naming;
    return [(searchIn(context) === 'colours' ? t.finished : t.exhausted)(nameOf(cell)), to && t.backTo(nameOf(to))];
  },
  'count-edges': () => [traversalText().count],
  release({ from, to, left }, { naming: { nameOf } }) {
    const t = traversalText();
    return [t.removed(nameOf(from), nameOf(to)), left > 0 ? t.stillWaits(nameOf(to), left) : t.freed(nameOf(to))];
  },
};

/** Why it ends. `cycle` names the one that it has found, if any. */
export function endOfSearch(search: Search, found: boolean, cycle: string): string {
  const t = traversalText();
  if (found) return t.end[search];
  return cycle ? (search === 'kahn' ? t.stuck : t.closed)(cycle) : t.noRoute;
}
