// The manual's examples and links. The Rust tests run those of the command line and of the crate.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../lib/node.js';
import { blocks, root, text } from '../docs.ts';

for (const [nth, code] of blocks('library.md', 'js').entries()) {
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
  const quotes = blocks('adding-a-problem.md', '(?:rust|ts)');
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

test('links between the pages lead somewhere', () => {
  for (const page of ['README.md', ...readdirSync(new URL('docs', root)).map((name) => `docs/${name}`)]) {
    const targets = page.endsWith('.md') ? text(page).matchAll(/\]\((?!http|#)([^)#]+)/g) : [];
    for (const [, target] of targets) expect(existsSync(new URL(target, new URL(page, root))), target).toBe(true);
  }
});
