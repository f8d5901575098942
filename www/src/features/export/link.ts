// The link to what is on screen, or the file that stands in for it, and the frame that embeds it.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { wordsOf } from '../../catalog/index.ts';
import { amount } from '../../i18n/format.ts';
import type { Workspace } from '../../model/workspace.ts';
import { copyField, localLinkCaution } from '../../panels/hand-over/hand-over.ts';
import { fileOf, type Keys, LONGEST_SAFE_LINK, linkTo } from '../../persistence/fragment.ts';
import { markSavedAsFile, savedGrid } from '../../persistence/saved-grid.ts';
import { viewKeys } from '../../persistence/view-keys.ts';
import { checkbox, fileName, note, type RangeField } from './fields.ts';
import { save } from './job.ts';
import { portableKeys } from './portable.ts';
import { exportText } from './text.ts';
import type { StepRange } from './walker.ts';

const isLooped = signal(false);

async function saveSession(workspace: Workspace): Promise<void> {
  const { source, lifetime } = workspace.session;
  const write = async (): Promise<Blob> => {
    const keys = portableKeys(workspace) ?? {
      ...viewKeys(workspace),
      size: `${source.rows}x${source.cols}`,
      grid: source.pack(),
    };
    return fileOf(keys);
  };
  if ((await save(fileName(workspace, '.floodline'), write)) && !lifetime.signal.aborted) markSavedAsFile();
}

export function linkPart(workspace: Workspace): TemplateResult {
  const t = exportText();
  const keys = portableKeys(workspace);
  const saveButton = (look: string): TemplateResult =>
    html`<button class=${look} @click=${() => saveSession(workspace)}>${t.saveFile}</button>`;
  if (!keys && savedGrid.value.isSettling) return note(t.preparing);
  if (!keys)
    return html`<p>${t.tooLarge(workspace.session.naming.nouns)}</p><div class="actions">${saveButton('primary')}</div>`;
  const link = linkTo(keys);
  return html`${copyField(t.link, () => link, t.copyLink, 'primary')}
    <p class="quiet">${t.linkOpens} ${link.length > LONGEST_SAFE_LINK ? t.longLink(amount(link.length)) : nothing} ${saveButton('link')}</p>
    ${keys.code || keys.against ? html`<p class="caution" data-testid="carries-code">${t.carriesCode}</p>` : nothing}
    ${localLinkCaution()}`;
}

function embedCode(workspace: Workspace, keys: Keys, { from, to }: StepRange): string {
  const looped = isLooped.value && from < to ? { loop: `${from}-${to}`, step: String(from), view: undefined } : {};
  // Of the activities, only the proof makes sense without the side column.
  const proof = keys.view?.startsWith('proof') ? keys.view : undefined;
  const answer = workspace.view.hidesAnswer() ? 'hidden' : undefined;
  // An inert document escapes the attributes, and fetches nothing.
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  const attributes = {
    src: linkTo({ ...keys, homework: undefined, view: proof, mode: 'embed', answer, ...looped }),
    title: `Floodline: ${wordsOf(workspace.session.problem).name}`,
    width: '100%',
    height: '560',
    loading: 'lazy',
    style: 'box-sizing: border-box; max-width: 100%; border: 1px solid #8886; border-radius: 8px',
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

export function embedPart(workspace: Workspace, range: RangeField): TemplateResult {
  const t = exportText();
  const keys = portableKeys(workspace);
  if (!keys) return note(savedGrid.value.isSettling ? t.preparing : t.tooLargeToEmbed(workspace.session.naming.nouns));
  if (workspace.program.value) return note(t.embedLacksCode);
  return html`${note(t.embedAbout)}
    <div class="actions">${checkbox(t.loop, isLooped)}${isLooped.value ? range.view(false) : nothing}</div>
    ${copyField(t.embedCode, () => embedCode(workspace, keys, range.value), t.copyCode)}`;
}
