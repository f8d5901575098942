// "Why?": both halves of the answer's proof, and a dial to try other values.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { conclusion } from '../../catalog/answers.ts';
import { proofOnGraph } from '../../catalog/graphs/reasons.ts';
import { sentenceOf, wordsOf } from '../../catalog/index.ts';
import { terms } from '../../catalog/terms.ts';
import type { Claim, Dial } from '../../engine/index.ts';
import { type Exhibit, Proving } from '../../engine/index.ts';
import { amount, figure, placeName } from '../../i18n/format.ts';
import type { Focus } from '../../model/focus.ts';
import type { Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { sentence } from '../../panels/sentence.ts';
import { card, iconButton } from '../../ui/controls.ts';
import { workUnderNotice } from './progress-notice.ts';
import { insightText } from './text.ts';

export function toggleProof(workspace: Workspace): void {
  const { view } = workspace;
  if (view.activity.value?.id === 'proof') view.leave();
  else void showProof(workspace);
}

function sentencesOf(session: Session, claim: Claim): (string | undefined)[] {
  const t = insightText();
  const { problem, answer } = session;
  const words = wordsOf(problem);
  const value = figure(answer.value ?? '');
  switch (claim.kind) {
    case 'threshold': {
      const { from, to, failing, region } = claim;
      if (failing === undefined) return [value === 'always' ? t.lastingRoute : t.freeRoute];
      const notLess = sentenceOf(problem, 'notLess')(figure(failing), amount(region ?? 0));
      if (!to) return [region === undefined ? notLess : t.cutOff(amount(region))];
      return [
        sentenceOf(problem, 'enough')(value, from ? t.between(placeName(from), placeName(to)) : placeName(to)),
        notLess,
      ];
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
    case 'groups':
      return [value === '0' ? t.noGroups : t.groups(session.grid.neighbours === 8)];
    case 'layers':
      return [claim.moves === undefined ? t.noLayers : t.layers(claim.moves, claim.walls)];
    case 'days':
      return [claim.unreached > 0 ? t.unreached(amount(claim.unreached)) : t.days];
    case 'levels':
      return [t.levels(amount(claim.flooded))];
    case 'lengths':
      return [claim.cells === 0 ? t.noCells : t.lengths(claim.cells)];
    case 'climbs':
      return [value === '0' ? t.noCells : t.climbs];
    case 'forest':
    case 'cycle':
    case 'search-tree':
    case 'order':
    case 'no-order':
      return proofOnGraph(claim, problem, session.graph?.isDirected === true);
    case 'most-islands':
      if (claim.islands === 0) return [t.noCells];
      return [
        t.mostIslands(words.level(figure(claim.level)), amount(claim.islands)),
        t.everyLevel(amount(claim.levels), claim.counts.join(', ') || undefined),
      ];
    case 'islands':
      return [
        claim.islands === 0
          ? `**${words.level(figure(claim.level))}**: ${t.noGroups}`
          : t.islands(words.level(figure(claim.level)), amount(claim.islands)),
      ];
  }
}

/** `initial` is a setting of the dial; without one, the proof itself is shown. */
export async function showProof(workspace: Workspace, initial?: number): Promise<void> {
  const { problem, grid, lanes } = workspace.session;
  // Before the wait, after which a link has chosen its own cell.
  workspace.view.selected.value = undefined;
  const show = (exhibit: Exhibit): void => present(workspace, exhibit, initial);
  await workUnderNotice(workspace, new Proving(problem, grid, lanes[0].method), () => insightText().proving, show);
}

function present(workspace: Workspace, exhibit: Exhibit, initial: number | undefined): void {
  const { view } = workspace;
  const { problem, judge, grid, answer } = workspace.session;
  const dial = exhibit.dial();
  const setting = signal<number | undefined>(undefined);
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
    const shown = isPaging ? amount(value) : wordsOf(problem).level(figure(value / 10 ** grid.decimals));
    return html`<label for="dial">${isPaging ? t.pageRoutes : t.tryAnother}${isPaging && setting.value === undefined ? nothing : html`: <b>${shown}</b>`}</label>
      <div class="dial">
        ${iconButton('back', t.previous, () => step(-1))}
        <input id="dial" type="range" min=${lowest} max=${highest} .value=${live(String(value))} aria-valuetext=${shown} @input=${slide} />
        ${iconButton('forward', t.next, () => step(1))}
      </div>
      ${isPaging && highest === 1e6 ? html`<p class="quiet">${t.firstMillion}</p>` : nothing}
      <div class="actions"><button ?disabled=${setting.value === undefined} @click=${() => turnTo(undefined)}>${t.backToProof}</button></div>`;
  };

  workspace.player.pause();
  if (initial !== undefined) turnTo(initial);
  view.begin({
    id: 'proof',
    exhibit: current,
    focus,
    step,
    side: () =>
      card(
        insightText().proofTitle,
        view.leave,
        html`<p>${sentence(workspace, answer.value !== undefined ? conclusion(problem, answer.value, judge) : terms().working)}</p>${dial ? controls(dial) : nothing}`,
      ),
    caption: () =>
      html`<p class="narration" data-testid="proof" aria-live="polite">${sentence(workspace, sentencesOf(workspace.session, current().claim()).join(' '), focus())}</p>`,
    link: () => (setting.value === undefined ? 'proof' : `proof:${setting.value}`),
  });
  view.activityLifetime.own(exhibit);
}
