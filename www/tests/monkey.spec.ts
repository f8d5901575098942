// Seeded random use of every control. The fixture fails on an uncaught error, and the answer is checked throughout.
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { Grid, judgeOutput, judges, Solver } from '../lib/node.js';
import { shortReply } from '../src/catalog/replies.ts';
import { terms } from '../src/catalog/terms.ts';
import { expect, test } from './fixtures.ts';
import { keysOf } from './sharing.ts';
import { installWoundClock } from './wound-clock.ts';

const ROUNDS = 30;
const ACTIONS_A_ROUND = 35;
const REPLAYED_ROUNDS = Number(process.env.FLOODLINE_REPLAY ?? 0);
const MOST_LISTED = 16;
const SIZES = [
  { width: 1366, height: 768 },
  { width: 390, height: 844 },
  { width: 900, height: 500 },
];

/** Runs in the page, so that actions can also land between two frames. */
async function fiddle({ seed, count }: { seed: number; count: number }) {
  let state = seed;
  const below = (limit: number) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
  const oneOf = <Item>(items: Item[]) => items[below(items.length)];
  const usable = <Found extends HTMLElement>(selector: string) =>
    oneOf(
      [...(document.querySelector('dialog[open]') ?? document).querySelectorAll<Found>(selector)].filter(
        (element) => element.checkVisibility() && !element.matches(':disabled'),
      ),
    );
  const send = (target: Element | undefined, ...types: string[]) => {
    for (const type of types) target?.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const paste = (text: string) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  };
  const table = (rows: number, cols: number, cell: (row: number, col: number) => unknown) =>
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cell(row, col)).join(' ')).join(
      '\n',
    );
  const press = (key: string, more = {}) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code: `Key${key}`, bubbles: true, ...more }));

  const click = () => usable('button')?.click();
  const choose = () => {
    const select = usable<HTMLSelectElement>('select');
    if (select) select.selectedIndex = below(select.length);
    send(select, 'change');
  };
  const type = () => {
    const field = usable<HTMLInputElement>('input:not([type=file], [type=checkbox], [readonly])');
    if (field) field.value = String(field.type === 'range' ? below(Number(field.max) + 1) : below(14) - 1);
    send(field, 'input', 'change');
  };
  const key = () =>
    press(oneOf([' ', ' ', 'ArrowRight', 'ArrowLeft', 'PageDown', 'Home', 'End', 'R', 'P', ']', '+', 'Escape', 'Y']));
  const drag = () => {
    const canvas = usable('.board canvas');
    const box = canvas?.getBoundingClientRect();
    const somewhere = () => ({ clientX: box.left + below(box.width), clientY: box.top + below(box.height) });
    const from = box && { ...somewhere(), pointerId: 1, bubbles: true };
    canvas?.dispatchEvent(new PointerEvent('pointerdown', from));
    if (below(2)) canvas?.dispatchEvent(new PointerEvent('pointermove', { ...from, ...somewhere() }));
    canvas?.dispatchEvent(new PointerEvent('pointerup', from));
  };
  const input = () =>
    oneOf([
      () => paste(table(1 + below(7), 1 + below(7), () => (below(7) ? below(12) - below(2) : '#'))),
      () => paste(table(3 + below(5), 3 + below(5), () => below(90) / 10)),
      () => paste(table(250, 200 + below(50), (row, col) => 500 - row - col + (row % 7 === 3 ? 2 : 0))),
      () => paste('row = 2, col = 2, cells = [[1,1],[2,1],[1,2],[2,2]]'),
      () => paste('2 2\n1 <b>\n3'),
      () => press(oneOf(['Z', 'Z', 'Y']), { ctrlKey: true }),
    ])();

  for (let nth = 0; nth < count; nth++) {
    oneOf([click, click, click, click, click, choose, choose, type, key, key, drag, input])();
    if (below(3)) await wind(16);
  }
}

function gridIn({ grid, deflated, generate, problem }: Record<string, string>) {
  if (grid) return Grid.unpack(grid);
  if (deflated) return Grid.unpack(inflateSync(Buffer.from(deflated, 'base64url')).toString());
  if (!generate) return undefined;
  const [shape, rows, cols, seed, madeFor = problem] = generate.split(/,|(?<=\d)x/);
  return Grid.generate(madeFor, shape, Number(rows), Number(cols), Number(seed));
}

/** The right answer as the page writes it, with its words in that language and a long list cut short. */
function rightAnswer(link: string, language: 'en' | 'ko'): string | undefined {
  const keys = keysOf(link);
  const grid = gridIn(keys);
  if (!grid) return undefined;
  // An order is that of the first method.
  const solver = new Solver(
    keys.problem,
    grid,
    keys.method?.split(',').find((id) => id !== 'your-code'),
  );
  const answer = solver.work(Number.POSITIVE_INFINITY);
  solver.free();
  const judge = judges().find(({ id }) => id === keys.judge);
  const reply = judge?.needsInput && grid.outputFor(judge.id);
  grid.free();
  if (reply) return shortReply(judge, reply).text;
  const printed = keys.judge ? judgeOutput(keys.judge, answer) : answer;
  if (printed !== answer) return printed;
  const { answers, noDistance } = terms(language);
  const items = answer.split(' ').map((item) => (item === 'unreachable' ? noDistance : item));
  if (items.length === 1) return answers[answer] ?? answer;
  return (items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 4), '…', items.at(-1)] : items).join(' ');
}

/** Whether there was an answer on screen, and a grid in the address to hold it to. */
async function checkAnswer(page: Page) {
  // The address may be a few seconds behind the screen.
  for (let waits = 0; ; waits += 1) {
    const { link, language, shown } = await page.evaluate(
      async (milliseconds) => {
        await wind(milliseconds);
        const shown = document.querySelector('[data-testid=answer]')?.textContent;
        return { link: location.href, language: document.documentElement.lang as 'en' | 'ko', shown };
      },
      waits > 0 ? 500 : 16,
    );
    const right = shown && rightAnswer(link, language);
    if (!right) return false;
    // A link holds one case, so it has no number but the first.
    const asFirst = shown.replace(/^Problem \d+/, 'Problem 1');
    if (asFirst !== right && waits < 30) continue;
    expect(asFirst, link).toBe(right);
    return true;
  }
}

async function screenOf(page: Page) {
  const { pictures, ...words } = await page.evaluate(() => ({
    address: location.hash,
    text: document.body.textContent,
    pictures: [...document.querySelectorAll<HTMLCanvasElement>('.board canvas')].map((canvas) => canvas.toDataURL()),
  }));
  return { ...words, pictures: pictures.map((picture) => createHash('sha256').update(picture).digest('hex')) };
}

async function openWithWoundClock(page: Page) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(installWoundClock);
  // Python runs in a worker, by a clock of its own.
  await page.route(/pyodide|python_stdlib/, (route) => route.abort());
  await page.goto('./#');
  // An import cannot be waited for from outside, so none is left to make.
  const assets = readdirSync(new URL('../../dist/assets', import.meta.url));
  await page.evaluate(
    async (scripts) => {
      await Promise.all(scripts.map((name) => import(new URL(`assets/${name}`, location.href).href)));
      for (let frame = 0; frame < 10; frame += 1) await wind(16);
    },
    assets.filter((name) => name.endsWith('.js')),
  );
  await expect(page.getByTestId('step')).toBeAttached();
  // The browser then knows the pointer that the drags claim to be. It leaves, as a hover is noticed in real time.
  await page.mouse.move(1, 1);
  await page.mouse.move(-9, -9);
}

/** Yields after each round, with whether its answer was checked. */
async function* randomUse(page: Page, seed: number, rounds: number) {
  await openWithWoundClock(page);
  for (let round = 0; round < rounds; round++) {
    await page.evaluate(fiddle, { seed: seed * 1000 + round, count: ACTIONS_A_ROUND });
    yield await checkAnswer(page);
    if (round % 4 < 3) continue;
    await page.setViewportSize(SIZES[(round + seed) % SIZES.length]);
    await page.evaluate(() => wind(16));
  }
}

const first = Number(process.env.FLOODLINE_SEED ?? 1);

for (const seed of [first, first + 1, first + 2, first + 3]) {
  test(`${ROUNDS * ACTIONS_A_ROUND} random actions from seed ${seed}`, async ({ app: { page } }) => {
    test.setTimeout(900_000);
    let checked = 0;
    for await (const isChecked of randomUse(page, seed, ROUNDS)) checked += Number(isChecked);
    await expect(page.locator('.failure')).toHaveCount(0);
    expect(checked).toBeGreaterThan(ROUNDS / 3);
  });
}

test('a seed replays: the address, the words and the picture are the same after every round', async ({ browser }) => {
  test.skip(REPLAYED_ROUNDS === 0, 'It checks the clock and not the page. Set FLOODLINE_REPLAY to a number of rounds.');
  test.setTimeout(1_800_000);
  const play = async () => {
    const page = await browser.newPage();
    const screens = [];
    for await (const _ of randomUse(page, first, REPLAYED_ROUNDS)) screens.push(await screenOf(page));
    await page.close();
    return screens;
  };
  const screens = await play();
  expect(new Set(screens.map(({ text }) => text)).size).toBeGreaterThan(REPLAYED_ROUNDS / 2);
  for (const [round, screen] of (await play()).entries()) expect(screen, `round ${round}`).toEqual(screens[round]);
});
