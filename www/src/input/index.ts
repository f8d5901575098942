import '../styles/input.css';
import { html, type TemplateResult } from 'lit-html';
import { inputText } from '../text/input.ts';
import { load } from './load.ts';

export { readingLine } from './reading.ts';

export const inputButton = (): TemplateResult => html`<button class="primary">${inputText().open}</button>`;

export function watchInput(): void {
  addEventListener('paste', (event) => {
    const content = event.clipboardData?.getData('text');
    if (!content || (event.target instanceof HTMLElement && event.target.matches('input:not([type=range]), textarea')))
      return;
    event.preventDefault();
    load({ content });
  });
}
