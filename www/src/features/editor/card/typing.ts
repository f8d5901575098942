// The field in which the selected cell's height is typed.
import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { type Cell, nearestCell, sameNode } from '../../../engine/index.ts';
import { figure, placeName } from '../../../i18n/format.ts';
import type { Session } from '../../../model/session.ts';
import type { Workspace } from '../../../model/workspace.ts';
import type { Host } from '../../feature.ts';
import { edit, editable } from './strokes.ts';
import { editorText } from './text.ts';

/** What has been typed for a cell and not yet entered. */
const typed = signal<{ cell: Cell; text: string } | undefined>(undefined);
/** Whether typing began on the grid, to which the focus then goes back. */
let isFromGrid = false;

const field = (): HTMLInputElement | null => document.querySelector('#cell-height');

function heightText(session: Session, cell: Cell): string {
  const grid = editable(session);
  const height = grid.height(cell);
  if (height === undefined) return '#';
  return height > (grid.days ?? height) ? '' : figure(height).replace('−', '-');
}

/** Moves the focus to the field: after a first character, or to change what is there. */
export function beginTyping(workspace: Workspace, character?: string): void {
  const cell = workspace.view.selected.value;
  if (!cell) return;
  isFromGrid = true;
  // More keys can come before the field is drawn, if another tool was in hand.
  if (character) typed.value = { cell, text: (field() ? '' : (typed.value?.text ?? '')) + character };
  const focus = (): void => {
    const input = field();
    if (!input) return;
    input.value = typed.value?.text ?? heightText(workspace.session, cell);
    // The next key may come before the field is drawn for this cell.
    input.readOnly = false;
    input.focus();
    if (character) input.setSelectionRange(input.value.length, input.value.length);
  };
  if (field()) focus();
  else requestAnimationFrame(focus);
}

/** False if the text was refused, in which case it stays in the field. */
function enter(workspace: Workspace): boolean {
  const pending = typed.value;
  const isEntered = !pending?.text.trim() || edit(workspace, (base) => base.withHeight(pending.cell, pending.text));
  if (isEntered) typed.value = undefined;
  return isEntered;
}

/** Enter goes on in reading order, so that a grid can be typed straight through. */
function cellAfter(session: Session, { row, col }: Cell, key: string): Cell | undefined {
  const { rows, cols } = session.grid;
  if (key === 'Enter') return col === cols && row < rows ? { row: row + 1, col: 1 } : { row, col: col + 1 };
  if (key === 'ArrowUp' || key === 'ArrowDown') return { row: row + (key === 'ArrowUp' ? -1 : 1), col };
  return undefined;
}

function onKey(host: Host, event: KeyboardEvent): void {
  const { workspace } = host;
  const { view } = workspace;
  const input = event.target as HTMLInputElement;
  const cell = view.selected.value;
  const next = cell && !event.isComposing ? cellAfter(workspace.session, cell, event.key) : undefined;
  if (event.key === 'Escape') {
    event.stopPropagation();
    typed.value = undefined;
    host.renderer.element.focus();
  } else if (next) {
    event.preventDefault();
    event.stopPropagation();
    if (!enter(workspace)) return;
    view.selected.value = nearestCell(next, workspace.session.grid);
    host.renderer.reveal(view.selected.value);
    input.value = heightText(workspace.session, view.selected.value);
    if (isFromGrid) host.renderer.element.focus();
    else input.select();
  }
}

export function heightField(host: Host): TemplateResult {
  const { workspace } = host;
  const { view } = workspace;
  const t = editorText();
  const cell = view.selected.value;
  const pending = typed.value;
  const isList = editable(workspace.session).days !== undefined;
  const saved = cell ? heightText(workspace.session, cell) : '';
  const type = (event: Event): void => {
    const at = view.selected.value;
    if (at) typed.value = { cell: at, text: (event.target as HTMLInputElement).value };
  };
  const onBlur = (): void => {
    enter(workspace);
    typed.value = undefined;
    isFromGrid = false;
  };
  const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
  return html`<div class="numbers"><label>${(isList ? t.placeOf : t.heightOf)(cell && placeName(cell))}
    <input id="cell-height" inputmode=${/^[-−]/.test(saved) ? 'text' : 'decimal'} autocomplete="off" enterkeyhint="next" data-untouched=${saved} ?readonly=${!cell} placeholder=${cell ? '' : t.chooseCell}
      .value=${live(pending && sameNode(pending.cell, cell) ? pending.text : saved)} @input=${type} @keydown=${(event: KeyboardEvent) => onKey(host, event)} @focus=${selectAll} @blur=${onBlur} /></label></div>`;
}
