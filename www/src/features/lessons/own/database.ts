// A teacher's lessons in IndexedDB, version 1. docs/links.md defines the form.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { isRecord } from '../../../persistence/progress.ts';
import type { Change, OwnLesson } from './changes.ts';

interface Schema extends DBSchema {
  lessons: { key: 'all'; value: unknown };
  scenes: { key: string; value: string };
}

const STORED_VERSION = 1;

/** What is stored is of a later version, or damaged. It is left as it is. */
export class UnreadableLessons extends Error {}

const hasTexts = (value: unknown, ...names: string[]): value is Record<string, unknown> =>
  isRecord(value) && names.every((name) => typeof value[name] === 'string');

const isLesson = (lesson: unknown): lesson is OwnLesson =>
  hasTexts(lesson, 'id', 'title') &&
  Array.isArray(lesson.pages) &&
  lesson.pages.every((page) => hasTexts(page, 'id', 'note', 'scene', 'summary'));

function lessonsIn(stored: unknown): OwnLesson[] {
  if (stored === undefined) return [];
  const lessons = isRecord(stored) && stored.version === STORED_VERSION && stored.lessons;
  if (Array.isArray(lessons) && lessons.every(isLesson)) return lessons;
  throw new UnreadableLessons();
}

/** Connects for one task, since iOS closes a connection that is kept. */
async function connected<Result>(task: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('floodline-lessons', 1, {
    upgrade(created) {
      created.createObjectStore('lessons');
      created.createObjectStore('scenes');
    },
  });
  return task(database).finally(() => database.close());
}

export const readLessons = async (): Promise<OwnLesson[]> =>
  lessonsIn(await connected((database) => database.get('lessons', 'all')));

export const readScene = (id: string): Promise<string | undefined> =>
  connected((database) => database.get('scenes', id));

/** Applies the changes to what is stored now, all or nothing, so no tab writes over another's work. */
export const writeChanges = (changes: Change[], newScenes: ReadonlyMap<string, string>): Promise<OwnLesson[]> =>
  connected(async (database) => {
    const transaction = database.transaction(['lessons', 'scenes'], 'readwrite');
    const all = transaction.objectStore('lessons');
    const scenes = transaction.objectStore('scenes');
    const write = async (): Promise<OwnLesson[]> => {
      const lessons = changes.reduce((before, change) => change(before), lessonsIn(await all.get('all')));
      const used = new Set(lessons.flatMap(({ pages }) => pages.map(({ scene }) => scene)));
      for (const id of await scenes.getAllKeys()) if (!used.has(id)) await scenes.delete(id);
      for (const [id, scene] of newScenes) if (used.has(id)) await scenes.put(scene, id);
      await all.put({ version: STORED_VERSION, lessons }, 'all');
      return lessons;
    };
    const [lessons] = await Promise.all([write(), transaction.done]);
    return lessons;
  });
