// A key as HTML.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { css } from '../ui/colour.ts';
import type { Key, Swatch } from './swatch.ts';

function swatchView({ fill, border, form, isDashed, mark }: Swatch): TemplateResult {
  const drawn = ([{ path, crop }, line, inside]: NonNullable<Swatch['mark']>): TemplateResult =>
    html`<svg viewBox="${crop.join(' ')} ${crop[2]}" aria-hidden="true">${svg`<path d=${path} stroke=${css(line)} stroke-width=${crop[2] / 14} fill=${inside === undefined ? 'none' : css(inside)} />`}</svg>`;
  const colours = fill.map(css);
  const background = colours.length > 1 ? `linear-gradient(90deg, ${colours.join()})` : (colours[0] ?? 'transparent');
  return html`<i class=${form ?? nothing} style="background: ${background} border-box; border-color: ${border === undefined ? 'transparent' : css(border)}; border-style: ${isDashed ? 'dashed' : 'solid'}">${mark ? drawn(mark) : nothing}</i>`;
}

export const legend = (key: Key): TemplateResult =>
  html`<ul class="legend">${key.map(([name, swatch]) => html`<li>${swatchView(swatch)}${name}</li>`)}</ul>`;

/** An unseen copy of all that is `possible` keeps its room, so that the picture holds still as entries come and go. */
export const steadyLegend = (key: Key, possible: Key): TemplateResult =>
  html`<div class="legend-box"><div class="legend-room" aria-hidden="true">${possible.map(([name]) => html`<span data-name=${name}></span>`)}</div>${legend(key)}</div>`;
