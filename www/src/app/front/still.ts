// What the front page can show before the wasm module has come: its words, and a still picture.

import { html, nothing, render, type TemplateResult } from 'lit-html';
import darkPicture from '../../../assets/still-dark.webp';
import lightPicture from '../../../assets/still-light.webp';
import { themeName } from '../../ui/theme.ts';
import { markDocument } from '../document.ts';
import { frontText } from './text.ts';

/** Even an empty fragment is a link. */
export const isBare = (): boolean => !location.href.includes('#');

export function pitch(actions: unknown, notice: unknown): TemplateResult {
  const t = frontText();
  return html`<div class="pitch">
    <h1>${t.headline.map((line) => html`<span>${line}</span> `)}</h1>
    <p>${t.about}</p>
    <div class="actions">${actions}</div>
    ${notice}
  </div>`;
}

/** The page that follows takes its place, with everything where it was. */
export function showStillFront(root: HTMLElement): void {
  const t = frontText();
  const still = document.createDocumentFragment();
  render(
    html`<header class="top front-top">
        <span class="brand">Floodline</span>
        <div class="problem-search" inert><input type="text" /></div><nav inert><button class="plain">&nbsp;</button></nav>
      </header>
      <main class="front" aria-busy="true">
        ${pitch(nothing, html`<div></div>`)}
        <div class="figures"><figure class="hero">
          <div><img data-testid="still" src=${themeName() === 'dark' ? darkPicture : lightPicture} alt=${t.picture} /></div>
          <figcaption>${t.loading}<button class="plain square" inert></button></figcaption>
        </figure><div></div></div>
      </main>`,
    still,
  );
  markDocument('front');
  root.replaceChildren(still);
}
