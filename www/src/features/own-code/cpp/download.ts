// The compiler's files: offered, fetched once the user agrees, and kept in this browser.

import { signal } from '@preact/signals-core';
import { type CompilerPart, compilerFiles } from '../../../engine/cpp.ts';

export type Download =
  | { kind: 'unknown' | 'absent' | 'offered' | 'failed' }
  | { kind: 'fetching'; megabytes: number }
  | { kind: 'ready'; isKept: boolean };

const MEGABYTE = 1e6;

export const download = signal<Download>({ kind: compilerFiles.length > 0 ? 'unknown' : 'absent' });
export const compilerWork = signal<'starting' | 'compiling' | undefined>(undefined);
export const COMPILER_MEGABYTES = Math.ceil(compilerFiles.reduce((sum, { bytes }) => sum + bytes, 0) / MEGABYTE);

/** What this browser would not store. */
const unkept = new Map<string, ArrayBuffer>();
let fetching = new AbortController();

export const hasCompiler = (): boolean => download.value.kind === 'ready';

/** Copies of the page on one host may be of different releases, so each has its own. */
const cacheName = (): string => `floodline-compiler ${new URL('.', location.href).pathname}`;

/** A page without HTTPS has no cache, and a private window may refuse it. */
async function inCache<T>(action: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await action(await caches.open(cacheName()));
  } catch {
    return undefined;
  }
}

const kept = (address: string): Promise<Response | undefined> => inCache((cache) => cache.match(address));

/** Finds out whether it is here already, and else whether the server has it, as the npm package's does not. */
export async function lookForCompiler(): Promise<void> {
  const isSettled = (): boolean => !['unknown', 'offered', 'failed'].includes(download.peek().kind);
  if (isSettled()) return;
  const isKept = (await Promise.all(compilerFiles.map(({ address }) => kept(address)))).every(Boolean);
  if (isSettled()) return;
  download.value = isKept ? { kind: 'ready', isKept } : { kind: 'offered' };
  if (isKept) return;
  const head = await fetch(compilerFiles[0]?.address ?? '', { method: 'HEAD' }).catch(() => undefined);
  if (head?.status === 404) download.value = { kind: 'absent' };
}

async function fetchWhole(
  address: string,
  bytes: number,
  stop: AbortSignal,
  onArrival: (bytes: number) => void,
): Promise<ArrayBuffer> {
  const { ok, body, status } = await fetch(address, { signal: stop });
  if (!ok || !body) throw new Error(`${status} for ${address}`);
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, controller) {
      onArrival(part.length);
      controller.enqueue(part);
    },
  });
  const contents = await new Response(body.pipeThrough(counted)).arrayBuffer();
  if (contents.byteLength !== bytes) throw new Error(`${address} is not whole.`);
  return contents;
}

async function dropOlderFiles(cache: Cache): Promise<void> {
  const current = compilerFiles.map(({ address }) => new URL(address, location.href).href);
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
}

export async function fetchCompiler(): Promise<void> {
  fetching.abort();
  fetching = new AbortController();
  const stop = fetching.signal;
  let arrived = 0;
  const onArrival = (bytes: number): void => {
    const before = Math.floor(arrived / MEGABYTE);
    arrived += bytes;
    const megabytes = Math.floor(arrived / MEGABYTE);
    if (megabytes > before && !stop.aborted) download.value = { kind: 'fetching', megabytes };
  };
  download.value = { kind: 'fetching', megabytes: 0 };
  try {
    await inCache(dropOlderFiles);
    for (const { address, bytes } of compilerFiles) {
      if (unkept.has(address) || (await kept(address))) onArrival(bytes);
      else {
        const contents = await fetchWhole(address, bytes, stop, onArrival);
        await inCache((cache) => cache.put(address, new Response(contents)));
        if (!(await kept(address))) unkept.set(address, contents);
      }
    }
    if (!stop.aborted) download.value = { kind: 'ready', isKept: unkept.size === 0 };
  } catch {
    if (!stop.aborted) download.value = { kind: 'failed' };
  }
}

export function cancelFetching(): void {
  fetching.abort();
  download.value = { kind: 'offered' };
}

/** If the browser has cleared it away meanwhile, this throws, and the compiler is offered again. */
export async function unpacked(wanted: CompilerPart): Promise<ArrayBuffer> {
  const address = compilerFiles.find(({ part }) => part === wanted)?.address ?? '';
  const body = (unkept.has(address) ? new Response(unkept.get(address)) : await kept(address))?.body;
  if (body) return new Response(body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  download.value = { kind: 'offered' };
  throw new Error('The compiler is no longer in this browser.');
}
