// A large frontier by its keys, since hundreds of equal bars would say nothing.

import { html, type TemplateResult } from 'lit-html';
import type { Entry } from '../engine/index.ts';
import { brief, figure } from '../i18n/format.ts';
import type { Nouns } from '../i18n/naming.ts';
import type { Lane } from '../model/lane.ts';
import { panelText } from './text.ts';

const MOST_KEYS = 7;
/** A frontier up to this size is listed cell by cell, as a learner would write it down. */
const MOST_LISTED = 150;
/** Counting reads every cell, which during play is too slow for more than this. */
const MOST_COUNTED_IN_PLAY = 60_000;

/** Nothing, where a list of the next entries says as much. */
export function tiesOf(
  lane: Lane,
  nouns: Nouns,
  entries: Entry[],
  len: number,
  isPlaying: boolean,
): TemplateResult | undefined {
  const t = panelText();
  const { key } = lane.notation;
  const isCountable = key === 'value' || key === 'value-and-estimate';
  const hasTies = new Set(entries.map((entry) => entry.key)).size <= entries.length / 2;
  if (!isCountable || !hasTies || len <= MOST_LISTED || (isPlaying && len > MOST_COUNTED_IN_PLAY)) return undefined;
  const keys = lane.run.frontierKeys(Number(entries[0]?.key), MOST_KEYS + 1);
  const shown = keys.slice(0, MOST_KEYS);
  const most = Math.max(...shown.map(([, cells]) => cells));
  const row = ([value, cells]: [number, number]): TemplateResult =>
    html`<li><b>${String(value).length > 10 ? brief(value) : figure(value)}</b>
      <span class="bar"><i style="width: ${(100 * cells) / most}%"></i></span><span>${t.waiting(cells, nouns)}</span></li>`;
  return html`<ol class="entries ties" data-testid="ties">${shown.map(row)}</ol>
    <p class="quiet">${t.byKey(nouns)}${keys.length > MOST_KEYS ? ` ${t.moreKeys}` : ''}</p>`;
}
