// A deck as pages, for the browser's own Print and its Save as PDF.

import { html, nothing, type TemplateResult } from 'lit-html';
import { css } from '../../ui/colour.ts';
import { type Box, type Deck, SLIDE, type Span, type TextBox } from './deck.ts';
import { documentOf } from './document.ts';
import styles from './printed-deck.css?inline';
import './printed-deck.css';
import './unseen.css';

/** As shares of the slide, so that a preview can have any size. */
const placeOf = ({ x, y, w, h }: Box): string =>
  `left: ${(100 * x) / SLIDE.w}%; top: ${(100 * y) / SLIDE.h}%; width: ${(100 * w) / SLIDE.w}%; height: ${(100 * h) / SLIDE.h}%`;

const paragraphOf = (spans: Span[]): TemplateResult =>
  html`<p>${spans.map(({ text, isBold }) => (isBold ? html`<b>${text}</b>` : text))}</p>`;

const textOf = (box: TextBox, look: string): TemplateResult =>
  html`<div class=${look} style="${placeOf(box)}; font-size: ${(100 * box.size) / 72 / SLIDE.w}cqw"
    >${box.paragraphs.map(paragraphOf)}</div>`;

export const slidesOf = ({ theme, slides }: Deck): TemplateResult[] =>
  slides.map(
    ({ title, picture, sentences }) =>
      html`<section class="slide" style="background: ${css(theme.paper)}; color: ${css(theme.ink)}">
        ${title ? textOf(title, 'title') : nothing}${picture ? html`<img src=${picture.data} alt=${picture.description} style=${placeOf(picture)} />` : nothing}
        ${sentences.map((sentence) => textOf(sentence, 'sentence'))}
      </section>`,
  );

const PAGES = `@page { size: ${SLIDE.w}in ${SLIDE.h}in; margin: 0 } body { margin: 0 } .slide + .slide { break-before: page }`;

let frame: HTMLIFrameElement | undefined;

/** The frame stays until the next time, since some browsers read it only after `print` has returned. */
export async function printDeck(deck: Deck, name: string): Promise<void> {
  frame?.remove();
  const mine = Object.assign(document.createElement('iframe'), {
    className: 'unseen',
    title: name,
    ariaHidden: 'true',
    tabIndex: -1,
  });
  frame = mine;
  mine.srcdoc = documentOf(name, PAGES + styles, slidesOf(deck));
  await new Promise((done) => document.body.appendChild(mine).addEventListener('load', done, { once: true }));
  mine.contentWindow?.print();
}
