// No two pieces of text print over each other, on any screen, in any mode or language, at any width.
import { type App, expect, test } from './fixtures.ts';

const SIZES = [
  [360, 640],
  [390, 720],
  [667, 375],
  [768, 1024],
  [860, 700],
  [1100, 700],
  [1280, 720],
  [1366, 768],
  [1920, 1080],
];

/** Runs in the page. Gives each pair of texts that overlap, and any text that the screen's edge cuts off. */
function findOverlaps(): string[] {
  interface Box {
    left: number;
    right: number;
    top: number;
    bottom: number;
  }
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isReal = ({ left, right, top, bottom }: Box) => right - left > 1.5 && bottom - top > 1.5;

  const pieces: { text: string; box: Box; owner: Node; sheet: Element | undefined }[] = [];
  function add(owner: Node, element: Element, text: string, { left, right, top, height }: DOMRect) {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return;
    // A line's box is taller than its letters.
    let box = { left, right, top: top + 0.2 * height, bottom: top + 0.8 * height };
    let sheet: Element | undefined;
    for (let around = element; around !== document.body; around = around.parentElement) {
      const { overflow, position, backgroundColor, display } = getComputedStyle(around);
      if (display === 'contents') continue;
      if (overflow !== 'visible') box = common(box, around.getBoundingClientRect());
      // An opaque bar, menu or dialog is meant to cover what is under it.
      if (['absolute', 'fixed', 'sticky'].includes(position) && backgroundColor.startsWith('rgb(')) sheet ??= around;
      if (position === 'fixed' && around.matches('dialog')) break;
    }
    // Text that spills out of its bar lies on the page.
    if (sheet && box.bottom > sheet.getBoundingClientRect().bottom + 1) sheet = undefined;
    if (isReal(box)) pieces.push({ text: text.trim().slice(0, 30), box, owner, sheet });
  }

  const texts = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (!node.textContent.trim() || node.parentElement.closest('select, canvas, textarea, .backdrop')) continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) add(node, node.parentElement, node.textContent, line);
  }
  // These have text that no range reaches.
  for (const field of document.querySelectorAll<HTMLInputElement>('select, input:not([type=range])'))
    add(field, field, field.ariaLabel ?? field.value, field.getBoundingClientRect());
  for (const field of document.querySelectorAll<HTMLElement>('[data-chosen]')) {
    const { left, right, top, height } = field.getBoundingClientRect();
    const from = Math.max(left, field.firstElementChild.getBoundingClientRect().right);
    add(field, field, field.dataset.chosen, new DOMRect(from, top, right - from, height));
  }

  if (document.documentElement.scrollWidth > innerWidth) return ['the page scrolls sideways'];
  return pieces.flatMap((piece, nth) => [
    ...((piece.sheet && piece.box.top < -1) || piece.box.left < -1 || piece.box.right > innerWidth + 1
      ? [`“${piece.text}” off the screen`]
      : []),
    ...pieces
      .slice(nth + 1)
      .filter(
        ({ owner, sheet, box }) => owner !== piece.owner && sheet === piece.sheet && isReal(common(box, piece.box)),
      )
      .map(({ text }) => `“${piece.text}” over “${text}”`),
  ]);
}

async function overlapsAtEachSize(app: App): Promise<string[]> {
  const found: string[] = [];
  const browser = await app.page.context().newCDPSession(app.page);
  for (const [width, height] of SIZES) {
    // A finger makes the controls larger.
    await browser.send('Emulation.setTouchEmulationEnabled', { enabled: width < 860 });
    await app.page.setViewportSize({ width, height });
    await app.drawn();
    found.push(...(await app.page.evaluate(findOverlaps)).map((overlap) => `${width}×${height}: ${overlap}`));
  }
  return found;
}

interface Screen {
  /** Without one, the front page. */
  link?: string;
  /** What to click, in turn. */
  clicks?: string[];
  /** What shows that the screen is complete. */
  shows: string;
  modes?: string[];
}

const MODE_NAMES = { '': 'normal', present: 'presenting', embed: 'embedded' };

const SCREENS: Record<string, Screen> = {
  'the front page': { shows: '.gallery', modes: [''] },
  'a run': { link: 'problem=ladder&step=150&cell=2,2', shows: '[data-testid=heap]', modes: ['', 'present', 'embed'] },
  'a comparison': {
    link: 'problem=last-day&method=bisect-revisit,union-find&step=40',
    shows: '.compared',
    modes: ['', 'present', 'embed'],
  },
  'a wrong method under a judge': { link: 'judge=boj-2206&method=one-visited&step=9', shows: '[data-testid=fault]' },
  'two methods on a graph': { link: 'problem=distances&method=dijkstra,bellman-ford&step=9', shows: '.compared' },
  'a forest': { link: 'problem=connect&step=9', shows: '#operation' },
  'a proof': { link: 'problem=ladder&view=proof', shows: '[data-testid=proof]' },
  'a lesson': { link: 'view=lesson:union-find:3', shows: '#reply' },
  Predict: { link: 'problem=ladder&view=predict', shows: '#asked' },
  homework: { link: 'problem=maze&method=bfs&homework=1,predict,maze,bfs,5x5,8,444444', shows: '#student-name' },
  drawing: { link: 'problem=ladder', clicks: ['#open-input', '#tab-draw'], shows: '.on-draw', modes: [''] },
  'your code': { link: 'judge=boj-1520', clicks: ['#open-code'], shows: '.code-pane', modes: [''] },
  'the list of problems': { link: 'problem=ladder', clicks: ['[data-testid=problem]'], shows: '.found', modes: [''] },
};

async function show(app: App, { link, clicks = [], shows }: Screen, mode: string) {
  const { page } = app;
  await page.setViewportSize({ width: 1366, height: 768 });
  if (!link) await page.goto('./');
  // A link neither closes every pane that a click has opened, nor asks a student's name again.
  else if (clicks.length > 0 || link.includes('homework')) await app.open(`${link}&mode=${mode}`);
  else {
    await app.follow(`${link}&mode=${mode}`);
    await expect(page.locator('html')).toHaveAttribute('data-mode', MODE_NAMES[mode]);
  }
  for (const target of clicks) await page.locator(target).click();
  if (mode !== 'embed') await expect(page.locator(shows).first()).toBeVisible();
  await expect(app.error).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
}

for (const locale of ['en-US', 'ko-KR']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('no text overlaps on any screen', async ({ app }) => {
      test.setTimeout(900_000);
      for (const [name, screen] of Object.entries(SCREENS)) {
        for (const mode of screen.modes ?? ['', 'present']) {
          await show(app, screen, mode);
          expect.soft(await overlapsAtEachSize(app), `${name} ${mode}`).toEqual([]);
        }
      }
    });
  });
}

test('the check sees text that is moved over other text', async ({ app, page }) => {
  await app.open();
  await page.addStyleTag({ content: '.pickers { margin-left: -5rem }' });
  expect(await page.evaluate(findOverlaps)).toContain('“Floodline” over “Problem”');
});
