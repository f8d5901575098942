// The licence of every font, library and crate that the built page carries.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { WASM_TARGET } from './rust.mjs';
import { ask, Failure, root } from './shell.mjs';

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Credit */

/** The bundler lists only what the page's scripts import, and not what the PowerPoint writer's JSZip has built in. */
const UNLISTED = [
  '@fontsource-variable/inter',
  '@fontsource/jetbrains-mono',
  ...['core', 'precaching', 'routing', 'strategies'].map((part) => `workbox-${part}`),
  '@bjorn3/browser_wasi_shim',
  ...['pako', 'lie', 'immediate', 'setimmediate'],
];
/** @type {Record<string, string[]>} The folders in which a crate keeps other people's code. */
const VENDORED = { 'tree-sitter': ['src/unicode', 'src/wasm-stdlib/libc'] };
/** Pyodide's package has no licence files, so its own and those of all that is compiled into it are kept here. */
const PYODIDE_NOTICES = join(root, 'www', 'licences');
const PYODIDE_RELEASE = '314.';
/** Nor has clang's. LLVM's is among Pyodide's. */
const COMPILER_NOTICES = join(root, 'www', 'compiler', 'notices.txt');

/** @param {string} folder */
const licenceIn = (folder) =>
  readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying)/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8').trim())
    .join('\n\n');

/** @returns {Credit[]} */
function packages() {
  return UNLISTED.map((name) => {
    const folder = join(root, 'node_modules', name);
    const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { name, version, identifier: license, text: licenceIn(folder) };
  });
}

const ownLicence = () => readFileSync(join(root, 'LICENSE'), 'utf8').trim();

/** For a crate that offers the MIT licence, which is ours too, and ships no copy. @param {string[]} authors */
const mitLicenceOf = (authors) => ownLicence().replace(/^Copyright .*$/m, () => `Copyright (c) ${authors.join(', ')}`);

/** @returns {Credit[]} */
function crates() {
  const modules = ['wasm', 'java-wasm', 'cpp-wasm'].flatMap((name) => ['--package', `floodline-${name}`]);
  const only = [...modules, '--target', WASM_TARGET, '--edges', 'normal,no-proc-macro'];
  const tree = ask('cargo', ['tree', '--locked', ...only, '--prefix', 'none']);
  const all = ask('cargo', ['metadata', '--locked', '--format-version', '1', '--filter-platform', WASM_TARGET], {
    maxBuffer: 2 ** 26,
  });
  if (!tree || !all) throw new Failure('Cargo could not list the crates that the page is built from.');
  const used = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
  /** @type {{ name: string, version: string, license: string, authors: string[], source: string | null, manifest_path: string }[]} */
  const known = JSON.parse(all).packages;
  return known
    .filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => ({
      name,
      version,
      identifier: license,
      text:
        ['.', ...(VENDORED[name] ?? [])]
          .map((folder) => licenceIn(join(dirname(manifest_path), folder)))
          .join('\n\n') || (/^MIT$| OR MIT$/.test(license) ? mitLicenceOf(authors) : ''),
    }));
}

/** @param {string} version */
function pyodideNotices(version) {
  if (!version.startsWith(PYODIDE_RELEASE))
    throw new Failure(`Bring www/licences up to date with Pyodide ${version}, and then PYODIDE_RELEASE.`);
  return readdirSync(PYODIDE_NOTICES).map((name) => readFileSync(join(PYODIDE_NOTICES, name), 'utf8').trim());
}

/** @param {Credit[]} bundled what the bundler listed */
export function licences(bundled) {
  /** @type {Map<string, string[]>} */
  const byText = new Map();
  const notices = [readFileSync(COMPILER_NOTICES, 'utf8').trim()];
  for (const { name, version, identifier, text } of [...packages(), ...bundled, ...crates()]) {
    if (name === 'pyodide') notices.push(...pyodideNotices(version));
    const terms = name === 'pyodide' ? 'Its licence, and those of what it contains, end this file.' : text;
    if (!terms) throw new Failure(`${name} ${version} has no licence file.`);
    byText.set(terms, [...(byText.get(terms) ?? []), `${name} ${version} (${identifier})`]);
  }
  const own = `Floodline\n\n${ownLicence()}`;
  const others = [...byText].map(([terms, names]) => `${names.join('\n')}\n\n${terms}`);
  return `${[own, ...others, ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
