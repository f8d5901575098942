// Python itself. The sandbox can fetch nothing, so this file is handed over as text and imports only what it is sent.

/** @param {string} text */
const importText = (text) => import(`data:text/javascript,${encodeURIComponent(text)}`);

const FOLDER = '/floodline';

const START = `
import json, sys
sys.path.insert(0, "${FOLDER}")
from harness import Harness
def start(limit_memory, show_life):
    harness = Harness(limit_memory, show_life)
    return lambda request: json.dumps(harness.run(*json.loads(request))), harness.recorded_numbers
start
`;

const MEGABYTE = 2 ** 20;
const PAGES_PER_MEGABYTE = 16;
/** What Python holds before any program runs. */
const OWN_MEGABYTES = 48;
const SIGN_OF_LIFE_MS = 500;

const memory = { megabytes: 0, mostMegabytes: Number.POSITIVE_INFINITY };
const { grow } = WebAssembly.Memory.prototype;
/** A refusal reaches the program as a MemoryError, on its line. */
WebAssembly.Memory.prototype.grow = function (pages) {
  const megabytes = this.buffer.byteLength / MEGABYTE + pages / PAGES_PER_MEGABYTE;
  if (megabytes > memory.mostMegabytes) throw new RangeError('Out of memory.');
  memory.megabytes = megabytes;
  return grow.call(this, pages);
};

/** @param {number | undefined} megabytes */
function limitMemory(megabytes = Number.POSITIVE_INFINITY) {
  memory.mostMegabytes = OWN_MEGABYTES + megabytes;
}

/** @param {MessagePort} port */
function signsOfLife(port) {
  let shownAt = 0;
  return () => {
    if (performance.now() - shownAt < SIGN_OF_LIFE_MS) return;
    shownAt = performance.now();
    port.postMessage('alive');
  };
}

/**
 * @param {import('./files.ts').PythonFiles} files
 * @param {() => void} showLife
 * @returns {Promise<(source: string, trial: import('./python.ts').Order) => import('./python.ts').Outcome>}
 */
async function start({ loader, runtime, wasm, library, lock, drivers }, showLife) {
  /** @type {[typeof import('pyodide'), { default: import('pyodide').PyodideConfig['createPyodideModule'] }]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importText(loader),
    importText(runtime),
  ]);
  globalThis.fetch = async (address) =>
    String(address).endsWith('.wasm')
      ? new Response(wasm, { headers: { 'content-type': 'application/wasm' } })
      : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: 'https://python.invalid/',
    createPyodideModule,
    lockFileContents: lock,
    jsglobals: {},
  });
  pyodide.FS.mkdirTree(FOLDER);
  for (const [name, text] of Object.entries(drivers)) pyodide.FS.writeFile(`${FOLDER}/${name}`, text);
  // Under `runPythonAsync` a raised limit on recursion does not last.
  const [run, recordedNumbers] = pyodide.runPython(START)(limitMemory, showLife).toJs();
  return (source, trial) => {
    const execution = JSON.parse(run(JSON.stringify([source, trial])));
    if (!trial.record) return { execution };
    const bytes = recordedNumbers();
    const numbers = new Int32Array(bytes.toJs().buffer);
    bytes.destroy();
    return { execution, numbers };
  };
}

addEventListener('message', async ({ data, ports: [port] }) => {
  if (!port) return;
  /** @param {unknown} error */
  const fail = (error) => port.postMessage({ fault: String(error) });
  try {
    const run = await start(data, signsOfLife(port));
    port.onmessage = ({ data: { source, trial } }) => {
      try {
        const outcome = run(source, trial);
        port.postMessage(
          { ...outcome, megabytes: memory.megabytes - OWN_MEGABYTES },
          outcome.numbers ? [outcome.numbers.buffer] : [],
        );
      } catch (error) {
        fail(error);
      }
    };
    port.postMessage({});
  } catch (error) {
    fail(error);
  }
});
