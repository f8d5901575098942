// How the open grid is saved: as a generator's settings, as text, compressed, or by name in this browser's storage.

import { signal } from '@preact/signals-core';
import type { ProblemId } from '../catalog/index.ts';
import { type Grid, sizeOf } from '../engine/index.ts';
import { firstOrigin, type GeneratorSettings, type Origin, type Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { warn } from '../ui/notice.ts';
import { deflate } from './deflate.ts';
import { type Keys, LONGEST_DEFLATED } from './fragment.ts';
import { lockGrid } from './locks.ts';
import { settingKeys } from './setting-keys.ts';
import { markUsed } from './store.ts';
import { MOST_CELLS_AT_ONCE, requestStore } from './store-queue.ts';
import { linkText } from './text.ts';

const LONGEST_READABLE = 1500;

export interface SavedGrid {
  /** None until there is something to name. Meanwhile the address keeps the grid that it had. */
  keys: Keys | undefined;
  /** `saving` and `lost` mean that a reload now would not bring the grid back as it is. */
  state: 'saving' | 'safe' | 'lost';
  /** Whether it is still unknown if the grid fits in a link. */
  isSettling?: boolean;
  /** Whether the user has saved it as a file. */
  isSavedAsFile?: boolean;
}

export const savedGrid = signal<SavedGrid>({ keys: undefined, state: 'safe' });

/** A grid that was opened. A change of problem or method keeps it. */
interface Version {
  gridsOpened: number;
  first: Origin;
}

/** What `savedGrid` speaks of. */
let owner: Session | undefined;
let current: Version | undefined;
/** The grid whose loss the user has been told of, which its edits need not repeat. */
let warnedOf: Origin | undefined;

export function generatorKey(settings: GeneratorSettings, openProblem: ProblemId): string {
  const { problem, judge: madeFor = problem, shape, rows, cols, seed } = settings;
  return `${shape},${rows}x${cols},${seed}${madeFor === openProblem ? '' : `,${madeFor}`}`;
}

function adopt(workspace: Workspace): Version {
  owner = workspace.session;
  current = { gridsOpened: workspace.gridsOpened.peek(), first: firstOrigin(owner.origin) };
  return current;
}

function settle(keys: Keys): void {
  lockGrid(keys.stored);
  savedGrid.value = { keys, state: 'safe' };
}

/** Notes that the open grid came from storage. */
export function markStored(workspace: Workspace, id: string): void {
  adopt(workspace);
  settle({ stored: id });
  // It is stored already; only its place in the queue for deletion is at stake.
  if (!workspace.view.isEmbedded.value) markUsed(id).catch(() => undefined);
}

export function markSavedAsFile(): void {
  savedGrid.value = { ...savedGrid.value, isSavedAsFile: true };
}

/** `mayFit` is false for a grid that is known to be too long for a link. */
function saveLargeGrid(workspace: Workspace, grid: Grid, mine: Version, mayFit: boolean): void {
  const mayStore = !workspace.view.isEmbedded.value;
  const done = async (text: Blob, stored: string, isStored: boolean): Promise<void> => {
    // While later edits wait, this version is the best that the address can name.
    if (isStored && current?.first === mine.first && savedGrid.value.state === 'saving') {
      lockGrid(stored);
      savedGrid.value = { keys: { stored }, state: current === mine ? 'safe' : 'saving', isSettling: true };
    }
    const deflated = mayFit && current === mine ? await deflate(text, LONGEST_DEFLATED) : undefined;
    if (current !== mine) return;
    if (deflated || isStored) {
      warnedOf = undefined;
      return settle(deflated ? { deflated } : { stored });
    }
    // A reload then opens an edited grid as it was, and says that any other is missing.
    const isEdit = owner?.origin.kind === 'edited';
    savedGrid.value = { keys: isEdit ? savedGrid.value.keys : { stored }, state: 'lost' };
    if (mayStore && warnedOf !== mine.first) warn(() => (isEdit ? linkText().editsNotKept : linkText().gridNotKept));
    warnedOf = mine.first;
  };
  requestStore(mine.first, { grid, mayStore, done });
}

/** Works out how the open session's grid travels, unless that is known. */
export async function saveGrid(workspace: Workspace): Promise<void> {
  if (owner === workspace.session) return;
  owner = workspace.session;
  const { source, origin, problem } = owner;
  const before = current;
  const generator = 'generator' in origin ? origin.generator : undefined;
  const isSameGrid = before?.gridsOpened === workspace.gridsOpened.peek();
  if (isSameGrid && !generator && savedGrid.value.state !== 'lost') return;
  const mine = adopt(workspace);
  if (generator) return settle({ ...settingKeys(source), generate: generatorKey(generator, problem) });
  const grid = sizeOf(source) > MOST_CELLS_AT_ONCE ? undefined : source.pack();
  if (grid && grid.length <= LONGEST_READABLE) return settle({ size: `${source.rows}x${source.cols}`, grid });
  const stored = before?.first === mine.first ? savedGrid.value.keys?.stored : undefined;
  savedGrid.value = { keys: stored ? { stored } : undefined, state: 'saving', isSettling: true };
  const deflated = grid && (await deflate(new Blob([grid]), LONGEST_DEFLATED));
  if (current !== mine) return;
  if (deflated) settle({ deflated });
  else saveLargeGrid(workspace, workspace.session.source, mine, grid === undefined);
}
