// Runs a compiled program in a sandbox of its own, which is ended to stop it.

import { faultIn, Sandbox } from '../sandbox/frame.ts';
import worker from './runner-worker.js?raw';

export interface Run {
  /** The same for the same program. */
  id: number;
  program: Uint8Array;
  input: string;
  hasInputFile: boolean;
  isCall: boolean;
  /** Whether its judge stops at an index beyond a vector's memory. */
  isSanitized: boolean;
  /** Whether it is the copy that moves to fresh stacks. */
  isDeep: boolean;
  /** None, unless it records. */
  traceBytes: number;
  /** The memory that it may write to. */
  mostBytes: number;
  /** A depth of calls that only endless recursion reaches. */
  endlessDepth: number;
}

export interface Ran {
  ending: 'exited' | 'trapped' | 'halted' | 'too-deep' | 'endless' | 'too-much-output';
  status: number;
  /** The browser's, for a trap. */
  message: string;
  /** The first bad index, or what has halted it. */
  fault?: { message: string; line: number | undefined } | undefined;
  output: string;
  /** The end of stderr. */
  errors: string;
  trace: Uint8Array;
  seconds: number;
  isOverMemory: boolean;
}

export type Exports = Record<string, unknown> & {
  memory: WebAssembly.Memory;
  _start(): void;
  fflush(file: number): void;
};

export interface StackSwitching {
  Suspending: new (call: (nth: number) => Promise<void>) => () => void;
  promising(exported: unknown): () => Promise<void>;
}

const LONGEST_START_MS = 30_000;
/** For the reply to be made and to arrive. */
const SPARE_MS = 250;
/** Making fresh stacks is slow, and is our work. So a run gets this much longer each time that it has made a batch. */
const SPARE_MS_A_BATCH = 1000;

let sandbox: Sandbox | undefined;

/** Nothing, if it had to be stopped. Throws if the sandbox fails, or the reason of `stop`. */
export async function execute(wasi: string, run: Run, seconds: number, stop: AbortSignal): Promise<Ran | undefined> {
  stop.throwIfAborted();
  sandbox ??= new Sandbox({ worker, wasi });
  const running = sandbox;
  let isTimedOut = false;
  const close = (): void => running.close('The program did not start.');
  let timer = setTimeout(close, LONGEST_START_MS);
  const timeOut = (): void => {
    isTimedOut = true;
    close();
  };
  let deadline: number | undefined;
  // The first sign of life is the program's start, and each later one a batch of stacks.
  const onLife = (): void => {
    deadline = deadline === undefined ? performance.now() + seconds * 1000 + SPARE_MS : deadline + SPARE_MS_A_BATCH;
    clearTimeout(timer);
    timer = setTimeout(timeOut, deadline - performance.now());
  };
  stop.addEventListener('abort', close);
  const reply = await running.ask(run, onLife);
  stop.removeEventListener('abort', close);
  clearTimeout(timer);
  const fault = faultIn(reply);
  // The stacks of a deep run that was cut off stay with its worker, and enough of them bring the tab down.
  const hasLeftStacks = run.isDeep && fault === undefined && (reply as { ran: Ran }).ran.ending !== 'exited';
  if (fault !== undefined || hasLeftStacks || stop.aborted) {
    close();
    sandbox = undefined;
  }
  stop.throwIfAborted();
  if (isTimedOut) return undefined;
  if (fault !== undefined) throw new Error(fault);
  return (reply as { ran: Ran }).ran;
}
