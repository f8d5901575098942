import { html, noChange, nothing, type TemplateResult } from 'lit-html';
import { isCell, type Moment, type Structure } from '../engine/index.ts';
import { amount, brief } from '../i18n/format.ts';
import { focusOf } from '../model/focus.ts';
import type { Lane } from '../model/lane.ts';
import type { Workspace } from '../model/workspace.ts';
import { codePanel } from './code.ts';
import { entriesPanel, orderPanel } from './entries.ts';
import { roundsPanel, totalPanel } from './figures.ts';
import { forestPanel } from './forest.ts';
import { rangePanel } from './range.ts';
import { panelText } from './text.ts';

export function structurePanels(workspace: Workspace, lane: Lane): TemplateResult[] {
  const { view } = workspace;
  const focus = focusOf(workspace.player.stateOf(lane).step);
  const panel = (structure: Structure): TemplateResult => {
    if (structure.kind === 'forest') return forestPanel(workspace, structure, lane, focus);
    if (structure.kind === 'order') return orderPanel(workspace, structure);
    if (structure.kind === 'total') return totalPanel(structure);
    if (structure.kind === 'rounds') return roundsPanel(structure, workspace.session.problem);
    return structure.kind === 'range' ? rangePanel(structure) : entriesPanel(workspace, structure, lane);
  };
  return lane.run.structures(isCell(view.pointed.value) ? view.pointed.value : view.selected.value).map(panel);
}

/** The pseudocode, the structures and the counters of a lane. */
export function panels(workspace: Workspace, lane: Lane, besideCode?: unknown): TemplateResult {
  const state = workspace.player.stateOf(lane);
  const { showsAllCode } = workspace.view;
  // A proof is no step of the run, so no line is lit and no structure is shown.
  if (workspace.view.activity.value?.exhibit) return codePanel(lane.code, undefined, showsAllCode);
  const isStill = workspace.player.still.value !== undefined;
  return html`${codePanel(lane.code, isStill ? undefined : state.step?.line, showsAllCode, besideCode)}
    ${isStill ? noChange : structurePanels(workspace, lane)}
    <section class="panel pinned"><h2>${panelText().work}</h2>${isStill ? noChange : counters(state, false)}</section>`;
}

/** The heaps, queues or forests of two methods that are compared. */
export function comparedPanels(workspace: Workspace): unknown {
  const { session, view } = workspace;
  if (view.activity.value?.exhibit) return nothing;
  const column = (lane: Lane, nth: number): TemplateResult =>
    html`<div data-lane=${nth} role="group" aria-label=${lane.words.name}><h2>${lane.words.name}</h2>${structurePanels(workspace, lane)}</div>`;
  return html`<div class="rivals" data-testid="rivals">${session.lanes.map(column)}</div>`;
}

export function counters({ work, taken }: Moment, withSteps: boolean): TemplateResult {
  const t = panelText();
  const counter = (name: string, count: number): TemplateResult =>
    html`<div><dt>${count === 1 ? t.single(name) : name}</dt><dd title=${amount(count)}>${count < 1e6 ? amount(count) : brief(count)}</dd></div>`;
  return html`<dl class="counters" data-testid="work">${withSteps ? counter(t.steps, taken) : nothing}${work.map(([kind, count]) => counter(t.counters[kind], count))}</dl>`;
}
