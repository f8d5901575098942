// The way to the editor's part for graphs.

import { fetchWithGraphs } from '../../catalog/graphs/index.ts';
import type { Workspace } from '../../model/workspace.ts';
import type * as GraphEditor from './graph/index.ts';

let loaded: typeof GraphEditor | undefined;

export function fetchEditorWithGraphs(workspace: Workspace): void {
  fetchWithGraphs(async () => {
    const editor = await import('./graph/index.ts');
    if (!loaded) editor.start(workspace);
    loaded = editor;
  });
}

/** Nothing while a grid is open. */
export const graphEditorOf = ({ session }: Workspace): typeof GraphEditor | undefined => session.graph && loaded;
