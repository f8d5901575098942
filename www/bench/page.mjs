// The page in headless Chromium, for every correct method on a large pasted grid.
import { libraryOf } from './builds.mjs';
import { lapsOf } from './stopwatch.mjs';
import { percentile, printSummary, printTable, sum } from './table.mjs';
import { inputFor, probes, visitorOf } from './visit.mjs';

const LOADS_IN_A_ROW = 20;
const MEASURES = ['to answer', 'to index', 'longest block', 'seek', 'scrub', 'step back', 'frame', 'wasm MB'];

/** @param {import('@playwright/test').Page} page @param {number} slowdown of the processor, once the run is indexed */
async function measure(page, slowdown) {
  const laps = await lapsOf(page, async () => {
    await page.evaluate(() => probes.load());
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.evaluate(() => probes.seeks().then(probes.drag).then(probes.motion));
  });
  const seeks = [0];
  for (const [nth, turns] of (await page.evaluate(() => probes.turnsOfSeeks)).entries())
    seeks[nth + 1] = seeks[nth] + turns;
  const turns = laps('seek');
  return [
    sum(laps('paste', 'counting')),
    sum(laps('paste', 'counting', 'indexing')),
    Math.max(0, ...laps('counting', 'indexing')),
    percentile(
      seeks.slice(1).map((end, nth) => sum(turns.slice(seeks[nth], end))),
      0.95,
    ),
    ...[laps('drag'), laps('back'), laps('frame')].map((times) => percentile(times, 0.95)),
    await page.evaluate(() => probes.megabytes()),
  ].map(Math.round);
}

/** @param {import('./builds.mjs').Build[]} builds @param {string[]} only problem or method ids @param {number} side */
export async function benchPage(builds, only, side, slowdown = 1) {
  const [visitors, libraries] = [await Promise.all(builds.map(visitorOf)), await Promise.all(builds.map(libraryOf))];
  /** @type {{ name: string, figures: number[] }[][]} */
  const results = builds.map(() => []);
  for (const { id: problem, methods, layout } of libraries[0].problems()) {
    const wanted = methods.filter(
      ({ id, kind }) => kind === 'correct' && only.every((word) => word === problem || word === id),
    );
    // Graphs have no grid to paste.
    if (wanted.length === 0 || /directed|pairs/.test(layout)) continue;
    const text = inputFor(problem, side);
    for (const { id: method } of wanted)
      for (const [nth, visitor] of visitors.entries()) {
        if (!libraries[nth].problems().some(({ id }) => id === problem)) continue;
        const page = await visitor.visit(`problem=${problem}&method=${method}`, text);
        const [name, figures] = [`${problem} ${method}`, await measure(page, slowdown)];
        results[nth].push({ name, figures });
        console.error(builds[nth].name, name, ...figures);
        await page.close();
      }
  }
  for (const [nth, { name }] of builds.entries()) {
    const rows = results[nth].map((result) => [result.name, ...result.figures]);
    printTable([`${name}, ${side}×${side}${slowdown > 1 ? `, slowed ${slowdown} times` : ''}`, ...MEASURES], rows);
    printSummary(MEASURES, results[nth]);
  }
  if (only.length === 0) await benchLoadsInARow(visitors[0], side);
  for (const visitor of visitors) await visitor.close();
}

/** @param {Awaited<ReturnType<typeof visitorOf>>} visitor @param {number} side */
async function benchLoadsInARow(visitor, side) {
  const page = await visitor.visit('problem=ladder', inputFor('ladder', side));
  /** @type {number[]} */
  const sizes = [];
  for (let nth = 0; nth < LOADS_IN_A_ROW; nth++)
    sizes.push(await page.evaluate(() => probes.load().then(probes.megabytes)));
  const after = [1, 10, LOADS_IN_A_ROW].map((loads) => `paste ${loads}: ${Math.round(sizes[loads - 1])}`);
  console.log(`\nWasm MB after ${after.join(', ')}`);
}
