// What the built page promises a host.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('no built file has a name that GitHub Pages drops from a branch', () => {
  const files = readdirSync(new URL('../../dist', import.meta.url), { recursive: true, withFileTypes: true });
  expect(files.length).toBeGreaterThan(20);
  expect(files.map(({ name }) => name).filter((name) => /^[_.#~]|~$/.test(name))).toEqual([]);
});

test('licences.txt has the terms of Python, and of what is inside Pyodide and the PowerPoint writer', () => {
  const sections = read('dist/licences.txt').split(`\n\n${'='.repeat(80)}\n\n`);
  const termsOf = (name: string) => sections.find((section) => section.split('\n\n')[0].includes(name));
  const mit = 'Permission is hereby granted';
  const bsd = 'Redistribution and use in source and binary forms';
  for (const [name, words] of Object.entries({
    'Pyodide (MPL': 'Mozilla Public License Version 2.0',
    'CPython 3': 'PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2',
    'CPython incorporates': 'Makoto Matsumoto',
    Emscripten: mit,
    musl: 'Rich Felker',
    Expat: mit,
    libffi: mit,
    libmpdec: bsd,
    bzip2: bsd,
    Zstandard: bsd,
    'zlib (Zlib)': 'Mark Adler',
    'LLVM Project': 'LLVM Exceptions',
    'The C++ compiler': 'cloudlibc',
    SQLite: 'public domain',
    'pako 1': mit,
    'lie 3': mit,
    'immediate 3': mit,
    'setimmediate 1': mit,
  }))
    expect(termsOf(name), name).toContain(words);
});
