// Which tools a problem's cells call for, and what they are called there.

import { hasSources, isAdditions, isMap } from '../../../catalog/cells.ts';
import { wordsOf } from '../../../catalog/index.ts';
import type { Session } from '../../../model/session.ts';
import { editorText } from './text.ts';

export type Tool = keyof ReturnType<typeof editorText>['tools'];

function toolsForCells({ problem, grid }: Session): [Tool, ...Tool[]] {
  if (isMap(problem)) return hasSources(problem) ? ['source', 'wall', 'open'] : ['wall', 'open'];
  if (isAdditions(problem)) return ['add', 'remove', 'order', 'type'];
  return ['type', 'raise', 'lower', ...(grid.days === undefined ? [] : (['order'] as const)), 'wall', 'erase'];
}

/** The first is in hand until another is chosen. */
export const toolsOf = (session: Session): [Tool, ...Tool[]] => [
  ...toolsForCells(session),
  ...(session.hasEnds ? (['start', 'goal'] as const) : []),
];

export function toolNames(session: Session): Partial<Record<Tool, string>> {
  const t = editorText();
  const names = { ...t.tools, ...(session.grid.days === undefined ? wordsOf(session.problem).brushes : t.listTools) };
  return Object.fromEntries(toolsOf(session).map((tool) => [tool, names[tool]]));
}
