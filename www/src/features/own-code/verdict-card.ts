// The check's progress, and then its verdict.

import { html, nothing, type TemplateResult } from 'lit-html';
import { graphText } from '../../catalog/graphs/text.ts';
import { methodWords } from '../../catalog/index.ts';
import { findJudge, isOnGraph } from '../../catalog/judges.ts';
import type { Dimensions, Failure, JudgeInfo, Report, Timing } from '../../engine/index.ts';
import { sentence } from '../../panels/sentence.ts';
import { copy } from '../../ui/clipboard.ts';
import type { PageReport } from './checking.ts';
import { compilerWork } from './cpp/download.ts';
import { limitIn } from './cpp/limits.ts';
import { cppText } from './cpp/text.ts';
import { javaText } from './java-text.ts';
import { nameOf } from './judges.ts';
import type { CodeFeatureParts } from './parts.ts';
import { endingText, outputOf, quoted } from './sentences.ts';
import { slipLink } from './slip-link.ts';
import { stepText } from './step-text.ts';
import { codeText } from './text.ts';
import { verdictText } from './verdict-text.ts';
import { type CheckState, inputOfReport } from './verdicts.ts';

const LONGEST_SHOWN_INPUT = 4000;
const TIMES_SHOWN = 2;
/** A route over so many cells may reach Python's usual limit on recursion. Over so few, only an endless one does. */
const DEEP_CELLS = 300;
const SHALLOW_CELLS = 100;

const sizeOf = ({ rows, cols }: Dimensions, isGraph: boolean): string =>
  isGraph ? graphText().size(rows, cols) : `${rows}×${cols}`;

function placeOf(size: Dimensions, judge: JudgeInfo, isOpen: boolean): string {
  const isGraph = isOnGraph(judge);
  return verdictText()[isGraph ? 'graph' : 'grid'](sizeOf(size, isGraph), isOpen);
}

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
  const where = grids.length > 1 ? t.cases(grids.length, judge.signature !== undefined) : placeOf(size, judge, isOpen);
  if (execution.ending !== 'returned') return t.failsOn(where, endingText(execution));
  // Its own output may hold the right answer, among other prints.
  if (hidesAnswer) return t.wrongUnseen(where);
  return t.wrong(judge.signature !== undefined, outputOf(execution), where, quoted(expected));
}

/** A well-known trouble with judges that shows in the error. */
function adviceOn({ execution: { ending, message = '' }, extent }: Failure): string | undefined {
  if (message.startsWith('FileNotFoundError')) return verdictText().opensFile;
  if (ending !== 'error' || !message.startsWith('RecursionError')) return undefined;
  if (extent <= SHALLOW_CELLS) return verdictText().endlessRecursion;
  return extent >= DEEP_CELLS ? verdictText().recursion : undefined;
}

function estimateText(
  { measurements, seconds, ...size }: Timing,
  { allowance }: Report,
  isGraph: boolean,
  language: string,
): string {
  const t = verdictText();
  const last = measurements.at(-1);
  // After a run that was stopped, the runs before it may give a longer estimate.
  const isMeasured = last?.rows === size.rows && last.cols === size.cols && seconds < last.seconds + 0.1;
  const time = isMeasured && last.isStopped ? t.over(duration(seconds)) : duration(seconds);
  const limit = allowance ? t.limit(allowance.seconds, allowance.isTimeKnown, language) : '';
  return `${t.atLargest(sizeOf(size, isGraph), time, isMeasured)} ${limit}`;
}

function causeText({ measurements, power, repeats, repeatsOn }: Timing, judge: JudgeInfo, isOpen: boolean): string {
  const t = verdictText();
  const isGraph = isOnGraph(judge);
  const times = measurements
    .slice(-TIMES_SHOWN)
    .map((run) => `${sizeOf(run, isGraph)}: ${run.isStopped ? t.over(duration(run.seconds)) : duration(run.seconds)}`);
  const growth = times.length < TIMES_SHOWN ? '' : t.grows(times.join('; '), power, isGraph);
  if (!repeats || !repeatsOn) return growth;
  const { holds, name, most, typical, tables } = repeats;
  const how = holds === 'calls' ? 'calls' : ['values', 'marks', 'parents'].includes(holds) ? 'sets' : 'leaves';
  const where = placeOf({ rows: repeatsOn[1], cols: repeatsOn[2] }, judge, isOpen);
  return `${growth} ${t.repeats(where, how, quoted(name), most, typical, isGraph)} ${tables > 1 ? t.anew(tables) : ''}`;
}

function titleOf({ verdict, failure, timing, judge }: Report): string {
  const t = verdictText();
  const isGraph = isOnGraph(findJudge(judge));
  if (failure?.execution.ending === 'not-compiled') return t.notCompiled;
  if (verdict === 'accepted' && timing?.isWorrying)
    return timing.searches ? t.searches(timing.searches, isGraph) : t.mayBeSlow;
  return verdict ? t.titles[verdict] : failure ? t.titles.error : t.noVerdict;
}

/** How the program was read, where that was not just as it is written. */
function readingNotes({ oddSpaceLine, isPython2 }: Report): string[] {
  const t = verdictText();
  return [oddSpaceLine && t.oddSpaces(oddSpaceLine), isPython2 && t.python2].filter((it) => typeof it === 'string');
}

function failureNotes(failure: Failure, { allowance }: Report, judge: JudgeInfo, language: string): string[] {
  const t = verdictText();
  const { execution, printsExtra, grids } = failure;
  const advice = [adviceOn(failure), execution.ending === 'error' && t.mayLack].filter(Boolean).join(' ');
  return [
    advice || undefined,
    execution.ending === 'out-of-memory' &&
      allowance &&
      t.memory(allowance.megabytes, allowance.isMemoryKnown, language),
    printsExtra && t.printsExtra,
    grids.length > 1 && !printsExtra && (judge.signature ? t.leftOver : t.severalCases),
  ].filter((line) => typeof line === 'string');
}

/** The report in sentences, the chief one first. */
function findings(report: Report, judge: JudgeInfo, isOpen: boolean, hidesAnswer: boolean, language: string): string[] {
  const t = verdictText();
  const { verdict, failure, timing, inputs } = report;
  if (failure)
    return [failureText(failure, judge, isOpen, hidesAnswer), ...failureNotes(failure, report, judge, language)];
  if (!timing?.isWorrying) return [t.noFailure(inputs)];
  const estimate = estimateText(timing, report, isOnGraph(judge), language);
  const lead = verdict === 'slow' ? estimate : `${t.noFailure(inputs)} ${estimate}`;
  return [lead, causeText(timing, judge, isOpen).trim()].filter(Boolean);
}

function inputBox({ input }: Failure): TemplateResult {
  const t = verdictText();
  return html`<details><summary>${t.input}</summary>
    ${input.length > LONGEST_SHOWN_INPUT ? html`<p>${t.longInput(input.length)}</p>` : html`<pre tabindex="0" data-testid="failing-input">${input}</pre>`}
    <button @click=${() => copy(input)}>${codeText().copy}</button>
  </details>`;
}

function likeLine({ host }: CodeFeatureParts, report: Report, { problem, id }: JudgeInfo): unknown {
  const t = verdictText();
  const like = report.like ?? report.timing?.like;
  const packed = report.failure?.grids.at(-1);
  if (!like) return nothing;
  const { name, about } = methodWords(problem, like);
  const [before, after] = isOnGraph(findJudge(id)) ? t.growsLike : t.likeSlow;
  if (packed === undefined) return html`<p>${before}<b>${name}</b>${after}</p>`;
  return html`<p>${t.like[0]}${slipLink(host, problem, id, like, () => packed)}${t.like[1]} ${sentence(host.workspace, about)}</p>`;
}

/** A bad index, and where the page's C++ is not a judge's. */
function cppNotes({ failure, timing, like, badIndex }: PageReport, say: (text: string) => unknown): TemplateResult {
  const t = cppText();
  const execution = failure ? failure.execution : badIndex;
  const index = execution?.ending === 'returned' && execution.message;
  const isUnexplained = failure && !like && !failure.execution.line && !failure.printsExtra;
  const caveat = failure ? isUnexplained && t.mayDiffer : timing?.isWorrying && t.times;
  return html`${index ? html`<p class="warning">${say(t[failure ? 'badIndex' : 'harmlessIndex'](execution.line, quoted(index, 200)))}</p>` : nothing}
    ${caveat ? html`<p class="quiet">${say(caveat)}</p>` : nothing}`;
}

function judged(parts: CodeFeatureParts, report: Report, judge: JudgeInfo): TemplateResult {
  const t = verdictText();
  const { host, input, rival, verdicts } = parts;
  const { timing, failure } = report;
  const shown = inputOfReport(report, judge);
  const isOpen = shown?.text === input.text.value;
  const isJava = parts.program.language.value === 'java';
  // Java has had whatever the user's JDK gives, and not the judge's allowance.
  const worded = isJava ? { ...report, allowance: undefined } : report;
  const isCpp = parts.program.language.value === 'cpp';
  const [lead = '', ...more] = findings(
    worded,
    judge,
    isOpen,
    host.workspace.view.hidesAnswer(),
    isCpp ? 'C++' : 'Python',
  );
  const say = (text: string): unknown => sentence(host.workspace, text);
  const link = (text: string, action: () => void): TemplateResult =>
    html`<button class="link" @click=${action}>${text}</button>`;
  const fix = timing?.fix;
  const show = (): void => shown && input.give(shown.text, shown.expected);
  const compare = (method: string): void => {
    show();
    rival.method.value = method;
  };
  return html`<p class="lead"><strong>${titleOf(report)}</strong> ${say(lead)}</p>
    ${more.map((line) => html`<p>${say(line)}</p>`)}
    ${!failure && isJava ? html`<p class="quiet">${say(javaText().onlySmall)}</p>` : nothing}
    ${likeLine(parts, report, judge)}
    ${isCpp ? cppNotes(report, say) : nothing}
    <div class="onward">
      ${fix && fix !== rival.method.value ? link(t.compare(methodWords(judge.problem, fix).name), () => compare(fix)) : nothing}
      ${shown && !isOpen ? link(t.watchIt, show) : nothing}
      <span class="quiet">${t.foundBy[report.foundBy](nameOf(judge))}</span>
      ${verdicts.assumedJudge ? link(t.otherProblem, verdicts.dismiss) : nothing}
      ${failure && !isOpen ? inputBox(failure) : nothing}
    </div>`;
}

/** For a report that is about no input of a judge's. A program for a problem that we do not know is only watched. */
function unjudged({ host, program, verdicts, watcher }: CodeFeatureParts, report: Report): TemplateResult | undefined {
  const t = verdictText();
  const { failure, candidates, ownFault, inputs } = report;
  const headed = (text: string): TemplateResult =>
    html`<p class="lead"><strong>${titleOf(report)}</strong> ${sentence(host.workspace, text)}</p>`;
  const choose = (judge: JudgeInfo): TemplateResult => {
    const run = (): void => {
      program.chosenJudge.value = judge.id;
      void verdicts.run();
    };
    return html`<button @click=${run}>${nameOf(judge)}</button>`;
  };
  if (failure?.execution.ending === 'not-compiled') {
    const complaint = headed(t.onLine(failure.execution.line, quoted(failure.execution.message ?? '', 200)));
    const isCpp = program.language.value === 'cpp';
    return html`${complaint}${isCpp ? html`<p class="quiet">${sentence(host.workspace, cppText().isClang)}</p>` : nothing}`;
  }
  if (ownFault && limitIn(ownFault))
    return headed(
      `${endingText({ ending: 'own-fault', message: ownFault })} ${inputs > 0 ? t.passedBefore(inputs) : ''}`,
    );
  // Without its own judge's input, a program may well fail.
  const hasRun =
    watcher.result.value?.execution.ending === 'returned' || watcher.obstacle.value?.kind === 'needs-input';
  if (failure && (report.judge || !hasRun))
    return headed(`${endingText(failure.execution)} ${adviceOn(failure) ?? ''}`);
  if (ownFault && report.judge) {
    const more = `${inputs > 0 ? t.passedBefore(inputs) : ''} ${t.useCommand}`;
    return html`${headed(stepText().ownFault(quoted(ownFault, 200)))}<p>${sentence(host.workspace, more)}</p>`;
  }
  if (candidates.length === 0) return undefined;
  return html`<div class="onward"><span>${t.passesSeveral}</span>${candidates.flatMap((id) => findJudge(id) ?? []).map(choose)}</div>`;
}

/** Nothing is said until its judge is known, as there may be none. */
function progress({ trial, runs }: Extract<CheckState, { kind: 'checking' }>): unknown {
  const t = codeText();
  const work = compilerWork.value && cppText().work[compilerWork.value];
  if (work) return html`<p class="lead">${work}</p><progress aria-label=${work}></progress>`;
  if (!trial || trial.stage === 'finding') return nothing;
  const doing = t.stages[trial.stage];
  const detail = trial.stage === 'growing' ? sizeOf(trial, trial.isGraph) : t.runs(runs);
  return html`<p class="lead">${doing} <span class="quiet" aria-hidden="true">${detail}</span></p><progress aria-label=${doing}></progress>`;
}

function contents(parts: CodeFeatureParts, state: CheckState): unknown {
  if (state.kind === 'checking') return progress(state);
  if (state.kind !== 'done')
    return state.kind === 'stopped' ? html`<p class="lead">${codeText().stopped}</p>` : nothing;
  const { report } = state;
  const judge = report.verdict && report.allowance ? findJudge(report.judge) : undefined;
  const body = judge ? judged(parts, report, judge) : unjudged(parts, report);
  const notes = readingNotes(report).map((note) => html`<p class="warning">${note}</p>`);
  const isStale = body && state.source !== parts.program.source.value;
  return html`${body}${notes}${isStale ? html`<p class="stale">${verdictText().stale}</p>` : nothing}`;
}

export function verdictCard(parts: CodeFeatureParts): TemplateResult {
  const state = parts.verdicts.state.value;
  const report = state.kind === 'done' ? state.report : undefined;
  const verdict = report && (report.verdict ?? (report.failure ? 'error' : 'none'));
  return html`<section class="check ${state.kind} ${report?.timing?.isWorrying ? 'worrying' : ''}" role="status" aria-label=${verdictText().verdict} data-testid="verdict" data-verdict=${verdict ?? nothing}>${contents(parts, state)}</section>`;
}
