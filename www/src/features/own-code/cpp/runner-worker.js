// Runs compiled programs, each time in a fresh instance. It is apart from the compiler, as it is ended to stop one.

/** @typedef {import('./runner.ts').Ran} Ran */
/** @typedef {typeof import('@bjorn3/browser_wasi_shim')} Shim */

/** A table of distances is longer than its map, so each byte of input allows a few more of output. */
const MOST_OUTPUT_BYTES = 2 ** 20;
const OUTPUT_PER_BYTE = 8;
/** The driver prints this before a function's results. */
const SEPARATOR = 0x1e;
const MOST_MODULES = 6;
const SYSTEM_PAGE_BYTES = 4096;
const REGULAR_FILE = 4;
/** As `deepening.rs` has it. */
const CALLS_A_STACK = 400;
const MOST_CALLS = 2_000_000;
const CALLS_A_BATCH = 125 * CALLS_A_STACK;

/** Ends a run from inside a call that the program has made. */
class Halt extends Error {
  /** @param {Ran['ending']} ending */
  constructor(ending) {
    super(ending);
    this.ending = ending;
  }
}

/** @type {Map<number, WebAssembly.Module>} */
const modules = new Map();

/** The WebAssembly JavaScript Promise Integration, which some browsers lack. */
const { Suspending, promising } = /** @type {import('./runner.ts').StackSwitching} */ (
  /** @type {unknown} */ (WebAssembly)
);

/**
 * @param {Shim} shim
 * @param {number} mostBytes
 * @param {boolean} printsFreely whether what is too much is only dropped, until the results begin
 */
function collector(shim, mostBytes, printsFreely = false) {
  let bytes = new Uint8Array(1024);
  let length = 0;
  let hasResults = false;
  const stream = new shim.ConsoleStdout((part) => {
    hasResults ||= printsFreely && part.includes(SEPARATOR);
    if (length + part.length > mostBytes && !hasResults) {
      if (printsFreely) return;
      throw new Halt('too-much-output');
    }
    if (length + part.length > bytes.length) {
      const larger = new Uint8Array(2 * (length + part.length));
      larger.set(bytes);
      bytes = larger;
    }
    bytes.set(part, length);
    length += part.length;
  });
  // As on a judge it is no terminal, so the C library does not flush each line.
  stream.fd_fdstat_get = () => ({ ret: 0, fdstat: new shim.wasi.Fdstat(REGULAR_FILE, 0) });
  return {
    stream,
    bytes: () => bytes.slice(0, length),
    text: () => new TextDecoder().decode(bytes.subarray(0, length)),
  };
}

/** A judge counts only the memory that is touched. @param {ArrayBuffer} memory */
function writtenBytes(memory) {
  const words = new Int32Array(memory);
  const step = SYSTEM_PAGE_BYTES / words.BYTES_PER_ELEMENT;
  let pages = 0;
  for (let page = 0; page < words.length; page += step) {
    let at = page;
    while (at < page + step && words[at] === 0) at += 1;
    if (at < page + step) pages += 1;
  }
  return pages * SYSTEM_PAGE_BYTES;
}

/**
 * What `runtime.cpp` and `prelude.hpp` report to. Only the first bad index is kept, as the rest may follow from it.
 * @param {() => ArrayBuffer} memory
 * @param {boolean} isSanitized
 */
function checks(memory, isSanitized) {
  /** @type {Pick<Ran, 'fault'>} */
  const found = {};
  /** @param {number} address */
  const textAt = (address) => {
    const bytes = new Uint8Array(memory(), address >>> 0, 200);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  /** @type {(file: number, line: number, message: string) => Ran['fault']} */
  const faultAt = (file, line, message) => ({
    message,
    line: textAt(file).endsWith('solution.cpp') ? line : undefined,
  });
  const imports = {
    /** @type {(file: number, line: number, index: bigint, length: number, isUnallocated: number) => void} */
    badIndex(file, line, index, length, isUnallocated) {
      const halts = isSanitized && isUnallocated;
      if (halts || !found.fault)
        found.fault = faultAt(
          file,
          line,
          `index ${index} is out of bounds${length > 0 ? ` (0 to ${length - 1})` : ' (it is empty)'}`,
        );
      if (halts) throw new Halt('halted');
    },
    /** @type {(file: number, line: number, index: bigint, type: number) => void} */
    badArrayIndex(file, line, index, type) {
      found.fault ??= faultAt(file, line, `index ${index} is out of bounds for ${textAt(type)}`);
    },
    /** @type {(file: number, line: number) => void} */
    divisionByZero(file, line) {
      found.fault = faultAt(file, line, 'division by zero');
      throw new Halt('halted');
    },
  };
  return { found, imports };
}

/** @param {unknown} error @returns {Ran['ending']} */
function endingOf(error) {
  if (error instanceof Halt) return error.ending;
  if (/call stack|too much recursion/i.test(String(error))) return 'too-deep';
  if (error instanceof WebAssembly.RuntimeError) return 'trapped';
  throw error;
}

/**
 * @param {Shim} shim
 * @param {import('./runner.ts').Run} run
 * @param {() => void} onLife called at the start, and whenever its calls go a batch of stacks deeper than before
 * @returns {Promise<Ran>}
 */
async function execute(
  shim,
  { id, program, input, hasInputFile, isCall, isSanitized, isDeep, traceBytes, mostBytes, endlessDepth },
  onLife,
) {
  const module = modules.get(id) ?? (await WebAssembly.compile(/** @type {BufferSource} */ (program)));
  if (modules.size > MOST_MODULES) modules.clear();
  modules.set(id, module);
  const stdin = new TextEncoder().encode(input);
  const stdout = collector(shim, MOST_OUTPUT_BYTES + OUTPUT_PER_BYTE * stdin.length, isCall);
  const trace = collector(shim, Number.POSITIVE_INFINITY);
  let errors = '';
  const stderr = new shim.ConsoleStdout((part) => {
    errors = (errors + new TextDecoder().decode(part)).slice(-1000);
  });
  const folder = new shim.PreopenDirectory('/', new Map());
  folder.path_open = (_, path, flags) => {
    if (traceBytes && path === 'trace') return { ret: 0, fd_obj: trace.stream };
    const isInput = hasInputFile && !(flags & shim.wasi.OFLAGS_CREAT);
    return isInput
      ? { ret: 0, fd_obj: new shim.OpenFile(new shim.File(stdin)) }
      : { ret: shim.wasi.ERRNO_NOENT, fd_obj: null };
  };
  const variables = ['FLOODLINE_TRACE=trace', `FLOODLINE_TRACE_BYTES=${traceBytes}`];
  const streams = [new shim.OpenFile(new shim.File(stdin)), stdout.stream, stderr, folder];
  const wasi = new shim.WASI(['program'], variables, streams, { debug: false });
  const { found, imports } = checks(() => exports.memory.buffer, isSanitized);
  let depth = 0;
  let batches = 0;
  /** @param {string} name */
  const onFreshStack = async (name) => {
    // The caller is suspended first, or else the page's own frames would pile up.
    await undefined;
    if (depth > endlessDepth) throw new Halt('endless');
    if (depth > MOST_CALLS) throw new Halt('too-deep');
    if (depth > batches * CALLS_A_BATCH) {
      batches += 1;
      onLife();
    }
    depth += CALLS_A_STACK;
    await promising(exports[name])();
    depth -= CALLS_A_STACK;
  };
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    floodline: {
      ...imports,
      onFreshStack: isDeep ? new Suspending((nth) => onFreshStack(`deep${nth}`)) : () => undefined,
    },
  });
  const exports = /** @type {import('./runner.ts').Exports} */ (instance.exports);
  const initialBytes = exports.memory.buffer.byteLength;
  wasi.inst = { exports };
  /** @type {Ran['ending']} */
  let ending = 'exited';
  let message = '';
  let status = 0;
  onLife();
  const began = performance.now();
  try {
    if (isDeep) await onFreshStack('_start');
    else exports._start();
  } catch (error) {
    if (error instanceof shim.WASIProcExit) status = error.code;
    else ending = endingOf(error);
    message = error instanceof Error ? error.message : '';
  }
  const seconds = (performance.now() - began) / 1000;
  try {
    if (traceBytes && ending !== 'exited') exports.fflush(0);
  } catch {
    // The crash has spoilt the C library's memory, and the trace ends a little sooner.
  }
  const { buffer } = exports.memory;
  const isOverMemory = buffer.byteLength - initialBytes > mostBytes && writtenBytes(buffer) > mostBytes;
  return {
    ending,
    status,
    message,
    errors,
    seconds,
    isOverMemory,
    output: stdout.text(),
    trace: trace.bytes(),
    ...found,
  };
}

addEventListener('message', ({ data, ports: [port] }) => {
  if (!port) return;
  const shim = import(`data:text/javascript,${encodeURIComponent(data.wasi)}`);
  port.onmessage = async ({ data: run }) => {
    try {
      port.postMessage({ ran: await execute(await shim, run, () => port.postMessage('alive')) });
    } catch (error) {
      port.postMessage({ fault: String(error) });
    }
  };
});
