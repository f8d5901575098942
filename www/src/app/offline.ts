// Starts the service worker, `www/offline/worker.ts`, once the first screen has had the network to itself.

const QUIET_MILLISECONDS = 3000;

async function register(): Promise<void> {
  await navigator.serviceWorker.register('offline.js');
  const { active } = await navigator.serviceWorker.ready;
  // On a first visit, Python may have been fetched before the worker could see it.
  new PerformanceObserver((list) => {
    const unseen = (list.getEntries() as PerformanceResourceTiming[]).filter(({ workerStart }) => workerStart === 0);
    active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache: unseen.map(({ name }) => name) } });
  }).observe({ type: 'resource', buffered: true });
}

export function prepareForOffline(): void {
  // The single file has no manifest, and a page without HTTPS no worker.
  if (import.meta.env.DEV || !document.querySelector('link[rel=manifest]') || !navigator.serviceWorker) return;
  // Where the browser refuses, as some do in a private window, the page still works with a network.
  setTimeout(() => register().catch(console.warn), QUIET_MILLISECONDS);
}
