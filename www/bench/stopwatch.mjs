// The processor time of a page's main thread, which other work on the machine disturbs less than it does the clock.

/**
 * Runs `action`, and gives the milliseconds between each of the page's marks and the mark before it, by name.
 * @param {import('@playwright/test').Page} page @param {() => Promise<unknown>} action
 */
export async function lapsOf(page, action) {
  const browser = /** @type {import('@playwright/test').Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  let trace;
  try {
    await action();
  } finally {
    trace = await browser.stopTracing();
  }
  /** @type {{ traceEvents: { name: string, ts: number, tts: number }[] }} */
  const { traceEvents } = JSON.parse(trace.toString());
  const marks = traceEvents.filter(({ name }) => name.startsWith('lap ')).sort((a, b) => a.ts - b.ts);
  const laps = marks.slice(1).map(({ name, tts }, nth) => ({ name, milliseconds: (tts - marks[nth].tts) / 1000 }));
  return (/** @type {string[]} */ ...wanted) =>
    laps.filter(({ name }) => wanted.includes(name.slice('lap '.length))).map(({ milliseconds }) => milliseconds);
}
