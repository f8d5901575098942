// Opens the address, pasted links and saved files.

import type { Workspace } from '../model/workspace.ts';
import { notice } from '../ui/notice.ts';
import { watchScreen, whileOpening } from './address.ts';
import { linkIn, parseFragment } from './fragment.ts';
import { recall, watchPreferences } from './preferences.ts';
import { restore } from './restore.ts';
import { linkText } from './text.ts';
import type { ViewOpener } from './view-keys.ts';

/** Opens a pasted link or the text of a saved file. If it cannot, it says why and leaves what is open alone. */
export function openSavedSession(workspace: Workspace, text: string, openerOf: ViewOpener): Promise<void> {
  const keys = parseFragment(linkIn(text));
  const mode = workspace.view.isEmbedded.value ? 'embed' : keys.mode === 'embed' ? undefined : keys.mode;
  return whileOpening(workspace, () => restore(workspace, { ...keys, mode }, openerOf), false);
}

const openAddress = (workspace: Workspace, openerOf: ViewOpener): Promise<void> =>
  whileOpening(workspace, () => restore(workspace, parseFragment(location.hash), openerOf), true);

function offerLastGrid(workspace: Workspace, openerOf: ViewOpener): void {
  const last = recall('last');
  if (!last || location.hash.length > 1) return;
  const take = (): void =>
    void whileOpening(
      workspace,
      () => restore(workspace, { ...parseFragment(last), lang: undefined }, openerOf),
      false,
    );
  notice.value = { text: () => linkText().lastGrid, isError: false, offer: { text: () => linkText().reopen, take } };
}

export async function openFirstSession(workspace: Workspace, openerOf: ViewOpener): Promise<void> {
  addEventListener('hashchange', async () => {
    await openAddress(workspace, openerOf);
    offerLastGrid(workspace, openerOf);
    workspace.addressOpened.value += 1;
  });
  await openAddress(workspace, openerOf);
  offerLastGrid(workspace, openerOf);
  watchPreferences(workspace.view);
  watchScreen(workspace);
}
