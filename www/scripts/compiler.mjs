// Packs clang for the page, in www/pkg/compiler: its own files, our headers and objects, and a precompiled header.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { announce, Failure, root } from './shell.mjs';

/** @typedef {import('@yowasp/clang').Tree} Tree */

const CLANG = join(root, 'node_modules', '@yowasp', 'clang', 'gen');
const FOLDER = join(root, 'www', 'pkg', 'compiler');
/** Some hosts take no larger file. */
const MOST_BYTES = 25_000_000;
/** A program must be compiled with the flags of the precompiled header. Where a judge is lenient, so are they. */
const FLAGS = [
  ...['-w', '-fno-exceptions', '-fwrapv', '-fno-strict-aliasing', '-fno-strict-return', '-fno-finite-loops'],
  ...['-ftrivial-auto-var-init=zero', '-Wno-c++11-narrowing', '-Wno-register', '-Wno-reserved-user-defined-literal'],
  ...['-Xclang', '-fsanitize=array-bounds,integer-divide-by-zero'],
  ...['-Xclang', '-fsanitize-recover=array-bounds,integer-divide-by-zero'],
  ...['-DONLINE_JUDGE', '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE', '-D_WASI_EMULATED_PROCESS_CLOCKS'],
  ...['-D_WASI_EMULATED_SIGNAL', '-D_WASI_EMULATED_MMAN', '-I/own'],
];
/** For each container's header: how many entries can be indexed, and how many a judge's sanitizer lets pass. */
const INDEXED = {
  '__vector/vector.h': 'size(), capacity()',
  '__vector/vector_bool.h': 'size(), ~0UL',
  array: '_Size, ~0UL',
  deque: 'size(), ~0UL',
  string: 'size() + 1, ~0UL',
};

/** @param {string} path */
const own = (path) => readFileSync(join(root, path), 'utf8');

/**
 * @param {string} text
 * @param {string | RegExp} part
 * @param {string} replacement
 */
function patched(text, part, replacement) {
  const result = text.replaceAll(part, replacement);
  if (result === text) throw new Failure(`This release of clang has no ${part}.`);
  return result;
}

/** Its own copies a file whole at each write, and it looks for its files beside its script. */
function clangScript() {
  const copying = /const newData = new Uint8Array\(Math\.max\(this\.file\.data\.length, .*\s+newData\.set\(.*/g;
  const doubling = `const { data } = this.file;
    const length = Math.max(data.length, offset + contents.length);
    const fits = this.file.room === data.buffer && length <= data.buffer.byteLength;
    if (!fits) new Uint8Array(this.file.room = new ArrayBuffer(2 * length)).set(data);
    const newData = new Uint8Array(this.file.room, 0, length);`;
  return patched(readFileSync(join(CLANG, 'bundle.js'), 'utf8'), copying, doubling);
}

/** @param {string} address */
const clangAt = (address) => patched(clangScript(), 'import.meta.url', JSON.stringify(address));

async function wasiScript() {
  const entry = join(root, 'node_modules', '@bjorn3', 'browser_wasi_shim', 'dist', 'index.js');
  const lib = { entry, formats: /** @type {['es']} */ (['es']) };
  const built = await build({ configFile: false, publicDir: false, logLevel: 'warn', build: { write: false, lib } });
  const [bundle] = [built].flat();
  if (!bundle || !('output' in bundle)) throw new Failure('Vite returned no bundle.');
  return bundle.output[0].code;
}

/**
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function pack(name, contents) {
  const packed = gzipSync(contents);
  if (packed.length > MOST_BYTES) throw new Failure(`The compiler's ${name} has ${packed.length} bytes.`);
  // Under the name `.gz`, some servers would have the browser unpack it.
  writeFileSync(join(FOLDER, `${name}.bin`), packed);
}

announce('Packing the C++ compiler');
mkdirSync(FOLDER, { recursive: true });
const script = join(FOLDER, 'clang.mjs');
writeFileSync(script, clangAt(import.meta.resolve('@yowasp/clang')));
/** @type {typeof import('@yowasp/clang')} */
const { commands } = await import(pathToFileURL(script).href);
await commands['clang++'](undefined, {}, { fetchProgress: () => undefined });

/**
 * @param {string[]} args
 * @param {Tree} files
 */
function output(args, files) {
  const made = commands['clang++']([...args, '-o', 'made'], files, { synchronously: true, decodeASCII: false });
  return /** @type {Uint8Array} */ (/** @type {Tree} */ (made).made);
}

const library = readFileSync(join(CLANG, 'llvm-resources.tar'));

/** A file of the library, whose tar heading has its name and then, in octal, its size. @param {string} name */
function libraryHeader(name) {
  const heading = library.indexOf(`include/c++/v1/${name}\0`);
  const size = Number.parseInt(library.toString('latin1', heading + 124, heading + 136), 8);
  return library.toString('utf8', heading + 512, heading + 512 + size);
}

/** @param {keyof typeof INDEXED} name */
function checkedHeader(name) {
  const defined = /operator\[\]\(size_type (__\w+)\)([^;{]*)\{/g;
  const checked = `operator[](__floodline_index __at)$2{ const size_type $1 = __at.__within(${INDEXED[name]});`;
  return patched(libraryHeader(name), defined, checked).replace(
    /(?<=operator\[\]\()size_type __\w+/g,
    '__floodline_index',
  );
}

const headers = {
  'all.hpp': '#include "prelude.hpp"\n#include <bits/stdc++.h>\n',
  'prelude.hpp': own('www/compiler/prelude.hpp'),
  'driver.hpp': own('crates/floodline-code/drivers/driver.hpp'),
  'recorder.hpp': own('crates/floodline-rewrite/drivers/recorder.hpp'),
  bits: { 'stdc++.h': own('crates/floodline-code/drivers/standard.hpp') },
  __vector: {
    'vector.h': checkedHeader('__vector/vector.h'),
    'vector_bool.h': checkedHeader('__vector/vector_bool.h'),
  },
  array: checkedHeader('array'),
  deque: checkedHeader('deque'),
  string: checkedHeader('string'),
};
/** @param {string} path */
const objectOf = (path) =>
  output(['-O2', '-fno-exceptions', '-D_WASI_EMULATED_SIGNAL', '-I/own', '-c', 'it.cpp'], {
    own: headers,
    'it.cpp': own(path),
  });
const precompiled = output(
  [
    ...FLAGS,
    '-std=gnu++20',
    '-O2',
    '-fpch-instantiate-templates',
    '-Xclang',
    '-fno-pch-timestamp',
    '-xc++-header',
    '/own/all.hpp',
  ],
  { own: headers },
);
const small = {
  'runtime.o': objectOf('www/compiler/runtime.cpp'),
  'reading.o': objectOf('www/compiler/reading.cpp'),
  'recorder.o': objectOf('crates/floodline-rewrite/drivers/recorder.cpp'),
  ...Object.fromEntries(
    [2, 3, 4].map((nth) => `llvm.core${nth}.wasm`).map((name) => [name, readFileSync(join(CLANG, name))]),
  ),
};
const support = {
  clang: clangAt('https://clang.invalid/'),
  wasi: await wasiScript(),
  flags: FLAGS,
  headers,
  base64: Object.fromEntries(
    Object.entries(small).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
  ),
};
pack('clang', readFileSync(join(CLANG, 'llvm.core.wasm')));
pack('library', library);
pack('precompiled', precompiled);
pack('support', JSON.stringify(support));
