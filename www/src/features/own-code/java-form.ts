// Java in two steps: a `Main.java` to copy and run, and a box for what that prints.

import { effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { runToWatch } from '../../engine/index.ts';
import { type JavaModule, loadJavaModule } from '../../engine/java.ts';
import { sentence } from '../../panels/sentence.ts';
import { copy } from '../../ui/clipboard.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import { notice, warn } from '../../ui/notice.ts';
import { javaText } from './java-text.ts';
import { OutsideRuns } from './outside-runs.ts';
import type { CodeFeatureParts } from './parts.ts';
import type { Runs } from './runs.ts';

export class JavaForm {
  readonly #parts: CodeFeatureParts;
  readonly #runs: Runs;
  #loading: Promise<JavaModule | undefined> | undefined;

  constructor(parts: CodeFeatureParts, runs: Runs) {
    this.#parts = parts;
    this.#runs = runs;
    // A browser lets the page copy only soon after a click, so the module is fetched before that.
    effect(() => {
      if (parts.program.language.value === 'java') this.#module().catch(() => undefined);
    });
  }

  #module(): Promise<JavaModule | undefined> {
    this.#loading ??= loadJavaModule().catch((error: unknown) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }

  readonly #copy = async (): Promise<void> => {
    const { program, input, verdicts } = this.#parts;
    const module = await loadOrWarn(this.#module());
    if (!module) return;
    const source = program.source.value;
    const chosen = program.chosenJudge.value;
    const open = input.text.value.trim() ? runToWatch(source, input.text.value, 0).trial?.input : undefined;
    const file = module.mainFile(source, open, chosen ?? verdicts.likelyJudge(), chosen !== undefined);
    if (file) await copy(file);
    else warn(() => javaText().opensStreams);
  };

  /** What a `Main.java` has printed. */
  async take(text: string): Promise<void> {
    const { program, watcher, verdicts } = this.#parts;
    const source = program.source.value;
    const printout = (await loadOrWarn(this.#module()))?.printout(source, text);
    if (typeof printout === 'string') return warn(() => javaText().errors[printout]);
    if (!printout) return;
    notice.value = undefined;
    watcher.reset();
    verdicts.reset();
    program.takeRuns(OutsideRuns.ofPrintout(source, printout));
    this.#runs.now();
  }

  draw(): unknown {
    const t = javaText();
    const { host, program } = this.#parts;
    const runs = program.outsideRuns.value;
    const paste = (event: Event): void => {
      const box = event.target as HTMLTextAreaElement;
      if (box.value.trim()) void this.take(box.value);
      box.value = '';
    };
    return html`<div class="java-form" role="group" aria-label=${t.steps}>
      <button class=${runs ? '' : 'primary'} @click=${this.#copy}>${t.copyMain}</button>
      <textarea rows="1" spellcheck="false" aria-label=${t.pasteHere} placeholder=${t.pasteHere} @input=${paste}></textarea>
      ${runs ? nothing : html`<p class="quiet">${sentence(host.workspace, t.runIt)}</p>`}
      ${program.isFromLink.value ? html`<p>${t.fromLink}</p>` : nothing}
      ${runs?.isUnjudged ? html`<p class="quiet">${t.noJudge}</p>` : nothing}
    </div>`;
  }
}
