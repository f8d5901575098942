// The line under the question: how the input was read, and the other ways to read it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isMap } from '../../catalog/cells.ts';
import { type ProblemId, problemIds, wordsOf } from '../../catalog/index.ts';
import { detailOf, type Format, type Note, solve } from '../../engine/index.ts';
import { word } from '../../i18n/wording.ts';
import type { Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { iconButton } from '../../ui/controls.ts';
import { notesUnder } from './conversion.ts';
import { type Input, type InputReport, inputOf, load, type Refusal } from './load.ts';
import { inputText } from './text.ts';

const LONGEST_EXPECTED = 24;
const [LARGEST_SAMPLE, MOST_OFFERS] = [10_000, 3];

const notesOf = (session: Session, { notes }: InputReport, hasCaseButtons: boolean): Note[] =>
  notesUnder(session, notes).filter(({ kind }) => !(kind === 'several-cases' && hasCaseButtons));

function summary(session: Session, report: InputReport, hasCaseButtons: boolean): string {
  const [t, { grid }, { png }] = [inputText(), session, report];
  return [
    `${grid.rows}×${grid.cols}`,
    png ? t.png(png.depth) : t.formats[report.format],
    png?.isColour && t.brightness,
    png?.transparent && t.transparent(png.transparent),
    ...notesOf(session, report, hasCaseButtons).map((note) => word(t.notes, note)),
  ]
    .filter(Boolean)
    .join(', ');
}

/** A sample of one problem is often pasted while another is open. Too many that fit would only be chance. */
function problemsGiving(session: Session, expected: string): ProblemId[] {
  const { source } = session;
  const gives = (problem: string): boolean => {
    try {
      return solve(problem, source) === expected;
    } catch (error) {
      if (detailOf(error)) return false;
      throw error;
    }
  };
  const found = source.rows * source.cols > LARGEST_SAMPLE ? [] : problemIds().filter(gives);
  return found.length > MOST_OFFERS ? [] : found;
}

function verdict(workspace: Workspace, { expected }: InputReport): TemplateResult | undefined {
  const [t, answer] = [inputText(), workspace.session.answer.value];
  if (!expected || answer === undefined || workspace.view.hidesAnswer()) return undefined;
  const shown = expected.length > LONGEST_EXPECTED ? `${expected.slice(0, LONGEST_EXPECTED)}…` : expected;
  const isMatch = expected === answer;
  const offer = (problem: ProblemId): TemplateResult =>
    html`<button class="link" @click=${() => workspace.switchProblem(problem)}>${t.fits(wordsOf(problem).name)}</button>`;
  const others = guard([workspace.session, t], () =>
    isMatch ? [] : problemsGiving(workspace.session, expected).map(offer),
  );
  return html`<span data-testid="expected" class=${isMatch ? 'matches' : 'differs'}>${isMatch ? t.matches(shown) : t.differs(shown)}</span>${others}`;
}

export const listOffer = (workspace: Workspace, input: Input, nth = 1): TemplateResult =>
  html`<button class="link" @click=${() => load(workspace, input, { case: nth }, 'last-day')}>${inputText().asList}</button>`;

/** The two answers to the reader's question, where a first line is either a size or a row. */
export function sizeOrRowOffers(workspace: Workspace, input: Input, refusal: Refusal): TemplateResult | undefined {
  const [t, cause] = [inputText(), refusal.place?.cause];
  if (cause?.kind !== 'size-or-row') return undefined;
  const answer = (format: Format, label: string): TemplateResult =>
    html`<button @click=${() => load(workspace, input, { format, case: refusal.case ?? 1 })}>${label}</button>`;
  return html`${answer('header-row', t.asSize(`${cause.found}×2`))}${answer(cause.format, t.asHeights(`${cause.found + 1}×2`))}`;
}

function offers(workspace: Workspace, report: InputReport, input: Input): TemplateResult {
  const [t, { source, grid }, { case: nth, cases }] = [inputText(), workspace.session, report];
  const turnTo = (other: number) => (): void => load(workspace, input, { case: other });
  const readAs = (format: Format): TemplateResult =>
    html`<button class="link" @click=${() => load(workspace, input, { format, case: nth })}>${t.readAs(t.formats[format])}</button>`;
  const isSolvedAsList = source.days !== undefined && grid.days !== undefined;
  return html`${
    cases > 1
      ? html`<span class="cases">${iconButton('back', t.previousCase, turnTo(nth - 1), 'plain', nth === 1)}${t.caseOf(nth, cases)}${iconButton('forward', t.nextCase, turnTo(nth + 1), 'plain', nth === cases)}</span>`
      : nothing
  }${report.isList && !isSolvedAsList ? listOffer(workspace, input, nth) : nothing}${report.alternatives.map(readAs)}`;
}

export function readingLine(workspace: Workspace, report: InputReport): TemplateResult {
  const input = inputOf(report);
  return html`<span data-testid="reading">${summary(workspace.session, report, input !== undefined)}</span>${verdict(workspace, report)}${input && offers(workspace, report, input)}`;
}

/** For a grid that came from no input: a maze does not show its numbers, so this says what became of them. */
export function conversionLine({ problem, grid, conversion }: Session): TemplateResult | undefined {
  if (!isMap(problem) || !conversion) return undefined;
  return html`<span data-testid="reading">${grid.rows}×${grid.cols}, ${word(inputText().notes, conversion)}</span>`;
}
