// What the tests of a teacher's own lessons have in common.
import { deflateSync, inflateSync } from 'node:zlib';
import { type App, expect } from './fixtures.ts';

export const packed = (text: string) => deflateSync(text).toString('base64url');
export const unpacked = (value: string) => JSON.parse(String(inflateSync(Buffer.from(value, 'base64url'))));

/** The fragment of a link to a lesson of these scenes, whose notes are their numbers. */
export const lessonOf = (...scenes: string[]) =>
  `v=1&lesson=${packed(JSON.stringify({ version: 1, title: 'Sent', pages: scenes.map((scene, nth) => ({ scene, note: `note ${nth + 1}` })) }))}`;

export const noteOf = (app: App) => app.page.getByTestId('lesson-text');

export const notesOf = (app: App) =>
  app.page.locator('.pages textarea').evaluateAll((all: HTMLTextAreaElement[]) => all.map(({ value }) => value));

export async function openMyLessons(app: App) {
  if (!(await app.page.getByRole('dialog').isVisible())) await app.button('Lessons').click();
  await app.button('My lessons').click();
  await expect(app.button('Add the scene on screen')).toBeVisible();
}

export async function addScene(app: App, note: string) {
  await openMyLessons(app);
  const count = (await notesOf(app)).length;
  await app.button('Add the scene on screen').click();
  await expect(app.page.getByLabel(`Note for page ${count + 1}`)).toBeFocused();
  await app.page.keyboard.insertText(note);
}

export async function turnTo(app: App, key: 'PageDown' | 'PageUp', note: string) {
  await app.page.keyboard.press(key);
  await expect(noteOf(app)).toHaveText(note);
}
