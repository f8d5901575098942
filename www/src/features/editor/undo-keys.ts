import type { Workspace } from '../../model/workspace.ts';
import { dialog } from '../../ui/dialog.ts';

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])'));

export function undoOnKey({ view, history }: Workspace, event: KeyboardEvent): void {
  const { key, code, target } = event;
  const isBusy =
    dialog.value || (view.activity.value && !view.activity.value.brush && view.activity.value.id !== 'input');
  // A field that says what it holds when untouched has nothing of its own to undo until something is typed in it.
  const isFieldsOwn =
    isTextField(target) && !(target instanceof HTMLInputElement && target.value === target.dataset.untouched);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isBusy || isFieldsOwn) return;
  // With a Korean layout the letter is known only by its place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter !== 'Z' && letter !== 'Y') return;
  event.preventDefault();
  if (letter === 'Y' || event.shiftKey) history.redo();
  else history.undo();
}
