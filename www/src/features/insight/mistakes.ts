// A wrong or slow method: what is the matter with it, and where that shows on this grid.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { shellText } from '../../app/text.ts';
import { methodWords, PROBLEMS } from '../../catalog/index.ts';
import { answerName } from '../../catalog/narrate.ts';
import { Audit, exposingGrid, type Fault, type Grid, isCell, type Mistake, shrink } from '../../engine/index.ts';
import { amount, cellName, figure } from '../../i18n/format.ts';
import type { Lane } from '../../model/lane.ts';
import { focusOf } from '../../model/narration.ts';
import { jump, position } from '../../model/player.ts';
import { type Origin, type Session, session } from '../../model/session.ts';
import { begin, type Focus, leave } from '../../model/view.ts';
import { openGrid } from '../../model/workspace.ts';
import { sentence } from '../../panels/sentence.ts';
import { boards } from '../../render/board.ts';
import { card } from '../../ui/controls.ts';
import { inform } from '../../ui/notice.ts';
import { afterPaint, breathe } from '../../ui/scheduling.ts';
import { insightText } from './text.ts';

/** Large enough for a cell's numbers to show. */
const READABLE_CELL = 44;

const SLICE_MS = 10;

const busyWith = signal<Session | undefined>(undefined);
/** The user's own grid, while the one whose origin is `instead` stands in for it. */
const setAside = signal<{ grid: Grid; origin: Origin; instead: Origin } | undefined>(undefined);

/** Says that it is working first, since shrinking a million cells holds the page for a few seconds. */
async function whileBusy(asked: Session, task: () => unknown): Promise<void> {
  busyWith.value = asked;
  await afterPaint();
  if (session() === asked) await task();
  // On a phone the button is below the grid.
  document.querySelector('.stage')?.scrollIntoView({ block: 'start' });
  if (busyWith.value === asked) busyWith.value = undefined;
}

function standIn(grid: Grid | undefined, instead: Origin): void {
  if (!grid) return;
  const [{ source, origin }, old] = [session(), setAside.value];
  const isStandingIn = old?.instead === origin;
  if (!isStandingIn) old?.grid.free();
  setAside.value = isStandingIn
    ? { ...old, instead }
    : origin.kind === 'example'
      ? undefined
      : { grid: source.clone(), origin, instead };
  openGrid(() => grid, instead);
}

function takeBack(): void {
  const own = setAside.value;
  setAside.value = undefined;
  if (own) openGrid(() => own.grid, own.origin);
}

function explain(fault: Fault): string {
  const [t, cell] = [insightText(), cellName(fault.cell)];
  switch (fault.kind) {
    case 'wrong-value':
      return fault.claimed === undefined
        ? t.missedCell(cell, figure(fault.truth))
        : t.wrongValue(cell, figure(fault.claimed), figure(fault.truth));
    case 'overlooked':
      return t.overlooked(cell, figure(fault.level), figure(fault.truth));
    case 'missed-diagonal':
      return t.missedDiagonal(cell, cellName(fault.other));
    case 'wrong-verdict':
      return t.wrongVerdict(
        PROBLEMS[session().problem].words().level(figure(fault.guess)),
        cell,
        cellName(fault.other),
      );
    case 'late-count':
      return t.lateCount(cell, cellName(fault.other), fault.count, fault.truth);
  }
}

/** Looks for the first mistake of lane number `nth` between frames, and goes there unless the session is replaced. */
export async function showMistake(nth: number): Promise<void> {
  const asked = session();
  const audit = new Audit(asked.problem, (asked.lanes[nth] ?? asked.lanes[0]).method, asked.grid);
  let mistake = audit.work(SLICE_MS);
  while (mistake === undefined && session() === asked) {
    busyWith.value = asked;
    await breathe();
    mistake = audit.work(SLICE_MS);
  }
  audit.free();
  if (session() !== asked) return;
  busyWith.value = undefined;
  if (mistake) present(mistake, nth);
  else inform(() => insightText().noMistake);
}

function present(mistake: Mistake, nth: number): void {
  const { grid } = session();
  const { fault } = mistake;
  const other = 'other' in fault ? fault.other : undefined;
  const focus: Focus =
    fault.kind === 'late-count'
      ? { current: other, other: fault.cell }
      : { current: fault.cell, other, isBlocked: true };
  const isThere = (): boolean => position.value === mistake.position;
  const goThere = (): void => {
    jump(mistake.position);
    boards[0].reveal(fault.cell, grid.rows * grid.cols > 400 ? READABLE_CELL : 0);
  };
  goThere();
  const body = (): TemplateResult => html`<p data-testid="mistake" role="status">${sentence(explain(fault), focus)}</p>
    ${isThere() ? nothing : html`<div class="actions"><button @click=${goThere}>${insightText().goThere}</button></div>`}`;
  begin({
    id: 'mistake',
    side: () => card(insightText().mistakeTitle(amount(mistake.position)), leave, body(), 'fault'),
    focus: () => (isThere() ? focus : undefined),
    link: () => `mistake:${nth}`,
  });
}

/** On a large grid, a slow method spends all its steps in one small corner. */
function showRepeats(lane: Lane, total: number): void {
  jump(total - 1);
  const { current } = focusOf(lane.run.stepAt(total - 1));
  if (isCell(current)) boards[0].reveal(current, READABLE_CELL);
}

export function faultCard(lane: Lane, nth: number): TemplateResult {
  const [t, { problem, grid, answer, origin }, ending] = [insightText(), session(), lane.ending.value];
  const [{ name, about }, asked] = [methodWords(problem, lane.method), session()];
  const [own, truth, isSlow] = [ending?.answer, answer.value, lane.kind === 'slow'];
  const isKnown = ending !== undefined && truth !== undefined && busyWith.value !== asked;
  const fails = isKnown && !isSlow && own !== truth;
  const slowVerdict = (own === undefined ? t.gaveUpHere : t.slowHere)(amount(ending?.total ?? 0));
  const verdict = !isKnown
    ? t.working
    : isSlow
      ? slowVerdict
      : fails
        ? t.failsHere(answerName(own ?? ''), answerName(truth))
        : t.rightHere;
  const button = (text: string, task: () => unknown): TemplateResult =>
    html`<button ?disabled=${!isKnown} @click=${() => whileBusy(asked, task)}>${text}</button>`;
  return html`<section class="card fault" data-testid="fault">
    <header><h2>${name}</h2><span class="badge">${shellText().kinds[lane.kind]}</span></header>
    <p class="quiet">${about}</p>
    <p role="status">${sentence(verdict)}</p>
    <div class="actions">
      ${isSlow ? nothing : button(t.firstMistake, () => showMistake(nth))}
      ${ending && own === undefined ? button(t.showRepeats, () => showRepeats(lane, ending.total)) : nothing}
      ${
        fails
          ? button(t.shrink, () => standIn(shrink(problem, lane.method, grid), { kind: 'own' }))
          : button(isSlow ? t.showSlow : t.showFailing, () =>
              standIn(exposingGrid(problem, lane.method), { kind: 'example' }),
            )
      }
      ${setAside.value?.instead === origin ? button(t.backToMine, takeBack) : nothing}
    </div>
  </section>`;
}
