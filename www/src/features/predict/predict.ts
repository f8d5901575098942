// Predict on the open grid, for as many rounds as the learner likes.
import { html, type TemplateResult } from 'lit-html';
import { methodWords, rightMethodsOf } from '../../catalog/index.ts';
import { kindOn } from '../../engine/index.ts';
import type { Activity } from '../../model/activity.ts';
import type { Session } from '../../model/session.ts';
import { cardFooter, focusAfterPaint, ONWARD } from '../../panels/answering/answering.ts';
import { isRecord, keepProgress, progressOf } from '../../persistence/progress.ts';
import { fingerprint } from '../../quiz/fingerprint.ts';
import { type Answered, areAnswered } from '../../quiz/questions.ts';
import { beginRound } from '../../quiz/round.ts';
import { predictText } from '../../quiz/text.ts';
import { card } from '../../ui/controls.ts';
import type { Host } from '../feature.ts';

const QUESTIONS = 10;
const KNOWN_CELLS = 10_000;

interface Progress {
  /** Tells which run the replies are about. */
  run: number;
  nth: number;
  answered: Answered[];
}

const isProgress = (stored: unknown): stored is Progress =>
  isRecord(stored) && Number.isSafeInteger(stored.nth) && areAnswered(stored.answered);

/** A large grid is known by its size, its first cells and its ends, which take no time to write out. */
const runOf = ({ problem, methods, grid }: Session): number =>
  fingerprint(
    JSON.stringify([
      problem,
      methods,
      grid.rows,
      grid.start,
      grid.goal,
      grid.pack(0, Math.min(KNOWN_CELLS, grid.rows * grid.cols)),
    ]),
  );

/** Predict needs one correct method, so this offers one. */
function offerSwitch(host: Host): Activity {
  const { workspace } = host;
  const { problem, lanes, grid, naming } = workspace.session;
  const isRight = (id: string): boolean => kindOn(problem, id, grid) === 'correct';
  const method = lanes.find(({ kind }) => kind === 'correct')?.method ?? rightMethodsOf(problem).find(isRight) ?? '';
  const accept = (): void => {
    if (workspace.open({ methods: [method] }).isOpen) predict(host);
  };
  const side = (): TemplateResult => {
    const t = predictText();
    const ofOne = lanes[0].kind === 'slow' ? t.needsFast : t.needsCorrect;
    const isOutOfPlace = lanes[0].fault && rightMethodsOf(problem).includes(lanes[0].method);
    const why = lanes.length > 1 ? t.needsOne : isOutOfPlace ? lanes[0].words.about : ofOne(naming.nouns);
    const body = html`<p id="asked">${why}</p>
      ${cardFooter(html`<button class="primary" aria-describedby="asked" @click=${accept}>${t.switchTo(methodWords(problem, method).name)}</button>`)}`;
    return card(t.predict, workspace.view.leave, body, 'learning');
  };
  return { id: 'predict', side, link: () => 'predict' };
}

function begin(host: Host, nth: number, earlier: Answered[]): void {
  const run = runOf(host.workspace.session);
  const keep = (answered: Answered[]): void => void keepProgress('predict', { run, nth, answered });
  keep(earlier);
  beginRound(host, {
    id: 'predict',
    link: 'predict',
    count: QUESTIONS,
    nth,
    earlier,
    keep,
    title: () => predictText().predict,
    summary: (right, asked) => predictText().summary(right, asked, host.workspace.session.naming.nouns),
    afterwards: () => [predictText().again, () => begin(host, nth + 1, [])],
  });
}

/** A link that `resumes` goes on with this tab's round, if that was about the same run. */
export function predict(host: Host, resumes = false): void {
  const { workspace } = host;
  // A lesson gives the user's own grid back first.
  workspace.view.leave();
  const { lanes } = workspace.session;
  if (lanes.length > 1 || lanes[0].kind !== 'correct') {
    workspace.view.begin(offerSwitch(host));
    void focusAfterPaint(ONWARD);
    return;
  }
  const stored = resumes ? progressOf('predict', isProgress) : undefined;
  if (stored?.run === runOf(workspace.session)) begin(host, stored.nth, stored.answered);
  else begin(host, 0, []);
}
