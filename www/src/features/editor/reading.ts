// The line under the question: how the input was read, and the other ways to read it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { isMap } from '../../catalog/cells.ts';
import { wordsOf } from '../../catalog/index.ts';
import { findJudge, type JudgeId, judgeName } from '../../catalog/judges.ts';
import { sizeName } from '../../catalog/size.ts';
import type { Format, JudgeInfo, Layout, Note } from '../../engine/index.ts';
import { word } from '../../i18n/wording.ts';
import type { Session } from '../../model/session.ts';
import { hasSettings } from '../../model/settings.ts';
import type { Workspace } from '../../model/workspace.ts';
import { caseSwitch } from '../../panels/cases.ts';
import { notesUnder } from './conversion.ts';
import { legendLine } from './legend.ts';
import { type Input, type InputReport, inputOf, load, type Target } from './load.ts';
import { refusalText } from './refusal-text.ts';
import { inputText } from './text.ts';

const LONGEST_EXPECTED = 24;

const notesOf = (session: Session, { notes }: InputReport, hasCaseButtons: boolean): Note[] =>
  notesUnder(session, notes).filter(({ kind }) => !(kind === 'several-cases' && hasCaseButtons));

function summary(session: Session, report: InputReport, hasCaseButtons: boolean): string {
  const t = inputText();
  const { png, judged } = report;
  const reader = judgeName(findJudge(judged?.judge) ?? {});
  const format = judged ? (judged.isSample ? t.sampleOf : t.formatOf)(reader) : t.formats[report.format];
  return [
    sizeName(session),
    png ? t.png(png.depth) : format,
    png?.isColour && t.brightness,
    png?.transparent && t.transparent(png.transparent),
    ...notesOf(session, report, hasCaseButtons).map((note) => word(t.notes, note)),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Only a judge's own sample earns a tick: any other number may agree by chance. */
function verdict({ session, view }: Workspace, { expected, judged, settings = {} }: InputReport): unknown {
  const t = inputText();
  const { output, judge, grid } = session;
  const isSameQuestion = (!judged || judged.judge === judge?.id) && hasSettings(grid, settings);
  if (!expected || output === undefined || !isSameQuestion || view.hidesAnswer()) return nothing;
  const shown = expected.length > LONGEST_EXPECTED ? `${expected.slice(0, LONGEST_EXPECTED)}…` : expected;
  const isEqual = expected === output || (!judged && judge?.output === 'numbered' && expected === session.answer.value);
  const [look, text] = !isEqual
    ? ['differs', t.differs]
    : judged?.isSample
      ? ['matches', t.matches]
      : [nothing, t.equals];
  return html`<span data-testid="expected" class=${look}>${text(shown)}</span>`;
}

const offer = (label: string, take: () => void): TemplateResult =>
  html`<button class="link" @click=${take}>${label}</button>`;

export const listOffer = (workspace: Workspace, input: Input, nth = 1): TemplateResult =>
  offer(inputText().asList, () => load(workspace, input, { case: nth }, { problem: 'last-day' }));

const targetName = ({ problem, judge }: Target): string => judgeName(findJudge(judge) ?? {}) || wordsOf(problem).name;

export function graphOffers(workspace: Workspace, input: Input, layout: Layout | undefined): unknown {
  if (!layout) return nothing;
  const solve = (problem: string): TemplateResult =>
    offer(targetName({ problem }), () => load(workspace, input, {}, { problem }));
  const problems = layout === 'pairs' ? ['connect'] : ['traverse', 'order', 'distances', 'spanning-tree'];
  return html`<span data-testid="as-graph">${inputText().isGraph}${problems.map(solve)}</span>`;
}

export function guessOffers(workspace: Workspace, input: Input, guesses: JudgeId[] = []): unknown {
  const others = guesses.flatMap((id) => findJudge(id) ?? []).filter((judge) => judge !== workspace.session.judge);
  const guess = ({ id, problem }: JudgeInfo): TemplateResult =>
    offer(targetName({ problem, judge: id }), () => load(workspace, input, {}, { problem, judge: id }));
  return others.length === 0
    ? nothing
    : html`<span data-testid="guesses">${inputText().guess}${others.map(guess)}</span>`;
}

/** Where the input is an attempt at the judge's own format, what is wrong with it matters. */
function misfitNote({ judge }: Session, { misfit, format }: InputReport): unknown {
  if (!judge || misfit?.judge !== judge.id) return nothing;
  const t = refusalText();
  const { line, column, cause } = misfit.place;
  const isAttempt = judge.signature ? format === 'array' : format === 'judge' || format === 'digits';
  const why = isAttempt ? t.at(line, column, word(t.causes, cause)) : '';
  return html`<span data-testid="misfit" class=${isAttempt ? 'differs' : nothing}>${inputText().misfit(judgeName(judge))} ${why}</span>`;
}

function offers(workspace: Workspace, report: InputReport, input: Input): TemplateResult {
  const t = inputText();
  const { source, grid, judge } = workspace.session;
  const { case: nth, before } = report;
  const readAs = (format: Format): TemplateResult =>
    offer(t.readAs(t.formats[format]), () => load(workspace, input, { format, case: nth }));
  const isSolvedAsList = source.days !== undefined && grid.days !== undefined;
  const wayBack =
    before &&
    judge?.id === report.judged?.judge &&
    offer(t.instead(targetName(before)), () => load(workspace, input, {}, before));
  return html`${graphOffers(workspace, input, report.asGraph)}${report.isList && !isSolvedAsList ? listOffer(workspace, input, nth) : nothing}${report.alternatives.map(readAs)}
    ${guessOffers(workspace, input, report.guesses)}${wayBack || nothing}`;
}

/** The other cases are read as this one was, even if the problem has changed since. */
function turnTo(workspace: Workspace, { judged, said }: InputReport, input: Input, nth: number): void {
  const judge = findJudge(judged?.judge);
  load(workspace, input, { ...said, case: nth }, judge && { problem: judge.problem, judge: judge.id });
}

function legendOf(workspace: Workspace, { legend: entries, said, case: nth }: InputReport, input?: Input): unknown {
  const { problem, judge } = workspace.session;
  const target = { problem, judge: judge?.id };
  return legendLine(
    entries,
    input &&
      ((legend) => load(workspace, input, { ...said, legend: { ...said?.legend, ...legend }, case: nth }, target)),
  );
}

export function readingLine(workspace: Workspace, report: InputReport): TemplateResult {
  const input = inputOf(report);
  const { session } = workspace;
  return html`<span data-testid="reading">${summary(session, report, input !== undefined)}</span>
    ${legendOf(workspace, report, input)}
    ${input && caseSwitch(report.case, report.cases, (nth) => turnTo(workspace, report, input, nth))}
    ${misfitNote(session, report)}${verdict(workspace, report)}${input && offers(workspace, report, input)}`;
}

/** For a grid that came from no input: a maze does not show its numbers, so this says what became of them. */
export function conversionLine({ problem, grid, conversion }: Session): TemplateResult | undefined {
  if (!isMap(problem) || !conversion) return undefined;
  return html`<span data-testid="reading">${grid.rows}×${grid.cols}, ${word(inputText().notes, conversion)}</span>`;
}
