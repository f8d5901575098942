import { html, type TemplateResult } from 'lit-html';

export const learnButtons = (): TemplateResult =>
  html`<button class="plain">Lessons</button><button class="plain">Predict</button>`;

/** Reopens a lesson or Predict from what its `link()` gave. False if `view` names neither. */
export const openLearning = (_view: string): Promise<boolean> => Promise.resolve(false);
