// The field in which the selected cell's height is typed.
import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { type Cell, sameNode } from '../../../engine/index.ts';
import { cellName, figure } from '../../../i18n/format.ts';
import { session } from '../../../model/session.ts';
import { selected } from '../../../model/view.ts';
import { boards } from '../../../render/board.ts';
import { nearestCell } from '../../../render/flat/camera.ts';
import { edit } from './strokes.ts';
import { editorText } from './text.ts';

/** What has been typed for a cell and not yet entered. */
const typed = signal<{ cell: Cell; text: string } | undefined>(undefined);
/** Whether typing began on the grid, to which the focus then goes back. */
let isFromGrid = false;

const field = (): HTMLInputElement | null => document.querySelector('#cell-height');

function heightText(cell: Cell): string {
  const { grid } = session();
  const height = grid.height(cell);
  if (height === undefined) return '#';
  return height > (grid.days ?? height) ? '' : figure(height).replace('−', '-');
}

/** Moves the focus to the field: after a first character, or to change what is there. */
export function beginTyping(character?: string): void {
  const cell = selected.value;
  if (!cell) return;
  isFromGrid = true;
  // More keys can come before the field is drawn, if another tool was in hand.
  if (character) typed.value = { cell, text: (field() ? '' : (typed.value?.text ?? '')) + character };
  const focus = (): void => {
    const input = field();
    if (!input) return;
    input.value = typed.value?.text ?? heightText(cell);
    input.focus();
    if (character) input.setSelectionRange(input.value.length, input.value.length);
  };
  if (field()) focus();
  else requestAnimationFrame(focus);
}

/** False if the text was refused, in which case it stays in the field. */
function enter(): boolean {
  const pending = typed.value;
  const isEntered = !pending?.text.trim() || edit(() => session().grid.withHeight(pending.cell, pending.text));
  if (isEntered) typed.value = undefined;
  return isEntered;
}

/** Enter goes on in reading order, so that a grid can be typed straight through. */
function cellAfter({ row, col }: Cell, key: string): Cell | undefined {
  const { rows, cols } = session().grid;
  if (key === 'Enter') return col === cols && row < rows ? { row: row + 1, col: 1 } : { row, col: col + 1 };
  if (key === 'ArrowUp' || key === 'ArrowDown') return { row: row + (key === 'ArrowUp' ? -1 : 1), col };
  return undefined;
}

function onKey(event: KeyboardEvent): void {
  const [input, cell] = [event.target as HTMLInputElement, selected.value];
  const next = cell && !event.isComposing ? cellAfter(cell, event.key) : undefined;
  if (event.key === 'Escape') {
    event.stopPropagation();
    typed.value = undefined;
    boards[0].canvas.focus();
  } else if (next) {
    event.preventDefault();
    event.stopPropagation();
    if (!enter()) return;
    selected.value = nearestCell(next, session().grid);
    boards[0].reveal(selected.value);
    input.value = heightText(selected.value);
    if (isFromGrid) boards[0].canvas.focus();
    else input.select();
  }
}

export function heightField(): TemplateResult {
  const [t, cell, pending] = [editorText(), selected.value, typed.value];
  const isList = session().grid.days !== undefined;
  const saved = cell ? heightText(cell) : '';
  const type = (event: Event): void => {
    const at = selected.value;
    if (at) typed.value = { cell: at, text: (event.target as HTMLInputElement).value };
  };
  const onBlur = (): void => {
    enter();
    [typed.value, isFromGrid] = [undefined, false];
  };
  const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
  return html`<div class="numbers"><label>${(isList ? t.placeOf : t.heightOf)(cell && cellName(cell))}
    <input id="cell-height" autocomplete="off" enterkeyhint="next" data-untouched=${saved} ?readonly=${!cell} placeholder=${cell ? '' : t.chooseCell}
      .value=${live(pending && sameNode(pending.cell, cell) ? pending.text : saved)} @input=${type} @keydown=${onKey} @focus=${selectAll} @blur=${onBlur} /></label></div>`;
}
