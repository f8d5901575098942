// However the page comes to a step, it shows the same there.
import { expect, test } from 'vitest';
import { sentenceFor } from '../../src/model/narration.ts';
import { paletteOf } from '../../src/model/palette.ts';
import type { Workspace } from '../../src/model/workspace.ts';
import { structurePanels } from '../../src/panels/panels.ts';
import { markupOf } from './markup.ts';
import { allMethods, workspacesFor } from './workspaces.ts';

const MOST_STEPS = 40;
const PALETTE = paletteOf('light');

function screenOf(workspace: Workspace): string {
  const { session, player } = workspace;
  const [lane] = session.lanes;
  const { rows, cols } = session.grid;
  const moment = player.stateOf(lane);
  return JSON.stringify([
    moment,
    sentenceFor(session, lane, moment.step, moment.taken),
    lane.run.frame(PALETTE, { first: { row: 1, col: 1 }, last: { row: rows, col: cols } }),
    lane.run.edgeStates(),
    markupOf(structurePanels(workspace, lane)),
  ]);
}

for (const { problem, method } of allMethods) {
  test(`${problem} ${method} shows the same after a step forwards, a step back and a jump`, () => {
    const [workspace] = workspacesFor(problem, method);
    const { player, session } = workspace;
    const first = Math.max(0, Math.floor((session.total - MOST_STEPS) / 2));
    player.seek(first);
    const forwards = [screenOf(workspace)];
    while (forwards.length <= Math.min(MOST_STEPS, session.total)) {
      player.step(1);
      forwards.push(screenOf(workspace));
    }
    expect(new Set(forwards).size).toBeGreaterThan(10);
    for (const screen of forwards.toReversed()) {
      expect(screenOf(workspace)).toBe(screen);
      player.step(-1);
    }
    for (let nth = 0; nth < forwards.length; nth += 5) {
      player.jump(nth % 2 ? 0 : Infinity);
      player.jump(first + nth);
      expect(screenOf(workspace)).toBe(forwards[nth]);
    }
  });
}
