// Undo and redo, for every way in which a grid is replaced. Grids never change, so keeping a handle is enough.
import { effect, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { isSameKindOfInput, type ProblemId } from '../catalog/index.ts';
import type { JudgeId } from '../catalog/judges.ts';
import { type Grid, lend, MOST_CELLS, sizeOf } from '../engine/index.ts';
import type { Player } from './player.ts';
import type { Opening, Session, SessionRequest } from './session.ts';

/** Loading one large grid after another keeps just the last, so that memory does not creep up. */
const MOST_CELLS_AFTER_LOAD = 1_500_000;
const MOST_UNDOS = 500;

interface Entry extends SessionRequest {
  /** The problem and the judge that were open just after this grid was replaced. */
  nextProblem: ProblemId;
  nextJudge: JudgeId | undefined;
  /** Where its run was. */
  step: number;
}

interface RecordedWorkspace {
  readonly session: Session;
  readonly player: Player;
  readonly gridsOpened: ReadonlySignal<number>;
  open(changes: Partial<SessionRequest>): Opening;
}

/** One of the two must be called, before the next change. */
export interface Retraction {
  keep(): void;
  /** Undoes the change as if it had never been made, so that what could be redone before it still can. */
  retract(): void;
}

const snapshot = ({ request }: Session): SessionRequest => ({ ...request, grid: request.grid.clone() });

function freeAll(entries: readonly SessionRequest[]): void {
  for (const { grid } of entries) grid.free();
}

function differsOnlyInPlaces(one: Grid, other: Grid): boolean {
  if (!one.graph || !other.graph) return false;
  const unplaced = (graph: Grid): Grid => graph.withGraphEdit({ place: [] });
  return lend(unplaced(one), (first) => lend(unplaced(other), (second) => first.equals(second)));
}

/** Moving a vertex changes no step. Otherwise a grid comes back where it was left, if its run is the same. */
function stepAfterMove(left: SessionRequest & { step: number }, target: Entry, now: Session): number {
  if (left.problem === now.problem && differsOnlyInPlaces(left.grid, target.grid)) return left.step;
  return target.problem === now.problem && String(target.methods) === String(now.methods) ? target.step : 0;
}

export class History {
  readonly past = signal<readonly Entry[]>([]);
  readonly future = signal<readonly Entry[]>([]);
  readonly #workspace: RecordedWorkspace;
  #isRecording = true;

  constructor(workspace: RecordedWorkspace) {
    this.#workspace = workspace;
  }

  readonly undo = (): void => this.#move(this.past, this.future);
  readonly redo = (): void => this.#move(this.future, this.past);

  /** Begins to record. A session must be open. */
  start(): void {
    const workspace = this.#workspace;
    let shown: { session: Session; request: SessionRequest; count: number; step: number } | undefined;
    // A new session has gone to its start by the time that it is noticed, so the step is noted beforehand.
    workspace.player.position.subscribe((step) => {
      if (shown?.session === workspace.session) shown.step = step;
    });
    effect(() => {
      const old = shown;
      const { session } = workspace;
      // A lesson only borrows the page, so whatever follows it replaces the grid from before.
      if (session.origin.kind === 'lesson') return;
      const step = workspace.player.position.peek();
      shown = { session, request: snapshot(session), count: workspace.gridsOpened.value, step };
      const isChange =
        this.#isRecording && old && old.count !== shown.count && !old.request.grid.equals(session.source);
      const isBrowsing = old?.request.origin.kind === 'example' && session.origin.kind === 'example';
      if (!isChange || isBrowsing) return old?.request.grid.free();
      freeAll(this.future.peek());
      this.future.value = [];
      const replaced = { ...old.request, step: old.step, nextProblem: session.problem, nextJudge: session.judge?.id };
      // Edits may fill one largest grid's 64 MB, which is sixteen undos on a million cells.
      this.#remember(replaced, session.origin.kind === 'edited' ? MOST_CELLS : MOST_CELLS_AFTER_LOAD);
    });
  }

  /** Opens a grid as part of the change that was recorded last. It must not be called inside a batch. */
  openUnrecorded(changes: Partial<SessionRequest>): boolean {
    this.#isRecording = false;
    try {
      return this.#workspace.open(changes).isOpen;
    } finally {
      this.#isRecording = true;
    }
  }

  /** Makes a change that may yet be taken back. Nothing, if it is refused. */
  openRetractably(changes: Partial<SessionRequest>): Retraction | undefined {
    const { past, future } = this;
    const before = snapshot(this.#workspace.session);
    const lastUndo = past.value.at(-1);
    const redos = future.value.map((entry) => ({ ...entry, grid: entry.grid.clone() }));
    const keep = (): void => freeAll([before, ...redos]);
    const retract = (): void => {
      this.openUnrecorded(before);
      const recorded = past.value.slice(-1).filter((entry) => entry !== lastUndo);
      freeAll([before, ...recorded, ...future.value]);
      past.value = past.value.filter((entry) => !recorded.includes(entry));
      future.value = redos;
    };
    return this.#workspace.open(changes).isOpen ? { keep, retract } : void keep();
  }

  #remember(replaced: Entry, mostCells: number): void {
    const entries = [...this.past.peek(), replaced];
    const cells = (): number => entries.reduce((sum, { grid }) => sum + sizeOf(grid), 0);
    while (entries.length > MOST_UNDOS || (entries.length > 1 && cells() > mostCells)) entries.shift()?.grid.free();
    this.past.value = entries;
  }

  /** Under another problem, an example is no longer the one at its place in the list. */
  #reopen(entry: Entry, problem: ProblemId): boolean {
    const { session } = this.#workspace;
    const isForeignExample = entry.origin.kind === 'example' && problem !== entry.problem;
    return this.openUnrecorded({
      problem,
      judge: session.judge?.id === entry.nextJudge ? entry.judge : session.judge?.id,
      methods: problem === session.problem ? session.methods : entry.methods,
      grid: entry.grid,
      origin: isForeignExample ? { kind: 'example' } : entry.origin,
    });
  }

  #move(from: Signal<readonly Entry[]>, to: Signal<readonly Entry[]>): void {
    const { player } = this.#workspace;
    const target = from.value.at(-1);
    if (!target) return;
    const left = { ...snapshot(this.#workspace.session), step: player.position.value };
    // A problem that the user has chosen since then stays, unless it refuses the grid.
    const wasChosen = isSameKindOfInput(left.problem, target.problem) && left.problem !== target.nextProblem;
    if (!(wasChosen && this.#reopen(target, left.problem))) this.#reopen(target, target.problem);
    const { session } = this.#workspace;
    player.seek(stepAfterMove(left, target, session));
    target.grid.free();
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { ...left, nextProblem: session.problem, nextJudge: session.judge?.id }];
  }
}
