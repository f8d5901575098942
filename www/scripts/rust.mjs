// Finds or installs a Rust toolchain that can compile to wasm.
import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { announce, ask, attempt, Failure, root } from './shell.mjs';
import { cacheFolder } from './system.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';

// conda-forge's compiler and its wasm library must be the same version.
const FALLBACK_PACKAGES = ['rust=1.96.0', `rust-std-${WASM_TARGET}=1.96.0`];
const FALLBACK = join(cacheFolder, 'rust-wasm');
const RUSTUP_TIME_LIMIT_MS = 180_000;

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
  const libraries = ask('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET], { env });
  return libraries !== undefined && existsSync(libraries);
}

/** @returns {NodeJS.ProcessEnv & { CARGO_TARGET_DIR: string }} */
function findToolchain() {
  const usual = { ...process.env, CARGO_TARGET_DIR: join(root, 'target') };
  // Two compilers in one target folder would rebuild each other's work.
  const fallback = {
    ...process.env,
    PATH: join(FALLBACK, 'bin') + delimiter + process.env.PATH,
    CARGO_TARGET_DIR: join(root, 'target', 'fallback'),
  };
  if (!ask('cargo', ['--version']))
    throw new Failure('Rust is missing. Install it from https://rustup.rs and try again.');
  if (hasWasmTarget(usual)) return usual;
  if (hasWasmTarget(fallback)) return fallback;

  if (ask('rustup', ['--version'])) {
    announce("Adding Rust's wasm target");
    attempt('rustup', ['target', 'add', WASM_TARGET], { timeout: RUSTUP_TIME_LIMIT_MS });
    if (hasWasmTarget(usual)) return usual;
  }
  if (ask('micromamba', ['--version'])) {
    announce(`Installing a Rust toolchain for wasm in ${FALLBACK}`);
    rmSync(FALLBACK, { recursive: true, force: true });
    attempt('micromamba', ['create', '--yes', '--prefix', FALLBACK, '--channel', 'conda-forge', ...FALLBACK_PACKAGES]);
    if (hasWasmTarget(fallback)) return fallback;
  }
  throw new Failure(
    `Rust's wasm target is missing and could not be installed. Do one of these, then try again:
  - run: rustup target add ${WASM_TARGET}
  - install your system's package of Rust's standard library for ${WASM_TARGET}
  - put micromamba on PATH, and it will be used to install a toolchain in ${FALLBACK}`,
  );
}

/** The environment in which cargo compiles to wasm, with SIMD, leaving no path of this machine in the module. */
export function wasmEnvironment() {
  const env = findToolchain();
  const paths = [
    [root, '.'],
    [process.env.CARGO_HOME || join(homedir(), '.cargo'), 'cargo'],
    [ask('rustc', ['--print', 'sysroot'], { env }), 'rust'],
  ];
  const flags = ['-Ctarget-feature=+simd128', ...paths.map(([from, to]) => `--remap-path-prefix=${from}=${to}`)];
  return { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
}

/** Adds rustfmt and Clippy to a minimal toolchain. */
export function installLinters() {
  const arePresent = () => ask('cargo', ['fmt', '--version']) && ask('cargo', ['clippy', '--version']);
  if (arePresent()) return;
  announce('Adding rustfmt and Clippy');
  attempt('rustup', ['component', 'add', 'rustfmt', 'clippy'], { timeout: RUSTUP_TIME_LIMIT_MS });
  if (!arePresent()) throw new Failure('rustfmt or Clippy is missing. Run: rustup component add rustfmt clippy');
}
