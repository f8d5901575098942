import type { Workspace } from '../../model/workspace.ts';
import type { Keys } from '../../persistence/fragment.ts';
import { savedGrid } from '../../persistence/saved-grid.ts';
import { viewKeys } from '../../persistence/view-keys.ts';

/** The keys that another browser can open, if the grid fits in a link. */
export const portableKeys = (workspace: Workspace): Keys | undefined =>
  savedGrid.value.keys && !savedGrid.value.keys.stored
    ? { ...viewKeys(workspace), ...savedGrid.value.keys }
    : undefined;
