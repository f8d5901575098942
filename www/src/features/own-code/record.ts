// One record of a program on one grid, as the page shows it.

import type { ProblemId } from '../../catalog/index.ts';
import type { Cell, Execution, Grid, Lifetime, Likeness, Replay, Table, WrongValue } from '../../engine/index.ts';

export interface RecordedRun {
  source: string;
  execution: Execution;
  /** How what it gave stands to the answer. */
  likeness: Likeness | undefined;
  isCall: boolean;
}

export class ShownRecord {
  readonly replay: Replay;
  readonly tables: Table[];
  readonly firstWrong: WrongValue | undefined;
  /** None for a table that was printed and pasted. */
  readonly run: RecordedRun | undefined;
  readonly problem: ProblemId;
  readonly #grid: Grid;
  readonly #wrong = new Map<number, Map<string, WrongValue>>();

  constructor(replay: Replay, problem: ProblemId, grid: Grid, run?: RecordedRun) {
    this.replay = replay;
    this.problem = problem;
    this.#grid = grid.clone();
    this.run = run;
    this.tables = replay.tables();
    this.firstWrong = replay.firstWrongValue();
  }

  isOf(problem: ProblemId, grid: Grid): boolean {
    return problem === this.problem && grid.equals(this.#grid);
  }

  /** By cell, the earliest value there that ends up wrong. */
  wrongValues(table: number): Map<string, WrongValue> {
    const known =
      this.#wrong.get(table) ??
      new Map(
        this.replay
          .wrongValues(table)
          .toReversed()
          .map((wrong) => [keyOf(wrong.cell), wrong]),
      );
    this.#wrong.set(table, known);
    return known;
  }

  wrongAt(table: number | undefined, cell: Cell): WrongValue | undefined {
    return table === undefined ? undefined : this.wrongValues(table).get(keyOf(cell));
  }

  /** The table's entry for a cell, in the program's own indices. */
  entryOf({ name, keys }: Table, { row, col }: Cell): string {
    if (keys.kind === 'flat') {
      const [line, along, length] = keys.byColumns ? [col, row, this.#grid.rows] : [row, col, this.#grid.cols];
      const index = (line - 1 + keys.border) * (length + keys.spare) + along - 1 + keys.border + keys.first;
      return this.entry(name, [...Array<string>(keys.key).fill('…'), index]);
    }
    const places = Array<string | number>(Math.max(keys.row, keys.col) + 1).fill('…');
    return this.entry(name, places.with(keys.row, row - 1 + keys.first).with(keys.col, col - 1 + keys.first));
  }

  /** Written as the program writes it: as a call, a list of lists, or a dictionary of pairs. */
  entry(name: string, keys: (string | number)[]): string {
    if (this.tables.some((table) => table.name === name && table.holds === 'calls'))
      return `${name}(${keys.join(', ')})`;
    const isNested = (this.run?.source ?? '')
      .split(`${name}[`)
      .slice(1)
      .some((after) => /^(?:[^[\]\n]|\[[^[\]\n]*\])*\]\[/.test(after));
    return `${name}[${keys.join(isNested ? '][' : ', ')}]`;
  }

  /** It lasts until every lifetime that it was kept for has ended. */
  keepFor(lifetime: Lifetime): this {
    lifetime.own(this.replay);
    lifetime.own(this.#grid);
    return this;
  }
}

const keyOf = ({ row, col }: Cell): string => `${row},${col}`;
