import { html, nothing } from 'lit-html';
import { messages } from '../../i18n/language.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { Feature, Host } from '../feature.ts';

const label = messages({ predict: 'Predict' }, { predict: '예측' });

const load = () => loadOrWarn(import('./predict.ts'));

export function predictFeature(host: Host): Feature {
  const { view } = host.workspace;
  const start = async (): Promise<void> => (await load())?.predict(host);
  return {
    navigation() {
      if (host.workspace.program.value) return nothing;
      const isOpen = view.activity.value?.id === 'predict';
      return html`<button class="plain" aria-pressed=${isOpen} @click=${isOpen ? view.leave : start}>${label().predict}</button>`;
    },
    async openerOf(linked) {
      const module = linked === 'predict' ? await load() : undefined;
      if (!module) return undefined;
      return () => {
        module.predict(host, true);
        return true;
      };
    },
  };
}
