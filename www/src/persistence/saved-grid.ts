// How the open grid travels: as its recipe, as text, compressed, or by the name it has in this browser's storage.
import { signal } from '@preact/signals-core';
import type { ProblemId } from '../catalog/index.ts';
import type { Grid } from '../engine/index.ts';
import { type Recipe, type Session, session } from '../model/session.ts';
import { isEmbedded } from '../model/view.ts';
import { warn } from '../ui/notice.ts';
import { afterPaint, breathe } from '../ui/scheduling.ts';
import type { Keys } from './fragment.ts';
import { hold } from './locks.ts';
import { shareText } from './text.ts';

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

const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

const large = () => import('./large.ts');

const shortened = (text: Blob): Promise<string | undefined> =>
  large().then(
    ({ deflate }) => deflate(text, LONGEST_DEFLATED),
    () => undefined,
  );

const sizeOf = ({ rows, cols }: Grid): string => `${rows}x${cols}`;

export const recipeKey = ({ problem, shape, rows, cols, seed }: Recipe, openProblem: ProblemId): string =>
  `${shape},${rows}x${cols},${seed}${problem === openProblem ? '' : `,${problem}`}`;

/** Notes that the open grid came from storage. */
export function adopt(id: string): void {
  owner = session();
  kept.value = { keys: { stored: id }, state: 'safe' };
  hold(id);
  // It is stored already; only its place in the queue for deletion is at stake.
  if (!isEmbedded.value)
    large()
      .then(({ markUsed }) => markUsed(id))
      .catch(() => undefined);
}

export function markFiled(): void {
  kept.value = { ...kept.value, isFiled: true };
}

async function store(id: string, size: string, text: Blob): Promise<boolean> {
  const superseded = written?.size === size ? written.id : undefined;
  try {
    const { put, tidy } = await large();
    await put(id, text).catch(async () => {
      await tidy(undefined, 0);
      await put(id, text);
    });
    written = { id, size };
    // What is left over now goes the next time.
    await tidy(superseded).catch(() => undefined);
    return true;
  } catch {
    return false;
  }
}

/** Packs a grid a part at a time, unless it is replaced meanwhile. */
async function packSlowly(grid: Grid, isCurrent: () => boolean): Promise<Blob | undefined> {
  const parts: Blob[] = [];
  for (let from = 0; isCurrent(); from += MOST_CELLS_AT_ONCE) {
    if (from >= grid.rows * grid.cols) return new Blob(parts);
    parts.push(new Blob([grid.pack(from, from + MOST_CELLS_AT_ONCE)]));
    await breathe();
  }
  return undefined;
}

async function keepLarge(mine: Session, isEdit: boolean): Promise<void> {
  const id = newId();
  const isCurrent = (): boolean => owner === mine && session() === mine;
  kept.value = { keys: { stored: id }, state: 'saving', isSettling: true };
  hold(id);
  await (isEdit ? new Promise((resolve) => setTimeout(resolve, QUIET_MS)) : document.hidden ? breathe() : afterPaint());
  const text = await packSlowly(mine.source, isCurrent);
  if (!text || !isCurrent()) return;
  const state = !isEmbedded.value && (await store(id, sizeOf(mine.source), text)) ? 'safe' : 'lost';
  if (!isCurrent()) return;
  kept.value = { keys: { stored: id }, state, isSettling: true };
  const deflated = await shortened(text);
  if (!isCurrent()) return;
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
  [owner, previousSize] = [mine, size];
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
  const deflated = await shortened(new Blob([grid]));
  if (owner === mine) return deflated ? settle({ deflated }) : keepLarge(mine, false);
}
