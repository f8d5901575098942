// Links, saved files and what the browser remembers.
import { html, type TemplateResult } from 'lit-html';
import { isEmbedded } from '../model/view.ts';
import { arrived } from '../ui/lazy.ts';
import { notice } from '../ui/notice.ts';
import { watchScreen, whileOpening } from './address.ts';
import { linkIn, parseFragment } from './fragment.ts';
import { recall, recallPreferences, speak, watchPreferences } from './preferences.ts';
import { restore } from './restore.ts';
import { shareText } from './text.ts';

export { isSavedSession } from './fragment.ts';

const share = async (): Promise<void> => (await arrived(import('../features/export/dialog.ts')))?.showShare();

export const shareButton = (): TemplateResult =>
  html`<button class="plain" @click=${share}>${shareText().share}</button>`;

/** Opens a pasted link or the text of a saved file. If it cannot, it says why and leaves what is open alone. */
export function openSavedSession(text: string): Promise<void> {
  const keys = parseFragment(linkIn(text));
  const mode = isEmbedded.value ? 'embed' : keys.mode === 'embed' ? undefined : keys.mode;
  return whileOpening(() => restore({ ...keys, mode }), false);
}

const openAddress = (): Promise<void> => whileOpening(() => restore(parseFragment(location.hash)), true);

function offerLastGrid(): void {
  const last = recall('last');
  if (!last || location.hash.length > 1) return;
  const take = (): void => void whileOpening(() => restore({ ...parseFragment(last), lang: undefined }), false);
  notice.value = { text: () => shareText().lastGrid, isError: false, offer: { text: () => shareText().reopen, take } };
}

/** Needs no engine, so that even a page that cannot start speaks the right language. */
export function chooseLanguageAndTheme(): void {
  recallPreferences();
  speak(parseFragment(location.hash).lang);
}

export async function openFirstSession(): Promise<void> {
  addEventListener('hashchange', openAddress);
  await openAddress();
  offerLastGrid();
  watchPreferences();
  watchScreen();
}
