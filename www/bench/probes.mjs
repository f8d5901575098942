// Runs inside the page, and works it through the same events as a user's hands.

/** Makes the probes before the page's own scripts run, so as to catch its wasm memory. */
export function installProbes() {
  /** @type {WebAssembly.Memory} */
  let memory;
  const DRAG_FRAMES = 80;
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
  /** @param {number} share @param {string[]} events */
  const moveHand = (share, events) => {
    const target = Math.floor(share * Number(find('timeline').max));
    find('timeline').valueAsNumber = target;
    for (const type of events) find('timeline').dispatchEvent(new Event(type));
  };
  /** A click on the timeline, which is done once the step's sentence and panels are there. */
  const scrub = (/** @type {number} */ share) => {
    const target = Math.floor(share * Number(find('timeline').max));
    const action = () => moveHand(share, ['input', 'change']);
    return /** @type {const} */ ([action, () => Number(find('step').dataset.step) === target]);
  };
  const canvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector('.stage canvas'));

  /** `stopwatch.mjs` reads the time since the lap before. */
  const lap = (/** @type {string} */ name) => performance.mark(`lap ${name}`);
  const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

  /**
   * Acts, and ends a lap with each frame until the result has been drawn. Gives their number.
   * @param {string} name @param {() => void} action @param {() => boolean} isDone
   */
  async function timed(name, action, isDone = () => true) {
    await nextFrame();
    await nextTurn();
    lap('idle');
    action();
    for (let turns = 1; ; turns++) {
      await nextFrame();
      const isLast = isDone();
      lap(name);
      if (isLast) return turns;
    }
  }

  /** A lap for each frame, while `each` acts in every one. @param {number} count @param {(nth: number) => void} each */
  async function frames(count, each) {
    await nextFrame();
    lap('idle');
    for (let nth = 0; nth < count; nth++) {
      each(nth);
      await nextFrame();
      lap('frame');
    }
  }

  /** Golden-ratio steps cover a run evenly, each far from the last. */
  const scattered = (/** @type {number} */ nth) => ((nth + 1) * 0.618034) % 1;

  const probes = {
    /** How many laps each seek took. @type {number[]} */
    turnsOfSeeks: [],

    megabytes: () => memory.buffer.byteLength / 2 ** 20,

    /** @param {string} piece */
    copy(piece) {
      clipboard += piece;
    },

    /** Pastes what was copied, and waits until the run is indexed. */
    async load() {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', clipboard);
      lap('idle');
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      do await nextFrame();
      while (Number(find('timeline').max) < 1 || !find('reading').textContent?.match(/\d{3}×/));
      lap('paste');
      while (!find('step').dataset.total || !find('answer')) {
        const name = find('answer') ? 'indexing' : 'counting';
        await nextTurn();
        lap(name);
      }
    },

    async seeks() {
      for (let nth = 0; nth < 40; nth++) {
        probes.turnsOfSeeks.push(await timed('seek', ...scrub(scattered(nth))));
        if (nth % 4 === 0) for (let step = 0; step < 4; step++) await timed('back', () => press('ArrowLeft'));
      }
    },

    /** Drags the needle to the end of the timeline and back, and ends a lap with each new picture. */
    async drag() {
      const shown = () => find('step').dataset.still ?? find('step').dataset.step;
      await timed('idle', ...scrub(0));
      let before = shown();
      for (let nth = 1; nth < DRAG_FRAMES; nth++) {
        moveHand(1 - Math.abs((2 * nth) / DRAG_FRAMES - 1), ['input']);
        await nextFrame();
        if (shown() !== before) lap('drag');
        before = shown();
      }
      await timed('idle', ...scrub(0));
    },

    /** Presses a button, and ends a lap with each turn until the page has its result. @param {string} label */
    async ask(label) {
      const [reading, buttons] = [find('reading').textContent, [...document.querySelectorAll('button')]];
      const isDone = () =>
        find('proof') ||
        find('mistake') ||
        find('reading').textContent !== reading ||
        /no mistake|smaller/i.test(document.querySelector('.notice')?.textContent ?? '');
      lap('idle');
      buttons.find((button) => button.textContent?.trim() === label)?.click();
      do {
        await nextTurn();
        lap('asked');
      } while (!isDone());
    },

    async motion() {
      await timed('idle', ...scrub(0.5));
      press(' ');
      await frames(90, () => {});
      press(' ');
      const { left, top, width, height } = canvas().getBoundingClientRect();
      const at = { clientX: left + width * 0.45, clientY: top + height * 0.45, pointerId: 1, bubbles: true };
      await frames(90, (nth) =>
        canvas().dispatchEvent(new WheelEvent('wheel', { ...at, deltaY: nth < 50 ? -40 : 38 })),
      );
      canvas().dispatchEvent(new PointerEvent('pointerdown', at));
      await frames(60, (nth) =>
        canvas().dispatchEvent(
          new PointerEvent('pointermove', { ...at, clientX: at.clientX + 150 * Math.sin(nth / 9) }),
        ),
      );
      canvas().dispatchEvent(new PointerEvent('pointerup', at));
    },
  };
  Object.assign(window, { probes });
  return probes;
}
