// Every problem and method of the core has all the words that the page will ask for.
import { expect, test } from '@playwright/test';
import { problems } from '../lib/node.js';
import { allMethods, headlessPage, textOf } from './headless/index.ts';

const MOST_STEPS = 3000;
const WHOLE_TEXT = /^(?!.*(undefined|NaN|\[object)).*\S/s;

test('each problem has a file, with words for its methods and no others', async () => {
  const { problemIds, wordsOf, language } = await headlessPage();
  expect(problemIds().sort()).toEqual(
    problems()
      .map(({ id }) => id)
      .sort(),
  );
  for (language.value of ['ko', 'en'] as const) {
    for (const { id, methods } of problems())
      expect(Object.keys(wordsOf(id).methods).sort()).toEqual(methods.map((method) => method.id).sort());
  }
});

for (const { problem, method } of allMethods) {
  test(`${problem} ${method} has words for its steps, chapters, legend and proof`, async () => {
    const page = await headlessPage();
    const texts = new Set<string>();
    for (const workspace of page.workspacesFor(problem, method)) {
      const { session, view } = workspace;
      const [lane] = session.lanes;
      const total = session.total ?? 0;
      const positions = [...Array(Math.min(total, MOST_STEPS)).keys(), total];
      const steps = positions.map((position) => [lane.run.stepAt(position), position] as const);
      for (page.language.value of ['ko', 'en'] as const) {
        for (const [step, position] of steps) texts.add(page.sentenceFor(session, lane, step, position));
        for (const { step } of lane.run.outline().chapters)
          texts.add(page.chapterName(step, problem, lane.notation, session.grid));
        texts.add(textOf(page.legend(workspace)));
        page.showProof(workspace);
        const proof = view.activity.value;
        for (const part of [proof?.caption?.(), proof?.side?.(), page.legend(workspace)]) texts.add(textOf(part));
        view.leave();
      }
    }
    expect(texts.size).toBeGreaterThan(20);
    expect([...texts].filter((text) => !WHOLE_TEXT.test(text))).toEqual([]);
  });
}

test('a sentence that is missing is an error', async () => {
  const { conclusion, methodWords } = await headlessPage();
  expect(() => conclusion('ladder', 'never')).toThrow('no words for ladder’s never');
  expect(() => methodWords('ladder', 'magic')).toThrow('no words for ladder’s method magic');
});
