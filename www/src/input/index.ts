import { html, type TemplateResult } from 'lit-html';
import { type ReadReport, read } from '../engine.ts';
import { openGrid } from '../state/open.ts';
import { session } from '../state/session.ts';

export const inputButton = (): TemplateResult => html`<button class="primary">Paste or edit a grid</button>`;

export const readingLine = (report: ReadReport): TemplateResult =>
  html`<span data-testid="reading">${report.format}</span>`;

export function watchInput(): void {
  addEventListener('paste', (event) => {
    const { grid, ...report } = read(session().problem, event.clipboardData?.getData('text') ?? '');
    openGrid(() => grid, { kind: 'read', report });
  });
}
