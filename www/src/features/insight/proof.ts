// "Why?": both halves of the answer's proof, and a dial to try other values.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { PROBLEMS } from '../../catalog/index.ts';
import { conclusion } from '../../catalog/narrate.ts';
import { type Claim, type Dial, Exhibit } from '../../engine/index.ts';
import { amount, cellName, figure } from '../../i18n/format.ts';
import { pause } from '../../model/player.ts';
import { session } from '../../model/session.ts';
import { activity, begin, type Focus, leave, selected } from '../../model/view.ts';
import { sentence } from '../../panels/sentence.ts';
import { card, iconButton } from '../../ui/controls.ts';
import { insightText } from './text.ts';

export function toggleProof(): void {
  if (activity.value?.id === 'proof') leave();
  else showProof();
}

function sentencesOf(claim: Claim): (string | undefined)[] {
  const [t, { problem, answer }] = [insightText(), session()];
  const [words, value] = [PROBLEMS[problem].words(), figure(answer.value ?? '')];
  switch (claim.kind) {
    case 'threshold': {
      const { from, to, failing, region } = claim;
      if (failing === undefined) return [value === 'always' ? t.lastingRoute : t.freeRoute];
      const notLess = words.notLess?.(figure(failing), amount(region ?? 0));
      if (!to) return [region === undefined ? notLess : t.cutOff(amount(region))];
      return [words.enough?.(value, from ? t.between(cellName(from), cellName(to)) : cellName(to)), notLess];
    }
    case 'trial': {
      const level = words.level(figure(claim.level));
      return [claim.works ? t.trialWorks(level) : t.trialFails(level, amount(claim.region))];
    }
    case 'distances':
      return [claim.moves === undefined ? t.noDistances : t.distances(value)];
    case 'routes':
      if (claim.total === '0') return [t.noRoutes];
      return [claim.nth === undefined ? t.traffic(claim.total) : t.nthRoute(amount(claim.nth), claim.total)];
    default:
      return [t.groups];
  }
}

/** `initial` is a setting of the dial; without one, the proof itself is shown. */
export function showProof(initial?: number): void {
  const { problem, grid, answer } = session();
  const exhibit = new Exhibit(problem, grid);
  const [dial, setting] = [exhibit.dial(), signal<number | undefined>(undefined)];
  const isPaging = exhibit.claim().kind === 'routes';
  const turnTo = (value: number | undefined): void => {
    const within = value === undefined || !dial ? undefined : Math.max(dial.lowest, Math.min(value, dial.highest));
    exhibit.turnTo(within);
    setting.value = within;
  };
  const step = (count: -1 | 1): void => turnTo((setting.value ?? (isPaging ? 0 : (dial?.atAnswer ?? 0))) + count);
  const current = (): Exhibit => {
    // Read so that whatever shows the exhibit follows the dial.
    setting.value;
    return exhibit;
  };
  const focus = (): Focus => {
    const claim = current().claim();
    return claim.kind === 'threshold' ? { current: claim.from ?? claim.to, other: claim.to } : {};
  };

  const controls = ({ lowest, atAnswer, highest }: Dial): TemplateResult => {
    const t = insightText();
    const slide = (event: Event): void => turnTo((event.target as HTMLInputElement).valueAsNumber);
    const value = setting.value ?? atAnswer;
    const shown = isPaging ? amount(value) : PROBLEMS[problem].words().level(figure(value / 10 ** grid.decimals));
    return html`<label for="dial">${isPaging ? t.pageRoutes : t.tryAnother}${isPaging && setting.value === undefined ? nothing : html`: <b>${shown}</b>`}</label>
      <div class="dial">
        ${iconButton('back', t.previous, () => step(-1))}
        <input id="dial" type="range" min=${lowest} max=${highest} .value=${live(String(value))} aria-valuetext=${shown} @input=${slide} />
        ${iconButton('forward', t.next, () => step(1))}
      </div>
      ${isPaging && highest === 1e6 ? html`<p class="quiet">${t.firstMillion}</p>` : nothing}
      <div class="actions"><button ?disabled=${setting.value === undefined} @click=${() => turnTo(undefined)}>${t.backToProof}</button></div>`;
  };

  pause();
  selected.value = undefined;
  if (initial !== undefined) turnTo(initial);
  begin({
    id: 'proof',
    hidesPanels: true,
    exhibit: current,
    focus,
    step,
    side: () =>
      card(
        insightText().proofTitle,
        leave,
        html`<p>${sentence(answer.value ? conclusion(problem, answer.value) : insightText().working)}</p>${dial ? controls(dial) : nothing}`,
      ),
    caption: () =>
      html`<p class="narration" data-testid="proof" aria-live="polite">${sentence(sentencesOf(current().claim()).join(' '), focus())}</p>`,
    link: () => (setting.value === undefined ? 'proof' : `proof:${setting.value}`),
    leave: () => exhibit.free(),
  });
}
