// The JavaScript API, in Node.
import { expect, test } from 'vitest';
import { Audit, exposingGrid, Grid, Run, read, solve } from '../../lib/node.js';

test('a run is an iterable of steps, and its frontier can be read at any of them', () => {
  const run = new Run('ladder', 'dijkstra', read('ladder', '2 2\n1 4\n2 3').grid);
  const pops = [];
  for (const step of run) if (step.kind === 'pop') pops.push([step.cell, step.value, run.frontier()]);
  expect(pops).toEqual([
    [{ row: 1, col: 1 }, 0, []],
    [{ row: 2, col: 1 }, 1, [{ row: 1, col: 2 }]],
    [{ row: 2, col: 2 }, 1, [{ row: 1, col: 2 }]],
  ]);
  run.seek(2);
  expect([...run][0]).toMatchObject({ kind: 'relax', offer: 3, outcome: 'improved' });
});

test('union-find’s merges and sets can be read', () => {
  const run = new Run('islands', 'union-find', Grid.unpack('1,1,0,1'));
  expect([...run].filter((step) => step.kind === 'union')).toMatchObject([{ root: { col: 1 }, child: { col: 2 } }]);
  const [first, second, sea, last] = [1, 2, 3, 4].map((col) => run.cell({ row: 1, col }).group);
  expect([first === second, sea, first === last]).toEqual([true, undefined, false]);
  expect(run.structures()).toMatchObject([{ kind: 'forest', sets: 2 }]);
});

test('a mistake is looked for in slices', () => {
  const audit = (grid: Grid) => new Audit('last-day', 'never-up', grid);
  const long = audit(Grid.generate('last-day', 'worst', 100, 100, 1));
  expect(long.work(0)).toBeUndefined();
  expect(long.work(Number.POSITIVE_INFINITY)).toBeNull();
  const detour = Grid.unpack('25,1,2,3,4/24,5,19,18,17/23,6,20,7,16/22,21,13,8,15/9,10,11,12,14;days:25');
  expect(audit(detour).work(Number.POSITIVE_INFINITY)).toMatchObject({ fault: { kind: 'wrong-verdict' } });
  expect(() => new Audit('cheapest', 'right-down', Grid.unpack('1,-1'))).toThrow(/negative/);
});

test('bad arguments throw, and leave the objects usable', () => {
  const grid = Grid.unpack('1,2');
  const run = new Run('ladder', 'dijkstra', grid);
  for (const call of [
    () => run.seek(Number.NaN),
    () => run.seek(-1),
    () => run.advance(1, 'leap'),
    () => run.cell({ row: 1.5, col: 1 }),
    () => new Run('ladder', 'magic', grid),
    () => Grid.generate('ladder', 'hills', 2 ** 32 + 1, 1, 1),
    () => Grid.fromHeights(1, 2, [1.5, 2]),
    () => Grid.fromHeights(1, 1, [2 ** 31]),
    () => read('ladder', 7),
  ]) {
    expect(call).toThrow(/choices|whole|no method|string/);
  }
  expect(run.cell({ row: 9, col: 9 }).ground).toBe('wall');
  expect([solve('ladder', grid), [...run].length]).toEqual(['1', 5]);
  expect(() => read('ladder', '1 2\n3 x4')).toThrow(
    expect.objectContaining({ detail: { read: expect.objectContaining({ line: 2 }) } }),
  );
});

test('water that leaks is drawn along its way out, cell by cell', () => {
  const audit = new Audit('rainwater', 'straight-lines', exposingGrid('rainwater', 'straight-lines'));
  const { cell, other, way } = audit.work(Number.POSITIVE_INFINITY).fault;
  const moves = way.slice(1).map(({ row, col }, nth) => [row - way[nth].row, col - way[nth].col]);
  expect(way[0]).toEqual(cell);
  expect(way).toContainEqual(other);
  expect(moves.map(([down, across]) => Math.abs(down) + Math.abs(across))).toEqual(moves.map(() => 1));
  expect(new Set(moves.map(String)).size).toBeGreaterThan(1);
});
