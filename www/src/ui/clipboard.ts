import { inform, warn } from './notice.ts';
import { uiText } from './text.ts';

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    inform(() => uiText().copied);
  } catch {
    warn(() => uiText().copyFailed);
  }
}
