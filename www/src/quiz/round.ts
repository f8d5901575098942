// A round of questions: the run plays to one and pauses, the learner answers, and a score is kept.
import type { Naming } from '../i18n/naming.ts';
import './round.css';
import { batch, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { type Ask, type Cell, isCell } from '../engine/index.ts';
import { isTouched } from '../i18n/touch.ts';
import type { Activity, KeyPress } from '../model/activity.ts';
import { type Focus, focusOf } from '../model/focus.ts';
import { sentenceFor } from '../model/narration.ts';
import type { Workspace } from '../model/workspace.ts';
import {
  answerForm,
  cardFooter,
  focusAfterPaint,
  ONWARD,
  type Outcome,
  onwardButton,
  spokenCursor,
  stillCaption,
  verdict,
} from '../panels/answering/answering.ts';
import { answeringText } from '../panels/answering/text.ts';
import { codePanel } from '../panels/code.ts';
import { pointAt } from '../panels/pointing.ts';
import { sentence } from '../panels/sentence.ts';
import type { Renderer } from '../render/renderer.ts';
import { card } from '../ui/controls.ts';
import { afterPaint } from '../ui/scheduling.ts';
import { type Answered, chooseQuestion, questionAt, type Round } from './questions.ts';
import { predictText } from './text.ts';
import { type WordedQuestion, wordQuestion } from './wording.ts';

const STEP_MS = 110;
const LONGEST_PLAY_MS = 1400;
/** A cell has room for its height and its number at this many pixels, and its neighbours' are in view. */
const READABLE_CELL = 32;
const REPLY: Record<Ask['kind'], 'cell' | 'number' | 'yes-or-no'> = {
  'next-cell': 'cell',
  value: 'number',
  depth: 'number',
  islands: 'number',
  merge: 'yes-or-no',
  guess: 'yes-or-no',
  joins: 'yes-or-no',
  calls: 'yes-or-no',
};
const FIRST_CONTROL = { cell: '.board canvas', number: '#reply', 'yes-or-no': '.learning .choices' };
/** These are about the step to come, so the latest step's sentence would be about other cells than those marked. */
const ABOUT_NEXT_STEP: Ask['kind'][] = ['value', 'joins', 'calls', 'depth'];

/** Where a round is played. */
interface Host {
  readonly workspace: Workspace;
  readonly renderer: Renderer;
}

interface Reply {
  worded: WordedQuestion;
  outcome: Outcome;
  given: string | undefined;
}

/** What a round is part of: free practice, or homework. */
export interface Occasion extends Round {
  id: string;
  link?: string;
  /** The replies to go on from. */
  earlier: Answered[];
  keep(answered: Answered[]): void;
  title(): string;
  summary(right: number, asked: number): string;
  /** The button at the end. */
  afterwards(): [label: string, action: () => void];
}

const replyTo = (worded: WordedQuestion, given: string | undefined): Reply => ({
  worded,
  given,
  outcome: given === undefined ? 'shown' : worded.isRight(given) ? 'right' : 'wrong',
});

class PredictActivity implements Activity {
  readonly hidesPanels = true;
  readonly #host: Host;
  readonly #occasion: Occasion;
  #earlier: Answered[];
  readonly #replies = signal<Reply[]>([]);
  readonly #state = signal<'playing' | 'over' | WordedQuestion>('playing');

  constructor(host: Host, occasion: Occasion) {
    this.#host = host;
    this.#occasion = occasion;
    this.#earlier = occasion.earlier;
  }

  get id(): string {
    return this.#occasion.id;
  }

  get #naming(): Naming {
    return this.#host.workspace.session.naming;
  }

  get #worded(): WordedQuestion | undefined {
    return typeof this.#state.value === 'object' ? this.#state.value : undefined;
  }

  /** The reply to the question on screen, once there is one. */
  get #reply(): Reply | undefined {
    return this.#replies.value.find(({ worded }) => worded === this.#worded);
  }

  get #open(): WordedQuestion | undefined {
    return this.#reply ? undefined : this.#worded;
  }

  get hidesAnswer(): boolean {
    return this.#state.value !== 'over';
  }

  /** Stepping would give answers away, so the transport is locked until the end. */
  get step(): ((count: -1 | 1) => void) | undefined {
    if (!this.hidesAnswer) return undefined;
    return (count) => {
      if (count > 0 && this.#reply) void this.playOn();
    };
  }

  get pick(): ((cell: Cell) => void) | undefined {
    return this.#open?.question.ask.kind === 'next-cell'
      ? (cell) => this.#answer(this.#naming.nameOf(cell))
      : undefined;
  }

  focus(): Focus | undefined {
    return this.#open?.focus;
  }

  caption(): TemplateResult | undefined {
    return this.#open && ABOUT_NEXT_STEP.includes(this.#open.question.ask.kind)
      ? stillCaption(this.#host.workspace, this.#open.ask(), this.#open.focus)
      : undefined;
  }

  /** Letters go by their place, so that they work with a Korean layout too. */
  key({ key, code, ctrlKey, metaKey, altKey }: KeyPress): boolean {
    const ask = this.#open?.question.ask;
    if (!ask || ctrlKey || metaKey || altKey) return false;
    if (key === 'PageDown') this.#answer(undefined);
    else if (REPLY[ask.kind] === 'yes-or-no' && (code === 'KeyY' || code === 'KeyN'))
      this.#answer(String(code === 'KeyY'));
    else return false;
    return true;
  }

  link(): string | undefined {
    return this.#occasion.link;
  }

  /** Takes up the replies from before a reload, and goes to the last one's question. */
  #resume(): void {
    const { session, player } = this.#host.workspace;
    const [lane] = session.lanes;
    this.#replies.value = this.#earlier.flatMap((answered) => {
      const question = questionAt(lane.run, answered);
      return question ? [replyTo(wordQuestion(session, lane, question), answered[2] ?? undefined)] : [];
    });
    this.#earlier = [];
    player.follow();
  }

  /** Plays to the next question, or to the end. */
  async playOn(): Promise<void> {
    const { workspace } = this.#host;
    const { player, view } = workspace;
    const [lane] = workspace.session.lanes;
    const last = this.#replies.value.at(-1)?.worded.question;
    batch(() => {
      this.#state.value = 'playing';
      view.selected.value = undefined;
      view.pointed.value = undefined;
      if (!last || last.ask.kind === 'guess') player.jump(last?.position ?? 0);
    });
    // After a link, the grid has no size to zoom in until it has been painted.
    do await afterPaint();
    while (view.activity.value === this && !lane.ending.value);
    if (view.activity.value !== this) return;
    if (this.#earlier.length > 0) this.#resume();
    const asked = this.#replies.value.map(({ worded }) => worded.question);
    const from = player.position.value;
    const total = lane.ending.value?.total ?? 0;
    const question = chooseQuestion(lane.run, total, asked, this.#occasion);
    const to = question?.position ?? total;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const began = performance.now();
    const duration = isStill ? 0 : Math.min((to - from) * STEP_MS, LONGEST_PLAY_MS);
    view.showWholeGrid();
    for (let elapsed = 0; elapsed < duration; elapsed = performance.now() - began) {
      player.seek(Math.round(from + ((to - from) * elapsed) / duration));
      await afterPaint();
      if (view.activity.value !== this) return;
    }
    player.seek(to);
    const worded = question && wordQuestion(workspace.session, lane, question);
    const centre = worded?.focus?.current;
    if (isCell(centre)) this.#host.renderer.reveal(centre, READABLE_CELL);
    this.#state.value = worded ?? 'over';
    void focusAfterPaint(question ? FIRST_CONTROL[REPLY[question.ask.kind]] : ONWARD);
  }

  /** With nothing `given`, the answer is shown, and scores nothing. */
  #answer(given: string | undefined): void {
    const worded = this.#open;
    if (!worded) return;
    batch(() => {
      this.#replies.value = [...this.#replies.value, replyTo(worded, given)];
      this.#host.workspace.view.pointed.value = undefined;
      this.#host.workspace.player.seek(worded.question.reveal);
    });
    this.#occasion.keep(
      this.#replies.value.map(({ worded: { question }, given }) => [
        question.ask.kind,
        question.position,
        given ?? null,
      ]),
    );
    void focusAfterPaint(ONWARD);
  }

  #controls({ question, offered }: WordedQuestion): TemplateResult {
    const { view } = this.#host.workspace;
    const t = predictText();
    const answer = (given: string): void => this.#answer(given);
    if (REPLY[question.ask.kind] === 'number')
      return answerForm(this.#naming, 'number', answer, 'answer' in question.ask && Number(question.ask.answer) < 0);
    const cells = offered.map(
      ({ cell, note }) =>
        html`<button @click=${() => answer(this.#naming.nameOf(cell))} @pointerenter=${pointAt(view, cell)} @pointerleave=${pointAt(view, undefined)}
          >${this.#naming.nameOf(cell)} <span class="quiet">${note()}</span></button>`,
    );
    const word = (given: boolean, text: string, key: string): TemplateResult =>
      html`<button aria-keyshortcuts=${key} @click=${() => answer(String(given))}>${text} <kbd aria-hidden="true">${key}</kbd></button>`;
    const isCellAsked = question.ask.kind === 'next-cell';
    return html`${isCellAsked ? html`<p class="quiet">${(isTouched() ? t.pickCellByTouch : t.pickCell)(this.#naming.nouns)}</p>${spokenCursor(this.#host.workspace)}` : nothing}
      <div class="choices row" role="group" tabindex="-1" aria-labelledby="asked">${isCellAsked ? cells : [word(true, t.yes, 'Y'), word(false, t.no, 'N')]}</div>`;
  }

  #verdict({ worded, outcome, given }: Reply): TemplateResult {
    const { workspace } = this.#host;
    const [lane] = workspace.session.lanes;
    const { step, taken } = workspace.player.stateOf(lane);
    const why = outcome === 'wrong' ? ` ${sentenceFor(workspace.session, lane, step, taken)}` : '';
    return verdict(workspace, outcome, `${worded.reason(given)}${why}`, focusOf(step));
  }

  #summary(): TemplateResult {
    const t = predictText();
    const replies = this.#replies.value;
    if (replies.length === 0) return html`<p data-testid="summary">${t.nothingToAsk(this.#naming.nouns)}</p>`;
    const kinds = Map.groupBy(replies, ({ worded }) => worded.question.ask.kind);
    const rows = [...kinds].map(
      ([kind, all]) => html`<dt>${t.kinds(this.#naming.nouns)[kind]}</dt><dd>${rightIn(all)} / ${all.length}</dd>`,
    );
    return html`<p data-testid="summary">${sentence(this.#host.workspace, this.#occasion.summary(rightIn(replies), replies.length))}</p><dl class="tally">${rows}</dl>`;
  }

  side(): TemplateResult {
    const { view } = this.#host.workspace;
    const t = predictText();
    const state = this.#state.value;
    const replies = this.#replies.value;
    const [lane] = this.#host.workspace.session.lanes;
    const worded = this.#worded;
    const reply = this.#reply;
    const waiting = !lane.ending.value
      ? t.preparing
      : replies.at(-1)?.worded.question.ask.kind === 'guess'
        ? t.replaying
        : t.playing;
    const [label, action] =
      state === 'over'
        ? replies.length > 0
          ? this.#occasion.afterwards()
          : [answeringText().finish, view.leave]
        : this.#open
          ? [answeringText().showAnswer, () => this.#answer(undefined)]
          : [t.carryOn, () => this.step?.(1)];
    const body = html`<div class="prose" aria-live="polite">
        ${worded ? html`<p id="asked" data-kind=${worded.question.ask.kind}>${sentence(this.#host.workspace, worded.ask(), worded.focus)}</p>` : state === 'over' ? this.#summary() : html`<p class="quiet">${waiting}</p>`}
        ${this.#open?.givens ? html`<p data-testid="givens">${sentence(this.#host.workspace, this.#open.givens(), this.#open.focus)}</p>` : nothing}
      </div>
      ${this.#open ? keyed(worded, this.#controls(this.#open)) : nothing}
      <div aria-live="polite">${reply ? this.#verdict(reply) : nothing}</div>
      ${cardFooter(html`
        <span data-testid="score">${t.score(rightIn(replies), replies.length)}</span>
        ${onwardButton(label, action, !reply && state !== 'over')}
      `)}`;
    return html`${card(this.#occasion.title(), view.leave, body, 'learning')}${codePanel(lane.code, this.#host.workspace.player.stateOf(lane).step?.line)}`;
  }
}

const rightIn = (replies: Reply[]): number => replies.filter(({ outcome }) => outcome === 'right').length;

/** The open session must have one lane, of a correct method. */
export function beginRound(host: Host, occasion: Occasion): void {
  const round = new PredictActivity(host, occasion);
  host.workspace.view.begin(round);
  void round.playOn();
}
