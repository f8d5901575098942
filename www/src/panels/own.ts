// The containers and recursive functions of a user's own program, under its names and with its numbers.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Holding, OwnEntry, Structure } from '../engine/index.ts';
import { tuple } from '../i18n/format.ts';
import type { View } from '../model/view.ts';
import { isLit, pointAt } from './pointing.ts';
import { panelText } from './text.ts';

const ROOM = 14;

export function ownPanel(view: View, { name, holds, len, items }: Extract<Structure, { kind: 'own' }>): TemplateResult {
  const t = panelText();
  const shown = items.slice(0, ROOM);
  const orders: Partial<Record<Holding, string>> = t.orders;
  const chip = ({ cell, numbers }: OwnEntry): TemplateResult =>
    html`<li class=${cell && isLit(view, cell) ? 'lit' : nothing} @pointerenter=${pointAt(view, cell)} @pointerleave=${pointAt(view, undefined)}>${tuple(numbers)}</li>`;
  return html`<section class="panel" data-testid="own-${holds}">
    <header><h2><code>${name}</code></h2><span class="quiet">${orders[holds]}</span></header>
    ${len === 0 ? html`<p class="quiet">${t.empty}</p>` : html`<ol class="chips waiting">${shown.map(chip)}</ol>`}
    ${len > shown.length ? html`<p class="quiet">${t.andMore(len - shown.length)}</p>` : nothing}
  </section>`;
}
