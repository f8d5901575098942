// One of our lessons, in progress.

import { batch, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { type Cell, Exhibit, Grid } from '../../engine/index.ts';
import { language } from '../../i18n/language.ts';
import type { Activity } from '../../model/activity.ts';
import type { Focus } from '../../model/focus.ts';
import type { Origin, Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import {
  answerForm,
  focusAfterPaint,
  ONWARD,
  type Outcome,
  spokenCursor,
  stillCaption,
  verdict,
} from '../../panels/answering/answering.ts';
import { cellCard } from '../../panels/cell.ts';
import { codePanel } from '../../panels/code.ts';
import { structurePanels } from '../../panels/panels.ts';
import { sentence } from '../../panels/sentence.ts';
import { isRecord, keepProgress, progressOf } from '../../persistence/progress.ts';
import { LESSONS } from './content/index.ts';
import {
  type Bilingual,
  flawIn,
  type Lesson,
  type LessonPage,
  type LessonQuestion,
  type LessonView,
  type Script,
  scriptOf,
} from './lesson.ts';
import { type Ending, LessonPlayer } from './player.ts';
import { reopenPrevious } from './previous-session.ts';
import { lessonText } from './text.ts';

/** Marks a session as a lesson's. It survives a change of method or problem, but not of grid. */
export const LESSON_ORIGIN: Origin = { kind: 'lesson' };

export const say = ([en, ko]: Bilingual): string => (language.value === 'ko' ? ko : en);

/** The latest reply on each page. */
type Replies = Record<number, { outcome: Outcome; given?: string | undefined }>;

const areReplies = (stored: unknown): stored is Replies =>
  isRecord(stored) &&
  Object.values(stored).every(
    (reply) => isRecord(reply) && ['right', 'wrong', 'shown'].includes(String(reply.outcome)),
  );

class LessonActivity extends LessonPlayer implements Activity {
  readonly id = 'lesson';
  readonly hidesPanels = true;
  readonly #workspace: Workspace;
  readonly #lesson: Lesson;
  readonly #script: Script;
  readonly #replies = signal<Replies>({});
  readonly #staged = signal<{ session: Session; step: number; proof: Exhibit | undefined } | undefined>(undefined);

  constructor(workspace: Workspace, lesson: Lesson) {
    super();
    this.#workspace = workspace;
    this.#lesson = lesson;
    this.#script = scriptOf(lesson);
  }

  get #page(): LessonPage {
    return this.#script.pages[this.nth.value] ?? this.#script.pages[0];
  }

  protected get pageCount(): number {
    return this.#script.pages.length;
  }

  /** The page's question, while it has not been settled. */
  get #open(): LessonQuestion | undefined {
    const outcome = this.#replies.value[this.nth.value]?.outcome ?? 'wrong';
    return outcome === 'wrong' ? this.#page.question : undefined;
  }

  get #scene(): LessonView {
    const { scene, question } = this.#page;
    return question?.reveal && !this.#open ? { ...scene, focus: undefined, ...question.reveal } : scene;
  }

  protected get isInPlace(): boolean {
    const staged = this.#staged.value;
    return staged?.session === this.#workspace.session && staged.step === this.#workspace.player.position.value;
  }

  /** Whether the open question is about a scene that is not the one on screen. It cannot be answered then. */
  get #isAstray(): boolean {
    return this.#open !== undefined && !this.isInPlace;
  }

  get outlastsSession(): boolean {
    return this.#workspace.session.origin === LESSON_ORIGIN;
  }

  get hidesAnswer(): boolean {
    return !this.isLast || this.#open !== undefined;
  }

  get exhibit(): (() => Exhibit) | undefined {
    const proof = this.isInPlace ? this.#staged.value?.proof : undefined;
    return proof && (() => proof);
  }

  get pick(): ((cell: Cell) => void) | undefined {
    return this.#open?.kind === 'cell' && this.isInPlace
      ? (cell) => this.#reply(this.#workspace.session.naming.nameOf(cell))
      : undefined;
  }

  focus(): Focus | undefined {
    const [current, other] = this.#scene.focus ?? [];
    const { layer } = this.#scene;
    return this.exhibit ? {} : current && this.isInPlace ? { current, other, layer, otherLayer: layer } : undefined;
  }

  turnsFrom(): number[][] | undefined {
    return this.isInPlace ? this.#scene.turnsFrom : undefined;
  }

  caption(): TemplateResult | undefined {
    // The sentence of a step, or of a method before its first, could give an open question away.
    if (!this.focus() && !(this.#open && this.isInPlace)) return undefined;
    const { question } = this.#page;
    return stillCaption(
      this.#workspace,
      question && !this.exhibit ? say(question.ask) : lessonText().stillPicture,
      this.focus(),
    );
  }

  link(): string {
    return `lesson:${this.#lesson.id}:${this.nth.value + 1}`;
  }

  leave(): void {
    // Another activity, or another grid, has taken over otherwise; the list of lessons then offers the way back.
    if (!this.#workspace.view.activity.peek() && this.outlastsSession) reopenPrevious(this.#workspace);
  }

  protected showPage(): void {
    this.#stage();
    keepProgress(`lesson:${this.#lesson.id}`, this.#replies.value);
  }

  /** Turns to a link's page, and keeps the link's own methods and step if it is on the page's grid. */
  resume(
    nth: number,
    { grid, problem, methods, step }: Required<Pick<LessonView, 'grid' | 'problem' | 'methods'>> & { step: number },
  ): void {
    this.#replies.value = progressOf(`lesson:${this.#lesson.id}`, areReplies) ?? {};
    this.turnTo(nth);
    // The answer to an open question must not be on screen.
    if (this.#open || grid !== this.#workspace.session.source.pack()) return;
    if (problem !== this.#workspace.session.problem || String(methods) !== String(this.#workspace.session.methods))
      this.#workspace.openGrid(() => Grid.unpack(grid), LESSON_ORIGIN, { problem, methods });
    this.#workspace.player.jump(step);
  }

  #stage(): void {
    const { player } = this.#workspace;
    const { methods, step, proof: dial, problem = this.#lesson.problem, grid = this.#lesson.grid } = this.#scene;
    batch(() => {
      this.#workspace.openGrid(() => Grid.unpack(grid), LESSON_ORIGIN, { problem, methods });
      // The grids are tiny, so this takes no time, and the end is known at once.
      while (this.#workspace.session.work(1));
      player.jump(step === 'end' ? Number.POSITIVE_INFINITY : step);
      this.#workspace.view.selected.value = undefined;
      // The text speaks of layers side by side.
      if (this.#workspace.session.layers > 1) this.#workspace.view.layering.value = 'apart';
      const { session } = this.#workspace;
      const proof = dial === undefined ? undefined : session.lifetime.own(new Exhibit(problem, session.grid));
      if (typeof dial === 'number') proof?.turnTo(dial);
      this.#staged.value = { session, step: player.position.value, proof };
    });
  }

  /** With nothing `given`, the answer is shown. */
  #reply(given?: string): void {
    const question = this.#open;
    if (!question) return;
    const outcome = given === undefined ? 'shown' : flawIn(question, given) ? 'wrong' : 'right';
    batch(() => {
      this.#replies.value = { ...this.#replies.value, [this.nth.value]: { outcome, given } };
      if (outcome !== 'wrong') this.#stage();
    });
    keepProgress(`lesson:${this.#lesson.id}`, this.#replies.value);
    void focusAfterPaint(outcome === 'wrong' ? undefined : ONWARD);
  }

  protected override get revealAnswer(): (() => void) | undefined {
    return this.#open && (() => this.#reply());
  }

  protected override get ending(): Ending {
    const following = LESSONS[LESSONS.indexOf(this.#lesson) + 1];
    return following
      ? { label: lessonText().nextLesson, action: () => teach(this.#workspace, following).turnTo(0) }
      : super.ending;
  }

  close(): void {
    this.#workspace.view.leave();
  }

  #replying(question: LessonQuestion): unknown {
    if (this.#isAstray) {
      const t = lessonText();
      return html`<p class="quiet">${t.otherScene} <button class="link" @click=${() => this.turnTo(this.nth.value)}>${t.backToQuestion}</button></p>`;
    }
    const given = this.#replies.value[this.nth.value]?.given;
    if (question.kind !== 'choice') {
      return this.#open
        ? answerForm(this.#workspace.session.naming, question.kind, (answer) => this.#reply(answer))
        : nothing;
    }
    const buttons = question.choices.map(({ text, flaw }, nth) => {
      if (!this.#open) return flaw ? nothing : html`<p class="chosen">✓ ${say(text)}</p>`;
      return html`<button aria-pressed=${given === String(nth)} @click=${() => this.#reply(String(nth))}>${say(text)}</button>`;
    });
    return html`<div class="choices" role="group" aria-labelledby="asked">${buttons}</div>`;
  }

  #verdict(question: LessonQuestion | undefined): unknown {
    const reply = this.#replies.value[this.nth.value];
    if (!question || !reply || this.#isAstray) return nothing;
    const flaw = reply.given === undefined ? undefined : flawIn(question, reply.given);
    return keyed(reply, verdict(this.#workspace, reply.outcome, say(flaw ?? question.because)));
  }

  side(): TemplateResult {
    const { text, question } = this.#page;
    const { panel } = this.#scene;
    const [lane] = this.#workspace.session.lanes;
    // Unless the page calls for them, the data and the line in hand could give an open question away.
    const isRun = !this.exhibit && !this.focus() && !this.#open;
    const data = panel === 'data' || isRun ? structurePanels(this.#workspace, lane) : nothing;
    const code = codePanel(lane.code, panel || isRun ? this.#workspace.player.stateOf(lane).step?.line : undefined);
    const body = html`<div class="prose" aria-live="polite">
        <p data-testid="lesson-text">${sentence(this.#workspace, say(text), this.focus())}</p>
        ${question ? html`<p id="asked">${sentence(this.#workspace, say(question.ask), this.focus())}</p>` : nothing}
      </div>
      ${question ? keyed(this.nth.value, this.#replying(question)) : nothing}
      <div aria-live="polite">${this.#verdict(question)}</div>
      ${this.pick ? spokenCursor(this.#workspace) : nothing}`;
    return html`${this.card(say(this.#script.title), body)}${cellCard(this.#workspace)}
      ${panel === 'data' ? [data, code] : [code, data]}`;
  }
}

export function teach(workspace: Workspace, lesson: Lesson): LessonActivity {
  const lessonActivity = new LessonActivity(workspace, lesson);
  batch(() => {
    workspace.view.guide.value = undefined;
    workspace.openGrid(() => Grid.unpack(lesson.grid), LESSON_ORIGIN, { problem: lesson.problem });
    workspace.view.begin(lessonActivity);
  });
  return lessonActivity;
}
