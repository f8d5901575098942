// An input that comes before any problem has been chosen is offered to those that it fits.

import { effect } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { type ProblemId, wordsOf } from '../../catalog/index.ts';
import type { Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { closeDialog, openDialog } from '../../ui/dialog.ts';
import { legendText } from './legend-text.ts';

/** What lies behind the front page, and behind the input card if that was opened from there. */
const unchosen = new WeakSet<Session>();

export function watchChoice(workspace: Workspace): void {
  effect(() => {
    const { isAtFront, activity } = workspace.view;
    if (!workspace.hasSession) return;
    if (isAtFront.value) unchosen.add(workspace.session);
    else if (activity.value?.id !== 'input') unchosen.delete(workspace.session);
  });
}

export const isChosen = ({ session }: Workspace): boolean => !unchosen.has(session);

export function askWhichProblem(problems: ProblemId[], solve: (problem: ProblemId) => void): void {
  const option = (problem: ProblemId): TemplateResult => {
    const take = (): void => {
      closeDialog();
      solve(problem);
    };
    return html`<button data-problem=${problem} @click=${take}>${wordsOf(problem).name}</button>`;
  };
  openDialog({
    title: () => legendText().whichProblem,
    body: () => html`<div class="fitting" data-testid="fitting">${problems.map(option)}</div>`,
  });
}
