import { language } from '../i18n/language.ts';
import { themeName } from '../ui/theme.ts';

export type Mode = 'front' | 'embedded' | 'presenting' | 'normal';

/** Puts the language, the theme and the mode on the root element, where the styles look for them. */
export function markDocument(mode: Mode): void {
  const page = document.documentElement;
  for (const [name, value] of Object.entries({ lang: language.value, 'data-theme': themeName(), 'data-mode': mode })) {
    if (page.getAttribute(name) !== value) page.setAttribute(name, value);
  }
}
