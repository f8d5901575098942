// Heaps, queues, stacks and lists of edges.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { partsOfKey } from '../catalog/narrate.ts';
import { keyHeading } from '../catalog/notation.ts';
import type { Entry, Structure } from '../engine/index.ts';
import { brief, figure, placeName } from '../i18n/format.ts';
import type { Naming } from '../i18n/naming.ts';
import type { Lane } from '../model/lane.ts';
import type { View } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import { isLit, pointAt } from './pointing.ts';
import { panelText } from './text.ts';
import { tiesOf } from './ties.ts';

type EntryList = Exclude<Extract<Structure, { entries: Entry[] }>, { kind: 'order' }>;

/** How many entries of each are listed. */
const ROOM: Record<EntryList['kind'], number> = { heap: 8, stack: 8, sorted: 5, edges: 4, queue: 15, deque: 11 };
const MOST_AT_BACK = 3;
const TREE_LEVELS = 4;
const MOST_IN_ORDER = 20;

export function entriesPanel({ view, session, player }: Workspace, structure: EntryList, lane: Lane): TemplateResult {
  const t = panelText();
  const { naming } = session;
  const partsOf = ({ cell, key }: Entry): string | undefined => {
    const { estimate } = lane.run.cell(cell);
    return estimate === undefined || lane.notation.key === 'estimate'
      ? undefined
      : partsOfKey(session.grid, Number(key), estimate);
  };
  const isTree = structure.kind === 'heap' && view.showsHeapTree.value;
  // Names alone need no row each.
  const areChips =
    ['queue', 'deque'].includes(structure.kind) || (structure.kind === 'stack' && naming.kind === 'graph');
  const room = isTree ? 2 ** TREE_LEVELS - 1 : ROOM[structure.kind];
  const shown = (isTree ? structure.tree : structure.entries).slice(0, room);
  // An entry further down takes the last place while it is pointed at.
  const sought =
    isTree || shown.some((entry) => isLit(view, entry.cell))
      ? undefined
      : structure.entries.find((entry) => isLit(view, entry.cell));
  if (sought) shown[room - 1] = sought;
  const back =
    structure.kind === 'deque' ? [...structure.entries.slice(room), ...structure.back].slice(-MOST_AT_BACK) : [];
  const more = structure.len - shown.length - back.length;
  const ties =
    structure.kind === 'heap' && !isTree
      ? tiesOf(lane, naming.nouns, structure.entries, structure.len, player.direction.value !== 0)
      : undefined;
  const body = isTree
    ? heapTree(view, naming, shown)
    : areChips
      ? chips(view, naming, shown, back, more > 0, structure.kind === 'stack' ? t.top : t.next)
      : rows(view, naming, shown, structure.kind, partsOf);
  const heading = keyHeading(lane.notation);
  return html`<section class="panel" data-testid=${structure.kind}>
    <header><h2>${lane.notation.order === 'newest' ? t.plainStack : t[structure.kind]}</h2>${heading ? html`<span class="quiet">${heading}</span>` : nothing}${structure.kind === 'heap' ? heapViews(view) : nothing}</header>
    ${structure.len === 0 ? html`<p class="quiet">${t.empty}</p>` : (ties ?? body)}
    ${more > 0 && !ties ? html`<p class="quiet">${t.andMore(more)}</p>` : nothing}
  </section>`;
}

/** The vertices that a search has listed. A long list shows the end at which it grows. */
export function orderPanel(
  { view, session }: Workspace,
  { len, entries, growsAtFront }: Extract<Structure, { kind: 'order' }>,
): TemplateResult {
  const t = panelText();
  const shown = growsAtFront ? entries.slice(0, MOST_IN_ORDER) : entries.slice(-MOST_IN_ORDER);
  const gap = len > shown.length ? html`<li class="quiet">…</li>` : nothing;
  const chip = (entry: Entry): TemplateResult =>
    html`<li class=${classesOf(view, entry)} @pointerenter=${pointAt(view, entry.cell)} @pointerleave=${pointAt(view, undefined)}>${session.naming.nameOf(entry.cell)}</li>`;
  return html`<section class="panel" data-testid="order">
    <header><h2>${t.order}</h2>${len > shown.length ? html`<span class="quiet">${t.inAll(len)}</span>` : nothing}</header>
    ${len === 0 ? html`<p class="quiet">${t.empty}</p>` : html`<ol class="chips listed">${growsAtFront ? nothing : gap}${shown.map(chip)}${growsAtFront ? gap : nothing}</ol>`}
  </section>`;
}

function heapViews(view: View): TemplateResult {
  const tab = (isTree: boolean, name: string): TemplateResult => {
    const show = (): void => {
      view.showsHeapTree.value = isTree;
    };
    return html`<button class="tab" aria-pressed=${view.showsHeapTree.value === isTree} @click=${show}>${name}</button>`;
  };
  return html`<span>${tab(false, panelText().asList)}${tab(true, panelText().asTree)}</span>`;
}

const classesOf = (view: View, entry: Entry): string =>
  `${entry.stale ? 'stale' : ''} ${isLit(view, entry.cell, entry.other) ? 'lit' : ''}`;

/** Names an entry from step to step, so that its move can be shown. */
const identityOf = ({ cell, other, key, layer }: Entry): string =>
  `entry ${placeName(cell)} ${other && placeName(other)} ${key} ${layer}`;

function rows(
  view: View,
  naming: Naming,
  entries: Entry[],
  kind: EntryList['kind'],
  partsOf: (entry: Entry) => string | undefined,
): TemplateResult {
  const sizes = entries.map(({ key }) => Number(key) || 0);
  const [least, most] = [Math.min(0, ...sizes), Math.max(...sizes)];
  const parts = entries.map(partsOf);
  const width = Math.max(...parts.map((text) => text?.length ?? 0)) + 1;
  const row = (entry: Entry, nth: number): TemplateResult =>
    html`<li data-moves=${identityOf(entry)} class=${classesOf(view, entry)} @pointerenter=${pointAt(view, entry.cell)} @pointerleave=${pointAt(view, undefined)}>
      ${parts[nth] ? html`<span class="parts" style="min-width: ${width}ch">${parts[nth]} =</span>` : nothing}
      <b>${String(entry.key).length > 10 ? brief(entry.key ?? '') : figure(entry.key ?? '')}</b>
      <span class="bar">${kind === 'heap' ? html`<i style="width: ${(100 * ((sizes[nth] ?? 0) - least)) / (most - least || 1)}%"></i>` : nothing}
        ${entry.stale ? html`<em>${panelText().stale}</em>` : nothing}</span>
      <span>${naming.nameOf(entry.cell)}${entry.other ? ` – ${naming.nameOf(entry.other)}` : ''}</span>
    </li>`;
  return html`<ol class="entries ${kind}">${entries.map(row)}</ol>`;
}

/** `back` is the far end of a deque, after a gap if there `isMore`. */
function chips(
  view: View,
  naming: Naming,
  entries: Entry[],
  back: Entry[],
  isMore: boolean,
  end: string,
): TemplateResult {
  const chip = (entry: Entry): TemplateResult =>
    html`<li data-moves=${identityOf(entry)} class=${classesOf(view, entry)} @pointerenter=${pointAt(view, entry.cell)} @pointerleave=${pointAt(view, undefined)}>${entry.key === undefined ? nothing : html`<b>${brief(entry.key)}</b> `}${naming.nameOf(entry.cell)}${entry.layer === undefined ? nothing : html` <small>${panelText().layer(entry.layer)}</small>`}</li>`;
  return html`<ol class="chips waiting"><li class="quiet">${end} →</li>${entries.map(chip)}${back.length > 0 && isMore ? html`<li class="quiet">…</li>` : nothing}${back.map(chip)}</ol>`;
}

function heapTree(view: View, naming: Naming, entries: Entry[]): TemplateResult {
  const place = (nth: number): [number, number] => {
    const level = Math.floor(Math.log2(nth + 1));
    return [(340 * (nth + 1.5 - 2 ** level)) / 2 ** level, 18 + level * 46];
  };
  const edge = (_: Entry, nth: number) =>
    nth === 0 ? nothing : svg`<path d="M${place(nth)}L${place((nth - 1) >> 1)}" />`;
  const node = (entry: Entry, nth: number) => {
    const key = brief(entry.key ?? '');
    return svg`<g data-moves=${identityOf(entry)} class="node ${classesOf(view, entry)}" transform="translate(${place(nth)})" @pointerenter=${pointAt(view, entry.cell)} @pointerleave=${pointAt(view, undefined)}>
      <rect x="-20" y="-16" width="40" height="32" rx="7" />
      <text y="-2" class="key" font-size=${Math.min(13, 58 / key.length)}>${key}</text>
      <text y="11" font-size=${Math.min(10, 66 / naming.nameOf(entry.cell).length)}>${naming.nameOf(entry.cell).replace(/[()]/g, '')}</text>
    </g>`;
  };
  const summary = entries.map((entry) => `${figure(entry.key ?? '')} ${naming.nameOf(entry.cell)}`).join(', ');
  return html`<svg class="tree waiting" role="img" aria-label=${summary} viewBox="0 0 340 ${place(entries.length - 1)[1] + 18}">${entries.map(edge)}${entries.map(node)}</svg>`;
}
