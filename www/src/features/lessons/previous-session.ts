// A lesson borrows the page. What was open before is put aside here, and given back afterwards.

import type { ProblemId } from '../../catalog/index.ts';
import type { JudgeId } from '../../catalog/judges.ts';
import { Grid, sizeOf } from '../../engine/index.ts';
import type { Origin } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';

interface PreviousSession {
  problem: ProblemId;
  judge?: JudgeId | undefined;
  methods: string[];
  origin: Origin;
  step: number;
}

const KEY = 'floodline-before-lesson';
/** A larger grid would be slow to pack, and might not fit in the tab's storage. */
const MOST_STORED_CELLS = 250_000;

let previous: (PreviousSession & { grid: () => Grid; free?: () => void }) | undefined;

/** The address now holds the lesson, so a reload would lose the grid without a copy in the tab's storage. */
function store(copy: (PreviousSession & { packed: string }) | undefined): void {
  try {
    sessionStorage.removeItem(KEY);
    if (copy) sessionStorage.setItem(KEY, JSON.stringify(copy));
  } catch {
    // Storage is off or full. The grid still comes back, unless the page is reloaded.
  }
}

function stored(): typeof previous {
  try {
    const copy: (PreviousSession & { packed: string }) | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    return copy ? { ...copy, grid: () => Grid.unpack(copy.packed) } : undefined;
  } catch {
    return undefined;
  }
}

export function savePrevious(workspace: Workspace): void {
  const { problem, judge, methods, origin, source } = workspace.session;
  const [settings, grid] = [
    { problem, judge: judge?.id, methods, origin, step: workspace.player.position.value },
    source.clone(),
  ];
  previous?.free?.();
  previous = { ...settings, grid: () => grid.clone(), free: () => grid.free() };
  store(sizeOf(grid) <= MOST_STORED_CELLS ? { ...settings, packed: grid.pack() } : undefined);
}

export const hasPrevious = (): boolean => (previous ?? stored()) !== undefined;

export function reopenPrevious(workspace: Workspace): void {
  const held = previous ?? stored();
  if (!held) return;
  previous = undefined;
  store(undefined);
  if (workspace.openGrid(held.grid, held.origin, { problem: held.problem, judge: held.judge, methods: held.methods }))
    workspace.player.seek(held.step);
  held.free?.();
}
