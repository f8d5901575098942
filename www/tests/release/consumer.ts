// A program that names every type of release 228f12e, and compiled against it. It is checked and never run.
import type * as Floodline from 'floodline';
import { Audit, exposingGrid, Grid, problems, Run, read, Solver, shrink, solve } from 'floodline';

export function use(
  cell: Floodline.Cell,
  [format, shape, stride, style]: [Floodline.Format, Floodline.Shape, Floodline.Stride, Floodline.Style],
) {
  const options: Floodline.ReadOptions = { format, case: 1 };
  const report: Floodline.ReadReport & { grid: Grid } = read('ladder', new Uint8Array(), options);
  const notes: Floodline.Note[] = read('ladder', '', {}).notes;
  const infos: Floodline.ProblemInfo[] = problems();
  const methods: Floodline.MethodInfo[] = infos.flatMap((info) => info.methods);
  const kinds: Floodline.Kind[] = methods.map((method) => method.kind);

  const grid: Grid = read('ladder', '').grid.withStart(cell).withGoal({ row: 1, col: 1 });
  const made: Grid[] = [Grid.fromHeights(1, 1, [1]), Grid.generate('ladder', shape, 1, 1, 1), Grid.unpack('1')];
  const numbers: (number | undefined)[] = [grid.rows, grid.cols, grid.height(cell)];
  const texts: string[] = [grid.pack(), grid.write('ladder', style), solve('ladder', grid)];
  const answer: string | undefined = new Solver('ladder', grid).work(1);

  const run = new Run('ladder', 'dijkstra', grid);
  const steps: Floodline.Step[] = [...run];
  const iterator: IterableIterator<Floodline.Step> = run[Symbol.iterator]();
  const cells: Floodline.Cell[] = [grid.start, grid.goal, ...run.frontier(), ...run.route()];
  for (const step of steps) if (step.kind === 'pop') cells.push(step.cell);
  run.seek(1);
  run.advance(1);
  run.advance(1, stride);
  const isIndexed: boolean = run.index(1);
  const state: [Floodline.Moment, Floodline.CellView, Floodline.Structure[], Floodline.CodeLine[]] = [
    run.moment(),
    run.cell(cell),
    run.structures(),
    run.code(),
  ];

  const audit = new Audit('ladder', 'undirected', grid);
  const mistake: Floodline.Mistake | null | undefined = audit.work(1);
  const fault: Floodline.Fault | undefined = mistake?.fault;
  const small: (Grid | undefined)[] = [shrink('ladder', 'undirected', grid), exposingGrid('ladder', 'undirected')];
  for (const each of [grid, run, audit, new Solver('ladder', grid)]) each.free();
  return { report, notes, kinds, made, numbers, texts, answer, iterator, isIndexed, state, fault, small };
}

export const causeOf = (detail: Floodline.ErrorDetail): Floodline.Cause | Floodline.GridError =>
  'read' in detail ? (detail.read satisfies Floodline.ReadError).cause : detail.grid;

export const ending = ({ total, answer }: Floodline.Ending): [number, string | undefined] => [total, answer];

export const sides: Floodline.Side[] = ['top', 'bottom', 'left', 'right'];
