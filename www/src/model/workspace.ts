// Every way of changing what is open goes through here.
import { batch, signal } from '@preact/signals-core';
import { PROBLEMS, type ProblemId } from '../catalog/index.ts';
import { Grid } from '../engine/index.ts';
import { showWholeGrid } from '../render/flat/camera.ts';
import { attempt, notice } from '../ui/notice.ts';
import { workInBackground } from '../ui/scheduling.ts';
import { pause, position, seek } from './player.ts';
import { hasSession, type Origin, type Recipe, type Request, replaceSession, session } from './session.ts';
import { activity, leave, pointed, selected } from './view.ts';

/** Goes up with each new grid, but not with a change of problem or method alone. */
export const gridsOpened = signal(0);

/**
 * Opens a session paused at its start, taking what `changes` leaves out from the open one.
 * If the problem refuses the grid, it says why, changes nothing and returns false.
 */
export function open(changes: Partial<Request>): boolean {
  const old = hasSession() ? session() : undefined;
  const grid = changes.grid ?? old?.source;
  if (!grid) throw new Error('The first session needs a grid.');
  const isResized = grid.rows !== old?.grid.rows || grid.cols !== old.grid.cols;
  const kept = {
    problem: old?.problem ?? 'ladder',
    methods: old?.methods ?? [],
    origin: old?.origin ?? { kind: 'own' },
  } as const;
  return attempt(() =>
    batch(() => {
      replaceSession({ ...kept, ...changes, grid });
      if (changes.grid) gridsOpened.value = gridsOpened.peek() + 1;
      if (!activity.value?.outlastsSession) leave();
      if (isResized) {
        showWholeGrid();
        selected.value = undefined;
      }
      pointed.value = undefined;
      notice.value = undefined;
      position.value = 0;
      pause();
      seek(0);
      void workInBackground();
    }),
  );
}

/** Opens the grid that `make` gives, and frees it. */
export function openGrid(make: () => Grid, origin: Origin, changes: Partial<Request> = {}): boolean {
  let isOpen = false;
  attempt(() => {
    const grid = make();
    isOpen = open({ ...changes, grid, origin });
    grid.free();
  });
  return isOpen;
}

export const generate = ({ problem, shape, rows, cols, seed }: Recipe): Grid =>
  Grid.generate(problem, shape, rows, cols, seed);

export function openExample(problem: ProblemId, nth: number, methods: readonly string[]): void {
  const { examples } = PROBLEMS[problem];
  const { grid } = examples[nth] ?? examples[0];
  if (typeof grid === 'string') {
    openGrid(() => Grid.unpack(grid), { kind: 'example', nth }, { problem, methods });
  } else {
    const recipe = { problem, shape: grid[0], rows: grid[1], cols: grid[2], seed: grid[3] };
    openGrid(() => generate(recipe), { kind: 'example', nth, recipe }, { problem, methods });
  }
}

/** The user's own grid stays; an example gives way to the new problem's. */
export function switchProblem(problem: ProblemId): void {
  const { origin } = session();
  if (origin.kind === 'example') openExample(problem, 0, []);
  else open({ problem, methods: [] });
}
