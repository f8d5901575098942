// A set has one colour: on the grid, in the forest and in the legend, and from step to step.
import { expect, test } from 'vitest';
import type { Frame } from '../../pkg/floodline.js';
import { Grid } from '../../src/engine/index.ts';
import { paletteOf } from '../../src/model/palette.ts';
import { structurePanels } from '../../src/panels/panels.ts';
import { markupOf } from './markup.ts';
import { allMethods, gridsFor, legend, workspacesFor } from './workspaces.ts';

const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

/** Cells of two sets that have one colour, and touch along a side or at a corner. */
function clashes({ cells, colours }: Frame, cols: number): string[] {
  const offsets = [1, cols - 1, cols, cols + 1];
  return cells.flatMap((cell, nth) =>
    offsets.flatMap((offset) => {
      const other = cells[nth + offset];
      const touches = cell.role === 'member' && other?.role === 'member' && Math.abs(other.col - cell.col) <= 1;
      const isClash = touches && other.group !== cell.group && colours[nth] === colours[nth + offset];
      return isClash ? `${cell.row},${cell.col} and ${other.row},${other.col}` : [];
    }),
  );
}

const withSets = allMethods.filter(({ problem, method }) => {
  const [workspace] = workspacesFor(problem, method);
  return workspace.session.lanes[0].notation.sets;
});

test('methods on grids and on graphs have sets', () => {
  expect(withSets.map(({ problem }) => problem)).toEqual(
    expect.arrayContaining(['islands', 'spanning-tree', 'connect']),
  );
});

for (const { problem, method } of withSets) {
  test(`${problem} ${method} colours its sets truly`, () => {
    const palette = paletteOf('light');
    const seeded = [1, 2, 3].map((seed) => Grid.generate(problem, 'noise', 7, 7, seed));
    const faults: string[] = [];
    let membersSeen = 0;
    for (const workspace of workspacesFor(problem, method, [...gridsFor(problem, method), ...seeded])) {
      const { session, player } = workspace;
      const [{ grid }, [lane]] = [session, session.lanes];
      const colourOf = new Map<number, number>();
      for (const [nth, { kind }] of [...lane.run].entries()) {
        // Islands that are counted afresh are new sets.
        if (kind === 'tally' && lane.notation.label === 'island') colourOf.clear();
        if (!['add', 'union', 'union-by-rank', 'graft', 'seen', 'dequeue'].includes(kind)) continue;
        player.seek(nth + 1);
        const fault = (text: string) => faults.push(`${grid.pack()} step ${nth + 1}: ${text}`);
        const frame = lane.run.frame(palette, { first: { row: 1, col: 1 }, last: { row: grid.rows, col: grid.cols } });
        // A graph's vertices do not touch.
        for (const pair of grid.graph ? [] : clashes(frame, grid.cols)) fault(`${pair} share a colour`);
        for (const [place, { role, group }] of frame.cells.entries()) {
          if (role !== 'member') continue;
          membersSeen += 1;
          if (frame.colours[place] !== (colourOf.get(group) ?? frame.colours[place]))
            fault(`set ${group} changes colour`);
          colourOf.set(group, frame.colours[place]);
        }
        const forest = markupOf(structurePanels(workspace, lane));
        for (const [, colour, row, col] of forest.matchAll(/--set: (#\w+).*?aria-label="(?:\((\d+), (\d+)\))?/gs)) {
          const place = (Number(row) - 1) * grid.cols + Number(col) - 1;
          if (frame.cells[place]?.role === 'member' && css(frame.colours[place]) !== colour)
            fault(`the tree of ${row},${col} has another colour`);
        }
      }
      for (const end of [0, 1].filter((group) => colourOf.has(group)))
        expect(markupOf(legend(workspace))).toContain(css(colourOf.get(end)));
    }
    expect(faults.slice(0, 4)).toEqual([]);
    expect(membersSeen).toBeGreaterThan(100);
  });
}
