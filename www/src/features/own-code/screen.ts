// Opens and closes the user's code, and puts its parts on the main screen.

import './own-code.css';
import { batch, effect, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { OWN_METHOD } from '../../model/own-method.ts';
import { inflate } from '../../persistence/deflate.ts';
import { notice, warn } from '../../ui/notice.ts';
import { afterPaintIfShown } from '../../ui/scheduling.ts';
import type { Host } from '../feature.ts';
import { CodeEditor } from './code-editor.ts';
import { codePane } from './pane.ts';
import type { CodeFeatureParts } from './parts.ts';
import { PrintedOutputForm } from './printed.ts';
import { LONGEST_PROGRAM, Program } from './program.ts';
import { RecordKeeper } from './record-keeper.ts';
import { recordCards, tablesBar } from './tables.ts';
import { codeText } from './text.ts';
import { verdictCard } from './verdict-card.ts';
import { Verdicts } from './verdicts.ts';

/** A character takes at most three bytes for each of its UTF-16 units. */
const MOST_BYTES = 3 * LONGEST_PROGRAM;

const refuseLength = (): void => warn(() => codeText().tooLong(LONGEST_PROGRAM));

/** On a narrow screen the verdict and the grid lie below the editor. A wide one does not scroll. */
async function revealVerdict(): Promise<void> {
  await afterPaintIfShown();
  document.querySelector('.check.done')?.scrollIntoView({ block: 'start' });
}

export class CodeScreen {
  readonly #isOpen = signal(false);
  readonly #parts: CodeFeatureParts;
  readonly #printed: PrintedOutputForm;
  readonly #editor: CodeEditor;

  constructor(host: Host) {
    const { workspace } = host;
    const program = new Program(workspace.view);
    const recordKeeper = new RecordKeeper(workspace, program);
    const verdicts = new Verdicts(workspace, program, recordKeeper);
    this.#parts = { host, program, recordKeeper, verdicts };
    this.#printed = new PrintedOutputForm(this.#parts);
    this.#editor = new CodeEditor({
      edit: (text) => program.edit(text),
      replace: (text) => this.#check(text, undefined, program.chosenJudge.value),
      refuseLength,
      run: verdicts.run,
    });
    effect(() => void program.carryInLink(this.#isOpen.value));
    verdicts.state.subscribe((state) => {
      if (state.kind === 'done' && state.source === program.source.peek()) void revealVerdict();
    });
  }

  /** A lesson has the screen to itself. */
  isShown(): boolean {
    return this.#isOpen.value && this.#parts.host.workspace.session.origin.kind !== 'lesson';
  }

  async toggle(): Promise<void> {
    if (this.isShown()) return this.#close();
    this.#parts.host.workspace.view.leave();
    this.#open();
    await afterPaintIfShown();
    this.#editor.focus();
  }

  /** A program that was pasted or dropped. A stray paste must not end a lesson or a talk, so there it is only offered. */
  take(text: string, fileName: string | undefined): void {
    const { view, session } = this.#parts.host.workspace;
    const take = (): void => {
      view.leave();
      this.#check(text, fileName);
    };
    if (view.isEmbedded.value) return;
    if (text.length > LONGEST_PROGRAM) refuseLength();
    else if (!view.isPresenting.value && session.origin.kind !== 'lesson') take();
    else
      notice.value = {
        text: () => codeText().offered,
        isError: false,
        offer: { text: () => codeText().checkIt, take },
      };
  }

  /** Puts a link's code in the editor, and does not run it. */
  async openerOf(packed: string, step: string | undefined): Promise<() => boolean> {
    const source = await inflate(packed, MOST_BYTES).catch(() => undefined);
    return () => {
      if (source === undefined || source.length > LONGEST_PROGRAM) return false;
      const { program, verdicts, host } = this.#parts;
      batch(() => {
        if (source !== program.source.value || !this.#isOpen.value) {
          program.replace(source, { isFromLink: true });
          verdicts.reset();
        }
        verdicts.linkedStep = step === 'end' ? Number.POSITIVE_INFINITY : Number(step) || undefined;
        this.#open();
        host.workspace.view.packedCode.value = packed;
      });
      return true;
    };
  }

  besideStage(): unknown {
    if (!this.isShown()) return nothing;
    const { program } = this.#parts;
    const close = (): void => {
      this.#close();
      document.getElementById('open-code')?.focus();
    };
    const bringBack = (): void => this.#replace(program.earlier.value);
    return html`${codePane(this.#parts, { editor: this.#editor, printed: this.#printed, close, bringBack })}${verdictCard(this.#parts)}`;
  }

  aboveGrid(): unknown {
    return tablesBar(this.#parts);
  }

  cards(): unknown {
    return recordCards(this.#parts);
  }

  #replace(text: string, fileName?: string): void {
    this.#parts.program.replace(text, { fileName });
    this.#parts.verdicts.reset();
  }

  #check(text: string, fileName: string | undefined, judge?: string): void {
    batch(() => {
      notice.value = undefined;
      this.#replace(text, fileName);
      this.#parts.program.chosenJudge.value = judge;
      this.#open();
    });
    void this.#parts.verdicts.run();
  }

  #open(): void {
    this.#isOpen.value = true;
    this.#parts.host.workspace.ownMethod.value = this.#parts.recordKeeper.method;
  }

  #close(): void {
    const { host, verdicts } = this.#parts;
    const { workspace } = host;
    batch(() => {
      this.#isOpen.value = false;
      workspace.ownMethod.value = undefined;
      if (workspace.session.methods.includes(OWN_METHOD)) workspace.open({});
      verdicts.reset();
    });
  }
}
