// The form with which a teacher sets homework.

import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { isOnGraphs, methodWords, problemIds, wordsOf } from '../../catalog/index.ts';
import { language } from '../../i18n/language.ts';
import type { Session } from '../../model/session.ts';
import { copyField, localLinkCaution } from '../../panels/hand-over/hand-over.ts';
import { linkTo, VERSION } from '../../persistence/fragment.ts';
import { type PickerOption, picker } from '../../ui/controls.ts';
import { type Assignment, keyOf, methodsFor, nounsOf, sizeOf } from './assignment.ts';
import { isFeasible } from './exercise.ts';
import { homeworkText } from './text.ts';

const SIDES = [3, 4, 5, 6, 8, 10];
const VERTICES = [6, 8, 10, 12];
/** The place in either of those of the size that is offered first. */
const USUAL_SIZE = 2;
const COUNTS = [3, 5, 8, 10, 15, 20];

const newNumber = (): number => 100_000 + Math.floor(Math.random() * 900_000);

const problemsFor = (task: Assignment['task']): string[] =>
  problemIds().filter((problem) => methodsFor(task, problem).length > 0);

const sizesFor = (problem: string): number[] => (isOnGraphs(problem) ? VERTICES : SIDES);

/** A grid is square. A graph to break begins with as few edges as a tree, on which most slips are right. */
function sized(set: Assignment, rows: number): Assignment {
  const edges = set.task === 'break' ? rows - 1 : Math.floor(1.5 * rows);
  return { ...set, rows, cols: isOnGraphs(set.problem) ? edges : rows };
}

/** The nearest choices that go together. */
function fitted(wanted: Assignment): Assignment {
  const problems = problemsFor(wanted.task);
  const problem = problems.includes(wanted.problem) ? wanted.problem : (problems[0] ?? '');
  const methods = methodsFor(wanted.task, problem);
  const method = methods.includes(wanted.method) ? wanted.method : (methods[0] ?? '');
  const sizes = sizesFor(problem);
  return sized({ ...wanted, problem, method }, sizes.includes(wanted.rows) ? wanted.rows : (sizes[USUAL_SIZE] ?? 0));
}

/** Starts from what is open. Its state lasts as long as the result. */
export function settingForm({ problem, lanes: [{ method, kind }] }: Session): () => TemplateResult {
  const task = kind === 'wrong' ? 'break' : 'predict';
  // A run on a small graph is short.
  const questions = isOnGraphs(problem) ? 5 : 8;
  const chosen = signal(fitted({ task, problem, method, rows: 5, cols: 5, questions, number: newNumber() }));
  const assignment = computed(() => (chosen.value.task === 'break' ? { ...chosen.value, questions: 1 } : chosen.value));
  const canBeSet = computed(() => isFeasible(assignment.value));
  const change = (changes: Partial<Assignment>): void => {
    chosen.value = fitted({ ...chosen.value, ...changes });
  };
  const field = <Value extends string | number>(
    label: string,
    values: Value[],
    text: (value: Value) => string,
    now: Value,
    choose: (value: Value) => void,
  ): TemplateResult => {
    const options: PickerOption<Value>[] = values.map((value) => ({ value, text: text(value) }));
    return html`<label><span>${label}</span>${picker(label, options, now, choose)}</label>`;
  };
  return () => {
    const t = homeworkText();
    const now = assignment.value;
    const link = linkTo({
      v: VERSION,
      problem: now.problem,
      method: now.method,
      homework: keyOf(now),
      lang: language.value,
    });
    const result = canBeSet.value
      ? html`${copyField(t.link, () => link, t.copyLink, 'primary')}
        <p class="quiet">${t.giveLink(now.number, nounsOf(now))} <a href=${link} target="_blank" rel="noopener">${t.tryIt}</a></p>${localLinkCaution()}`
      : html`<p class="caution" data-testid="infeasible">${t.infeasible[now.task](nounsOf(now))}</p>`;
    return html`<div class="homework-form">
        ${field(
          t.task,
          ['predict', 'break'],
          (value) => t.tasks[value],
          now.task,
          (task) => change({ task }),
        )}
        ${field(
          t.problem,
          problemsFor(now.task),
          (id) => wordsOf(id).name,
          now.problem,
          (problem) => change({ problem }),
        )}
        ${field(
          t.method,
          methodsFor(now.task, now.problem),
          (id) => methodWords(now.problem, id).name,
          now.method,
          (method) => change({ method }),
        )}
        ${field(
          t.size,
          sizesFor(now.problem),
          (rows) => sizeOf(sized(now, rows)),
          now.rows,
          (rows) => change({ rows }),
        )}
        ${now.task === 'break' ? nothing : field(t.questions, COUNTS, String, now.questions, (questions) => change({ questions }))}
      </div>
      ${result}
      <p class="quiet">${t.practiceForTeacher}</p>`;
  };
}
