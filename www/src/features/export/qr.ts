// A QR code for the step on screen, which a class can scan from the projector.
import './qr.css';
import { html, svg, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { encode } from 'uqr';
import type { Workspace } from '../../model/workspace.ts';
import { localLinkCaution } from '../../panels/hand-over/hand-over.ts';
import { linkTo } from '../../persistence/fragment.ts';
import { savedGrid } from '../../persistence/saved-grid.ts';
import { card } from '../../ui/controls.ts';
import { portableKeys } from './portable.ts';
import { exportText } from './text.ts';

/** The most that any QR code holds. */
const LONGEST_LINK = 2953;

function codeOf(link: string): TemplateResult {
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${exportText().scanToOpen} data-link=${link}>${svg`<path d=${squares.join('')} />`}</svg>`;
}

export function qrCard(workspace: Workspace, close: () => void): TemplateResult {
  const t = exportText();
  const keys = portableKeys(workspace);
  // A phone has no use for the projector's mode.
  const link = keys && linkTo({ ...keys, mode: undefined });
  // During play it would change too fast to scan.
  const body =
    link && link.length <= LONGEST_LINK
      ? html`${guard([workspace.player.direction.value ? '' : link], () => codeOf(link))}${localLinkCaution()}`
      : html`<p>${workspace.program.value ? t.codeTooLongToScan : savedGrid.value.isSettling ? t.preparing : t.tooLargeToScan(workspace.session.naming.nouns)}</p>`;
  return card(t.scanToOpen, close, body, 'qr');
}
