// Holds the JavaScript API to release 228f12e. recorded.json has what that release's package gave, in Node, for
// `problems()` and for each call in calls.js. Never record it again.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import * as api from '../../lib/node.js';
import { callsOf, recordable } from './calls.js';

const here = (path: string) => join(import.meta.dirname, path);
const recorded = JSON.parse(readFileSync(here('recorded.json'), 'utf8'));

/** A new field passes. A changed or missing one fails, and so does a list of another length. */
const expectKept = (now: unknown, released: unknown, name = '') =>
  expect({ [name]: recordable(now) }).toMatchObject({ [name]: released });

const among = (released: { id: string }[], now) => now.filter(({ id }) => released.some((old) => old.id === id));

test('the released problems and methods are there, in their order', () => {
  const problems = among(recorded.problems, api.problems()).map((problem) => {
    const { methods } = recorded.problems.find(({ id }) => id === problem.id);
    // The first method is the default.
    return { ...problem, methods: [problem.methods[0], ...among(methods, problem.methods.slice(1))] };
  });
  expectKept(problems, recorded.problems);
});

test('every call gives what it gave at the release', () => {
  const calls = callsOf(api);
  expect(Object.keys(calls)).toEqual(Object.keys(recorded.calls));
  for (const name of Object.keys(calls)) expectKept(calls[name](), recorded.calls[name], name);
});

test('a new field passes, and a changed or missing one fails', () => {
  const released = recordable({ old: undefined, route: [{ row: 1 }] });
  expectKept({ old: undefined, route: [{ row: 1, layer: 0 }], added: 1 }, released);
  for (const now of [
    { route: [{ row: 1 }] },
    { old: null, route: [{ row: 1 }] },
    { old: undefined, route: [{ row: '1' }] },
    { old: undefined, route: [{ row: 1 }, { row: 1 }] },
  ]) {
    expect(() => expectKept(now, released)).toThrow();
  }
});

test('a program with the released types still compiles', () => {
  // Were the declarations not checked too, a type that had gone would silently become `any`.
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck false --target es2023 --module nodenext'.split(' ');
  const tsc = here('../../../node_modules/typescript/bin/tsc');
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, ...flags, here('consumer.ts')]);
  expect([status, `${stdout}${stderr}`]).toEqual([0, '']);
});
