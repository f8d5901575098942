// A binary search: what is left of its range, and each guess's verdict.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Guess, Structure } from '../engine/index.ts';
import { brief, figure } from '../i18n/format.ts';
import { panelText } from './text.ts';

const MOST_GUESSES = 8;

export function rangePanel({ first, last, low, high, guesses }: Extract<Structure, { kind: 'range' }>): TemplateResult {
  const t = panelText();
  const percent = (value: number): number => (last > first ? (100 * (value - first)) / (last - first) : 50);
  const verdict = ({ works }: Guess) =>
    works === undefined ? (['trying', '?'] as const) : works ? (['works', '✓'] as const) : (['fails', '✗'] as const);
  return html`<section class="panel" data-testid="range">
    <header><h2>${t.range}</h2><span class="quiet">${low > high ? t.empty : `lo ${figure(low)} · hi ${figure(high)}`}</span></header>
    <div class="range" aria-hidden="true">
      <span>${brief(first)}</span>
      <div>
        ${low > high ? nothing : html`<i style="left: ${percent(low)}%; right: ${100 - percent(high)}%"></i>`}
        ${guesses.map((guess) => html`<b class=${verdict(guess)[0]} style="left: ${percent(guess.value)}%"></b>`)}
      </div>
      <span>${brief(Math.max(first, last))}</span>
    </div>
    <ol class="chips">
      ${guesses.length > MOST_GUESSES ? html`<li class="quiet">…</li>` : nothing}
      ${guesses.slice(-MOST_GUESSES).map((guess) => {
        const [name, sign] = verdict(guess);
        return html`<li class=${name}>${figure(guess.value)} <span role="img" aria-label=${t[name]}>${sign}</span></li>`;
      })}
    </ol>
  </section>`;
}
