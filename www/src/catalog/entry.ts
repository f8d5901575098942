// What a problem has to say for itself. Numbers and cells arrive already written out.

import type { Shape } from '../engine/index.ts';
import type { Language } from '../i18n/language.ts';

/** A move between two cells whose values are `a` and `b`, and what the problem's rule makes of it. */
export interface Move {
  from: string;
  to: string;
  a: string;
  b: string;
  weight: string;
  /** Whether the weight is 0 or less. */
  isFree: boolean;
}

/** The sentences that only some methods need. Asking for one that is missing is an error. */
export interface Sentences {
  /** Dijkstra: why a route begins at this value. `height` is what the cell shows. */
  begin: (cell: string, value: string, height: string) => string;
  /** Dijkstra: how a move turns the value carried into an offer. */
  offer: (move: Move, carried: string, offer: string) => string;
  /** Binary search: the question that a guess asks. */
  guess: (value: string) => string;
  /** BFS: why a move is allowed, or is not. A starting cell is a move from itself. */
  passage: (move: Move, limit: string, isAllowed: boolean) => string;
  /** Union-find: a cell's arrival. */
  arrival: (cell: string, level: string, height: string) => string;
  /** Proof: the route and its hardest place. */
  enough: (answer: string, place: string) => string;
  /** Proof: why nothing better works. `cells` is the size of the region. */
  notLess: (failing: string, cells: string) => string;
  /** Closing sentences for answers that are words. */
  never: string;
  always: string;
}

/** A method's own sentence replaces its problem's. */
export interface MethodWords extends Partial<Sentences> {
  name: string;
  /** The idea; or what is wrong with it. */
  about: string;
}

export interface ProblemWords extends Partial<Sentences> {
  name: string;
  question: string;
  /** The legend's names for a cell's value and for the grounds that occur. */
  legend: { value: string; water?: string; closed?: string };
  /** The editor's names for raising and lowering, where a cell's value is no height. */
  brushes?: { raise: string; lower: string };
  /** What a search writes on a cell. */
  label: string;
  /** Names a level, for chapters and counters. */
  level: (value: string) => string;
  /** The closing sentence, for an answer that is a number. */
  answer: (value: string) => string;
  methods: Record<string, MethodWords>;
}

export interface Example {
  name: Record<Language, string>;
  /** In link form, or as a generator's settings. */
  grid: string | [shape: Shape, rows: number, cols: number, seed: number];
}

/** The groups of the picker, in its order. */
export const IDEAS = ['moves', 'bottleneck', 'sums', 'connectivity', 'counting'] as const;

export interface ProblemEntry {
  idea: (typeof IDEAS)[number];
  /** Its place in that group. Problems without one come last, in the core's order. */
  place?: number;
  /** What a blank grid is filled with, if not 1. */
  blank?: number;
  words: () => ProblemWords;
  /** The first is what the page opens on. */
  examples: [Example, ...Example[]];
}

export const example = (en: string, ko: string, grid: Example['grid']): Example => ({ name: { en, ko }, grid });

/** The samples of a problem's original. */
export const samples = (judge: string, ...grids: string[]): Example[] =>
  grids.map((grid, nth) =>
    example(`${judge} sample ${nth + 1}`, `${judge === 'Baekjoon' ? '백준' : judge} 예제 ${nth + 1}`, grid),
  );

export const millionCells = (shape: Shape): Example => example('A million cells', '백만 칸', [shape, 1000, 1000, 1]);
