// Time that passes only when a test winds it. Playwright's clock leaves out the turns that the model's `Clock` takes,
// and stands still within a slice of work, so that no action could land in the middle of a long task.

declare global {
  /** Lets so much time pass, with its timers, a few turns and one frame. */
  function wind(milliseconds: number): Promise<void>;
}

/** Runs in the page before its own scripts, and replaces all that the page's `Clock`, timers and chance are made of. */
export function installWoundClock() {
  /** Work looks at the clock between batches, so a slice is the same number of batches on any machine. */
  const READING_MS = 1;
  const TURNS_A_FRAME = 2;
  const PROMISE_DEPTH = 30;
  const realFrame = requestAnimationFrame.bind(window);
  const realTask = scheduler.postTask.bind(scheduler);

  let now = 0;
  let lastId = 0;
  const frames = new Map<number, FrameRequestCallback>();
  const timers = new Map<number, { due: number; call: () => void }>();
  const turns: (() => void)[] = [];
  const add = <Entry>(entries: Map<number, Entry>, entry: Entry) => entries.set(++lastId, entry) && lastId;

  performance.now = () => (now += READING_MS);
  Date.now = () => Date.UTC(2030, 0) + Math.floor(now);
  Object.assign(window, {
    requestAnimationFrame: (call: FrameRequestCallback) => add(frames, call),
    cancelAnimationFrame: (id: number) => frames.delete(id),
    setTimeout: (call: () => void, delay = 0) => add(timers, { due: now + delay, call }),
    clearTimeout: (id: number) => timers.delete(id),
    MessageChannel: class {
      port1 = { onmessage() {}, close() {} };
      port2 = { postMessage: () => turns.push(() => this.port1.onmessage()) };
    },
  });
  scheduler.postTask = (call) => new Promise((resolve) => turns.push(() => resolve(call())));
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...settings) {
    const animation = animate.apply(this, settings);
    animation.pause();
    const finish = () => animation.playState === 'paused' && animation.finish();
    setTimeout(finish, Number(animation.effect.getComputedTiming().endTime));
    return animation;
  };

  // The browser allows these only for a few real seconds after a gesture.
  Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('Not allowed.'));
  Object.assign(navigator.clipboard, { async write() {}, async writeText() {} });

  let chance = 1;
  Math.random = () => {
    chance = (chance * 48271) % 2147483647;
    return chance / 2147483647;
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer);
    bytes.set(bytes.map(() => Math.random() * 256));
    return array;
  };

  // What the browser does by itself takes no time: the clock waits for it.
  const unfinished = new Set<Promise<unknown>>();
  const waitFor = (work: Promise<unknown>) => {
    const forget = () => unfinished.delete(work);
    unfinished.add(work);
    work.then(forget, forget);
  };
  const eventOf = (target: EventTarget, ...types: string[]) =>
    new Promise((resolve) => {
      for (const type of types) target.addEventListener(type, resolve);
    });
  const watch = (owner: object, name: string, endOf = (result) => result) => {
    const original = owner[name];
    owner[name] = function (...args: unknown[]) {
      const result = original.apply(this, args);
      waitFor(Promise.resolve(endOf(result)));
      return result;
    };
  };
  for (const [owner, ...names] of [
    [window, 'fetch', 'createImageBitmap'],
    [Response.prototype, 'arrayBuffer', 'blob', 'text'],
    [Blob.prototype, 'arrayBuffer', 'text'],
    [ReadableStreamDefaultReader.prototype, 'read', 'cancel'],
    [WebAssembly, 'instantiateStreaming'],
    [HTMLImageElement.prototype, 'decode'],
    [OffscreenCanvas.prototype, 'convertToBlob'],
    [navigator.locks, 'query'],
  ] as [object, ...string[]][])
    for (const name of names) watch(owner, name);
  watch(indexedDB, 'open', (request) => eventOf(request, 'success', 'error'));
  watch(IDBDatabase.prototype, 'transaction', (transaction) => eventOf(transaction, 'complete', 'abort'));
  watch(HTMLHeadElement.prototype, 'appendChild', (node) =>
    node instanceof HTMLLinkElement ? eventOf(node, 'load', 'error') : undefined,
  );
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (call, ...options) {
    waitFor(new Promise((resolve) => toBlob.call(this, (blob) => resolve(call(blob)), ...options)));
  };

  async function finishWork() {
    do {
      await Promise.allSettled(unfinished);
      await realTask(() => {}, { priority: 'background' });
    } while (unfinished.size > 0);
  }

  /** Only a real frame reports sizes, closed dialogs and finished animations. */
  async function settle() {
    await finishWork();
    await new Promise(realFrame);
    await document.fonts.ready;
    await finishWork();
  }

  /** Lets promises go on, but gives the browser no turn, in which a real frame might or might not come. */
  async function perform(call: () => void) {
    try {
      call();
    } catch (error) {
      reportError(error);
    }
    for (let depth = 0; depth < PROMISE_DEPTH; depth += 1) await undefined;
  }

  window.wind = async (milliseconds) => {
    await settle();
    now += milliseconds;
    for (const [id, { due, call }] of [...timers].sort(([, a], [, b]) => a.due - b.due))
      if (due <= now && timers.delete(id)) await perform(call);
    for (let turn = 0; turn < TURNS_A_FRAME && turns.length > 0; turn += 1) await perform(turns.shift());
    for (const [id, call] of [...frames]) if (frames.delete(id)) await perform(() => call(now));
    await settle();
  };
}
