// The grids that homework gives out.

import { expect, test } from 'vitest';
import { problems } from '../../src/engine/index.ts';
import { assignmentOf } from '../../src/features/homework/assignment.ts';
import { chooseAttempt, gridOf, isFeasible } from '../../src/features/homework/exercise.ts';
import { runOf } from '../oracle.ts';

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
