// The choices under the question about a graph: whether edges run one way, and where to start.

import { html, nothing, type TemplateResult } from 'lit-html';
import { infoOf } from '../../../catalog/index.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { cellOf, hasDrawnVertices } from '../../../render/graph/figure.ts';
import { picker } from '../../../ui/controls.ts';
import { warn } from '../../../ui/notice.ts';
import { editGraph, replaceGraph } from './change.ts';
import { graphEditorText } from './text.ts';

function startControl(workspace: Workspace): TemplateResult {
  const t = graphEditorText();
  const { grid } = workspace.session;
  const move = (vertex: number): boolean => replaceGraph(workspace, (graph) => graph.withStart(cellOf(vertex)));
  if (hasDrawnVertices(grid)) {
    const options = Array.from({ length: grid.cols }, (_, value) => ({
      value,
      text: `${t.start}: ${grid.vertexName(value)}`,
    }));
    return picker(t.start, options, grid.start.col - 1, move);
  }
  const type = (event: Event): void => {
    const name = (event.target as HTMLInputElement).value.trim();
    const vertex = workspace.session.grid.findVertex(name);
    if (vertex === undefined) warn(() => graphEditorText().noSuchVertex(name));
    else move(vertex);
  };
  const start = grid.vertexName(grid.start.col - 1) ?? '';
  return html`<label class="breaks">${t.start} <input maxlength="24" .value=${start} data-untouched=${start} @change=${type} /></label>`;
}

export function switches(workspace: Workspace): TemplateResult {
  const t = graphEditorText();
  const options = (['directed', 'undirected'] as const).map((value) => ({ value, text: t[value] }));
  const chosen = workspace.session.grid.graph?.isDirected ? 'directed' : 'undirected';
  const direct = (value: string): boolean => editGraph(workspace, { direct: value === 'directed' });
  return html`${picker(t.direction, options, chosen, direct)}${infoOf(workspace.session.problem)?.hasStart ? startControl(workspace) : nothing}`;
}
