// The ways into a lesson: the list, and a link.
import './lessons.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { sizeOf } from '../../engine/index.ts';
import type { Workspace } from '../../model/workspace.ts';
import { setter } from '../../ui/controls.ts';
import { closeDialog, openDialog } from '../../ui/dialog.ts';
import type { Host } from '../feature.ts';
import { LESSONS } from './content/index.ts';
import { type Lesson, scriptOf } from './lesson.ts';
import { LessonEditor } from './own/editor.ts';
import { ownText } from './own/text.ts';
import { hasPrevious, isInLesson, reopenPrevious, savePrevious } from './previous-session.ts';
import { say, teach } from './teach.ts';
import { lessonText } from './text.ts';

/** A larger grid is no lesson's, and not worth packing to find that out. */
const MOST_LESSON_CELLS = 100;

const showsOwn = signal(false);

function ourLessons(workspace: Workspace): TemplateResult {
  const item = (lesson: Lesson, nth: number): TemplateResult => {
    const { title, summary } = scriptOf(lesson);
    const start = (): void => {
      closeDialog();
      if (!isInLesson(workspace)) savePrevious(workspace);
      teach(workspace, lesson).turnTo(0);
    };
    return html`<li><button @click=${start}><i>${nth + 1}</i><b>${say(title)}</b> <span class="quiet">${say(summary)}</span></button></li>`;
  };
  const goBack = (): void => {
    closeDialog();
    workspace.view.guide.value = undefined;
    workspace.view.leave();
    reopenPrevious(workspace);
  };
  return html`<p class="quiet">${lessonText().aboutLessons}</p>
    <ol class="lessons">${LESSONS.map(item)}</ol>
    ${hasPrevious() ? html`<div class="actions"><button @click=${goBack}>${lessonText().backToOwn}</button></div>` : nothing}`;
}

export function showLessons(host: Host): void {
  const editor = new LessonEditor(host);
  const tabButton = (isOwn: boolean, label: string): TemplateResult =>
    html`<button class="plain" aria-pressed=${showsOwn.value === isOwn} @click=${() => setter(showsOwn)(isOwn)}>${label}</button>`;
  // Whoever is giving a lesson of their own most likely wants that.
  if (host.workspace.view.guide.peek()) showsOwn.value = true;
  openDialog({
    title: () => lessonText().lessons,
    body: () => html`<div class="forms">${tabButton(false, ownText().readyMade)}${tabButton(true, ownText().myLessons)}</div>
      ${showsOwn.value ? editor.view() : ourLessons(host.workspace)}`,
    get outlastsLinks() {
      return editor.isMakingSlides;
    },
    closed: () => editor.close(),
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
