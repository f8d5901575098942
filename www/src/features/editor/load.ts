// From a text or a file's bytes to an open grid, or to a refusal that loses neither.
import { batch, signal } from '@preact/signals-core';
import { shellText } from '../../app/text.ts';
import type { ProblemId } from '../../catalog/index.ts';
import { detailOf, type ReadError, type ReadOptions, type ReadReport, read } from '../../engine/index.ts';
import { session } from '../../model/session.ts';
import { activity, isEmbedded, isPresenting } from '../../model/view.ts';
import { openGrid } from '../../model/workspace.ts';
import { isSavedSession, openSavedSession } from '../../persistence/links.ts';
import { notice, warn } from '../../ui/notice.ts';
import { inputText, word } from './text.ts';

export interface Input {
  content: string | Uint8Array;
  /** The file that it came from. */
  name?: string;
}

/** The reader's report, with what only the page knows. */
export interface Report extends ReadReport {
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
  isList?: boolean;
}

/** What the input box holds. */
export const draft = signal<Input>({ content: '' });
export const refusal = signal<Refusal | undefined>(undefined);

/** A longer input is not read a second time just to see whether it is a list. */
const LONGEST_SECOND_LOOK = 2 ** 24;

let latest: { id: number; input: Input } | undefined;

export const inputOf = ({ inputId }: Report): Input | undefined => (inputId === latest?.id ? latest?.input : undefined);

export function refuse(why: Refusal): void {
  refusal.value = why;
  const isBusy = isEmbedded.value || isPresenting.value || (activity.value && activity.value.id !== 'input');
  const offer = { text: () => inputText().showPlace, take: () => void showCard('text') };
  // A stray paste must not end a lesson or a talk, so there the card waits to be asked for.
  notice.value = { text: why.text, isError: true, ...(!isEmbedded.value && !isPresenting.value && { offer }) };
  if (!isBusy) offer.take();
}

export async function showCard(tab?: 'text'): Promise<void> {
  const card = await import('./card/card.ts').catch(() =>
    warn(refusal.value?.text ?? (() => shellText().partNotLoaded)),
  );
  card?.show(tab);
}

/** Opens a pasted or typed text: a grid, a link or a saved session. */
export function loadText(content: string): void {
  if (isSavedSession(content)) {
    [draft.value, refusal.value] = [{ content }, undefined];
    void openSavedSession(content);
  } else load({ content });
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

/** `fallback` is the reader's own message, for when the page's cannot be fetched. */
async function refuseAt(place: ReadError, fallback: string, input: Input): Promise<void> {
  const [asked, words] = [session(), await import('./refusal-text.ts').catch(() => undefined)];
  const text = (): string =>
    words?.refusalText().at(place.line, place.column, word(words.refusalText().causes, place.cause)) ?? fallback;
  if (draft.value === input && session() === asked) refuse({ text, place, isList: readsAsList(input) });
}

/** Opens the input as a grid. If that cannot be done, the open grid stays and `refusal` says why. */
export function load(input: Input, options: ReadOptions = {}, problem: ProblemId = session().problem): void {
  batch(() => {
    [draft.value, refusal.value] = [input, undefined];
    try {
      const { grid, ...found } = read(problem, input.content, options);
      const isList = grid.days !== undefined || (grid.cols === 2 && readsAsList(input));
      const id = Math.random();
      const report: Report = { ...found, inputId: id, isList };
      const changes = problem === session().problem ? {} : { problem, methods: [] };
      if (openGrid(() => grid, { kind: 'read', report }, changes)) latest = { id, input };
      else if (notice.value) refuse({ text: notice.value.text });
    } catch (error) {
      const detail = detailOf(error);
      if (!detail) throw error;
      if ('grid' in detail) return refuse({ text: () => shellText().gridError(detail.grid) });
      const decoded = detail.read.cause.kind === 'not-unicode' ? fromCp949(input.content) : undefined;
      if (decoded !== undefined) return load({ ...input, content: decoded }, options, problem);
      void refuseAt(detail.read, String(error), input);
    }
  });
}
