// Holds the wasm SIMD kernels equal to their scalar twins, which cargo cannot do without a wasm runtime.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WASM_TARGET, wasmEnvironment } from './rust.mjs';
import { announce, Failure, root, run } from './shell.mjs';

export function testKernels() {
  announce('SIMD kernels, in wasm');
  const env = wasmEnvironment();
  const source = join(root, 'crates', 'floodline-core', 'tests', 'kernel_twins.rs');
  const program = join(env.CARGO_TARGET_DIR, 'kernel_twins.wasm');
  mkdirSync(env.CARGO_TARGET_DIR, { recursive: true });
  const flags = ['--edition=2024', '-O', '-Ctarget-feature=+simd128', '--target', WASM_TARGET];
  run('rustc', [...flags, source, '-o', program], { env });

  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(program)));
  try {
    /** @type {() => number} */ (exports.main)();
  } catch (error) {
    throw new Failure(`A wasm kernel differs from its scalar twin (${error}).`);
  }
}
