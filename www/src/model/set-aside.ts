// The user's own grid, while another stands in for it: a counter-example, or an input that their program fails on.

import { signal } from '@preact/signals-core';
import { firstOrigin, type Origin, type Session, type SessionRequest } from './session.ts';

interface OwnGrid {
  request: SessionRequest;
  /** The origins of the grids that have stood in for it. Their edits do too. */
  standIns: WeakSet<Origin>;
}

export class SetAside {
  readonly #own = signal<OwnGrid | undefined>(undefined);
  readonly #session: () => Session;
  readonly #open: (changes: Partial<SessionRequest>) => void;

  constructor(session: () => Session, open: (changes: Partial<SessionRequest>) => void) {
    this.#session = session;
    this.#open = open;
  }

  /** What the open grid stands in for, if anything. */
  get own(): SessionRequest | undefined {
    const own = this.#own.value;
    return own?.standIns.has(firstOrigin(this.#session().origin)) ? own.request : undefined;
  }

  /** The grid that `replace` opens stands in for the open one, if that is the user's, or for what that stands in for. */
  standIn(replace: () => void): void {
    const { request, origin, source } = this.#session();
    if (!this.own && !['example', 'own', 'lesson'].includes(origin.kind)) {
      this.#own.value?.request.grid.free();
      this.#own.value = { request: { ...request, grid: source.clone() }, standIns: new WeakSet() };
    } else if (!this.own) {
      replace();
      return;
    }
    this.#mark(replace);
  }

  /** If the open grid is a stand-in, so is the one that `replace` opens. */
  passOn(replace: () => void): void {
    if (this.own) this.#mark(replace);
    else replace();
  }

  /** Under the same problem, the judge and the methods that are open stay. The copy is kept, since Undo can return. */
  readonly takeBack = (): void => {
    const { own } = this;
    if (own) this.#open(own.problem === this.#session().problem ? { grid: own.grid, origin: own.origin } : own);
  };

  #mark(replace: () => void): void {
    const before = this.#session().origin;
    replace();
    const { origin } = this.#session();
    if (origin !== before) this.#own.value?.standIns.add(firstOrigin(origin));
  }
}
