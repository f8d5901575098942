// All that is said about a graph is whole, adds up, and speaks of vertices.
import { expect, test } from 'vitest';
import { chapterName } from '../../src/catalog/narrate.ts';
import { showProof } from '../../src/features/insight/proof.ts';
import { language } from '../../src/i18n/language.ts';
import { sentenceFor } from '../../src/model/narration.ts';
import { wordQuestion } from '../../src/quiz/wording.ts';
import { textOf } from './markup.ts';
import { graphMethods, legend, workspacesFor } from './workspaces.ts';

const BROKEN = /^\s*$|undefined|NaN|\[object/;
const OF_GRIDS = /\b(cells?|grid|goal)\b|(?<![a-z])\(\d+, \d+\)|칸|격자/;
const SUM = /(−?[\d.]+) \+ \(?(−?[\d.]+)\)? = \*\*(−?[\d.]+)\*\*/;

for (const { problem, method } of graphMethods) {
  test(`${problem} ${method} has words for its steps, questions, chapters, legend and proof`, async () => {
    const texts = new Set<string>();
    for (const workspace of workspacesFor(problem, method)) {
      const { session, view } = workspace;
      const [lane] = session.lanes;
      for (language.value of ['ko', 'en'] as const) {
        for (let position = 0; position <= session.total; position += 1) {
          lane.run.seek(position);
          texts.add(sentenceFor(session, lane, lane.run.moment().step, position));
          const question = lane.fault ? undefined : lane.run.nextQuestion(0);
          if (!question) continue;
          lane.run.seek(question.position);
          const { ask, givens, reason } = wordQuestion(session, lane, question);
          for (const text of [ask(), givens?.() ?? ask(), reason(undefined)]) texts.add(text);
        }
        for (const { step } of lane.run.outline().chapters) texts.add(chapterName(step, lane.notation, session));
        texts.add(textOf(legend(workspace)));
        await showProof(workspace);
        const proof = view.activity.value;
        for (const part of [proof.caption(), proof.side(), legend(workspace)]) texts.add(textOf(part));
        view.leave();
      }
    }
    const addsUp = (text: string): boolean => {
      const [, a = 0, b = 0, sum = 0] = SUM.exec(text)?.map((number) => Number(number.replace('−', '-'))) ?? [];
      return Math.abs(a + b - sum) < 1e-9;
    };
    expect(texts.size).toBeGreaterThan(50);
    expect([...texts].filter((text) => BROKEN.test(text) || OF_GRIDS.test(text) || !addsUp(text))).toEqual([]);
  });
}
