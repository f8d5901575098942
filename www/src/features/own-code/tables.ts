// The choice of the table that is on the grid, and of how each is read.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Holding, Keys, Table } from '../../engine/index.ts';
import { OWN_METHOD } from '../../model/own-method.ts';
import { card, picker } from '../../ui/controls.ts';
import { meaningText } from './meaning-text.ts';
import type { CodeFeatureParts } from './parts.ts';
import { codeText } from './text.ts';

const ON_THE_GRID: Holding[] = ['values', 'marks', 'parents', 'calls'];
const LONGEST_PRINTS = 4000;

const isCorrecting = signal(false);

function toggleCorrecting(): void {
  isCorrecting.value = !isCorrecting.value;
}

export function tablesBar({ host, recordKeeper }: CodeFeatureParts): unknown {
  const t = codeText();
  const { record } = recordKeeper;
  const { view, session } = host.workspace;
  if (!record || record.tables.length === 0 || view.activity.value?.exhibit || view.isEmbedded.value) return nothing;
  const { tables, firstWrong, run } = record;
  const place = recordKeeper.table.value;
  const meaning = tables[place ?? -1]?.meaning;
  const chip = ({ name, holds }: Table, nth: number): unknown =>
    ON_THE_GRID.includes(holds)
      ? html`<button class="plain" data-testid="traced" aria-pressed=${nth === place} @click=${() => recordKeeper.showTable(nth)}>${name}</button>`
      : html`<span class="frontier" data-testid="traced"><code>${name}</code>${name === t.holdings[holds] ? '' : ` ${t.holdings[holds]}`}</span>`;
  const chips = (areOnGrid: boolean): unknown[] =>
    tables.map((table, nth) => (ON_THE_GRID.includes(table.holds) === areOnGrid ? chip(table, nth) : nothing));
  const isAlone = session.methods.every((method) => method === OWN_METHOD);
  return html`<div class="own-tables" role="group" aria-label=${t.tables}>
    ${run ? html`<span>${t.tables}</span>${chips(true)}${chips(false)}` : nothing}
    <span class="meaning" data-testid="meaning">${meaning ? t.readAs(meaningText(record.problem, meaning)) : ''}</span>
    ${firstWrong && !view.hidesAnswer() ? html`<button class="link" @click=${() => recordKeeper.showTable(firstWrong.table, firstWrong.position)}>${t.firstWrong}</button>` : nothing}
    ${run && isAlone ? html`<button class="link" aria-expanded=${isCorrecting.value} @click=${toggleCorrecting}>${t.readDifferently}</button>` : nothing}
  </div>`;
}

function keysText({ holds }: Table, keys: Keys): string {
  const t = codeText();
  const isEntry = !['values', 'marks', 'parents'].includes(holds);
  const written = (places: string[]): string => (isEntry ? `(${places.join(', ')})` : `[${places.join('][')}]`);
  if (keys.kind === 'pair') {
    const places = Array<string>(Math.max(keys.row, keys.col) + 1).fill('…');
    return t.pair(written(places.with(keys.row, t.row).with(keys.col, t.col)), keys.first);
  }
  const [line, along, length] = keys.byColumns ? [t.col, t.row, t.height] : [t.row, t.col, t.width];
  const index = `${line} × ${keys.spare ? `(${length} + ${keys.spare})` : length} + ${along}${keys.first ? ` + ${keys.first}` : ''}`;
  return t.pair(written([...Array<string>(keys.key).fill('…'), index]), keys.border);
}

function readingCard({ recordKeeper }: CodeFeatureParts, tables: Table[]): TemplateResult {
  const t = codeText();
  const row = (table: Table): TemplateResult => {
    const ways = [table.keys, ...table.alternatives];
    const options = ways.map((keys) => ({ value: JSON.stringify(keys), text: keysText(table, keys) }));
    const choose = (value: string): void =>
      recordKeeper.correct(table.name, ways[options.findIndex((way) => way.value === value)]);
    return html`<label><span><code>${table.name}</code> <span class="quiet">${t.holdings[table.holds]}</span></span>${picker(table.name, options, JSON.stringify(table.keys), choose)}</label>`;
  };
  return card(t.reading, toggleCorrecting, html`<p class="quiet">${t.readingHow}</p>${tables.map(row)}`, 'readings');
}

export function recordCards(parts: CodeFeatureParts): unknown {
  const t = codeText();
  const { record } = parts.recordKeeper;
  const prints = record?.run?.execution.prints?.trimEnd();
  return html`${record?.run && record.tables.length > 0 && isCorrecting.value ? readingCard(parts, record.tables) : nothing}
    ${
      prints
        ? html`<section class="panel prints" data-testid="prints"><h2>${t.prints}</h2><pre tabindex="0">${prints.slice(0, LONGEST_PRINTS)}${prints.length > LONGEST_PRINTS ? '…' : ''}</pre><p class="quiet">${t.notJudged}</p></section>`
        : nothing
    }`;
}
