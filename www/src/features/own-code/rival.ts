// One of our methods beside the program, on the same input and at the same cell.

import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { type Cell, isCell, lend, type Node, type Numbering, type Run, sameNode } from '../../engine/index.ts';
import { focusOf } from '../../model/focus.ts';
import type { Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import type { KnownInput } from './input.ts';
import type { Playhead } from './playhead.ts';

/** No record is long enough to keep step with more. */
const MOST_STEPS = 200_000;

/** A method's work on one cell: the step that begins it, and the last step for each cell that it looks at. */
interface Turn {
  start: number;
  looks: { at: Node; step: number }[];
}

const keyOf = ({ row, col }: Cell): string => `${row},${col}`;

function turnsOf(run: Run): Map<string, Turn[]> {
  const turns = new Map<string, Turn[]>();
  let turn: Turn | undefined;
  run.seek(0);
  for (let nth = 1, step = run.takeStep(); step && nth <= MOST_STEPS; nth += 1, step = run.takeStep()) {
    const { current, other } = focusOf(step);
    const cell = step.kind === 'call' ? step.cell : current;
    if (step.begins !== 'step' && isCell(cell) && !['begin', 'return', 'finish'].includes(step.kind)) {
      turn = { start: nth, looks: [] };
      turns.set(keyOf(cell), [...(turns.get(keyOf(cell)) ?? []).slice(0, 100), turn]);
    }
    // A call begins the turn of the cell that is called, but it is the caller that looks.
    const looker = isCell(current) ? turns.get(keyOf(current))?.at(-1) : turn;
    if (other !== undefined) looker?.looks.push({ at: other, step: nth });
  }
  return turns;
}

export class Rival {
  /** The method that the user has chosen. */
  readonly method = signal<string | undefined>(undefined);
  /** Whether it never comes to the cell that the program is at. */
  readonly isElsewhere = signal(false);
  readonly numbering = signal<Numbering | undefined>(undefined);
  /** The session that is beside the program. */
  readonly session = signal<Session | undefined>(undefined);
  readonly #workspace: Workspace;
  #turns: Map<string, Turn[]> | undefined;

  constructor(workspace: Workspace, playhead: Playhead, known: ReadonlySignal<KnownInput | undefined>) {
    this.#workspace = workspace;
    effect(() => {
      const method = this.method.value;
      const input = known.value;
      untracked(() => this.#open(method, input));
    });
    effect(() => {
      const record = playhead.record.value;
      this.numbering.value = record && this.isShown ? record.replay.numbering(workspace.session.grid) : undefined;
    });
    effect(() => {
      const position = playhead.position.value;
      const numbering = this.numbering.value;
      if (numbering && this.isShown) untracked(() => this.#follow(playhead, position, numbering));
    });
  }

  get isShown(): boolean {
    return this.#workspace.hasSession && this.session.value === this.#workspace.session;
  }

  #open(method: string | undefined, known: KnownInput | undefined): void {
    const workspace = this.#workspace;
    if (!method || !known) {
      this.session.value = undefined;
      return;
    }
    const { problem, judge, grid } = known;
    const open = workspace.session;
    const changes = { problem, judge, methods: [method] };
    const isSameGrid = open.problem === problem && open.source.equals(grid);
    if (!isSameGrid) workspace.setAside.standIn(() => workspace.open({ ...changes, grid, origin: { kind: 'own' } }));
    else if (open.methods.join() !== method) workspace.open(changes);
    this.#turns = undefined;
    this.session.value = workspace.session;
  }

  #follow({ record }: Playhead, position: number, numbering: Numbering): void {
    const { session, player } = this.#workspace;
    const { replay, overview } = record.value ?? {};
    const isAtEnd = position === overview?.end && !overview.isCut;
    const place = isAtEnd ? undefined : replay?.whereabouts(position, session.grid, numbering);
    this.#turns ??= lend(session.lanes[0].run.fork(), turnsOf);
    const turns = place && this.#turns.get(keyOf(place.cell));
    const turn = turns?.[Math.min(place?.earlier ?? 0, turns.length - 1)];
    this.isElsewhere.value = place !== undefined && !turn;
    if (!place) player.seek(isAtEnd ? Number.POSITIVE_INFINITY : 0);
    else if (turn) player.seek(turn.looks.findLast(({ at }) => sameNode(at, place.other))?.step ?? turn.start);
  }
}
