// The sheet that lists the keys.
import { html, type TemplateResult } from 'lit-html';
import { shellText } from '../text/shell.ts';
import { shortcuts } from '../text/shortcuts.ts';
import { openDialog } from './dialog.ts';

export function showHelp(): void {
  const row = ([keys, meaning]: [string, string]): TemplateResult =>
    html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${meaning}</dd>`;
  openDialog({ title: () => shellText().keys, body: () => html`<dl class="shortcuts">${shortcuts().map(row)}</dl>` });
}
