// From a text or a file's bytes to an open grid, or to a refusal that loses neither.

import { batch, signal } from '@preact/signals-core';
import type { ProblemId } from '../../catalog/index.ts';
import { terms } from '../../catalog/terms.ts';
import { detailOf, type ReadError, type ReadOptions, type ReadReport, read } from '../../engine/index.ts';
import { word } from '../../i18n/wording.ts';
import { withSettings } from '../../model/settings.ts';
import type { View } from '../../model/view.ts';
import type { Workspace } from '../../model/workspace.ts';
import { isSavedSession } from '../../persistence/fragment.ts';
import { notice } from '../../ui/notice.ts';
import type { Host } from '../feature.ts';
import { refusalText } from './refusal-text.ts';
import { inputText } from './text.ts';

export interface Input {
  content: string | Uint8Array;
  /** The file that it came from. */
  name?: string;
}

/** The reader's report, with what only the page knows. */
export interface InputReport extends ReadReport {
  /** Tells whether its input is still at hand, to be read in another way. */
  inputId?: number;
  /** Whether the input also reads as a list of cells. */
  isList?: boolean;
  /** In place of the format, for a height map. */
  png?: { depth: number; isColour: boolean; transparent: number };
}

export interface Refusal {
  text: () => string;
  place?: ReadError;
  /** The case that was asked for. */
  case?: number | undefined;
  isList?: boolean;
}

/** What the input box holds. */
export const draft = signal<Input>({ content: '' });
export const refusal = signal<Refusal | undefined>(undefined);
/** Goes up each time that a refusal is to be shown in the input box. */
export const boxRequests = signal(0);

/** A longer input is not read a second time just to see whether it is a list. */
const LONGEST_SECOND_LOOK = 2 ** 24;

let latest: { id: number; input: Input } | undefined;

export const inputOf = ({ inputId }: InputReport): Input | undefined =>
  inputId === latest?.id ? latest?.input : undefined;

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

/** Opens a pasted or typed text: a grid, a link or a saved session. */
export function loadText(host: Host, content: string): void {
  if (isSavedSession(content)) {
    [draft.value, refusal.value] = [{ content }, undefined];
    void host.openLink(content);
  } else load(host.workspace, { content });
}

function readsAsList({ content }: Input): boolean {
  if (content.length > LONGEST_SECOND_LOOK) return false;
  try {
    const { grid } = read('last-day', content);
    const isList = grid.days !== undefined;
    grid.free();
    return isList;
  } catch (error) {
    if (detailOf(error)) return false;
    throw error;
  }
}

/** Korean Windows saves text in CP949, which browsers know as EUC-KR. */
function fromCp949(content: Input['content']): string | undefined {
  try {
    return typeof content === 'string' ? undefined : new TextDecoder('euc-kr', { fatal: true }).decode(content);
  } catch {
    return undefined;
  }
}

function refuseAt(view: View, place: ReadError, input: Input, options: ReadOptions): void {
  const text = (): string => refusalText().at(place.line, place.column, word(refusalText().causes, place.cause));
  refuse(view, { text, place, case: options.case, isList: readsAsList(input) });
}

/** Opens the input as a grid. If that cannot be done, the open grid stays and `refusal` says why. */
export function load(
  workspace: Workspace,
  input: Input,
  options: ReadOptions = {},
  problem: ProblemId = workspace.session.problem,
): void {
  const { view } = workspace;
  batch(() => {
    [draft.value, refusal.value] = [input, undefined];
    try {
      const { grid, ...found } = read(problem, input.content, options);
      const isList = grid.days !== undefined || (grid.cols === 2 && readsAsList(input));
      const id = Math.random();
      const report: InputReport = { ...found, inputId: id, isList };
      const kept = problem !== workspace.session.problem ? {} : workspace.session.settings;
      const changes = problem === workspace.session.problem ? {} : { problem, methods: [] };
      if (workspace.openGrid(() => withSettings(grid, kept), { kind: 'read', report }, changes)) latest = { id, input };
      else if (notice.value) refuse(view, { text: notice.value.text });
    } catch (error) {
      const detail = detailOf(error);
      if (!detail) throw error;
      if ('grid' in detail) return refuse(view, { text: () => terms().gridError(detail.grid) });
      const decoded = detail.read.cause.kind === 'not-unicode' ? fromCp949(input.content) : undefined;
      if (decoded !== undefined) return load(workspace, { ...input, content: decoded }, options, problem);
      refuseAt(view, detail.read, input, options);
    }
  });
}
