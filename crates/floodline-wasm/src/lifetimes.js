// What wasm-bindgen cannot generate. The build appends this to its bindings, where the exported classes are in scope.

const freed = new WeakSet();

function throwFreed(name) {
  throw new Error(`this ${name} has been freed, and cannot be used after free()`);
}

/** Every use of an object reads its pointer, so that is where a freed one is stopped: before it enters wasm. */
function guardAfterFree(classes) {
  for (const [name, { prototype }] of Object.entries(classes)) {
    const { free } = prototype;
    prototype.free = function () {
      if (freed.has(this)) return;
      free.call(this);
      freed.add(this);
      Object.defineProperty(this, '__wbg_ptr', { enumerable: false, get: () => throwFreed(name) });
    };
    if (Symbol.dispose) prototype[Symbol.dispose] = prototype.free;
  }
}

// Nobody frees an iterator, so it must own no wasm memory. Freeing the run ends a loop over it.
Run.prototype[Symbol.iterator] = function () {
  if (freed.has(this)) throwFreed('Run');
  const steps = {
    next: () => {
      const value = freed.has(this) ? undefined : this.takeStep();
      return { done: value === undefined, value };
    },
    [Symbol.iterator]: () => steps,
  };
  return steps;
};
