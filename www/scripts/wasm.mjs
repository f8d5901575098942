// Rust source → www/pkg.
import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WASM_TARGET, wasmEnvironment } from './rust.mjs';
import { announce, root, run, tool, whenChanged } from './shell.mjs';

const PKG = join(root, 'www', 'pkg');
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue'];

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

function completeBindings() {
  const bindings = join(PKG, 'floodline.js');
  const classes = readFileSync(bindings, 'utf8').match(/(?<=^export class )\w+/gm);
  const addition = readFileSync(join(root, 'crates', 'floodline-wasm', 'src', 'lifetimes.js'), 'utf8');
  appendFileSync(bindings, `\n${addition}\nguardAfterFree({ ${classes} });\n`);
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
    completeBindings();

    announce('Optimising the module');
    const module = join(PKG, 'floodline_bg.wasm');
    tool('binaryen', 'wasm-opt', ['-O2', ...FEATURES.map((name) => `--enable-${name}`), module, '--output', module]);
  });
}
