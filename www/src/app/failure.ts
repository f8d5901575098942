// When the engine is missing or has stopped, the page says so in words.

import { effect } from '@preact/signals-core';
import { html, nothing, render } from 'lit-html';
import { language } from '../i18n/language.ts';
import { nouns } from '../i18n/naming.ts';
import type { Workspace } from '../model/workspace.ts';
import { writeAddress } from '../persistence/address.ts';
import { savedGrid } from '../persistence/saved-grid.ts';
import { appText } from './text.ts';

export function showFailure(workspace: Workspace, reason: 'noWasm' | 'oldBrowser' | 'notLoaded' | 'crashed'): void {
  if (document.querySelector('.failure')) return;
  const screen = document.body.appendChild(document.createElement('div'));
  document.getElementById('app')?.setAttribute('hidden', '');
  document.querySelector('dialog')?.close();
  const kind = workspace.hasSession ? workspace.session.naming.kind : 'grid';
  // A grid that is still being stored may yet turn out to be safe.
  effect(() => {
    const t = appText();
    document.documentElement.lang = language.value;
    render(
      html`<main class="failure"><h1>Floodline</h1>
        <p role="alert" data-testid="error">${t[reason]} ${savedGrid.value.state === 'safe' ? t.gridKept(nouns()[kind]) : t.lostInFailure(nouns()[kind])}</p>
        <button class="primary" @click=${() => location.reload()}>${t.reload}</button>
        ${reason === 'crashed' ? html`<a href=${location.pathname + location.search}>${appText().startAfresh}</a>` : nothing}
      </main>`,
      screen,
    );
  });
  if (reason === 'crashed') writeAddress(workspace);
}

export function watchForTraps(workspace: Workspace): void {
  const check = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError) showFailure(workspace, 'crashed');
  };
  addEventListener('error', (event) => check(event.error));
  addEventListener('unhandledrejection', (event) => check(event.reason));
}
