// "Why this value?": the step that gave the selected cell its number, and the steps at which it changes.
import { effect, signal, untracked } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { cellText, isAdditions, isMap, kindOf } from '../catalog/cells.ts';
import { isOnGraphs, wordsOf } from '../catalog/index.ts';
import { valueName } from '../catalog/narrate.ts';
import { labelName, roleName } from '../catalog/notation.ts';
import { terms } from '../catalog/terms.ts';
import { type Cell, type Step, sameNode, type Watch } from '../engine/index.ts';
import { amount, figure } from '../i18n/format.ts';
import type { Lane } from '../model/lane.ts';
import { sentenceFor } from '../model/narration.ts';
import type { Session } from '../model/session.ts';
import { layersToOffer, type View } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import { card, picker } from '../ui/controls.ts';
import { inform } from '../ui/notice.ts';
import { yieldToBrowser } from '../ui/scheduling.ts';
import { sentence } from './sentence.ts';
import { panelText } from './text.ts';

interface CellHistory {
  /** The step that gave the cell its number or its mark; 0 if none has. */
  position: number;
  step: Step | undefined;
  /** The later step that wiped the mark, as each guess of a binary search does. */
  clearedAt?: number;
  isOnRoute?: boolean;
}

/** Undefined while it is being looked for. */
const history = signal<CellHistory | undefined>(undefined);

const chosenLane = ({ session, view }: Workspace): Lane => session.lanes[view.selectedLane.value] ?? session.lanes[0];

/** The layer in which the cell is explained; none for all as one. */
const chosenLayer = (workspace: Workspace): number | undefined =>
  chosenLane(workspace).run.layers > 1 ? workspace.view.selectedLayer.value : undefined;

/** A test of whether the lane, the position and the selection are still what they are now. */
function unchanged(workspace: Workspace): () => boolean {
  const { player, view } = workspace;
  const lane = chosenLane(workspace);
  const at = player.position.peek();
  const cell = view.selected.peek();
  const layer = view.selectedLayer.peek();
  return () =>
    workspace.hasSession &&
    chosenLane(workspace) === lane &&
    player.position.peek() === at &&
    view.selectedLayer.peek() === layer &&
    view.selected.peek() === cell;
}

/** The last step up to `from` that changes the cell; 0 if none does, and undefined if the user has moved on. */
async function lastChange(workspace: Workspace, cell: Cell, watch: Watch, from: number): Promise<number | undefined> {
  const isWanted = unchanged(workspace);
  const { run } = chosenLane(workspace);
  // The shorter of two compared runs stays at its end.
  for (let before = Math.min(from, run.moment().taken); ; ) {
    await yieldToBrowser();
    if (!isWanted()) return undefined;
    const search = run.lastChange(cell, watch, before, chosenLayer(workspace));
    if (search.kind !== 'continue') return search.kind === 'found' ? search.position : 0;
    before = search.position;
  }
}

async function findHistory(workspace: Workspace, cell: Cell): Promise<void> {
  const { run } = chosenLane(workspace);
  const latest = await lastChange(workspace, cell, 'value', run.moment().taken);
  if (latest === undefined) return;
  if (latest === 0 || run.cell(cell, chosenLayer(workspace)).role !== 'untouched') {
    history.value = { position: latest, step: run.stepAt(latest) };
    return;
  }
  const position = await lastChange(workspace, cell, 'value', latest - 1);
  if (position === undefined) return;
  const isOnRoute = run.route().some((each) => sameNode(each, cell));
  history.value = { position, step: run.stepAt(position), clearedAt: latest, isOnRoute };
}

const explained = (view: View): Cell | undefined =>
  view.activity.value?.pick || view.activity.value?.exhibit ? undefined : view.selected.value;

/** Looks for its history whenever another cell is chosen, or the run comes to rest. */
export function watchChosenCell(workspace: Workspace): void {
  const { player } = workspace;
  effect(() => {
    const cell = explained(workspace.view);
    history.value = undefined;
    if (!cell || !workspace.hasSession) return;
    // Read so that a step, or a click on the other lane or another layer, starts the search again.
    [player.stateOf(chosenLane(workspace)), chosenLayer(workspace)];
    if (player.direction.value === 0) untracked(() => void findHistory(workspace, cell));
  });
}

async function runBack(workspace: Workspace, cell: Cell): Promise<void> {
  const { player } = workspace;
  player.pause();
  const at = await lastChange(workspace, cell, 'anything', Math.max(0, player.position.value - 1));
  if (at === 0) inform(() => panelText().noChange(workspace.session.naming.nouns));
  else if (at !== undefined) player.jump(at);
}

async function runOn(workspace: Workspace, cell: Cell): Promise<void> {
  const { player } = workspace;
  player.pause();
  const from = player.position.value;
  const lane = chosenLane(workspace);
  for (;;) {
    const { kind } = lane.run.runToChange(cell, 'anything', chosenLayer(workspace));
    if (kind === 'exhausted') {
      player.jump(from);
      return inform(() => panelText().noChange(workspace.session.naming.nouns));
    }
    player.follow(lane);
    const isWanted = unchanged(workspace);
    await yieldToBrowser();
    if (kind === 'found' || !isWanted()) return;
  }
}

/** What a cell is, whatever a method has made of it. */
function natureOf({ problem, grid }: Session, cell: Cell): string {
  const height = grid.height(cell);
  const { value } = wordsOf(problem).legend;
  if (isOnGraphs(problem)) return value;
  if (height === undefined) return terms().wall;
  if (isMap(problem))
    return { open: value, wall: terms().wall, source: cellText().source }[kindOf(problem, grid, cell)];
  if (isAdditions(problem) && height > (grid.days ?? 0)) return cellText().neverAdded;
  return `${value} ${valueName(grid, height)}`;
}

function factsOf(workspace: Workspace, cell: Cell, found: CellHistory | undefined): string {
  const { session } = workspace;
  const { run, notation } = chosenLane(workspace);
  const { role, label, estimate } = run.cell(cell, chosenLayer(workspace));
  // Only its history tells a cell that was never marked from one whose mark was wiped.
  const isRoleKnown = role !== 'untouched' || (found !== undefined && found.clearedAt === undefined);
  const facts = [
    natureOf(session, cell),
    isRoleKnown && roleName(notation, role),
    found?.isOnRoute && panelText().onRoute(session.naming.nouns),
    label !== undefined && `${labelName(session.problem, notation)}: **${figure(label)}**`,
    estimate !== undefined && panelText().estimate(figure(estimate)),
  ];
  return facts.filter(Boolean).join(' · ');
}

function storyOf(session: Session, lane: Lane, { position, step, clearedAt }: CellHistory): string {
  const t = panelText();
  if (!step) return t.notMarked(session.naming.nouns);
  const cause = `**${t.setAt(amount(position))}** ${sentenceFor(session, lane, step, position)}`;
  return clearedAt === undefined ? cause : `${cause} ${t.cleared(amount(clearedAt))}`;
}

function layerPicker({ selectedLayer }: View, count: number): TemplateResult {
  const t = cellText();
  const options = layersToOffer(count, selectedLayer.value).map((layer) => ({
    value: layer,
    text: `${t.layer(layer)} · ${t.wallsBroken(layer)}`,
  }));
  const choose = (layer: number): void => {
    selectedLayer.value = layer < 0 ? undefined : layer;
  };
  const merged = { value: -1, text: `${t.allLayers(count)} · ${t.firstArrivals}` };
  return html`<p>${picker(t.layerOfCell, [merged, ...options], selectedLayer.value ?? -1, choose)}</p>`;
}

export function cellCard(workspace: Workspace): TemplateResult | typeof nothing {
  const { player, view, session } = workspace;
  const cell = explained(view);
  if (!cell) return nothing;
  const t = panelText();
  const lane = chosenLane(workspace);
  const found = history.value;
  const { taken } = player.stateOf(lane);
  const story = found ? storyOf(session, lane, found) : player.direction.value ? '' : terms().working;
  const hasChain = lane.run.cell(cell, chosenLayer(workspace)).parents.length > 0;
  const close = (): void => {
    view.selected.value = undefined;
  };
  const body = html`<div data-testid="cell" aria-live=${player.direction.value ? 'off' : 'polite'} aria-atomic="true">
      ${session.lanes.length > 1 ? html`<p><b>${lane.words.name}</b></p>` : nothing}
      ${lane.run.layers > 1 ? layerPicker(view, lane.run.layers) : nothing}
      <p class="quiet"><span class="spoken">${session.naming.nameOf(cell)}: </span>${sentence(workspace, factsOf(workspace, cell, found))}</p>
      <p>${sentence(workspace, story)} ${hasChain ? t.chains[lane.notation.arrows] : ''}</p>
    </div>
    <div class="actions">
      <button ?disabled=${!found?.step || found.position === taken} @click=${() => player.jump(found?.position ?? 0)}>${terms().goThere}</button>
      <button @click=${() => runBack(workspace, cell)}>${t.previousChange}</button>
      <button @click=${() => runOn(workspace, cell)}>${t.nextChange}</button>
    </div>`;
  return card(t.cellTitle(session.naming.nameOf(cell)), close, body, 'chosen');
}
