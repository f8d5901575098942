// Running figures: a total so far, and the islands at each level or turn.

import { html, nothing, type TemplateResult } from 'lit-html';
import { type ProblemId, wordsOf } from '../catalog/index.ts';
import type { Round, Structure } from '../engine/index.ts';
import { brief, figure } from '../i18n/format.ts';
import { panelText } from './text.ts';

const MOST_ROUNDS = 12;
const LONGEST_TOTAL = 12;

export function totalPanel({ of, value }: Extract<Structure, { kind: 'total' }>): TemplateResult {
  const shown = value === undefined ? '–' : String(value).length > LONGEST_TOTAL ? brief(value) : figure(value);
  return html`<section class="panel total" data-testid="total"><h2>${panelText().totals[of]}</h2><b>${shown}</b></section>`;
}

export function roundsPanel(
  { len, latest, most }: Extract<Structure, { kind: 'rounds' }>,
  problem: ProblemId,
): TemplateResult {
  const t = panelText();
  const { level } = wordsOf(problem);
  const shown = latest.slice(-MOST_ROUNDS);
  const tallest = Math.max(1, most?.islands ?? 0, ...shown.map(({ islands }) => islands));
  const column = (round: Round): TemplateResult =>
    html`<li class=${round.level === most?.level ? 'most' : nothing} title=${level(figure(round.level))}>
      <b>${brief(round.islands)}</b><i style="height: ${(2 * round.islands) / tallest}rem"></i><span>${brief(round.level)}</span>
    </li>`;
  return html`<section class="panel" data-testid="rounds">
    <header><h2>${t.islands}</h2>${most ? html`<span class="quiet">${t.most(most.islands, level(figure(most.level)))}</span>` : nothing}</header>
    ${len === 0 ? html`<p class="quiet">${t.noneYet}</p>` : html`<ol class="rounds">${len > shown.length ? html`<li class="quiet">…</li>` : nothing}${shown.map(column)}</ol>`}
  </section>`;
}
