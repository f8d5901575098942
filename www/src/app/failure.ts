// When the engine is missing or has stopped, the page says so in words.
import { effect } from '@preact/signals-core';
import { html, nothing, render } from 'lit-html';
import { language } from '../i18n/language.ts';
import { catchUp } from '../persistence/address.ts';
import { kept } from '../persistence/saved-grid.ts';
import { shareText } from '../persistence/text.ts';
import { shellText } from './text.ts';

export function showFailure(reason: 'noWasm' | 'notLoaded' | 'crashed'): void {
  if (document.querySelector('.failure')) return;
  const screen = document.body.appendChild(document.createElement('div'));
  document.getElementById('app')?.setAttribute('hidden', '');
  document.querySelector('dialog')?.close();
  // A grid that is still being stored may yet turn out to be safe.
  effect(() => {
    const t = shellText();
    document.documentElement.lang = language.value;
    render(
      html`<main class="failure"><h1>Floodline</h1>
        <p role="alert" data-testid="error">${t[reason]} ${kept.value.state === 'safe' ? t.gridKept : shareText().lostInFailure}</p>
        <button class="primary" @click=${() => location.reload()}>${t.reload}</button>
        ${reason === 'crashed' ? html`<a href=${location.pathname + location.search}>${shareText().startAfresh}</a>` : nothing}
      </main>`,
      screen,
    );
  });
  if (reason === 'crashed') catchUp();
}

export function watchForTraps(): void {
  const check = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError) showFailure('crashed');
  };
  addEventListener('error', (event) => check(event.error));
  addEventListener('unhandledrejection', (event) => check(event.reason));
}
