import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { withBareNames } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';
import { setter } from '../../ui/controls.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { Feature, Host } from '../feature.ts';

const label = messages({ share: 'Share', qr: 'QR code' }, { share: '공유', qr: 'QR 코드' });

/** The marks round a vertex's name are for the page, and would be junk wherever it is pasted. */
function copyBareNames(event: ClipboardEvent): void {
  const selected = String(getSelection());
  if (event.defaultPrevented || withBareNames(selected) === selected) return;
  event.clipboardData?.setData('text/plain', withBareNames(selected));
  event.preventDefault();
}

export function exportFeature(host: Host): Feature {
  const share = async (): Promise<void> => (await loadOrWarn(import('./dialog.ts')))?.showShare(host);
  /** While the code is shown. */
  const qr = signal<typeof import('./qr.ts') | undefined>(undefined);
  const toggleQr = async (): Promise<void> => {
    qr.value = qr.value ? undefined : await loadOrWarn(import('./qr.ts'));
  };
  const slides = signal<typeof import('./slide-show.ts') | undefined>(undefined);
  let hasAskedForSlides = false;
  return {
    slideButtons(show) {
      if (!hasAskedForSlides) void loadOrWarn(import('./slide-show.ts')).then(setter(slides));
      hasAskedForSlides = true;
      return slides.value?.slideShowButtons(host, show);
    },
    start: () => document.addEventListener('copy', copyBareNames),
    navigation: () => html`<button class="plain" @click=${share}>${label().share}</button>`,
    presenting: () =>
      html`<button aria-pressed=${qr.value !== undefined} @click=${toggleQr}>${label().qr}</button>${qr.value?.qrCard(host.workspace, toggleQr)}`,
  };
}
