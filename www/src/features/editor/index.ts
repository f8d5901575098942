// The ways in for a grid: the button, a paste and a drop.
import './input.css';
import { effect } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { session } from '../../model/session.ts';
import { activity, leave } from '../../model/view.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { arrived } from '../../ui/lazy.ts';
import { isTextField, watchHistory } from './history.ts';
import { loadText, refusal, showCard } from './load.ts';
import { inputText } from './text.ts';

export { readingLine } from './reading.ts';

export function inputButton(): TemplateResult {
  const isOpen = activity.value?.id === 'input';
  return html`<button id="open-input" class="primary" aria-expanded=${isOpen} @click=${isOpen ? leave : () => showCard()}>${inputText().open}</button>`;
}

async function openFile(file: File): Promise<void> {
  closeDialog();
  await (await arrived(import('./file.ts')))?.loadFile(file);
}

function paste(event: ClipboardEvent): void {
  const [text, file] = [event.clipboardData?.getData('text') ?? '', event.clipboardData?.files[0]];
  // A spreadsheet offers a picture beside its text, and a file manager the name beside the file.
  if (file && (!text || text.endsWith(file.name))) void openFile(file);
  else if (text && !isTextField(event.target)) {
    closeDialog();
    loadText(text);
  } else return;
  event.preventDefault();
}

function drag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  document.body.classList.toggle('dropping', event.type === 'dragover');
  const file = event.dataTransfer.files[0];
  if (file && event.type === 'drop') void openFile(file);
}

export function watchInput(): void {
  addEventListener('paste', paste);
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, drag);
  watchHistory();
  // A refusal speaks of one problem, and is over once something else opens.
  effect(() => {
    session();
    refusal.value = undefined;
  });
}
