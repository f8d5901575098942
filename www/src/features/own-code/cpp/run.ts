// Runs a program in C++, one run at a time. Its builds are kept, as each takes seconds.

import type { CppSources } from '../../../engine/cpp.ts';
import type { Execution } from '../../../engine/index.ts';
import { endedAs, type Order, type Outcome } from '../sandbox/python.ts';
import { type Built, build } from './build.ts';
import { pastLimit } from './limits.ts';
import { execute, type Ran } from './runner.ts';
import { smallTools } from './toolchain.ts';

interface Binary {
  id: number;
  program: Uint8Array;
  /** Its slower copy, once a run has been too deep for the browser's stack. */
  deepened?: Binary;
}

interface Builds {
  sources: CppSources;
  written: Binary | Execution;
  /** Nothing in it, if the program cannot be recorded. */
  rewritten(): Promise<Binary | undefined>;
}

const MOST_KEPT = 4;
/** The driver prints this between what a function has printed and its results. */
const SEPARATOR = '\x1e';
/** A trace may have so many bytes for each second of its trial, within limits. It fills before the time is up. */
const TRACE_BYTES_A_SECOND = 8e6;
const LEAST_TRACE_BYTES = 1e6;
const MOST_TRACE_BYTES = 30e6;
const SPARE_RECORDING_SECONDS = 4;
/** Memory that was freed still counts here, so a program has too much only at so many times its limit. */
const MEMORY_MARGIN = 2;
/** `&v[n]` reads nothing, so a judge's sanitizer lets it pass. */
const TAKES_ADDRESS = /[(,=]\s*&\s*\(?\w+\[/;
const MEGABYTE = 2 ** 20;

const kept = new Map<string, Builds>();
let binaries = 0;
let queue: Promise<unknown> = Promise.resolve();

const numbered = (program: Uint8Array): Binary => ({ id: ++binaries, program });
const binaryOf = (built: Built): Binary | Execution => ('refusal' in built ? built.refusal : numbered(built.program));

async function buildsOf(source: string, method: string | undefined): Promise<Builds> {
  const key = `${method}\n${source}`;
  const known = kept.get(key);
  kept.delete(key);
  const builds = known ?? (await newBuilds(source, method));
  kept.set(key, builds);
  for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
  return builds;
}

async function newBuilds(source: string, method: string | undefined): Promise<Builds> {
  const sources = (await smallTools()).module.sources(source, method);
  const built = await build(sources.written, sources.driver);
  let rewritten: Built | undefined;
  let binary: Binary | undefined;
  return {
    sources,
    written: binaryOf(built),
    async rewritten() {
      if (sources.rewritten && 'recipe' in built)
        rewritten ??= await build(sources.rewritten, sources.driver, built.recipe);
      if (rewritten && 'program' in rewritten) binary ??= numbered(rewritten.program);
      return binary;
    },
  };
}

function executionOf(
  { ending, status, message, fault, output, errors, seconds, isOverMemory }: Ran,
  { method }: Order,
): Execution {
  const complaint = errors.trim().split('\n').at(-1) ?? '';
  if (isOverMemory) return endedAs('out-of-memory', '', seconds);
  if (ending === 'too-much-output') return endedAs(ending, '', seconds);
  if (ending === 'endless') return { ...endedAs('error', 'stack overflow: recursion without end', seconds), ...fault };
  if (ending === 'too-deep') return pastLimit('recursion');
  if (ending === 'trapped' && /bad_alloc|bad_array_new_length/.test(complaint) && !fault) return pastLimit('memory');
  if (ending === 'exited' && status === 0) {
    const at = method ? output.lastIndexOf(SEPARATOR) : -1;
    return {
      ending: 'returned',
      output: output.slice(at + 1),
      prints: output.slice(0, Math.max(at, 0)),
      seconds,
      ...fault,
    };
  }
  const hasComplained = ending === 'exited' || /thrown|Assertion/.test(complaint);
  return {
    ...endedAs(
      'error',
      (hasComplained && complaint.replace(' in -fno-exceptions mode', '')) ||
        (status ? `exit status ${status}` : message),
      seconds,
    ),
    output,
    ...fault,
  };
}

async function runBinary(
  binary: Binary,
  { isClass, written }: CppSources,
  trial: Order,
  traceBytes: number,
  stop: AbortSignal,
): Promise<Ran | undefined> {
  const { module, support } = await smallTools();
  const seconds = trial.seconds + (traceBytes ? SPARE_RECORDING_SECONDS : 0);
  const conditions = {
    input: trial.input,
    hasInputFile: trial.hasInputFile === true,
    isCall: trial.method !== undefined,
    isSanitized: isClass && !TAKES_ADDRESS.test(written),
    traceBytes,
    // Only a judge's input has a known size.
    endlessDepth: (trial.rows ? trial.depth : undefined) ?? Number.POSITIVE_INFINITY,
    mostBytes: MEMORY_MARGIN * MEGABYTE * (trial.megabytes ?? Number.POSITIVE_INFINITY),
  };
  const run = ({ id, program }: Binary, isDeep: boolean): Promise<Ran | undefined> =>
    execute(support.wasi, { ...conditions, id, program, isDeep }, seconds, stop);
  const ran = await run(binary, false);
  if (ran?.ending !== 'too-deep' || !('Suspending' in WebAssembly)) return ran;
  const program = binary.deepened?.program ?? module.deepened(binary.program);
  if (!program) return ran;
  binary.deepened ??= numbered(program);
  return run(binary.deepened, true);
}

async function runNow(source: string, trial: Order, stop: AbortSignal): Promise<Outcome> {
  stop.throwIfAborted();
  const { sources, written, rewritten } = await buildsOf(source, trial.method);
  stop.throwIfAborted();
  if (!('program' in written)) return { execution: written };
  const recording = trial.record ? await rewritten() : undefined;
  const traceBytes = Math.min(Math.max(trial.seconds * TRACE_BYTES_A_SECOND, LEAST_TRACE_BYTES), MOST_TRACE_BYTES);
  const ran = await runBinary(recording ?? written, sources, trial, recording ? Math.round(traceBytes) : 0, stop);
  if (!ran) return { execution: endedAs('timed-out', '', trial.seconds) };
  const execution = executionOf(ran, trial);
  const record = recording && (await smallTools()).module.record(source, ran.trace);
  if (!record) return { execution };
  const { numbers, ...parts } = record;
  const cut = record.isCut && endedAs('timed-out', '', ran.seconds);
  return { execution: { ...(cut || execution), ...parts }, numbers: Int32Array.from(numbers) };
}

/** Throws only the reason of `stop`. */
export function runCpp(source: string, trial: Order, stop: AbortSignal): Promise<Outcome> {
  const outcome = queue
    .then(() => runNow(source, trial, stop))
    .catch((error: unknown) => {
      stop.throwIfAborted();
      return { execution: pastLimit('compiler', error instanceof Error ? error.message : String(error)) };
    });
  queue = outcome.catch(() => undefined);
  return outcome;
}
