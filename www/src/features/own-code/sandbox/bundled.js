// What the bundler makes of Python's files: addresses for the large ones, and the text of our own.

import runtime from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import loader from 'pyodide/pyodide.mjs?url';
import lock from 'pyodide/pyodide-lock.json?url';
import library from 'pyodide/python_stdlib.zip?url';

export { default as worker } from './worker.js?raw';

export const addresses = { loader, runtime, wasm, library, lock };

/** @type {Record<string, string>} */
const byPath = import.meta.glob('@drivers/python/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const drivers = Object.fromEntries(
  Object.entries(byPath).map(([path, text]) => [path.slice(path.lastIndexOf('/') + 1), text]),
);
