import { html } from 'lit-html';
import { messages } from '../../i18n/language.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { Feature, Host } from '../feature.ts';

const label = messages({ share: 'Share' }, { share: '공유' });

export function exportFeature(host: Host): Feature {
  const share = async (): Promise<void> => (await loadOrWarn(import('./dialog.ts')))?.showShare(host);
  return { navigation: () => html`<button class="plain" @click=${share}>${label().share}</button>` };
}
