import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { CodeLine } from '../engine/index.ts';
import { coloured } from './pseudocode.ts';
import { panelText } from './text.ts';

/** Where the code has too little room, scrolls it, and nothing around it, to the current line or else the faulty one. */
function followLine(list: Element): void {
  if (list.scrollHeight <= list.clientHeight) return;
  const line = list.querySelector<HTMLElement>('[aria-current]') ?? list.querySelector<HTMLElement>('.faulty');
  const top = line?.offsetTop ?? 0;
  const height = line?.offsetHeight ?? 0;
  const isInView = top >= list.scrollTop && top + height <= list.scrollTop + list.clientHeight;
  if (!isInView) list.scrollTop = top - 2 * height;
}

export function codePanel(code: CodeLine[], current: number | undefined, beside?: unknown): TemplateResult {
  const t = panelText();
  const line = ({ text, faulty }: CodeLine, nth: number): TemplateResult => {
    const depth = text.length - text.trimStart().length;
    return html`<li class=${faulty ? 'faulty' : nothing} aria-current=${nth === current ? 'step' : nothing} style="--depth: ${depth}"
      >${faulty ? text.trimStart() : coloured(text.trimStart())}${faulty ? html`<span class="flag" role="img" aria-label=${t.faulty} title=${t.faulty}>!</span>` : nothing}</li>`;
  };
  // A new function each time, so that it runs after every redraw.
  const onceDrawn = (list: Element | undefined): void => list && queueMicrotask(() => followLine(list));
  return html`<section class="panel"><header><h2>${t.code}</h2>${beside}</header><ol class="code" lang="en" data-testid="code" tabindex="0" ${ref(onceDrawn)}>${code.map(line)}</ol></section>`;
}
