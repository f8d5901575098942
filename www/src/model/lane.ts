import { signal } from '@preact/signals-core';
import { infoOf, type ProblemId } from '../catalog/index.ts';
import { type CodeLine, type Ending, type Grid, type Kind, type Notation, Run } from '../engine/index.ts';

/** One method at work on the open grid. There are two when methods are compared. */
export class Lane {
  readonly method: string;
  readonly kind: Kind;
  readonly run: Run;
  readonly code: CodeLine[];
  readonly notation: Notation;
  readonly indexed = signal(0);
  readonly ending = signal<Ending | undefined>(undefined);

  constructor(problem: ProblemId, method: string, grid: Grid, budget?: number) {
    this.method = method;
    this.kind = infoOf(problem)?.methods.find(({ id }) => id === method)?.kind ?? 'correct';
    this.run = new Run(problem, method, grid, budget);
    this.code = this.run.code();
    this.notation = this.run.notation();
  }

  index(milliseconds: number): void {
    this.run.index(milliseconds);
    this.indexed.value = this.run.indexed;
    this.ending.value ??= this.run.ending();
  }
}
