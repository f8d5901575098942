// The page's one modal dialog.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { iconButton } from './controls.ts';
import { uiText } from './text.ts';

export interface Dialog {
  title(): string;
  body(): TemplateResult;
  closed?(): void;
  /** Whether it stays when a link opens behind it. */
  outlastsLinks?: boolean;
}

export const dialog = signal<Dialog | undefined>(undefined);

export function openDialog(next: Dialog): void {
  closeDialog();
  dialog.value = next;
}

export function closeDialog(): void {
  const old = dialog.peek();
  dialog.value = undefined;
  old?.closed?.();
}

export function dialogView(): TemplateResult {
  const shown = dialog.value;
  const closeOnBackdrop = (event: MouseEvent): void => {
    if (event.target === event.currentTarget) closeDialog();
  };
  return html`<dialog aria-labelledby="dialog-title" @cancel=${closeDialog} @mousedown=${closeOnBackdrop}>
    ${shown ? html`<div><header><h2 id="dialog-title">${shown.title()}</h2>${iconButton('close', uiText().close, closeDialog, 'plain')}</header>${shown.body()}</div>` : nothing}
  </dialog>`;
}

/** Opening a dialog is a call, not an attribute, so it follows each render. */
export function syncDialog(): void {
  const element = document.querySelector('dialog');
  if (dialog.value && element && !element.open) element.showModal();
  else if (!dialog.value) element?.close();
}
