import type { Workspace } from '../../model/workspace.ts';
import type { Keys } from '../../persistence/fragment.ts';
import { savedGrid } from '../../persistence/saved-grid.ts';
import { programKeys, viewKeys } from '../../persistence/view-keys.ts';

/** The keys that another browser can open, if the grid fits in a link. A program that is alone needs no grid. */
export function portableKeys(workspace: Workspace): Keys | undefined {
  const { keys } = savedGrid.value;
  const alone = workspace.program.value?.rivalFirstIndex === undefined ? programKeys(workspace) : undefined;
  return alone ?? (keys && !keys.stored ? { ...viewKeys(workspace), ...keys } : undefined);
}
