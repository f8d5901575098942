// A teacher's lesson as it travels in a link or a file, version 1. docs/links.md defines it, and it is kept for good.

import { deflate, inflate } from '../../../persistence/deflate.ts';
import { type Keys, LinkError, VERSION } from '../../../persistence/fragment.ts';
import { isRecord } from '../../../persistence/progress.ts';
import { ownText } from './text.ts';

const LESSON_VERSION = 1;
export const MOST_PAGES = 500;

export interface PageContents {
  note: string;
  /** The fragment of a link. */
  scene: string;
}

export interface LessonContents {
  title: string;
  pages: PageContents[];
}

const isPage = (page: unknown): page is PageContents =>
  isRecord(page) && typeof page.note === 'string' && typeof page.scene === 'string';

const damaged = (): LinkError => new LinkError(() => ownText().damaged);

/** `page` comes last, where a chat program that trims punctuation can do no harm. */
export async function packLesson({ title, pages }: LessonContents): Promise<Keys> {
  const json = JSON.stringify({ version: LESSON_VERSION, title, pages });
  return { v: VERSION, lesson: await deflate(new Blob([json]), Number.POSITIVE_INFINITY), page: '1' };
}

/** Throws a `LinkError` unless all of it can be read. */
export async function unpackLesson(packed: string): Promise<LessonContents> {
  const read: unknown = await inflate(packed, undefined, false)
    .then(JSON.parse)
    .catch(() => undefined);
  if (!isRecord(read)) throw damaged();
  const { version, title, pages } = read;
  if (typeof version === 'number' && version > LESSON_VERSION) throw new LinkError(() => ownText().newer);
  if (version !== LESSON_VERSION || typeof title !== 'string') throw damaged();
  if (!Array.isArray(pages) || pages.length === 0 || !pages.every(isPage)) throw damaged();
  if (pages.length > MOST_PAGES) throw new LinkError(() => ownText().tooManyPages(MOST_PAGES));
  return { title, pages: pages.map(({ note, scene }) => ({ note, scene })) };
}
