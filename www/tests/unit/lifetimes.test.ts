// Objects in wasm memory, in Node: what they keep, and what they say once freed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Audit, Exhibit, Grid, initSync, Run, read, Solver, solve } from '../../pkg/floodline.js';

const { memory } = initSync({ module: readFileSync(new URL('../../pkg/floodline_bg.wasm', import.meta.url)) });

const grid = () => Grid.unpack('1,4/2,3');
const run = () => new Run('ladder', 'dijkstra', grid());

test('every method and property of a freed object says that it was freed', () => {
  const others = [new Solver('ladder', grid()), new Audit('ladder', 'undirected', grid()), new Exhibit('swim', grid())];
  for (const object of [grid(), run(), ...others]) {
    object.free();
    object.free();
    const keys = Reflect.ownKeys(Object.getPrototypeOf(object));
    const uses = keys.filter((key) => !/^(constructor|free|__.*|Symbol.*dispose\))$/.test(String(key)));
    expect(uses).not.toEqual([]);
    for (const key of uses) {
      // A method that takes another of the module's objects looks at that first.
      const refusal = new RegExp(`^this ${object.constructor.name} has been freed|^expected instance of`);
      expect(() => object[key]('', ''), String(key)).toThrow(refusal);
    }
  }
});

test('a freed grid is refused as an argument', () => {
  const freed = grid();
  freed.free();
  expect(() => solve('ladder', freed)).toThrow('this Grid has been freed');
  expect(() => grid().equals(freed)).toThrow('this Grid has been freed');
  expect(() => freed.equals(grid())).toThrow('this Grid has been freed');
  expect(() => new Run('ladder', 'dijkstra', freed)).toThrow('this Grid has been freed');
});

test('freeing a run ends a loop over it', () => {
  const [steps, kinds] = [run(), []];
  for (const step of steps) if (kinds.push(step.kind) === 2) steps.free();
  expect(kinds).toEqual(['push', 'pop']);
});

test('loops over runs keep no memory, whether they finish or break', () => {
  const cell = Grid.unpack('1');
  const loop = (times: number) => {
    for (let time = 0; time < times; time += 1) {
      const steps = new Run('ladder', 'dijkstra', cell);
      for (const _ of steps) break;
      for (const _ of steps[Symbol.iterator]());
      steps.free();
    }
    return memory.buffer.byteLength;
  };
  const settled = loop(10);
  // Other tests may have left room in the memory, but a leak of 50 bytes a time would fill all of it.
  expect(loop(Math.min(settled / 50, 100_000))).toBe(settled);
});

test('an argument that does not fit is refused with its fault, and leaves nothing borrowed', () => {
  const [steps, heights] = [run(), grid()];
  const throwing = Object.defineProperty({ col: 1 }, 'row', { get: () => JSON.parse('{') });
  const cells = [1.5, Number.NaN, -1, 2 ** 32, Infinity, '1', 1n, null].map((row) => ({ row, col: 1 }));
  for (const cell of [...cells, { col: 1 }, [1, 1], 7, null, undefined, throwing]) {
    expect(() => steps.runToChange(cell, 'value')).toThrow(/^a cell has a whole row and col: ./);
    expect(() => heights.withWalls([cell], 0, true)).toThrow(/^a cell has a whole row and col: ./);
  }
  expect(() => steps.advance(1, 'leap')).toThrow(/choices.*leap.*chapter/);
  expect(() => read('ladder', '1', { case: 1.5 })).toThrow(/whole.*1\.5/);
  expect(() => read('ladder', '1', { format: 'runes' })).toThrow(/choices.*runes.*judge/);
  expect([[...steps].length, heights.height(Object.create({ row: 1, col: 2 }))]).toEqual([[...run()].length, 4]);
  steps.free();
  heights.free();
});

test('options that are no object are passed over', () => {
  expect(['[[1]]', '[[2]]'].map(read.bind(null, 'ladder')).map(({ grid }) => grid.pack())).toEqual(['1', '2']);
});
