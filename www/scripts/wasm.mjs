// Rust source → www/pkg.
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { clangEnvironment } from './clang.mjs';
import { WASM_TARGET, wasmEnvironment } from './rust.mjs';
import { announce, root, run, tool, whenChanged } from './shell.mjs';

/** @typedef {'wasm' | 'wasm-dev'} Profile Cargo's, for what is shipped or for a quick rebuild. */

const PKG = join(root, 'www', 'pkg');
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue'];
/** The second module has these inside it. */
const JAVA_DRIVERS = [
  ...['FloodlineDriver', 'Pair'].map((name) => `crates/floodline-code/drivers/${name}.java`),
  ...['Main', 'Recorder'].map((name) => `crates/floodline-rewrite/drivers/${name}.java`),
];

/** The packed compiler has these inside it. */
const COMPILER_SOURCES = [
  ...['www/scripts/compiler.mjs', 'package-lock.json'],
  ...['prelude.hpp', 'reading.cpp', 'runtime.cpp'].map((name) => `www/compiler/${name}`),
  ...['driver', 'standard'].map((name) => `crates/floodline-code/drivers/${name}.hpp`),
  ...['hpp', 'cpp'].map((ending) => `crates/floodline-rewrite/drivers/recorder.${ending}`),
];

function sources() {
  const crates = readdirSync(join(root, 'crates'))
    .filter((crate) => crate !== 'floodline-cli' && existsSync(join(root, 'crates', crate, 'Cargo.toml')))
    .flatMap((crate) => [
      join(root, 'crates', crate, 'Cargo.toml'),
      ...readdirSync(join(root, 'crates', crate, 'src'), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name)),
    ]);
  const settings = ['Cargo.toml', 'Cargo.lock', 'www/scripts/rust.mjs', 'www/scripts/wasm.mjs', ...JAVA_DRIVERS];
  return [...crates, ...settings.map((file) => join(root, file))].sort();
}

/** @param {string} folder */
function completeBindings(folder) {
  const bindings = join(folder, 'floodline.js');
  const classes = readFileSync(bindings, 'utf8').match(/(?<=^export class )\w+/gm);
  const lifetimes = readFileSync(join(root, 'crates', 'floodline-wasm', 'src', 'lifetimes.js'), 'utf8');
  appendFileSync(bindings, `\n${lifetimes}\nguardAfterFree({ ${classes} });\n`);
}

/**
 * @param {Profile} profile
 * @param {string} folder
 */
function compile(profile, folder) {
  const clang = clangEnvironment();
  const env = { ...wasmEnvironment(), ...clang };
  const modules = [
    { crate: 'floodline-wasm', name: 'floodline' },
    ...(clang ? ['java', 'cpp'].map((name) => ({ crate: `floodline-${name}-wasm`, name })) : []),
  ];
  announce('Compiling Rust to wasm');
  const packages = modules.flatMap(({ crate }) => ['--package', crate]);
  run('cargo', ['build', '--profile', profile, ...packages, '--target', WASM_TARGET], { env });

  announce('Writing the bindings');
  for (const { crate, name } of modules) {
    const compiled = join(env.CARGO_TARGET_DIR, WASM_TARGET, profile, `${crate.replaceAll('-', '_')}.wasm`);
    run('cargo', ['run', '--package', 'xtask', '--', compiled, folder, name]);
  }
  completeBindings(folder);
  if (profile === 'wasm-dev') return;

  announce('Optimising the modules');
  for (const module of modules.map(({ name }) => join(folder, `${name}_bg.wasm`)))
    tool('binaryen', 'wasm-opt', ['-O2', ...FEATURES.map((name) => `--enable-${name}`), module, '--output', module]);
}

/** Adds the module for C++ to the compiler's files, and lists their sizes for the page. */
function packCompiler() {
  const folder = join(PKG, 'compiler');
  const files = COMPILER_SOURCES.map((file) => join(root, file));
  whenChanged(join(PKG, '.compiler'), files, () =>
    run(process.execPath, [join(root, 'www', 'scripts', 'compiler.mjs')]),
  );
  writeFileSync(join(folder, 'module.bin'), gzipSync(readFileSync(join(PKG, 'cpp_bg.wasm'))));
  const parts = readdirSync(folder).filter((name) => name.endsWith('.bin'));
  const sizes = parts.map((name) => [basename(name, '.bin'), statSync(join(folder, name)).size]);
  writeFileSync(join(folder, 'sizes.json'), JSON.stringify(Object.fromEntries(sizes)));
}

/** @param {Profile} [profile] */
export function buildWasm(profile = 'wasm') {
  // Each profile keeps its last module, so that changing between them compiles nothing.
  const built = join(root, 'target', 'modules', profile);
  const install = () => {
    mkdirSync(built, { recursive: true });
    whenChanged(`${built}.sources`, sources(), () => compile(profile, built));
    cpSync(built, PKG, { recursive: true });
  };
  whenChanged(join(PKG, '.sources'), sources(), install, profile);
  if (existsSync(join(PKG, 'cpp.js'))) packCompiler();
  const fonts = join(root, 'www', 'scripts', 'fonts.mjs');
  whenChanged(join(PKG, '.fonts'), [fonts, join(root, 'package-lock.json')], () => run(process.execPath, [fonts]));
}
