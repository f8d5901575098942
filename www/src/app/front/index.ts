// When the front page is shown, and when it gives way to the main screen.

import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { reliefPart } from '../../engine/relief.ts';
import type { Feature } from '../../features/feature.ts';
import type { Workspace } from '../../model/workspace.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { FrontPage } from './page.ts';

/** Even an empty fragment is a link. */
const isBare = (): boolean => !location.href.includes('#');

/** The page while it is shown. Back and Forward lead between it and the main screen. */
export async function watchFront(
  workspace: Workspace,
  features: Feature[],
): Promise<ReadonlySignal<FrontPage | undefined>> {
  const [{ view }, page] = [workspace, signal<FrontPage | undefined>(undefined)];
  let behind: unknown;
  const show = async (): Promise<void> => {
    view.isAtFront.value = isBare();
    if (!isBare()) return;
    behind = workspace.session;
    const loaded = await loadOrWarn(reliefPart.with(import('./page.ts')));
    if (!loaded) view.isAtFront.value = false;
    else if (view.isAtFront.value) page.value ??= new loaded.FrontPage(workspace, features);
  };
  workspace.addressOpened.subscribe((count) => count > 0 && void show());
  await show();
  // Whatever opens or begins is to be seen, however it was asked for.
  effect(() => {
    const isBusy = view.activity.value || workspace.ownMethod.value !== undefined;
    if (view.isAtFront.value && workspace.hasSession && (workspace.session !== behind || isBusy))
      view.isAtFront.value = false;
  });
  view.isAtFront.subscribe((isAtFront) => {
    if (isAtFront || !page.value) return;
    if (isBare()) history.pushState(null, '', '#');
    page.value.dispose();
    page.value = undefined;
    scrollTo(0, 0);
  });
  return page;
}
