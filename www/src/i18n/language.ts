import { signal } from '@preact/signals-core';

export type Language = 'en' | 'ko';

export function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag));
  return known?.toLowerCase().startsWith('ko') ? 'ko' : 'en';
}

export const language = signal<Language>('en');

/**
 * A table of messages. The English one sets the type, so a message that Korean lacks fails the type check.
 * A sentence may hold `**bold**`, code in backticks, and cells written as `(2, 3)`.
 */
export function messages<Table>(en: Table, ko: NoInfer<Table>): (wanted?: Language) => Table {
  return (wanted = language.value) => (wanted === 'ko' ? ko : en);
}
