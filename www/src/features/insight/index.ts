// The way in to the views that explain an answer, a mistake or a cost.

import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { messages } from '../../i18n/language.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { Feature, Host } from '../feature.ts';

type Views = typeof import('./views.ts');

const label = messages({ why: 'Why?' }, { why: '왜?' });

const loaded = signal<Views | undefined>(undefined);
let hasAsked = false;

async function load(): Promise<Views | undefined> {
  hasAsked = true;
  loaded.value = await loadOrWarn(import('./views.ts'));
  return loaded.value;
}

/** For drawing: nothing at first, and a redraw once the views have come. */
function viewsIfLoaded(): Views | undefined {
  if (!hasAsked) void load();
  return loaded.value;
}

export function insightFeature(host: Host): Feature {
  const { workspace } = host;
  const { activity } = workspace.view;
  const toggleProof = async (): Promise<void> => (await load())?.toggleProof(workspace);
  return {
    besideAnswer: () =>
      html`<button class="link why" aria-pressed=${activity.value?.id === 'proof'} @click=${toggleProof}>${label().why}</button>`,
    cards() {
      const { lanes } = workspace.session;
      const faults = lanes.map((lane, nth) =>
        activity.value || !lane.fault ? nothing : viewsIfLoaded()?.faultCard(host, lane, nth),
      );
      const comparesOurs = lanes.length > 1;
      if (!comparesOurs) loaded.peek()?.stopMeasuring();
      return html`${faults}${comparesOurs ? viewsIfLoaded()?.growthCard(workspace.session) : nothing}`;
    },
    async openerOf(view) {
      const [, name, number] = /^(proof|mistake)(?::(-?\d{1,15}))?$/.exec(view) ?? [];
      if (!name) return undefined;
      const views = await load();
      return (hasStep) => {
        if (name === 'proof') void views?.showProof(workspace, number === undefined ? undefined : Number(number));
        else if (workspace.session.lanes[Number(number)]?.kind === 'wrong')
          void views?.showMistake(host, Number(number), hasStep ? 'stay' : 'go');
        else return false;
        return true;
      };
    },
  };
}
