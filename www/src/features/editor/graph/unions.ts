// One union or find after another, typed or clicked, and played at once.

import { html, nothing, type TemplateResult } from 'lit-html';
import { type Cell, type GraphEdit, Grid } from '../../../engine/index.ts';
import { forPointer } from '../../../i18n/touch.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { warn } from '../../../ui/notice.ts';
import { editGraph, replaceGraph } from './change.ts';
import { firstEnd, letGo } from './drawing.ts';
import { graphEditorText } from './text.ts';

/** A longer list is not shown, nor taken apart to find its last entry. */
const MOST_LISTED = 2000;
const MOST_SHOWN = 12;

/** Adds an operation to the list, and plays it from where the list ended. */
function perform(workspace: Workspace, p: number, q?: number): void {
  const { player, session } = workspace;
  const ends = session.lanes.map(({ ending }) => ending.value?.total ?? 1);
  if (!editGraph(workspace, q === undefined ? { addFind: p } : { addEdge: [p, q, '1'] })) return;
  // The old list's last step only gave its answer, so the new operation begins at that number.
  player.seek(Math.min(...ends));
  if (player.awaited.value === undefined) player.play(1);
}

export function pickItem(workspace: Workspace, { col }: Cell): void {
  const [p, q] = [firstEnd.value, col - 1];
  if (p === undefined) firstEnd.value = q;
  else {
    letGo(workspace);
    perform(workspace, p, p === q ? undefined : q);
  }
}

function submit(workspace: Workspace, event: SubmitEvent): void {
  event.preventDefault();
  const field = (event.target as HTMLFormElement).querySelector('input');
  const words = field?.value.split(/[\s,()]+/).filter(Boolean) ?? [];
  const verb = /^(union|find)$/i.test(words[0] ?? '') ? words.shift()?.toLowerCase() : undefined;
  const items = words.map((name) => workspace.session.grid.findVertex(name));
  const [p, q] = items;
  const unknown = words[items.indexOf(undefined)];
  const isWellFormed = verb ? items.length === (verb === 'union' ? 2 : 1) : items.length === 1 || items.length === 2;
  if (!isWellFormed) warn(() => graphEditorText().notAnOperation);
  else if (unknown !== undefined) warn(() => graphEditorText().noSuchVertex(unknown));
  else if (p !== undefined && field) {
    perform(workspace, p, q);
    field.value = '';
  }
}

export function operationForm(workspace: Workspace, openTab: () => void): TemplateResult {
  const t = graphEditorText();
  return html`<form class="graph-form" @submit=${(event: SubmitEvent) => submit(workspace, event)}>
    <input id="operation" autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="60" data-untouched="" aria-label=${t.operation} placeholder=${t.hint} />
    <button>${t.run}</button>
    ${workspace.view.activity.value ? nothing : html`<button type="button" class="link" @click=${openTab}>${forPointer(t.clickToJoin)}</button>`}
  </form>`;
}

/** The operations in order, each with the edit that takes it out. */
function operationsOf(grid: Grid): [text: string, removal: GraphEdit][] {
  const { edges: unions = 0, finds: count = 0 } = grid.graph ?? {};
  if (unions + count > MOST_LISTED) return [];
  const { edges, finds } = grid.partsOfGraph();
  const findsAfter = (done: number): [string, GraphEdit][] =>
    finds.flatMap(([after, item], nth) =>
      after === done ? [[`find ${grid.vertexName(item)}`, { removeFind: nth }]] : [],
    );
  return [
    ...findsAfter(0),
    ...edges.flatMap(([p, q], nth): [string, GraphEdit][] => [
      [`union ${grid.vertexName(p)} ${grid.vertexName(q)}`, { removeEdge: nth }],
      ...findsAfter(nth + 1),
    ]),
  ];
}

export function unionsTab(workspace: Workspace): TemplateResult {
  const t = graphEditorText();
  const { grid } = workspace.session;
  const first = firstEnd.value;
  const name = first === undefined ? undefined : grid.vertexName(first);
  const operations = operationsOf(grid);
  const [, removal] = operations.at(-1) ?? [];
  const change = (edit: GraphEdit | undefined): void => {
    if (edit && editGraph(workspace, edit)) workspace.player.seek(Number.POSITIVE_INFINITY);
  };
  const clear = (): boolean => replaceGraph(workspace, ({ cols }) => Grid.unpack(`graph:${cols}`));
  return html`<p class="quiet" role="status">${forPointer(name ? t.nowPartner(name) : t.howToJoin)}</p>
    <ol class="chips" lang="en">${operations.length > MOST_SHOWN ? html`<li class="quiet">…</li>` : nothing}${operations.slice(-MOST_SHOWN).map(([text]) => html`<li>${text}</li>`)}</ol>
    <div class="actions">
      <button @click=${() => change({ addVertex: [0, 0] })}>${t.addItem}</button>
      <button ?disabled=${!removal} @click=${() => change(removal)}>${t.removeLast}</button>
      <button @click=${clear}>${t.clear}</button>
    </div>`;
}
