// Who frees wasm objects, and when.
import { expect, test } from 'vitest';
import { Grid, Lifetime, lend, Solver } from '../../src/engine/index.ts';
import { runInSlices } from '../../src/model/slices.ts';
import { notice } from '../../src/ui/notice.ts';
import { emptyWorkspace } from './workspaces.ts';

test('only the engine and the model free anything', () => {
  const sources = import.meta.glob<string>('../../src/**/*.ts', { query: '?raw', import: 'default', eager: true });
  const freeing = Object.keys(sources).filter((path) => /\bfree(\?\.)?\(|Symbol\.dispose/.test(sources[path]));
  expect(new Set(freeing.map((path) => path.split('/')[3]))).toEqual(new Set(['engine', 'model']));
});

test('what is lent is freed, even after an error', () => {
  const grid = Grid.unpack('1,2');
  expect(() => lend(grid, () => grid.withHeight({ row: 1, col: 1 }, 'tall'))).toThrow();
  expect(() => grid.pack()).toThrow('has been freed');
});

test('what two lifetimes own is freed by the second to end', () => {
  const first = new Lifetime();
  const second = new Lifetime();
  const grid = second.own(first.own(Grid.unpack('1,2')));
  first.end();
  first.end();
  expect(grid.pack()).toBe('1,2');
  second.end();
  expect(() => grid.pack()).toThrow('has been freed');
});

test('the end of a session cancels its work, and frees the task', async () => {
  const workspace = emptyWorkspace();
  workspace.openExample('ladder', 0, []);
  const solver = new Solver('ladder', workspace.session.grid);
  let slices = 0;
  const endless = { work: () => void slices++, free: () => solver.free() };
  const replaceAtThirdSlice = async () => void (slices === 3 && workspace.open({}));
  await runInSlices(endless, workspace.session.lifetime.signal, replaceAtThirdSlice, () => expect.unreachable());
  expect(slices).toBe(3);
  expect(() => solver.progress).toThrow('has been freed');
});

test('opening returns its refusal, and leaves the session as it was', () => {
  const workspace = emptyWorkspace();
  workspace.openExample('ladder', 0, []);
  const { session } = workspace;
  const { isOpen, refusal } = workspace.open({ problem: 'distances' });
  expect(isOpen).toBe(false);
  expect(refusal?.()).toMatch(/graph/);
  expect(notice.value?.text).toBe(refusal);
  expect(workspace.session).toBe(session);
  expect(session.lifetime.signal.aborted).toBe(false);
});
