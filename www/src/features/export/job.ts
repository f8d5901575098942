// The one export that is under way.
import { signal } from '@preact/signals-core';
import { handOver, outcome } from '../../panels/hand-over/hand-over.ts';
import { exportText } from './text.ts';

/** From 0 to 1 while there is a job. */
export const progress = signal<number | undefined>(undefined);

let controller: AbortController | undefined;

export const cancel = (): void => controller?.abort();

export interface Job {
  signal: AbortSignal;
  /** From 0 to 1. */
  report(share: number): void;
}

/** Thrown for an export that would be of no use. */
export class Refusal extends Error {
  readonly reason: () => string;

  constructor(reason: () => string) {
    super(reason());
    this.reason = reason;
  }
}

/** False if it was cancelled or failed. */
export async function work(task: (job: Job) => Promise<void>): Promise<boolean> {
  if (controller) return false;
  controller = new AbortController();
  const report = (share: number): void => {
    progress.value = share;
  };
  outcome.value = undefined;
  report(0);
  try {
    await task({ signal: controller.signal, report });
    return true;
  } catch (error) {
    if (error instanceof Refusal) outcome.value = error.reason;
    else if (error instanceof DOMException)
      outcome.value = () => (error.name === 'AbortError' ? exportText().cancelled : exportText().failed);
    else throw error;
    return false;
  } finally {
    controller = undefined;
    progress.value = undefined;
  }
}

/** Makes a file and hands it to the browser. */
export const save = (name: string, make: (job: Job) => Promise<Blob>): Promise<boolean> =>
  work(async (job) => {
    const file = await make(job);
    job.signal.throwIfAborted();
    handOver(name, file);
  });
