// A lesson borrows the page. What was open before is put aside here, and given back afterwards.

import type { ProblemId } from '../../catalog/index.ts';
import type { JudgeId } from '../../catalog/judges.ts';
import { Grid, Lifetime, sizeOf } from '../../engine/index.ts';
import type { Origin } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';

interface PreviousSession {
  problem: ProblemId;
  judge?: JudgeId | undefined;
  methods: string[];
  origin: Origin;
  caseNumber?: number | undefined;
  step: number;
}

const KEY = 'floodline-before-lesson';
/** A larger grid would be slow to pack, and might not fit in the tab's storage. */
const MOST_STORED_CELLS = 250_000;

let previous: (PreviousSession & { grid: () => Grid }) | undefined;
let lifetime = new Lifetime();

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
    if (!copy) return undefined;
    // As after any reload, the grid is not new work, which would take the place of the last grid.
    const origin: Origin = copy.origin.kind === 'example' ? copy.origin : { kind: 'linked', case: copy.caseNumber };
    return { ...copy, origin, grid: () => Grid.unpack(copy.packed) };
  } catch {
    return undefined;
  }
}

/** Whether what is on screen is a lesson's, and so is not to be put aside. */
export const isInLesson = ({ session, view }: Workspace): boolean =>
  session.origin.kind === 'lesson' || view.guide.peek() !== undefined;

export function savePrevious(workspace: Workspace): void {
  const { problem, judge, methods, origin, caseNumber, source } = workspace.session;
  const settings = { problem, judge: judge?.id, methods, origin, caseNumber, step: workspace.player.position.value };
  lifetime = lifetime.renewed();
  const grid = lifetime.own(source.clone());
  previous = { ...settings, grid: () => grid.clone() };
  store(sizeOf(grid) <= MOST_STORED_CELLS ? { ...settings, packed: grid.pack() } : undefined);
}

export const hasPrevious = (): boolean => (previous ?? stored()) !== undefined;

export function reopenPrevious(workspace: Workspace): void {
  const held = previous ?? stored();
  if (!held) return;
  previous = undefined;
  store(undefined);
  if (
    workspace.openGrid(held.grid, held.origin, { problem: held.problem, judge: held.judge, methods: held.methods })
      .isOpen
  )
    workspace.player.seek(held.step);
  lifetime = lifetime.renewed();
}
