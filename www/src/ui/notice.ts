import { type ReadonlySignal, signal } from '@preact/signals-core';

export interface Notice {
  /** A function, so that it follows the language. */
  text: () => string;
  isError: boolean;
  /** A button after the text. */
  offer?: { text: () => string; take: () => void };
  /** A bar before that button: from 0 to 1, if that is known. */
  progress?: ReadonlySignal<number | undefined>;
}

/** The page's one message. An error stays until something clears it. */
export const notice = signal<Notice | undefined>(undefined);

const NEWS_MS = 6000;

export function warn(text: () => string): void {
  notice.value = { text, isError: true };
}

export function inform(text: () => string): void {
  const news = { text, isError: false };
  notice.value = news;
  setTimeout(() => {
    if (notice.value === news) notice.value = undefined;
  }, NEWS_MS);
}
