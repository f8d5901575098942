// A lesson borrows the page. What was open before is put aside here, and given back afterwards.

import type { ProblemId } from '../../catalog/index.ts';
import { Grid } from '../../engine/index.ts';
import { position, seek } from '../../model/player.ts';
import { type Origin, session } from '../../model/session.ts';
import { openGrid } from '../../model/workspace.ts';

interface Aside {
  problem: ProblemId;
  methods: string[];
  origin: Origin;
  step: number;
}

const KEY = 'floodline-before-lesson';
/** A larger grid would be slow to pack, and might not fit in the tab's storage. */
const MOST_STORED_CELLS = 250_000;

let aside: (Aside & { grid: () => Grid; free?: () => void }) | undefined;

/** The address now holds the lesson, so a reload would lose the grid without a copy in the tab's storage. */
function store(copy: (Aside & { packed: string }) | undefined): void {
  try {
    sessionStorage.removeItem(KEY);
    if (copy) sessionStorage.setItem(KEY, JSON.stringify(copy));
  } catch {
    // Storage is off or full. The grid still comes back, unless the page is reloaded.
  }
}

function stored(): typeof aside {
  try {
    const copy: (Aside & { packed: string }) | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    return copy ? { ...copy, grid: () => Grid.unpack(copy.packed) } : undefined;
  } catch {
    return undefined;
  }
}

export function putAside(): void {
  const { problem, methods, origin, source } = session();
  const [settings, grid] = [{ problem, methods, origin, step: position.value }, source.clone()];
  aside?.free?.();
  aside = { ...settings, grid: () => grid.clone(), free: () => grid.free() };
  store(grid.rows * grid.cols <= MOST_STORED_CELLS ? { ...settings, packed: grid.pack() } : undefined);
}

export const hasAside = (): boolean => (aside ?? stored()) !== undefined;

export function giveBack(): void {
  const held = aside ?? stored();
  if (!held) return;
  aside = undefined;
  store(undefined);
  if (openGrid(held.grid, held.origin, { problem: held.problem, methods: held.methods })) seek(held.step);
  held.free?.();
}
