// The front page's picture: the flood in relief, with handles for S and G.

import { html, type TemplateResult } from 'lit-html';
import { Lifetime, Palette, Relief } from '../../engine/index.ts';
import { THEMES, type Theme } from '../../model/palette.ts';
import { type Angles, WHOLE_GRID } from '../../model/view.ts';
import { cutoutOf } from '../../render/relief/cutout.ts';
import { densityFor, MARGIN, showScene, vantageOf } from '../../render/relief/draw.ts';
import { drawable, Surface } from '../../render/surface.ts';
import { css } from '../../ui/colour.ts';
import { iconButton } from '../../ui/controls.ts';
import { drawOnChange } from '../../ui/redraw.ts';
import { type ThemeName, themeName } from '../../ui/theme.ts';
import { ARROWS } from '../keys.ts';
import { appText } from '../text.ts';
import { type End, Flood } from './flood.ts';
import { frontText } from './text.ts';

const ANGLES: Angles = { turn: 20, tilt: 33 };
const CELLS_A_KEY = 6;
/** With no numbers to keep legible, the colours can be deeper than the grid's. */
const COLOURS: Record<ThemeName, Partial<Theme>> = {
  light: { land: [0xf6e6bd, 0xa87a42], water: [0x1f66b0, 0x8ccdf0], frontier: 0xff9500 },
  dark: { land: [0x6f5c3e, 0xc4a06a], water: [0x123f7c, 0x4aa0dc], frontier: 0xffb92e },
};

export class Hero {
  readonly #lifetime = new Lifetime();
  readonly #flood = new Flood(this.#lifetime);
  readonly #surface = new Surface('relief');
  readonly #relief = this.#lifetime.own(new Relief());
  readonly #palettes = { light: this.#lifetime.own(paletteFor('light')), dark: this.#lifetime.own(paletteFor('dark')) };
  readonly #handles = { start: this.#handle('start', 'S'), goal: this.#handle('goal', 'G') };
  readonly #stopDrawing: () => void;

  constructor() {
    const { element } = this.#surface;
    element.removeAttribute('tabindex');
    element.role = 'img';
    element.dataset.testid = 'hero';
    this.#flood.restart();
    this.#stopDrawing = drawOnChange(() => this.#draw());
  }

  view(): TemplateResult {
    const t = frontText();
    const { isPlaying, play, pause } = this.#flood;
    const { start, goal } = this.#handles;
    this.#surface.element.ariaLabel = t.picture;
    start.ariaLabel = t.start;
    goal.ariaLabel = t.goal;
    return html`<figure class="hero">
      <div>${this.#surface.element}${start}${goal}</div>
      <figcaption>${t.caption}${isPlaying.value ? iconButton('pause', appText().pause, pause, 'plain') : iconButton('play', appText().play, play, 'plain')}</figcaption>
    </figure>`;
  }

  dispose(): void {
    this.#stopDrawing();
    this.#surface.dispose();
    this.#lifetime.end();
  }

  #draw(): void {
    const context = this.#surface.begin();
    const size = this.#surface.size.value;
    const flood = this.#flood;
    const relief = this.#relief;
    if (!context) return;
    const piece = cutoutOf(WHOLE_GRID, flood.grid);
    const isRough = flood.isPlaying.value;
    const { run } = flood;
    const vantage = vantageOf(size, ANGLES, piece, true);
    showScene(relief, run, this.#palettes[themeName()], piece, vantage, isRough);
    context.fillStyle = css(THEMES[themeName()].paper);
    context.fillRect(0, 0, size.width, size.height);
    const image = relief.paint(densityFor(context, vantage, isRough), new Uint8Array(), 0);
    context.drawImage(drawable(image), MARGIN, MARGIN, vantage.width, vantage.height);
    this.#surface.element.dataset.step = String(run.moment().taken);
    for (const end of ['start', 'goal'] as const) {
      const spot = relief.spot(flood.ends.value[end], 0.5, 0.5);
      if (spot) this.#handles[end].style.translate = `${spot.x + MARGIN}px ${spot.y + MARGIN}px`;
    }
  }

  #handle(end: End, letter: string): HTMLButtonElement {
    const handle = Object.assign(document.createElement('button'), { className: 'handle', textContent: letter });
    handle.addEventListener('pointerdown', ({ pointerId }) => handle.setPointerCapture(pointerId));
    handle.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const { left, top } = this.#surface.element.getBoundingClientRect();
      this.#flood.move(end, this.#relief.pick(clientX - left - MARGIN, clientY - top - MARGIN)[0]);
    });
    handle.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      const { row, col } = this.#flood.ends.value[end];
      if (!arrow) return;
      event.preventDefault();
      this.#flood.move(end, { row: row + arrow[0] * CELLS_A_KEY, col: col + arrow[1] * CELLS_A_KEY });
    });
    return handle;
  }
}

const paletteFor = (theme: ThemeName): Palette => new Palette({ ...THEMES[theme], ...COLOURS[theme] });
