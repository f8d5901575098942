// "Paste or edit a grid": a card beside the grid, with a tab for each way in or out.
import './card.css';
import { computed, effect, signal, untracked } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { InputKind } from '../../../i18n/naming.ts';
import type { Activity } from '../../../model/activity.ts';
import type { View } from '../../../model/view.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { card } from '../../../ui/controls.ts';
import { notice } from '../../../ui/notice.ts';
import type { Host } from '../../feature.ts';
import { graphTab, pickOnGraph } from '../graph/index.ts';
import { refusal } from '../load.ts';
import { boxTab, revealPlace } from './box.ts';
import { drawing, drawTab } from './draw.ts';
import { copyTab, generateTab } from './make.ts';
import { editorText } from './text.ts';

const ORDER = ['text', 'draw', 'generate', 'copy'] as const;
type Tab = (typeof ORDER)[number];

const tab = signal<Tab>('text');

const isOnPhone = (): boolean => matchMedia('(width < 860px)').matches;

/** The page is redrawn in the next frame, so whatever needs the new elements waits for that. */
const afterRedraw = (action: () => void): void => void requestAnimationFrame(action);

function turnWithArrows({ key }: KeyboardEvent): Tab | undefined {
  const at = ORDER.indexOf(tab.value);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
  return next === undefined ? undefined : ORDER.at(next % ORDER.length);
}

/** A grid and a graph are drawn with different tools. */
const DRAWING: Record<InputKind, { tab(host: Host): unknown; tools(workspace: Workspace): Partial<Activity> }> = {
  grid: { tab: drawTab, tools: drawing },
  graph: {
    tab: ({ workspace }) => graphTab(workspace),
    tools: (workspace) => ({ pick: (cell) => pickOnGraph(workspace, cell) }),
  },
};

function cardView(host: Host): TemplateResult {
  const { workspace } = host;
  const tabs = {
    text: () => boxTab(host),
    draw: () => DRAWING[workspace.session.naming.kind].tab(host),
    generate: () => generateTab(workspace),
    copy: () => copyTab(workspace),
  };
  const t = editorText();
  const onKey = (event: KeyboardEvent): void => {
    const next = turnWithArrows(event);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    turnTo(host, next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  const tabButton = (name: Tab): TemplateResult =>
    html`<button id="tab-${name}" role="tab" aria-selected=${name === tab.value} tabindex=${name === tab.value ? 0 : -1} @click=${() => turnTo(host, name)}>${t.tabs[name]}</button>`;
  return card(
    t.title(workspace.session.naming.nouns),
    workspace.view.leave,
    html`<div class="history">
        <button class="link" ?disabled=${workspace.history.past.value.length === 0} @click=${workspace.history.undo}>${t.undo}</button>
        <button class="link" ?disabled=${workspace.history.future.value.length === 0} @click=${workspace.history.redo}>${t.redo}</button>
      </div>
      <div class="input-tabs" role="tablist" aria-label=${t.title(workspace.session.naming.nouns)} @keydown=${onKey}>${ORDER.map(tabButton)}</div>
      <div class="input-tab" role="tabpanel" aria-labelledby="tab-${tab.value}">${tabs[tab.value]()}</div>`,
    `input-card on-${tab.value}`,
  );
}

function giveFocusBack(view: View): void {
  if (view.activity.peek()?.id === 'input') return;
  if (tab.peek() === 'draw') view.selected.value = undefined;
  if (!view.activity.peek() && document.activeElement?.closest('.input-card'))
    document.getElementById('open-input')?.focus();
}

function turnTo(host: Host, name: Tab): void {
  const { view } = host.workspace;
  const plain: Activity = {
    id: 'input',
    side: () => cardView(host),
    outlastsSession: true,
    leave: () => giveFocusBack(view),
  };
  if (tab.value === 'draw' && name !== 'draw') view.selected.value = undefined;
  tab.value = name;
  if (name === 'draw') host.workspace.player.pause();
  view.begin(
    name === 'draw' ? { ...plain, ...DRAWING[host.workspace.session.naming.kind].tools(host.workspace) } : plain,
  );
  afterRedraw(() => {
    // On a phone the card is under the grid, and both have to be in view.
    if (isOnPhone()) document.querySelector('.stage')?.scrollIntoView({ block: 'start' });
    // While drawing there, the answer matters more than the foot of the card.
    if (!isOnPhone() || name !== 'draw') document.querySelector('.input-card')?.scrollIntoView({ block: 'nearest' });
    if (name === 'text') revealPlace();
  });
}

/** While the box is in view, its refusal is shown there in place of the notice. */
function watchRefusals(view: View): void {
  effect(() => {
    const isInBox = view.activity.value?.id === 'input' && tab.value === 'text';
    if (isInBox && refusal.value && notice.value?.text === refusal.value.text)
      untracked(() => {
        notice.value = undefined;
      });
  });
}

function watchKind(host: Host): void {
  const { workspace } = host;
  computed(() => workspace.hasSession && workspace.session.naming.kind).subscribe(() => {
    if (workspace.view.activity.value?.id === 'input' && tab.value === 'draw') turnTo(host, 'draw');
  });
}

let isWatching = false;

/** Opens the card: at the input box to show a refusal, at the brushes, or else where it was left, with the focus in it. */
export function show(host: Host, wanted?: 'text' | 'draw'): void {
  if (wanted === 'text' && !refusal.value) return;
  if (!isWatching) {
    watchRefusals(host.workspace.view);
    watchKind(host);
    isWatching = true;
  }
  turnTo(host, wanted ?? tab.value);
  const id = tab.value === 'text' && !isOnPhone() ? 'input-box' : `tab-${tab.value}`;
  if (!wanted) afterRedraw(() => document.getElementById(id)?.focus({ preventScroll: true }));
}
