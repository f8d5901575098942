// Shares a long note out among several slides, so that none of it is cut off or too small to read.

import { emsInLine, emsOf, TITLE_BOX } from './deck.ts';

export interface NotePart {
  paragraphs: string[];
  /** The most that they take. */
  lines: number;
}

/** A word with the spaces after it. One that is longer than any line comes in pieces. */
const WORD = /\S{1,30}\s*|\s+/gu;

function linesOf(paragraph: string, room: number): string[] {
  const lines = [''];
  for (const word of paragraph.match(WORD) ?? []) {
    const longer = lines.at(-1) + word;
    if (emsOf(longer) > room) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** `size` is in points. An empty note is one part too. */
export function noteParts(note: string, size: number, mostLines: number): NotePart[] {
  let part: NotePart = { paragraphs: [], lines: 0 };
  const parts = [part];
  for (const paragraph of note.trimEnd().split(/\r\n?|\n/)) {
    for (const [nth, line] of linesOf(paragraph, emsInLine(TITLE_BOX.w, size)).entries()) {
      if (part.lines === mostLines) {
        part = { paragraphs: [], lines: 0 };
        parts.push(part);
      }
      const goesOn = nth > 0 && part.lines > 0;
      part.paragraphs.push(goesOn ? part.paragraphs.pop() + line : line);
      part.lines += 1;
    }
  }
  return parts;
}
