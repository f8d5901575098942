// Runs a program, one run at a time. The interpreter is kept, as it takes seconds to start.

import { signal } from '@preact/signals-core';
import type { Execution, Trial } from '../../../engine/index.ts';
import { fetchPython, type PythonFiles } from './files.ts';
import { Sandbox } from './frame.ts';

export type Order = Pick<Trial, 'input' | 'method' | 'seconds' | 'record'>;

export interface Outcome {
  execution: Execution;
  /** The record, if one was ordered. */
  numbers?: Float64Array;
  /** It would not stop, and took the interpreter with it. */
  wasKilled?: boolean;
}

/** Python could not be fetched or started. */
export class NoPython extends Error {}

/** While Python loads: the share of its files that has arrived, and then `starting`. */
export const loading = signal<number | 'starting' | undefined>(undefined);

/** A program stops itself in any loop or call of its own. Past this, it is stuck inside Python, as in `9**9**9`. */
const SPARE_SECONDS = 4;
/** A run that ends this soon after Stop spares the interpreter. */
const GRACE_MS = 300;
const LONGEST_START_MS = 120_000;

let files: PythonFiles | undefined;
let started: Promise<Sandbox> | undefined;
let queue: Promise<unknown> = Promise.resolve();

const faultIn = (reply: unknown): string | undefined =>
  typeof reply !== 'object' || reply === null ? 'No reply.' : 'fault' in reply ? String(reply.fault) : undefined;

async function start(): Promise<Sandbox> {
  try {
    loading.value = 0;
    files ??= await fetchPython((share) => {
      if (loading.peek() !== undefined) loading.value = Math.floor(share * 100) / 100;
    });
    loading.value = 'starting';
    const sandbox = new Sandbox(files);
    const timer = setTimeout(() => sandbox.close('Python did not start.'), LONGEST_START_MS);
    const fault = faultIn(await sandbox.reply());
    clearTimeout(timer);
    if (fault === undefined) return sandbox;
    sandbox.close(fault);
    throw new Error(fault);
  } catch (error) {
    started = undefined;
    throw new NoPython(error instanceof Error ? error.message : String(error));
  } finally {
    loading.value = undefined;
  }
}

export const endedAs = (ending: Execution['ending'], message = '', seconds = 0): Execution => ({
  ending,
  message,
  seconds,
});

async function runNow(source: string, trial: Order, stop: AbortSignal): Promise<Outcome> {
  stop.throwIfAborted();
  started ??= start();
  const sandbox = await started;
  stop.throwIfAborted();
  let wasKilled = false;
  const kill = (): void => {
    wasKilled = true;
    sandbox.close('Stopped.');
  };
  const timers = [setTimeout(kill, (trial.seconds * (trial.record ? 3 : 1.5) + SPARE_SECONDS) * 1000)];
  const killSoon = (): void => void timers.push(setTimeout(kill, GRACE_MS));
  stop.addEventListener('abort', killSoon);
  const reply = await sandbox.ask({ source, trial });
  stop.removeEventListener('abort', killSoon);
  timers.forEach(clearTimeout);
  const fault = faultIn(reply);
  if (fault !== undefined) {
    sandbox.close(fault);
    started = undefined;
  }
  stop.throwIfAborted();
  if (fault === undefined) return reply as Outcome;
  return { execution: wasKilled ? endedAs('timed-out', '', trial.seconds) : endedAs('own-fault', fault), wasKilled };
}

/** Throws `NoPython`, or the reason of `stop`. */
export function runPython(source: string, trial: Order, stop: AbortSignal): Promise<Outcome> {
  const outcome = queue.then(() => runNow(source, trial, stop));
  queue = outcome.catch(() => undefined);
  return outcome;
}
