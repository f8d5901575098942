// The card of a cell or a vertex that was clicked: why it has its value, and what turns it away.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { ProgramStep, Provenance } from '../../engine/index.ts';
import { sentence } from '../../panels/sentence.ts';
import { card, setter } from '../../ui/controls.ts';
import type { CodeFeatureParts } from './parts.ts';
import { actOf, quoted } from './sentences.ts';
import { watchText } from './watch-text.ts';

export function placeCard({ host, playhead }: CodeFeatureParts): unknown {
  const t = watchText();
  const node = playhead.selected.value;
  const position = playhead.position.value;
  const table = playhead.table.value;
  const about = node === undefined ? undefined : playhead.record.value?.replay.about(node, position, table);
  if (!about) return nothing;
  const { name, entries, next, refusals, refusalCount, isLookedAt } = about;
  const say = (text: string): TemplateResult => sentence(host.workspace, text);
  const goTo = (at: number, text = t.goThere): unknown =>
    at === position ? nothing : html`<button class="link" @click=${() => playhead.goTo(at)}>${text}</button>`;
  const provenance = ({ entry, value, step, reads }: Provenance): TemplateResult => {
    if (!step) return html`<p>${say(`${t.holds(quoted(entry), quoted(value))} ${t.stillFilled}`)}</p>`;
    const read = reads.map((each) => t.read(quoted(each.name), quoted(each.value))).join(', ');
    const said = step.act === 'line' ? `${t.holds(quoted(entry), quoted(value))} ${actOf(step)}` : actOf(step);
    return html`<p>${say(`${said}${read ? ` ${read}.` : ''}`)} ${goTo(step.position)}</p>`;
  };
  const refusal = (step: ProgramStep): TemplateResult =>
    html`<li>${step.position > position ? html`<span class="quiet">${t.later}</span> ` : nothing}${say(actOf({ ...step, refused: undefined, parts: step.parts.slice(-1), holds: step.parts.at(-1)?.holds ?? step.holds }))} ${goTo(step.position)}</li>`;
  const why = html`<h3>${t.whyValue}</h3>${entries.length > 0 ? entries.map(provenance) : html`<p>${t.noEntry}</p>`}`;
  const body = html`${table === undefined ? nothing : why}
    ${next === undefined ? nothing : html`<p>${goTo(next, t.nextChange)}</p>`}
    <h3>${t.whyNot}</h3>
    ${refusals.length > 0 ? html`<ol data-testid="refusals">${refusals.map(refusal)}</ol>` : html`<p>${isLookedAt ? t.neverTurnedAway : t.neverLookedAt}</p>`}
    ${refusalCount > refusals.length ? html`<p class="quiet">${t.moreRefusals(refusalCount)}</p>` : nothing}`;
  return card(name, () => setter(playhead.selected)(undefined), body, 'chosen');
}
