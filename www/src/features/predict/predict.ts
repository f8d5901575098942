// Predict: the run plays to a question and pauses, the learner answers, and a score is kept.
import { batch, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { methodWords } from '../../catalog/index.ts';
import { type Cell, isCell } from '../../engine/index.ts';
import { cellName } from '../../i18n/format.ts';
import { infoOf } from '../../model/lane.ts';
import { focusOf, momentOf, sentenceFor } from '../../model/narration.ts';
import { jump, position, seek } from '../../model/player.ts';
import { session } from '../../model/session.ts';
import { type Activity, activity, begin, type Focus, leave, pointed, selected } from '../../model/view.ts';
import { open } from '../../model/workspace.ts';
import {
  answerForm,
  attend,
  echo,
  ONWARD,
  type Outcome,
  onwardButton,
  spokenCursor,
  verdict,
} from '../../panels/answering/answering.ts';
import { codePanel } from '../../panels/code.ts';
import { pointAt } from '../../panels/pointing.ts';
import { sentence } from '../../panels/sentence.ts';
import { boards } from '../../render/board.ts';
import { showWholeGrid } from '../../render/flat/camera.ts';
import { card } from '../../ui/controls.ts';
import { afterPaint } from '../../ui/scheduling.ts';
import { chooseQuestion } from './questions.ts';
import { learnText } from './text.ts';
import { type Puzzle, puzzleOf } from './wording.ts';

const STEP_MS = 110;
const LONGEST_PLAY_MS = 1400;
/** A cell has room for its height and its number at this many pixels, and its neighbours' are in view. */
const READABLE_CELL = 30;
const FIRST_CONTROL = {
  'next-cell': '.board canvas',
  value: '#reply',
  merge: '.learning .choices',
  guess: '.learning .choices',
};

interface Reply {
  puzzle: Puzzle;
  outcome: Outcome;
  given: string | undefined;
}

class Predicting implements Activity {
  readonly id = 'predict';
  readonly hidesPanels = true;
  readonly #round: number;
  readonly #replies = signal<Reply[]>([]);
  readonly #state = signal<'playing' | 'over' | Puzzle>('playing');

  constructor(round: number) {
    this.#round = round;
  }

  get #puzzle(): Puzzle | undefined {
    return typeof this.#state.value === 'object' ? this.#state.value : undefined;
  }

  /** The reply to the question on screen, once there is one. */
  get #reply(): Reply | undefined {
    return this.#replies.value.find(({ puzzle }) => puzzle === this.#puzzle);
  }

  get #open(): Puzzle | undefined {
    return this.#reply ? undefined : this.#puzzle;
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
    return this.#open?.question.ask.kind === 'value' ? echo(this.#open.ask(), this.#open.focus) : undefined;
  }

  /** Letters go by their place, so that they work with a Korean layout too. */
  key({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const ask = this.#open?.question.ask;
    const isYesOrNo = ask?.kind === 'merge' || ask?.kind === 'guess';
    if (!ask || ctrlKey || metaKey || altKey) return false;
    if (key === 'PageDown') this.#answer(undefined);
    else if (isYesOrNo && (code === 'KeyY' || code === 'KeyN')) this.#answer(String(code === 'KeyY'));
    else return false;
    return true;
  }

  link(): string {
    return 'predict';
  }

  /** Plays to the next question, or to the end. */
  async playOn(): Promise<void> {
    const [[lane], asked] = [session().lanes, this.#replies.value.map(({ puzzle }) => puzzle.question)];
    const last = asked.at(-1);
    batch(() => {
      this.#state.value = 'playing';
      selected.value = undefined;
      pointed.value = undefined;
      if (!last || last.ask.kind === 'guess') jump(last?.position ?? 0);
    });
    while (activity.value === this && !lane.ending.value) await afterPaint();
    if (activity.value !== this) return;
    const [from, total] = [position.value, lane.ending.value?.total ?? 0];
    const question = chooseQuestion(lane.run, total, asked, this.#round);
    const to = question?.position ?? total;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const [began, duration] = [performance.now(), isStill ? 0 : Math.min((to - from) * STEP_MS, LONGEST_PLAY_MS)];
    showWholeGrid();
    for (let elapsed = 0; elapsed < duration; elapsed = performance.now() - began) {
      seek(Math.round(from + ((to - from) * elapsed) / duration));
      await afterPaint();
      if (activity.value !== this) return;
    }
    seek(to);
    const puzzle = question && puzzleOf(lane, question);
    const centre = puzzle?.focus?.current;
    if (isCell(centre)) boards[0].reveal(centre, READABLE_CELL);
    this.#state.value = puzzle ?? 'over';
    void attend(question ? FIRST_CONTROL[question.ask.kind] : ONWARD);
  }

  /** With nothing `given`, the answer is shown, and scores nothing. */
  #answer(given: string | undefined): void {
    const puzzle = this.#open;
    if (!puzzle) return;
    const outcome = given === undefined ? 'shown' : puzzle.isRight(given) ? 'right' : 'wrong';
    batch(() => {
      this.#replies.value = [...this.#replies.value, { puzzle, outcome, given }];
      pointed.value = undefined;
      seek(puzzle.question.reveal);
    });
    void attend(ONWARD);
  }

  #controls({ question, offered }: Puzzle): TemplateResult {
    const [t, answer] = [learnText(), (given: string): void => this.#answer(given)];
    if (question.ask.kind === 'value') return answerForm('number', answer);
    const cells = offered.map(
      ({ cell, note }) =>
        html`<button @click=${() => answer(cellName(cell))} @pointerenter=${pointAt(cell)} @pointerleave=${pointAt(undefined)}
          >${cellName(cell)} <span class="quiet">${note()}</span></button>`,
    );
    const word = (given: boolean, text: string, key: string): TemplateResult =>
      html`<button aria-keyshortcuts=${key} @click=${() => answer(String(given))}>${text} <kbd aria-hidden="true">${key}</kbd></button>`;
    const isCellAsked = question.ask.kind === 'next-cell';
    return html`${isCellAsked ? html`<p class="quiet">${t.pickCell}</p>${spokenCursor()}` : nothing}
      <div class="choices row" role="group" tabindex="-1" aria-labelledby="asked">${isCellAsked ? cells : [word(true, t.yes, 'Y'), word(false, t.no, 'N')]}</div>`;
  }

  #verdict({ puzzle, outcome, given }: Reply): TemplateResult {
    const [lane] = session().lanes;
    const { step, taken } = momentOf(lane);
    const why = outcome === 'wrong' ? ` ${sentenceFor(lane, step, taken)}` : '';
    return verdict(outcome, `${puzzle.reason(given)}${why}`, focusOf(step));
  }

  #summary(): TemplateResult {
    const [t, replies] = [learnText(), this.#replies.value];
    if (replies.length === 0) return html`<p data-testid="summary">${t.nothingToAsk}</p>`;
    const kinds = Map.groupBy(replies, ({ puzzle }) => puzzle.question.ask.kind);
    const rows = [...kinds].map(
      ([kind, all]) => html`<dt>${t.kinds[kind]}</dt><dd>${rightIn(all)} / ${all.length}</dd>`,
    );
    return html`<p data-testid="summary">${sentence(t.summary(rightIn(replies), replies.length))}</p><dl class="tally">${rows}</dl>`;
  }

  side(): TemplateResult {
    const [t, state, replies, [lane]] = [learnText(), this.#state.value, this.#replies.value, session().lanes];
    const [puzzle, reply] = [this.#puzzle, this.#reply];
    const waiting = !lane.ending.value
      ? t.preparing
      : replies.at(-1)?.puzzle.question.ask.kind === 'guess'
        ? t.replaying
        : t.playing;
    const [label, action] =
      state === 'over'
        ? replies.length > 0
          ? [t.again, () => predict(this.#round + 1)]
          : [t.finish, leave]
        : this.#open
          ? [t.showAnswer, () => this.#answer(undefined)]
          : [t.carryOn, () => this.step?.(1)];
    const body = html`<div class="prose" aria-live="polite">
        ${puzzle ? html`<p id="asked" data-kind=${puzzle.question.ask.kind}>${sentence(puzzle.ask(), puzzle.focus)}</p>` : state === 'over' ? this.#summary() : html`<p class="quiet">${waiting}</p>`}
      </div>
      ${this.#open ? keyed(puzzle, this.#controls(this.#open)) : nothing}
      <div aria-live="polite">${reply ? this.#verdict(reply) : nothing}</div>
      <footer>
        <span data-testid="score">${t.score(rightIn(replies), replies.length)}</span>
        ${onwardButton(label, action, !reply && state !== 'over')}
      </footer>`;
    return html`${card(t.predict, leave, body, 'learning')}${codePanel(lane.code, momentOf(lane).step?.line)}`;
  }
}

const rightIn = (replies: Reply[]): number => replies.filter(({ outcome }) => outcome === 'right').length;

/** Predict needs one correct method, so this offers one. */
function offerSwitch(): Activity {
  const { problem, lanes } = session();
  const method = lanes.find(({ kind }) => kind === 'correct')?.method ?? infoOf(problem)?.methods[0]?.id ?? '';
  const accept = (): void => {
    if (open({ methods: [method] })) predict();
  };
  const side = (): TemplateResult => {
    const t = learnText();
    const why = lanes.length > 1 ? t.needsOne : lanes[0].kind === 'slow' ? t.needsFast : t.needsCorrect;
    const body = html`<p id="asked">${why}</p>
      <footer><button class="primary" aria-describedby="asked" @click=${accept}>${t.switchTo(methodWords(problem, method).name)}</button></footer>`;
    return card(t.predict, leave, body, 'learning');
  };
  return { id: 'predict', side, link: () => 'predict' };
}

export function predict(round = 0): void {
  // A lesson gives the user's own grid back first.
  leave();
  const { lanes } = session();
  if (lanes.length > 1 || lanes[0].kind !== 'correct') {
    begin(offerSwitch());
    void attend(ONWARD);
    return;
  }
  const predicting = new Predicting(round);
  begin(predicting);
  void predicting.playOn();
}
