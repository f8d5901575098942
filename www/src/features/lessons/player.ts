// Turns the pages of a lesson, ours or a teacher's own: the card, its buttons, and the clicker.

import { batch, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { KeyPress } from '../../model/activity.ts';
import { cardFooter, focusAfterPaint, ONWARD, onwardButton } from '../../panels/answering/answering.ts';
import { answeringText } from '../../panels/answering/text.ts';
import { card } from '../../ui/controls.ts';
import { lessonText } from './text.ts';

/** The button that takes the place of Next on the last page. */
export interface Ending {
  label: string;
  action(): void;
}

export abstract class LessonPlayer {
  /** The open page, from 0. */
  protected readonly nth = signal(0);

  protected abstract get pageCount(): number;

  /** Whether the learner has left the visualizer where the page put it. */
  protected abstract get isInPlace(): boolean;

  /** Puts the open page's scene on screen. */
  protected abstract showPage(): void;

  abstract close(): void;

  /** Set while the page has a question that is not settled. */
  protected get revealAnswer(): (() => void) | undefined {
    return undefined;
  }

  protected get ending(): Ending {
    return { label: answeringText().finish, action: () => this.close() };
  }

  protected get isLast(): boolean {
    return this.nth.value >= this.pageCount - 1;
  }

  key({ key }: KeyPress): boolean {
    if (key === 'PageDown') this.#onward();
    else if (key === 'PageUp') this.turnTo(Math.max(0, this.nth.value - 1));
    return key === 'PageDown' || key === 'PageUp';
  }

  turnTo(nth: number): void {
    batch(() => {
      this.nth.value = nth;
      this.showPage();
    });
    void focusAfterPaint(document.activeElement?.closest('.learning footer') ? undefined : ONWARD);
  }

  protected card(title: string, body: unknown, look = ''): TemplateResult {
    return card(title, () => this.close(), html`${body}${this.#footer()}`, `learning ${look}`);
  }

  /** What a clicker's one button does. It stops at the last page, so that a spare press loses nothing. */
  #onward(): void {
    if (this.revealAnswer) this.revealAnswer();
    else if (!this.isLast) this.turnTo(this.nth.value + 1);
  }

  #footer(): TemplateResult {
    const t = lessonText();
    const nth = this.nth.value;
    const isAsking = this.revealAnswer !== undefined;
    const onward = { label: isAsking ? answeringText().showAnswer : t.next, action: () => this.#onward() };
    const { label, action } = isAsking || !this.isLast ? onward : this.ending;
    return cardFooter(html`
      <button ?disabled=${nth === 0} @click=${() => this.turnTo(nth - 1)}>${t.back}</button>
      <span class="quiet" data-testid="page">${nth + 1} / ${this.pageCount}</span>
      ${this.isInPlace || isAsking ? nothing : html`<button class="link" @click=${() => this.turnTo(nth)}>${t.resetScene}</button>`}
      ${onwardButton(label, action, isAsking)}
    `);
  }
}
