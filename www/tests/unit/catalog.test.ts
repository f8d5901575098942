// Every problem and method of the core has all the words that the page will ask for.
import { expect, test } from 'vitest';
import { conclusion } from '../../src/catalog/answers.ts';
import { methodWords, problemIds, wordsOf } from '../../src/catalog/index.ts';
import { chapterName } from '../../src/catalog/narrate.ts';
import { graphProblems, problems, type Step } from '../../src/engine/index.ts';
import { showProof } from '../../src/features/insight/proof.ts';
import { language } from '../../src/i18n/language.ts';
import { sentenceFor } from '../../src/model/narration.ts';
import { textOf } from './markup.ts';
import { allMethods, emptyWorkspace, legend, workspacesFor } from './workspaces.ts';

const MOST_STEPS = 3000;
const WHOLE_TEXT = /^(?!.*(undefined|NaN|\[object)).*\S/s;
/** Bold that never ends, a loose end, or a part that is missing. */
const ILL_FORMED = /^[^*]*(\*\*[^*]+\*\*[^*]*)*\*\*[^*]*$|[ :]$| {2}/;
/** A count that its noun or its verb does not fit. */
const MISCOUNTED = /(?<![\d.,])1\W* (routes|cells|sites|islands|steps|times)\b|outlined 0|(안의|\.) 0칸/;

test('each problem has a file, with words for its methods and no others', () => {
  const all = [...problems(), ...graphProblems()];
  expect(problemIds().sort()).toEqual(all.map(({ id }) => id).sort());
  for (language.value of ['ko', 'en'] as const) {
    for (const { id, methods } of all)
      expect(Object.keys(wordsOf(id).methods).sort()).toEqual(methods.map((method) => method.id).sort());
  }
});

for (const { problem, method } of allMethods) {
  test(`${problem} ${method} has words for its steps, chapters, legend and proof`, async () => {
    const texts = new Set<string>();
    for (const workspace of workspacesFor(problem, method)) {
      const { session, view } = workspace;
      const [lane] = session.lanes;
      const total = session.total ?? 0;
      const steps: [Step | undefined, number][] = [[undefined, 0]];
      for (const step of lane.run) if (steps.push([step, steps.length]) === MOST_STEPS) break;
      steps.push([lane.run.stepAt(total), total]);
      lane.run.seek(0);
      for (language.value of ['ko', 'en'] as const) {
        const sentences = steps.map(([step, position]) => sentenceFor(session, lane, step, position));
        for (const sentence of sentences) texts.add(sentence);
        const letters = language.value === 'en' ? /^[^가-힣]+$/ : /[가-힣]|\*\*union\*\*/;
        expect(sentences.filter((sentence) => !letters.test(sentence) || ILL_FORMED.test(sentence))).toEqual([]);
        for (const { step } of lane.run.outline().chapters) texts.add(chapterName(step, lane.notation, session));
        texts.add(textOf(legend(workspace)));
        await showProof(workspace);
        const proof = view.activity.value;
        // The proof itself, and then a turn of its dial each way.
        for (const turn of [-1, 1, 1] as const) {
          for (const part of [proof?.caption?.(), proof?.side?.(), legend(workspace)]) texts.add(textOf(part));
          proof?.step?.(turn);
        }
        view.leave();
      }
    }
    expect(texts.size).toBeGreaterThan(20);
    expect([...texts].filter((text) => !WHOLE_TEXT.test(text) || MISCOUNTED.test(text))).toEqual([]);
  });
}

for (const { problem, method } of allMethods.filter(({ kind }) => kind === 'wrong')) {
  test(`${problem} ${method} opens on a grid where it fails`, () => {
    const workspace = emptyWorkspace();
    workspace.openExample(problem, 0, []);
    workspace.switchMethod(0, method);
    while (workspace.session.work(100));
    const { lanes, answer } = workspace.session;
    expect(lanes[0].ending.value.answer).not.toBe(answer.value);
  });
}

test('the cheapest route goes round the marsh', () => {
  const workspace = emptyWorkspace();
  workspace.openExample('cheapest', 0, ['dijkstra', 'a-star']);
  const { lanes, grid } = workspace.session;
  for (const { run } of lanes) {
    run.seek(Infinity);
    expect(Math.max(...run.route().map((cell) => grid.height(cell)))).toBe(4);
  }
});

test('a sentence that is missing is an error', () => {
  expect(() => conclusion('ladder', 'never')).toThrow('no words for ladder’s never');
  expect(() => methodWords('ladder', 'magic')).toThrow('no words for ladder’s method magic');
});
