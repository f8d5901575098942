// The compact view for another page's frame.
import { html, type TemplateResult } from 'lit-html';
import { awaited, loop, play, position, seek } from '../model/player.ts';
import { activity } from '../model/view.ts';
import { currentKeys } from '../persistence/address.ts';
import { linkTo } from '../persistence/fragment.ts';
import { shareText } from '../persistence/text.ts';

/** Starts the loop, if the link asks for one and the reader has not asked for less motion. */
export function startLoop(): void {
  if (!loop.value || activity.value || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const first = awaited.value ?? position.value;
  play(1);
  // Playing gives up the wait for a step that has not been indexed.
  if (first < loop.value[1]) seek(first);
}

export const fullPageLink = (): TemplateResult =>
  html`<nav class="full-page"><a href=${linkTo(currentKeys() ?? {})} target="_blank" rel="noopener">${shareText().openFull} ↗</a></nav>`;
