import { expect, test } from 'vitest';
import { requireNode } from '../../scripts/shell.mjs';
import { text } from '../docs.ts';

test('the package and its set-up ask for the versions of Node that Vite runs on', () => {
  const enginesOf = (path: string) => JSON.parse(text(path)).engines.node;
  expect(enginesOf('package.json')).toBe(enginesOf('node_modules/vite/package.json'));
  for (const version of ['20.19.0', '22.12.0', '24.0.0']) expect(() => requireNode(version)).not.toThrow();
  for (const version of ['18.20.0', '20.18.3', '21.7.3', '22.11.0'])
    expect(() => requireNode(version)).toThrow(`This is Node ${version}.`);
});
