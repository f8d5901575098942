// A canvas on the page that is sharp at any pixel ratio, and knows when it has to be drawn again.

import { signal } from '@preact/signals-core';
import type { Size } from './renderer.ts';

/** Motion has paused when nothing was drawn for this long. */
const PAUSE_MS = 120;

export class Surface {
  readonly element = document.createElement('canvas');
  readonly size = signal<Size>({ width: 0, height: 0 });
  readonly #redraws = signal(0);
  readonly #disposal = new AbortController();
  readonly #resizes = new ResizeObserver(([entry]) => {
    if (entry) this.size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
  });
  #stillness: ReturnType<typeof setTimeout> | undefined;

  constructor(look: 'flat' | 'relief' | 'graph' | 'program') {
    this.element.dataset.look = look;
    this.element.tabIndex = 0;
    this.element.role = 'application';
    this.#resizes.observe(this.element);
    this.#watchPixelRatio();
    document.fonts.addEventListener('loadingdone', () => this.redraw(), { signal: this.#disposal.signal });
  }

  /** Whether the last picture was so recent, and so slow, that the next should be a rough one. */
  get isHurried(): boolean {
    return this.#stillness !== undefined;
  }

  /** Gives the canvas a pixel for each of the screen's. Nothing while it has no room. */
  begin(): CanvasRenderingContext2D | undefined {
    const canvas = this.element;
    const context = this.element.getContext('2d', { alpha: false });
    const size = this.size.value;
    // Read so that whoever draws is told when it changes.
    this.#redraws.value;
    if (!context || size.width < 1 || size.height < 1) return undefined;
    const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);
    return context;
  }

  redraw(): void {
    this.#redraws.value = this.#redraws.peek() + 1;
  }

  /** Asks for rough pictures until the motion pauses, and then for a fine one if this one `wasRough`. */
  hurry(wasRough: boolean): void {
    clearTimeout(this.#stillness);
    this.#stillness = setTimeout(() => {
      this.#stillness = undefined;
      if (wasRough) this.redraw();
    }, PAUSE_MS);
  }

  dispose(): void {
    this.#disposal.abort();
    this.#resizes.disconnect();
    clearTimeout(this.#stillness);
  }

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.redraw();
      this.#watchPixelRatio();
    };
    const options = { once: true, signal: this.#disposal.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, options);
  }
}

let scratch: HTMLCanvasElement | undefined;

/** An image as something that a canvas can scale. It lasts until the next call. */
export function drawable(image: ImageData): HTMLCanvasElement {
  scratch ??= document.createElement('canvas');
  if (scratch.width !== image.width || scratch.height !== image.height)
    [scratch.width, scratch.height] = [image.width, image.height];
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  return scratch;
}
