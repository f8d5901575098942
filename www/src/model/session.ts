// What is open: a grid, a problem and its methods. Everything on screen follows from this and the position.

import { signal } from '@preact/signals-core';
import { examplesOf } from '../catalog/examples.ts';
import { infoOf, type ProblemId } from '../catalog/index.ts';
import { findJudge, type JudgeId } from '../catalog/judges.ts';
import {
  type Breach,
  exposingGridLike,
  type GraphInfo,
  Grid,
  type JudgeInfo,
  judgeOutput,
  type Kind,
  kindOn,
  Lifetime,
  lend,
  type Note,
  type ReadReport,
  type Reply,
  Run,
  type Shape,
  Solver,
  sizeOf,
} from '../engine/index.ts';
import { GRID_NAMING, graphNaming, type Naming } from '../i18n/naming.ts';
import { Lane } from './lane.ts';
import { hasSettings, judgeSettings, type Settings, settingsOf, withSettings } from './settings.ts';

/** A generator's settings, from which a grid can be made again. */
export interface GeneratorSettings {
  problem: ProblemId;
  /** The grid keeps to this judge's limits, if it gives grids of that size. */
  judge?: JudgeId | undefined;
  shape: Shape;
  rows: number;
  cols: number;
  seed: number;
}

/** Where a grid came from. Only a built-in example gives way when the problem changes. */
export type Origin =
  | { kind: 'example'; nth?: number; generator?: GeneratorSettings }
  | { kind: 'generated'; generator: GeneratorSettings }
  /** `firstReading` is set where the same input was read again for another problem. */
  | { kind: 'read'; report: ReadReport; firstReading?: Origin }
  | { kind: 'lesson' }
  /** From a link or a saved file, which may be someone else's. `case` is its number in the input that it was from. */
  | { kind: 'linked'; generator?: GeneratorSettings; case?: number | undefined }
  /** `of` is the origin of the grid before any edit. A grid that was drawn afresh has none. */
  | { kind: 'edited'; of?: Origin }
  | { kind: 'own' };

/** The same object for a grid and all its edits, and for no other grid. */
export const firstOrigin = (origin: Origin): Origin => (origin.kind === 'edited' && origin.of) || origin;

export interface SessionRequest {
  problem: ProblemId;
  /** It is dropped unless it sets this problem, with the grid's settings. */
  judge?: JudgeId | undefined;
  /** One, or two to compare. Those that the problem lacks give way to its default. */
  methods: readonly string[];
  /** Borrowed: the session keeps a handle of its own. */
  grid: Grid;
  origin: Origin;
}

/** What came of an attempt to open a grid. A refusal is a function, so that it follows the language. */
export interface Opening {
  isOpen: boolean;
  refusal?: () => string;
}

/** What each of two lanes may spend on checkpoints, in bytes a cell. */
const SHARED_BUDGET = 32;
/** Enough to finish a small grid, so that it opens with its answer and its length. */
const FIRST_SLICE_MS = 3;

function judgeFor(problem: ProblemId, grid: Grid, id: JudgeId | undefined): JudgeInfo | undefined {
  const judge = findJudge(id);
  return judge?.problem === problem && hasSettings(grid, judgeSettings(judge.id)) ? judge : undefined;
}

/** The answer that a method should give, at once. */
export const answerOf = (problem: ProblemId, grid: Grid, method: string | undefined): string | undefined =>
  lend(new Solver(problem, grid, method), (solver) => solver.work(Number.POSITIVE_INFINITY));

export class Session {
  /** It ends when the session is replaced. */
  readonly lifetime = new Lifetime();
  readonly problem: ProblemId;
  /** Who reads what is pasted first, and says how the answer is printed. */
  readonly judge: JudgeInfo | undefined;
  /** Whether routes run from S to G, where they do not cross between two sides. */
  readonly hasEnds: boolean;
  readonly origin: Origin;
  /** The grid as it was given, and as the problem sees it. */
  readonly source: Grid;
  readonly grid: Grid;
  /** Set when its cells stand for the vertices of a graph. */
  readonly graph: GraphInfo | undefined;
  readonly naming: Naming;
  /** What needs saying about the difference, if anything. */
  readonly conversion: Note | undefined;
  readonly lanes: readonly [Lane, ...Lane[]];
  /** The one that the first lane should give. */
  readonly answer = signal<string | undefined>(undefined);
  readonly answerProgress = signal(0);
  /** The second lane's, where that is another. */
  readonly #rivalAnswer: string | undefined;
  #solver: Solver | undefined;
  #reply: Reply | undefined;
  readonly #kinds = new Map<string, Kind>();
  #breach: { found: Breach | undefined } | undefined;

  /** It takes over both grids. As a copy of `original`, it shares the checkpoints of that session's runs. */
  constructor({ problem, judge, methods, origin }: SessionRequest, source: Grid, grid: Grid, original?: Session) {
    const { lifetime } = this;
    this.problem = problem;
    this.origin = origin;
    this.source = lifetime.own(source);
    this.grid = lifetime.own(grid);
    this.judge = origin.kind === 'lesson' ? undefined : judgeFor(problem, grid, judge);
    this.hasEnds = infoOf(problem)?.hasEnds ?? true;
    this.graph = grid.graph;
    this.naming = this.graph ? graphNaming(grid) : GRID_NAMING;
    this.conversion = source.conversion(problem);
    const known = infoOf(problem)?.methods.map(({ id }) => id) ?? [];
    const [first = known[0] ?? '', second] = new Set(methods.filter((method) => known.includes(method)));
    this.#solver = lifetime.own(new Solver(problem, grid, first));
    this.#solve(FIRST_SLICE_MS);
    const budget = second ? Math.min(Math.max(SHARED_BUDGET * sizeOf(grid), 2 ** 23), 2 ** 27) : undefined;
    const lane = (method: string): Lane => {
      const originalRun = original?.lanes.find((each) => each.method === method)?.run;
      const run = originalRun?.fork() ?? new Run(problem, method, grid, budget);
      if (!originalRun) run.startFilm();
      return new Lane(problem, method, grid, lifetime.own(run));
    };
    this.lanes = second ? [lane(first), lane(second)] : [lane(first)];
    for (const each of this.lanes) each.index(FIRST_SLICE_MS);
    const hasTwoAnswers = this.lanes.some((each) => each.hasOwnAnswer !== this.lanes[0].hasOwnAnswer);
    this.#rivalAnswer = hasTwoAnswers ? answerOf(problem, grid, second) : undefined;
  }

  /** How good a method is on this input. That takes a look at every edge, so it is kept. */
  kindOf(method: string): Kind {
    const kind = this.#kinds.get(method) ?? kindOn(this.problem, method, this.grid);
    this.#kinds.set(method, kind);
    return kind;
  }

  /** The answer that a lane should give, once it is known. */
  answerFor(lane: Lane): string | undefined {
    return lane.hasOwnAnswer === this.lanes[0].hasOwnAnswer ? this.answer.value : this.#rivalAnswer;
  }

  /** What would open it again. The grid is the session's own. */
  get request(): SessionRequest {
    const { problem, judge, methods, origin, source } = this;
    return { problem, judge: judge?.id, methods, origin, grid: source };
  }

  get methods(): string[] {
    return this.lanes.map((lane) => lane.method);
  }

  /** Which case of its input the grid is, where the judge prints that. */
  get caseNumber(): number | undefined {
    if (this.judge?.output !== 'numbered') return undefined;
    const origin = firstOrigin(this.origin);
    if (origin.kind === 'example') return examplesOf(this.problem)[origin.nth ?? -1]?.sample?.case ?? 1;
    return (origin.kind === 'read' ? origin.report.judged?.number : origin.kind === 'linked' && origin.case) || 1;
  }

  /** The answer as the judge prints it, or as it is. */
  get output(): string | undefined {
    const { judge } = this;
    const answer = this.answer.value;
    if (!judge || answer === undefined) return answer;
    return this.reply?.output ?? judgeOutput(judge.id, answer, this.caseNumber);
  }

  /** For a judge that wants more than the answer, once that is known. */
  get reply(): Reply | undefined {
    if (this.judge?.needsInput && this.answer.value !== undefined) this.#reply ??= this.grid.outputFor(this.judge.id);
    return this.#reply;
  }

  /** A limit of the judge that the grid breaks. */
  get breach(): Breach | undefined {
    this.#breach ??= { found: this.judge && this.grid.breach(this.judge.id) };
    return this.#breach.found;
  }

  /** The settings in force, which a new grid takes over. */
  get settings(): Settings {
    return settingsOf(this.problem, this.grid);
  }

  /** The most layers that any lane has. */
  get layers(): number {
    return Math.max(...this.lanes.map(({ run }) => run.layers));
  }

  /** The length of the longest run, once every run's is known. */
  get total(): number | undefined {
    const isKnown = this.lanes.every((lane) => lane.ending.value);
    return isKnown ? this.reach : undefined;
  }

  /** How far every run can seek without waiting. */
  get reach(): number {
    const unfinished = this.lanes.filter((lane) => !lane.ending.value);
    const indexed = (lanes: readonly Lane[]): number[] => lanes.map((lane) => lane.indexed.value);
    return unfinished.length > 0 ? Math.min(...indexed(unfinished)) : Math.max(...indexed(this.lanes));
  }

  /** A small input that shows a method's fault, under this judge and these settings. It is the caller's to free. */
  exposingGrid(method: string): Grid | undefined {
    return exposingGridLike(this.problem, method, this.grid, this.judge?.id);
  }

  /** Does a slice of the work that is left, the answer first. False when there is none. */
  work(milliseconds: number): boolean {
    const lane = this.lanes.find((each) => !each.ending.value && each.indexed.value <= this.reach);
    if (this.#solver) this.#solve(milliseconds);
    else if (lane) lane.index(milliseconds);
    else return false;
    return true;
  }

  #solve(milliseconds: number): void {
    const answer = this.#solver?.work(milliseconds);
    this.answerProgress.value = this.#solver?.progress ?? 1;
    this.takeAnswer(answer);
  }

  /** With the answer known, there is nothing left to solve. */
  takeAnswer(answer: string | undefined): void {
    if (answer === undefined) return;
    this.answer.value = answer;
    this.#solver?.free();
    this.#solver = undefined;
  }
}

/** Nothing, if the judge gives no input of that size. Only the attempt tells, as a graph's extra edges are dropped. */
function generateFor(judge: JudgeId, settings: [Shape, number, number, number]): Grid | undefined {
  try {
    return Grid.generate(judge, ...settings);
  } catch {
    return undefined;
  }
}

/** The grid has the usual settings, whatever its judge. */
export function generate({ problem, judge, shape, rows, cols, seed }: GeneratorSettings): Grid {
  const grid = Grid.generate(problem, shape, rows, cols, seed);
  const judged = judge && generateFor(judge, [shape, rows, cols, seed]);
  if (!judged) return grid;
  const { neighbours, breaks } = grid;
  grid.free();
  return withSettings(judged, { neighbours, breaks });
}
