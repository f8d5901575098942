// A second position in the open runs, for work that must neither move the screen nor follow it.

import type { Workspace } from './workspace.ts';

const SLICE_MS = 10;

export class Cursor {
  /** A copy of what was open, which nobody else sees. Its player is the position. */
  readonly workspace: Workspace;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  /** Does a slice of the work of getting to a step. True once every run is there. */
  approach(step: number): boolean {
    const { session, player } = this.workspace;
    // The sentence of a last step needs the answer, and the run's ending.
    const isKnown = session.answer.value !== undefined && session.reach > step;
    if (!isKnown && session.work(SLICE_MS)) return false;
    if (!session.lanes.every(({ run }) => run.approach(step, SLICE_MS))) return false;
    player.seek(step);
    return true;
  }
}

/** Lends a cursor on what is open now. It outlasts that session, and is freed when `use` settles. */
export async function withCursor<Result>(
  workspace: Workspace,
  use: (cursor: Cursor) => Promise<Result>,
): Promise<Result> {
  const copy = workspace.copy();
  try {
    return await use(new Cursor(copy));
  } finally {
    copy.session.lifetime.end();
  }
}
