// When the engine is missing or has stopped, the page says so in words.
import { html, render } from 'lit-html';
import { shellText } from '../text/shell.ts';

export function showFailure(reason: 'noWasm' | 'notLoaded' | 'crashed'): void {
  if (document.querySelector('.failure')) return;
  const [t, screen] = [shellText(), document.createElement('div')];
  document.getElementById('app')?.setAttribute('hidden', '');
  document.querySelector('dialog')?.close();
  render(
    html`<main class="failure"><h1>Floodline</h1>
      <p role="alert" data-testid="error">${t[reason]} ${t.gridKept}</p>
      <button class="primary" @click=${() => location.reload()}>${t.reload}</button>
    </main>`,
    document.body.appendChild(screen),
  );
}

export function watchForTraps(): void {
  const check = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError) showFailure('crashed');
  };
  addEventListener('error', (event) => check(event.error));
  addEventListener('unhandledrejection', (event) => check(event.reason));
}
