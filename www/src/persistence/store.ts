// Grids that are too large for the address, in IndexedDB.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { lockedIds } from './locks.ts';

interface Schema extends DBSchema {
  /** Packed text. A Blob is written without holding up the page, but Safari's private mode refuses one. */
  grids: { key: string; value: ArrayBuffer | Blob };
  /** When each was last written or opened. */
  uses: { key: string; value: number };
}

const STORES = ['grids', 'uses'] as const;
/** Kept besides those that are in use. */
const MOST_SPARE = 5;

/** Connects for one task, since iOS closes a connection that is kept. */
async function connected<Result>(task: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('floodline', 1, {
    upgrade(created) {
      for (const name of STORES) created.createObjectStore(name);
    },
  });
  return task(database).finally(() => database.close());
}

const isFull = (error: unknown): boolean => error instanceof DOMException && error.name === 'QuotaExceededError';

const writeEntry = (id: string, text: ArrayBuffer | Blob, time: number): Promise<unknown> =>
  connected(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const grids = transaction.objectStore('grids');
    const uses = transaction.objectStore('uses');
    return Promise.all([grids.put(text, id), uses.put(time, id), transaction.done]);
  });

const deleteEntry = (id: string): Promise<unknown> =>
  connected(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    return Promise.all([...STORES.map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
  });

/** The entries that no tab has open and that are not `needed`, the latest first. */
async function spareIds(needed: (string | undefined)[]): Promise<string[]> {
  const inUse = [...needed, ...(await lockedIds())];
  const [ids, times] = await connected(async (database) => {
    const { store, done } = database.transaction('uses');
    return Promise.all([store.getAllKeys(), store.getAll(), done]);
  });
  return ids
    .map((id, nth) => ({ id, time: times[nth] ?? 0 }))
    .filter(({ id }) => !inUse.includes(id))
    .sort((a, b) => b.time - a.time)
    .map(({ id }) => id);
}

/** Writes all or nothing, and gives the time of use. Only where storage is full do spare entries give way, the oldest first. */
export async function putGrid(id: string, text: Blob, needed: (string | undefined)[]): Promise<number> {
  const time = Date.now();
  try {
    await writeEntry(id, text, time).catch(async (error: unknown) => {
      if (isFull(error)) throw error;
      await writeEntry(id, await text.arrayBuffer(), time);
    });
    return time;
  } catch (error) {
    const oldest = isFull(error) ? (await spareIds([id, ...needed])).at(-1) : undefined;
    if (oldest === undefined) throw error;
    await deleteEntry(oldest);
    return putGrid(id, text, needed);
  }
}

/** Nothing if it is not there. */
export async function getGrid(id: string): Promise<string | undefined> {
  const stored = await connected((database) => database.get('grids', id));
  return stored && new Blob([stored]).text();
}

export const lastUse = (id: string): Promise<number | undefined> => connected((database) => database.get('uses', id));

export const markUsed = (id: string): Promise<unknown> => connected((database) => database.put('uses', Date.now(), id));

/** Deletes all but the latest spare entries. */
export async function deleteOldest(needed: (string | undefined)[]): Promise<void> {
  for (const id of (await spareIds(needed)).slice(MOST_SPARE)) await deleteEntry(id);
}
