// Runs inside the page, and works it through the same events as a user's hands.

/** Makes the probes before the page's own scripts run, so as to catch its wasm memory. */
export function installProbes() {
  /** @type {WebAssembly.Memory} */
  let memory;
  let clipboard = '';
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiateStreaming(...args);
    memory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
    return result;
  };
  const find = (/** @type {string} */ id) =>
    /** @type {HTMLInputElement} */ (document.querySelector(`[data-testid=${id}]`));
  /** @returns {Promise<number>} */
  const nextFrame = () => new Promise(requestAnimationFrame);
  const press = (/** @type {string} */ key) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  const scrub = (/** @type {number} */ share) => {
    find('timeline').valueAsNumber = Math.floor(share * Number(find('timeline').max));
    find('timeline').dispatchEvent(new Event('input'));
  };
  const canvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));

  /** The action's own time and that of drawing its result, without the idle wait for the frame. @param {() => void} action */
  async function cost(action) {
    await nextFrame();
    await new Promise((resolve) => setTimeout(resolve));
    const frameStart = nextFrame().then(() => performance.now());
    const start = performance.now();
    action();
    const own = performance.now() - start;
    await nextFrame();
    return own + performance.now() - (await frameStart);
  }

  /** The intervals between frames while `each` acts in every one. @param {number} count @param {(nth: number) => void} each */
  async function frames(count, each) {
    const intervals = [];
    for (let [nth, before] = [0, await nextFrame()]; nth < count; nth++) {
      each(nth);
      const now = await nextFrame();
      intervals.push(now - before);
      before = now;
    }
    return intervals;
  }

  /** Golden-ratio steps cover a run evenly, each far from the last. */
  const scattered = (/** @type {number} */ nth) => ((nth + 1) * 0.618034) % 1;

  const probes = {
    megabytes: () => memory.buffer.byteLength / 2 ** 20,

    /** @param {string} piece */
    copy(piece) {
      clipboard += piece;
    },

    /** Pastes what was copied, and waits until the run is indexed. */
    async load() {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', clipboard);
      const start = performance.now();
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      do await nextFrame();
      while (Number(find('timeline').max) < 1 || !find('reading').textContent?.match(/\d{3}×/));
      let [answered, block, before] = [find('answer') ? performance.now() : 0, 0, performance.now()];
      while (!find('step').dataset.total) {
        await new Promise((resolve) => setTimeout(resolve));
        [block, before] = [Math.max(block, performance.now() - before), performance.now()];
        answered ||= find('answer') ? before : 0;
      }
      return { paste: answered - start, block, indexing: before - start, steps: Number(find('step').dataset.total) };
    },

    async seeks() {
      const [seek, back] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
      for (let nth = 0; nth < 40; nth++) {
        seek.push(await cost(() => scrub(scattered(nth))));
        if (nth % 4 === 0) for (let step = 0; step < 4; step++) back.push(await cost(() => press('ArrowLeft')));
      }
      return { seek, back };
    },

    async motion() {
      await cost(() => scrub(0.5));
      press(' ');
      const play = await frames(90, () => {});
      press(' ');
      const { left, top, width, height } = canvas().getBoundingClientRect();
      const at = { clientX: left + width * 0.45, clientY: top + height * 0.45, pointerId: 1, bubbles: true };
      const zoom = await frames(90, (nth) =>
        canvas().dispatchEvent(new WheelEvent('wheel', { ...at, deltaY: nth < 50 ? -40 : 38 })),
      );
      canvas().dispatchEvent(new PointerEvent('pointerdown', at));
      const pan = await frames(60, (nth) =>
        canvas().dispatchEvent(
          new PointerEvent('pointermove', { ...at, clientX: at.clientX + 150 * Math.sin(nth / 9) }),
        ),
      );
      canvas().dispatchEvent(new PointerEvent('pointerup', at));
      return [...play, ...zoom, ...pan];
    },
  };
  Object.assign(window, { probes });
  return probes;
}
