// How long the page is held while a proof, a first mistake or a smaller grid is worked out on a large grid.
import { libraryOf } from './builds.mjs';
import { lapsOf } from './stopwatch.mjs';
import { printSummary, printTable, sum } from './table.mjs';
import { inputFor, probes, visitorOf } from './visit.mjs';

const MEASURES = ['in all', 'longest block'];

/** @param {import('./builds.mjs').Build} build @param {string[]} only problem ids @param {number} side */
export async function benchInsight(build, only, side) {
  const [visitor, { problems }] = [await visitorOf(build), await libraryOf(build)];
  const results = [];
  for (const { id: problem, methods, layout } of problems()) {
    if (only.some((word) => word !== problem) || /directed|pairs/.test(layout)) continue;
    const method = methods.find(({ kind }) => kind === 'wrong') ?? methods[0];
    const page = await visitor.visit(`problem=${problem}&method=${method.id}`, inputFor(problem, side));
    await page.evaluate(() => probes.load());
    for (const label of ['Why?', 'Go to the first mistake', 'Shrink']) {
      // The card comes back a frame after Escape, and its buttons with it.
      if (method.kind === 'wrong') await page.getByTestId('fault').waitFor();
      if ((await page.getByRole('button', { name: label }).count()) === 0) continue;
      const turns = (await lapsOf(page, () => page.evaluate((text) => probes.ask(text), label)))('asked');
      results.push({ name: `${problem}: ${label}`, figures: [sum(turns), Math.max(...turns)].map(Math.round) });
      console.error(build.name, results.at(-1)?.name, ...(results.at(-1)?.figures ?? []));
      await page.keyboard.press('Escape');
    }
    await page.close();
  }
  printTable(
    [`${build.name}, ${side}×${side}`, ...MEASURES],
    results.map(({ name, figures }) => [name, ...figures]),
  );
  printSummary(MEASURES, results);
  await visitor.close();
}
