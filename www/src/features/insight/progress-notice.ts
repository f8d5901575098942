// Long work between frames, under a notice that shows how far it has got and offers to cancel it.

import { effect, signal } from '@preact/signals-core';
import { runInSlices, type Task } from '../../model/slices.ts';
import type { Workspace } from '../../model/workspace.ts';
import { type Notice, notice } from '../../ui/notice.ts';
import { yieldToAll } from '../../ui/scheduling.ts';
import { insightText } from './text.ts';

/** Quicker work ends with no notice, which would only flash. */
const QUIET_MS = 100;

/** There is one at a time: the next takes its place. */
export const runningTask = signal<Task<unknown> | undefined>(undefined);

/** Shows the task's result, unless it is cancelled, or the session or the activity ends first. */
export async function workUnderNotice<Result>(
  { session, view }: Workspace,
  task: Task<Result>,
  text: () => string,
  show: (result: Result) => void,
): Promise<void> {
  const start = performance.now();
  const progress = signal<number | undefined>(undefined);
  const cancel = { text: () => insightText().cancel, take: () => (notice.value = undefined) };
  const working: Notice = { text, isError: false, offer: cancel, progress };
  const cancelling = new AbortController();
  let isShown = false;
  runningTask.value = task;
  const stopWatching = effect(() => {
    if (runningTask.value !== task || (notice.value !== working && isShown)) cancelling.abort();
  });
  const showProgress = (): Promise<void> => {
    if (task.progress !== undefined) progress.value = Math.round(task.progress * 50) / 50;
    if (!isShown && performance.now() - start > QUIET_MS) notice.value = working;
    isShown ||= notice.value === working;
    return yieldToAll();
  };
  const stop = AbortSignal.any([session.lifetime.signal, view.activityLifetime.signal, cancelling.signal]);
  try {
    await runInSlices(task, stop, showProgress, show);
  } finally {
    stopWatching();
    if (runningTask.value === task) runningTask.value = undefined;
    if (notice.value === working) notice.value = undefined;
  }
}
