// Pictures of a user's program: its code, its stage, its variables and containers, and the sentence.

import { amount, plainText } from '../../i18n/format.ts';
import { THEMES } from '../../model/palette.ts';
import type { ProgramFilm, ProgramFrame } from '../../model/program.ts';
import { drawStage, roomIn } from '../../render/program/index.ts';
import type { Size } from '../../render/renderer.ts';
import { css } from '../../ui/colour.ts';
import { yieldToBrowser } from '../../ui/scheduling.ts';
import { themeName } from '../../ui/theme.ts';
import type { Frame, FramePlan } from './frames.ts';
import type { Job } from './job.ts';
import { contextOf, fontOf, LINE, PADDING, wrap, writeLines } from './step-image.ts';
import { exportText } from './text.ts';
import { evenStops, type StepRange } from './walker.ts';

const CODE_TYPE = 14;
const CODE_LINE = 21;
/** Of the monospaced type, in pixels. */
const LETTER = 0.6 * CODE_TYPE;
const MOST_CODE_LETTERS = 62;
const PANEL_LETTERS = 26;

export const stopsOf = ({ from, to }: StepRange, most: number): number[] =>
  evenStops(from, to, Math.min(most, to - from + 1));

const cut = (text: string, letters: number): string =>
  text.length > letters ? `${text.slice(0, letters - 1)}…` : text;

function useCodeFont(context: CanvasRenderingContext2D, colour: number): void {
  context.font = `${CODE_TYPE}px ${getComputedStyle(document.documentElement).getPropertyValue('--mono')}`;
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  context.fillStyle = css(colour);
}

/** The lines round the one that runs. */
function drawCode(
  context: CanvasRenderingContext2D,
  code: string[],
  line: number | undefined,
  { width, height }: Size,
): void {
  const { ink, muted, frontierWash } = THEMES[themeName()];
  const room = Math.floor(height / CODE_LINE);
  const page = Math.ceil(room / 2);
  const first = Math.max(0, Math.min(Math.floor(((line ?? 0) - room / 4) / page) * page, code.length - room));
  for (const [nth, text] of code.slice(first, first + room).entries()) {
    const y = (nth + 0.5) * CODE_LINE;
    context.fillStyle = css(frontierWash);
    if (first + nth + 1 === line) context.fillRect(0, y - CODE_LINE / 2, width, CODE_LINE);
    useCodeFont(context, muted);
    context.fillText(String(first + nth + 1).padStart(3), 0, y);
    useCodeFont(context, ink);
    context.fillText(cut(text, MOST_CODE_LETTERS), 4 * LETTER, y, width - 4 * LETTER);
  }
}

function drawPanels(context: CanvasRenderingContext2D, panels: ProgramFrame['panels'], { width, height }: Size): void {
  const { ink, muted } = THEMES[themeName()];
  const room = Math.max(2, Math.floor(height / CODE_LINE / Math.max(1, panels.length)) - 1);
  let y = CODE_LINE / 2;
  for (const { title, lines } of panels) {
    const packed: string[] = [];
    for (const item of lines) {
      const joined = `${packed.at(-1)}  ${item}`;
      if (packed.length > 0 && joined.length <= PANEL_LETTERS && !item.includes('  '))
        packed[packed.length - 1] = joined;
      else packed.push(cut(item, 1.3 * PANEL_LETTERS));
    }
    useCodeFont(context, muted);
    context.font = fontOf(true, CODE_TYPE);
    context.fillText(plainText(title), 0, y, width);
    useCodeFont(context, ink);
    for (const [nth, text] of packed.slice(0, room).entries()) {
      y += CODE_LINE;
      context.fillText(nth === room - 1 && packed.length > room ? '…' : text, 0, y, width);
    }
    y += 1.3 * CODE_LINE;
  }
}

export async function* programFrames(
  film: ProgramFilm,
  job: Job,
  range: StepRange,
  most: number,
  { room, scale, parts }: FramePlan,
): AsyncGenerator<Frame> {
  const theme = THEMES[themeName()];
  const stage = { width: Math.round(0.6 * room.width), height: room.height };
  const letters = Math.min(MOST_CODE_LETTERS, Math.max(...film.code.map((text) => text.length)));
  const code = { width: parts.includes('code') ? Math.round((letters + 5) * LETTER) : 0, height: room.height };
  const panels = { width: parts.includes('panels') ? Math.round(PANEL_LETTERS * LETTER) : 0, height: room.height };
  const width = code.width + stage.width + panels.width + 4 * PADDING;
  const stops = stopsOf(range, most);
  const ruler = contextOf({ width: 1, height: 1 }, 1);
  const linesOf = (sentence: string): ReturnType<typeof wrap> =>
    parts.includes('sentence') ? wrap(ruler, sentence, width - 2 * PADDING) : [];
  const lines = Math.max(...stops.map((step) => linesOf(film.frameAt(step, [1, 1]).sentence).length));
  const top = LINE + PADDING;
  const height = top + room.height + lines * LINE + PADDING;
  const context = contextOf({ width, height }, scale);
  const within = (left: number, size: Size, draw: () => void): void => {
    if (size.width === 0) return;
    context.save();
    context.translate(left, top);
    context.beginPath();
    context.rect(0, 0, size.width, size.height);
    context.clip();
    draw();
    context.restore();
  };
  for (const [nth, step] of stops.entries()) {
    await yieldToBrowser();
    job.signal.throwIfAborted();
    const frame = film.frameAt(step, roomIn(stage));
    const left = code.width + 2 * PADDING;
    const shouldBe = film.hidesAnswer ? undefined : (value: string): string[] => [`→ ${value}`];
    context.fillStyle = css(theme.paper);
    context.fillRect(0, 0, width, height);
    within(PADDING, code, () => drawCode(context, film.code, frame.line, code));
    within(left, stage, () => drawStage(context, stage, frame.picture, { theme, shouldBe }));
    within(left + stage.width + PADDING, panels, () => drawPanels(context, frame.panels, panels));
    const heading = `${exportText().stepNumber(amount(step))} · ${plainText(frame.caption)}`;
    writeLines(
      context,
      [[{ text: heading, x: 0, isBold: false }]],
      [PADDING, PADDING / 2],
      theme.muted,
      15,
      width - 2 * PADDING,
    );
    writeLines(context, linesOf(frame.sentence), [PADDING, top + room.height + PADDING / 2], theme.ink);
    yield { context, sentences: [frame.sentence], isLast: nth === stops.length - 1 };
    job.report((nth + 1) / stops.length);
  }
}
