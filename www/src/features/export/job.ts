// The one export that is under way, and the saving of its result.
import { signal } from '@preact/signals-core';
import { exportText } from './text.ts';

/** A browser may still be reading a file long after its download began. */
const KEEP_URL_MS = 60_000;

/** From 0 to 1 while there is a job. */
export const progress = signal<number | undefined>(undefined);
/** What came of the latest action. The page's own notices are out of reach behind the dialog. */
export const outcome = signal<(() => string) | undefined>(undefined);

let controller: AbortController | undefined;

export const cancel = (): void => controller?.abort();

export interface Job {
  signal: AbortSignal;
  /** From 0 to 1. */
  report(share: number): void;
}

/** Makes a file and hands it to the browser. False if that was cancelled or failed. */
export async function save(name: string, make: (job: Job) => Promise<Blob>): Promise<boolean> {
  if (controller) return false;
  controller = new AbortController();
  const report = (share: number): void => {
    progress.value = share;
  };
  outcome.value = undefined;
  report(0);
  try {
    const file = await make({ signal: controller.signal, report });
    controller.signal.throwIfAborted();
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
    outcome.value = () => exportText().saved(name, Math.ceil(file.size / 1000));
    return true;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    outcome.value = () => (error.name === 'AbortError' ? exportText().cancelled : exportText().failed);
    return false;
  } finally {
    controller = undefined;
    progress.value = undefined;
  }
}
