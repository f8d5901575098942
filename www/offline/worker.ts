// The service worker that keeps the hosted page usable with no network.
// It never skips waiting: a new release clears the old one's files only once no open tab can need them.
import { cacheNames, clientsClaim } from 'workbox-core';
import { type PrecacheEntry, PrecacheFallbackPlugin, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkOnly } from 'workbox-strategies';

declare const self: ServiceWorkerGlobalScope;
/** Kept from the first visit on. */
declare const PAGE_FILES: PrecacheEntry[];
/** Kept once used, because they are large. */
declare const LARGE_FILES: string[];

const { scope } = self.registration;
const largeAddresses = LARGE_FILES.map((name) => scope + name);
const matchOptions = { ignoreVary: true };
const pathOf = (url: URL): string => url.origin + url.pathname;

precache(PAGE_FILES);
clientsClaim();

// The network comes first, so that a reload brings a new release at once.
registerRoute(
  ({ url }) => [scope, `${scope}index.html`].includes(pathOf(url)),
  new NetworkOnly({ networkTimeoutSeconds: 4, plugins: [new PrecacheFallbackPlugin({ fallbackURL: 'index.html' })] }),
);
registerRoute(({ url }) => largeAddresses.includes(url.href), new CacheFirst({ matchOptions }));
// An asset's name holds a hash of its content, so any release's copy will do.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  new CacheFirst({ cacheName: cacheNames.precache, matchOptions }),
);
for (const { url } of PAGE_FILES) {
  registerRoute(scope + url, new NetworkOnly({ plugins: [new PrecacheFallbackPlugin({ fallbackURL: url })] }));
}

async function dropOlderFiles(): Promise<void> {
  const cache = await caches.open(cacheNames.runtime);
  for (const request of await cache.keys()) if (!largeAddresses.includes(request.url)) await cache.delete(request);
}

self.addEventListener('activate', (event) => event.waitUntil(dropOlderFiles()));
