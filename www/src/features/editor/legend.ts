// What each symbol, column and loose number of an input was taken for. A click changes any of them.

import { html, nothing, type TemplateResult } from 'lit-html';
import { join } from 'lit-html/directives/join.js';
import type { LegendEntry, LegendMeaning } from '../../engine/index.ts';
import { picker } from '../../ui/controls.ts';
import { legendText } from './legend-text.ts';

type Legend = Record<string, LegendMeaning>;

/** Several symbols or columns may have one of these. Any other meaning is taken from the one that had it. */
const SHARED: LegendMeaning[] = ['open', 'wall', 'source', 'land', 'water', 'unused', 'union', 'find', 'no-edge'];

/** Empty for a setting, whose meaning says it all. */
function subjectOf({ topic, key, text }: LegendEntry): string {
  const t = legendText();
  if (topic === 'column') return text || t.column(key.slice('column'.length));
  if (topic === 'setting') return '';
  return key === 'space' ? t.space : text;
}

const subjectView = (entry: LegendEntry): unknown =>
  entry.topic === 'setting' ? nothing : html`<code>${subjectOf(entry)}</code>${entry.topic === 'symbol' ? '' : ':'} `;

export const entryView = (entry: LegendEntry): TemplateResult =>
  html`<span>${subjectView(entry)}${legendText().meanings[entry.meaning]}</span>`;

/** The others of its kind are fixed too, or they would be guessed afresh. */
function corrected(entries: LegendEntry[], changed: LegendEntry, meaning: LegendMeaning): Legend {
  const isExclusive = !SHARED.includes(meaning) && !changed.choices.includes('no-edge');
  const fellows = entries.filter(({ topic }) => topic === changed.topic && topic !== 'setting');
  const kept = fellows.map((other): [string, LegendMeaning] => [
    other.key,
    isExclusive && other.meaning === meaning ? changed.meaning : other.meaning,
  ]);
  return { ...Object.fromEntries(kept), [changed.key]: meaning };
}

/** With no `correct`, the input is no longer at hand, and the legend can only be read. */
export function legendLine(entries: LegendEntry[], correct?: (legend: Legend) => void): unknown {
  const t = legendText();
  const part = (entry: LegendEntry): TemplateResult => {
    if (!correct || entry.choices.length < 2) return entryView(entry);
    const options = entry.choices.map((value) => ({ value, text: t.meanings[value] }));
    const label = entry.topic === 'setting' ? t.setting(t.meanings[entry.meaning]) : t.meaningOf(subjectOf(entry));
    const choose = (meaning: LegendMeaning): void => correct(corrected(entries, entry, meaning));
    return html`<span data-key=${entry.key}>${subjectView(entry)}${picker(label, options, entry.meaning, choose)}</span>`;
  };
  if (entries.length === 0) return nothing;
  return html`<span class="input-legend" data-testid="input-legend" role="group" aria-label=${t.legend}>${join(entries.map(part), ' · ')}</span>`;
}
