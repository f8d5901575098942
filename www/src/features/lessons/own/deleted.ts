// What has been deleted, which can be brought back until it is erased.

import { html, nothing, type TemplateResult } from 'lit-html';
import { type Change, changeLesson, changePage, erase, type OwnLesson } from './changes.ts';
import type { Library } from './library.ts';
import { describe } from './scene.ts';
import { ownText, titleOf } from './text.ts';

interface Deleted {
  id: string;
  name: string;
  note: string;
  restore: Change;
}

/** Every deleted lesson, and the deleted pages of the open one. */
export function deletedList(library: Library, open: OwnLesson | undefined): unknown {
  const t = ownText();
  const pages = (open?.pages ?? []).flatMap(({ id, summary, note, isDeleted }): Deleted[] =>
    open && isDeleted
      ? [{ id, name: describe(summary), note, restore: changePage(open.id, id, { isDeleted: false }) }]
      : [],
  );
  const lessons = library.lessons.value
    .filter(({ isDeleted }) => isDeleted)
    .map((lesson) => ({
      id: lesson.id,
      name: titleOf(lesson),
      note: t.wholeLesson,
      restore: changeLesson(lesson.id, () => ({ isDeleted: false })),
    }));
  const all = [...pages, ...lessons];
  const item = ({ name, note, restore }: Deleted): TemplateResult =>
    html`<li><span><b>${name}</b> ${note}</span><button class="link" @click=${() => library.change(restore)}>${t.bringBack}</button></li>`;
  const eraseAll = (): void => {
    if (confirm(t.reallyErase(all.length))) library.change(erase(all.map(({ id }) => id)));
  };
  if (all.length === 0) return nothing;
  return html`<details class="deleted"><summary>${t.deleted(all.length)}</summary>
    <ul>${all.map(item)}</ul><button @click=${eraseAll}>${t.erase}</button>
  </details>`;
}
