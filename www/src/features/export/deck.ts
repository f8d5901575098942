// A range of steps as 16:9 slides, before they become a PowerPoint file or pages to print. Lengths are in inches.

import { plainText, withBareNames } from '../../i18n/format.ts';
import { THEMES, type Theme } from '../../model/palette.ts';
import { themeName } from '../../ui/theme.ts';
import type { Film } from './film.ts';
import type { StepRange } from './walker.ts';

export const SLIDE = { w: 40 / 3, h: 7.5 };
const MARGIN = 0.4;
const TITLE_HEIGHT = 0.8;
const SENTENCE_HEIGHT = 1.15;
const GAP = 0.3;
const ROOM = { width: 900, height: 440 };
const SCALE = 1.75;
const TYPE_SIZES = [24, 22, 20, 18, 16, 14, 12, 10];

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Text with `**` round what is bold, and its size in points. */
export interface TextBox extends Box {
  text: string;
  size: number;
}

export interface Slide {
  title: TextBox | undefined;
  picture: Box & { data: string; description: string };
  sentences: TextBox[];
}

export interface Deck {
  title: string;
  theme: Theme;
  slides: Slide[];
}

export const spansOf = (text: string): { text: string; isBold: boolean }[] =>
  withBareNames(text)
    .replaceAll('`', '')
    .split('**')
    .flatMap((part, nth) => (part ? [{ text: part, isBold: nth % 2 === 1 }] : []));

/** The reader's fonts are unknown, so letters are taken as wide, and a line's end as wasted. */
function sizeToFit(texts: string[], { w, h }: Box, largest: number): number {
  const ems = Math.max(...texts.map((text) => plainText(text).replace(/[가-힣]/g, '..').length * 0.53));
  const fits = (size: number): boolean =>
    size <= largest && Math.ceil(ems / ((w * 72) / size - 4)) * size * 1.25 <= h * 72;
  return TYPE_SIZES.find(fits) ?? 10;
}

export async function makeDeck(film: Film, range: StepRange, most: number): Promise<Deck> {
  const { parts, lanes, title = 'Floodline' } = film;
  const theme = THEMES[themeName()];
  const hasTitle = parts.includes('question');
  const hasSentence = parts.includes('sentence');
  const w = SLIDE.w - 2 * MARGIN;
  const titleBox = { x: MARGIN, y: 0.2, w, h: TITLE_HEIGHT };
  const [top, bottom] = [hasTitle ? titleBox.y + titleBox.h : 0.2, SLIDE.h - 0.2 - (hasSentence ? SENTENCE_HEIGHT : 0)];
  const sentenceBox = (nth: number): Box => ({
    x: MARGIN + (nth * (w + GAP)) / lanes,
    y: bottom,
    w: (w + GAP) / lanes - GAP,
    h: SENTENCE_HEIGHT,
  });
  const plan = { room: ROOM, scale: SCALE, parts: parts.filter((part) => part !== 'question' && part !== 'sentence') };
  const drawn: { picture: Slide['picture']; sentences: string[] }[] = [];
  for await (const { context, sentences } of film.frames(range, most, plan)) {
    const { width, height } = context.canvas;
    const fit = Math.min((SLIDE.w - MARGIN) / width, (bottom - top) / height);
    const box = {
      x: (SLIDE.w - width * fit) / 2,
      y: (top + bottom - height * fit) / 2,
      w: width * fit,
      h: height * fit,
    };
    const picture = { ...box, data: context.canvas.toDataURL(), description: plainText(sentences.join(' ')) };
    drawn.push({ picture, sentences: hasSentence ? sentences : [] });
  }
  const size = sizeToFit(
    drawn.flatMap(({ sentences }) => sentences),
    sentenceBox(0),
    20,
  );
  const slides = drawn.map(({ picture, sentences }) => ({
    title: hasTitle ? { ...titleBox, text: `**${title}**`, size: sizeToFit([title], titleBox, 24) } : undefined,
    picture,
    sentences: sentences.map((text, nth) => ({ ...sentenceBox(nth), text, size })),
  }));
  return { title, theme, slides };
}
