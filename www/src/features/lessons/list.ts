// The ways into a lesson: the list, and a link.
import { html, nothing, type TemplateResult } from 'lit-html';
import { position } from '../../model/player.ts';
import { session } from '../../model/session.ts';
import { leave } from '../../model/view.ts';
import { closeDialog, openDialog } from '../../ui/dialog.ts';
import { learnText } from '../predict/text.ts';
import { LESSONS } from './content/index.ts';
import { type Lesson, scriptOf } from './lesson.ts';
import { giveBack, hasAside, putAside } from './previous-session.ts';
import { BORROWED, say, teach } from './teach.ts';

/** A larger grid is no lesson's, and not worth packing to find that out. */
const MOST_LESSON_CELLS = 100;

export function showLessons(): void {
  const item = (lesson: Lesson, nth: number): TemplateResult => {
    const { title, summary } = scriptOf(lesson);
    const start = (): void => {
      closeDialog();
      if (session().origin !== BORROWED) putAside();
      teach(lesson).turnTo(0);
    };
    return html`<li><button @click=${start}><i>${nth + 1}</i><b>${say(title)}</b> <span class="quiet">${say(summary)}</span></button></li>`;
  };
  const goBack = (): void => {
    closeDialog();
    leave();
    giveBack();
  };
  openDialog({
    title: () => learnText().lessons,
    body: () => html`<p class="quiet">${learnText().aboutLessons}</p>
      <ol class="lessons">${LESSONS.map(item)}</ol>
      ${hasAside() ? html`<div class="actions"><button @click=${goBack}>${learnText().backToOwn}</button></div>` : nothing}`,
  });
}

/** `nth` counts pages from 0. False if there is no such lesson or page. */
export function reopenLesson(id: string, nth: number): boolean {
  const lesson = LESSONS.find((each) => each.id === id);
  if (!lesson || !scriptOf(lesson).pages[nth]) return false;
  const [{ source, problem, methods }, step] = [session(), position.value];
  const linked = { grid: source.rows * source.cols <= MOST_LESSON_CELLS ? source.pack() : '', problem, methods, step };
  // After a reload, the grid that was put aside is still the one to give back.
  if (!hasAside()) putAside();
  teach(lesson).resume(nth, linked);
  return true;
}
