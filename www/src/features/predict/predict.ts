// Predict: the run plays to a question and pauses, the learner answers, and a score is kept.
import { isTouched } from '../../i18n/touch.ts';
import './predict.css';
import { batch, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { infoOf, methodWords } from '../../catalog/index.ts';
import { type Ask, type Cell, isCell } from '../../engine/index.ts';
import { cellName } from '../../i18n/format.ts';
import type { Activity, KeyPress } from '../../model/activity.ts';
import { type Focus, focusOf } from '../../model/focus.ts';
import { sentenceFor } from '../../model/narration.ts';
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
} from '../../panels/answering/answering.ts';
import { answeringText } from '../../panels/answering/text.ts';
import { codePanel } from '../../panels/code.ts';
import { pointAt } from '../../panels/pointing.ts';
import { sentence } from '../../panels/sentence.ts';
import { card } from '../../ui/controls.ts';
import { afterPaint } from '../../ui/scheduling.ts';
import type { Host } from '../feature.ts';
import { chooseQuestion } from './questions.ts';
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
};
const FIRST_CONTROL = { cell: '.board canvas', number: '#reply', 'yes-or-no': '.learning .choices' };
/** These are about the step to come, so the latest step's sentence would be about other cells than those marked. */
const ABOUT_NEXT_STEP: Ask['kind'][] = ['value', 'joins', 'depth'];

interface Reply {
  worded: WordedQuestion;
  outcome: Outcome;
  given: string | undefined;
}

class PredictActivity implements Activity {
  readonly id = 'predict';
  readonly hidesPanels = true;
  readonly #host: Host;
  readonly #round: number;
  readonly #replies = signal<Reply[]>([]);
  readonly #state = signal<'playing' | 'over' | WordedQuestion>('playing');

  constructor(host: Host, round: number) {
    this.#host = host;
    this.#round = round;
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
    return this.#open?.question.ask.kind === 'next-cell' ? (cell) => this.#answer(cellName(cell)) : undefined;
  }

  focus(): Focus | undefined {
    return this.#open?.focus;
  }

  caption(): TemplateResult | undefined {
    return this.#open && ABOUT_NEXT_STEP.includes(this.#open.question.ask.kind)
      ? stillCaption(this.#host.workspace.view, this.#open.ask(), this.#open.focus)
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

  link(): string {
    return 'predict';
  }

  /** Plays to the next question, or to the end. */
  async playOn(): Promise<void> {
    const { workspace } = this.#host;
    const { player, view } = workspace;
    const [[lane], asked] = [workspace.session.lanes, this.#replies.value.map(({ worded }) => worded.question)];
    const last = asked.at(-1);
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
    const [from, total] = [player.position.value, lane.ending.value?.total ?? 0];
    const question = chooseQuestion(lane.run, total, asked, this.#round);
    const to = question?.position ?? total;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const [began, duration] = [performance.now(), isStill ? 0 : Math.min((to - from) * STEP_MS, LONGEST_PLAY_MS)];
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
    const outcome = given === undefined ? 'shown' : worded.isRight(given) ? 'right' : 'wrong';
    batch(() => {
      this.#replies.value = [...this.#replies.value, { worded, outcome, given }];
      this.#host.workspace.view.pointed.value = undefined;
      this.#host.workspace.player.seek(worded.question.reveal);
    });
    void focusAfterPaint(ONWARD);
  }

  #controls({ question, offered }: WordedQuestion): TemplateResult {
    const { view } = this.#host.workspace;
    const [t, answer] = [predictText(), (given: string): void => this.#answer(given)];
    if (REPLY[question.ask.kind] === 'number')
      return answerForm('number', answer, 'answer' in question.ask && Number(question.ask.answer) < 0);
    const cells = offered.map(
      ({ cell, note }) =>
        html`<button @click=${() => answer(cellName(cell))} @pointerenter=${pointAt(view, cell)} @pointerleave=${pointAt(view, undefined)}
          >${cellName(cell)} <span class="quiet">${note()}</span></button>`,
    );
    const word = (given: boolean, text: string, key: string): TemplateResult =>
      html`<button aria-keyshortcuts=${key} @click=${() => answer(String(given))}>${text} <kbd aria-hidden="true">${key}</kbd></button>`;
    const isCellAsked = question.ask.kind === 'next-cell';
    return html`${isCellAsked ? html`<p class="quiet">${isTouched() ? t.pickCellByTouch : t.pickCell}</p>${spokenCursor(view)}` : nothing}
      <div class="choices row" role="group" tabindex="-1" aria-labelledby="asked">${isCellAsked ? cells : [word(true, t.yes, 'Y'), word(false, t.no, 'N')]}</div>`;
  }

  #verdict({ worded, outcome, given }: Reply): TemplateResult {
    const { workspace } = this.#host;
    const [lane] = workspace.session.lanes;
    const { step, taken } = workspace.player.stateOf(lane);
    const why = outcome === 'wrong' ? ` ${sentenceFor(workspace.session, lane, step, taken)}` : '';
    return verdict(workspace.view, outcome, `${worded.reason(given)}${why}`, focusOf(step));
  }

  #summary(): TemplateResult {
    const [t, replies] = [predictText(), this.#replies.value];
    if (replies.length === 0) return html`<p data-testid="summary">${t.nothingToAsk}</p>`;
    const kinds = Map.groupBy(replies, ({ worded }) => worded.question.ask.kind);
    const rows = [...kinds].map(
      ([kind, all]) => html`<dt>${t.kinds[kind]}</dt><dd>${rightIn(all)} / ${all.length}</dd>`,
    );
    return html`<p data-testid="summary">${sentence(this.#host.workspace.view, t.summary(rightIn(replies), replies.length))}</p><dl class="tally">${rows}</dl>`;
  }

  side(): TemplateResult {
    const { view } = this.#host.workspace;
    const [t, state, replies, [lane]] = [
      predictText(),
      this.#state.value,
      this.#replies.value,
      this.#host.workspace.session.lanes,
    ];
    const [worded, reply] = [this.#worded, this.#reply];
    const waiting = !lane.ending.value
      ? t.preparing
      : replies.at(-1)?.worded.question.ask.kind === 'guess'
        ? t.replaying
        : t.playing;
    const [label, action] =
      state === 'over'
        ? replies.length > 0
          ? [t.again, () => predict(this.#host, this.#round + 1)]
          : [answeringText().finish, view.leave]
        : this.#open
          ? [answeringText().showAnswer, () => this.#answer(undefined)]
          : [t.carryOn, () => this.step?.(1)];
    const body = html`<div class="prose" aria-live="polite">
        ${worded ? html`<p id="asked" data-kind=${worded.question.ask.kind}>${sentence(view, worded.ask(), worded.focus)}</p>` : state === 'over' ? this.#summary() : html`<p class="quiet">${waiting}</p>`}
        ${this.#open?.givens ? html`<p data-testid="givens">${sentence(view, this.#open.givens(), this.#open.focus)}</p>` : nothing}
      </div>
      ${this.#open ? keyed(worded, this.#controls(this.#open)) : nothing}
      <div aria-live="polite">${reply ? this.#verdict(reply) : nothing}</div>
      ${cardFooter(html`
        <span data-testid="score">${t.score(rightIn(replies), replies.length)}</span>
        ${onwardButton(label, action, !reply && state !== 'over')}
      `)}`;
    return html`${card(t.predict, view.leave, body, 'learning')}${codePanel(lane.code, this.#host.workspace.player.stateOf(lane).step?.line)}`;
  }
}

const rightIn = (replies: Reply[]): number => replies.filter(({ outcome }) => outcome === 'right').length;

/** Predict needs one correct method, so this offers one. */
function offerSwitch(host: Host): Activity {
  const { workspace } = host;
  const { problem, lanes } = workspace.session;
  const method = lanes.find(({ kind }) => kind === 'correct')?.method ?? infoOf(problem)?.methods[0]?.id ?? '';
  const accept = (): void => {
    if (workspace.open({ methods: [method] })) predict(host);
  };
  const side = (): TemplateResult => {
    const t = predictText();
    const ofOne = lanes[0].own ? t.needsOurs : lanes[0].kind === 'slow' ? t.needsFast : t.needsCorrect;
    const why = lanes.length > 1 ? t.needsOne : ofOne;
    const body = html`<p id="asked">${why}</p>
      ${cardFooter(html`<button class="primary" aria-describedby="asked" @click=${accept}>${t.switchTo(methodWords(problem, method).name)}</button>`)}`;
    return card(t.predict, workspace.view.leave, body, 'learning');
  };
  return { id: 'predict', side, link: () => 'predict' };
}

export function predict(host: Host, round = 0): void {
  const { view } = host.workspace;
  // A lesson gives the user's own grid back first.
  view.leave();
  const { lanes } = host.workspace.session;
  if (lanes.length > 1 || lanes[0].kind !== 'correct') {
    view.begin(offerSwitch(host));
    void focusAfterPaint(ONWARD);
    return;
  }
  const predictActivity = new PredictActivity(host, round);
  view.begin(predictActivity);
  void predictActivity.playOn();
}
