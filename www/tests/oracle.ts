// The real engine in Node, answering what the lessons' facts ask of it.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type Cell, Exhibit, Grid, initSync, Run, solve } from '../pkg/floodline.js';
import type { Oracle } from '../src/features/lessons/lesson.ts';
import { questionAt } from '../src/quiz/questions.ts';

initSync({ module: readFileSync(new URL('../pkg/floodline_bg.wasm', import.meta.url)) });

export function runOf(problem: string, method: string, packed: string, position = Number.POSITIVE_INFINITY): Run {
  const run = new Run(problem, method, Grid.unpack(packed).prepare(problem));
  while (!run.index(100));
  run.seek(position);
  return run;
}

export function oracleOf(problem: string, packed: string): Oracle {
  const grid = Grid.unpack(packed).prepare(problem);
  const run = (method: string, position?: number) => runOf(problem, method, packed, position);
  const cells = Array.from({ length: grid.rows * grid.cols }, (_, nth) => ({
    row: Math.floor(nth / grid.cols) + 1,
    col: (nth % grid.cols) + 1,
  }));
  const height = (cell: Cell) => Number(grid.height(cell));
  return {
    on: (setting) => oracleOf(setting.problem ?? problem, setting.grid ?? packed),
    swapped(a, b) {
      const swap = (value: number) => (value === height(a) ? height(b) : value === height(b) ? height(a) : value);
      return oracleOf(problem, Grid.fromHeights(grid.rows, grid.cols, cells.map(height).map(swap)).pack());
    },
    breaks: grid.breaks,
    layers: (method) => run(method).layers,
    answer: (method) => Number(method ? run(method).ending().answer : solve(problem, grid)),
    cells: () => cells,
    height,
    vertex: (node) => ({ vertex: grid.vertexName((node as Cell).col - 1) }),
    edges: () => grid.partsOfGraph().edges.map(([from, to, weight]) => [cells[from], cells[to], weight]),
    ancestors(method, cell, position) {
      const shown = run(method, position);
      const above = (child: Cell): Cell[] => (shown.cell(child).parents as Cell[]).flatMap((it) => [it, ...above(it)]);
      return above(cell);
    },
    step(method, position, kind) {
      const step = run(method).stepAt(position);
      if (step?.kind !== kind) throw new Error(`Step ${position} of ${method} is ${step?.kind}, not ${kind}.`);
      return step as never;
    },
    steps: (method) => [...run(method, 0)],
    label: (method, cell, position) => Number(run(method, position).cell(cell).label),
    due(method, position) {
      const question = questionAt(run(method), ['next-cell', position, null]);
      if (question?.ask.kind !== 'next-cell') throw new Error('No cell is due here.');
      return question.ask.answers;
    },
    waiting: (method, position) =>
      run(method, position)
        .structures()
        .flatMap((structure) =>
          'entries' in structure && structure.kind !== 'order' ? structure.entries.map(({ cell }) => cell) : [],
        ),
    turns: (method, cell) =>
      [...run(method, 0)].filter((step) => step.kind === 'expand' && isDeepStrictEqual(step.cell, cell)).length,
    work: (method, counter) => Object.fromEntries(run(method).moment().work)[counter],
    trial(level) {
      const exhibit = new Exhibit(problem, grid);
      exhibit.turnTo(level);
      const claim = exhibit.claim();
      if (claim.kind !== 'trial') throw new Error('The proof has no dial.');
      return claim;
    },
  };
}
