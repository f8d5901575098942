// What the narrators of all kinds of step share.

import type { Cell, Grid, JudgeInfo, Kind, Notation, Order, Reply, Step } from '../../engine/index.ts';
import { figure, placeName } from '../../i18n/format.ts';
import type { Naming } from '../../i18n/naming.ts';
import type { Move, Sentences } from '../entry.ts';
import { type ProblemId, required, sentenceOf } from '../index.ts';

/** What a step does not say for itself. */
export interface StepContext {
  problem: ProblemId;
  judge: JudgeInfo | undefined;
  /** What that prints, where it wants more than the answer. */
  reply: () => Reply | undefined;
  method: string;
  kind: Kind;
  notation: Notation;
  grid: Grid;
  naming: Naming;
  /** How many copies of the grid the method searches. */
  layers: number;
  /** What the method adds to a cell's number to make its key, if anything. */
  estimateAt: (cell: Cell) => number | undefined;
  /** The route or the cycle that the method has found. */
  route: () => Cell[];
  taken: number;
  /** The method's own answer and the true one, where they are known. */
  ownAnswer: string | undefined;
  answer: string | undefined;
  hidesAnswer: boolean;
}

type SentenceParts = (string | false | undefined)[];
export type Narrator<Taken> = (step: Taken, context: StepContext) => SentenceParts;
export type Narrators<Kinds extends Step['kind']> = { [Each in Kinds]: Narrator<Extract<Step, { kind: Each }>> };

/** A cell's value; ∞ where its list leaves it out. */
export function valueName(grid: Grid, height: number | undefined): string {
  if (height === undefined) return '';
  return height > (grid.days ?? Number.POSITIVE_INFINITY) ? '∞' : figure(height);
}

export const heightAt = (grid: Grid, cell: Cell): string => valueName(grid, grid.height(cell));

export function moveOf(grid: Grid, from: Cell, to: Cell, weight = 0): Move {
  const [a, b] = [heightAt(grid, from), heightAt(grid, to)];
  return { from: placeName(from), to: placeName(to), a, b, weight: figure(weight), isFree: weight <= 0 };
}

export const own = <Name extends keyof Sentences>({ problem, method }: StepContext, name: Name): Sentences[Name] =>
  sentenceOf(problem, name, method);

/** The sentence for the order in which this method takes its cells. */
export const byOrder = <Sentence>(
  table: Partial<Record<Order, Sentence>>,
  { notation: { order } }: StepContext,
): Sentence => required(order && table[order], `taking a cell in the order ${order}`);
