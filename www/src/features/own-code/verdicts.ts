// From Run to a verdict, and from a verdict to the grid that shows it.

import { batch, signal } from '@preact/signals-core';
import { firstExample } from '../../catalog/examples.ts';
import { findJudge, type JudgeId } from '../../catalog/judges.ts';
import { Grid, type JudgeInfo, type Report, type Trial } from '../../engine/index.ts';
import { OWN_METHOD } from '../../model/own-method.ts';
import { judgeSettings, withSettings } from '../../model/settings.ts';
import type { Workspace } from '../../model/workspace.ts';
import { check } from './checking.ts';
import type { Program } from './program.ts';
import { misfit, type RecordKeeper } from './record-keeper.ts';
import { NoPython } from './sandbox/python.ts';

export type CheckState =
  | { kind: 'idle' | 'stopped' }
  | { kind: 'no-python'; why: string }
  | { kind: 'checking'; trial?: Trial; runs: number }
  | { kind: 'done'; report: Report; source: string };

/** Faster than this, the words could not be read. */
const PROGRESS_MS = 150;
/** An endless loop need not be recorded for long. */
const ENDLESS_SECONDS = 1;
/** A larger grid is recorded only when the user asks for it. */
const MOST_CELLS_UNASKED = 10_000;

/** The grid that shows what a report is about, as links hold it. */
export function gridOfReport({ failure, timing }: Report): { packed: string; rows: number; cols: number } | undefined {
  const failing = failure?.grids.length === 1 ? failure.grids[0] : undefined;
  if (failure) return failing === undefined ? undefined : { packed: failing, rows: failure.rows, cols: failure.cols };
  const [packed, rows = 0, cols = 0] = (timing?.isWorrying && timing.repeatsOn) || [];
  return packed === undefined ? undefined : { packed, rows, cols };
}

export class Verdicts {
  readonly state = signal<CheckState>({ kind: 'idle' });
  /** The step that a link with this program was at. */
  linkedStep: number | undefined;
  readonly #workspace: Workspace;
  readonly #program: Program;
  readonly #recordKeeper: RecordKeeper;
  #stop = new AbortController();
  /** The judge that the last check opened, and whether that was for the program that is in the editor. */
  #found: { judge: JudgeId; isCurrent: boolean; gridsOpened: number } | undefined;

  constructor(workspace: Workspace, program: Program, recordKeeper: RecordKeeper) {
    this.#workspace = workspace;
    this.#program = program;
    this.#recordKeeper = recordKeeper;
  }

  /** Forgets what was about the program before. */
  reset(): void {
    this.stop();
    this.state.value = { kind: 'idle' };
    this.linkedStep = undefined;
    if (this.#found) this.#found.isCurrent = false;
    this.#recordKeeper.watch();
    if (this.#workspace.hasSession) this.#recordKeeper.reopen(0);
  }

  readonly stop = (): void => {
    this.#stop.abort();
    this.#recordKeeper.stop();
    if (this.state.peek().kind === 'checking') this.state.value = { kind: 'stopped' };
  };

  readonly run = async (): Promise<void> => {
    const source = this.#program.source.value;
    const chosen = this.#program.chosenJudge.value;
    if (!source.trim() || this.#program.language.value !== 'python') return;
    this.stop();
    this.#stop = new AbortController();
    const stop = this.#stop.signal;
    const opened = this.#workspace.gridsOpened.value;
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
      const request = { source, judge: chosen ?? this.likelyJudge(), isSure: chosen !== undefined };
      const report = await check(request, stop, onTrial);
      batch(() => {
        this.state.value = { kind: 'done', report, source };
        this.#open(report, source, opened === this.#workspace.gridsOpened.value);
      });
    } catch (error) {
      if (stop.aborted) return;
      this.state.value = error instanceof NoPython ? { kind: 'no-python', why: error.message } : { kind: 'idle' };
      if (!(error instanceof NoPython)) throw error;
    }
  };

  /** The open judge, if it was the user who opened it or this program that was found to be for it. */
  likelyJudge(): JudgeId | undefined {
    const { judge, origin, problem } = this.#workspace.session;
    const found = this.#found;
    const opened = this.#workspace.gridsOpened.value;
    if (judge && judge.id === found?.judge && opened === found.gridsOpened)
      return found.isCurrent ? judge.id : undefined;
    const isFirstScreen = problem === 'ladder' && origin.kind === 'example' && origin.nth === 0;
    return isFirstScreen ? undefined : judge?.id;
  }

  /** The judge of the program before, for which a pasted revision is likely to be. */
  get lastJudge(): JudgeId | undefined {
    return this.#found?.judge;
  }

  /** Opens the program on a grid that a report holds. */
  readonly watchOn = (judge: JudgeInfo, packed: string, methods: readonly string[] = [OWN_METHOD]): void => {
    this.#workspace.view.leave();
    const make = (): Grid => withSettings(Grid.unpack(packed), judgeSettings(judge.id));
    const changes = { problem: judge.problem, judge: judge.id, methods };
    this.#workspace.setAside.standIn(() => this.#workspace.openGrid(make, { kind: 'own' }, changes));
  };

  /** If the user has opened something else meanwhile, that stays. */
  #open(report: Report, source: string, mayChangeGrid: boolean): void {
    const workspace = this.#workspace;
    const judge = findJudge(report.judge);
    const step = this.linkedStep;
    this.linkedStep = undefined;
    const seconds = report.failure?.execution.ending === 'timed-out' ? ENDLESS_SECONDS : undefined;
    // What our Python could not run, it cannot record either.
    this.#recordKeeper.watch(judge && report.verdict ? { source, judge, step, seconds } : undefined);
    const { problem, grid, methods, origin } = workspace.session;
    const isBusy = workspace.view.activity.value?.hidesAnswer || origin.kind === 'lesson';
    const fits = judge && !misfit(judge, problem, grid);
    if (!judge || !report.verdict || !mayChangeGrid || isBusy || (fits && step !== undefined)) {
      this.#recordKeeper.reopen(0);
      return;
    }
    const lanes = fits && methods.includes(OWN_METHOD) ? methods : [OWN_METHOD];
    const shown = gridOfReport(report);
    workspace.view.leave();
    if (shown && shown.rows * shown.cols <= MOST_CELLS_UNASKED) this.watchOn(judge, shown.packed, lanes);
    else if (fits && grid.rows * grid.cols <= MOST_CELLS_UNASKED) workspace.open({ judge: judge.id, methods: lanes });
    else
      workspace.setAside.standIn(() =>
        workspace.openExample(judge.problem, firstExample(judge.problem, judge.id), lanes),
      );
    this.#found = { judge: judge.id, isCurrent: true, gridsOpened: workspace.gridsOpened.value };
  }
}
