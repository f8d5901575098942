// Seeded random use of every control. The fixture fails on an uncaught error, and the answer is checked throughout.
import { inflateSync } from 'node:zlib';
import { Grid, judgeOutput, solve } from '../lib/node.js';
import { type App, expect, test } from './fixtures.ts';
import { keysOf } from './sharing.ts';

const ROUNDS = 30;
const ACTIONS_A_ROUND = 35;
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
    if (below(3)) await new Promise(requestAnimationFrame);
  }
}

function gridIn({ grid, deflated, generate, problem }: Record<string, string>) {
  if (grid) return Grid.unpack(grid);
  if (deflated) return Grid.unpack(inflateSync(Buffer.from(deflated, 'base64url')).toString());
  if (!generate) return undefined;
  const [shape, rows, cols, seed, madeFor = problem] = generate.split(/,|(?<=\d)x/);
  return Grid.generate(madeFor, shape, Number(rows), Number(cols), Number(seed));
}

/** Whether there was an answer on screen, and a grid in the address to hold it to. */
async function checkAnswer({ page }: App) {
  let isChecked = false;
  await expect(async () => {
    const [link, shown] = await page.evaluate(() => [
      location.href,
      document.querySelector('[data-testid=answer]')?.textContent,
    ]);
    const grid = gridIn(keysOf(link));
    isChecked = Boolean(grid && shown);
    // An answer in words is in the page's language.
    const number = (answer: string) => (/\d/.test(answer) ? answer : 'in words');
    const { problem, judge } = keysOf(link);
    const printed = (answer: string) => (judge ? judgeOutput(judge, answer) : answer);
    // A link holds one case, so it has no number but the first.
    const asFirst = shown?.replace(/^Problem \d+/, 'Problem 1');
    if (isChecked) expect(number(asFirst), link).toBe(number(printed(solve(problem, grid))));
    grid?.free();
  }).toPass({ timeout: 15_000 });
  return isChecked;
}

const first = Number(process.env.FLOODLINE_SEED ?? 1);

for (const seed of [first, first + 1, first + 2, first + 3]) {
  test(`${ROUNDS * ACTIONS_A_ROUND} random actions from seed ${seed}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await app.open();
    // The browser then knows the pointer that the drags claim to be.
    await page.mouse.move(1, 1);
    let checked = 0;
    for (let round = 0; round < ROUNDS; round++) {
      await page.evaluate(fiddle, { seed: seed * 1000 + round, count: ACTIONS_A_ROUND });
      if (await checkAnswer(app)) checked += 1;
      if (round % 4 === 3) await page.setViewportSize(SIZES[(round + seed) % SIZES.length]);
    }
    await expect(page.locator('.failure')).toHaveCount(0);
    expect(checked).toBeGreaterThan(ROUNDS / 3);
  });
}
