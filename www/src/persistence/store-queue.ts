// Stores large grids one at a time. A grid and its edits share an entry, so an address that names it stays good.

import { type Grid, Lifetime } from '../engine/index.ts';
import type { Origin } from '../model/session.ts';
import { afterPaintIfShown, yieldToAll } from '../ui/scheduling.ts';
import { parseFragment } from './fragment.ts';
import { isOpenElsewhere } from './locks.ts';
import { recall } from './preferences.ts';
import { deleteOldest, lastUse, putGrid } from './store.ts';

/** So many cells are packed in a millisecond or two. */
export const MOST_CELLS_AT_ONCE = 40_000;
/** Leaves most of the time to a stroke that is being drawn. */
const REST_MS = 200;

export interface StoreRequest {
  /** Borrowed: the queue keeps a handle of its own. */
  grid: Grid;
  /** Without this, the grid is only packed. */
  mayStore: boolean;
  done(text: Blob, id: string, isStored: boolean): void;
}

/** By the origin of the grid before its edits. */
const waiting = new Map<Origin, StoreRequest & { lifetime: Lifetime }>();
const entryIds = new WeakMap<Origin, string>();
/** When this tab last wrote each of its entries. */
const writeTimes = new Map<string, number>();
let isWorking = false;

const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

/** The entries that a reload, or the offer of the last grid, would open. */
const neededIds = (): (string | undefined)[] =>
  [location.hash, recall('last') ?? ''].map((link) => parseFragment(link).stored);

async function packSlowly(grid: Grid): Promise<Blob> {
  const parts: Blob[] = [];
  for (let from = 0; from < grid.rows * grid.cols; from += MOST_CELLS_AT_ONCE) {
    parts.push(new Blob([grid.pack(from, from + MOST_CELLS_AT_ONCE)]));
    await yieldToAll();
  }
  return new Blob(parts);
}

async function store(id: string, text: Blob): Promise<boolean> {
  try {
    writeTimes.set(id, await putGrid(id, text, neededIds()));
    return true;
  } catch {
    return false;
  }
}

/** Whether another tab has the entry open, or has opened it since it was written, which needs no locks to tell. */
async function isShared(id: string): Promise<boolean> {
  const written = writeTimes.get(id);
  const wasOpened = written !== undefined && (await lastUse(id).catch(() => written)) !== written;
  return wasOpened || isOpenElsewhere(id);
}

async function work(): Promise<void> {
  await afterPaintIfShown();
  for (const [first, { grid, mayStore, done, lifetime }] of waiting) {
    waiting.delete(first);
    const text = await packSlowly(grid);
    lifetime.end();
    const known = entryIds.get(first);
    const id = known === undefined || (await isShared(known)) ? newId() : known;
    entryIds.set(first, id);
    const isStored = mayStore && (await store(id, text));
    done(text, id, isStored);
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    // By now the address has let go of the grid before. What is left over goes the next time.
    if (isStored) await deleteOldest([id, ...neededIds()]).catch(() => undefined);
  }
  isWorking = false;
}

/** Takes the place of an earlier version that is still waiting. One that is being stored is finished first. */
export function requestStore(first: Origin, request: StoreRequest): void {
  const lifetime = waiting.get(first)?.lifetime.renewed() ?? new Lifetime();
  waiting.set(first, { ...request, grid: lifetime.own(request.grid.clone()), lifetime });
  if (isWorking) return;
  isWorking = true;
  void work();
}
