// The grids that homework gives out.

import { expect, test } from 'vitest';
import { exposingGrid, Grid, problems, type Question } from '../../src/engine/index.ts';
import { type Assignment, assignmentOf } from '../../src/features/homework/assignment.ts';
import { chooseAttempt, gridOf, isFeasible, withRun } from '../../src/features/homework/exercise.ts';
import type { Work } from '../../src/features/homework/hand-in.ts';
import { type MarkedHandIn, mark, scoreOf } from '../../src/features/homework/marking.ts';
import { graphNaming } from '../../src/i18n/naming.ts';
import { type Answered, chooseQuestion, rightReplies } from '../../src/quiz/questions.ts';
import { runOf } from '../oracle.ts';
import { graphMethods } from './workspaces.ts';

test('every student’s Dijkstra grid is their own, and improves a waiting cell', () => {
  const set = assignmentOf('1,predict,ladder,dijkstra,5x5,8,123456');
  const grids = Array.from({ length: 40 }, (_, nth) => gridOf(set, `${nth}`, chooseAttempt(set, `${nth}`)).pack());
  expect(new Set(grids).size).toBe(40);
  for (const grid of grids) {
    const steps = [...runOf('ladder', 'dijkstra', grid, 0)];
    expect(steps.some((step) => step.kind === 'relax' && step.outcome === 'improved' && step.old !== undefined)).toBe(
      true,
    );
  }
});

test('every correct or wrong method can be set at some size', () => {
  const unsettable = problems().flatMap(({ id: problem, methods }) =>
    methods
      .filter(({ id: method, kind }) => {
        const [task, questions] = kind === 'wrong' ? ['break', 1] : ['predict', 5];
        const fits = (side: number) =>
          isFeasible({ task, problem, method, rows: side, cols: side, questions, number: 123456 });
        return kind !== 'slow' && ![5, 4, 6, 8, 10].some(fits);
      })
      .map(({ id }) => `${problem} ${id}`),
  );
  expect(unsettable).toEqual([]);
});

test('every method on graphs can be set, and its hand-in is marked by the graph’s own names', () => {
  for (const { problem, method, kind } of graphMethods.filter((each) => each.kind !== 'slow')) {
    const key = `1,${kind === 'wrong' ? 'break' : 'predict'},${problem},${method},${kind === 'wrong' ? '8x7,1' : '8x12,5'},123456`;
    const set = assignmentOf(key) as Assignment;
    expect(isFeasible(set), key).toBe(true);
    const attempt = chooseAttempt(set, 'x');
    const given = gridOf(set, 'x', attempt);
    const score = (work: Partial<Work>) =>
      scoreOf(mark({ homework: key, name: 'x', attempt, answered: [], ...work }, '') as MarkedHandIn);
    if (kind === 'wrong') {
      const denser = Array.from({ length: 200 }, (_, seed) => Grid.generate(problem, 'noise', 8, 16, seed));
      const small = exposingGrid(problem, method);
      expect(
        [given, small].map((grid) => score({ grid: grid.pack() })),
        key,
      ).toEqual([0, 0]);
      expect(
        denser.some((grid) => score({ grid: grid.pack() }) === 1),
        key,
      ).toBe(true);
      continue;
    }
    const asked: Question[] = [];
    withRun(set, given, (run) => {
      while (asked.length < 5) asked.push(chooseQuestion(run, run.ending().total, asked, { count: 5, nth: 0 }));
    });
    const answered = asked.map(
      ({ ask, position }): Answered => [ask.kind, position, rightReplies(ask, graphNaming(given))[0]],
    );
    expect(score({ answered }), key).toBe(5);
    expect(score({ answered: answered.map(([asks, position]) => [asks, position, 'no']) }), key).toBe(0);
  }
});
