// The card in which the user says what the stage is, and how each table lies on it.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Corrections, Keys, Table } from '../../engine/index.ts';
import { card, picker, setter } from '../../ui/controls.ts';
import type { CodeFeatureParts } from './parts.ts';
import { watchText } from './watch-text.ts';

export const isCorrecting = signal(false);

const shifted = (text: string, shift: number): string =>
  shift === 0 ? text : `${text} ${shift > 0 ? '+' : '−'} ${Math.abs(shift)}`;

function keysText({ holds, arity }: Table, keys: Keys | undefined): string {
  const t = watchText();
  if (!keys) return t.offStage;
  const places = Array<string>(arity).fill('…');
  if (keys.kind === 'pair') {
    places[keys.row] = shifted(t.row, keys.shift);
    places[keys.col] = shifted(t.col, keys.shift);
  } else if (keys.kind === 'node') places.splice(keys.key, keys.count, shifted(t.place, keys.shift));
  else {
    const [line, along, length] = keys.byColumns ? [t.col, t.row, t.height] : [t.row, t.col, t.width];
    places[keys.key] = shifted(
      `${line} × ${keys.spare ? `(${length} + ${keys.spare})` : length} + ${along}`,
      keys.first,
    );
  }
  return holds === 'values' || holds === 'parents' ? `[${places.join('][')}]` : `(${places.join(', ')})`;
}

export function correctionsCard({ playhead, watcher }: CodeFeatureParts): unknown {
  const t = watchText();
  const overview = playhead.record.value?.overview;
  if (!overview || !isCorrecting.value || overview.stages.length === 0) return nothing;
  const correct = (corrections: Corrections): void => {
    watcher.corrections.value = corrections;
    void watcher.reread();
  };
  const { stage, stages, tables } = overview;
  const options = stages.map(({ name, form }, value) => ({ value, text: `${name} ${t.forms[form]}` }));
  const chosen = stages.findIndex(({ name, form }) => name === stage?.name && form === stage.form);
  const row = (table: Table): TemplateResult => {
    const ways = [...new Map([table.keys, ...table.ways, undefined].map((keys) => [keysText(table, keys), keys]))];
    const choose = (nth: number): void => {
      const others = watcher.corrections.value.keys?.filter(([name]) => name !== table.name) ?? [];
      correct({ ...watcher.corrections.value, keys: [...others, [table.name, ways[nth]?.[1]]] });
    };
    return html`<label><code>${table.name}</code>${picker(
      table.name,
      ways.map(([text], value) => ({ value, text })),
      0,
      choose,
    )}</label>`;
  };
  const body = html`<label>${t.stage}${picker(t.stage, options, chosen, (nth) => correct({ stage: stages[nth] }), '')}</label>
    ${tables.filter(({ ways }) => ways.length > 0).map(row)}`;
  return card(t.drawing, () => setter(isCorrecting)(false), body, 'readings');
}
