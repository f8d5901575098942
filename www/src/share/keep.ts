// How the open grid travels: as its recipe, as text, compressed, or by the name it has in this browser's storage.
import { signal } from '@preact/signals-core';
import type { Grid } from '../engine.ts';
import { afterPaint, breathe } from '../state/background.ts';
import { warn } from '../state/notice.ts';
import { type Recipe, type Session, session } from '../state/session.ts';
import { isEmbedded } from '../state/view.ts';
import type { ProblemId } from '../text/problems/index.ts';
import { shareText } from '../text/share.ts';
import { deflate } from './deflate.ts';
import type { Keys } from './fragment.ts';
import { connect, hold, markUsed, newId, put, tidy } from './store.ts';

const LONGEST_READABLE = 1500;
/** Well within what every browser's address bar takes. */
const LONGEST_DEFLATED = 32_000;
/** So many cells are packed in a millisecond or two. */
const MOST_CELLS_AT_ONCE = 40_000;
/** A large grid that is being edited is stored once the edits pause for this long. */
const QUIET_MS = 700;

export interface Kept {
  /** None while a grid is being compressed. */
  keys: Keys | undefined;
  /** `saving` and `lost` mean that a reload now would not bring the grid back. */
  state: 'saving' | 'safe' | 'lost';
  /** Whether it is still unknown if the grid fits in a link. */
  isSettling?: boolean;
  /** Whether the user has saved it as a file. */
  isFiled?: boolean;
}

export const kept = signal<Kept>({ keys: undefined, state: 'safe' });

/** The session that `kept` speaks of. */
let owner: Session | undefined;
/** The entry that this tab wrote last, which an edit of the same grid supersedes. */
let written: { id: string; size: string } | undefined;
let previousSize: string | undefined;
let hasWarned = false;
let hurry: (() => void) | undefined;

const sizeOf = ({ rows, cols }: Grid): string => `${rows}x${cols}`;

export const recipeKey = ({ problem, shape, rows, cols, seed }: Recipe, openProblem: ProblemId): string =>
  `${shape},${rows}x${cols},${seed}${problem === openProblem ? '' : `,${problem}`}`;

/** Notes that the open grid came from storage. */
export function adopt(id: string): void {
  owner = session();
  hurry = undefined;
  kept.value = { keys: { stored: id }, state: 'safe' };
  hold(id);
  // It is stored already; only its place in the queue for deletion is at stake.
  if (!isEmbedded.value) markUsed(id).catch(() => undefined);
}

export function markFiled(): void {
  kept.value = { ...kept.value, isFiled: true };
}

/** Starts at once whatever storing was put off, because the page may be about to go. */
export const flush = (): void => hurry?.();

async function store(id: string, size: string, text: string): Promise<boolean> {
  const superseded = written?.size === size ? written.id : undefined;
  try {
    await put(id, text).catch(async () => {
      await tidy(undefined, 0);
      await put(id, text);
    });
  } catch {
    return false;
  }
  written = { id, size };
  // What is left over now goes the next time.
  await tidy(superseded).catch(() => undefined);
  return true;
}

async function keepLarge(mine: Session, isEdit: boolean, packed?: string): Promise<void> {
  const [id, size] = [newId(), sizeOf(mine.source)];
  const isCurrent = (): boolean => owner === mine && session() === mine;
  let [text, storing]: [string | undefined, Promise<boolean> | undefined] = [packed, undefined];
  const start = (): Promise<boolean> => {
    text ??= mine.source.pack();
    storing ??= isEmbedded.value ? Promise.resolve(false) : store(id, size, text);
    return storing;
  };
  // The address names the entry before it is written, so that a reload finds whatever `flush` got out.
  kept.value = { keys: { stored: id }, state: 'saving', isSettling: true };
  hurry = () => void (isCurrent() && start());
  hold(id);
  if (!isEmbedded.value) await connect().catch(() => undefined);
  await (isEdit ? new Promise((resolve) => setTimeout(resolve, QUIET_MS)) : document.hidden ? breathe() : afterPaint());
  if (!isCurrent()) return;
  const state = (await start()) ? 'safe' : 'lost';
  if (!isCurrent()) return;
  kept.value = { keys: { stored: id }, state, isSettling: true };
  const deflated = packed === undefined ? await deflate(text ?? '', LONGEST_DEFLATED) : undefined;
  if (!isCurrent()) return;
  hurry = undefined;
  kept.value = deflated ? { keys: { deflated }, state: 'safe' } : { keys: { stored: id }, state };
  const isLost = kept.value.state === 'lost' && !isEmbedded.value;
  if (isLost && !(isEdit && hasWarned)) warn(() => shareText().gridNotKept);
  hasWarned = isLost;
}

/** Works out how the open session's grid travels, unless that is known. */
export async function keep(): Promise<void> {
  const mine = session();
  if (owner === mine) return;
  const { source, origin, problem } = mine;
  const size = sizeOf(source);
  const isEdit = size === previousSize && origin.kind === 'own';
  [owner, previousSize, hurry] = [mine, size, undefined];
  const recipe = 'recipe' in origin ? origin.recipe : undefined;
  const settle = (keys: Keys): void => {
    hold(undefined);
    kept.value = { keys, state: 'safe' };
  };
  if (recipe) return settle({ generate: recipeKey(recipe, problem) });
  if (source.rows * source.cols > MOST_CELLS_AT_ONCE) return keepLarge(mine, isEdit);
  const grid = source.pack();
  if (grid.length <= LONGEST_READABLE) return settle({ size, grid });
  kept.value = { keys: undefined, state: 'saving', isSettling: true };
  const deflated = await deflate(grid, LONGEST_DEFLATED);
  if (owner === mine) return deflated ? settle({ deflated }) : keepLarge(mine, false, grid);
}
