import { signal } from '@preact/signals-core';
import { infoOf, methodWords, type ProblemId } from '../catalog/index.ts';
import { type CodeLine, type Ending, type Grid, type Kind, kindOn, type Notation, type Run } from '../engine/index.ts';
import type { Mark } from './marks.ts';

/** One method at work on the open grid. There are two when methods are compared. */
export class Lane {
  readonly method: string;
  readonly kind: Kind | undefined;
  /** Whether the answer that it should give may differ from the problem's, as the order of DFS does from that of BFS. */
  readonly hasOwnAnswer: boolean;
  readonly run: Run;
  readonly code: CodeLine[];
  readonly notation: Notation;
  readonly indexed = signal(0);
  readonly ending = signal<Ending | undefined>(undefined);
  /** What its picture on screen holds. */
  readonly marks = signal<ReadonlySet<Mark>>(new Set());
  readonly #problem: ProblemId;

  constructor(problem: ProblemId, method: string, grid: Grid, run: Run) {
    this.#problem = problem;
    this.method = method;
    this.kind = kindOn(problem, method, grid);
    this.hasOwnAnswer = infoOf(problem)?.methods.find(({ id }) => id === method)?.hasOwnAnswer === true;
    this.run = run;
    this.code = this.run.code();
    this.notation = this.run.notation();
  }

  get words(): { name: string; about: string } {
    const { name, about, onNegativeEdges, onEqualWeights } = methodWords(this.#problem, this.method);
    return { name, about: (this.kind === 'wrong' ? onNegativeEdges : onEqualWeights) ?? about };
  }

  /** What is the matter with a method that is slow or wrong on purpose, or on this graph. */
  get fault(): 'slow' | 'wrong' | undefined {
    return this.kind === 'correct' ? undefined : this.kind;
  }

  index(milliseconds: number): void {
    this.run.index(milliseconds);
    this.indexed.value = this.run.indexed;
    this.ending.value ??= this.run.ending();
  }
}
