// The searchable list of problems and their judges, grouped by technique.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { IDEAS } from '../catalog/entry.ts';
import { entryOf, type ProblemId, problemIds, wordsOf } from '../catalog/index.ts';
import { judgeText } from '../catalog/judge-text.ts';
import { judgeName, judgesOf } from '../catalog/judges.ts';
import { type Choice, isNamedBy, type SearchResult, search } from '../catalog/search.ts';
import { terms } from '../catalog/terms.ts';
import type { Feature } from '../features/feature.ts';
import type { Workspace } from '../model/workspace.ts';
import { formatFragment, VERSION } from '../persistence/fragment.ts';
import { type KeptProblem, keptProblems } from '../persistence/prepared.ts';
import { icon } from '../ui/controls.ts';
import { closeDialog, openDialog } from '../ui/dialog.ts';
import { appText } from './text.ts';

const query = signal('');
/** The id of the option that Enter chooses. */
const active = signal<string | undefined>(undefined);

const idOf = ({ problem, judge }: Choice): string => `choice-${judge?.id ?? problem}`;

/** The problems that the user has prepared and the query names, by their options' ids. */
const ownProblems = (): [id: string, problem: KeptProblem][] =>
  keptProblems()
    .filter(({ name }) => isNamedBy(name || judgeText().unnamed, query.value))
    .map((problem, nth) => [`own-problem-${nth}`, problem]);

function openOwn({ packed }: KeptProblem): void {
  closeDialog();
  location.hash = formatFragment({ v: VERSION, against: packed });
}

/** A row for each problem that was found or has a judge that was: the problem, and then those judges. */
function rowsOf({ choices }: SearchResult): Choice[][] {
  const isFound = (choice: Choice): boolean => choices.some((each) => idOf(each) === idOf(choice));
  const row = (problem: ProblemId): Choice[] => [
    { problem },
    ...judgesOf(problem)
      .map((judge) => ({ problem, judge }))
      .filter(isFound),
  ];
  return problemIds()
    .map(row)
    .filter((choices) => choices.some(isFound));
}

function activate(id: string | undefined, block: ScrollLogicalPosition = 'nearest'): void {
  active.value = id;
  requestAnimationFrame(() => document.getElementById(active.value ?? '')?.scrollIntoView({ block }));
}

function choose(workspace: Workspace, choice: Choice): void {
  closeDialog();
  if (workspace.view.isAtFront.value || idOf(choice) !== idOf(workspace.session))
    workspace.switchProblem(choice.problem, choice.judge?.id);
}

function type(event: Event): void {
  query.value = (event.target as HTMLInputElement).value;
  const { choices, missing } = search(query.value);
  // What is only near a missing number must not open on Enter.
  const best = missing || !choices[0] ? undefined : idOf(choices[0]);
  activate((query.value.trim() && ownProblems()[0]?.[0]) || best);
}

function press(workspace: Workspace, event: KeyboardEvent): void {
  const options = [
    ...ownProblems().map(([id, problem]) => ({ id, open: () => openOwn(problem) })),
    ...rowsOf(search(query.value))
      .flat()
      .map((choice) => ({ id: idOf(choice), open: () => choose(workspace, choice) })),
  ];
  const at = options.findIndex(({ id }) => id === active.value);
  const next = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1 }[event.key];
  if (event.isComposing || (next === undefined && event.key !== 'Enter')) return;
  event.preventDefault();
  event.stopPropagation();
  if (next !== undefined) activate(options.at(next % options.length)?.id);
  else options[at]?.open();
}

function option(workspace: Workspace, choice: Choice): TemplateResult {
  const id = idOf(choice);
  const { problem, judge } = choice;
  const name = judge ? judgeName(judge) : wordsOf(problem).name;
  return html`<div id=${id} role="option" class=${judge ? 'judge' : 'plain'} title=${judge?.title ?? nothing}
    aria-selected=${id === active.value} aria-current=${id === idOf(workspace.session)} @click=${() => choose(workspace, choice)}
    >${name}${judge ? html` <span class="title">${judge.title}</span>` : nothing}</div>`;
}

function status({ choices, missing }: SearchResult): string {
  const t = judgeText();
  if (missing) return `${t.notHere(judgeName(missing))} ${choices.length > 0 ? t.near : t.tryTechnique}`;
  return choices.length === 0 ? t.nothingFound : '';
}

export function problemSearch(workspace: Workspace, features: Feature[], isInDialog: boolean): TemplateResult {
  const t = judgeText();
  const found = search(query.value);
  const rows = rowsOf(found);
  const row = (choices: Choice[]): TemplateResult =>
    html`<div role="presentation">${choices.map((choice) => option(workspace, choice))}</div>`;
  const group = (idea: (typeof IDEAS)[number]): unknown => {
    const own = rows.filter(([first]) => first && entryOf(first.problem).idea === idea);
    if (own.length === 0) return nothing;
    return html`<div role="group" aria-labelledby="idea-${idea}"><div id="idea-${idea}" class="idea" role="presentation">${terms().ideas[idea]}</div>${own.map(row)}</div>`;
  };
  const own = ownProblems().map(
    ([id, problem]) =>
      html`<div id=${id} role="option" class="plain" aria-selected=${id === active.value} @click=${() => openOwn(problem)}>${problem.name || t.unnamed}</div>`,
  );
  const ownGroup = html`<div role="group" aria-labelledby="idea-own"><div id="idea-own" class="idea" role="presentation">${t.yourProblems}</div>${own.map((one) => html`<div role="presentation">${one}</div>`)}</div>`;
  const isEmpty = rows.length + own.length === 0;
  // On a phone, focusing the field would cover the list with a keyboard.
  const takesFocus = isInDialog && matchMedia('(pointer: fine)').matches;
  return html`<div class="problem-search">
    <input type="text" role="combobox" ?autofocus=${takesFocus} autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
      aria-label=${t.find} placeholder=${t.findHint} aria-controls="problem-list" aria-expanded=${!isEmpty} aria-autocomplete="list"
      aria-activedescendant=${active.value ?? nothing} .value=${live(query.value)} @input=${type} @keydown=${(event: KeyboardEvent) => press(workspace, event)} />
    <div class="found"><p role="status">${own.length > 0 ? '' : status(found)}</p>
    ${found.missing && own.length === 0 ? features.map((feature) => feature.forMissingProblem?.(judgeName(found.missing ?? {}))) : nothing}
    <div id="problem-list" role="listbox" tabindex="-1" aria-label=${appText().problem} ?hidden=${isEmpty}>${own.length > 0 ? ownGroup : nothing}${IDEAS.map(group)}</div></div>
  </div>`;
}

export function clearSearch(): void {
  query.value = '';
  active.value = undefined;
}

function show(workspace: Workspace, features: Feature[]): void {
  clearSearch();
  openDialog({ title: () => judgeText().choose, body: () => problemSearch(workspace, features, true) });
  activate(idOf(workspace.session), 'center');
}

export function problemButton(workspace: Workspace, features: Feature[]): TemplateResult {
  const { problem, judge } = workspace.session;
  const name = judge?.number ? judgeName(judge) : (judge?.title ?? wordsOf(problem).name);
  return html`<button class="field problem" data-testid="problem" data-problem=${problem} data-judge=${judge?.id ?? nothing} aria-haspopup="dialog" @click=${() => show(workspace, features)}
    ><span>${appText().problem}</span> <b>${name}</b>${icon('search')}</button>`;
}
