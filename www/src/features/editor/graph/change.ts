// Opens a graph after a change.

import type { GraphEdit, Grid } from '../../../engine/index.ts';
import { firstOrigin } from '../../../model/session.ts';
import type { Workspace } from '../../../model/workspace.ts';

/** `make` is lent the open graph. If the result is refused, it says why and returns false. */
export function replaceGraph(workspace: Workspace, make: (graph: Grid) => Grid): boolean {
  const { source, origin } = workspace.session;
  return workspace.openGrid(() => make(source), { kind: 'edited', of: firstOrigin(origin) });
}

/** Several edits are one step for Undo. */
export const editGraph = (workspace: Workspace, ...edits: GraphEdit[]): boolean =>
  replaceGraph(workspace, (graph) =>
    edits.reduce((before, edit) => {
      try {
        return before.withGraphEdit(edit);
      } finally {
        before.free();
      }
    }, graph.clone()),
  );
