import type { Signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';

/** The arrow keys move among them. The panel of the chosen one has the id `panel`. */
export function tabs<Tab extends string>(
  panel: string,
  names: Record<Tab, string>,
  chosen: Signal<Tab>,
): TemplateResult {
  const all = Object.keys(names) as Tab[];
  const press = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = by && all.at((all.indexOf(chosen.value) + by) % all.length);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    chosen.value = next;
    document.getElementById(`${panel}-${next}`)?.focus();
  };
  const tab = (name: Tab): TemplateResult => {
    const isChosen = name === chosen.value;
    const choose = (): void => {
      chosen.value = name;
    };
    return html`<button id="${panel}-${name}" role="tab" aria-selected=${isChosen} aria-controls=${panel} tabindex=${isChosen ? 0 : -1} @click=${choose}>${names[name]}</button>`;
  };
  return html`<div class="pane-tabs" role="tablist" @keydown=${press}>${all.map(tab)}</div>`;
}
