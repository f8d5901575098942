// Wasm memory is not collected in time, so every object that holds some is lent for one call, or has a `Lifetime`.

export interface WasmObject {
  free(): void;
}

/** Calls `use`, and then frees the object, even after an error. `use` must neither keep it nor be async. */
export function lend<Lent extends WasmObject | undefined, Result>(object: Lent, use: (lent: Lent) => Result): Result {
  try {
    return use(object);
  } finally {
    object?.free();
  }
}

const ownerCounts = new WeakMap<WasmObject, number>();

/** How long something lasts, such as a session. Its end cancels the work under it, and frees what it owns. */
export class Lifetime {
  readonly #ending = new AbortController();
  readonly signal = this.#ending.signal;
  readonly #owned: WasmObject[] = [];

  /** An object that several lifetimes own is freed by the last to end. */
  own<Owned extends WasmObject>(object: Owned): Owned {
    this.signal.throwIfAborted();
    ownerCounts.set(object, (ownerCounts.get(object) ?? 0) + 1);
    this.#owned.push(object);
    return object;
  }

  end(): void {
    this.#ending.abort();
    for (const object of this.#owned.splice(0)) {
      const owners = (ownerCounts.get(object) ?? 1) - 1;
      ownerCounts.set(object, owners);
      if (owners === 0) object.free();
    }
  }

  /** Ends it, and gives the one that takes its place. */
  renewed(): Lifetime {
    this.end();
    return new Lifetime();
  }
}

/** Gives async work a lifetime, which ends when the work settles. */
export function withLifetime<Result>(work: (lifetime: Lifetime) => Promise<Result>): Promise<Result> {
  const lifetime = new Lifetime();
  return work(lifetime).finally(() => lifetime.end());
}
