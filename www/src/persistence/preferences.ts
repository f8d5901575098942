// Small things that this browser remembers between visits.

import { effect } from '@preact/signals-core';
import { browserLanguage, type Language, language } from '../i18n/language.ts';
import type { View } from '../model/view.ts';
import { warn } from '../ui/notice.ts';
import { chosenTheme, watchSystemTheme } from '../ui/theme.ts';
import { parseFragment } from './fragment.ts';
import { linkText } from './text.ts';

type PreferenceName = 'theme' | 'lang' | 'last' | 'code' | 'earlier-code' | 'code-input' | 'code-expected' | 'problems';

export function recall(name: PreferenceName): string | undefined {
  try {
    return localStorage.getItem(`floodline:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False where storage is full or blocked. */
export function remember(view: View, name: PreferenceName, value: string): boolean {
  try {
    if (!view.isEmbedded.peek()) localStorage.setItem(`floodline:${name}`, value);
    return true;
  } catch {
    return false;
  }
}

const isLanguage = (tag: string | undefined): tag is Language => tag === 'en' || tag === 'ko';

let isChoice = true;

/** Sets the language without remembering it: a link's language is its sender's choice. */
export function setLanguage(tag: string | undefined): void {
  isChoice = false;
  if (isLanguage(tag)) language.value = tag;
  isChoice = true;
}

function recallPreferences(): void {
  const theme = recall('theme');
  if (theme === 'light' || theme === 'dark') chosenTheme.value = theme;
  setLanguage(recall('lang'));
}

export function watchPreferences(view: View): void {
  let hasWarned = false;
  const watch = (name: PreferenceName, choice: { value: string | undefined }): void => {
    let isFirst = true;
    effect(() => {
      const { value } = choice;
      if (value && !isFirst && isChoice && !remember(view, name, value) && !hasWarned) {
        hasWarned = true;
        warn(() => linkText().choiceNotKept);
      }
      isFirst = false;
    });
  };
  watch('theme', chosenTheme);
  watch('lang', language);
}

/** Needs no engine, so that even a page that cannot start speaks the right language. */
export function chooseLanguageAndTheme(): void {
  language.value = browserLanguage();
  watchSystemTheme();
  recallPreferences();
  setLanguage(parseFragment(location.hash).lang);
}
