// Handing the user a text or a file from a dialog, for any feature.
import './hand-over.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { uiText } from '../../ui/text.ts';
import { handOverText } from './text.ts';

/** A browser may still be reading a file long after its download began. */
const KEEP_URL_MS = 60_000;

/** What came of the latest action. The page's own notices are out of reach behind the dialog. */
export const outcome = signal<(() => string) | undefined>(undefined);

export const outcomeLine = (): TemplateResult =>
  html`<p class="outcome" role="status" data-testid="outcome">${outcome.value?.()}</p>`;

export function handOver(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  outcome.value = () => handOverText().saved(name, Math.ceil(file.size / 1000));
}

/** A user's title, without what some system refuses in a file's name. */
export const asFileName = (title: string): string =>
  title
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '') || 'floodline';

export function localLinkCaution(): TemplateResult | typeof nothing {
  const t = handOverText();
  const isLocalServer = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  if (location.protocol !== 'file:' && !isLocalServer) return nothing;
  return html`<p class="caution" data-testid="local">${isLocalServer ? t.localServer : t.localFile}</p>`;
}

/** A field gives up what was typed in it only when it loses the focus, which a tap on a button may leave there. */
export function finishTyping({ currentTarget }: Event): void {
  if (currentTarget instanceof HTMLElement) currentTarget.focus();
}

/** Text to take away, with a button that copies it. Where copying is refused, it is left selected. */
export function copyField(label: string, text: () => string, button: string, look = ''): TemplateResult {
  const select = (event: Event): void => (event.target as HTMLInputElement).select();
  const copy = async (event: Event): Promise<void> => {
    const field = (event.target as HTMLElement).parentElement?.querySelector('input');
    finishTyping(event);
    try {
      await navigator.clipboard.writeText(text());
      outcome.value = () => uiText().copied;
    } catch {
      if (field) field.value = text();
      field?.focus();
      outcome.value = () => handOverText().copyByHand;
    }
  };
  return html`<div class="copy-field">
    <input readonly aria-label=${label} .value=${live(text())} @focus=${select} /><button class=${look} @click=${copy}>${button}</button>
  </div>`;
}
