// The choices under the question that only some problems have: neighbours, walls to break, and how layers are shown.

import { html, nothing, type TemplateResult } from 'lit-html';
import { cellText } from '../catalog/cells.ts';
import { MOST_BREAKS } from '../model/settings.ts';
import { type Layering, layersToOffer } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import { type PickerOption, picker } from '../ui/controls.ts';
import { appText } from './text.ts';

function neighboursPicker({ changeSettings }: Workspace, chosen: 4 | 8): TemplateResult {
  const t = appText();
  const options = ([4, 8] as const).map((value) => ({ value, text: t.neighbourCount(value) }));
  return picker(t.neighbours, options, chosen, (neighbours) => changeSettings({ neighbours }));
}

function breaksField(workspace: Workspace, breaks: number): TemplateResult {
  const change = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (field.reportValidity()) workspace.changeSettings({ breaks: field.valueAsNumber });
    field.value = String(workspace.session.grid.breaks);
  };
  return html`<label class="breaks">${appText().breaks}
    <input type="number" inputmode="numeric" required min="0" max=${MOST_BREAKS} .value=${String(breaks)} data-untouched=${breaks} @change=${change} /></label>`;
}

function layersPicker({ view }: Workspace, count: number): TemplateResult {
  const t = cellText();
  const chosen = view.layering.value;
  // Two layers always fit.
  const firsts = count > 2 ? layersToOffer(count, Number(chosen) || 0) : [];
  const options: PickerOption<Layering>[] = [
    { value: 'apart', text: t.sideBySide },
    { value: 'merged', text: t.asOne },
    ...firsts.map((value) => ({ value, text: t.fromLayer(value), group: t.whereNotAllFit })),
  ];
  const choose = (layering: Layering): void => {
    view.layering.value = layering;
    if (layering === 'merged') view.selectedLayer.value = undefined;
  };
  return picker(t.layers, options, chosen, choose, t.sideBySide);
}

export function settingControls(workspace: Workspace): TemplateResult {
  const { settings, layers } = workspace.session;
  const activity = workspace.view.activity.value;
  const count = activity?.brush ? 1 : (activity?.exhibit?.().layers ?? layers);
  return html`${settings.neighbours === undefined ? nothing : neighboursPicker(workspace, settings.neighbours)}
    ${settings.breaks === undefined ? nothing : breaksField(workspace, settings.breaks)}
    ${count > 1 ? layersPicker(workspace, count) : nothing}`;
}
