// What importing the page's modules does.

import { expect, test } from 'vitest';
import { Workspace } from '../../src/model/workspace.ts';

test('with no DOM, every module imports', async () => {
  const modules = Object.values(import.meta.glob(['../../src/**/*.ts', '!**/*.d.ts', '!**/main.ts']));
  expect(modules.length).toBeGreaterThan(100);
  for (const load of modules) await load();
});

test('two workspaces run apart', async () => {
  const atOnce = async () => {};
  const clock = {
    now: () => 0,
    requestFrame: () => 0,
    cancelFrame() {},
    nextTurn: atOnce,
    nextSpareTurn: atOnce,
    nextPaint: atOnce,
  };
  const both = [new Workspace(clock), new Workspace(clock)];
  both[0].openExample('swim', 1, []);
  both[1].openExample('swim', 2, []);
  await expect.poll(() => both.map(({ session }) => session.answer.value)).toEqual(['3', '16']);
  both[0].player.step(1);
  expect(both.map(({ player }) => player.position.value)).toEqual([1, 0]);
});
