// Says which step a blank picture is about, in words that do not tell how that step turned out.

import type { Step } from '../../../engine/index.ts';
import type { Naming } from '../../../i18n/naming.ts';
import type { Lane } from '../../../model/lane.ts';
import { type Action, handoutText } from './text.ts';

/** Steps that are branches of one decision share an action. The others go by their line of code. */
export function actionOf(step: Step, { notation }: Lane, { kind }: Naming): Action | undefined {
  switch (step.kind) {
    case 'push':
    case 'source':
    case 'begin':
    case 'seed':
      return 'start';
    case 'pop':
    case 'skip-stale':
    case 'dequeue':
    case 'take':
    case 'expand':
    case 'scan':
      return notation.order === 'scanned' ? 'scan' : 'take';
    case 'visit':
      return notation.order === 'deepest' ? 'call' : 'take';
    case 'follow':
    case 'release':
    case 'relax':
    case 'unreached':
    case 'look':
    case 'move':
    case 'pass':
    case 'not-lower':
    case 'not-higher':
      return kind === 'graph' ? 'edge' : 'neighbour';
    case 'call':
      return step.from ? 'neighbour' : 'start';
    case 'return':
    case 'back-up':
      return 'return';
    case 'link':
      return step.weight === undefined ? 'unionBegins' : 'edge';
    case 'seek':
      return 'findBegins';
    case 'find':
    case 'compress':
      return 'hop';
    case 'union':
    case 'union-by-rank':
    case 'graft':
    case 'same-set':
      return 'unionEnds';
    case 'relabel':
      return 'item';
    case 'seen':
      return 'edgeDecided';
    case 'verdict':
      return 'guessDecided';
    default:
      return undefined;
  }
}

export const beginsOperation = ({ kind }: Step): boolean => kind === 'link' || kind === 'seek';

/** Names the last of the `steps` that have been taken since the first picture. */
export function momentOf(steps: Step[], lane: Lane, naming: Naming): string {
  const t = handoutText();
  const step = steps.at(-1);
  if (!step || step.kind === 'finish' || step.kind === 'give-up') return t.atEnd;
  const action = actionOf(step, lane, naming);
  if (action) return t.after(steps.filter((each) => actionOf(each, lane, naming) === action).length, action);
  const line = step.line;
  const code = lane.code[line]?.text.replace(/\s*#.*/, '').trim() ?? '';
  return t.afterLine(`\`${code}\``, steps.filter((each) => each.line === line).length);
}
