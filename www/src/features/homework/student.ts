// A student's homework, from their name to the hand-in.
import './homework.css';
import { batch, effect, signal, untracked } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { answerName } from '../../catalog/answers.ts';
import { methodWords } from '../../catalog/index.ts';
import { Grid } from '../../engine/index.ts';
import { firstOrigin, type Origin } from '../../model/session.ts';
import { copyField, handOver, outcome, outcomeLine } from '../../panels/hand-over/hand-over.ts';
import { isRecord, keepProgress, progressOf } from '../../persistence/progress.ts';
import { beginRound } from '../../quiz/round.ts';
import { iconButton } from '../../ui/controls.ts';
import { closeDialog, openDialog } from '../../ui/dialog.ts';
import { inform, warn } from '../../ui/notice.ts';
import type { Host } from '../feature.ts';
import {
  type Assignment,
  assignmentOf,
  fits,
  identityOf,
  inputOf,
  keyOf,
  nounsOf,
  tidyName,
  titleOf,
} from './assignment.ts';
import { chooseAttempt, gridOf } from './exercise.ts';
import { isWork, LONGEST_NAME, lineOf, type Work } from './hand-in.ts';
import { mark, scoreOf } from './marking.ts';
import { homeworkText } from './text.ts';

const isSignedIn = (stored: unknown): stored is Pick<Work, 'homework' | 'name'> =>
  isRecord(stored) && typeof stored.name === 'string';

export class Student {
  readonly #host: Host;
  readonly #assignment: Assignment;
  readonly #key: string;
  readonly #work = signal<Work | undefined>(undefined);
  /** Tells the student's grid, and its edits, from any other that they open. */
  readonly #origin: Origin = { kind: 'linked' };
  /** The work as it was stored when this tab last read or wrote it. */
  #lastStored: string | undefined;
  readonly #listening = new AbortController();
  readonly #stopKeeping: () => void;

  constructor(host: Host, assignment: Assignment) {
    this.#host = host;
    this.#assignment = assignment;
    this.#key = keyOf(assignment);
    const signedIn = progressOf('student', isSignedIn);
    if (signedIn?.homework !== this.#key || !this.#start(signedIn.name)) this.#askName();
    addEventListener('storage', () => this.#catchUp(), { signal: this.#listening.signal });
    this.#stopKeeping = effect(() => {
      if (assignment.task !== 'break' || !this.#isOnOwnGrid) return;
      const { source } = host.workspace.session;
      untracked(() => this.#keep({ grid: source.pack() }));
    });
  }

  dispose(): void {
    this.#listening.abort();
    this.#stopKeeping();
  }

  /** A grid to break may also have been typed or pasted. */
  get #isOnOwnGrid(): boolean {
    const { workspace } = this.#host;
    if (!workspace.hasSession || !this.#work.value) return false;
    const { problem, origin, source } = workspace.session;
    const set = this.#assignment;
    const isTheirs = firstOrigin(origin) === this.#origin || ['read', 'own'].includes(firstOrigin(origin).kind);
    return isTheirs && problem === set.problem && fits(set, source);
  }

  /** Whether what is on screen is no part of the homework. */
  get #isAstray(): boolean {
    const { view } = this.#host.workspace;
    return this.#assignment.task === 'break' ? !this.#isOnOwnGrid : view.activity.value?.id !== 'homework';
  }

  #storageName(name: string): `homework:${string}` {
    return `homework:${this.#key}:${identityOf(name)}`;
  }

  #stored(name: string): Work | undefined {
    const work = progressOf(this.#storageName(name), isWork);
    return work && typeof mark(work, '') === 'object' ? work : undefined;
  }

  /** Takes up what another tab has done since, and says whether there was any. */
  #catchUp(): boolean {
    const name = this.#work.peek()?.name;
    const stored = name === undefined ? undefined : this.#stored(name);
    if (name === undefined || !stored || JSON.stringify(stored) === this.#lastStored) return false;
    const wasAstray = this.#isAstray;
    this.#lastStored = JSON.stringify(stored);
    // As one change, or the grid that is still on screen would be kept as the newer work.
    batch(() => {
      this.#work.value = { ...stored, name };
      if (wasAstray) return;
      this.#goOn();
      inform(() => homeworkText().wentOn);
    });
    return true;
  }

  /** A tab that was asleep may have missed another's work, which then wins. */
  #keep(changes: Partial<Work>): void {
    const old = this.#work.peek();
    if (!old || (changes.grid !== undefined && changes.grid === old.grid) || this.#catchUp()) return;
    const work = { ...old, ...changes };
    this.#lastStored = JSON.stringify(work);
    this.#work.value = work;
    if (!keepProgress(this.#storageName(work.name), work)) warn(() => homeworkText().notKept);
  }

  /** False if there is no grid to give. */
  #start(name: string): boolean {
    const stored = this.#stored(name);
    const attempt = stored?.attempt ?? chooseAttempt(this.#assignment, name);
    if (attempt === undefined) return false;
    keepProgress('student', { homework: this.#key, name });
    this.#lastStored = JSON.stringify(stored);
    batch(() => {
      this.#work.value = stored ? { ...stored, name } : { homework: this.#key, name, attempt, answered: [] };
      this.#goOn();
    });
    return true;
  }

  readonly #goOn = (): void => {
    const { workspace } = this.#host;
    const { task, problem, method, questions } = this.#assignment;
    const work = this.#work.value;
    if (!work) return;
    const make = (): Grid =>
      work.grid === undefined ? gridOf(this.#assignment, work.name, work.attempt) : Grid.unpack(work.grid);
    workspace.view.leave();
    if (
      !workspace.openGrid(make, this.#origin, { problem, judge: undefined, methods: [method] }).isOpen ||
      task === 'break'
    )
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
    const set = this.#assignment;
    const fault = signal<'noName' | 'noGrid' | undefined>(undefined);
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
            ? t.toBreak(methodWords(set.problem, set.method).name, inputOf(set), nounsOf(set))
            : t.toPredict(set.questions, nounsOf(set));
        return html`<form class="homework" @submit=${submit}>
          <h3>${titleOf(set)}</h3><p>${task}</p>
          <label for="student-name">${t.yourName}</label>
          <div class="copy-field"><input id="student-name" name="name" maxlength=${LONGEST_NAME} autocomplete="off" autofocus /><button class="primary">${t.start}</button></div>
          ${fault.value ? html`<p class="caution" role="alert">${fault.value === 'noName' ? t.noName : t.noGrid(nounsOf(set))}</p>` : nothing}
          <p class="quiet">${t.practiceForStudent}</p>
        </form>`;
      },
    });
  };

  readonly #handIn = async (): Promise<void> => {
    this.#catchUp();
    const work = this.#work.value;
    const marked = work && mark(work, '');
    if (!work || typeof marked !== 'object') return;
    const line = await lineOf(work);
    const { task, questions, number } = this.#assignment;
    const save = (): void =>
      handOver(
        `homework-${number}-${work.name.replace(/[^\p{L}\p{N}]+/gu, '-')}.txt`,
        new Blob([line, '\n'], { type: 'text/plain' }),
      );
    outcome.value = undefined;
    openDialog({
      title: () => homeworkText().handIn,
      body() {
        const t = homeworkText();
        const left = questions - marked.marks.length;
        const result =
          task === 'break'
            ? (scoreOf(marked) ? t.breaks : t.doesNotBreak)(nounsOf(marked.assignment))
            : t.scoreIs(scoreOf(marked), questions);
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
    const t = homeworkText();
    const { session } = this.#host.workspace;
    const { task, problem, method, questions } = this.#assignment;
    if (task === 'predict') return t.answered(answered.length, questions);
    const lane = session.lanes.find((each) => each.method === method);
    const given = lane?.ending.value?.answer;
    const right = lane && session.answerFor(lane);
    const goal = t.goal(methodWords(problem, method).name, inputOf(this.#assignment));
    if (!this.#isOnOwnGrid) return `${goal} ${t.otherGrid}`;
    if (given === undefined || right === undefined) return goal;
    return given === right ? `${goal} ${t.stillRight}` : t.broken(answerName(given), answerName(right));
  }

  banner(): TemplateResult {
    const t = homeworkText();
    const work = this.#work.value;
    const { view } = this.#host.workspace;
    const set = this.#assignment;
    const button = (label: string, action: () => void): TemplateResult =>
      html`<button @click=${action}>${label}</button>`;
    const close = (): void => {
      keepProgress('student', undefined);
      view.homework.value = undefined;
      if (view.activity.value?.id === 'homework') view.leave();
    };
    const isAstray = this.#isAstray;
    const canEdit = set.task === 'break' && !isAstray && view.activity.value?.id !== 'input';
    const content = work
      ? html`<p><button class="link" title=${t.changeName} @click=${this.#askName}>${work.name}</button> · <span role="status">${this.#progress(work)}</span></p>
          ${isAstray ? button(t.backToIt, this.#goOn) : nothing}${canEdit ? button(t.edit(nounsOf(set)), this.#host.edit) : nothing}${button(t.handIn, this.#handIn)}`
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
