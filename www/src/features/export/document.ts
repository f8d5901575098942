// A page of its own, with no script, that refers to nothing outside itself.

import { html, render } from 'lit-html';
import { language } from '../../i18n/language.ts';

export function documentOf(title: string, styles: string, body: unknown): string {
  const file = document.implementation.createHTMLDocument(title);
  file.documentElement.lang = language.value;
  render(
    html`<meta charset="utf-8" /><meta name="viewport" content="width=device-width, initial-scale=1" />`,
    file.head,
    { renderBefore: file.head.firstChild },
  );
  file.head.appendChild(file.createElement('style')).textContent = styles;
  render(body, file.body);
  // The comments are the template library's markers. Text is escaped, so none of it can match.
  return `<!doctype html>\n${file.documentElement.outerHTML.replace(/<!--.*?-->/g, '')}\n`;
}
