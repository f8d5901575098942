// A wrong or slow method: what is the matter with it, and where that shows on this grid.

import { html, nothing, type TemplateResult } from 'lit-html';
import { answerName, areCutAlike } from '../../catalog/answers.ts';
import { faultOnGraph } from '../../catalog/graphs/reasons.ts';
import { infoOf, methodWords, wordsOf } from '../../catalog/index.ts';
import { terms } from '../../catalog/terms.ts';
import { Audit, type Fault, type Grid, isCell, lend, type Mistake, Shrinking, type Step } from '../../engine/index.ts';
import { amount, figure } from '../../i18n/format.ts';
import { type Focus, focusOf } from '../../model/focus.ts';
import type { Lane } from '../../model/lane.ts';
import type { Origin, Session } from '../../model/session.ts';
import type { Workspace } from '../../model/workspace.ts';
import { sentence } from '../../panels/sentence.ts';
import { card } from '../../ui/controls.ts';
import { inform } from '../../ui/notice.ts';
import type { Host } from '../feature.ts';
import { runningTask, workUnderNotice } from './progress-notice.ts';
import { insightText } from './text.ts';

/** Large enough for a cell's numbers to show. */
const READABLE_CELL = 44;

async function showResult(task: () => unknown): Promise<void> {
  await task();
  // On a phone the button is below the grid.
  scrollTo(0, 0);
}

function standIn(workspace: Workspace, grid: Grid | undefined, instead: Origin): void {
  if (grid) workspace.setAside.standIn(() => workspace.openGrid(() => grid, instead));
}

async function showShrunk(workspace: Workspace, { method }: Lane): Promise<void> {
  const { problem, judge, grid } = workspace.session;
  const show = (shrunk: Grid | null): void =>
    lend(shrunk ?? undefined, (smaller) => {
      if (smaller && (smaller.rows !== grid.rows || smaller.cols !== grid.cols || smaller.pack() !== grid.pack()))
        standIn(workspace, smaller.clone(), { kind: 'own' });
      else inform(() => insightText().isMinimal(workspace.session.naming.nouns));
    });
  await workUnderNotice(
    workspace,
    new Shrinking(problem, method, grid, judge?.id),
    () => insightText().shrinking(workspace.session.naming.nouns),
    show,
  );
}

function explain(session: Session, fault: Fault): string {
  const t = insightText();
  const { nameOf } = session.naming;
  if (fault.kind === 'skipped-level') return t.skippedLevel(fault.claimed, fault.truth);
  const cell = nameOf(fault.cell);
  switch (fault.kind) {
    case 'wrong-value':
      return fault.claimed === undefined
        ? t.missedCell(cell, figure(fault.truth))
        : t.wrongValue(cell, figure(fault.claimed), figure(fault.truth));
    case 'overlooked':
      return t.overlooked(cell, figure(fault.level), figure(fault.truth));
    case 'missed-diagonal':
      return t.missedDiagonal(cell, nameOf(fault.other));
    case 'wrong-verdict':
      return t.wrongVerdict(wordsOf(session.problem).level(figure(fault.guess)), cell, nameOf(fault.other));
    case 'late-count':
      return t.lateCount(cell, nameOf(fault.other), fault.count, fault.truth);
    case 'lost-state':
      return t.lostState(cell, fault.layer, fault.otherLayer, fault.truth);
    case 'leak':
      return t.leak(cell, nameOf(fault.other), figure(fault.claimed), figure(fault.truth));
    case 'bottomless':
    case 'skipped-edge':
    case 'torn':
    case 'marked-early':
    case 'queued-twice':
    case 'no-cycle':
    case 'lost-edge':
      return faultOnGraph(fault, session.naming);
    case 'counted-twice':
      return t.countedTwice(cell, fault.first);
  }
}

/** Whether to go to a mistake, or only to offer that. */
type Move = 'go' | 'stay';

/** Looks for the first mistake of lane number `nth` between frames. */
export async function showMistake(host: Host, nth: number, move: Move = 'go'): Promise<void> {
  const { workspace } = host;
  const { problem, lanes } = workspace.session;
  const { method, run } = lanes[nth] ?? lanes[0];
  const audit = Audit.ofRun(problem, method, run);
  const show = (mistake: Mistake | null): void => {
    if (mistake) present(host, mistake, nth, move);
    else inform(() => insightText().noMistake(workspace.session.naming.nouns));
  };
  await workUnderNotice(workspace, audit, () => insightText().auditing, show);
}

function focusOfFault(fault: Fault, step: Step | undefined): Focus {
  // Where the move itself is the mistake, its own arrow says where the route came from, and in which layer.
  if (step && ['move', 'relax', 'pass', 'follow', 'overwrite'].includes(step.kind)) return focusOf(step);
  const cell = 'cell' in fault ? fault.cell : undefined;
  const other = 'other' in fault ? fault.other : undefined;
  return fault.kind === 'leak' ? { current: cell, other, way: fault.way } : { current: cell, other, isBlocked: true };
}

function present(host: Host, mistake: Mistake, nth: number, move: Move): void {
  const { workspace } = host;
  const { player, view } = workspace;
  const { problem, grid, lanes } = workspace.session;
  const lane = lanes[nth] ?? lanes[0];
  const { fault } = mistake;
  const cell = 'cell' in fault ? fault.cell : undefined;
  const focus = focusOfFault(fault, lane.run.stepAt(mistake.position));
  const isThere = (): boolean => player.position.value === mistake.position;
  const goThere = (): void => {
    player.jump(mistake.position);
    if (cell) host.renderer.reveal(cell, grid.rows * grid.cols > 400 ? READABLE_CELL : 0);
  };
  if (move === 'go') goThere();
  const body =
    (): TemplateResult => html`<p data-testid="mistake" role="status">${sentence(workspace, explain(workspace.session, fault), focus)} ${methodWords(problem, lane.method).proviso}</p>
    ${isThere() ? nothing : html`<div class="actions"><button @click=${goThere}>${terms().goThere}</button></div>`}`;
  view.begin({
    id: 'mistake',
    side: () => card(insightText().mistakeTitle(amount(mistake.position)), view.leave, body(), 'fault'),
    focus: () => (isThere() ? focus : undefined),
    link: () => `mistake:${nth}`,
  });
}

/** On a large grid, a slow method spends all its steps in one small corner. */
function showRepeats(host: Host, lane: Lane, total: number): void {
  host.workspace.player.jump(total - 1);
  const { current } = focusOf(lane.run.stepAt(total - 1));
  if (isCell(current)) host.renderer.reveal(current, READABLE_CELL);
}

export function faultCard(host: Host, lane: Lane, nth: number): TemplateResult {
  const { workspace } = host;
  const t = insightText();
  const { problem, judge } = workspace.session;
  const ending = lane.ending.value;
  const { name, about } = lane.words;
  const { nouns } = workspace.session.naming;
  const own = ending?.answer;
  const truth = workspace.session.answerFor(lane);
  const isSlow = lane.kind === 'slow';
  // A negative edge makes a slow method wrong, but its example is still of its slowness.
  const hasSlowExample = infoOf(problem)?.methods.find(({ id }) => id === lane.method)?.kind === 'slow';
  const isKnown = ending !== undefined && truth !== undefined && !runningTask.value;
  const fails = isKnown && !isSlow && own !== truth;
  const turnsRed = lane.notation.roles.some(([role]) => role === 'repeated');
  const steps = amount(ending?.total ?? 0);
  const slowVerdict = `${(own === undefined ? t.gaveUpHere : t.slowHere)(steps, nouns)} ${turnsRed ? t.turnsRed(nouns) : ''}`;
  const verdict = !isKnown
    ? terms().working
    : isSlow || own === undefined
      ? slowVerdict
      : fails
        ? workspace.view.hidesAnswer() || areCutAlike(own, truth)
          ? t.failsUnseen(nouns)
          : t.failsHere(answerName(own, judge), answerName(truth, judge), nouns)
        : t.rightHere(nouns);
  const button = (text: string, task: () => unknown): TemplateResult =>
    html`<button ?disabled=${!isKnown} @click=${() => showResult(task)}>${text}</button>`;
  return html`<section class="card fault" data-testid="fault">
    <header><h2>${name}</h2><span class="badge">${terms().kinds[isSlow ? 'slow' : 'wrong']}</span></header>
    <p class="quiet">${about}</p>
    <p role="status">${sentence(workspace, verdict)}</p>
    <div class="actions">
      ${isSlow ? nothing : button(t.firstMistake, () => showMistake(host, nth))}
      ${ending && own === undefined ? button(t.showRepeats, () => showRepeats(host, lane, ending.total)) : nothing}
      ${
        fails
          ? button(t.shrink, () => showShrunk(workspace, lane))
          : button(hasSlowExample ? t.showSlow(nouns) : t.showFailing(nouns), () =>
              standIn(workspace, workspace.session.exposingGrid(lane.method), { kind: 'example' }),
            )
      }
    </div>
  </section>`;
}
