// The switch between the cases of one input.

import { html, nothing, type TemplateResult } from 'lit-html';
import { judgeText } from '../catalog/judge-text.ts';
import { iconButton } from '../ui/controls.ts';

export function caseSwitch(nth: number, cases: number, turnTo: (nth: number) => void): TemplateResult | typeof nothing {
  const t = judgeText();
  if (cases < 2) return nothing;
  return html`<span class="cases">${iconButton('back', t.previousCase, () => turnTo(nth - 1), 'plain', nth === 1)}<span aria-live="polite">${t.caseOf(nth, cases)}</span>${iconButton('forward', t.nextCase, () => turnTo(nth + 1), 'plain', nth === cases)}</span>`;
}
