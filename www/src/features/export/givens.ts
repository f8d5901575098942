// What a blank handout has to say, because its pictures do not show it.

import { sentenceOf, wordsOf } from '../../catalog/index.ts';
import { figure } from '../../i18n/format.ts';
import type { Lane } from '../../model/lane.ts';
import type { Session } from '../../model/session.ts';
import { exportText } from './text.ts';

/** Nobody would follow more steps on paper. */
const MOST_COUNTED = 5000;
const MOST_LISTED = 24;

/** The guess or the water level that the run is at. */
export function givenAt({ problem }: Session, { run, method }: Lane): string {
  const [t, { taken }] = [exportText(), run.moment()];
  const guess = run
    .structures()
    .find((each) => each.kind === 'range')
    ?.guesses.at(-1);
  if (guess) return t.guessIs(sentenceOf(problem, 'guess', method)(figure(guess.value)));
  const chapter = run.outline().chapters.findLast(({ position }) => position <= taken)?.step;
  return chapter?.kind === 'water' ? t.levelIs(wordsOf(problem).level(figure(chapter.level))) : '';
}

/** A picture shows which cells wait, but not in what order. */
export function waitingAt(session: Session, { run }: Lane): string {
  const list = run.structures().find((each) => each.kind === 'heap' || each.kind === 'queue' || each.kind === 'deque');
  if (!list || list.len < 2 || list.len > Math.min(MOST_LISTED, list.entries.length)) return '';
  return exportText().waiting(list.entries.map(({ cell }) => session.naming.nameOf(cell)).join(', '));
}

/** Names a step by its line of code, and by how often that has run since step `from`. The run ends up where it was. */
export function momentOf(lane: Lane, from: number): string {
  const { run } = lane;
  const { step, taken } = run.moment();
  const line = lane.lineOf(step);
  const text = lane.code[line ?? -1]?.text.replace(/\s*#.*/, '').trim();
  if (!text || taken - from > MOST_COUNTED) return '';
  let times = 0;
  for (run.seek(from); run.moment().taken < taken; ) {
    run.advance(1);
    if (lane.lineOf(run.moment().step) === line) times += 1;
  }
  return times > 0 ? exportText().afterLine(`\`${text}\``, times) : '';
}
