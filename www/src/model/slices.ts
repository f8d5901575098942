// Long work in wasm, done a slice at a time so that the page stays usable.

import type { WasmObject } from '../engine/index.ts';

export interface Task<Result> extends WasmObject {
  /** Undefined until it is done. */
  work(milliseconds: number): Result | undefined;
  readonly progress?: number;
}

const SLICE_MS = 8;

/**
 * Works the task until it is done or `signal` aborts, and frees it.
 * The result goes to `take` and is not returned, since the signal could abort while the caller awaited it.
 */
export async function runInSlices<Result>(
  task: Task<Result>,
  signal: AbortSignal,
  betweenSlices: () => Promise<void>,
  take: (result: Result) => void,
): Promise<void> {
  try {
    while (!signal.aborted) {
      const result = task.work(SLICE_MS);
      if (result !== undefined) return take(result);
      await betweenSlices();
    }
  } finally {
    task.free();
  }
}
