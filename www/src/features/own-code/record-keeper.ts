// “Your code” as a method: keeps a record of the program on whichever grid is open.

import { batch, effect, signal, untracked } from '@preact/signals-core';
import type { ProblemId } from '../../catalog/index.ts';
import { judgeText } from '../../catalog/judge-text.ts';
import { terms } from '../../catalog/terms.ts';
import type { Grid, JudgeInfo, Keys } from '../../engine/index.ts';
import { Lifetime, lend, Replay, withLifetime } from '../../engine/index.ts';
import { figure } from '../../i18n/format.ts';
import { OWN_METHOD, type OwnRun } from '../../model/own-method.ts';
import { hasSettings, judgeSettings } from '../../model/settings.ts';
import type { Workspace } from '../../model/workspace.ts';
import { notice, warn } from '../../ui/notice.ts';
import { nameOf } from './judges.ts';
import type { Program } from './program.ts';
import type { ShownRecord } from './record.ts';
import { Recording } from './recording.ts';
import { NoPython } from './sandbox/python.ts';
import { sentenceOf } from './sentences.ts';
import { stepText } from './step-text.ts';
import { codeText } from './text.ts';

/** A stroke of the brush opens many grids in a row. */
const SETTLING_MS = 200;

/** Why a judge's program cannot be run on a grid, if it cannot. */
export function misfit(judge: JudgeInfo, problem: ProblemId, grid: Grid): (() => string) | undefined {
  if (judge.problem !== problem) return () => stepText().otherProblem(nameOf(judge));
  if (!hasSettings(grid, judgeSettings(judge.id))) return () => stepText().otherMoves(nameOf(judge));
  const breach = grid.breach(judge.id);
  return breach && (() => stepText().outside(nameOf(judge), judgeText().breaches[breach]));
}

export class RecordKeeper {
  /** The place of the table that is on the grid. */
  readonly table = signal<number | undefined>(undefined);
  readonly isRecording = signal(false);
  readonly #record = signal<ShownRecord | undefined>(undefined);
  readonly #recording = signal<Recording | undefined>(undefined);
  readonly #workspace: Workspace;
  readonly #program: Program;
  #stop = new AbortController();
  #recordLifetime = new Lifetime();
  /** For the next record: the step to open at, and how long the program may run. */
  #wish: { step?: number | undefined; seconds?: number | undefined } = {};

  constructor(workspace: Workspace, program: Program) {
    this.#workspace = workspace;
    this.#program = program;
    effect(() => {
      if (!workspace.hasSession) return;
      const { problem, grid, methods } = workspace.session;
      const recording = this.#recording.value;
      untracked(() => {
        this.stop();
        const needsRecord = methods.includes(OWN_METHOD) && !this.record;
        if (recording && needsRecord && !misfit(recording.judge, problem, grid))
          void withLifetime((lifetime) => this.#recordOn(recording, lifetime.own(grid)));
      });
    });
  }

  /** The record of the open grid, while a lane shows it. */
  get record(): ShownRecord | undefined {
    const { problem, grid, methods } = this.#workspace.session;
    const record = this.#record.value;
    return methods.includes(OWN_METHOD) && record?.isOf(problem, grid) ? record : undefined;
  }

  get corrections(): ReadonlyMap<string, Keys> | undefined {
    return this.#recording.value?.corrections;
  }

  /** From now on this program runs on each grid that its lane is opened on. Without one, nothing does. */
  watch(program?: { source: string; judge: JudgeInfo; step?: number | undefined; seconds?: number | undefined }): void {
    const old = this.#recording.peek();
    this.stop();
    this.#wish = { step: program?.step, seconds: program?.seconds };
    batch(() => {
      this.#recording.value = program && new Recording(program.source, program.judge);
      this.#replaceRecord(undefined);
    });
    if (old?.source === program?.source)
      for (const [name, keys] of old?.corrections ?? []) this.#recording.peek()?.corrections.set(name, keys);
    old?.lifetime.end();
  }

  readonly stop = (): void => {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.isRecording.value = false;
  };

  /** Puts a record on the grid, at `step` or else at the first value that ends up wrong. */
  show(record: ShownRecord, step?: number): void {
    const name = this.#record.peek()?.tables[this.table.peek() ?? -1]?.name;
    const same = record.tables.findIndex((table) => table.name === name);
    const usual = same < 0 ? record.replay.mainTable : same;
    batch(() => {
      this.#replaceRecord(record);
      this.table.value = step === undefined ? (record.firstWrong?.table ?? usual) : usual;
      this.reopen(step ?? record.firstWrong?.position ?? (record.run?.execution.ending === 'error' ? Infinity : 0));
    });
  }

  showTable(table: number, step = this.#workspace.player.position.value): void {
    this.table.value = table;
    this.reopen(step);
  }

  /** Reads a table in another way, or as it was found to be. */
  correct(name: string, keys: Keys | undefined): void {
    const recording = this.#recording.value;
    const { session, player } = this.#workspace;
    if (!recording || !this.record?.run) return;
    if (keys) recording.corrections.set(name, keys);
    else recording.corrections.delete(name);
    this.show(recording.readAgain(session.grid), player.position.value);
  }

  /** Makes the lanes anew, as a lane takes its record when it is made. */
  reopen(step: number): void {
    const workspace = this.#workspace;
    const shown = notice.peek();
    if (!workspace.session.methods.includes(OWN_METHOD)) return;
    batch(() => {
      workspace.open({});
      notice.value = shown;
      workspace.player.seek(step);
    });
  }

  readonly method = (problem: ProblemId, grid: Grid, session: Lifetime): OwnRun => {
    const record = this.#record.peek();
    return record?.isOf(problem, grid)
      ? ownRun(record.keepFor(session), this.table.peek())
      : this.#blankRun(problem, grid);
  };

  #blankRun(problem: ProblemId, grid: Grid): OwnRun {
    const run = lend(Replay.blank(problem, grid), (blank) => blank.run());
    const recording = this.#recording.peek();
    const why = recording && misfit(recording.judge, problem, grid);
    const sentence = (): string => {
      const t = stepText();
      if (this.#workspace.view.isEmbedded.value) return t.notRunInEmbed;
      if (this.#program.language.value !== 'python') return t.notPython;
      return why?.() ?? (this.isRecording.value ? t.recording : this.#recording.value ? t.stopped : t.notRun);
    };
    const none = (): undefined => undefined;
    return { run, code: [], firstIndex: 1, words, sentence, entryOf: none, remarkOn: none };
  }

  async #recordOn(recording: Recording, grid: Grid): Promise<void> {
    const stop = this.#stop.signal;
    this.isRecording.value = true;
    try {
      if (this.#record.peek()) await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
      stop.throwIfAborted();
      const { step, seconds } = this.#wish;
      const record = await recording.recordOn(grid, stop, seconds);
      this.#wish = {};
      this.show(record, step);
    } catch (error) {
      if (stop.aborted) return;
      this.stop();
      if (!(error instanceof NoPython)) throw error;
      warn(() => codeText().noPython);
    }
  }

  #replaceRecord(record: ShownRecord | undefined): void {
    this.#recordLifetime = this.#recordLifetime.renewed();
    this.#record.value = record?.keepFor(this.#recordLifetime);
  }
}

const words = (): { name: string; about: string } => ({ name: terms().yourCode, about: stepText().about });

function ownRun(record: ShownRecord, place: number | undefined): OwnRun {
  const table = record.tables[place ?? -1];
  const { run } = record;
  const keys = (table ?? record.tables[0])?.keys;
  return {
    run: record.replay.run(place),
    code: (run?.source.trimEnd().split('\n') ?? []).map((text) => ({ text, faulty: false })),
    firstIndex: !run ? 1 : keys?.kind === 'pair' ? keys.first : (keys?.border ?? 0),
    words: run ? words : () => ({ name: stepText().printedName, about: stepText().printedStart }),
    sentence: (step, taken, hidesAnswer) => sentenceOf(record, step, taken, hidesAnswer),
    entryOf: (cell) => (run && table ? record.entryOf(table, cell) : undefined),
    remarkOn(cell) {
      const t = stepText();
      const wrong = record.wrongAt(place, cell);
      if (!wrong) return undefined;
      const brief = t.briefRemark(figure(wrong.truth));
      return run ? [t.remark(figure(wrong.value), figure(wrong.truth)), brief] : [brief];
    },
  };
}
