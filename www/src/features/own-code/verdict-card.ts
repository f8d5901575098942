// The check's progress, and then its verdict.

import { html, nothing, type TemplateResult } from 'lit-html';
import { methodWords } from '../../catalog/index.ts';
import { findJudge } from '../../catalog/judges.ts';
import { type Failure, Grid, type JudgeInfo, lend, type Report, type Timing } from '../../engine/index.ts';
import { OWN_METHOD } from '../../model/own-method.ts';
import { judgeSettings, withSettings } from '../../model/settings.ts';
import { sentence } from '../../panels/sentence.ts';
import { copy } from '../../ui/clipboard.ts';
import { nameOf } from './judges.ts';
import type { CodeFeatureParts } from './parts.ts';
import { loading } from './sandbox/python.ts';
import { endingText, outputOf, quoted } from './sentences.ts';
import { slipLink } from './slip-link.ts';
import { stepText } from './step-text.ts';
import { codeText } from './text.ts';
import { verdictText } from './verdict-text.ts';
import { type CheckState, gridOfReport } from './verdicts.ts';

const LONGEST_SHOWN_INPUT = 4000;
const TIMES_SHOWN = 2;
/** Recursion over fewer cells than this reaches Python's usual limit only if it is endless. */
const DEEP_CELLS = 900;

const sizeOf = ({ rows, cols }: { rows: number; cols: number }): string => `${rows}×${cols}`;

function duration(seconds: number): string {
  const t = verdictText();
  if (seconds < 0.1) return t.instant;
  if (seconds < 600) return t.seconds(seconds.toFixed(seconds < 10 ? 1 : 0));
  return seconds < 36_000 ? t.minutes((seconds / 60).toFixed(0)) : t.ages;
}

function failureText(
  { execution, expected, grids, ...size }: Failure,
  judge: JudgeInfo,
  isOpen: boolean,
  hidesAnswer: boolean,
): string {
  const t = verdictText();
  const where = grids.length > 1 ? t.cases(grids.length) : t.grid(sizeOf(size), isOpen);
  if (execution.ending !== 'returned') return t.failsOn(where, endingText(execution));
  // Its own output may hold the right answer, among other prints.
  if (hidesAnswer) return t.wrongUnseen(where);
  return t.wrong(judge.signature !== undefined, outputOf(execution), where, quoted(expected));
}

/** A well-known trouble with judges that shows in the error. */
function adviceOn({ execution: { ending, message = '' }, rows, cols }: Failure): string | undefined {
  if (message.startsWith('FileNotFoundError')) return verdictText().opensFile;
  const isDeep = ending === 'error' && message.startsWith('RecursionError') && rows * cols >= DEEP_CELLS;
  return isDeep ? verdictText().recursion : undefined;
}

function estimateText({ measurements, seconds, limit, ...size }: Timing): string {
  const t = verdictText();
  const last = measurements.at(-1);
  const isMeasured = last !== undefined && !last.isStopped && sizeOf(last) === sizeOf(size);
  return `${t.atLargest(sizeOf(size), duration(seconds), isMeasured)} ${limit === undefined ? '' : t.limit(limit)}`;
}

function causeText({ measurements, power, repeats, repeatsOn }: Timing, isOpen: boolean): string {
  const t = verdictText();
  const times = measurements
    .slice(-TIMES_SHOWN)
    .map((run) => `${sizeOf(run)}: ${run.isStopped ? t.over(duration(run.seconds)) : duration(run.seconds)}`);
  const growth = times.length < TIMES_SHOWN ? '' : t.grows(times.join(', '), power);
  if (!repeats || !repeatsOn) return growth;
  const { holds, name, most, typical, tables } = repeats;
  const how = holds === 'calls' ? 'calls' : ['values', 'marks', 'parents'].includes(holds) ? 'sets' : 'leaves';
  const where = t.grid(sizeOf({ rows: repeatsOn[1], cols: repeatsOn[2] }), isOpen);
  return `${growth} ${t.repeats(where, how, quoted(name), most, typical)} ${tables > 1 ? t.anew(tables) : ''}`;
}

/** The report in sentences, the chief one first. */
function findings(
  report: Report,
  judge: JudgeInfo,
  isOpen: boolean,
  hidesAnswer: boolean,
): { lead: string; warning?: string; more: string[] } {
  const t = verdictText();
  const { verdict, failure, timing, tooDeep, ownFault, inputs } = report;
  const worry = !failure && timing?.isWorrying ? timing : undefined;
  const more = [
    failure && adviceOn(failure),
    failure?.printsExtra && t.printsExtra,
    failure && failure.grids.length > 1 && !failure.printsExtra && t.severalCases,
    worry && (causeText(worry, isOpen).trim() || undefined),
    tooDeep && t.tooDeep(sizeOf(tooDeep)),
    ownFault && `${verdict ? t.notAllTried(quoted(ownFault)) : ''} ${t.useCommand}`,
  ].filter((line) => typeof line === 'string');
  if (failure) return { lead: failureText(failure, judge, isOpen, hidesAnswer), more };
  if (!verdict) return { lead: stepText().ownFault(quoted(ownFault ?? '', 200)), more };
  if (verdict === 'slow' && worry) return { lead: estimateText(worry), more };
  return { lead: t.noFailure(inputs), more, ...(worry && { warning: `${t.mayBeSlow} ${estimateText(worry)}` }) };
}

function isOpenGrid({ host }: CodeFeatureParts, judge: JudgeInfo, packed: string | undefined, size: string): boolean {
  const { problem, source } = host.workspace.session;
  if (packed === undefined || problem !== judge.problem || sizeOf(source) !== size) return false;
  return lend(withSettings(Grid.unpack(packed), judgeSettings(judge.id)), (grid) => grid.equals(source));
}

function inputBox({ input }: Failure): TemplateResult {
  const t = verdictText();
  return html`<details><summary>${t.input}</summary>
    ${input.length > LONGEST_SHOWN_INPUT ? html`<p>${t.longInput(input.length)}</p>` : html`<pre tabindex="0" data-testid="failing-input">${input}</pre>`}
    <button @click=${() => copy(input)}>${codeText().copy}</button>
  </details>`;
}

function likeLine({ host }: CodeFeatureParts, { like, failure }: Report, { problem, id }: JudgeInfo): unknown {
  const t = verdictText();
  const packed = failure?.grids.at(-1);
  if (!like) return nothing;
  const { name, about } = methodWords(problem, like);
  if (packed === undefined) return html`<p>${t.likeSlow[0]}<b>${name}</b>${t.likeSlow[1]}</p>`;
  return html`<p>${t.like[0]}${slipLink(host, problem, id, like, () => packed)}${t.like[1]} ${sentence(host.workspace, about)}</p>`;
}

function judged(parts: CodeFeatureParts, report: Report, judge: JudgeInfo): TemplateResult {
  const t = verdictText();
  const { verdicts, host } = parts;
  const { verdict, timing, failure } = report;
  const shown = gridOfReport(report);
  const isOpen = isOpenGrid(parts, judge, shown?.packed, shown ? sizeOf(shown) : '');
  const { lead, warning, more } = findings(report, judge, isOpen, host.workspace.view.hidesAnswer());
  const say = (text: string): unknown => sentence(host.workspace, text);
  const { methods } = host.workspace.session;
  const link = (text: string, action: () => void): TemplateResult =>
    html`<button class="link" @click=${action}>${text}</button>`;
  const fix = timing?.isWorrying && !failure ? timing.fix : undefined;
  const compare = (method: string): void => {
    if (shown) verdicts.watchOn(judge, shown.packed, [OWN_METHOD, method]);
    else host.workspace.open({ methods: [OWN_METHOD, method] });
  };
  return html`<p class="lead"><strong>${verdict ? t.titles[verdict] : t.noVerdict}</strong> ${say(lead)}</p>
    ${warning ? html`<p class="warning">${say(warning)}</p>` : nothing}
    ${more.map((line) => html`<p>${say(line)}</p>`)}
    ${failure || timing?.isWorrying ? likeLine(parts, report, judge) : nothing}
    <div class="onward">
      ${fix && !methods.includes(fix) ? link(t.compare(methodWords(judge.problem, fix).name), () => compare(fix)) : nothing}
      ${shown && !(isOpen && methods.includes(OWN_METHOD)) ? link(isOpen ? t.watchIt : t.showGrid, () => verdicts.watchOn(judge, shown.packed)) : nothing}
      <span class="quiet">${t.foundBy[report.foundBy](nameOf(judge))}</span>
      ${failure ? inputBox(failure) : nothing}
    </div>`;
}

function unjudged(
  { host, program, verdicts }: CodeFeatureParts,
  { failure, candidates, ownFault }: Report,
): TemplateResult {
  const t = verdictText();
  const choose = (judge: JudgeInfo): TemplateResult => {
    const run = (): void => {
      program.chosenJudge.value = judge.id;
      void verdicts.run();
    };
    return html`<button @click=${run}>${nameOf(judge)}</button>`;
  };
  if (failure)
    return html`<p class="lead"><strong>${t.titles.error}</strong> ${sentence(host.workspace, `${endingText(failure.execution)} ${adviceOn(failure) ?? ''}`)}</p>`;
  if (ownFault)
    return html`<p class="lead"><strong>${t.noVerdict}</strong> ${sentence(host.workspace, stepText().ownFault(quoted(ownFault, 200)))}</p><p>${sentence(host.workspace, t.useCommand)}</p>`;
  const offered = candidates.length === 0 && verdicts.lastJudge ? [verdicts.lastJudge] : candidates;
  return html`<p class="lead"><strong>${t.whichJudge}</strong> ${candidates.length > 0 ? t.passesSeveral : t.passesNone}</p>
    <div class="onward">${offered.flatMap((id) => findJudge(id) ?? []).map(choose)}</div>`;
}

function progress({ trial, runs }: Extract<CheckState, { kind: 'checking' }>): TemplateResult {
  const t = codeText();
  const share = loading.value;
  if (typeof share === 'number')
    return html`<p class="lead">${t.loading}</p><progress aria-label=${t.loading} value=${share}></progress>`;
  const doing = share || !trial ? t.starting : t.stages[trial.stage];
  const detail = share || !trial ? '' : trial.stage === 'growing' ? sizeOf(trial) : t.runs(runs);
  return html`<p class="lead">${doing} <span class="quiet" aria-hidden="true">${detail}</span></p><progress aria-label=${doing}></progress>`;
}

function contents(parts: CodeFeatureParts, state: CheckState): unknown {
  if (state.kind === 'checking') return progress(state);
  if (state.kind === 'no-python')
    return html`<p class="lead">${codeText().noPython}</p><p class="quiet">${state.why}</p>`;
  if (state.kind !== 'done')
    return state.kind === 'stopped' ? html`<p class="lead">${codeText().stopped}</p>` : nothing;
  const judge = findJudge(state.report.judge);
  return html`${judge ? judged(parts, state.report, judge) : unjudged(parts, state.report)}
    ${state.source === parts.program.source.value ? nothing : html`<p class="stale">${verdictText().stale}</p>`}`;
}

export function verdictCard(parts: CodeFeatureParts): TemplateResult {
  const state = parts.verdicts.state.value;
  const report = state.kind === 'done' ? state.report : undefined;
  const verdict = report && (report.verdict ?? (report.failure ? 'error' : 'none'));
  return html`<section class="check ${state.kind}" role="status" aria-label=${verdictText().verdict} data-testid="verdict" data-verdict=${verdict ?? nothing}>${contents(parts, state)}</section>`;
}
