// Clang itself. The sandbox can fetch nothing, so this file is handed over as text and imports only what it is sent.

/** @typedef {import('@yowasp/clang').Tree} Tree */

const STACK_BYTES = 2 ** 28;
const MOST_MEMORY_BYTES = 2 ** 30 + STACK_BYTES;
const LIBRARIES = '/usr/lib/wasm32-wasip1';
const LINKING = [
  ...[`-L${LIBRARIES}`, `${LIBRARIES}/crt1-command.o`, 'runtime.o', 'reading.o', 'program.o', '-o', 'program.wasm'],
  ...['-lc++', '-lc++abi', '-lc-printscan-long-double', '-lc', '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a'],
  ...['signal', 'process-clocks', 'mman'].map((part) => `-lwasi-emulated-${part}`),
  ...['--stack-first', '-z', `stack-size=${STACK_BYTES}`, `--max-memory=${MOST_MEMORY_BYTES}`],
  // For `reading.cpp`: `cin >>` of an int and of a long long.
  ...['i', 'x'].map((type) => `--wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`),
  ...['--strip-all', '--export=fflush'],
];

/**
 * @param {import('./toolchain.ts').CompilerFiles} files
 * @returns {Promise<(job: import('./toolchain.ts').Job) => import('./toolchain.ts').Compiled>}
 */
async function start({ support, clang, library, precompiled }) {
  /** @param {string} name */
  const small = (name) => Uint8Array.from(atob(support.base64[name] ?? ''), (letter) => letter.charCodeAt(0));
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, '');
    const contents = name.endsWith('.tar') ? library : name === 'llvm.core.wasm' ? clang : small(name);
    return new Response(contents, { headers: { 'content-type': 'application/wasm' } });
  };
  /** @type {typeof import('@yowasp/clang')} */
  const { commands } = await import(`data:text/javascript,${encodeURIComponent(support.clang)}`);
  await commands['clang++'](undefined, {}, { fetchProgress: () => undefined });
  const fixed = { own: support.headers, 'all.pch': new Uint8Array(precompiled) };
  const objects = Object.fromEntries(['runtime.o', 'reading.o', 'recorder.o'].map((name) => [name, small(name)]));

  return ({ files, flags, isRecorded }) => {
    const decoder = new TextDecoder();
    let said = '';
    /** @param {Uint8Array | null} bytes */
    const hear = (bytes) => {
      if (bytes) said += decoder.decode(bytes, { stream: true });
    };
    const options = { synchronously: true, decodeASCII: false, stdout: hear, stderr: hear };
    try {
      const compiling = [...support.flags, ...flags, '-c', '-o', 'program.o'];
      const compiled = /** @type {Tree} */ (commands['clang++'](compiling, { ...fixed, ...files }, options));
      const linking = [...LINKING, ...(isRecorded ? ['recorder.o'] : [])];
      const linked = commands['wasm-ld'](linking, { ...objects, 'program.o': compiled['program.o'] ?? '' }, options);
      return { program: /** @type {Uint8Array} */ (/** @type {Tree} */ (linked)['program.wasm']).slice(), said };
    } catch (error) {
      if (error instanceof Error && 'code' in error) return { said };
      throw error;
    }
  };
}

addEventListener('message', async ({ data, ports: [port] }) => {
  if (!port) return;
  /** @param {unknown} error */
  const fail = (error) => port.postMessage({ fault: String(error) });
  try {
    const compile = await start(data);
    port.onmessage = ({ data: job }) => {
      try {
        port.postMessage(compile(job));
      } catch (error) {
        fail(error);
      }
    };
    port.postMessage({});
  } catch (error) {
    fail(error);
  }
});
