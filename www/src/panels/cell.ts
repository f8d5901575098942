// "Why this value?": the step that gave the selected cell its number, and the steps at which it changes.
import { effect, signal, untracked } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { shellText } from '../app/text.ts';
import { PROBLEMS } from '../catalog/index.ts';
import { valueName } from '../catalog/narrate.ts';
import type { Cell, Step, Watch } from '../engine/index.ts';
import { insightText } from '../features/insight/text.ts';
import { amount, cellName, figure } from '../i18n/format.ts';
import { momentOf, sentenceFor } from '../model/narration.ts';
import { direction, follow, jump, pause, position } from '../model/player.ts';
import { hasSession, session } from '../model/session.ts';
import { activity, selected } from '../model/view.ts';
import { card } from '../ui/controls.ts';
import { inform } from '../ui/notice.ts';
import { breathe } from '../ui/scheduling.ts';
import { sentence } from './sentence.ts';

/** The step that set the selected cell's value; undefined while it is being looked for. */
const cause = signal<{ position: number; step: Step | undefined } | undefined>(undefined);

/** A test of whether the session, the position and the selection are still what they are now. */
function unchanged(): () => boolean {
  const [open, at, cell] = [session(), position.peek(), selected.peek()];
  return () => hasSession() && session() === open && position.peek() === at && selected.peek() === cell;
}

/** The last step up to `from` that changes the cell; 0 if none does, and undefined if the user has moved on. */
async function lastChange(cell: Cell, watch: Watch, from: number): Promise<number | undefined> {
  const [isWanted, { run }] = [unchanged(), session().lanes[0]];
  for (let before = from; ; ) {
    await breathe();
    if (!isWanted()) return undefined;
    const search = run.lastChange(cell, watch, before);
    if (search.kind !== 'continue') return search.kind === 'found' ? search.position : 0;
    before = search.position;
  }
}

async function findCause(cell: Cell): Promise<void> {
  const { run } = session().lanes[0];
  const at = run.cell(cell).role === 'untouched' ? 0 : await lastChange(cell, 'value', run.moment().taken);
  if (at !== undefined) cause.value = { position: at, step: run.stepAt(at) };
}

const explained = (): Cell | undefined =>
  activity.value?.pick || activity.value?.exhibit ? undefined : selected.value;

effect(() => {
  const cell = explained();
  cause.value = undefined;
  if (cell && hasSession() && position.value >= 0 && direction.value === 0) untracked(() => void findCause(cell));
});

async function runBack(cell: Cell): Promise<void> {
  pause();
  const at = await lastChange(cell, 'anything', Math.max(0, position.value - 1));
  if (at === 0) inform(() => insightText().noChange);
  else if (at !== undefined) jump(at);
}

async function runOn(cell: Cell): Promise<void> {
  pause();
  const [from, { run }] = [position.value, session().lanes[0]];
  for (;;) {
    const { kind } = run.runToChange(cell, 'anything');
    if (kind === 'exhausted') {
      jump(from);
      return inform(() => insightText().noChange);
    }
    follow();
    const isWanted = unchanged();
    await breathe();
    if (kind === 'found' || !isWanted()) return;
  }
}

export function cellCard(): TemplateResult | typeof nothing {
  const cell = explained();
  if (!cell) return nothing;
  const [t, { problem, grid, lanes }, found] = [insightText(), session(), cause.value];
  const [lane, words] = [lanes[0], PROBLEMS[problem].words()];
  const { taken } = momentOf(lane);
  const { height, role, label, parents } = lane.run.cell(cell);
  const meaning =
    lane.structure === 'forest'
      ? shellText().root
      : lane.structure === 'range'
        ? shellText().roles.repeated
        : words.label;
  const facts = [
    height === undefined ? shellText().wall : `${words.legend.value} ${valueName(grid, height)}`,
    role === 'settled' && lane.structure === 'range' ? shellText().visited : shellText().roles[role],
    label !== undefined && `${meaning}: **${figure(label)}**`,
  ];
  const story = !found
    ? direction.value
      ? ''
      : t.working
    : found.step
      ? `**${t.setAt(amount(found.position))}** ${sentenceFor(lane, found.step, found.position)}`
      : t.notReached;
  const close = (): void => {
    selected.value = undefined;
  };
  const body = html`<div data-testid="cell" aria-live=${direction.value ? 'off' : 'polite'} aria-atomic="true">
      <p class="quiet"><span class="spoken">${cellName(cell)}: </span>${sentence(facts.filter(Boolean).join(' · '))}</p>
      <p>${sentence(story)} ${parents.length > 0 ? t.chain : ''}</p>
    </div>
    <div class="actions">
      <button ?disabled=${!found?.step || found.position === taken} @click=${() => jump(found?.position ?? 0)}>${t.goThere}</button>
      <button @click=${() => runBack(cell)}>${t.previousChange}</button>
      <button @click=${() => runOn(cell)}>${t.nextChange}</button>
    </div>`;
  return card(t.cellTitle(cellName(cell)), close, body, 'chosen');
}
