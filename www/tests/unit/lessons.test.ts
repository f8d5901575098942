// Holds what the lessons say to the engine.

import { expect, test } from 'vitest';
import { LESSONS } from '../../src/features/lessons/content/index.ts';
import { flawIn, scriptOf } from '../../src/features/lessons/lesson.ts';
import { oracleOf, runOf } from '../oracle.ts';

const strings = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(strings);

test('the ids that links hold stay as they are', () => {
  expect(LESSONS.map(({ id }) => id).join(' ')).toBe(
    'bfs-and-dfs relaxation union-find grid-as-graph nearest-first layers frontier lowest-rim guess-and-check time-backwards water-wall one-way late-routes remembering',
  );
});

for (const lesson of LESSONS) {
  const { pages } = scriptOf(lesson);

  test(`${lesson.id}: the solver agrees with every fact`, () => {
    for (const [name, [stated, derive]] of Object.entries(lesson.facts)) {
      const derived = derive(oracleOf(lesson.problem, lesson.grid));
      // The engine gives counts as text.
      expect.soft(typeof derived === 'string' ? Number(derived) : derived, name).toEqual(stated);
    }
  });

  test(`${lesson.id}: every number in the text is a fact, the same in both languages`, () => {
    const marks = Object.fromEntries(Object.keys(lesson.facts).map((name) => [name, `<${name}>`]));
    const { title, summary, pages: marked } = lesson.script(marks);
    const parts = marked.map(({ text, question }) => [text, { ...question, reveal: undefined }]);
    const stray = /\d|\b(three|four|five|six|seven|eight|nine|ten)\b|(세|네|다섯|여섯|일곱|여덟|아홉) (칸|번|개|가지)/i;
    expect(strings([title, summary, parts]).filter((text) => stray.test(text))).toEqual([]);
    const used = (text: string) => [...new Set(text.match(/<\w+>/g))].sort();
    for (const { text, question } of marked) {
      for (const [en, ko] of question ? [text, question.ask, question.because] : [text]) {
        expect(used(ko), en).toEqual(used(en));
        expect(ko).toMatch(/[가-힣]/);
      }
    }
  });

  test(`${lesson.id}: scenes exist, and questions have one answer`, () => {
    expect(pages.filter(({ question }) => question).length).toBeGreaterThanOrEqual(2);
    for (const { scene, question } of pages) {
      for (const shown of [scene, { ...scene, ...question?.reveal }]) {
        const { methods, step, problem = lesson.problem, grid = lesson.grid } = shown;
        for (const method of methods)
          expect(runOf(problem, method, grid).ending().total).toBeGreaterThan(step === 'end' ? 0 : step);
      }
      if (question?.kind === 'choice') expect(question.choices.filter(({ flaw }) => !flaw)).toHaveLength(1);
      else for (const [slip, flaw] of question?.slips ?? []) expect(flawIn(question, slip)).toEqual(flaw);
    }
  });
}
