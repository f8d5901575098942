// A student's homework, from their name to the hand-in.
import './homework.css';
import { effect, signal, untracked } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { answerName } from '../../../catalog/answers.ts';
import { methodWords } from '../../../catalog/index.ts';
import { Grid } from '../../../engine/index.ts';
import { firstOrigin, type Origin } from '../../../model/session.ts';
import { copyField, handOver, outcome, outcomeLine } from '../../../panels/giving/giving.ts';
import { isRecord, keepProgress, progressOf } from '../../../persistence/progress.ts';
import { iconButton } from '../../../ui/controls.ts';
import { closeDialog, openDialog } from '../../../ui/dialog.ts';
import { warn } from '../../../ui/notice.ts';
import type { Host } from '../../feature.ts';
import { beginRound } from '../round.ts';
import { type Assignment, assignmentOf, identityOf, keyOf, tidyName, titleOf } from './assignment.ts';
import { chooseAttempt, gridOf } from './exercise.ts';
import { isWork, LONGEST_NAME, lineOf, type Work } from './hand-in.ts';
import { mark, scoreOf } from './marking.ts';
import { homeworkText } from './text.ts';

const isSignedIn = (kept: unknown): kept is Pick<Work, 'homework' | 'name'> =>
  isRecord(kept) && typeof kept.name === 'string';

export class Student {
  readonly #host: Host;
  readonly #assignment: Assignment;
  readonly #key: string;
  readonly #work = signal<Work | undefined>(undefined);
  /** Tells the student's grid, and its edits, from any other that they open. */
  readonly #origin: Origin = { kind: 'linked' };
  readonly dispose: () => void;

  constructor(host: Host, assignment: Assignment) {
    [this.#host, this.#assignment, this.#key] = [host, assignment, keyOf(assignment)];
    const signedIn = progressOf('student', isSignedIn);
    if (signedIn?.homework !== this.#key || !this.#start(signedIn.name)) this.#askName();
    this.dispose = effect(() => {
      if (assignment.task !== 'break' || !this.#isOnOwnGrid) return;
      const { source } = host.workspace.session;
      untracked(() => this.#keep({ grid: source.pack() }));
    });
  }

  /** A grid to break may also have been typed or pasted. */
  get #isOnOwnGrid(): boolean {
    const { workspace } = this.#host;
    if (!workspace.hasSession || !this.#work.value) return false;
    const [{ problem, origin, source }, set] = [workspace.session, this.#assignment];
    const isTheirs = firstOrigin(origin) === this.#origin || ['read', 'own'].includes(firstOrigin(origin).kind);
    return isTheirs && problem === set.problem && source.rows === set.rows && source.cols === set.cols;
  }

  #keep(changes: Partial<Work>): void {
    const old = this.#work.peek();
    if (!old || (changes.grid !== undefined && changes.grid === old.grid)) return;
    this.#work.value = { ...old, ...changes };
    if (!keepProgress(`homework:${this.#key}:${identityOf(old.name)}`, this.#work.peek()))
      warn(() => homeworkText().notKept);
  }

  /** False if there is no grid to give. */
  #start(name: string): boolean {
    const kept = progressOf(`homework:${this.#key}:${identityOf(name)}`, isWork);
    const isSound = kept !== undefined && typeof mark(kept, '') === 'object';
    const attempt = isSound ? kept.attempt : chooseAttempt(this.#assignment, name);
    if (attempt === undefined) return false;
    keepProgress('student', { homework: this.#key, name });
    this.#work.value = isSound ? { ...kept, name } : { homework: this.#key, name, attempt, answered: [] };
    this.#goOn();
    return true;
  }

  readonly #goOn = (): void => {
    const [{ workspace }, work, { task, problem, method, questions }] = [
      this.#host,
      this.#work.value,
      this.#assignment,
    ];
    if (!work) return;
    const make = (): Grid =>
      work.grid === undefined ? gridOf(this.#assignment, work.name, work.attempt) : Grid.unpack(work.grid);
    workspace.view.leave();
    if (!workspace.openGrid(make, this.#origin, { problem, judge: undefined, methods: [method] }) || task === 'break')
      return;
    beginRound(this.#host, {
      id: 'homework',
      count: questions,
      nth: 0,
      earlier: work.answered,
      keep: (answered) => this.#keep({ answered }),
      title: () => homeworkText().homework,
      summary: (right, asked) => homeworkText().finished(right, asked),
      afterwards: () => [homeworkText().handIn, this.#handIn],
    });
  };

  readonly #askName = (): void => {
    const [set, fault] = [this.#assignment, signal<'noName' | 'noGrid' | undefined>(undefined)];
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const name = tidyName(String(new FormData(event.target as HTMLFormElement).get('name')));
      fault.value = name === '' ? 'noName' : this.#start(name) ? undefined : 'noGrid';
      if (!fault.value) closeDialog();
    };
    openDialog({
      title: () => homeworkText().numbered(set.number),
      body() {
        const t = homeworkText();
        const task =
          set.task === 'break'
            ? t.toBreak(methodWords(set.problem, set.method).name, `${set.rows}×${set.cols}`)
            : t.toPredict(set.questions);
        return html`<form class="homework" @submit=${submit}>
          <h3>${titleOf(set)}</h3><p>${task}</p>
          <label for="student-name">${t.yourName}</label>
          <div class="copy-field"><input id="student-name" name="name" maxlength=${LONGEST_NAME} autocomplete="off" autofocus /><button class="primary">${t.start}</button></div>
          ${fault.value ? html`<p class="caution" role="alert">${t[fault.value]}</p>` : nothing}
          <p class="quiet">${t.practiceForStudent}</p>
        </form>`;
      },
    });
  };

  readonly #handIn = async (): Promise<void> => {
    const work = this.#work.value;
    const marked = work && mark(work, '');
    if (!work || typeof marked !== 'object') return;
    const [line, { task, questions, number }] = [await lineOf(work), this.#assignment];
    const save = (): void =>
      handOver(
        `homework-${number}-${work.name.replace(/[^\p{L}\p{N}]+/gu, '-')}.txt`,
        new Blob([line, '\n'], { type: 'text/plain' }),
      );
    outcome.value = undefined;
    openDialog({
      title: () => homeworkText().handIn,
      body() {
        const [t, left] = [homeworkText(), questions - marked.marks.length];
        const result =
          task === 'break' ? (scoreOf(marked) ? t.breaks : t.doesNotBreak) : t.scoreIs(scoreOf(marked), questions);
        return html`<div class="homework">
          <p data-testid="result"><b>${work.name}</b>: ${result} ${left > 0 ? t.unanswered(left) : nothing}</p>
          <p>${t.howToHandIn}</p>
          <div class="actions"><button class="primary" @click=${save}>${t.saveFile}</button></div>
          ${copyField(t.line, () => line, t.copyLine)}${outcomeLine()}
        </div>`;
      },
    });
  };

  #progress({ answered }: Work): string {
    const [t, { session }, { task, problem, method, questions, rows, cols }] = [
      homeworkText(),
      this.#host.workspace,
      this.#assignment,
    ];
    if (task === 'predict') return t.answered(answered.length, questions);
    const [given, right] = [
      session.lanes.find((lane) => lane.method === method)?.ending.value?.answer,
      session.answer.value,
    ];
    const goal = t.goal(methodWords(problem, method).name, `${rows}×${cols}`);
    if (!this.#isOnOwnGrid) return `${goal} ${t.otherGrid}`;
    if (given === undefined || right === undefined) return goal;
    return given === right ? `${goal} ${t.stillRight}` : t.broken(answerName(given), answerName(right));
  }

  banner(): TemplateResult {
    const [t, work, { view }, set] = [homeworkText(), this.#work.value, this.#host.workspace, this.#assignment];
    const button = (label: string, action: () => void): TemplateResult =>
      html`<button @click=${action}>${label}</button>`;
    const close = (): void => {
      keepProgress('student', undefined);
      view.homework.value = undefined;
      if (view.activity.value?.id === 'homework') view.leave();
    };
    const isAstray = set.task === 'break' ? !this.#isOnOwnGrid : view.activity.value?.id !== 'homework';
    const canEdit = set.task === 'break' && !isAstray && view.activity.value?.id !== 'input';
    const content = work
      ? html`<p><button class="link" title=${t.changeName} @click=${this.#askName}>${work.name}</button> · <span role="status">${this.#progress(work)}</span></p>
          ${isAstray ? button(t.backToIt, this.#goOn) : nothing}${canEdit ? button(t.edit, this.#host.edit) : nothing}${button(t.handIn, this.#handIn)}`
      : html`<p>${t.numbered(set.number)}: ${titleOf(set)}</p>${button(t.start, this.#askName)}`;
    return html`<section class="homework-banner" data-testid="homework" aria-label=${t.homework}>${content}${iconButton('close', t.putAway, close, 'plain')}</section>`;
  }
}

/** If the link's homework makes no sense, it says so. */
export function openHomework(host: Host, key: string): Student | undefined {
  const assignment = assignmentOf(key);
  if (typeof assignment === 'object') return new Student(host, assignment);
  warn(() => homeworkText().badLink[assignment]);
  return undefined;
}
