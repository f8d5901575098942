// A deck as a PowerPoint file, whose title and sentences are text that can be edited.

import PptxGenJS from 'pptxgenjs';
import { language } from '../../i18n/language.ts';
import type { Deck, TextBox } from './deck.ts';

const TYPE = 'application/vnd.openxmlformats-officedocument.presentationml.presentation';

const hex = (colour: number): string => colour.toString(16).padStart(6, '0');

/** XML has no way to write these, and a user's program may have printed one. */
const writable = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');

export async function makePowerPoint({ title, theme, slides }: Deck): Promise<Blob> {
  const file = Object.assign(new PptxGenJS(), {
    layout: 'LAYOUT_WIDE',
    title: writable(title),
    author: '',
    company: '',
    subject: 'Floodline',
  });
  const style = { color: hex(theme.ink), lang: language.value === 'ko' ? 'ko-KR' : 'en-GB', margin: 0 };
  const runsOf = ({ paragraphs }: TextBox): PptxGenJS.TextProps[] =>
    paragraphs.flatMap((spans) =>
      spans.map(({ text, isBold }, nth) => ({
        text: writable(text),
        options: { bold: isBold, breakLine: nth === spans.length - 1 },
      })),
    );
  const placeOf = ({ x, y, w, h, size }: TextBox): PptxGenJS.TextPropsOptions => ({
    ...style,
    x,
    y,
    w,
    h,
    fontSize: size,
    align: 'left',
  });
  const heading = slides[0]?.title;
  file.defineSlideMaster({
    title: 'Step',
    background: { color: hex(theme.paper) },
    objects: heading
      ? [{ placeholder: { options: { ...placeOf(heading), name: 'title', type: 'title', valign: 'middle' } } }]
      : [],
  });
  for (const { picture, sentences } of slides) {
    const slide = file.addSlide({ masterName: 'Step' });
    if (heading) slide.addText(runsOf(heading), { placeholder: 'title' });
    if (picture) {
      const { description, ...image } = picture;
      slide.addImage({ ...image, altText: writable(description) });
    }
    for (const sentence of sentences) slide.addText(runsOf(sentence), { ...placeOf(sentence), valign: 'top' });
  }
  return new Blob([(await file.write({ outputType: 'blob' })) as Blob], { type: TYPE });
}
