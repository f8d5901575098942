// The tab that adds, removes and weighs a graph's vertices and edges.

import { batch, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { edgeName } from '../../../catalog/graphs/edges.ts';
import { infoOf } from '../../../catalog/index.ts';
import type { Cell, GraphEdit } from '../../../engine/index.ts';
import { figure } from '../../../i18n/format.ts';
import { forPointer } from '../../../i18n/touch.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { BOARD } from '../../../render/graph/arrange.ts';
import { distance } from '../../../render/graph/curves.ts';
import { chosenEdge, type Figure, figureOf } from '../../../render/graph/figure.ts';
import type { Hit } from '../../../render/graph/index.ts';
import type { Point } from '../../../render/renderer.ts';
import { picker } from '../../../ui/controls.ts';
import { editGraph, placeVertices } from './change.ts';
import { graphEditorText } from './text.ts';

/** With more edges than this, one is chosen only by clicking it. */
const MOST_LISTED = 300;

/** The vertex that was clicked first, of the two that an edge or a union needs. */
export const firstEnd = signal<number | undefined>(undefined);

export function letGo({ view }: Workspace): void {
  batch(() => {
    firstEnd.value = undefined;
    chosenEdge.value = undefined;
    view.selected.value = undefined;
  });
}

/** The places are fixed first, so that an edit does not move the other vertices. */
function edit(workspace: Workspace, change: GraphEdit): boolean {
  const places = figureOf(workspace.session.grid)?.places ?? [];
  return editGraph(workspace, { place: places }, change);
}

function chooseEdge(edge: number): void {
  chosenEdge.value = edge;
  // On a phone, a keyboard would cover the graph.
  if (matchMedia('(pointer: fine)').matches)
    requestAnimationFrame(() => document.querySelector<HTMLInputElement>('#edge-weight')?.select());
}

export function pickVertex(workspace: Workspace, { col }: Cell): void {
  const [from, to] = [firstEnd.value, col - 1];
  if (from === undefined) {
    firstEnd.value = to;
    chosenEdge.value = undefined;
    return;
  }
  letGo(workspace);
  if (from !== to && edit(workspace, { addEdge: [from, to, '1'] }))
    chooseEdge((workspace.session.grid.graph?.edges ?? 1) - 1);
}

export function tapBeside(workspace: Workspace, { edge, place }: Hit): void {
  const wasHolding = (firstEnd.value ?? chosenEdge.value) !== undefined;
  letGo(workspace);
  if (edge !== undefined) chooseEdge(edge);
  else if (place && !wasHolding) edit(workspace, { addVertex: place });
}

/** Of some places spread over the board, the one that is farthest from every vertex. */
export function emptiest(places: Point[]): Point {
  const options = Array.from(
    { length: 35 },
    (_, nth): Point => [Math.round(((nth % 7) * BOARD[0]) / 6), Math.round((Math.floor(nth / 7) * BOARD[1]) / 4)],
  );
  const room = (option: Point): number => Math.min(...places.map((place) => distance(place, option)));
  return options.reduce((best, option) => (room(option) > room(best) ? option : best));
}

function edgeForm(workspace: Workspace, { edges }: Figure): TemplateResult {
  const t = graphEditorText();
  const { grid, problem } = workspace.session;
  const chosen = chosenEdge.value;
  const isWeighted = infoOf(problem)?.isWeighted;
  const options = edges.flatMap((edge, value) =>
    edges.length <= MOST_LISTED || value === chosen
      ? { value, text: edgeName(problem, grid, edge, (vertex) => grid.vertexName(vertex) ?? '') }
      : [],
  );
  const weight = edges[chosen ?? -1]?.[2];
  const weigh = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = (event.target as HTMLFormElement).querySelector('input')?.value ?? '';
    if (chosen !== undefined) edit(workspace, { weigh: [chosen, typed] });
  };
  const remove = (): void => void (chosen !== undefined && edit(workspace, { removeEdge: chosen }));
  return html`<form class="graph-form" @submit=${weigh}>
    ${picker(t.edge, options, chosen, chooseEdge, t.chooseEdge)}
    ${
      weight === undefined || !isWeighted
        ? nothing
        : html`<label>${t.weight} <input id="edge-weight" autocomplete="off" maxlength="22" .value=${live(figure(weight))} data-untouched=${figure(weight)} /></label>
          <button class="primary">${t.setWeight}</button>`
    }
    ${weight === undefined ? nothing : html`<button type="button" @click=${remove}>${t.removeEdge}</button>`}
  </form>`;
}

export function drawingTab(workspace: Workspace): TemplateResult {
  const t = graphEditorText();
  const { grid } = workspace.session;
  const from = firstEnd.value;
  const drawn = figureOf(grid);
  const name = from === undefined ? undefined : grid.vertexName(from);
  if (!drawn) return html`<p class="quiet">${t.tooLarge}</p>`;
  const remove = (): void => void (from !== undefined && edit(workspace, { removeVertex: from }));
  return html`<p class="quiet" role="status">${forPointer(name ? t.nowSecond(name) : t.howToDraw(infoOf(workspace.session.problem)?.isWeighted === true))}</p>
    ${edgeForm(workspace, drawn)}
    <div class="actions">
      <button @click=${() => edit(workspace, { addVertex: emptiest(drawn.places) })}>${t.addVertex}</button>
      ${name ? html`<button ?disabled=${grid.cols === 1} @click=${remove}>${t.removeVertex(name)}</button>` : nothing}
      <button @click=${() => placeVertices(workspace, [])}>${t.tidy}</button>
    </div>`;
}
