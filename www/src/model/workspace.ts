// The open session, with its player and its view. Every way of changing what is open goes through here.

import { batch, signal } from '@preact/signals-core';
import { hasHeights } from '../catalog/cells.ts';
import { examplesOf, firstExample } from '../catalog/examples.ts';
import { entryOf, isSameKindOfInput, type ProblemId } from '../catalog/index.ts';
import type { JudgeId } from '../catalog/judges.ts';
import { terms } from '../catalog/terms.ts';
import { detailOf, Grid, lend } from '../engine/index.ts';
import { notice, warn } from '../ui/notice.ts';
import type { Clock } from './clock.ts';
import { History } from './history.ts';
import { Player } from './player.ts';
import type { OpenProgram } from './program.ts';
import { firstOrigin, generate, type Opening, type Origin, Session, type SessionRequest } from './session.ts';
import { SetAside } from './set-aside.ts';
import { hasSettings, judgeSettings, type Settings, withSettings } from './settings.ts';
import { View } from './view.ts';

const SLICE_MS = 6;
/** Playback needs most of each frame for itself. */
const SLICE_WHILE_PLAYING_MS = 3;

/** If a grid is refused on the way to opening it, this shows why, and returns that. */
export function attempt(open: () => Opening): Opening {
  try {
    return open();
  } catch (error) {
    const detail = detailOf(error);
    if (!detail || !('grid' in detail)) throw error;
    const refusal = (): string => terms().gridError(detail.grid);
    warn(refusal);
    return { isOpen: false, refusal };
  }
}

const readAfter = (earlier: Origin, again: Origin): Origin =>
  earlier.kind === 'read' && again.kind === 'read'
    ? { ...again, firstReading: earlier.firstReading ?? earlier }
    : again;

/** Its commands are bound, so that they can be handed to a button. */
export class Workspace {
  readonly player: Player;
  readonly view = new View();
  readonly history: History = new History(this);
  readonly setAside = new SetAside(
    () => this.session,
    (changes) => this.open(changes),
  );
  /** Goes up with each new grid, but not with a change of problem or method alone. */
  readonly gridsOpened = signal(0);
  /** Goes up when another address has been opened. */
  readonly addressOpened = signal(0);
  /** Gives the user's input as another problem or a judge reads it, where that can differ. The grid is the caller's to free. */
  readAgain:
    | ((session: Session, problem: ProblemId, judge?: JudgeId) => Pick<SessionRequest, 'grid' | 'origin'> | undefined)
    | undefined;
  /** While a user's own program has the screen. The session is then out of sight, or beside it. */
  readonly program = signal<OpenProgram | undefined>(undefined);
  readonly #session = signal<Session | undefined>(undefined);
  readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
    this.player = new Player(() => this.session, clock);
  }

  /** A replaced session has been freed, so work that outlasts a call runs under its `lifetime`. */
  get session(): Session {
    if (!this.#session.value) throw new Error('No grid is open yet.');
    return this.#session.value;
  }

  /** The most layers that any lane, or the proof in their place, shows one by one. */
  get layersApart(): number {
    return this.view.layeringInForce === 'merged'
      ? 1
      : (this.view.activity.value?.exhibit?.().layers ?? this.session.layers);
  }

  /** The one that the buttons and the keys move. */
  get activePlayer(): Player {
    return this.program.value?.player ?? this.player;
  }

  get isInRelief(): boolean {
    return (
      !this.program.value && this.view.look.value === 'relief' && this.hasSession && hasHeights(this.session.problem)
    );
  }

  get hasSession(): boolean {
    return this.#session.value !== undefined;
  }

  /**
   * Opens a session paused at its start, taking what `changes` leaves out from the open one.
   * If the problem refuses the grid, it says why and changes nothing.
   */
  readonly open = (changes: Partial<SessionRequest>): Opening => {
    const old = this.#session.value;
    const { player, view } = this;
    const grid = changes.grid ?? old?.source;
    if (!grid) throw new Error('The first session needs a grid.');
    const isResized = grid.rows !== old?.grid.rows || grid.cols !== old.grid.cols;
    const unchanged = {
      problem: old?.problem ?? 'ladder',
      judge: old?.judge?.id,
      methods: old?.methods ?? [],
      origin: old?.origin ?? { kind: 'own' },
    } as const;
    return attempt(() =>
      batch(() => {
        this.#replaceSession({ ...unchanged, ...changes, grid });
        if (changes.grid) this.gridsOpened.value = this.gridsOpened.peek() + 1;
        if (!view.activity.value?.outlastsSession) view.leave();
        if (isResized) {
          view.showWholeGrid();
          view.selected.value = undefined;
        }
        view.pointed.value = undefined;
        if (this.session.lanes.length === 1) view.selectedLane.value = 0;
        view.keepToLayers(this.session.layers);
        notice.value = undefined;
        player.position.value = 0;
        player.pause();
        player.seek(0);
        void this.#workInBackground();
        return { isOpen: true };
      }),
    );
  };

  /** Opens the grid that `make` gives, and frees it. */
  readonly openGrid = (make: () => Grid, origin: Origin, changes: Partial<SessionRequest> = {}): Opening =>
    attempt(() => lend(make(), (grid) => this.open({ ...changes, grid, origin })));

  readonly openExample = (problem: ProblemId, nth: number, methods: readonly string[]): void => {
    const { grid, sample } = examplesOf(problem)[nth] ?? entryOf(problem).examples[0];
    const changes = { problem, judge: sample?.judge, methods };
    if (typeof grid === 'string') {
      this.openGrid(() => Grid.unpack(grid), { kind: 'example', nth }, changes);
    } else {
      const generator = { problem, shape: grid[0], rows: grid[1], cols: grid[2], seed: grid[3] };
      this.openGrid(() => generate(generator), { kind: 'example', nth, generator }, changes);
    }
  };

  /** The user's own grid stays, unless one problem is on a graph and the other is not. An example gives way to the new problem's, and any sample to the new judge's. */
  readonly switchProblem = (problem: ProblemId, judge?: JudgeId): void => {
    if (this.session.origin.kind === 'example') this.setAside.takeBack();
    const { origin, source } = this.session;
    const changes = { problem, judge, methods: problem === this.session.problem ? this.session.methods : [] };
    const sampleOf = origin.kind === 'read' && origin.report.judged?.isSample ? origin.report.judged.judge : judge;
    const givesWay = origin.kind === 'example' || (judge !== undefined && sampleOf !== judge);
    const again = givesWay ? undefined : this.readAgain?.(this.session, problem, judge);
    const isOtherKind = !isSameKindOfInput(problem, this.session.problem);
    if (givesWay || (isOtherKind && !again)) this.openExample(problem, firstExample(problem, judge), changes.methods);
    else if (again) this.openGrid(() => again.grid, readAfter(origin, again.origin), changes);
    else if (hasSettings(source, judgeSettings(judge))) this.open(changes);
    else this.openGrid(() => withSettings(source.clone(), judgeSettings(judge)), origin, changes);
  };

  /** Like an edit, this makes an example the user's own. If the problem refuses, it says why. */
  readonly changeSettings = (settings: Settings): void => {
    const { source, origin } = this.session;
    if (hasSettings(source, settings)) return;
    const generator = 'generator' in origin ? origin.generator : undefined;
    const edited: Origin = origin.kind === 'read' ? origin : { kind: 'edited', of: firstOrigin(origin) };
    this.openGrid(() => withSettings(source.clone(), settings), generator ? { kind: 'generated', generator } : edited);
  };

  /** Puts a method in lane number `nth`. If the other lane has it, the two change places. */
  readonly switchMethod = (nth: number, method: string): void => {
    const { methods } = this.session;
    const swapped = methods.includes(method) && methods[nth] !== method;
    if (this.open({ methods: swapped ? methods.toReversed() : methods.with(nth, method) }).isOpen)
      this.exposeMistake(nth);
  };

  /** Where a wrong method is right on an example that the user did not choose, opens one on which it fails. */
  readonly exposeMistake = (nth: number): void => {
    const { lanes, origin } = this.session;
    const lane = lanes[nth];
    if (lane?.kind !== 'wrong' || origin.kind !== 'example' || origin.nth) return;
    const answer = this.session.answerFor(lane);
    const isRight = answer !== undefined && lane.ending.value?.answer === answer;
    const grid = isRight && this.session.exposingGrid(lane.method);
    if (grid) this.setAside.passOn(() => this.openGrid(() => grid, { kind: 'example' }));
  };

  /** The same session at the same step, seen in the same way, with no activity. `withCursor` lends it out and frees it. */
  copy(): Workspace {
    const { request, source, grid, answer } = this.session;
    const copy = new Workspace(this.clock);
    const session = new Session(request, source.clone(), grid.clone(), this.session);
    session.takeAnswer(answer.peek());
    copy.#session.value = session;
    copy.player.position.value = this.player.position.peek();
    copy.view.lookLike(this.view);
    return copy;
  }

  /** If the problem refuses the grid, it throws and nothing changes. It must be called inside a batch. */
  #replaceSession(request: SessionRequest): void {
    const old = this.#session.peek();
    const isSame = old?.source === request.grid && old.problem === request.problem;
    const grid = isSame ? old.grid.clone() : request.grid.prepare(request.problem);
    const source = request.grid.clone();
    // Freed first, so that the new session reuses the memory: wasm never gives any back.
    old?.lifetime.end();
    this.#session.value = undefined;
    this.#session.value = new Session(request, source, grid);
  }

  /** Counts and indexes for the open session, until that is done or the session is replaced. */
  async #workInBackground(): Promise<void> {
    const session = this.session;
    const { direction, awaited, seek } = this.player;
    await this.clock.nextPaint();
    while (!session.lifetime.signal.aborted && session.work(direction.value ? SLICE_WHILE_PLAYING_MS : SLICE_MS)) {
      if (awaited.value !== undefined && !this.player.isApproaching) seek(awaited.value);
      const isWaitedFor = session.answer.value === undefined || awaited.value !== undefined;
      if (direction.value) await this.clock.nextPaint();
      else await (isWaitedFor ? this.clock.nextTurn() : this.clock.nextSpareTurn());
    }
  }
}
