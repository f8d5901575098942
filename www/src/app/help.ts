// The sheet that lists the keys.
import { html, nothing, type TemplateResult } from 'lit-html';
import { openDialog } from '../ui/dialog.ts';
import { shortcuts } from './shortcuts.ts';
import { appText } from './text.ts';

export function showHelp(): void {
  const row = ([keys, meaning]: [string, string]): TemplateResult =>
    html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${meaning}</dd>`;
  const licences = document.querySelector<HTMLLinkElement>('link[rel=license]')?.href;
  openDialog({
    title: () => appText().keys,
    body: () => html`<dl class="shortcuts">${shortcuts().map(row)}</dl>
      ${licences ? html`<p><a href=${licences} target="_blank">${appText().licences}</a></p>` : nothing}`,
  });
}
