// Scenes with notes as slides: each scene's picture, with its note as text under it.

import type { TemplateResult } from 'lit-html';
import { THEMES } from '../../model/palette.ts';
import { asFileName } from '../../panels/hand-over/hand-over.ts';
import { notice } from '../../ui/notice.ts';
import { afterPaintIfShown } from '../../ui/scheduling.ts';
import { themeName } from '../../ui/theme.ts';
import type { Host, SlideShow } from '../feature.ts';
import { deckButtons } from './buttons.ts';
import { boxBetween, type Deck, LEADING, ROOM, SLIDE, type Slide, TITLE_BOX, titleOf } from './deck.ts';
import { type Job, Refusal } from './job.ts';
import { type NotePart, noteParts } from './notes.ts';
import { screenImage } from './png.ts';
import { exportText } from './text.ts';

const NOTE_SIZE = 20;
const MOST_NOTE_LINES = 5;
const GAP = 0.1;

/** Whether the scene that was opened is still being solved, sought, proved or fetched. */
function isOnItsWay({ workspace, renderer }: Host): boolean {
  const { program, session, player } = workspace;
  if (program.value) return program.value.isBusy;
  const lacksRelief = workspace.isInRelief && renderer.element.dataset.look !== 'relief';
  const isWorking = notice.value?.progress !== undefined;
  return session.answer.value === undefined || player.awaited.value !== undefined || lacksRelief || isWorking;
}

/** Nothing, for a program that has no record. */
async function pictureOfScreen(host: Host, job: Job): Promise<HTMLCanvasElement | undefined> {
  do {
    await afterPaintIfShown();
    job.signal.throwIfAborted();
  } while (isOnItsWay(host));
  return host.workspace.program.value?.total === 0 ? undefined : screenImage(host, { ...job, report() {} }, ROOM);
}

function slideOf(title: string, canvas: HTMLCanvasElement | undefined, { paragraphs, lines }: NotePart): Slide {
  const top = TITLE_BOX.y + TITLE_BOX.h;
  const h = (lines * NOTE_SIZE * LEADING) / 72 + GAP;
  const y = canvas ? SLIDE.h - TITLE_BOX.y - h : top;
  const spans = paragraphs.map((text) => [{ text, isBold: false }]);
  return {
    title: titleOf(title),
    picture: canvas && {
      ...boxBetween(canvas, top, y - GAP),
      data: canvas.toDataURL(),
      description: paragraphs.join(' '),
    },
    sentences: [{ ...TITLE_BOX, y, h, paragraphs: spans, size: NOTE_SIZE }],
  };
}

const deckOf = (host: Host, { title, notes, withScenes }: SlideShow, job: Job): Promise<Deck> =>
  withScenes(async (open) => {
    const slides: Slide[] = [];
    for (const [nth, note] of notes.entries()) {
      const outcome = await open(nth);
      if (outcome === 'failed') throw new Refusal(() => exportText().pageFailed(nth + 1));
      const canvas = outcome === 'open' ? await pictureOfScreen(host, job) : undefined;
      const text = canvas ? note : `${exportText().noProgramPicture}\n${note}`;
      for (const part of noteParts(text, NOTE_SIZE, MOST_NOTE_LINES)) slides.push(slideOf(title, canvas, part));
      job.report((nth + 1) / notes.length);
    }
    return { title, theme: THEMES[themeName()], slides };
  });

export const slideShowButtons = (host: Host, show: () => SlideShow): TemplateResult =>
  deckButtons(
    () => asFileName(show().title),
    (job) => deckOf(host, show(), job),
  );
