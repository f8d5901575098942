// Long work between frames, under a notice that shows how far it has got and offers to cancel it.

import { signal } from '@preact/signals-core';
import type { Workspace } from '../../model/workspace.ts';
import { type Notice, notice } from '../../ui/notice.ts';
import { yieldToBrowser } from '../../ui/scheduling.ts';
import { insightText } from './text.ts';

const SLICE_MS = 8;
/** Quicker work ends with no notice, which would only flash. */
const QUIET_MS = 100;

export interface Task<Result> {
  /** Undefined until it is done. */
  work(milliseconds: number): Result | undefined;
  readonly progress?: number;
  free(): void;
}

/** There is one at a time: the next takes its place. */
export const runningTask = signal<Task<unknown> | undefined>(undefined);

/**
 * Works the task, frees it, and shows its result, unless it is cancelled or the session or the activity changes.
 * The result is not awaited, since the session could be replaced during that wait.
 */
export async function inSlices<Result>(
  workspace: Workspace,
  task: Task<Result>,
  text: () => string,
  show: (result: Result) => void,
): Promise<void> {
  const [{ session, view }, start, progress] = [workspace, performance.now(), signal<number | undefined>(undefined)];
  const activity = view.activity.value;
  const cancel = { text: () => insightText().cancel, take: () => (notice.value = undefined) };
  const working: Notice = { text, isError: false, offer: cancel, progress };
  let isShown = false;
  const isWanted = (): boolean =>
    runningTask.value === task &&
    workspace.session === session &&
    view.activity.value === activity &&
    (!isShown || notice.value === working);
  runningTask.value = task;
  let result: Result | undefined;
  try {
    while (isWanted()) {
      result = task.work(SLICE_MS);
      if (result !== undefined) break;
      if (task.progress !== undefined) progress.value = Math.round(task.progress * 50) / 50;
      if (!isShown && performance.now() - start > QUIET_MS) [notice.value, isShown] = [working, true];
      await yieldToBrowser();
    }
  } finally {
    task.free();
    if (runningTask.value === task) runningTask.value = undefined;
    if (notice.value === working) notice.value = undefined;
  }
  if (result !== undefined) show(result);
}
