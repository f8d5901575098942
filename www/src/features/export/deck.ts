// A range of steps as 16:9 slides, before they become a PowerPoint file or pages to print. Lengths are in inches.

import { plainText, withBareNames } from '../../i18n/format.ts';
import { THEMES, type Theme } from '../../model/palette.ts';
import type { Size } from '../../render/renderer.ts';
import { themeName } from '../../ui/theme.ts';
import type { Film } from './film.ts';
import type { StepRange } from './walker.ts';

export const SLIDE = { w: 40 / 3, h: 7.5 };
const MARGIN = 0.4;
export const TITLE_BOX = { x: MARGIN, y: 0.2, w: SLIDE.w - 2 * MARGIN, h: 0.8 };
export const LEADING = 1.25;
const SENTENCE_HEIGHT = 1.15;
const GAP = 0.3;
export const ROOM = { width: 900, height: 440 };
const SCALE = 1.75;
const TYPE_SIZES = [24, 22, 20, 18, 16, 14, 12, 10];

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Span {
  text: string;
  isBold: boolean;
}

export interface TextBox extends Box {
  paragraphs: Span[][];
  /** In points. */
  size: number;
}

export interface Slide {
  title: TextBox | undefined;
  picture: (Box & { data: string; description: string }) | undefined;
  sentences: TextBox[];
}

export interface Deck {
  title: string;
  theme: Theme;
  slides: Slide[];
}

/** For our own sentences, which have `**` round what is bold. */
const spansOf = (text: string): Span[] =>
  withBareNames(text)
    .replaceAll('`', '')
    .split('**')
    .flatMap((part, nth) => (part ? [{ text: part, isBold: nth % 2 === 1 }] : []));

/** The reader's fonts are unknown, so letters are taken as wide. */
export const emsOf = (text: string): number => text.replace(/[\u1100-\u{10ffff}]/gu, '..').length * 0.53;

/** A line's end is taken as wasted. */
export const emsInLine = (width: number, size: number): number => (width * 72) / size - 4;

function sizeToFit(texts: string[], { w, h }: Box, largest: number): number {
  const ems = Math.max(...texts.map((text) => emsOf(plainText(text))));
  const fits = (size: number): boolean =>
    size <= largest && Math.ceil(ems / emsInLine(w, size)) * size * LEADING <= h * 72;
  return TYPE_SIZES.find(fits) ?? 10;
}

export const titleOf = (text: string): TextBox => ({
  ...TITLE_BOX,
  paragraphs: [[{ text, isBold: true }]],
  size: sizeToFit([text], TITLE_BOX, 24),
});

/** As large as fits between two heights, in the middle. */
export function boxBetween({ width, height }: Size, top: number, bottom: number): Box {
  const fit = Math.min((SLIDE.w - MARGIN) / width, (bottom - top) / height);
  return { x: (SLIDE.w - width * fit) / 2, y: (top + bottom - height * fit) / 2, w: width * fit, h: height * fit };
}

export async function makeDeck(film: Film, range: StepRange, most: number): Promise<Deck> {
  const { parts, lanes, title = 'Floodline' } = film;
  const theme = THEMES[themeName()];
  const hasTitle = parts.includes('question');
  const hasSentence = parts.includes('sentence');
  const { w } = TITLE_BOX;
  const top = TITLE_BOX.y + (hasTitle ? TITLE_BOX.h : 0);
  const bottom = SLIDE.h - TITLE_BOX.y - (hasSentence ? SENTENCE_HEIGHT : 0);
  const sentenceBox = (nth: number): Box => ({
    x: MARGIN + (nth * (w + GAP)) / lanes,
    y: bottom,
    w: (w + GAP) / lanes - GAP,
    h: SENTENCE_HEIGHT,
  });
  const plan = { room: ROOM, scale: SCALE, parts: parts.filter((part) => part !== 'question' && part !== 'sentence') };
  const drawn: { picture: Slide['picture']; sentences: string[] }[] = [];
  for await (const { context, sentences } of film.frames(range, most, plan)) {
    const box = boxBetween(context.canvas, top, bottom);
    const picture = { ...box, data: context.canvas.toDataURL(), description: plainText(sentences.join(' ')) };
    drawn.push({ picture, sentences: hasSentence ? sentences : [] });
  }
  const size = sizeToFit(
    drawn.flatMap(({ sentences }) => sentences),
    sentenceBox(0),
    20,
  );
  const slides = drawn.map(({ picture, sentences }) => ({
    title: hasTitle ? titleOf(plainText(title)) : undefined,
    picture,
    sentences: sentences.map((text, nth) => ({ ...sentenceBox(nth), paragraphs: [spansOf(text)], size })),
  }));
  return { title, theme, slides };
}
