import { html, nothing, type TemplateResult } from 'lit-html';
import type { CodeLine } from '../engine/index.ts';
import { panelText } from './text.ts';

export function codePanel(code: CodeLine[], current: number | undefined): TemplateResult {
  const t = panelText();
  const line = ({ text, faulty }: CodeLine, nth: number): TemplateResult => {
    const depth = text.length - text.trimStart().length;
    return html`<li class=${faulty ? 'faulty' : nothing} aria-current=${nth === current ? 'step' : nothing} style="--depth: ${depth}"
      >${text.trimStart()}${faulty ? html`<span class="flag" role="img" aria-label=${t.faulty} title=${t.faulty}>!</span>` : nothing}</li>`;
  };
  return html`<section class="panel"><h2>${t.code}</h2><ol class="code" lang="en" data-testid="code">${code.map(line)}</ol></section>`;
}
