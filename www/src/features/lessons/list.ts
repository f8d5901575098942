// The ways into a lesson: the list, and a link.
import './lessons.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import { sizeOf } from '../../engine/index.ts';
import type { Workspace } from '../../model/workspace.ts';
import { closeDialog, openDialog } from '../../ui/dialog.ts';
import { LESSONS } from './content/index.ts';
import { type Lesson, scriptOf } from './lesson.ts';
import { hasPrevious, reopenPrevious, savePrevious } from './previous-session.ts';
import { LESSON_ORIGIN, say, teach } from './teach.ts';
import { lessonText } from './text.ts';

/** A larger grid is no lesson's, and not worth packing to find that out. */
const MOST_LESSON_CELLS = 100;

export function showLessons(workspace: Workspace): void {
  const item = (lesson: Lesson, nth: number): TemplateResult => {
    const { title, summary } = scriptOf(lesson);
    const start = (): void => {
      closeDialog();
      if (workspace.session.origin !== LESSON_ORIGIN) savePrevious(workspace);
      teach(workspace, lesson).turnTo(0);
    };
    return html`<li><button @click=${start}><i>${nth + 1}</i><b>${say(title)}</b> <span class="quiet">${say(summary)}</span></button></li>`;
  };
  const goBack = (): void => {
    closeDialog();
    workspace.view.leave();
    reopenPrevious(workspace);
  };
  openDialog({
    title: () => lessonText().lessons,
    body: () => html`<p class="quiet">${lessonText().aboutLessons}</p>
      <ol class="lessons">${LESSONS.map(item)}</ol>
      ${hasPrevious() ? html`<div class="actions"><button @click=${goBack}>${lessonText().backToOwn}</button></div>` : nothing}`,
  });
}

/** `nth` counts pages from 0. False if there is no such lesson or page. */
export function reopenLesson(workspace: Workspace, id: string, nth: number): boolean {
  const lesson = LESSONS.find((each) => each.id === id);
  if (!lesson || !scriptOf(lesson).pages[nth]) return false;
  const { source, problem, methods } = workspace.session;
  const step = workspace.player.position.value;
  const linked = { grid: sizeOf(source) <= MOST_LESSON_CELLS ? source.pack() : '', problem, methods, step };
  // After a reload, the grid that was put aside is still the one to give back.
  if (!hasPrevious()) savePrevious(workspace);
  teach(workspace, lesson).resume(nth, linked);
  return true;
}
