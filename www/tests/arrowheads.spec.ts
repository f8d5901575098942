// A graph's badges and tags keep clear of its arrowheads.
import { expect, test } from './fixtures.ts';

/** Runs in the page. Counts the arrowheads of the latest picture, and those that a patch was then drawn over. */
function watchArrowheads() {
  const { prototype } = CanvasRenderingContext2D;
  const { beginPath, moveTo, lineTo, closePath, roundRect } = prototype;
  let corners: number[][] = [];
  let heads: { corners: number[][]; isCovered: boolean }[] = [];
  prototype.beginPath = function () {
    corners = [];
    beginPath.call(this);
  };
  for (const original of [moveTo, lineTo])
    prototype[original.name] = function (x: number, y: number) {
      corners.push([x, y]);
      original.call(this, x, y);
    };
  prototype.closePath = function () {
    if (corners.length === 3) heads.push({ corners, isCovered: false });
    closePath.call(this);
  };
  prototype.roundRect = function (left, top, width, height, rounding) {
    if (left === 0 && top === 0) heads = [];
    const covers = ([x, y]: number[]) => x > left && x < left + width && y > top && y < top + height;
    for (const head of heads) head.isCovered ||= head.corners.filter(covers).length > 1;
    roundRect.call(this, left, top, width, height, rounding);
  };
  Object.assign(window, { arrowheads: () => [heads.length, heads.filter(({ isCovered }) => isCovered).length] });
}

test('no badge, name or flag hides the arrowhead of an edge, from whichever side it comes', async ({ app, page }) => {
  await page.addInitScript(watchArrowheads);
  await app.open('problem=distances');
  for (const names of ['A,B', 'Amsterdam,Barcelona']) {
    for (let degrees = 0; degrees < 360; degrees += 15) {
      const angle = (degrees * Math.PI) / 180;
      const from = [500 + 300 * Math.cos(angle), 300 + 300 * Math.sin(angle)].map(Math.round);
      const graph = `graph:2;names:${names};directed;at:500,300/${from};edges:0,1,1250/1,0,3`;
      await page.evaluate((grid) => location.assign(`#problem=distances&step=end&grid=${grid}`), graph);
      await app.drawn();
      await app.drawn();
      expect.soft(await page.evaluate('arrowheads()'), `${names} at ${degrees}°`).toEqual([2, 0]);
    }
  }
});
