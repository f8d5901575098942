// When the front page is shown, and when it gives way to the main screen.

import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Feature } from '../../features/feature.ts';
import type { Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { FrontPage } from './page.ts';
import { isBare } from './still.ts';

/** The page while it is shown. Back and Forward lead between it and the main screen. */
export function watchFront(workspace: Workspace, features: Feature[]): ReadonlySignal<FrontPage | undefined> {
  const { view } = workspace;
  const page = signal<FrontPage | undefined>(undefined);
  let behind: Session | undefined;
  const show = (): void => {
    if (isBare()) behind = workspace.session;
    view.isAtFront.value = isBare();
    if (view.isAtFront.value) page.value ??= new FrontPage(workspace, features);
  };
  workspace.addressOpened.subscribe(show);
  // Whatever opens or begins is to be seen, however it was asked for.
  effect(() => {
    const isBusy = view.activity.value || workspace.program.value;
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
