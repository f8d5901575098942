// How the open grid is saved: as a generator's settings, as text, compressed, or by name in this browser's storage.

import { signal } from '@preact/signals-core';
import type { ProblemId } from '../catalog/index.ts';
import type { Grid } from '../engine/index.ts';
import type { GeneratorSettings, Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { warn } from '../ui/notice.ts';
import { afterPaintIfShown, yieldToBrowser } from '../ui/scheduling.ts';
import { deflate } from './deflate.ts';
import type { Keys } from './fragment.ts';
import { lockGrid } from './locks.ts';
import { deleteSpare, markUsed, putGrid } from './store.ts';
import { linkText } from './text.ts';

const LONGEST_READABLE = 1500;
/** Well within what every browser's address bar takes. */
const LONGEST_DEFLATED = 32_000;
/** So many cells are packed in a millisecond or two. */
const MOST_CELLS_AT_ONCE = 40_000;
/** A large grid that is being edited is stored once the edits pause for this long. */
const QUIET_MS = 700;

export interface SavedGrid {
  /** None while a grid is being compressed. */
  keys: Keys | undefined;
  /** `saving` and `lost` mean that a reload now would not bring the grid back. */
  state: 'saving' | 'safe' | 'lost';
  /** Whether it is still unknown if the grid fits in a link. */
  isSettling?: boolean;
  /** Whether the user has saved it as a file. */
  isSavedAsFile?: boolean;
}

export const savedGrid = signal<SavedGrid>({ keys: undefined, state: 'safe' });

/** The session that `savedGrid` speaks of. */
let owner: Session | undefined;
/** The entry that this tab wrote last, which an edit of the same grid supersedes. */
let written: { id: string; size: string } | undefined;
let previousSize: string | undefined;
let hasWarned = false;

const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

const sizeOf = ({ rows, cols }: Grid): string => `${rows}x${cols}`;

export const generatorKey = ({ problem, shape, rows, cols, seed }: GeneratorSettings, openProblem: ProblemId): string =>
  `${shape},${rows}x${cols},${seed}${problem === openProblem ? '' : `,${problem}`}`;

/** Notes that the open grid came from storage. */
export function markStored(workspace: Workspace, id: string): void {
  owner = workspace.session;
  savedGrid.value = { keys: { stored: id }, state: 'safe' };
  lockGrid(id);
  // It is stored already; only its place in the queue for deletion is at stake.
  if (!workspace.view.isEmbedded.value) markUsed(id).catch(() => undefined);
}

export function markSavedAsFile(): void {
  savedGrid.value = { ...savedGrid.value, isSavedAsFile: true };
}

async function store(id: string, size: string, text: Blob): Promise<boolean> {
  const superseded = written?.size === size ? written.id : undefined;
  try {
    await putGrid(id, text).catch(async () => {
      await deleteSpare(undefined, 0);
      await putGrid(id, text);
    });
    written = { id, size };
    // What is left over now goes the next time.
    await deleteSpare(superseded).catch(() => undefined);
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
    await yieldToBrowser();
  }
  return undefined;
}

async function saveLargeGrid(workspace: Workspace, mine: Session, isEdit: boolean): Promise<void> {
  const { view } = workspace;
  const id = newId();
  const isCurrent = (): boolean => owner === mine && workspace.session === mine;
  savedGrid.value = { keys: { stored: id }, state: 'saving', isSettling: true };
  lockGrid(id);
  await (isEdit ? new Promise((resolve) => setTimeout(resolve, QUIET_MS)) : afterPaintIfShown());
  const text = await packSlowly(mine.source, isCurrent);
  if (!text || !isCurrent()) return;
  const state = !view.isEmbedded.value && (await store(id, sizeOf(mine.source), text)) ? 'safe' : 'lost';
  if (!isCurrent()) return;
  savedGrid.value = { keys: { stored: id }, state, isSettling: true };
  const deflated = await deflate(text, LONGEST_DEFLATED);
  if (!isCurrent()) return;
  savedGrid.value = deflated ? { keys: { deflated }, state: 'safe' } : { keys: { stored: id }, state };
  const isLost = savedGrid.value.state === 'lost' && !view.isEmbedded.value;
  if (isLost && !(isEdit && hasWarned)) warn(() => linkText().gridNotKept);
  hasWarned = isLost;
}

/** Works out how the open session's grid travels, unless that is known. */
export async function saveGrid(workspace: Workspace): Promise<void> {
  const mine = workspace.session;
  if (owner === mine) return;
  const { source, origin, problem } = mine;
  const size = sizeOf(source);
  const isEdit = size === previousSize && origin.kind === 'own';
  [owner, previousSize] = [mine, size];
  const generator = 'generator' in origin ? origin.generator : undefined;
  const settle = (keys: Keys): void => {
    lockGrid(undefined);
    savedGrid.value = { keys, state: 'safe' };
  };
  if (generator) return settle({ generate: generatorKey(generator, problem) });
  if (source.rows * source.cols > MOST_CELLS_AT_ONCE) return saveLargeGrid(workspace, mine, isEdit);
  const grid = source.pack();
  if (grid.length <= LONGEST_READABLE) return settle({ size, grid });
  savedGrid.value = { keys: undefined, state: 'saving', isSettling: true };
  const deflated = await deflate(new Blob([grid]), LONGEST_DEFLATED);
  if (owner === mine) return deflated ? settle({ deflated }) : saveLargeGrid(workspace, mine, false);
}
