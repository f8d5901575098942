// Opens a graph after a change.

import { type GraphEdit, type Grid, lend } from '../../../engine/index.ts';
import { firstOrigin } from '../../../model/session.ts';
import type { Workspace } from '../../../model/workspace.ts';
import type { Point } from '../../../render/renderer.ts';

/** `make` is lent the open graph. If the result is refused, it says why and returns false. */
export function replaceGraph(workspace: Workspace, make: (graph: Grid) => Grid): boolean {
  const { source, origin } = workspace.session;
  return workspace.openGrid(() => make(source), { kind: 'edited', of: firstOrigin(origin) }).isOpen;
}

/** It is lent the graph. */
export const withEdits = (graph: Grid, edits: GraphEdit[]): Grid =>
  edits.reduce((before, edit) => lend(before, () => before.withGraphEdit(edit)), graph.clone());

/** Several edits are one step for Undo. */
export const editGraph = (workspace: Workspace, ...edits: GraphEdit[]): boolean =>
  replaceGraph(workspace, (graph) => withEdits(graph, edits));

/** The run stays at its step, since moving a vertex changes none. No places leave them to be arranged. */
export function placeVertices(workspace: Workspace, places: Point[]): void {
  const step = workspace.player.position.value;
  if (editGraph(workspace, { place: places })) workspace.player.seek(step);
}
