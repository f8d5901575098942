import type { Signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { CodeLine } from '../engine/index.ts';
import { canFold, foldingOf, isInBody } from './folding.ts';
import { coloured } from './pseudocode.ts';
import { panelText } from './text.ts';

/** How wide a space of indentation is drawn, and the room for the flag of a faulty line, in letters. */
const INDENT = 0.75;
const FLAG = 2.5;

/** Where the code has too little room, scrolls it, and nothing around it, to the current line or else the faulty one. */
function followLine(list: Element): void {
  if (list.scrollHeight <= list.clientHeight) return;
  const line = list.querySelector<HTMLElement>('[aria-current]') ?? list.querySelector<HTMLElement>('.faulty');
  const top = line?.offsetTop ?? 0;
  const height = line?.offsetHeight ?? 0;
  const isInView = top >= list.scrollTop && top + height <= list.scrollTop + list.clientHeight;
  if (!isInView) list.scrollTop = top - 2 * height;
}

/** Tells the styles how far down the side column the code begins, which depends on the cards above it. */
function noteTop(list: Element): void {
  const side = list.closest('.side');
  if (side) list.parentElement?.style.setProperty('--above', `${list.getBoundingClientRect().top + side.scrollTop}px`);
}

function fit(list: Element): void {
  noteTop(list);
  followLine(list);
}

const depthOf = ({ text }: CodeLine): number => (text.length - text.trimStart().length) * INDENT;

const widthOf = (line: CodeLine): number => depthOf(line) + line.text.trimStart().length + (line.faulty ? FLAG : 0);

function foldButton(showsAll: Signal<boolean>): TemplateResult {
  const t = panelText();
  const toggle = (): void => {
    showsAll.value = !showsAll.value;
  };
  return html`<button class="link" @click=${toggle}>${showsAll.value ? t.foldCode : t.unfoldCode}</button>`;
}

/** Given `showsAll`, it has a button that opens every function. `beside` goes next to the heading. */
export function codePanel(
  code: CodeLine[],
  current: number | undefined,
  showsAll?: Signal<boolean>,
  beside?: unknown,
): TemplateResult {
  const t = panelText();
  const { folded, rows } = showsAll?.value ? { folded: [], rows: code.length } : foldingOf(code, current);
  const flag = html`<span class="flag" role="img" aria-label=${t.faulty} title=${t.faulty}>!</span>`;
  const row = (line: CodeLine, nth: number): TemplateResult => {
    const text = line.text.trimStart();
    const helper = folded.find(({ heading }) => heading === nth);
    const hasFault = code.slice(nth, helper?.end ?? nth + 1).some(({ faulty }) => faulty);
    return html`<li class=${line.faulty ? 'faulty' : helper ? 'shut' : nothing} aria-current=${nth === current ? 'step' : nothing} style="--depth: ${depthOf(line)}ch" ?hidden=${folded.some((each) => isInBody(each, nth))}
      >${line.faulty || helper ? text : coloured(text)}${helper ? ' …' : nothing}${hasFault && !code[nth - 1]?.faulty ? flag : nothing}</li>`;
  };
  // A new function each time, so that it runs after every redraw.
  const onceDrawn = (list: Element | undefined): void => list && queueMicrotask(() => fit(list));
  return html`<section class="panel listing"><header><h2>${t.code}</h2>${showsAll && canFold(code) ? foldButton(showsAll) : nothing}${beside}</header>
    <ol class="code" lang="en" data-testid="code" tabindex="0" style="--rows: ${rows}; --letters: ${Math.max(...code.map(widthOf))}" ${ref(onceDrawn)}>${code.map(row)}</ol></section>`;
}
