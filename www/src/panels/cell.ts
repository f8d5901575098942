// "Why this value?": the step that gave the selected cell its number, and the steps at which it changes.
import { effect, signal, untracked } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { wordsOf } from '../catalog/index.ts';
import { valueName } from '../catalog/narrate.ts';
import { labelName, roleName } from '../catalog/notation.ts';
import { terms } from '../catalog/terms.ts';
import type { Cell, Step, Watch } from '../engine/index.ts';
import { amount, cellName, figure } from '../i18n/format.ts';
import { sentenceFor } from '../model/narration.ts';
import type { View } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import { card } from '../ui/controls.ts';
import { inform } from '../ui/notice.ts';
import { yieldToBrowser } from '../ui/scheduling.ts';
import { sentence } from './sentence.ts';
import { panelText } from './text.ts';

/** The step that set the selected cell's value; undefined while it is being looked for. */
const cause = signal<{ position: number; step: Step | undefined } | undefined>(undefined);

/** A test of whether the session, the position and the selection are still what they are now. */
function unchanged(workspace: Workspace): () => boolean {
  const { player, view } = workspace;
  const [open, at, cell] = [workspace.session, player.position.peek(), view.selected.peek()];
  return () =>
    workspace.hasSession &&
    workspace.session === open &&
    player.position.peek() === at &&
    view.selected.peek() === cell;
}

/** The last step up to `from` that changes the cell; 0 if none does, and undefined if the user has moved on. */
async function lastChange(workspace: Workspace, cell: Cell, watch: Watch, from: number): Promise<number | undefined> {
  const [isWanted, { run }] = [unchanged(workspace), workspace.session.lanes[0]];
  for (let before = from; ; ) {
    await yieldToBrowser();
    if (!isWanted()) return undefined;
    const search = run.lastChange(cell, watch, before);
    if (search.kind !== 'continue') return search.kind === 'found' ? search.position : 0;
    before = search.position;
  }
}

async function findCause(workspace: Workspace, cell: Cell): Promise<void> {
  const { run } = workspace.session.lanes[0];
  const at = run.cell(cell).role === 'untouched' ? 0 : await lastChange(workspace, cell, 'value', run.moment().taken);
  if (at !== undefined) cause.value = { position: at, step: run.stepAt(at) };
}

const explained = (view: View): Cell | undefined =>
  view.activity.value?.pick || view.activity.value?.exhibit ? undefined : view.selected.value;

/** Looks for the cause whenever another cell is chosen, or the run comes to rest. */
export function watchChosenCell(workspace: Workspace): void {
  const { player } = workspace;
  effect(() => {
    const cell = explained(workspace.view);
    cause.value = undefined;
    if (cell && workspace.hasSession && player.position.value >= 0 && player.direction.value === 0)
      untracked(() => void findCause(workspace, cell));
  });
}

async function runBack(workspace: Workspace, cell: Cell): Promise<void> {
  const { player } = workspace;
  player.pause();
  const at = await lastChange(workspace, cell, 'anything', Math.max(0, player.position.value - 1));
  if (at === 0) inform(() => panelText().noChange);
  else if (at !== undefined) player.jump(at);
}

async function runOn(workspace: Workspace, cell: Cell): Promise<void> {
  const { player } = workspace;
  player.pause();
  const [from, { run }] = [player.position.value, workspace.session.lanes[0]];
  for (;;) {
    const { kind } = run.runToChange(cell, 'anything');
    if (kind === 'exhausted') {
      player.jump(from);
      return inform(() => panelText().noChange);
    }
    player.follow();
    const isWanted = unchanged(workspace);
    await yieldToBrowser();
    if (kind === 'found' || !isWanted()) return;
  }
}

export function cellCard(workspace: Workspace): TemplateResult | typeof nothing {
  const { player, view } = workspace;
  const cell = explained(view);
  if (!cell) return nothing;
  const [t, { problem, grid, lanes }, found] = [panelText(), workspace.session, cause.value];
  const [lane, words] = [lanes[0], wordsOf(problem)];
  const { taken } = player.stateOf(lane);
  const { height, role, label, parents } = lane.run.cell(cell);
  const facts = [
    height === undefined ? terms().wall : `${words.legend.value} ${valueName(grid, height)}`,
    roleName(lane.notation, role),
    label !== undefined && `${labelName(problem, lane.notation)}: **${figure(label)}**`,
  ];
  const story = !found
    ? player.direction.value
      ? ''
      : terms().working
    : found.step
      ? `**${t.setAt(amount(found.position))}** ${sentenceFor(workspace.session, lane, found.step, found.position)}`
      : t.notReached;
  const close = (): void => {
    view.selected.value = undefined;
  };
  const body = html`<div data-testid="cell" aria-live=${player.direction.value ? 'off' : 'polite'} aria-atomic="true">
      <p class="quiet"><span class="spoken">${cellName(cell)}: </span>${sentence(view, facts.filter(Boolean).join(' · '))}</p>
      <p>${sentence(view, story)} ${parents.length > 0 ? t.chain : ''}</p>
    </div>
    <div class="actions">
      <button ?disabled=${!found?.step || found.position === taken} @click=${() => player.jump(found?.position ?? 0)}>${terms().goThere}</button>
      <button @click=${() => runBack(workspace, cell)}>${t.previousChange}</button>
      <button @click=${() => runOn(workspace, cell)}>${t.nextChange}</button>
    </div>`;
  return card(t.cellTitle(cellName(cell)), close, body, 'chosen');
}
