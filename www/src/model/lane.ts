import { signal } from '@preact/signals-core';
import { methodWords, type ProblemId } from '../catalog/index.ts';
import {
  type CodeLine,
  type Ending,
  type Grid,
  type Kind,
  kindOn,
  type Notation,
  type Run,
  type Step,
} from '../engine/index.ts';
import type { OwnRun } from './own-method.ts';

/** One method at work on the open grid. There are two when methods are compared. */
export class Lane {
  readonly method: string;
  /** None for a user's own program. */
  readonly kind: Kind | undefined;
  readonly own: OwnRun | undefined;
  readonly run: Run;
  readonly code: CodeLine[];
  readonly notation: Notation;
  readonly indexed = signal(0);
  readonly ending = signal<Ending | undefined>(undefined);
  readonly #problem: ProblemId;

  constructor(problem: ProblemId, method: string, grid: Grid, run: Run, own?: OwnRun) {
    this.#problem = problem;
    this.method = method;
    this.own = own;
    this.kind = own ? undefined : kindOn(problem, method, grid);
    this.run = run;
    this.code = own?.code ?? this.run.code();
    this.notation = this.run.notation();
  }

  get words(): { name: string; about: string } {
    if (this.own) return this.own.words();
    const { name, about, onNegativeEdges } = methodWords(this.#problem, this.method);
    return { name, about: (this.fault && onNegativeEdges) || about };
  }

  /** What is the matter with a method that is slow or wrong on purpose, or on this graph. */
  get fault(): 'slow' | 'wrong' | undefined {
    return this.kind === 'correct' ? undefined : this.kind;
  }

  /** The place in `code` of the line that a step runs. */
  lineOf(step: Step | undefined): number | undefined {
    return this.own && step?.kind !== 'recorded' ? undefined : step?.line;
  }

  index(milliseconds: number): void {
    this.run.index(milliseconds);
    this.indexed.value = this.run.indexed;
    this.ending.value ??= this.run.ending();
  }
}
