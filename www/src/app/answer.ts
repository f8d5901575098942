// The answer beside the question, as the judge prints it if there is one.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { answerName, differenceOf, isWord, LONGEST_ANSWER, lengthOf } from '../catalog/answers.ts';
import { infoOf, methodWords } from '../catalog/index.ts';
import { judgeText } from '../catalog/judge-text.ts';
import { madeFrom, shortReply } from '../catalog/replies.ts';
import type { JudgeInfo, Reply } from '../engine/index.ts';
import type { Feature } from '../features/feature.ts';
import { amount } from '../i18n/format.ts';
import type { Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { copy } from '../ui/clipboard.ts';
import { fill } from './features.ts';
import { appText } from './text.ts';

/** The steps speak of the problem's own answer, so this ties it to an output that is another number. */
function gloss(answer: string, judge: JudgeInfo | undefined): string | undefined {
  const t = judgeText();
  const difference = differenceOf(judge, answer);
  if (difference === 'word') return `(${answerName(answer)})`;
  return difference && (difference === 'cells' ? t.cells(answer) : t.modulo);
}

/** Whose order it is, where each correct method has its own. */
function whoseOrder({ problem, lanes: [lane], answer }: Session): string | undefined {
  const methods = infoOf(problem)?.methods ?? [];
  const heldTo = methods.find(({ hasOwnAnswer }) => hasOwnAnswer === lane.hasOwnAnswer);
  const hasSeveral = answer.value !== 'cycle' && methods.some(({ hasOwnAnswer }) => hasOwnAnswer);
  return hasSeveral && heldTo ? `(${methodWords(problem, heldTo.id).name})` : undefined;
}

/** The judge's own output, and under it what it is made from. */
function replyBox(judge: JudgeInfo | undefined, reply: Reply): TemplateResult {
  const { text, isCut } = shortReply(judge, reply);
  const parts = madeFrom(judge, reply);
  return html`<div class="reply"><b data-testid="answer">${text}</b>
    ${parts ? html`<span data-testid="gloss">${parts}</span>` : nothing}</div>
    ${isCut ? html`<button class="link" @click=${() => copy(reply.output)}>${appText().copy}</button>` : nothing}`;
}

export function answerBox(workspace: Workspace, features: Feature[]): TemplateResult {
  const { view, session } = workspace;
  const t = appText();
  const answer = session.answer.value;
  const output = session.output;
  const box = (body: unknown): TemplateResult => html`<div class="answer"><span>${t.answer}</span>${body}</div>`;
  if (view.activity.value?.hidesAnswer) return box(html`<i>${t.answerHidden}</i>`);
  if (view.hidesAnswer()) return box(html`<button class="link" @click=${view.toggleAnswer}>${t.showAnswer}</button>`);
  if (answer === undefined || output === undefined)
    return box(html`<i>${t.counting(Math.floor(session.answerProgress.value * 100))}</i>`);
  if (session.reply) return box(html`${replyBox(session.judge, session.reply)}${fill(features, 'besideAnswer')}`);
  const isList = answer.includes(' ');
  const isLong = isList ? answerName(answer).includes('…') : Math.min(output.length, answer.length) > LONGEST_ANSWER;
  const shown = output === answer && (isList || isWord(answer)) ? answerName(answer) : output;
  const why = session.judge ? gloss(answer, session.judge) : whoseOrder(session);
  return box(html`<b data-testid="answer" class=${isLong ? 'long' : isList ? 'list' : nothing}>${shown}</b>
    ${why ? html`<span data-testid="gloss">${why}</span>` : nothing}
    ${isLong ? html`<span>${isList ? guard([t, answer], () => (session.graph ? t.listedVertices : t.listed)(amount(lengthOf(answer)))) : t.digits(answer.length)}</span><button class="link" @click=${() => copy(output)}>${t.copy}</button>` : nothing}
    ${fill(features, 'besideAnswer')}`);
}
