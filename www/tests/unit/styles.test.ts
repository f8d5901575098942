// A feature's styles stay loaded after its first use, so they must not reach into any other part of the page.

import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../src');
/** A handout is a document of its own, and shares no styles with the page. */
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => /\.(css|ts)$/.test(file) && !file.includes('/handout/'))
  .map((file) => ({
    file,
    feature: file.match(/^features\/[^/]+\//)?.[0],
    text: readFileSync(join(SOURCE, file), 'utf8'),
  }));

/** The classes that are a whole selector, and so match wherever they stand. */
const bareClassesIn = (css: string): string[] => [...css.matchAll(/^\.([\w-]+)(?:,| \{)$/gm)].map(([, name]) => name);

const hasClass = (code: string, name: string): boolean =>
  new RegExp(`class=("([^"]* )?${name}[ "]|\\$\\{[^}]*'${name}')`).test(code);

test('a class that a feature styles by itself is used nowhere else', () => {
  const sheets = files.filter(({ file, feature }) => feature && file.endsWith('.css'));
  const clashes = sheets.flatMap((sheet) =>
    bareClassesIn(sheet.text).flatMap((name) =>
      files
        .filter(({ feature, text }) => feature !== sheet.feature && hasClass(text, name))
        .map(({ file }) => `.${name} of ${sheet.file} in ${file}`),
    ),
  );
  expect(sheets.length).toBeGreaterThan(10);
  expect(clashes).toEqual([]);
});
