// Grids that are too large for the address. An entry never changes, so two tabs cannot spoil each other's.
import { lockName } from './locks.ts';

const [GRIDS, USES] = ['grids', 'uses'];
/** Kept besides those that a tab has open. */
const MOST_SPARE = 5;

let opening: Promise<IDBDatabase> | undefined;

const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect(): Promise<IDBDatabase> {
  if (!opening) {
    const request = indexedDB.open('floodline', 1);
    request.onupgradeneeded = () => {
      for (const name of [GRIDS, USES]) request.result.createObjectStore(name);
    };
    opening = resultOf(request);
  }
  return opening;
}

async function write(change: (grids: IDBObjectStore, uses: IDBObjectStore) => void): Promise<void> {
  const transaction = (await connect()).transaction([GRIDS, USES], 'readwrite');
  change(transaction.objectStore(GRIDS), transaction.objectStore(USES));
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export const putGrid = (id: string, text: Blob): Promise<void> =>
  write((grids, uses) => {
    grids.put(text, id);
    uses.put(Date.now(), id);
  });

/** Nothing if it is not there, or storage is blocked. */
export async function getGrid(id: string): Promise<string | undefined> {
  try {
    const stored = await resultOf<Blob | undefined>((await connect()).transaction(GRIDS).objectStore(GRIDS).get(id));
    return await stored?.text();
  } catch {
    return undefined;
  }
}

export const markUsed = (id: string): Promise<void> => write((_, uses) => uses.put(Date.now(), id));

/** Deletes `superseded` and all but the `spare` latest entries, except those that a tab has open. */
export async function deleteSpare(superseded: string | undefined, spare = MOST_SPARE): Promise<void> {
  const locks = 'locks' in navigator ? await navigator.locks.query().catch(() => undefined) : undefined;
  const store = (await connect()).transaction(USES).objectStore(USES);
  const [ids, times] = await Promise.all([resultOf(store.getAllKeys()), resultOf<number[]>(store.getAll())]);
  const idle = ids
    .map((id, nth) => ({ id: String(id), time: times[nth] ?? 0 }))
    .filter(({ id }) => !locks?.held?.some(({ name }) => name === lockName(id)))
    .sort((a, b) => b.time - a.time);
  const spared = idle.filter(({ id }) => id !== superseded).slice(0, spare);
  await write((grids, uses) => {
    for (const entry of idle) if (!spared.includes(entry)) for (const each of [grids, uses]) each.delete(entry.id);
  });
}
