// From a text or a file's bytes to an open grid, or to a refusal that loses neither.

import { batch, signal } from '@preact/signals-core';
import type { ProblemId } from '../../catalog/index.ts';
import { judgeText } from '../../catalog/judge-text.ts';
import { type JudgeId, judgeName } from '../../catalog/judges.ts';
import { findByAddress } from '../../catalog/search.ts';
import {
  chooseReading,
  detailOf,
  type Grid,
  type Layout,
  Lifetime,
  problemsFitting,
  type ReadError,
  type ReadOptions,
  type ReadReport,
  read,
  type Standing,
} from '../../engine/index.ts';
import { word } from '../../i18n/wording.ts';
import { firstOrigin, type Origin, type Session } from '../../model/session.ts';
import { judgeSettings, type Settings, withSettings } from '../../model/settings.ts';
import type { View } from '../../model/view.ts';
import type { Workspace } from '../../model/workspace.ts';
import { isSavedSession } from '../../persistence/fragment.ts';
import { notice, warn } from '../../ui/notice.ts';
import type { Host } from '../feature.ts';
import { refusalText } from './refusal-text.ts';
import { inputText } from './text.ts';
import { askWhichProblem, isChosen } from './which-problem.ts';

export interface Input {
  content: string | Uint8Array;
  /** The file that it came from. */
  name?: string;
}

/** What to read an input as. */
export interface Target {
  problem: ProblemId;
  judge?: JudgeId | undefined;
}

/** The reader's report, with what only the page knows. */
export interface InputReport extends ReadReport {
  /** Tells whether its input is still at hand, to be read in another way. */
  inputId?: number;
  /** What the user has said about how to read it. */
  said?: Pick<ReadOptions, 'format' | 'legend'>;
  /** Whether the input also reads as a list of cells. */
  isList?: boolean;
  /** The kind of graph that it looks like, though it was read as a grid. */
  asGraph?: Layout | undefined;
  /** Whether the input itself opened its judge, and what was open before, if the input could be for that too. */
  isRecognised?: boolean;
  before?: Target;
  /** Why the open judge's own reader refused it. */
  misfit?: { judge: JudgeId; place: ReadError };
  /** Other judges that it might be for. */
  guesses?: JudgeId[];
  /** The settings that any expected output is for. */
  settings?: Settings;
  /** In place of the format, for a height map. */
  png?: { depth: number; isColour: boolean; transparent: number };
}

export type Reading = InputReport & { grid: Grid };

export interface Refusal {
  text: () => string;
  place?: ReadError;
  /** What it was read as, and the case that was asked for. */
  target?: Target;
  case?: number | undefined;
  isList?: boolean;
  asGraph?: Layout | undefined;
  guesses?: JudgeId[];
}

/** Gives a grid that was just read what its text cannot say. It is lent the reading. */
export type Amend = (reading: Reading) => Grid;

/** Text in the input box that was typed or refused, and so is not that of the open grid. */
export const draft = signal<Input | undefined>(undefined);
export const refusal = signal<Refusal | undefined>(undefined);
/** Goes up each time that a refusal is to be shown in the input box. */
export const boxRequests = signal(0);

const LONGEST_ADDRESS = 2000;

let latest: { id: number; input: Input } | undefined;

export const inputOf = ({ inputId }: InputReport): Input | undefined =>
  inputId === latest?.id ? latest?.input : undefined;

/** Once a grid has opened, an emptied box or a link in it gives way to that grid's text. */
export function dropSpentDraft(): void {
  const content = draft.peek()?.content;
  if (typeof content === 'string' && (content.trim() === '' || isSavedSession(content))) draft.value = undefined;
}

function askForBox(): void {
  boxRequests.value = boxRequests.peek() + 1;
}

export function refuse(view: View, why: Refusal): void {
  refusal.value = why;
  const isBusy =
    view.isEmbedded.value || view.isPresenting.value || (view.activity.value && view.activity.value.id !== 'input');
  const offer = { text: () => inputText().showPlace, take: askForBox };
  // A stray paste must not end a lesson or a talk, so there the card waits to be asked for.
  notice.value = {
    text: why.text,
    isError: true,
    ...(!view.isEmbedded.value && !view.isPresenting.value && { offer }),
  };
  if (!isBusy) offer.take();
}

/** Opens a pasted or typed text: a grid, a link, a saved session, a problem's address or a program. */
export function loadText(host: Host, content: string, amend?: Amend): void {
  const atAddress = content.length > LONGEST_ADDRESS ? undefined : findByAddress(content);
  const choice = atAddress?.choices[0];
  if (choice) host.workspace.switchProblem(choice.problem, choice.judge?.id);
  else if (atAddress) warn(() => judgeText().notHere(judgeName(atAddress.missing ?? {})));
  else if (isSavedSession(content)) {
    draft.value = { content };
    refusal.value = undefined;
    void host.openLink(content);
  } else if (!host.offer(content)) load(host.workspace, { content }, {}, undefined, amend);
}

/** The reading, or the place where the input cannot be read. */
export function tryRead(id: ProblemId | JudgeId, { content }: Input, options: ReadOptions): Reading | ReadError {
  try {
    return read(id, content, options);
  } catch (error) {
    const detail = detailOf(error);
    if (detail && 'read' in detail) return detail.read;
    throw error;
  }
}

/** A grid keeps the `settings` that its input does not give. */
export const keeping = (settings: Settings, { grid, notes }: Reading): Grid =>
  withSettings(grid, notes.some(({ kind }) => kind === 'breaks') ? { ...settings, breaks: undefined } : settings);

const standingOf = ({ origin }: Session): Standing =>
  origin.kind === 'read' && 'isRecognised' in origin.report ? 'recognised' : 'chosen';

/**
 * Opens the input as a grid: as `wanted`, or else under the judge that it is known to be for, or else as what is open.
 * If that cannot be done, the open grid stays and `refusal` says why.
 */
export function load(
  workspace: Workspace,
  input: Input,
  options: ReadOptions = {},
  wanted?: Target,
  amend?: Amend,
): void {
  const { view, session } = workspace;
  const before = { problem: session.problem, judge: session.judge?.id };
  const { problem: openProblem, judge: openJudge } = wanted ?? before;
  const choice = chooseReading(
    openJudge ?? openProblem,
    wanted ? 'fixed' : standingOf(session),
    input.content,
    options,
  );
  const { problem, judge, found, misfit, isRecognised, isList, asGraph, guesses } = choice;
  const isSameProblem = problem === session.problem;
  const { case: nth, ...said } = options;
  const fitting = wanted || amend || isRecognised || isChosen(workspace) ? [] : problemsFitting(input.content);
  const reading = new Lifetime();
  if ('grid' in found) reading.own(found.grid);
  if (fitting.length > 0) {
    reading.end();
    draft.value = input;
    askWhichProblem(fitting, (problem) => load(workspace, input, options, { problem }));
    return;
  }
  // Reading the open input in another way leaves alone what has been typed in the box since.
  const typedSince = input === latest?.input && draft.peek() !== input ? draft.peek() : undefined;
  batch(() => {
    draft.value = input;
    refusal.value = undefined;
    if (!('grid' in found)) {
      const text = (): string => refusalText().at(found.line, found.column, word(refusalText().causes, found.cause));
      return refuse(view, { text, place: found, target: { problem, judge }, case: nth, isList, asGraph, guesses });
    }
    const { grid: asRead, ...rest } = found;
    const settings = { ...(isSameProblem && session.settings), ...judgeSettings(judge) };
    const grid = found.judged ? asRead : reading.own(keeping(settings, found));
    const id = Math.random();
    const report: InputReport = {
      ...rest,
      ...(judge && misfit && { misfit: { judge, place: misfit } }),
      ...(isRecognised && { isRecognised }),
      ...(choice.couldStay && { before }),
      inputId: id,
      said,
      asGraph,
      isList,
      guesses,
      settings: { neighbours: grid.neighbours, breaks: grid.breaks },
    };
    const changes = { problem, judge, ...(!isSameProblem && { methods: [] }) };
    const amended = amend && !isRecognised ? amend({ ...report, grid }) : grid.clone();
    // What has more than its text says is an edit, and must not be read afresh under another problem.
    const isAsRead = amended.equals(grid);
    const origin: Origin = isAsRead ? { kind: 'read', report } : { kind: 'edited', of: firstOrigin(session.origin) };
    reading.end();
    const opening = workspace.openGrid(() => amended, origin, changes);
    if (opening.isOpen) {
      if (isAsRead) latest = { id, input };
      draft.value = typedSince;
    } else if (opening.refusal) refuse(view, { text: opening.refusal, guesses });
  });
}
