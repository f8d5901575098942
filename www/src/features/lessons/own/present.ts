// A teacher's own lesson, in progress. Each page opens as a link does, so it can show whatever a link can.

import './present.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Guide } from '../../../model/activity.ts';
import { focusAfterPaint, ONWARD } from '../../../panels/answering/answering.ts';
import type { Keys } from '../../../persistence/fragment.ts';
import type { SceneOutcome } from '../../../persistence/links.ts';
import { viewKeys } from '../../../persistence/view-keys.ts';
import { notice } from '../../../ui/notice.ts';
import { afterPaintIfShown } from '../../../ui/scheduling.ts';
import type { Host } from '../../feature.ts';
import { LessonPlayer } from '../player.ts';
import { hasPrevious, isInLesson, reopenPrevious, savePrevious } from '../previous-session.ts';
import { type Page, pagesOf } from './changes.ts';
import { openLibrary } from './library.ts';
import { hasScene, sceneKeys, sceneOnly, sceneOnScreen } from './scene.ts';
import { ownText, titleOf } from './text.ts';

/** What a lesson changes besides the grid, and gives back when it is closed. */
interface Before {
  isPresenting: boolean;
  isAnswerCovered: boolean;
  look: 'flat' | 'relief';
  /** Set for a program, a proof or a mistake, which the grid alone would not bring back. */
  scene: Promise<string> | undefined;
}

interface Staged {
  outcome: SceneOutcome;
  keys: Keys;
  /** The count of opened grids once it was on screen. */
  gridsOpened: number;
}

/** Makes what is to be opened of a page's own scene. */
export type Amend = (scene: Keys) => Promise<Keys>;

export class OwnLessonPlayer extends LessonPlayer implements Guide {
  readonly lessonId: string;
  readonly #host: Host;
  readonly #library = openLibrary();
  readonly #before: Before;
  /** The page stays open when it is moved, here or in another tab. */
  #pageId: string | undefined;
  readonly #staged = signal<Staged | undefined>(undefined);
  #turns = 0;

  /** It takes over the screen, and puts aside what is there. */
  constructor(host: Host, lessonId: string) {
    super();
    const { workspace } = host;
    const { view } = workspace;
    const other = view.guide.peek();
    this.#host = host;
    this.lessonId = lessonId;
    this.#before = other instanceof OwnLessonPlayer ? other.#before : noteBefore(host);
    if (workspace.hasSession && !(isInLesson(workspace) && hasPrevious())) savePrevious(workspace);
    view.guide.value = this;
    const stopFollowing = this.#library.lessons.subscribe(() => {
      if (view.guide.peek() === this) this.#followEdits();
      else stopFollowing();
    });
  }

  get #pages(): Page[] {
    return pagesOf(this.#library.find(this.lessonId));
  }

  protected get pageCount(): number {
    return this.#pages.length;
  }

  protected get isInPlace(): boolean {
    const { workspace } = this.#host;
    const staged = this.#staged.value;
    if (staged?.outcome !== 'open') return true;
    const now = viewKeys(workspace);
    const { keys } = staged;
    const isAsKept = (key: 'problem' | 'method' | 'step'): boolean =>
      keys[key] === undefined || keys[key] === 'end' || keys[key] === now[key];
    return (
      staged.gridsOpened === workspace.gridsOpened.value &&
      keys.view === now.view &&
      (['problem', 'method', 'step'] as const).every(isAsKept)
    );
  }

  protected showPage(): void {
    void this.#stage();
  }

  /** Turns to a page, and waits for its scene. */
  start(nth: number, amend?: Amend): Promise<SceneOutcome> {
    this.nth.value = Math.max(0, Math.min(nth, this.pageCount - 1));
    return this.#stage(amend);
  }

  keys(): ReturnType<Guide['keys']> {
    return { kept: this.lessonId, page: String(this.nth.value + 1) };
  }

  close(): void {
    void this.giveBack();
  }

  /** Ends the lesson, and brings back what was on screen before it. */
  async giveBack(): Promise<void> {
    const { workspace } = this.#host;
    const { view } = workspace;
    const { isPresenting, isAnswerCovered, look, scene } = this.#before;
    if (view.guide.peek() !== this) return;
    view.guide.value = undefined;
    view.isPresenting.value &&= isPresenting;
    view.isAnswerCovered.value = isAnswerCovered;
    view.look.value = look;
    view.resetCamera();
    reopenPrevious(workspace);
    if (scene) await this.#host.openScene(sceneKeys(await scene));
  }

  side(): TemplateResult {
    const t = ownText();
    const page = this.#pages[this.nth.value];
    const outcome = this.#staged.value?.outcome ?? 'open';
    const body = html`<div class="prose" aria-live="polite">
      <p class="note" data-testid="lesson-text">${page?.note}</p>
      ${outcome === 'open' ? nothing : html`<p class="caution">${outcome === 'failed' ? t.sceneFailed : t.needsFullPage}</p>`}
    </div>`;
    const title = titleOf(this.#library.find(this.lessonId));
    return this.card(title, body, outcome === 'open' ? 'own-page' : 'own-page sceneless');
  }

  #followEdits(): void {
    if (this.#pageId === undefined) return;
    const nth = this.#pages.findIndex(({ id }) => id === this.#pageId);
    if (nth >= 0) this.nth.value = nth;
    else if (this.pageCount > 0) void this.start(this.nth.peek());
    else this.close();
  }

  async #stage(amend?: Amend): Promise<SceneOutcome> {
    const { workspace } = this.#host;
    const turn = ++this.#turns;
    const isWanted = (): boolean => turn === this.#turns && workspace.view.guide.peek() === this;
    const page = this.#pages[this.nth.peek()];
    this.#pageId = page?.id;
    const scene = page && (await this.#library.sceneOf(page));
    const keys = scene === undefined ? undefined : sceneKeys(scene);
    const opened = keys && amend ? await amend(keys) : keys;
    if (!isWanted()) return 'failed';
    const outcome = opened ? await this.#host.openScene(opened) : 'failed';
    if (!isWanted()) return 'failed';
    // The card says it better.
    if (outcome === 'no-program') notice.value = undefined;
    this.#staged.value = { outcome, keys: keys ?? {}, gridsOpened: workspace.gridsOpened.peek() };
    // The code screen draws the card anew, so the button that had the focus may be gone.
    void afterPaintIfShown().then(() => focusAfterPaint(document.activeElement === document.body ? ONWARD : undefined));
    return outcome;
  }
}

function noteBefore({ workspace }: Host): Before {
  const { view, program } = workspace;
  const isMoreThanGrid = program.peek() || sceneOnly({ view: view.activity.peek()?.link?.() }).view;
  return {
    isPresenting: view.isPresenting.peek(),
    isAnswerCovered: view.isAnswerCovered.peek(),
    look: view.look.peek(),
    scene: isMoreThanGrid && hasScene(workspace) ? sceneOnScreen(workspace) : undefined,
  };
}
