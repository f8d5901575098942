// The pane beside the stage: the editor, the input, and Run or the command that takes its place.

import { html, nothing, type TemplateResult } from 'lit-html';
import { wordsOf } from '../../catalog/index.ts';
import { judgeByMethod, type Language } from '../../engine/index.ts';
import { hasJavaModule } from '../../engine/java.ts';
import { copy } from '../../ui/clipboard.ts';
import { iconButton } from '../../ui/controls.ts';
import { acceptedTab } from './against/accepted-tab.ts';
import { inputTabs } from './against/input-tabs.ts';
import { tabs } from './against/tabs.ts';
import { againstText } from './against/text.ts';
import type { CodeEditor, LitLine } from './code-editor.ts';
import { download } from './cpp/download.ts';
import { compilerOffer } from './cpp/offer.ts';
import type { JavaForm } from './java-form.ts';
import { javaText } from './java-text.ts';
import { runsHere } from './languages.ts';
import type { CodeFeatureParts } from './parts.ts';
import type { PrintedOutputForm } from './printed.ts';
import type { Runs } from './runs.ts';
import { codeText } from './text.ts';

const COMPILED = { cpp: { name: 'C++', file: 'main.cpp' }, java: { name: 'Java', file: 'Main.java' } };
/** A longer value is not written at the end of its line. */
const LONGEST_NOTE = 14;
const INSTALL = 'cargo install --locked --path crates/floodline-cli';

/** Lines are lit only while the editor holds the very text that ran. */
function litLines({ program, playhead, watcher, verdicts }: CodeFeatureParts): LitLine[] {
  const source = program.source.value;
  const state = verdicts.state.value;
  const result = watcher.result.value;
  const step = playhead.record.value?.run?.source === source ? playhead.moment.value?.step : undefined;
  const lit: LitLine[] = [];
  if (step) {
    const { line, parts, bound } = step;
    const set = bound.filter(({ value }) => value.length <= LONGEST_NOTE).map(({ name, value }) => `${name}=${value}`);
    const tested = parts.at(-1)?.values.slice(0, 2 * LONGEST_NOTE);
    lit.push({ line, look: 'running', variables: tested ?? set.join(' '), parts });
  }
  const checked =
    state.kind === 'done' && state.source === source && state.report.judge ? state.report.failure : undefined;
  const failed = (result?.source === source ? result.execution.line : undefined) ?? checked?.execution.line;
  return failed && failed !== step?.line ? [...lit, { line: failed, look: 'failing', variables: '' }] : lit;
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
  const path = own && /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*\.(cpp|c|java)$/u.test(own) ? own : file;
  return html`<div class="commands" data-testid="commands">
    <p>${t.compiled(name)}</p>${commandLine(`floodline check ${path}${judge ? ` --judge ${judge}` : ''}`)}
    ${commandLine(`floodline watch ${path} input.txt`)}
    <details class="other-ways"><summary>${t.getCommand}</summary><p class="quiet">${t.install}</p>${commandLine(INSTALL)}</details>
  </div>`;
}

function runButton({ program, playhead }: CodeFeatureParts, runs: Runs): TemplateResult {
  const t = codeText();
  const { isBusy } = runs;
  const text = isBusy ? t.stop : playhead.record.value && !program.isWaitingForRun.value ? t.runAgain : t.run;
  return html`<button id="run-code" data-testid="run-code" class=${isBusy ? '' : 'primary'} ?disabled=${!isBusy && !program.source.value.trim()} @click=${isBusy ? runs.stop : runs.byHand}>${text}</button>`;
}

export interface PaneControls {
  editor: CodeEditor;
  acceptedEditor: CodeEditor;
  printed: PrintedOutputForm;
  java: JavaForm;
  runs: Runs;
  close(): void;
  bringBack(): void;
  openStarter(): void;
}

/** For a language that may not run here. The rest is folded away behind a shorter way, or once there is a record. */
function waysToRun(
  parts: CodeFeatureParts,
  language: Exclude<Language, 'python'>,
  { printed, java }: PaneControls,
): TemplateResult {
  const usual = html`${language === 'unknown' ? html`<p>${codeText().otherLanguage}</p>` : commands(parts, COMPILED[language])}${printed.draw()}`;
  const hasForm = language === 'java' && hasJavaModule;
  const offer = language === 'cpp' ? compilerOffer() : nothing;
  const hasShorterWay = hasForm || (language === 'cpp' && download.value.kind !== 'absent');
  if (!hasShorterWay && !parts.program.outsideRuns.value) return html`<footer>${offer}${usual}</footer>`;
  const summary = hasShorterWay ? javaText().otherWays : codeText().runItAgain;
  return html`<footer>${hasForm ? java.draw() : offer}<details class="other-ways"><summary>${summary}</summary>${usual}</details></footer>`;
}

export function codePane(parts: CodeFeatureParts, controls: PaneControls): TemplateResult {
  const t = codeText();
  const { editor, acceptedEditor, runs, close, bringBack, openStarter } = controls;
  const { program, host, problem } = parts;
  const isMine = problem.codeTab.value === 'mine';
  const source = program.source.value;
  const language = program.language.value;
  const earlier = program.earlier.value;
  const canRun = runsHere(language);
  editor.show({ source, language, label: t.pane, hint: t.hint, lit: litLines(parts) });
  const waiting =
    program.isWaitingForRun.value && program.isFromLink.value
      ? t.fromLink
      : problem.isWaitingForRun.value && againstText().fromLink;
  const ours = html`<button class="link" @click=${openStarter}>${t.startFromOurs(wordsOf(host.workspace.session.problem).name)}</button>`;
  return html`<section class="code-pane" aria-label=${t.pane}>
    <header>
      <h1 class="spoken">${t.pane}</h1>${tabs('code-panel', { mine: t.pane, accepted: againstText().accepted }, problem.codeTab)}
      ${isMine && earlier && earlier !== source ? html`<button class="link" @click=${bringBack}>${t.bringBack}</button>` : nothing}
      ${canRun ? runButton(parts, runs) : nothing}
      ${iconButton('close', t.closePane, close, 'plain')}
    </header>
    ${canRun && waiting ? html`<p class="from-link">${waiting}</p>` : nothing}
    <div id="code-panel" role="tabpanel" aria-labelledby="code-panel-${problem.codeTab.value}">${isMine ? editor.element : acceptedTab(problem, acceptedEditor)}</div>
    ${source.trim() || !isMine || problem.isOpen.value ? nothing : html`<footer><p class="quiet">${t.private}</p><p>${ours}</p></footer>`}
    ${inputTabs(parts, () => runs.afterTyping())}
    ${language === 'python' || problem.isOpen.value ? nothing : waysToRun(parts, language, controls)}
  </section>`;
}
