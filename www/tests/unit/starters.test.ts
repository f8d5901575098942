// The page can fetch each problem's starter, and write its input. The code crate's tests run them.
import { expect, test } from 'vitest';
import { problemIds } from '../../src/catalog/index.ts';
import { Grid, starterInput } from '../../src/engine/index.ts';
import { starterOf } from '../../src/features/own-code/starters.ts';

test('each problem has a starter of its own', async () => {
  const sources = await Promise.all(problemIds().map(starterOf));
  expect(new Set(sources).size).toBe(problemIds().length);
  expect(await starterOf('maze')).toMatch(/^# BFS: the fewest moves/);
  await expect(starterOf('walls')).rejects.toThrow('no starter');
});

test('a starter is given the ends and settings of the open grid', () => {
  const grid = Grid.unpack('0,1/0,0;start:2,1;neighbours:8');
  expect(starterInput('maze', grid)).toBe('2 2\n0 1\n0 0\n1 0\n1 1\n8\n');
  expect(() => starterInput('distances', grid)).toThrow('about a graph');
});
