// Share: the link first, and behind it a picture, an animation, a handout or an embed.
import './dialog.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { wordsOf } from '../../catalog/index.ts';
import { terms } from '../../catalog/terms.ts';
import { amount } from '../../i18n/format.ts';
import type { Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { FILE_MARK, formatFragment, type Keys, linkTo } from '../../persistence/fragment.ts';
import { markSavedAsFile, savedGrid } from '../../persistence/saved-grid.ts';
import { viewKeys } from '../../persistence/view-keys.ts';
import { picker, setter } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { themeName } from '../../ui/theme.ts';
import type { Host } from '../feature.ts';
import { checkbox, copyField, finishTyping, RangeField } from './fields.ts';
import { makeGif } from './gif.ts';
import { makeHandout } from './handout.ts';
import { cancel, type Job, outcome, progress, save } from './job.ts';
import { makePng, screenImage } from './png.ts';
import { exportText } from './text.ts';
import type { StepRange } from './walker.ts';

const TABS = ['picture', 'animation', 'handout', 'embed'] as const;
/** Longer links are cut short by some chat and mail programs. */
const LONGEST_SAFE_LINK = 2000;
const [MOST_FRAMES, MOST_LARGE_FRAMES, LARGE_GRID] = [400, 100, 2500];
const [MOST_FIGURES, USUAL_FIGURES] = [24, 6];
const RATES = [0.5, 1, 2, 5, 10];

const tab = signal<(typeof TABS)[number]>('picture');
const rate = signal(2);
const [isBlank, hasKey, isLooped] = [signal(true), signal(true), signal(false)];

const fileName = (session: Session, ending: string): string =>
  `${[session.problem, ...session.methods].join('-')}${ending}`;
const note = (text: string): TemplateResult => html`<p class="quiet">${text}</p>`;

/** The keys that another browser can open, if the grid fits in a link. */
const portableKeys = (workspace: Workspace): Keys | undefined =>
  savedGrid.value.keys && !savedGrid.value.keys.stored
    ? { ...viewKeys(workspace), ...savedGrid.value.keys }
    : undefined;

async function saveSession(workspace: Workspace): Promise<void> {
  const mine = workspace.session;
  const write = async (): Promise<Blob> => {
    const { source } = mine;
    const keys = portableKeys(workspace) ?? {
      ...viewKeys(workspace),
      size: `${source.rows}x${source.cols}`,
      grid: source.pack(),
    };
    return new Blob([FILE_MARK, formatFragment(keys), '\n'], { type: 'application/octet-stream' });
  };
  if ((await save(fileName(workspace.session, '.floodline'), write)) && workspace.session === mine) markSavedAsFile();
}

function whereItPoints(): TemplateResult | typeof nothing {
  const t = exportText();
  const isLocalServer = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  if (location.protocol !== 'file:' && !isLocalServer) return nothing;
  return html`<p class="caution" data-testid="local">${isLocalServer ? t.localServer : t.localFile}</p>`;
}

function linkPart(workspace: Workspace): TemplateResult {
  const [t, keys] = [exportText(), portableKeys(workspace)];
  const saveButton = (look: string): TemplateResult =>
    html`<button class=${look} @click=${() => saveSession(workspace)}>${t.saveFile}</button>`;
  if (!keys && savedGrid.value.isSettling) return note(t.preparing);
  if (!keys) return html`<p>${t.tooLarge}</p><div class="actions">${saveButton('primary')}</div>`;
  const link = linkTo(keys);
  return html`${copyField(t.link, () => link, t.copyLink, 'primary')}
    <p class="quiet">${t.linkOpens} ${link.length > LONGEST_SAFE_LINK ? t.longLink(amount(link.length)) : nothing} ${saveButton('link')}</p>
    ${keys.code ? html`<p class="caution" data-testid="carries-code">${t.carriesCode}</p>` : nothing}
    ${whereItPoints()}`;
}

/** The button keeps its place and the focus while it turns into Cancel. */
function exportButton(label: string, name: string, make: (job: Job) => Promise<Blob>): TemplateResult {
  const [t, share] = [exportText(), progress.value];
  const press = (event: Event): void => {
    finishTyping(event);
    if (progress.value === undefined) void save(name, make);
    else cancel();
  };
  return html`<div class="actions">
    <button @click=${press}>${share === undefined ? label : t.cancel}</button>
    ${share === undefined ? nothing : html`<progress aria-label=${t.working} value=${share}></progress>`}
  </div>`;
}

function sampling({ from, to, by }: StepRange, most: number): string {
  const [t, count] = [exportText(), to - from + 1];
  if (by !== 'step') return t.atMost(most);
  return count > most ? t.sampled(most, amount(count)) : t.pictures(count);
}

function picturePart(host: Host): TemplateResult {
  const { workspace } = host;
  const { player } = workspace;
  const t = exportText();
  const preview = (): HTMLCanvasElement => Object.assign(screenImage(host), { role: 'img', ariaLabel: t.preview });
  return html`${guard([workspace.session, player.position.value, themeName(), t], preview)}
    ${exportButton(t.savePng, fileName(workspace.session, `-${player.position.value}.png`), () => makePng(host))}`;
}

function animationPart(host: Host, range: RangeField): TemplateResult {
  const { workspace } = host;
  const [t, { grid }] = [exportText(), workspace.session];
  const most = grid.rows * grid.cols > LARGE_GRID ? MOST_LARGE_FRAMES : MOST_FRAMES;
  const rates = RATES.map((value) => ({ value, text: terms().perSecond(value) }));
  const make = (job: Job): Promise<Blob> => makeGif(host, range.value, most, rate.value, job);
  return html`<div class="actions">${range.view(true)}${picker(t.rate, rates, rate.value, setter(rate))}</div>
    ${note(sampling(range.value, most))}${exportButton(t.saveGif, fileName(workspace.session, '.gif'), make)}`;
}

function handoutPart(host: Host, range: RangeField): TemplateResult {
  const t = exportText();
  const make = (job: Job): Promise<Blob> =>
    makeHandout(host, range.value, MOST_FIGURES, { isBlank: isBlank.value, hasKey: hasKey.value }, job);
  return html`<div class="actions">${range.view(true)}</div>
    <div class="actions">${checkbox(t.leaveBlank, isBlank)}${checkbox(t.addKey, hasKey, !isBlank.value)}</div>
    ${note(`${sampling(range.value, MOST_FIGURES)} ${t.toPrint}`)}${exportButton(t.saveHandout, fileName(host.workspace.session, '.html'), make)}`;
}

function embedCode(workspace: Workspace, keys: Keys, { from, to }: StepRange): string {
  const looped = isLooped.value && from < to ? { loop: `${from}-${to}`, step: String(from), view: undefined } : {};
  // Of the activities, only the proof makes sense without the side column.
  const proof = keys.view?.startsWith('proof') ? keys.view : undefined;
  // An inert document escapes the attributes, and fetches nothing.
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  const attributes = {
    src: linkTo({ ...keys, code: undefined, view: proof, mode: 'embed', ...looped }),
    title: `Floodline: ${wordsOf(workspace.session.problem).name}`,
    width: '100%',
    height: '560',
    loading: 'lazy',
    style: 'border: 1px solid #8886; border-radius: 8px',
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

function embedPart(workspace: Workspace, range: RangeField): TemplateResult {
  const [t, keys] = [exportText(), portableKeys(workspace)];
  if (!keys) return note(savedGrid.value.isSettling ? t.preparing : t.tooLargeToEmbed);
  if (workspace.session.lanes.some(({ own }) => own)) return note(t.embedLacksCode);
  return html`${note(t.embedAbout)}
    <div class="actions">${checkbox(t.loop, isLooped)}${isLooped.value ? range.view(false) : nothing}</div>
    ${copyField(t.embedCode, () => embedCode(workspace, keys, range.value), t.copyCode)}`;
}

/** The next few cells' turns: on paper, single steps differ too little. */
function nextTurns(workspace: Workspace): StepRange {
  const { player } = workspace;
  const [{ run }] = workspace.session.lanes;
  run.advance(player.position.value === 0 ? USUAL_FIGURES : USUAL_FIGURES - 1, 'cell');
  const to = run.moment().taken;
  run.seek(player.position.value);
  return { from: Math.max(1, player.position.value), to: Math.max(to, player.position.value), by: 'cell' };
}

export function showShare(host: Host): void {
  const { workspace } = host;
  const whole = new RangeField(workspace, { from: 0, to: Number.POSITIVE_INFINITY, by: workspace.player.stride.value });
  const few = new RangeField(workspace, nextTurns(workspace));
  const parts = {
    picture: () => picturePart(host),
    animation: () => animationPart(host, whole),
    handout: () => handoutPart(host, few),
    embed: () => embedPart(workspace, whole),
  };
  const turnTo = (name: (typeof TABS)[number]): void => {
    [tab.value, outcome.value] = [name, undefined];
  };
  const tabButton = (name: (typeof TABS)[number]): TemplateResult =>
    html`<button class="plain" aria-pressed=${tab.value === name} ?disabled=${progress.value !== undefined} @click=${() => turnTo(name)}>${exportText().tabs[name]}</button>`;
  outcome.value = undefined;
  openDialog({
    title: () => exportText().share,
    body: () => html`<div class="share">
      ${linkPart(workspace)}
      <div class="forms" role="group" aria-label=${exportText().otherForms}>${TABS.map(tabButton)}</div>
      <div class="form">${keyed(tab.value, parts[tab.value]())}</div>
      <p class="outcome" role="status" data-testid="outcome">${outcome.value?.()}</p>
    </div>`,
    closed: cancel,
  });
}
