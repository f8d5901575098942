// Green has one meaning on cells and vertices, and one on edges.
import { expect, test } from 'vitest';
import { THEMES } from '../../src/model/palette.ts';
import { keyOfScreen } from '../../src/panels/legend.ts';
import { allMethods, emptyWorkspace } from './workspaces.ts';

/** Its hue is between lime and teal, and it is no grey. */
function isGreen(colour: number): boolean {
  const [red, green, blue] = [colour >> 16, (colour >> 8) & 255, colour & 255];
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return hue >= 55 && hue <= 180 && green - Math.min(red, blue) > 12;
}

test.each(Object.entries(THEMES))(
  'in the %s theme, only what is visited and the tree’s edges are green',
  (_, theme) => {
    const greens = Object.entries(theme).flatMap(([name, colours]) => ([colours].flat().some(isGreen) ? name : []));
    expect(greens.sort()).toEqual(['enteredWall', 'faintEnteredWall', 'history', 'settled', 'treeEdge', 'visited']);
    const greenness = (colour: number): number => (colour >> 8) & 255;
    expect(Math.abs(greenness(theme.treeEdge) - greenness(theme.visited))).toBeGreaterThan(60);
  },
);

test('no legend of two compared methods gives green two names', () => {
  const workspace = emptyWorkspace();
  const clashes: string[] = [];
  let greensSeen = 0;
  for (const first of allMethods) {
    for (const second of allMethods.filter(
      ({ problem, method }) => problem === first.problem && method > first.method,
    )) {
      workspace.openExample(first.problem, 0, [first.method, second.method]);
      const names = keyOfScreen(workspace, false, (mark) => mark !== 'entered-wall')
        .filter(([, { fill }]) => fill.some(isGreen))
        .flatMap(([name]) => name.split(' / '));
      greensSeen += names.length;
      if (new Set(names).size > 1) clashes.push(`${first.problem} ${first.method}, ${second.method}: ${names}`);
    }
  }
  expect(clashes).toEqual([]);
  expect(greensSeen).toBeGreaterThan(50);
});
