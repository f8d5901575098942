import { html, type TemplateResult } from 'lit-html';

export const learnButtons = (): TemplateResult =>
  html`<button class="plain">Lessons</button><button class="plain">Predict</button>`;
