// The pane beside the grid: the judge, the editor, and Run or the command that takes its place.

import { html, nothing, type TemplateResult } from 'lit-html';
import { judgeByMethod } from '../../engine/index.ts';
import { figure } from '../../i18n/format.ts';
import { copy } from '../../ui/clipboard.ts';
import { iconButton, picker } from '../../ui/controls.ts';
import type { CodeEditor, LitLine } from './code-editor.ts';
import { judgeOptions } from './judges.ts';
import type { CodeFeatureParts } from './parts.ts';
import type { PrintedOutputForm } from './printed.ts';
import { codeText } from './text.ts';

const COMPILED = { cpp: { name: 'C++', file: 'main.cpp' }, java: { name: 'Java', file: 'Main.java' } };
const INSTALL = 'cargo install --locked --path crates/floodline-cli';

/** Lines are lit only while the editor holds the very text that ran. */
function litLines({ host, program, verdicts, recordKeeper }: CodeFeatureParts): LitLine[] {
  const { session, player } = host.workspace;
  const source = program.source.value;
  const state = verdicts.state.value;
  const { record } = recordKeeper;
  const lane = session.lanes.find(({ own }) => own);
  const lit: LitLine[] = [];
  const step = lane && record?.run?.source === source ? player.stateOf(lane).step : undefined;
  if (step?.kind === 'recorded') {
    const variables = record?.replay.eventNumbers(step.nth)?.variables ?? [];
    lit.push({
      line: step.line + 1,
      look: 'running',
      variables: variables.map(([name, value]) => `${name}=${figure(value)}`).join(' '),
    });
  }
  const failed = state.kind === 'done' && state.source === source ? state.report.failure?.execution.line : undefined;
  return failed && failed !== lit[0]?.line ? [...lit, { line: failed, look: 'failing', variables: '' }] : lit;
}

const commandLine = (command: string): TemplateResult =>
  html`<p class="command"><code>${command}</code><button @click=${() => copy(command)}>${codeText().copy}</button></p>`;

function commands(
  { program, verdicts }: CodeFeatureParts,
  { name, file }: { name: string; file: string },
): TemplateResult {
  const t = codeText();
  const own = program.fileName.value;
  const judge = program.chosenJudge.value ?? (judgeByMethod(program.source.value) ? undefined : verdicts.likelyJudge());
  // A name that a shell would read in another way is not put into a command.
  const path = own && /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*\.(cpp|java)$/u.test(own) ? own : file;
  return html`<div class="commands" data-testid="commands">
    <p>${t.compiled(name)}</p>${commandLine(`floodline check ${path}${judge ? ` --judge ${judge}` : ''}`)}
    <p class="quiet">${t.install}</p>${commandLine(INSTALL)}
  </div>`;
}

function runButton({ program, verdicts, recordKeeper }: CodeFeatureParts): TemplateResult {
  const t = codeText();
  const { kind } = verdicts.state.value;
  const isBusy = kind === 'checking' || recordKeeper.isRecording.value;
  const text = isBusy ? t.stop : kind === 'done' ? t.runAgain : t.run;
  return html`<button id="run-code" data-testid="run-code" class=${isBusy ? '' : 'primary'} ?disabled=${!isBusy && !program.source.value.trim()} @click=${isBusy ? verdicts.stop : verdicts.run}>${text}</button>`;
}

export interface PaneControls {
  editor: CodeEditor;
  printed: PrintedOutputForm;
  close(): void;
  bringBack(): void;
}

export function codePane(parts: CodeFeatureParts, { editor, printed, close, bringBack }: PaneControls): TemplateResult {
  const t = codeText();
  const { program, verdicts } = parts;
  const source = program.source.value;
  const language = program.language.value;
  const earlier = program.earlier.value;
  const isPython = language === 'python';
  const choose = (judge: string): void => {
    program.chosenJudge.value = judge || undefined;
    if (['done', 'checking'].includes(verdicts.state.value.kind)) void verdicts.run();
  };
  editor.show({ source, isPython, label: t.pane, hint: t.hint, lit: litLines(parts) });
  return html`<section class="code-pane" aria-label=${t.pane}>
    <header>
      <label class="field"><span>${t.judge}</span>${picker(t.judge, [{ value: '', text: t.findJudge }, ...judgeOptions()], program.chosenJudge.value ?? '', choose)}</label>
      ${isPython ? runButton(parts) : nothing}
      ${iconButton('close', t.closePane, close, 'plain')}
    </header>
    ${program.isFromLink.value && isPython && verdicts.state.value.kind === 'idle' ? html`<p class="from-link">${t.fromLink}</p>` : nothing}
    ${editor.element}
    <footer>
      ${isPython ? nothing : language === 'unknown' ? html`<p>${t.otherLanguage}</p>` : commands(parts, COMPILED[language])}
      ${printed.draw(!isPython)}
      <p class="quiet">${isPython ? t.private : nothing} ${earlier && earlier !== source ? html`<button class="link" @click=${bringBack}>${t.bringBack}</button>` : nothing}</p>
    </footer>
  </section>`;
}
