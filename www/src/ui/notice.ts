import { signal } from '@preact/signals-core';
import { shellText } from '../app/text.ts';
import { detailOf } from '../engine/index.ts';

export interface Notice {
  /** A function, so that it follows the language. */
  text: () => string;
  isError: boolean;
  /** A button after the text. */
  offer?: { text: () => string; take: () => void };
}

/** A message above the grid. An error stays until it is dismissed or another grid opens. */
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

/** Runs `action`. If a grid is refused on the way, it says why and returns false. */
export function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    const detail = detailOf(error);
    if (!detail || !('grid' in detail)) throw error;
    warn(() => shellText().gridError(detail.grid));
    return false;
  }
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    inform(() => shellText().copied);
  } catch {
    warn(() => shellText().copyFailed);
  }
}
