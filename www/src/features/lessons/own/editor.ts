// "My lessons" in the Lessons dialog: adding the scene on screen, writing notes, and putting pages in order.

import './editor.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { outcome, outcomeLine } from '../../../panels/hand-over/hand-over.ts';
import { isSavedSession } from '../../../persistence/fragment.ts';
import { viewKeys } from '../../../persistence/view-keys.ts';
import { iconButton, picker, setter } from '../../../ui/controls.ts';
import { closeDialog } from '../../../ui/dialog.ts';
import { afterPaint } from '../../../ui/scheduling.ts';
import type { Host } from '../../feature.ts';
import {
  addLesson,
  addPage,
  changeLesson,
  changePage,
  movePage,
  newId,
  type OwnLesson,
  type Page,
  pagesOf,
  replacePage,
} from './changes.ts';
import { deletedList } from './deleted.ts';
import { MOST_PAGES } from './format.ts';
import { openLibrary } from './library.ts';
import { OwnLessonPlayer } from './present.ts';
import { describe, hasScene, sceneOnScreen, summaryOf } from './scene.ts';
import { LessonSharing } from './share.ts';
import { ownText, titleOf } from './text.ts';

const LONGEST_TITLE = 120;

/** The lesson that this tab last worked on. */
const chosenId = signal<string | undefined>(undefined);

const typedIn = ({ target }: Event): string => (target as HTMLInputElement | HTMLTextAreaElement).value;

const blankLesson = (): OwnLesson => ({ id: newId(), title: '', pages: [] });

async function focusOn(selector: string): Promise<void> {
  await afterPaint();
  document.querySelector<HTMLElement>(`.own-lessons ${selector}`)?.focus();
}

export class LessonEditor {
  readonly #host: Host;
  readonly #library = openLibrary();
  readonly #sharing: LessonSharing;
  readonly #isSharing = signal(false);
  /** Stands in while there is no lesson, and is stored once it has a title or a page. */
  #blank = blankLesson();

  constructor(host: Host) {
    this.#host = host;
    this.#sharing = new LessonSharing(host);
    chosenId.value = host.workspace.view.guide.peek()?.keys().kept ?? chosenId.peek();
    outcome.value = undefined;
    void this.#library.sync();
  }

  get isMakingSlides(): boolean {
    return this.#sharing.isMakingSlides;
  }

  close(): void {
    this.#sharing.close();
  }

  get #lessons(): OwnLesson[] {
    return this.#library.lessons.value.filter(({ isDeleted }) => !isDeleted);
  }

  get #lesson(): OwnLesson {
    const lessons = this.#lessons;
    const latest = lessons.findLast(({ isReceived }) => !isReceived) ?? lessons.at(-1);
    return this.#library.find(chosenId.value) ?? latest ?? this.#blank;
  }

  view(): unknown {
    if (!this.#library.isLoaded.value) return nothing;
    const lesson = this.#lesson;
    const trouble = this.#library.trouble.value;
    const isSharing = this.#isSharing.value && pagesOf(lesson).length > 0;
    return html`<div class="own-lessons">
      ${trouble ? html`<p class="caution" role="alert">${ownText()[trouble]}</p>` : nothing}
      ${isSharing ? this.#sharingView(lesson) : this.#editingView(lesson)}
    </div>`;
  }

  #sharingView(lesson: OwnLesson): TemplateResult {
    const back = (): void => {
      if (!this.isMakingSlides) this.#turnToSharing(false);
    };
    return html`<div class="actions heading"><h3>${titleOf(lesson)}</h3><button class="link turn" @click=${back}>${ownText().backToPages}</button></div>
      ${this.#sharing.view(lesson)}${outcomeLine()}`;
  }

  #editingView(lesson: OwnLesson): TemplateResult {
    const t = ownText();
    const pages = pagesOf(lesson);
    const rename = (event: Event): void => {
      const title = typedIn(event);
      chosenId.value = lesson.id;
      this.#library.change((lessons) => changeLesson(lesson.id, () => ({ title }))(addLesson(lesson)(lessons)));
    };
    return html`${this.#lessonsBar(lesson)}
      <label class="title">${t.title} <input maxlength=${LONGEST_TITLE} placeholder=${t.untitled} .value=${live(lesson.title)} @input=${rename} /></label>
      ${pages.length === 0 ? html`<p>${t.howToBegin}</p>` : nothing}
      <ol class="pages">${repeat(
        pages,
        ({ id }) => id,
        (page, nth) => this.#pageView(lesson, page, nth),
      )}</ol>
      ${deletedList(this.#library, lesson)}
      <footer>
        ${this.#addButton(lesson)}
        <div class="actions">
          <button ?disabled=${pages.length === 0} @click=${() => this.#show(lesson, 0, true)}>${t.present}</button>
          <button class="turn" ?disabled=${pages.length === 0} @click=${() => this.#turnToSharing(true)}>${t.share}</button>
        </div>
        ${outcomeLine()}
      </footer>`;
  }

  #lessonsBar(lesson: OwnLesson): TemplateResult {
    const t = ownText();
    const lessons = this.#lessons;
    const options = lessons.map((each) => ({
      value: each.id,
      text: `${titleOf(each)} (${t.pages(pagesOf(each).length)})`,
      group: each.isReceived ? t.received : t.madeHere,
    }));
    const add = (): void => {
      const fresh = blankLesson();
      this.#library.change(addLesson(fresh));
      chosenId.value = fresh.id;
      void focusOn('.title input');
    };
    const remove = (): void => {
      this.#blank = blankLesson();
      this.#library.change(changeLesson(lesson.id, () => ({ isDeleted: true })));
      outcome.value = () => ownText().lessonDeleted;
    };
    const chooseFile = (): void => document.querySelector<HTMLElement>('.own-lessons [type=file]')?.click();
    return html`<div class="actions">
      ${lessons.length > 1 ? picker(t.lesson, options, lesson.id, setter(chosenId)) : nothing}
      ${lessons.length > 0 ? html`<button class="link" @click=${add}>${t.newLesson}</button>` : nothing}
      <button class="link" @click=${chooseFile}>${t.openFile}</button>
      <input type="file" hidden @change=${(event: Event) => this.#openFile(event.target as HTMLInputElement)} />
      ${lessons.length > 0 ? html`<button class="link" @click=${remove}>${t.deleteLesson}</button>` : nothing}
    </div>`;
  }

  #addButton(lesson: OwnLesson): TemplateResult {
    const t = ownText();
    const { workspace } = this.#host;
    const isFull = pagesOf(lesson).length >= MOST_PAGES;
    const canAdd = hasScene(workspace) && !isFull;
    const add = async (): Promise<void> => {
      const page = await this.#pageOfScreen();
      this.#library.change(addPage(lesson, page));
      chosenId.value = lesson.id;
      outcome.value = undefined;
      await focusOn(`[data-page="${page.id}"] textarea`);
    };
    const about = canAdd ? describe(summaryOf(viewKeys(workspace))) : isFull ? t.tooManyPages(MOST_PAGES) : t.noScene;
    return html`<div class="actions"><button class="primary" ?disabled=${!canAdd} @click=${add}>${t.addScene}</button><span class="quiet">${about}</span></div>`;
  }

  #pageView(lesson: OwnLesson, { id, note, summary }: Page, nth: number): TemplateResult {
    const t = ownText();
    const library = this.#library;
    const number = nth + 1;
    const write = (event: Event): void => library.change(changePage(lesson.id, id, { note: typedIn(event) }));
    const move = (by: -1 | 1) => (): void => {
      const isAtEnd = pagesOf(lesson)[nth + 2 * by] === undefined;
      library.change(movePage(lesson.id, id, by));
      outcome.value = () => ownText().moved(number + by);
      void focusOn(`[data-page="${id}"] .${isAtEnd ? 'show' : by < 0 ? 'up' : 'down'}`);
    };
    const remove = (): void => {
      library.change(changePage(lesson.id, id, { isDeleted: true }));
      outcome.value = () => ownText().pageDeleted;
      void focusOn('.deleted summary');
    };
    const replace = async (): Promise<void> => {
      const page = await this.#pageOfScreen();
      library.change(replacePage(lesson.id, id, page));
      outcome.value = () => ownText().replaced(number);
      await focusOn(`[data-page="${page.id}"] textarea`);
    };
    return html`<li data-page=${id}>
      <div>
        <i>${number}</i>
        <button class="link show" title=${t.showPage} @click=${() => this.#show(lesson, nth, false)}>${describe(summary)}</button>
        <button class="plain replace" title=${t.aboutReplace} ?disabled=${!hasScene(this.#host.workspace)} @click=${replace}>${t.replace}</button>
        ${iconButton('up', t.moveUp(number), move(-1), 'plain up', nth === 0)}
        ${iconButton('down', t.moveDown(number), move(1), 'plain down', number === pagesOf(lesson).length)}
        ${iconButton('bin', t.deletePage(number), remove, 'plain')}
      </div>
      <textarea rows="2" aria-label=${t.noteOf(number)} placeholder=${t.noteHint} .value=${live(note)} @input=${write}></textarea>
    </li>`;
  }

  async #pageOfScreen(): Promise<Page> {
    return this.#library.newPage({ note: '', scene: await sceneOnScreen(this.#host.workspace) });
  }

  #turnToSharing(isSharing: boolean): void {
    this.#isSharing.value = isSharing;
    outcome.value = undefined;
    void focusOn('.turn');
  }

  #show(lesson: OwnLesson, nth: number, isForClass: boolean): void {
    closeDialog();
    const player = new OwnLessonPlayer(this.#host, lesson.id);
    this.#host.workspace.view.isPresenting.value ||= isForClass;
    player.turnTo(nth);
  }

  async #openFile(input: HTMLInputElement): Promise<void> {
    const text = await input.files?.[0]?.text().catch(() => '');
    input.value = '';
    if (text === undefined) return;
    if (isSavedSession(text)) {
      closeDialog();
      await this.#host.openLink(text);
    } else outcome.value = () => ownText().notALesson;
  }
}
