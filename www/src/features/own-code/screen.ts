// Opens and closes the code screen, and runs the program again when it or its input changes.

import { hasCompiler, lookForCompiler } from './cpp/download.ts';
import { runsHere } from './languages.ts';
import './screen.css';
import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { languageOf, runToWatch } from '../../engine/index.ts';
import { type OpenProgram, OWN_METHOD } from '../../model/program.ts';
import type { Session } from '../../model/session.ts';
import type { Keys } from '../../persistence/fragment.ts';
import { recall } from '../../persistence/preferences.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import { notice, warn } from '../../ui/notice.ts';
import { afterPaintIfShown } from '../../ui/scheduling.ts';
import type { Host } from '../feature.ts';
import { acceptedAuthority } from './against/accepted.ts';
import { searchCard } from './against/card.ts';
import { LONGEST_SAMPLE } from './against/format.ts';
import { PreparedProblem } from './against/problem.ts';
import { DifferenceSearch } from './against/search.ts';
import { CodeEditor } from './code-editor.ts';
import { ProgramInput, writeInput } from './input.ts';
import { JavaForm } from './java-form.ts';
import { knownInput, solverOf } from './known-input.ts';
import { type LinkedProgram, linkedProgram, packedTexts } from './link.ts';
import { openProgram } from './open-program.ts';
import { dropUnfitJudge } from './other-problem.ts';
import { OutsideRuns } from './outside-runs.ts';
import { codePane } from './pane.ts';
import type { CodeFeatureParts } from './parts.ts';
import { programPickers } from './pickers.ts';
import { Playhead } from './playhead.ts';
import { PrintedOutputForm } from './printed.ts';
import { isPrintout } from './printout.ts';
import { LONGEST_PROGRAM, Program } from './program.ts';
import { replayOf, ShownRecord } from './record.ts';
import { Rival } from './rival.ts';
import { Runs } from './runs.ts';
import { sideColumn } from './side.ts';
import { ProgramStage } from './stage.ts';
import { starterOf } from './starters.ts';
import { codeText } from './text.ts';
import { verdictCard } from './verdict-card.ts';
import { Verdicts } from './verdicts.ts';
import { Watcher } from './watcher.ts';

const refuseLength = (): void => warn(() => codeText().tooLong(LONGEST_PROGRAM));

export class CodeScreen {
  readonly #parts: CodeFeatureParts;
  readonly #shown: OpenProgram;
  readonly #printed: PrintedOutputForm;
  readonly #java: JavaForm;
  readonly #editor: CodeEditor;
  readonly #acceptedEditor: CodeEditor;
  readonly #stage: ProgramStage;
  /** The session that is out of sight. Any other that opens is to be seen. */
  readonly #behind = signal<Session | undefined>(undefined);
  readonly #runs: Runs;

  constructor(host: Host) {
    const { workspace } = host;
    const program = new Program(workspace.view);
    const input = new ProgramInput(workspace.view);
    const playhead = new Playhead(workspace.clock);
    const verdicts = new Verdicts(workspace, program, input);
    const known = knownInput(program, input, verdicts.judge);
    const problem = new PreparedProblem(workspace.view);
    const search = new DifferenceSearch(program, problem, input);
    const accepted = acceptedAuthority(problem, input, search, () => workspace.program.value !== undefined);
    const authority = computed(() => (problem.isOpen.value ? accepted.value : known.value && solverOf(known.value)));
    const watcher = new Watcher(program, input, playhead, authority);
    const rival = new Rival(workspace, playhead, known);
    this.#parts = { host, program, input, known, authority, playhead, watcher, verdicts, rival, problem, search };
    this.#shown = openProgram(this.#parts, packedTexts(program, input));
    this.#runs = new Runs(this.#parts);
    dropUnfitJudge(this.#parts);
    this.#printed = new PrintedOutputForm(this.#parts);
    this.#java = new JavaForm(this.#parts, this.#runs);
    this.#stage = new ProgramStage(this.#parts);
    this.#editor = new CodeEditor({
      edit: (text) => {
        program.edit(text);
        // Nothing is going to take the place of the record.
        if (!runsHere(program.language.value)) watcher.reset();
        this.#runs.afterTyping();
      },
      replace: (text) => this.#check(text, undefined, program.chosenJudge.value),
      refuseLength,
      run: this.#runs.byHand,
      runTo: (line) => playhead.record.value?.run?.source === program.source.value && playhead.runToLine(line),
    });
    this.#acceptedEditor = new CodeEditor({
      edit: (text) => {
        problem.edit({ accepted: text });
        this.#runs.afterTyping();
      },
      replace: (text) => this.#takeAccepted(text),
      refuseLength,
      run: this.#runs.byHand,
      runTo: () => undefined,
    });
    effect(() => {
      if (!workspace.hasSession || !this.isShown()) return;
      const { session, view } = workspace;
      // Comparing opens a session of its own, which is known by the time that this is looked at.
      if (rival.session.value === session) this.#behind.value = session;
      if (view.activity.value || session !== this.#behind.value) untracked(() => this.#close());
    });
    this.#followCompiler();
  }

  /** C++ that is on screen has the compiler looked for, and is run once that is here. */
  #followCompiler(): void {
    const { program, problem, input } = this.#parts;
    const isWanted = computed(() => this.isShown() && [program.language.value, problem.language.value].includes('cpp'));
    isWanted.subscribe((wanted) => wanted && void lookForCompiler());
    computed(hasCompiler).subscribe((has) => {
      if (!has || !isWanted.value || !program.canRun) return;
      // The open grid was put there to be copied, and may be for another problem.
      if (input.isGiven.value && !problem.isOpen.value) input.give('');
      this.#runs.now();
    });
  }

  isShown(): boolean {
    return this.#parts.host.workspace.program.value !== undefined;
  }

  async toggle(): Promise<void> {
    if (this.isShown()) return this.#close();
    this.#open();
    await afterPaintIfShown();
    this.#editor.focus();
  }

  /** For a problem that is not here: a new one of the user's own, which waits for its accepted code. */
  async prepareProblem(name: string): Promise<void> {
    const { problem, search } = this.#parts;
    batch(() => {
      this.#open();
      problem.open();
      search.reset();
      problem.edit({ name });
      problem.codeTab.value = 'accepted';
    });
    await afterPaintIfShown();
    this.#acceptedEditor.focus();
  }

  /** A text that was pasted or dropped. A stray program must not end a lesson or a talk, so there it is only offered. */
  take(text: string, fileName: string | undefined): void {
    const { view, session } = this.#parts.host.workspace;
    const { codeTab, isFolded } = this.#parts.problem;
    const isAccepted = this.isShown() && codeTab.value === 'accepted' && !isFolded.value;
    const take = (): void => (isAccepted ? this.#takeAccepted(text) : this.#check(text, fileName));
    if (view.isEmbedded.value) return;
    if (isPrintout(text)) {
      this.#open();
      void this.#java.take(text);
    } else if (this.isShown() && !languageOf(text) && !/\.py$/i.test(fileName ?? '')) this.#parts.input.paste(text);
    else if (text.length > LONGEST_PROGRAM) refuseLength();
    else if (!view.isPresenting.value && session.origin.kind !== 'lesson') take();
    else
      notice.value = {
        text: () => codeText().offered,
        isError: false,
        offer: { text: () => codeText().checkIt, take },
      };
  }

  /** The open problem's first method, as a program on the open input. */
  async openStarter(): Promise<void> {
    const { host, program, input } = this.#parts;
    const { problem, lifetime } = host.workspace.session;
    const source = await loadOrWarn(starterOf(problem));
    if (source === undefined || lifetime.signal.aborted) return;
    batch(() => {
      this.#open();
      this.#parts.problem.open();
      this.#replace(source);
      program.starterOf.value = problem;
      input.giveGrid({ problem, isStarter: true, grid: host.workspace.session.source });
    });
    this.#runs.now();
  }

  /** Puts a link's code and input on the screen, and does not run it. */
  async openerOf(keys: Keys): Promise<() => boolean> {
    const linked = await linkedProgram(keys);
    return () => {
      if (!linked) return false;
      const { host, problem, search } = this.#parts;
      const { view } = host.workspace;
      batch(() => {
        // An embed and an activity have the screen to themselves.
        if (!view.isEmbedded.value && !view.activity.value) this.#open();
        problem.open(linked.problem);
        search.reset();
        if (keys.code) this.#openLinked(linked, keys);
        else this.#openProblem();
      });
      return true;
    };
  }

  pickers(): unknown {
    const closeProblem = (): void => {
      this.#parts.problem.open();
      this.#runs.now();
    };
    return programPickers(this.#parts, () => void this.#parts.verdicts.run(), closeProblem);
  }

  screen(): unknown {
    if (!this.isShown()) return nothing;
    const close = (): void => {
      this.#close();
      document.getElementById('open-code')?.focus();
    };
    const controls = {
      editor: this.#editor,
      acceptedEditor: this.#acceptedEditor,
      printed: this.#printed,
      java: this.#java,
      close,
      runs: this.#runs,
      bringBack: () => this.#replace(this.#parts.program.earlier.value),
      openStarter: () => void this.openStarter(),
    };
    const card = this.#parts.problem.isOpen.value ? searchCard(this.#parts, this.#runs) : verdictCard(this.#parts);
    return html`${codePane(this.#parts, controls)}${card}${this.#stage.view()}${sideColumn(this.#parts)}`;
  }

  /** A link to a problem alone. The reader's own code stays, though it may be for another. */
  #openProblem(): void {
    const { program, input, watcher, problem } = this.#parts;
    const [sample] = problem.contents.value.samples;
    program.isWaitingForRun.value = true;
    watcher.reset();
    input.give(sample?.input ?? '', sample?.output);
  }

  #openLinked({ source, input: text, expected, stage, record }: LinkedProgram, keys: Keys): void {
    const { host, program, input, playhead, watcher, verdicts, rival } = this.#parts;
    const { session } = host.workspace;

    program.replace(source, { isFromLink: true });
    watcher.reset();
    verdicts.reset(session.judge?.id);
    const methods = keys.method?.split(',') ?? [];
    const exercise = { problem: session.problem, judge: session.judge?.id, grid: session.source };
    const starter = { ...exercise, judge: undefined, isStarter: true };
    const isStarter = text !== undefined && keys.problem !== undefined && writeInput(starter, session.source) === text;
    const isOwn = !record && !program.isFromLink.value && text === '' && recall('code-input');
    program.starterOf.value = isStarter ? session.problem : undefined;
    if (isStarter) input.giveGrid(starter);
    else if (text === undefined) input.giveGrid(exercise);
    else input.show({ text: isOwn || text, expected });
    rival.method.value = methods.find((method) => method !== OWN_METHOD);
    watcher.corrections.value = stage ? { stage } : {};
    playhead.setStride(keys.stride === 'line');
    playhead.player.chosenSpeed.value = host.workspace.player.chosenSpeed.value;
    const step = keys.step === 'end' ? Number.POSITIVE_INFINITY : Number(keys.step);
    const wantedStep = methods.includes(OWN_METHOD) && (record ? step >= 0 : step > 0) ? step : undefined;
    const wantLinkedPlace = (): void => {
      playhead.wantedStep = wantedStep;
      playhead.wantedTable = keys.table;
    };
    wantLinkedPlace();
    if (!record) return;
    const { recorded } = record;
    const { trial } = runToWatch(source, input.text.value, 0);
    const isCall = trial?.method !== undefined;
    if (trial) program.takeRuns(OutsideRuns.ofRecord(source, trial.input, record));
    watcher.result.value = { execution: recorded.execution, source };
    playhead.show(
      new ShownRecord(replayOf(recorded, watcher.corrections.value), {
        source,
        input: input.text.value,
        isCall,
        recorded,
      }),
    );
    // Our solver explains a wrong output from the record alone.
    if (this.#parts.authority.value?.accepts(recorded.execution.output ?? '') !== false) return;
    wantLinkedPlace();
    void watcher.reread();
  }

  #replace(text: string, fileName?: string): void {
    const { program, watcher, verdicts, playhead, problem, search } = this.#parts;
    batch(() => {
      program.replace(text, { fileName });
      problem.codeTab.value = 'mine';
      search.reset();
      watcher.reset();
      verdicts.reset();
      playhead.wantedStep = undefined;
      playhead.wantedTable = undefined;
    });
  }

  #check(text: string, fileName: string | undefined, judge?: string): void {
    const { host, program, input } = this.#parts;
    batch(() => {
      notice.value = undefined;
      this.#open();
      this.#replace(text, fileName);
      program.chosenJudge.value = judge;
      const { problem, judge: open, source, graph } = host.workspace.session;
      // An input that was chosen for the program before is none for this one.
      const language = program.language.value;
      const wantsGrid = language === 'java' ? this.#parts.verdicts.likelyJudge() !== undefined : !runsHere(language);
      if (wantsGrid && !graph && !this.#parts.problem.isOpen.value)
        input.giveGrid({ problem, judge: open?.id, grid: source });
      else if (input.isGiven.value && !this.#parts.problem.isOpen.value) input.give('');
    });
    this.#runs.now();
  }

  /** What the user has put in the input box is most likely the first sample. */
  #takeAccepted(text: string): void {
    const { problem, input, rival } = this.#parts;
    const own = input.isFree ? [] : [{ input: input.text.value, output: input.expected.value }];
    const { samples } = problem.contents.value;
    const fitting = own.filter((sample) => Math.max(sample.input.length, sample.output.length) <= LONGEST_SAMPLE);
    batch(() => {
      rival.method.value = undefined;
      problem.replaceAccepted(text, samples.length > 0 ? samples : fitting);
      if (problem.samples.value.length === 0) problem.inputTab.value = 'samples';
      else problem.codeTab.value = 'mine';
    });
    this.#runs.now();
  }

  #open(): void {
    const { workspace } = this.#parts.host;
    workspace.view.leave();
    workspace.player.pause();
    batch(() => {
      this.#behind.value = workspace.session;
      workspace.program.value = this.#shown;
    });
  }

  #close(): void {
    const { host, playhead, rival } = this.#parts;
    batch(() => {
      host.workspace.program.value = undefined;
      rival.method.value = undefined;
      playhead.player.pause();
      this.#runs.stop();
    });
  }
}
