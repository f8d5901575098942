// The way out of the compact view in another page's frame.

import { html, type TemplateResult } from 'lit-html';
import type { Workspace } from '../model/workspace.ts';
import { currentKeys } from '../persistence/address.ts';
import { linkTo } from '../persistence/fragment.ts';
import { appText } from './text.ts';

export const fullPageLink = (workspace: Workspace): TemplateResult =>
  html`<nav class="full-page"><a href=${linkTo(currentKeys(workspace) ?? {})} target="_blank" rel="noopener">${appText().openFull} ↗</a></nav>`;
