// From Run to a verdict, and from a verdict to the input that shows it.

import { batch, computed, signal } from '@preact/signals-core';
import { findJudge, isOnGraph, type JudgeId } from '../../catalog/judges.ts';
import { Grid, type JudgeInfo, lend, type Report, sizeOf, type Trial } from '../../engine/index.ts';
import { hasSettings, judgeSettings, withSettings } from '../../model/settings.ts';
import type { Workspace } from '../../model/workspace.ts';
import { check, type PageReport } from './checking.ts';
import { type ProgramInput, writeInput } from './input.ts';
import type { Program } from './program.ts';
import { NoPython } from './sandbox/python.ts';

export type CheckState =
  | { kind: 'idle' | 'stopped' }
  | { kind: 'checking'; trial?: Trial; runs: number }
  | { kind: 'done'; report: PageReport; source: string };

/** Faster than this, the words could not be read. */
const PROGRESS_MS = 150;
/** A larger grid is put in the input box only when the user asks for it. */
const MOST_CELLS_UNASKED = 10_000;

/** The input that shows what a report is about. */
export function inputOfReport(
  { failure, timing }: Report,
  judge: JudgeInfo,
): { text: string; expected: string; cells: number } | undefined {
  // Several calls in one process are no input for one.
  if (failure && failure.grids.length > 1 && judge.signature) return undefined;
  if (failure) return { text: failure.input, expected: failure.expected, cells: failure.extent };
  const [packed, rows = 0, cols = 0] = (timing?.isWorrying && timing.repeatsOn) || [];
  if (packed === undefined) return undefined;
  const write = (grid: Grid): string => writeInput({ problem: judge.problem, judge: judge.id }, grid);
  return {
    text: lend(withSettings(Grid.unpack(packed), judgeSettings(judge.id)), write),
    expected: '',
    cells: isOnGraph(judge) ? rows + cols : rows * cols,
  };
}

export class Verdicts {
  readonly state = signal<CheckState>({ kind: 'idle' });
  readonly #found = signal<JudgeId | undefined>(undefined);
  /** The one that the user has chosen, or that the program in the editor has been found to be for. */
  readonly judge = computed(() => findJudge(this.#program.chosenJudge.value ?? this.#found.value));
  readonly #workspace: Workspace;
  readonly #program: Program;
  readonly #input: ProgramInput;
  #stop = new AbortController();
  /** Whether the program in the editor has turned out to be for a problem that has no judge here. */
  #isForOther = false;

  constructor(workspace: Workspace, program: Program, input: ProgramInput) {
    this.#workspace = workspace;
    this.#program = program;
    this.#input = input;
  }

  /** Forgets what was about the program before. A link says what its program is for. */
  reset(judge?: JudgeId): void {
    this.stop();
    this.state.value = { kind: 'idle' };
    this.#found.value = judge;
    this.#isForOther = false;
  }

  /** The judge of the verdict, if the program has not passed its samples and the user has not chosen it. */
  get assumedJudge(): JudgeInfo | undefined {
    const state = this.state.value;
    const isAssumed = state.kind === 'done' && state.report.foundBy === 'choice' && !this.#program.chosenJudge.value;
    return isAssumed ? findJudge(state.report.judge) : undefined;
  }

  /** Takes back the verdict of an assumed judge, and the input that came with it. */
  readonly dismiss = (): void =>
    batch(() => {
      this.reset();
      this.#isForOther = true;
      if (this.#input.isGiven.value) this.#input.give('');
    });

  readonly stop = (): void => {
    this.#stop.abort();
    if (this.state.peek().kind === 'checking') this.state.value = { kind: 'stopped' };
  };

  /** With `keepsInput`, the input box stays as it is, whatever is found. It begins once `before` has settled. */
  readonly run = async (keepsInput = false, before?: Promise<void>): Promise<void> => {
    const source = this.#program.source.value;
    const chosen = this.#program.chosenJudge.value;
    const outside = this.#program.outsideRuns.value;
    const isJudged = outside?.refusal || (outside?.judge && (chosen ?? outside.judge.id) === outside.judge.id);
    if (outside && !isJudged) return this.reset(this.#found.value);
    // Our own programs read a format of their own, which is no judge's.
    if (!this.#program.canWatch || ((this.#program.starterOf.value || this.#isForOther) && !chosen)) return;
    this.stop();
    this.#stop = new AbortController();
    const stop = this.#stop.signal;
    let runs = 0;
    let shownAt = 0;
    const onTrial = (trial: Trial): void => {
      runs += 1;
      if (performance.now() - shownAt < PROGRESS_MS && trial.stage !== 'growing') return;
      shownAt = performance.now();
      this.state.value = { kind: 'checking', trial, runs };
    };
    this.state.value = { kind: 'checking', runs };
    try {
      await before;
      const request = {
        source,
        judge: chosen ?? outside?.judge?.id ?? this.likelyJudge(),
        isSure: chosen !== undefined,
        isRound: outside !== undefined,
      };
      const report = await check(request, this.#program, stop, onTrial);
      if (outside?.judge?.isFound && !chosen) report.foundBy = 'samples';
      const judge = report.verdict || report.inputs > 0 ? findJudge(report.judge) : undefined;
      batch(() => {
        this.state.value = { kind: 'done', report, source };
        this.#found.value = judge?.id;
        if (report.isPython2) this.#program.python2Source.value = source;
        if (judge && !keepsInput && this.#input.isFree) this.#fillInput(report, judge);
      });
    } catch (error) {
      if (stop.aborted) return;
      this.state.value = { kind: 'idle' };
      if (!(error instanceof NoPython)) throw error;
    }
  };

  /** The one that it was last found to be for, or else the open one, unless that is only the first screen's. */
  likelyJudge(): JudgeId | undefined {
    const { judge, origin, problem } = this.#workspace.session;
    const isFirstScreen = problem === 'ladder' && origin.kind === 'example' && origin.nth === 0;
    return this.#found.value ?? (isFirstScreen ? undefined : judge?.id);
  }

  /** With what it fails on, or else the open grid, or else the judge's sample. */
  #fillInput(report: Report, judge: JudgeInfo): void {
    const { problem, source } = this.#workspace.session;
    const shown = inputOfReport(report, judge);
    const [sample] = judge.samples;
    const fits = problem === judge.problem && hasSettings(source, judgeSettings(judge.id)) && !source.breach(judge.id);
    const outside = this.#program.outsideRuns.value;
    const canWatchGrid = (): boolean => outside?.hasWatched(writeInput({ problem, judge: judge.id }, source)) ?? true;
    if (shown && shown.cells <= MOST_CELLS_UNASKED) this.#input.give(shown.text, shown.expected);
    else if (fits && sizeOf(source) <= MOST_CELLS_UNASKED && canWatchGrid())
      this.#input.giveGrid({ problem, judge: judge.id, grid: source });
    else if (sample) this.#input.give(sample.input, sample.output);
  }
}
