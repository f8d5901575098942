// Runs a program, one run at a time. The interpreter is kept, as it takes seconds to start.

import { signal } from '@preact/signals-core';
import { type Execution, type Trial, withPlainSpaces } from '../../../engine/index.ts';
import { fetchPython, type PythonFiles } from './files.ts';
import { faultIn, Sandbox } from './frame.ts';

export type Order = Pick<Trial, 'input' | 'method' | 'seconds' | 'record'> & Partial<Trial>;

export interface Outcome {
  execution: Execution;
  /** The record, if one was ordered. */
  numbers?: Int32Array;
  /** It would not stop or it crashed, and took the interpreter with it. */
  wasKilled?: boolean;
  /** What the interpreter holds for programs by now. */
  megabytes?: number;
}

/** Python could not be fetched or started. */
export class NoPython extends Error {}

/** While Python loads: the share of its files that has arrived, and then `starting`. */
export const loading = signal<number | 'starting' | undefined>(undefined);

/**
 * A program stops itself in any loop or call of its own. With no sign of life for so many times its seconds, and so many
 * more, it is stuck inside Python, as in `9**9**9`, however busy the machine is.
 */
const PATIENCE = 3;
const SPARE_SECONDS = 4;
/** An interpreter never gives memory back. So one that holds this much is ended once it has been idle so long. */
const MOST_KEPT_MEGABYTES = 256;
const IDLE_MS = 3000;
/** A run that ends this soon after Stop spares the interpreter. */
const GRACE_MS = 300;
const LONGEST_START_MS = 120_000;

let files: PythonFiles | undefined;
let started: Promise<Sandbox> | undefined;
let heldMegabytes = 0;
let retirement: ReturnType<typeof setTimeout> | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function start(): Promise<Sandbox> {
  try {
    loading.value = 0;
    files ??= await fetchPython((share) => {
      if (loading.peek() !== undefined) loading.value = Math.floor(share * 100) / 100;
    });
    loading.value = 'starting';
    const sandbox = new Sandbox({ ...files });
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

async function retire(): Promise<void> {
  const retired = started;
  started = undefined;
  heldMegabytes = 0;
  (await retired)?.close('Retired.');
}

async function runNow(source: string, trial: Order, stop: AbortSignal): Promise<Outcome> {
  stop.throwIfAborted();
  clearTimeout(retirement);
  // What an earlier run has left to the interpreter would be given to this one as well.
  if (heldMegabytes > (trial.megabytes ?? Number.POSITIVE_INFINITY)) await retire();
  started ??= start();
  const sandbox = await started;
  stop.throwIfAborted();
  let wasKilled = false;
  const kill = (): void => {
    wasKilled = true;
    sandbox.close('Stopped.');
  };
  let stuckTimer: ReturnType<typeof setTimeout> | undefined;
  let stopTimer: typeof stuckTimer;
  const wait = (): void => {
    clearTimeout(stuckTimer);
    stuckTimer = setTimeout(kill, (PATIENCE * trial.seconds + SPARE_SECONDS) * 1000);
  };
  const killSoon = (): void => {
    stopTimer = setTimeout(kill, GRACE_MS);
  };
  wait();
  stop.addEventListener('abort', killSoon);
  const reply = await sandbox.ask({ source: withPlainSpaces(source), trial }, wait);
  stop.removeEventListener('abort', killSoon);
  clearTimeout(stuckTimer);
  clearTimeout(stopTimer);
  const fault = faultIn(reply);
  heldMegabytes = fault === undefined ? ((reply as Outcome).megabytes ?? 0) : 0;
  if (fault !== undefined) await retire();
  else if (heldMegabytes > MOST_KEPT_MEGABYTES) retirement = setTimeout(retire, IDLE_MS);
  stop.throwIfAborted();
  if (fault === undefined) return reply as Outcome;
  const execution = wasKilled ? endedAs('timed-out', '', trial.seconds) : endedAs('own-fault', fault);
  return { execution, wasKilled: true };
}

/** Throws `NoPython`, or the reason of `stop`. */
export function runPython(source: string, trial: Order, stop: AbortSignal): Promise<Outcome> {
  const outcome = queue.then(() => runNow(source, trial, stop));
  queue = outcome.catch(() => undefined);
  return outcome;
}
