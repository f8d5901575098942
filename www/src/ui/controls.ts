// Buttons, pickers and cards.

import type { Signal } from '@preact/signals-core';
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { uiText } from './text.ts';

const ICONS = {
  first: 'M5 4h2.5v16H5zM20 4v16L8.5 12z',
  back: 'M15.5 4 17 5.6 10.7 12l6.3 6.4-1.5 1.6-8-8z',
  reverse: 'M18 4v16L5 12z',
  play: 'M7 4v16l13-8z',
  pause: 'M6 4h4.5v16H6zM13.5 4H18v16h-4.5z',
  forward: 'M8.5 4 7 5.6l6.3 6.4L7 18.4 8.5 20l8-8z',
  last: 'M16.5 4H19v16h-2.5zM4 4v16l11.5-8z',
  plus: 'M11 4h2v7h7v2h-7v7h-2v-7H4v-2h7z',
  minus: 'M4 11h16v2H4z',
  fit: 'M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z',
  close: 'M6.4 5 12 10.6 17.6 5 19 6.4 13.4 12l5.6 5.6-1.4 1.4-5.6-5.6L6.4 19 5 17.6l5.6-5.6L5 6.4z',
  search: 'M10 3a7 7 0 0 1 5.6 11.2l5.4 5.4-1.4 1.4-5.4-5.4A7 7 0 1 1 10 3zm0 2a5 5 0 1 0 0 10 5 5 0 0 0 0-10z',
  hills: 'M1 20 9 5l5 9.2 2.6-4.2L23 20z',
  bricks: 'M3 4h8v4H3zM13 4h8v4h-8zM3 10h3v4H3zM8 10h8v4H8zM18 10h3v4h-3zM3 16h8v4H3zM13 16h8v4h-8z',
  up: 'M4 15.5 5.6 17l6.4-6.3 6.4 6.3 1.6-1.5-8-8z',
  down: 'M4 8.5 5.6 7l6.4 6.3L18.4 7 20 8.5l-8 8z',
  bin: 'M9 3h6v2h5v2H4V5h5zM6 8h2v11h8V8h2v13H6zM11 9h2v8h-2z',
  more: 'M3 10h4v4H3zM10 10h4v4h-4zM17 10h4v4h-4z',
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;

export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  action: () => void,
  look = '',
  isDisabled = false,
): TemplateResult {
  return html`<button class="square ${look}" aria-label=${label} title=${label} ?disabled=${isDisabled} @click=${action}>${icon(name)}</button>`;
}

export const menuItem = (text: string, action: () => void): TemplateResult =>
  html`<button class="plain" popovertarget="more" popovertargetaction="hide" @click=${action}>${text}</button>`;

export const setter =
  <Value>(target: Signal<Value>) =>
  (value: Value): void => {
    target.value = value;
  };

export interface PickerOption<Value> {
  value: Value;
  text: string;
  group?: string;
}

/** A native select. Where no option has the `chosen` value, it shows `placeholder`. */
export function picker<Value extends string | number>(
  label: string,
  options: PickerOption<Value>[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
  placeholder?: string,
): TemplateResult {
  const item = ({ value, text }: PickerOption<Value>): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  const groups = [...new Set(options.map(({ group }) => group))].map((group) => {
    const items = options.filter((option) => option.group === group).map(item);
    return group ? html`<optgroup label=${group}>${items}</optgroup>` : items;
  });
  const change = (event: Event): void => {
    const option = options.find(({ value }) => String(value) === (event.target as HTMLSelectElement).value);
    if (option) choose(option.value);
  };
  const isChosen = options.some(({ value }) => value === chosen);
  return html`<select aria-label=${label} @change=${change}>${isChosen ? nothing : html`<option hidden value="" .selected=${live(true)}>${placeholder}</option>`}${groups}</select>`;
}

/** A select cannot wrap, and would cut a long name short. So it lies unseen over text that can. */
export const labelled = (label: string, chosen: string | undefined, control: TemplateResult): TemplateResult =>
  html`<label class="field wrapping" data-chosen=${chosen ?? ''}><span>${label}</span>${control}</label>`;

/** A titled box in the side column, with a button that closes it. */
export function card(title: string, close: () => void, body: unknown, look = ''): TemplateResult {
  return html`<section class="card ${look}"><header><h2>${title}</h2>${iconButton('close', uiText().close, close, 'plain')}</header>${body}</section>`;
}
