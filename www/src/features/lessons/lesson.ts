// What a lesson is made of. Lessons are data that needs no page, so tests can hold each against the solver.

import type { ProblemId } from '../../catalog/index.ts';
import type { Cell, Claim, Counter, Node, Step } from '../../engine/index.ts';
import { figure, placeName, vertexMark } from '../../i18n/format.ts';

export type Bilingual = [en: string, ko: string];

/** A vertex of a graph, by its name. */
export interface Vertex {
  vertex: string;
}

/** What the engine says about a lesson's grid. A `position` that is left out is the end of the run. */
export interface Oracle {
  /** The same about another problem, or another grid in link form. */
  on(setting: { problem?: ProblemId; grid?: string }): Oracle;
  /** The grid with the values of two cells exchanged. */
  swapped(a: Cell, b: Cell): Oracle;
  /** The walls that a route may break. */
  breaks: number;
  layers(method: string): number;
  /** A method's answer; without one, the true answer. `NaN` if there is no route. */
  answer(method?: string): number;
  cells(): Cell[];
  height(cell: Cell): number;
  /** The vertex that a cell of a graph stands for. */
  vertex(node: Node): Vertex;
  edges(): [from: Cell, to: Cell, weight: number][];
  /** A cell's parent, that one's parent, and so on. */
  ancestors(method: string, cell: Cell, position?: number): Cell[];
  /** Fails if that step is of another kind. */
  step<Kind extends Step['kind']>(method: string, position: number, kind: Kind): Extract<Step, { kind: Kind }>;
  steps(method: string): Step[];
  label(method: string, cell: Cell, position?: number): number;
  /** Every cell that could leave the frontier next. */
  due(method: string, position: number): Cell[];
  /** The cells in the frontier, the next first. */
  waiting(method: string, position: number): Cell[];
  /** How often a cell leaves the queue of a search that counts moves. */
  turns(method: string, cell: Cell): number;
  work(method: string, counter: Counter): number;
  /** What the proof shows with its dial at a level. */
  trial(level: number): Extract<Claim, { kind: 'trial' }>;
}

/** A boolean is a claim that the prose makes without a number. */
type Value = number | boolean | Cell | Vertex | (Cell | Vertex)[];

/** Something that a lesson states, and how the engine derives it. */
export type Fact = [stated: Value, derive: (engine: Oracle) => unknown];

/** What the visualizer shows. The problem and the grid are the lesson's unless given. */
export interface LessonView {
  methods: string[];
  step: number | 'end';
  problem?: ProblemId;
  grid?: string;
  /** A move to draw the eye to, in place of the step's own. */
  focus?: [from: Cell, to?: Cell];
  /** The layer that it is in, where there are layers. */
  layer?: number;
  /** Shows the proof in place of the run; a number sets its dial. */
  proof?: true | number;
  panel?: 'code' | 'data';
  /** The rows of a grid whose cells are seen to turn into this graph's vertices. */
  turnsFrom?: number[][];
}

interface QuestionWords {
  ask: Bilingual;
  /** Why the right answer is right. */
  because: Bilingual;
  /** The change of scene that shows it. */
  reveal?: Partial<LessonView>;
}

/** The right choice is the one without a `flaw`. */
export interface Choice {
  text: Bilingual;
  flaw?: Bilingual;
}

export type LessonQuestion =
  | (QuestionWords & { kind: 'choice'; choices: Choice[] })
  | (QuestionWords & {
      kind: 'number' | 'cell';
      /** A fact. Where it lists several cells, each is right. */
      answer: string;
      /** The reasons for likely wrong answers, and for any other. */
      slips: [given: string, flaw: Bilingual][];
      otherwise: Bilingual;
    });

export interface LessonPage {
  scene: LessonView;
  text: Bilingual;
  question?: LessonQuestion;
}

export interface Script {
  title: Bilingual;
  summary: Bilingual;
  pages: [LessonPage, ...LessonPage[]];
}

export interface Lesson<Name extends string = string> {
  /** Links hold it, so it never changes. */
  id: string;
  problem: ProblemId;
  /** In link form. */
  grid: string;
  facts: Record<Name, Fact>;
  /** Every number and cell in the text is one of the facts, written out. */
  script(facts: Record<Name, string>): Script;
}

export const lesson = <Name extends string>(data: Lesson<Name>): Lesson => data;

export const at = (row: number, col: number): Cell => ({ row, col });

export const vertex = (name: string | number): Vertex => ({ vertex: String(name) });

/** The cell that stands for a graph's vertex in this place, from 0. */
export const place = (nth: number): Cell => at(1, nth + 1);

function written(value: Value): string {
  if (Array.isArray(value)) return value.map(written).join(', ');
  if (typeof value !== 'object') return figure(String(value));
  return 'vertex' in value ? vertexMark(value.vertex) : placeName(value);
}

export const scriptOf = ({ facts, script }: Lesson): Script =>
  script(Object.fromEntries(Object.entries(facts).map(([name, [stated]]) => [name, written(stated)])));

/** Why an answer is wrong; nothing if it is right. A choice is given by its place in the list. */
export function flawIn(question: LessonQuestion, given: string): Bilingual | undefined {
  if (question.kind === 'choice') return question.choices[Number(given)]?.flaw;
  const matches = (fact: string): boolean => (question.kind === 'cell' ? fact.includes(given) : fact === given);
  if (matches(question.answer)) return undefined;
  return question.slips.find(([slip]) => matches(slip))?.[1] ?? question.otherwise;
}
