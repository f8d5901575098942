// Opens the address, pasted links and saved files.

import type { Workspace } from '../model/workspace.ts';
import { notice } from '../ui/notice.ts';
import { watchScreen, whileOpening } from './address.ts';
import { type Keys, linkIn, namesLesson, parseFragment } from './fragment.ts';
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

/** `no-program`: the scene is of a program, which cannot be shown here. */
export type SceneOutcome = 'open' | 'no-program' | 'failed';

/** Opens what some keys describe, in the language and the mode that are in use. */
export async function openScene(workspace: Workspace, keys: Keys, openerOf: ViewOpener): Promise<SceneOutcome> {
  const { view, gridsOpened, program } = workspace;
  const mode = view.isEmbedded.value ? 'embed' : view.isPresenting.value ? 'present' : undefined;
  const opened = gridsOpened.peek();
  await whileOpening(workspace, () => restore(workspace, { ...keys, mode, lang: undefined }, openerOf), false);
  if (gridsOpened.peek() === opened) return 'failed';
  return (keys.code ?? keys.against) !== undefined && !program.peek() ? 'no-program' : 'open';
}

function openAddress(workspace: Workspace, openerOf: ViewOpener): Promise<void> {
  const keys = parseFragment(location.hash);
  // An address is all that is on screen, so one with no lesson ends the lesson.
  if (!namesLesson(keys)) workspace.view.guide.value = undefined;
  return whileOpening(workspace, () => restore(workspace, keys, openerOf), true);
}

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
