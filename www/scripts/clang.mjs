// Finds or installs a C compiler for wasm. The second module needs one, since its parser of Java is in C.
import { dirname, join } from 'node:path';
import { announce, ask, attempt, Failure } from './shell.mjs';
import { cacheFolder, findProgram, installFromDebian } from './system.mjs';

const FALLBACK = join(cacheFolder, 'clang');

/** Apple's own clang has no wasm. */
const findClang = () =>
  [process.env.FLOODLINE_CLANG, findProgram(['clang']), join(FALLBACK, 'bin', 'clang')].find(
    (clang) => clang && ask(clang, ['--print-targets'])?.includes('wasm32'),
  );

/** The C library's headers, as tree-sitter has them for wasm. Its grammars do not look for them by themselves. */
function headers() {
  const all = ask('cargo', ['metadata', '--format-version', '1'], { maxBuffer: 2 ** 26 });
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(all ?? '{}').packages ?? [];
  const manifest = packages.find(({ name }) => name === 'tree-sitter-language')?.manifest_path;
  if (!manifest) throw new Failure('Cargo could not find the crate tree-sitter-language.');
  return join(dirname(manifest), 'wasm', 'include');
}

/**
 * What cargo needs in order to compile C to wasm. Nothing, if there is no compiler for that.
 * @returns {NodeJS.ProcessEnv | undefined}
 */
export function clangEnvironment() {
  if (!findClang()) installFromDebian(['clang']);
  if (!findClang() && ask('micromamba', ['--version'])) {
    announce(`Installing clang in ${FALLBACK}`);
    attempt('micromamba', ['create', '--yes', '--prefix', FALLBACK, '--channel', 'conda-forge', 'clang']);
  }
  const clang = findClang();
  if (!clang) {
    const lack = 'There is no clang that compiles to wasm. Install LLVM, or name one in FLOODLINE_CLANG.';
    if (process.env.CI) throw new Failure(lack);
    announce(`${lack} Until then, the page offers only the command for Java.`);
    return undefined;
  }
  // The page has no stderr for an assertion, and its message would hold a path of this machine.
  const flags = [`-I${JSON.stringify(headers())}`, '-include stddef.h', '-Dstatic_assert=_Static_assert', '-DNDEBUG'];
  return {
    CC_wasm32_unknown_unknown: clang,
    CFLAGS_wasm32_unknown_unknown: flags.join(' '),
    CC_SHELL_ESCAPED_FLAGS: '1',
  };
}
