// What the user wants in a picture beside the grid.

import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Workspace } from '../../model/workspace.ts';
import { checkbox } from './fields.ts';
import { columnsOn } from './side-image.ts';
import { exportText } from './text.ts';

const NAMES = ['question', 'code', 'panels', 'legend', 'sentence'] as const;
export type Part = (typeof NAMES)[number];

const wanted = new Map(NAMES.map((name) => [name, signal(true)]));

function offered(workspace: Workspace, isOfScreen: boolean): Part[] {
  if (workspace.program.value) return ['code', 'panels', 'sentence'];
  const columns = columnsOn(workspace, isOfScreen);
  return NAMES.filter((name) => (name !== 'code' && name !== 'panels') || columns.includes(name));
}

export const chosenParts = (workspace: Workspace, isOfScreen = false): Part[] =>
  offered(workspace, isOfScreen).filter((name) => wanted.get(name)?.value);

export function partsField(workspace: Workspace, isOfScreen = false): TemplateResult {
  const t = exportText();
  const names = offered(workspace, isOfScreen);
  const boxes = [...wanted].flatMap(([name, state]) => (names.includes(name) ? [checkbox(t.parts[name], state)] : []));
  return html`<div class="actions" role="group" aria-label=${t.partsToShow}>${boxes}</div>`;
}
