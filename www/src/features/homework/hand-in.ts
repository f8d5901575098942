// What a student hands in: one line, which holds their replies and no score. docs/homework.md defines it.

import { deflate, inflate } from '../../persistence/deflate.ts';
import { LinkError } from '../../persistence/fragment.ts';
import { isRecord } from '../../persistence/progress.ts';
import { type Answered, areAnswered } from '../../quiz/questions.ts';
import { tidyName, VERSION } from './assignment.ts';
import { MOST_ATTEMPTS } from './exercise.ts';
import { HAND_IN_MARK } from './mark.ts';

export const LONGEST_NAME = 60;
const LONGEST_WORK = 20_000;

export interface Work {
  homework: string;
  name: string;
  /** Which of the student's grids they were given. */
  attempt: number;
  answered: Answered[];
  /** The grid that they have built, packed. */
  grid?: string | undefined;
}

export const isWork = (work: unknown): work is Work =>
  isRecord(work) &&
  typeof work.homework === 'string' &&
  typeof work.name === 'string' &&
  typeof work.attempt === 'number' &&
  Number.isInteger(work.attempt) &&
  work.attempt >= 0 &&
  work.attempt < MOST_ATTEMPTS &&
  areAnswered(work.answered) &&
  ['string', 'undefined'].includes(typeof work.grid);

/** The name in front is for people, and for telling whose a damaged line was. */
export const lineOf = async (work: Work): Promise<string> =>
  `${work.name} ${HAND_IN_MARK}${VERSION}:${await deflate(new Blob([JSON.stringify(work)]), Number.POSITIVE_INFINITY)};`;

export interface FoundHandIn {
  /** What stands before it on its line. */
  label: string;
  work: Work | 'damaged' | 'newer';
}

/** A mail program may have wrapped the line, and quoted each piece. */
async function workIn(text: string): Promise<FoundHandIn['work']> {
  if (Number.parseInt(text, 10) > Number(VERSION)) return 'newer';
  const [, packed] = /^1:([\w\s>-]+);/.exec(text) ?? [];
  try {
    const work: unknown = packed && JSON.parse(await inflate(packed.replace(/[\s>]/g, ''), LONGEST_WORK));
    return isWork(work) ? work : 'damaged';
  } catch (error) {
    if (error instanceof LinkError || error instanceof SyntaxError) return 'damaged';
    throw error;
  }
}

/** Every hand-in in a text, whatever stands around them. */
export function handInsIn(text: string): Promise<FoundHandIn[]> {
  const pieces = text.split(HAND_IN_MARK);
  const labelBefore = (piece = ''): string =>
    tidyName(
      piece
        .trimEnd()
        .slice(-LONGEST_NAME)
        .split(/[\n\r;]/)
        .at(-1) ?? '',
    );
  return Promise.all(
    pieces.slice(1).map(async (piece, nth) => ({ label: labelBefore(pieces[nth]), work: await workIn(piece) })),
  );
}
