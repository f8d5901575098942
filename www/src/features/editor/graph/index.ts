// The editor's part for graphs.
import './graph.css';
import { effect, untracked } from '@preact/signals-core';
import type { TemplateResult } from 'lit-html';
import { infoOf } from '../../../catalog/index.ts';
import type { Cell } from '../../../engine/index.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { chosenEdge } from '../../../render/graph/figure.ts';
import { drawingTab, firstEnd, pickVertex, tapBeside } from './drawing.ts';
import { watchPointer } from './pointer.ts';
import { switches } from './switches.ts';
import { operationForm, pickItem, unionsTab } from './unions.ts';

const isOnPairs = ({ session }: Workspace): boolean => infoOf(session.problem)?.layout === 'pairs';

export const graphTab = (workspace: Workspace): TemplateResult =>
  (isOnPairs(workspace) ? unionsTab : drawingTab)(workspace);

export const pickOnGraph = (workspace: Workspace, cell: Cell): void =>
  (isOnPairs(workspace) ? pickItem : pickVertex)(workspace, cell);

/** A lesson, a question or an embed keeps to the graph that it was given. */
const isEditable = ({ view, session }: Workspace): boolean =>
  !view.isEmbedded.value &&
  session.origin.kind !== 'lesson' &&
  !['predict', 'homework'].includes(view.activity.value?.id ?? '');

export const graphSettings = (workspace: Workspace): unknown =>
  isEditable(workspace) && infoOf(workspace.session.problem)?.hasDirection ? switches(workspace) : undefined;

export const aboveGraph = (workspace: Workspace, openTab: () => void): unknown =>
  isEditable(workspace) && isOnPairs(workspace) ? operationForm(workspace, openTab) : undefined;

export function watchGraph(workspace: Workspace): void {
  const { activity } = workspace.view;
  watchPointer(workspace, (hit) => {
    if (activity.value?.id === 'input' && activity.value.pick) tapBeside(workspace, hit);
  });
  effect(() => {
    // Read so that nothing stays chosen in another graph, or once the tab has closed.
    [workspace.gridsOpened.value, activity.value];
    untracked(() => {
      firstEnd.value = undefined;
      chosenEdge.value = undefined;
    });
  });
}
