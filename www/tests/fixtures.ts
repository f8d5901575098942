// What every browser test starts from: the real page, and a failure on any uncaught error.
import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

declare const axe: typeof import('axe-core');

const AXE = readFileSync(new URL('../../node_modules/axe-core/axe.min.js', import.meta.url), 'utf8');
/** A theme changes nothing but colours, so one of the two needs only the rules that look at them. */
const AXE_RULES = {
  dark: ['color-contrast', 'link-in-text-block'],
  light: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
};

export class App {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get answer() {
    return this.page.getByTestId('answer');
  }

  get problem() {
    return this.page.getByTestId('problem');
  }

  get narration() {
    return this.page.getByTestId('narration');
  }

  get error() {
    return this.page.getByTestId('error');
  }

  get step() {
    return this.page.getByTestId('step');
  }

  get canvas() {
    return this.page.locator('canvas').first();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Loads the page afresh with this fragment, such as `problem=downhill&step=4`. */
  async open(fragment = '') {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(`./#${fragment}`);
    await expect(this.step).toBeAttached();
  }

  /** Enters a fragment in the open page, which is quicker than loading it. The caller waits for what it opens. */
  async follow(fragment: string) {
    await this.page.goto(`./#${fragment}`);
    await this.drawn();
  }

  async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      (document.activeElement ?? document.body).dispatchEvent(event);
    }, text);
    await this.drawn();
  }

  /** Chooses from a picker by its label, and by an option's value or text. A problem or a judge goes by its id. */
  async choose(label: string, option: string) {
    if (label === 'Problem') {
      await this.problem.click();
      await this.page.locator(`#choice-${option}`).click();
    } else await this.page.getByRole('combobox', { name: label, exact: true }).selectOption(option);
    await this.drawn();
  }

  /** Waits until what has changed so far is on screen. */
  async drawn() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async position() {
    await this.drawn();
    return Number(await this.step.getAttribute('data-step'));
  }

  async total() {
    await this.drawn();
    await expect(this.step).toHaveAttribute('data-total', /\d/, { timeout: 90_000 });
    return Number(await this.step.getAttribute('data-total'));
  }

  async expectPosition(position: number) {
    await expect(this.step).toHaveAttribute('data-step', String(position));
  }

  async scrubTo(position: number) {
    await this.page.getByTestId('timeline').fill(String(position));
    await this.expectPosition(position);
  }

  /** A point of a cell on the canvas while the whole grid is shown; `across` and `down` are shares of its side. */
  async pointOf([row, col]: number[], [rows, cols]: number[], across = 0.5, down = 0.5) {
    await this.drawn();
    const { width, height } = await this.canvas.boundingBox();
    const side = Math.min((width - 40) / cols, (height - 40) / rows, 180);
    return { x: width / 2 + (col - 1 + across - cols / 2) * side, y: height / 2 + (row - 1 + down - rows / 2) * side };
  }

  async clickCell(cell: number[], size: number[]) {
    await this.canvas.click({ position: await this.pointOf(cell, size) });
  }

  /** The canvas's colour at a point of a cell; by default one that no text or line covers. */
  async colourAt(cell: number[], size: number[], across = 0.16, down = 0.74) {
    const point = await this.pointOf(cell, size, across, down);
    return this.canvas.evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const [red, green, blue] = canvas
        .getContext('2d')
        .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
      return { red, green, blue };
    }, point);
  }

  async picture() {
    await this.drawn();
    return this.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** Fails on any WCAG 2.2 AA violation in what is on screen, in either theme. */
  async expectAccessible() {
    for (const frame of this.page.frames())
      if (frame.url() !== 'about:srcdoc' && !(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await expect(this.page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      const faults = await this.page.evaluate(async (runOnly) => {
        const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
        return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
      }, AXE_RULES[colorScheme]);
      expect(faults, colorScheme).toEqual([]);
    }
  }
}

export const test = base.extend<{ app: App }>({
  viewport: { width: 1366, height: 768 },
  locale: 'en-US',
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});
