// Rust source → www/pkg.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WASM_TARGET, wasmEnvironment } from './rust.mjs';
import { announce, root, run, tool, whenChanged } from './shell.mjs';

const PKG = join(root, 'www', 'pkg');
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue'];

// Free inlining and merging make the module smaller, but larger once it is compressed. Sorting by name puts alike
// functions side by side, where gzip finds them.
const FOR_GZIP = [
  '--flatten',
  '--rereloop',
  '-Oz',
  '-Oz',
  '--reorder-functions-by-name',
  '--zero-filled-memory',
  '--one-caller-inline-max-function-size=10',
  '--low-memory-unused',
  '--strip-target-features',
  '--skip-pass=code-folding',
  '--skip-pass=local-cse',
  '--skip-pass=reorder-functions',
  '--skip-pass=merge-similar-functions',
];

function sources() {
  const crates = ['floodline-core', 'floodline-wasm', 'xtask'].flatMap((crate) => [
    join(root, 'crates', crate, 'Cargo.toml'),
    ...readdirSync(join(root, 'crates', crate, 'src'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name)),
  ]);
  const settings = ['Cargo.toml', 'Cargo.lock', 'www/scripts/rust.mjs', 'www/scripts/wasm.mjs'];
  return [...crates, ...settings.map((file) => join(root, file))].sort();
}

export function buildWasm() {
  whenChanged(join(PKG, '.sources'), sources(), () => {
    const env = wasmEnvironment();
    announce('Compiling Rust to wasm');
    run('cargo', ['build', '--profile', 'wasm', '--package', 'floodline-wasm', '--target', WASM_TARGET], { env });

    announce('Writing the bindings');
    rmSync(PKG, { recursive: true, force: true });
    const compiled = join(env.CARGO_TARGET_DIR, WASM_TARGET, 'wasm', 'floodline_wasm.wasm');
    run('cargo', ['run', '--package', 'xtask', '--', compiled, PKG]);

    announce('Optimising the module');
    const module = join(PKG, 'floodline_bg.wasm');
    tool('binaryen', 'wasm-opt', [
      ...FOR_GZIP,
      ...FEATURES.map((name) => `--enable-${name}`),
      module,
      '--output',
      module,
    ]);
  });
}
