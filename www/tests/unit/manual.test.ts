// The manual's examples, links and labels. The Rust tests run those of the command line and of the crate.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../lib/node.js';
import { blocks } from '../../scripts/manual.mjs';
import { root, text } from '../docs.ts';

const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(new URL(folder, root), { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .map((name) => `${folder}/${name}`);

const PAGES = ['README.md', ...filesIn('docs', /\.md$/)];
const proseOf = (page: string) => text(page).replace(/```[\s\S]*?```/g, '');

for (const [nth, code] of blocks('docs/library.md', 'js').entries()) {
  test(`JavaScript example ${nth + 1} prints what its comments say`, () => {
    const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
      cwd: root,
      env: { NO_COLOR: '1' },
    });
    expect(String(printed).trim().split('\n')).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, said]) => said));
  });
}

test('every name in the JavaScript tables is in the package', () => {
  const { Grid, Run, Audit } = library;
  const owners = [library, Grid, Grid.prototype, Run.prototype, Audit.prototype];
  const [javaScript] = text('docs/library.md').split('## Rust');
  const quoted = [...javaScript.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) => cell.match(/`.*?`/g));
  const names = quoted.map((code) => /(\w+)`$/.exec(code.replace(/\(.*?\)/g, ''))[1]);
  expect(names).toEqual(expect.arrayContaining(['problems', 'withBreaks', 'work', 'edgeStates']));
  expect(names.filter((name) => !owners.some((owner) => name in owner))).toEqual([]);
});

test('the worked example quotes the source as it is', () => {
  const squeezed = (code: string) => code.replace(/\s+/g, ' ').trim();
  const files = [
    'crates/floodline-core/src/catalog/problems/effort.rs',
    'crates/floodline-core/src/catalog/judges/sets.rs',
    'www/src/catalog/problems/effort.ts',
  ];
  const quotes = blocks('docs/adding-a-problem.md', '(?:rust|ts)');
  expect(quotes.length).toBeGreaterThan(0);
  for (const quote of quotes) expect(squeezed(files.map(text).join())).toContain(squeezed(quote));
});

test('every method is described for its problem', () => {
  const rows = text('docs/problems.md').split('\n');
  for (const { id, methods } of [...library.problems(), ...library.graphProblems()]) {
    for (const method of methods) {
      const isAbout = (row: string) =>
        [method.id, id].every((name, nth) => row.split('|')[nth + 1]?.includes(`\`${name}\``));
      expect(rows.some(isAbout), `${id} ${method.id}`).toBe(true);
    }
  }
});

/** The names that GitHub gives to a page's headings. */
function anchorsOf(page: string) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} -]/gu, '').replaceAll(' ', '-'));
}

test.each(PAGES)('the links in %s lead to a file, and to a heading in it', (page) => {
  for (const [, link] of proseOf(page).matchAll(/\]\((?!http)([^)]+)\)/g)) {
    const target = new URL(link, new URL(page, root));
    expect(existsSync(target), link).toBe(true);
    if (target.hash) expect(anchorsOf(target.href), link).toContain(decodeURIComponent(target.hash.slice(1)));
  }
});

test('every picture is small, and is shown with a description', () => {
  const shown = PAGES.flatMap((page) =>
    [...text(page).matchAll(/!\[[^\]]+\]\(([^)]+)\)/g)].map(([, path]) => new URL(path, new URL(page, root)).href),
  );
  const pictures = filesIn('docs', /\.jpg$/).map((path) => new URL(path, root));
  expect(new Set(shown)).toEqual(new Set(pictures.map(({ href }) => href)));
  for (const picture of pictures) expect(statSync(picture).size, picture.href).toBeLessThan(110_000);
});

// Bold words are a label on screen, unless they end in a full stop or a colon.
test('every label that the manual quotes is one of the page’s strings', () => {
  const source = filesIn('www/src', /\.ts$/).map(text).join('\n');
  const strings = ['grid', 'graph'].map((input) => source.replace(/\$\{input\}/g, input)).join('\n');
  const isOnScreen = (label: string) =>
    [`'${label}'`, `\`${label}\``, `\`${label} (`, `\`${label}(`].some((literal) => strings.includes(literal));
  const labels = PAGES.filter((page) => page !== 'docs/architecture.md')
    .flatMap((page) => [...proseOf(page).matchAll(/\*\*([^*]+)\*\*/g)])
    .flatMap(([, bold]) => bold.replace(/\s+/g, ' ').split(' → '))
    .filter((label) => !/[.:•]$/.test(label));
  expect(labels).toContain('No failure found');
  expect(labels.filter((label) => !isOnScreen(label))).toEqual([]);
});

test.each(['text', 'python'])('the Korean quick start has the README’s %s example', (language) => {
  expect(blocks('README.md', language)).toHaveLength(1);
  expect(blocks('docs/quick-start.ko.md', language)).toEqual(blocks('README.md', language));
});
