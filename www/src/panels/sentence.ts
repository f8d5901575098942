import { html, type TemplateResult } from 'lit-html';
import { sameNode } from '../engine/index.ts';
import { placeName, withBareNames } from '../i18n/format.ts';
import type { Focus } from '../model/focus.ts';
import type { Workspace } from '../model/workspace.ts';
import { pointAt } from './pointing.ts';

/** Code, bold text, a vertex, or a cell. A pair that follows a function's name, as in max(2, 5), is not one. */
const MARKUP = /(`.+?`|\*\*.+?\*\*|\u2068.+?\u2069|(?<![a-z])\(\d+, \d+\))/;

/** A sentence with its numbers in bold, and its cells marked as they are on the grid and counted from `firstIndex`. */
export function sentence(
  { view, session }: Workspace,
  text: string,
  focus: Focus = {},
  firstIndex = 1,
): TemplateResult {
  const parts = text.split(MARKUP).map((part, nth) => {
    if (nth % 2 === 0) return part;
    if (part.startsWith('`')) return html`<code>${part.slice(1, -1)}</code>`;
    if (part.startsWith('**'))
      return html`<b class=${/\d [-−]?\d/.test(part) ? 'spaced' : ''}>${withBareNames(part.slice(2, -2))}</b>`;
    const inner = part.slice(1, -1);
    const isVertex = !part.startsWith('(');
    const [row = 0, col = 0] = inner.split(', ').map(Number);
    const node = isVertex ? session.naming.findVertex(inner) : { row, col };
    const role = sameNode(node, focus.current) ? 'current' : sameNode(node, focus.other) ? 'other' : '';
    return html`<span class="cell ${role} ${isVertex ? 'vertex' : ''}" @pointerenter=${pointAt(view, node)} @pointerleave=${pointAt(view, undefined)}>${isVertex ? html`<bdi>${inner}</bdi>` : placeName({ row: row + firstIndex - 1, col: col + firstIndex - 1 })}</span>`;
  });
  return html`${parts}`;
}
