// A reload loses no work, and neither does an engine that fails.
import type { Page } from '@playwright/test';
import { App, expect, test } from './fixtures.ts';
import { download, keysOf, noise, openDraw, openShare, reloadOnceSafe, untilSafe } from './sharing.ts';

const LARGE = 220;

const storedIds = (page: Page) =>
  page.evaluate(async () => {
    const resultOf = (request: IDBRequest) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    // Opening it before the page has would make an empty one.
    if ((await indexedDB.databases()).length === 0) return [];
    const database = (await resultOf(indexedDB.open('floodline'))) as IDBDatabase;
    return (await resultOf(database.transaction('grids').objectStore('grids').getAllKeys())) as string[];
  });

async function pasteLarge(app: App, side: number, climb: number) {
  const old = keysOf(app.page.url()).stored;
  await app.paste(noise(side, climb));
  await expect.poll(() => keysOf(app.page.url()).stored).not.toBe(old);
  const id = keysOf(app.page.url()).stored;
  await expect.poll(() => storedIds(app.page)).toContain(id);
  return id;
}

for (const [side, key] of [
  [5, 'grid'],
  [50, 'deflated'],
  [150, 'stored'],
  [1000, 'stored'],
] as const) {
  test(`a ${side}×${side} paste survives a reload, and the browser asks first until it would`, async ({
    app,
    page,
  }) => {
    await app.open();
    // This one fetches the reader, so that the next is read at once.
    await app.paste('1 2');
    const mayLeaveAtOnce = await page.evaluate(
      async (text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
        await Promise.resolve();
        return dispatchEvent(new Event('beforeunload', { cancelable: true }));
      },
      noise(side, 7777),
    );
    expect(mayLeaveAtOnce).toBe(key === 'grid');
    await reloadOnceSafe(page);
    await expect(app.answer).toHaveText('7777');
    expect(keysOf(page.url())).toHaveProperty(key);
  });
}

test('two tabs keep their own grids, and old ones are cleared away', async ({ app, page, context }) => {
  await app.open();
  await pasteLarge(app, LARGE, 3000);
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.answer).toHaveText('3000');
  const ids = [];
  for (let nth = 1; nth <= 8; nth += 1) ids.push(await pasteLarge(app, LARGE + nth, 3000 + nth));
  const expected = [keysOf(other.page.url()).stored, ...ids.slice(2)].sort();
  await expect.poll(async () => (await storedIds(page)).sort()).toEqual(expected);
  for (const [tab, answer] of [
    [other, '3000'],
    [app, '3008'],
  ] as const) {
    await tab.page.reload();
    await expect(tab.answer).toHaveText(answer);
  }
});

test('a grid is not taken for an edit of another of its size', async ({ app, page }) => {
  await app.open();
  const first = await pasteLarge(app, LARGE, 3000);
  await pasteLarge(app, LARGE, 4000);
  await reloadOnceSafe(page);
  await app.open(`stored=${first}`);
  await expect(app.answer).toHaveText('3000');
});

/** Types the height of the goal, which in `noise` is the answer. */
async function setClimb(app: App, climb: number) {
  await app.canvas.focus();
  await app.page.keyboard.type(`${climb}\n`);
  await expect(app.answer).toHaveText(String(climb));
}

async function openStored(app: App, climb: number) {
  await app.open();
  const id = await pasteLarge(app, LARGE, climb);
  await app.open(`stored=${id}&cell=${LARGE},${LARGE}`);
  await openDraw(app);
  return id;
}

/** Makes each write fail with an error of this name, or only the next `count`. */
const refuseWrites = (page: Page, name: string, count = Number.POSITIVE_INFINITY) =>
  page.evaluate(
    ({ name, count }) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...entry) {
        if (this.name === 'grids' && count-- > 0) throw new DOMException('', name);
        return put.apply(this, entry);
      };
    },
    { name, count },
  );

test('the address never names a grid that is not stored yet, and edits share one entry', async ({ app, page }) => {
  const first = await openStored(app, 3000);
  const early = await page.evaluateHandle((first) => {
    const [stored, early, written] = [new Set([first]), [] as string[], new Map<IDBTransaction, string>()];
    const [{ transaction }, { put }] = [IDBDatabase.prototype, IDBObjectStore.prototype];
    IDBDatabase.prototype.transaction = function (...request) {
      const begun = transaction.apply(this, request);
      begun.addEventListener('complete', () => stored.add(written.get(begun)));
      return begun;
    };
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === 'grids') written.set(this.transaction, String(key));
      return put.call(this, value, key);
    };
    navigation.addEventListener('currententrychange', () => {
      if (!stored.has(new URLSearchParams(location.hash).get('stored'))) early.push(location.hash);
    });
    return early;
  }, first);
  for (const climb of [3001, 3002, 3003]) {
    await setClimb(app, climb);
    await untilSafe(page);
  }
  await app.choose('Method', 'bisect');
  expect(await early.jsonValue()).toEqual([]);
  await reloadOnceSafe(page);
  await expect(app.answer).toHaveText('3003');
  expect(await storedIds(page)).toHaveLength(2);
});

test('a reload straight after an edit loses that edit at most', async ({ app, page }) => {
  page.on('dialog', (dialog) => dialog.accept());
  await openStored(app, 3000);
  await page.keyboard.type('3001\n');
  await page.reload();
  await expect(app.answer).toHaveText(/^300[01]$/);
});

test('an edit does not reach another tab that has the grid open', async ({ app, page, context }) => {
  await openStored(app, 3000);
  await setClimb(app, 3001);
  await untilSafe(page);
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.answer).toHaveText('3001');
  await setClimb(app, 3002);
  await reloadOnceSafe(page);
  await other.page.reload();
  await expect(app.answer).toHaveText('3002');
  await expect(other.answer).toHaveText('3001');
});

test('a failed write deletes nothing, and the grid reopens as it was last stored', async ({ app, page }) => {
  page.on('dialog', (dialog) => dialog.accept());
  await app.open();
  const ids = [await pasteLarge(app, LARGE + 1, 2000), await openStored(app, 3000)];
  await refuseWrites(page, 'UnknownError');
  await setClimb(app, 3001);
  await expect(app.error).toContainText('a reload would lose');
  expect((await storedIds(page)).sort()).toEqual(ids.sort());
  await page.reload();
  await expect(app.answer).toHaveText('3000');
});

test('full storage gives up its oldest grids, and no more than it must', async ({ app, page }) => {
  await app.open();
  const ids = [];
  for (let nth = 1; nth <= 3; nth += 1) ids.push(await pasteLarge(app, LARGE + nth, 3000 + nth));
  await refuseWrites(page, 'QuotaExceededError', 1);
  ids.push(await pasteLarge(app, LARGE, 4000));
  expect((await storedIds(page)).sort()).toEqual(ids.slice(1).sort());
});

test('storage is used again after it has failed or closed, and where it refuses a Blob', async ({ app, page }) => {
  await page.addInitScript(() => {
    const [{ open }, { put }] = [IDBFactory.prototype, IDBObjectStore.prototype];
    IDBFactory.prototype.open = function (...name) {
      const request = open.apply(this, name);
      // As iOS does in the background.
      request.addEventListener('success', () => addEventListener('freeze', () => request.result.close()));
      return request;
    };
    IDBObjectStore.prototype.put = function (value, key) {
      if (value instanceof Blob) throw new DOMException('', 'UnknownError');
      return put.call(this, value, key);
    };
  });
  await app.open();
  const mend = await page.evaluateHandle(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'UnknownError');
    };
    return () => Reflect.deleteProperty(indexedDB, 'open');
  });
  await app.paste(noise(LARGE, 2000));
  await expect(app.error).toContainText('a reload would lose');
  await mend.evaluate((mend) => mend());
  await pasteLarge(app, LARGE, 3000);
  await untilSafe(page);
  await page.evaluate(() => dispatchEvent(new Event('freeze')));
  await pasteLarge(app, LARGE, 4000);
  await reloadOnceSafe(page);
  await expect(app.answer).toHaveText('4000');
});

test('a grid too large for a link is shared as a file', async ({ app, page, browser }) => {
  await app.open('method=bisect');
  await pasteLarge(app, LARGE, 6000);
  await app.total();
  await app.scrubTo(1234);
  await openShare(app);
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  const { name, bytes } = await download(app, 'Save as a file');
  expect(name).toBe('ladder-bisect.floodline');
  expect(bytes.toString()).toMatch(
    /^floodline#v=1&length=\d+&problem=ladder&method=bisect&step=1234&size=220x220&grid=\d+,/,
  );

  const elsewhere = new App(await browser.newPage({ locale: 'en-US' }));
  await elsewhere.page.goto(page.url());
  await expect(elsewhere.error).toContainText('not stored in this browser');
  await elsewhere.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'class.floodline'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes.toString());
  await expect(elsewhere.answer).toHaveText('6000');
  await elsewhere.expectPosition(1234);
  await elsewhere.page.close();
});

test('a large grid that compresses well still gets a link', async ({ app, page }) => {
  await app.open();
  await app.paste(`300 300\n${'1 '.repeat(300 * 300 - 1)}43`);
  await expect.poll(() => keysOf(page.url()).deflated).toBeDefined();
  await page.reload();
  await expect(app.answer).toHaveText('42');
});

test('the bare address offers the last own grid, and does not force it', async ({ app, page }) => {
  await app.open();
  await app.paste('1 2\n1 78');
  await expect.poll(() => keysOf(page.url()).grid).toBe('1,78');
  await app.open();
  await expect(app.answer).toHaveText('4');
  await app.expectAccessible();
  await app.button('Reopen it').click();
  await expect(app.answer).toHaveText('77');
});

test('someone’s link does not replace the last own grid until it is edited', async ({ app, page }) => {
  const expectLast = async (answer: string) => {
    await app.open();
    await app.button('Reopen it').click();
    await expect(app.answer).toHaveText(answer);
  };
  await app.open();
  await app.paste('1 2\n1 78');
  await expect.poll(() => keysOf(page.url()).grid).toBe('1,78');
  for (const link of ['grid=1,5', 'generate=hills,5x5,9']) {
    await app.open(link);
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => keysOf(page.url()).step).toBe('1');
  }
  await app.paste('#v=1&grid=1,6');
  await expect.poll(() => keysOf(page.url()).grid).toBe('1,6');
  await expectLast('77');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => keysOf(page.url()).step).toBe('1');
  await expectLast('77');
  await app.expectPosition(1);
  for (const isUndone of [true, false]) {
    await app.open('grid=0,5&cell=1,2');
    await openDraw(app);
    await setClimb(app, 9);
    if (isUndone) await app.button('Undo').click();
    await expectLast(isUndone ? '77' : '9');
  }
});

const BROKEN_STORAGE = {
  blocked: () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    const refuse = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    [Storage.prototype.setItem, IDBObjectStore.prototype.put] = [refuse, refuse];
  },
};

for (const [name, spoil] of Object.entries(BROKEN_STORAGE)) {
  test(`where storage is ${name}, the page says so and carries on`, async ({ app, page }) => {
    await page.addInitScript(spoil);
    await app.open();
    await app.button('More').click();
    await app.button('Dark theme').click();
    await expect(app.error).toContainText('will not be remembered');
    await app.paste(noise(LARGE, 8000));
    await expect(app.error).toContainText('a reload would lose it');
    await expect(app.answer).toHaveText('8000');
    await app.paste('1 2\n1 78');
    await expect(app.answer).toHaveText('77');
    await page.reload();
    await expect(app.answer).toHaveText('77');
  });
}

test('without WebAssembly the address is left alone', async ({ app, page }) => {
  await page.addInitScript(() => sessionStorage.mended || Reflect.deleteProperty(window, 'WebAssembly'));
  await page.goto('./#grid=1,78&lang=ko');
  await expect(app.error).toContainText(/WebAssembly.*격자/);
  await page.evaluate(() => sessionStorage.setItem('mended', 'yes'));
  await page.getByRole('button').click();
  await expect(app.answer).toHaveText('77');
});

test('a browser without SIMD is told so', async ({ app, page }) => {
  await page.addInitScript(() => {
    const SIMD_PREFIX = 0xfd;
    const { validate } = WebAssembly;
    WebAssembly.validate = (bytes: Uint8Array<ArrayBuffer>) => !bytes.includes(SIMD_PREFIX) && validate(bytes);
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError());
  });
  await page.goto('./');
  await expect(app.error).toContainText(/too old.*SIMD/);
});

test('when the engine cannot be fetched, a stored grid waits for it', async ({ app, page }) => {
  await app.open();
  await pasteLarge(app, LARGE, 9000);
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(app.error).toContainText(/could not be loaded.*not lost/);
  await app.button('Reload').click();
  await expect(app.answer).toHaveText('9000');
});

/** Makes each step trap in a real module of one `unreachable` instruction, once the test says so. */
function trapOnDemand() {
  const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...input) => {
    const { module, instance } = await instantiate(...input);
    const run_seek = (...input: unknown[]) =>
      'isDoomed' in window
        ? new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)))
        : (instance.exports.run_seek as CallableFunction)(...input);
    return { module, instance: { exports: { ...instance.exports, run_seek } } };
  };
}

for (const [side, storage] of [
  [5, 'working'],
  [LARGE, 'working'],
  [LARGE, 'blocked'],
] as const) {
  test(`a trap tells the truth about a ${side}×${side} grid with ${storage} storage`, async ({ app, page }) => {
    await page.addInitScript(trapOnDemand);
    if (storage === 'blocked') await page.addInitScript(BROKEN_STORAGE.blocked);
    await app.open();
    await app.paste(noise(side, 9999));
    await expect(app.answer).toHaveText('9999');
    await page.evaluate(() => {
      Object.assign(window, { isDoomed: true });
      // The page's own listener comes first. This one keeps the fixture from failing the test.
      addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && event.preventDefault());
    });
    await page.keyboard.press('ArrowRight');
    const message = page.locator('.failure').getByRole('alert');
    await expect(message).toContainText(storage === 'blocked' ? /stopped.*could not be stored/ : /stopped.*not lost/);
    if (storage === 'blocked') return;
    await app.button('Reload').click();
    await expect(app.answer).toHaveText('9999');
  });
}

for (const [feature, takeAway] of Object.entries({
  'Map.groupBy': 'delete Map.groupBy',
  popovers: 'delete HTMLElement.prototype.showPopover',
})) {
  test(`a browser without ${feature} is told which ones work`, async ({ app, page }) => {
    await page.addInitScript(takeAway);
    await page.goto('./#grid=1,78', { waitUntil: 'networkidle' });
    await expect(page.getByRole('alert')).toContainText(/too old.*Firefox 125/);
    await expect(app.step).toHaveCount(0);
    expect(page.url()).toMatch(/#grid=1,78$/);
  });
}
