// Share: the link first, and behind it a picture, an animation, slides, a handout or an embed.
import './dialog.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { until } from 'lit-html/directives/until.js';
import { terms } from '../../catalog/terms.ts';
import { amount } from '../../i18n/format.ts';
import type { Workspace } from '../../model/workspace.ts';
import { outcome, outcomeLine } from '../../panels/hand-over/hand-over.ts';
import { picker, setter } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { themeName } from '../../ui/theme.ts';
import type { Host } from '../feature.ts';
import { deckButtons, type Export, exportButtons } from './buttons.ts';
import { type Deck, makeDeck } from './deck.ts';
import { checkbox, fileName, note, RangeField } from './fields.ts';
import { withFilm, withProgramFilm } from './film.ts';
import { gifFrames, makeGif } from './gif.ts';
import { makeHandout } from './handout/index.ts';
import { programHandout } from './handout/program.ts';
import { cancel, type Job, progress, Refusal, save } from './job.ts';
import { embedPart, linkPart } from './link.ts';
import { chosenParts, partsField } from './parts.ts';
import { makePng, screenImage } from './png.ts';
import { slidesOf } from './printed-deck.ts';
import { exportText } from './text.ts';
import { type StepRange, walk } from './walker.ts';

const TABS = ['picture', 'animation', 'slides', 'handout', 'embed'] as const;
const MOST_FRAMES = 400;
const MOST_LARGE_FRAMES = 100;
const LARGE_GRID = 2500;
const MOST_FIGURES = 24;
const USUAL_FIGURES = 6;
const MOST_SLIDES = 120;
const RATES = [0.5, 1, 2, 5, 10];

const tab = signal<(typeof TABS)[number]>('picture');
const rate = signal(2);
const isBlank = signal(true);

/** Stops the making of the preview, which on a long run takes a while. */
let previewing = new AbortController();

function sampling({ from, to, by }: StepRange, most: number): string {
  const t = exportText();
  const count = to - from + 1;
  if (by !== 'step') return t.atMost(most);
  return count > most ? t.sampled(most, amount(count)) : t.pictures(count);
}

/** Made again when the choice of parts, or the step that it shows, changes. */
function preview({ workspace }: Host, step: number, make: (job: Job) => Promise<unknown>): TemplateResult {
  const t = exportText();
  const made = (): unknown => {
    previewing.abort();
    previewing = new AbortController();
    return until(
      make({ signal: previewing.signal, report() {} }).catch((error: unknown) => {
        if (error instanceof Refusal) return note(error.reason());
        if (!(error instanceof DOMException)) throw error;
        return note(t.failed);
      }),
    );
  };
  return html`<div class="preview" role="img" aria-label=${t.preview}
    >${guard([workspace.session, workspace.activePlayer.reach > 0, step, themeName(), t, chosenParts(workspace).join(), chosenParts(workspace, true).join()], made)}</div>`;
}

/** The step on screen if it is in the range, but not the first, which shows nothing yet. */
function sampleOf({ activePlayer: player }: Workspace, { from, to }: StepRange): StepRange {
  const position = player.position.value;
  const step = position > from && position <= to ? position : Math.ceil((from + to) / 2);
  return { from: step, to: step, by: 'step' };
}

function picturePart(host: Host): TemplateResult {
  const { workspace } = host;
  const t = exportText();
  const step = workspace.activePlayer.position.value;
  return html`${partsField(workspace, true)}${preview(host, step, (job) => screenImage(host, job))}
    ${exportButtons([t.savePng, () => save(fileName(workspace, `-${step}.png`), (job) => makePng(host, job))])}`;
}

function animationPart(host: Host, range: RangeField): TemplateResult {
  const { workspace } = host;
  const t = exportText();
  const { grid } = workspace.session;
  const sample = sampleOf(workspace, range.value);
  const most = grid.rows * grid.cols > LARGE_GRID ? MOST_LARGE_FRAMES : MOST_FRAMES;
  const rates = RATES.map((value) => ({ value, text: terms().perSecond(value) }));
  const make = (job: Job): Promise<Blob> =>
    withFilm(host, job, (film) => makeGif(gifFrames(film, range.value, most), rate.value));
  const first = (job: Job): Promise<unknown> =>
    withFilm(host, job, async (film) => {
      for await (const { context } of gifFrames(film, sample, 1)) return context.canvas;
      return nothing;
    });
  return html`<div class="actions">${range.view(true)}${picker(t.rate, rates, rate.value, setter(rate))}</div>
    ${partsField(workspace)}${preview(host, sample.from, first)}
    ${note(sampling(range.value, most))}${exportButtons([t.saveGif, () => save(fileName(workspace, '.gif'), make)])}`;
}

function slidesPart(host: Host, range: RangeField): TemplateResult {
  const { workspace } = host;
  const sample = sampleOf(workspace, range.value);
  const deckOf = (steps: StepRange, job: Job): Promise<Deck> =>
    withFilm(host, job, (film) => makeDeck(film, steps, MOST_SLIDES));
  return html`<div class="actions">${range.view(true)}</div>
    ${partsField(workspace)}${preview(host, sample.from, async (job) => slidesOf(await deckOf(sample, job)))}
    ${note(sampling(range.value, MOST_SLIDES))}
    ${deckButtons(
      () => fileName(workspace, ''),
      (job) => deckOf(range.value, job),
    )}`;
}

function handoutPart(host: Host, range: RangeField): TemplateResult {
  const t = exportText();
  const program = host.workspace.program.value;
  const saving = (form: 'blank' | 'key' | 'worked') => (): Promise<boolean> =>
    save(fileName(host.workspace, form === 'key' ? '-key.html' : '.html'), (job) =>
      program
        ? withProgramFilm(program, async (film) => programHandout(film, range.value, MOST_FIGURES, form))
        : walk(host, job, (walker) => makeHandout(walker, range.value, MOST_FIGURES, form)),
    );
  const exports: Export[] = isBlank.value
    ? [
        [t.saveHandout, saving('blank')],
        [t.saveKey, saving('key')],
      ]
    : [[t.saveHandout, saving('worked')]];
  return html`<div class="actions">${range.view(true)}</div>
    <div class="actions">${checkbox(t.leaveBlank, isBlank)}</div>
    ${note(`${sampling(range.value, MOST_FIGURES)} ${t.toPrint}`)}${exportButtons(...exports)}`;
}

/** The next few cells' turns: on paper, single steps differ too little. */
function nextTurns({ activePlayer: player, session, program }: Workspace): StepRange {
  const position = player.position.value;
  if (program.value) return { from: position, to: position + USUAL_FIGURES - 1, by: 'step' };
  const lastTurn = player.positionAfter(position === 0 ? USUAL_FIGURES : USUAL_FIGURES - 1, 'cell');
  // A forest's turns are shown when they are done, so there is nothing to show of one that only begins.
  const to = session.lanes[0].notation.sets && lastTurn !== session.total ? lastTurn - 1 : lastTurn;
  return { from: Math.max(1, position), to: Math.max(to, position), by: 'cell' };
}

export function showShare(host: Host): void {
  const { workspace } = host;
  const whole = new RangeField(workspace, {
    from: 0,
    to: Number.POSITIVE_INFINITY,
    by: workspace.activePlayer.stride.value,
  });
  const few = new RangeField(workspace, nextTurns(workspace));
  const parts = {
    picture: () => picturePart(host),
    animation: () => animationPart(host, whole),
    slides: () => slidesPart(host, whole),
    handout: () => handoutPart(host, few),
    embed: () => embedPart(workspace, whole),
  };
  // An activity takes over stepping to keep the steps to come from the learner.
  const isAhead = (): boolean => tab.value !== 'picture' && workspace.view.activity.value?.step !== undefined;
  const turnTo = (name: (typeof TABS)[number]): void => {
    tab.value = name;
    outcome.value = undefined;
  };
  const tabButton = (name: (typeof TABS)[number]): TemplateResult =>
    html`<button class="plain" aria-pressed=${tab.value === name} ?disabled=${progress.value !== undefined} @click=${() => turnTo(name)}>${exportText().tabs[name]}</button>`;
  outcome.value = undefined;
  openDialog({
    title: () => exportText().share,
    body: () => html`<div class="share">
      ${linkPart(workspace)}
      <div class="forms" role="group" aria-label=${exportText().otherForms}>${TABS.map(tabButton)}</div>
      <div class="form">${keyed(tab.value, isAhead() ? note(exportText().notWhileAsked) : parts[tab.value]())}</div>
      ${outcomeLine()}
    </div>`,
    closed() {
      previewing.abort();
      cancel();
    },
  });
}
