// Rust source → www/pkg.
import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WASM_TARGET, wasmEnvironment } from './rust.mjs';
import { announce, root, run, tool, whenChanged } from './shell.mjs';

const PKG = join(root, 'www', 'pkg');
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue'];

const EDITS = 'appended inverted painted raised resized unlisted withHeight withOrder withWalls'.split(' ');
const WITH_TEXT = ['grid_write', 'grid_writeFor', 'languageOf'];
const GRAPH_METHODS = ['findVertex', 'partsOfGraph', 'withGraphEdit'];
/**
 * The exports that the page fetches later than its first load; a class stands for all its methods. Each part has a file
 * in www/src/engine. The npm module has them all in one.
 */
const PARTS = {
  reader: [
    'read',
    'guessJudges',
    'recogniseJudges',
    'graphLayout',
    ...WITH_TEXT,
    ...EDITS.map((method) => `grid_${method}`),
  ],
  insight: ['audit', 'exhibit', 'growth', 'proving', 'shrink', 'shrinking', 'worstGrid'],
  relief: ['relief'],
  graphs: ['graphProblems', 'run_edgeStates', 'exhibit_edgeStates', ...GRAPH_METHODS.map((method) => `grid_${method}`)],
  'own-code': ['check', 'records', 'replay', 'judgeByMethod', 'likeness', ...WITH_TEXT],
};

function sources() {
  const crates = ['floodline-core', 'floodline-wasm', 'xtask'].flatMap((crate) => [
    join(root, 'crates', crate, 'Cargo.toml'),
    ...readdirSync(join(root, 'crates', crate, 'src'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name)),
  ]);
  const settings = [
    'Cargo.toml',
    'Cargo.lock',
    ...['rust', 'wasm', 'samples', 'fonts'].map((name) => `www/scripts/${name}.mjs`),
  ];
  return [...crates, ...settings.map((file) => join(root, file))].sort();
}

function completeBindings() {
  const bindings = join(PKG, 'floodline.js');
  const classes = readFileSync(bindings, 'utf8').match(/(?<=^export class )\w+/gm);
  const additions = ['parts.js', 'lifetimes.js'].map((name) =>
    readFileSync(join(root, 'crates', 'floodline-wasm', 'src', name), 'utf8'),
  );
  appendFileSync(bindings, `\n${additions.join('\n')}\nguardAfterFree({ ${classes} });\n`);
}

/** @param {string} file @param {...string} passes */
function optimise(file, ...passes) {
  tool('binaryen', 'wasm-opt', [...passes, ...FEATURES.map((name) => `--enable-${name}`), file, '--output', file]);
}

export function buildWasm() {
  whenChanged(join(PKG, '.sources'), sources(), () => {
    const env = wasmEnvironment();
    announce('Compiling Rust to wasm');
    const crate = ['--profile', 'wasm', '--package', 'floodline-wasm', '--target', WASM_TARGET];
    run('cargo', ['rustc', ...crate, '--', '-Clink-arg=--emit-relocs'], { env });

    announce('Writing the bindings');
    rmSync(PKG, { recursive: true, force: true });
    const compiled = join(env.CARGO_TARGET_DIR, WASM_TARGET, 'wasm', 'floodline_wasm.wasm');
    run('cargo', ['run', '--package', 'xtask', '--', 'bind', compiled, PKG]);
    completeBindings();

    announce('Optimising the module, and cutting it into parts');
    const module = join(PKG, 'floodline_bg.wasm');
    optimise(module, '-O2', '--debuginfo');
    const parts = Object.entries(PARTS).map(([name, exports]) => `${name}=${exports}`);
    run('cargo', ['run', '--package', 'xtask', '--', 'split', compiled, module, join(PKG, 'parts'), ...parts]);
    optimise(join(PKG, 'parts', 'first.wasm'), '-Os', '--debuginfo');
    // Functions with like names have like code, which compresses better side by side. This also drops the names.
    for (const file of [module, ...['first', ...Object.keys(PARTS)].map((name) => join(PKG, 'parts', `${name}.wasm`))])
      optimise(file, '--reorder-functions-by-name');
    for (const script of ['samples.mjs', 'fonts.mjs']) run(process.execPath, [join(root, 'www', 'scripts', script)]);
  });
}
