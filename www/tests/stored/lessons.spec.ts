// Version 1 of a teacher's own lesson: its link, its file, and its form in the browser. Never record these again.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../fixtures.ts';
import { addScene, noteOf, notesOf, openMyLessons, turnTo, unpacked } from '../own-lessons.ts';
import { download, keysOf, untilSafe } from '../sharing.ts';

const LINK =
  'v=1&lesson=eJwdzEEKwyAQBdCrhF9wJS22i4DgDXqDkoWtQ7QxKs6QTcjdS7N-8HZs1DnVAms0JEkmWDx9CNQZGs3PxLCvHaXKSbUug5dBIg2RfLtCgz9U_nbZnFGt13em1eXzUCtJrMGF9F1Yulcs1NxDzT0FZ_T9ZvQ44piOHy-uLR0&page=1';
const SCENE = '#v=1&problem=ladder&method=dijkstra&step=3&grid=1,2/1,77';
const SUMMARY = '#problem=ladder&method=dijkstra&step=3';
const FILE = readFileSync(new URL('lesson.floodline', import.meta.url), 'utf8');

const STORED = {
  lessons: {
    all: {
      version: 1,
      lessons: [
        {
          id: 'l1',
          title: 'Ladders',
          pages: [
            { id: 'p0', note: 'Deleted.', scene: 's1', summary: SUMMARY, isDeleted: true },
            { id: 'p1', note: 'Look at the heap.', scene: 's1', summary: SUMMARY },
          ],
        },
      ],
    },
  },
  scenes: { s1: SCENE },
};

/** Puts these entries in the database, and gives its list of lessons. */
const stored = (page: Page, entries: Record<string, object> = {}) =>
  page.evaluate(async (stores) => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opening = indexedDB.open('floodline-lessons', 1);
    opening.onupgradeneeded = () => Object.keys(stores).map((name) => opening.result.createObjectStore(name));
    const transaction = (await result(opening)).transaction(['lessons', 'scenes'], 'readwrite');
    for (const [name, values] of Object.entries(stores))
      for (const [key, value] of Object.entries(values)) transaction.objectStore(name).put(value, key);
    return result(transaction.objectStore('lessons').get('all'));
  }, entries);

test('a stored link opens, and is written again with the same contents', async ({ app, page }) => {
  await app.open(LINK);
  await expect(noteOf(app)).toHaveText('Look at the heap.');
  await expect(app.answer).toHaveText('75');
  await app.expectPosition(3);
  await openMyLessons(app);
  await app.button('Share or make slides').click();
  const { lesson, ...rest } = keysOf(await page.getByLabel('Link to the lesson').inputValue());
  expect(rest).toEqual({ v: '1', page: '1' });
  expect(unpacked(lesson)).toEqual({
    version: 1,
    title: 'Ladders',
    pages: [{ note: 'Look at the heap.', scene: SCENE }],
  });
  expect(String((await download(app, 'Save as a file')).bytes)).toBe(`floodline#v=1&lesson=${lesson}&page=1\n`);
});

test('a stored file opens whole: a graph, a proof, and a program with its mistake', async ({ app, page }) => {
  await app.open('problem=maze');
  await app.paste(FILE);
  await expect(noteOf(app)).toHaveText('Which vertex is next?\n다음 정점은?');
  await expect(app.problem).toHaveAttribute('data-problem', 'distances');
  await app.expectPosition(9);
  await turnTo(app, 'PageDown', 'The proof');
  await expect(page.getByTestId('proof')).toBeVisible();
  await turnTo(app, 'PageDown', 'A stack is not a queue');
  await app.expectPosition(35);
  await expect(app.narration).toContainText(/dist\[2\]\[2\].*11.*9/);
});

test('stored lessons open, and a new page is stored in the same form', async ({ app, page }) => {
  await app.open('problem=maze');
  await stored(page, STORED);
  await app.follow('kept=l1&page=1');
  await expect(noteOf(app)).toHaveText('Look at the heap.');
  await expect(app.answer).toHaveText('75');
  await addScene(app, 'Again.');
  await untilSafe(page);
  const [lesson] = STORED.lessons.all.lessons;
  const added = { id: expect.any(String), note: 'Again.', scene: expect.any(String), summary: SUMMARY };
  expect(await stored(page)).toMatchObject({ version: 1, lessons: [{ ...lesson, pages: [...lesson.pages, added] }] });
});

test('lessons stored by a later version are left as they are', async ({ app, page }) => {
  const later = { version: 2, courses: ['unknown'] };
  await app.open('problem=maze');
  await stored(page, { lessons: { all: later }, scenes: {} });
  await addScene(app, 'Only in this tab.');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('newer version');
  expect(await notesOf(app)).toEqual(['Only in this tab.']);
  expect(await stored(page)).toEqual(later);
});
