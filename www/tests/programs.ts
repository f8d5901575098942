// What the tests of users' programs have in common.
import { readFileSync } from 'node:fs';
import { type App, expect } from './fixtures.ts';

export const SLOWLY = { timeout: 180_000 };

export const program = (name: string) =>
  readFileSync(new URL(`../../crates/floodline-cli/tests/programs/${name}`, import.meta.url), 'utf8');

export const verdictOf = (app: App) => app.page.getByTestId('verdict');
export const editorOf = (app: App) => app.page.getByRole('textbox', { name: 'Your code' });
export const inputOf = (app: App) => app.page.getByTestId('code-input');

/** Outside any field, as the first paste is. */
export async function pasteAnywhere(app: App, text: string) {
  await app.page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await app.paste(text);
}

export async function pasteProgram(app: App, source: string, judge?: string) {
  await pasteAnywhere(app, source);
  await expect(editorOf(app)).toContainText(source.trim().split('\n')[0]);
  if (judge) await app.page.getByRole('combobox', { name: 'Problem', exact: true }).selectOption(judge);
}
