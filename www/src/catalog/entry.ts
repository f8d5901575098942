// What a problem has to say for itself. Numbers and cells arrive already written out.

import type { Grid, Shape } from '../engine/index.ts';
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
  /** A search: why a route begins at this value. `height` is what the cell shows. */
  begin: (cell: string, value: string, height: string) => string;
  /** Dijkstra: why a cell's value is final, if the problem has a better reason than the usual one. */
  settle: (cell: string, value: string) => string;
  /** A search: how a move turns the value carried into an offer. */
  offer: (move: Move, carried: string, offer: string) => string;
  /** Dijkstra: why a waiting cell gets no second offer, if the first is always its best. */
  reached: (cell: string, value: string) => string;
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
  'negative-cycle': string;
  cycle: string;
  /** In place of the usual one, which speaks of a goal. */
  unreachable: string;
}

/** A method's own sentence replaces its problem's. */
export interface MethodWords extends Partial<Sentences> {
  name: string;
  /** The idea; or what is wrong with it. */
  about: string;
  /** What is wrong with a correct method on a graph with a negative edge. */
  onNegativeEdges?: string;
  /** Why a wrong method is right on a graph whose edges all weigh the same. */
  onEqualWeights?: string;
  /** Where it can be trusted, which follows its first mistake. */
  proviso?: string;
}

export interface ProblemWords extends Partial<Sentences> {
  name: string;
  question: string;
  /** What follows the question, where a grid's settings change it. */
  setting?: (grid: Pick<Grid, 'neighbours' | 'breaks'>) => string;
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

/** The sentences of the methods that count or measure routes which always fall, or always rise. */
export interface SlopeWords {
  firstCall: (cell: string) => string;
  call: (move: Move) => string;
  recalled: (cell: string, count: string) => string;
  counted: (cell: string, count: string) => string;
  /** What a returned number makes of its caller's, and of the answer so far. */
  callerHas: (cell: string, total: string) => string;
  soFar?: (total: string) => string;
  /** Why a cell's number is complete when it has its turn by height. */
  take: (cell: string, height: string, count: string) => string;
  pass: (from: string, to: string, count: string, total: string, isKept: boolean) => string;
  /** Predict's questions about those two steps. */
  askReturn: (from: string, cell: string) => string;
  askPass: (from: string, cell: string) => string;
}

export interface Example {
  name: Record<Language, string>;
  /** In link form, or as a generator's settings. */
  grid: string | [shape: Shape, rows: number, cols: number, seed: number];
  /** Set on a case of a judge's sample. Its other cases are the examples next to it. */
  sample?: { judge: string; case: number; cases: number };
}

/** The groups of the picker, in its order. */
export const IDEAS = ['moves', 'bottleneck', 'sums', 'connectivity', 'counting', 'graphs'] as const;

export interface ProblemEntry {
  idea: (typeof IDEAS)[number];
  /** Its place in that group. Problems without one come last, in the core's order. */
  place?: number;
  /** What a blank grid is filled with, if not 1. */
  blank?: number;
  /** Whether the greatest climb of a route is drawn as a ladder, in relief. */
  hasLadder?: boolean;
  /** For its picture on the front page: the terrain, the method, and how far through the run. */
  poster?: { shape?: Shape; seed?: number; method?: string; share?: number };
  words: (language?: Language) => ProblemWords;
  routes?: () => SlopeWords;
  /** The first is what the page opens on. Its judges' samples join them from the core. */
  examples: [Example, ...Example[]];
}

export const example = (en: string, ko: string, grid: Example['grid']): Example => ({ name: { en, ko }, grid });

export const millionCells = (shape: Shape): Example => example('A million cells', '백만 칸', [shape, 1000, 1000, 1]);

export const millionEdges = example('A million edges', '간선 백만 개', ['noise', 250_000, 1_000_000, 1]);
