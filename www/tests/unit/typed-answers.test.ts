// The words that may stand round a typed answer.

import { expect, test } from 'vitest';
import { LESSONS } from '../../src/features/lessons/content/index.ts';
import { scriptOf } from '../../src/features/lessons/lesson.ts';
import { GRID_NAMING } from '../../src/i18n/naming.ts';
import { readCell, readNumber } from '../../src/panels/answering/typed.ts';

test('each lesson takes the unit that its question names', () => {
  const asks = LESSONS.flatMap((lesson) => scriptOf(lesson).pages).flatMap(({ question }) =>
    question?.kind === 'number' ? question.ask : [],
  );
  const units = asks.flatMap((ask) => /(?:How many|fewest) ((?:downhill )?\w+)|몇 (.)/.exec(ask)?.slice(1) ?? []);
  expect(units).toEqual(expect.arrayContaining(['장', '번', 'hops', 'moves', 'entries']));
  for (const unit of new Set(units.filter(Boolean))) {
    expect.soft(readNumber(`3${unit}`), unit).toBe('3');
    expect.soft(readNumber(`1 ${unit.replace(/ies$/, 'y').replace(/s$/, '')}`), unit).toBe('1');
  }
});

test('a number may come with the name of what is asked for, in lessons and in Predict', () => {
  const english = `3 islands|3 climbs|3 deep|3 high|3 long|3 items|3 vertices|depth 3|size 3|level 3|distance: 3|cost = 3|
    the sum is 3|effort 3|length 3|ladder 3|the least effort is 3|best 3|3 steps|3 walls|on day 3`;
  const korean = `레이어 3장|간선 3개|섬 3개|경로는 3개입니다|오르막 3개|항목 3개|3번 이동|최소 3번|수위 3|깊이는 3|크기 3|거리 3|
    값은 3이에요|합 3|최댓값 3|최소 노력은 3|길이가 3|3일째|3단계`;
  for (const typed of `${english}|${korean}`.split(/\|\s*/)) expect.soft(readNumber(typed), typed).toBe('3');
  for (const typed of ['3 hundred moves', '3만 번', 'not 3 moves', '3번 아니면 4번', 'moves', '3 moves 4'])
    expect.soft(readNumber(typed), typed).toBeUndefined();
  for (const typed of ['cell (2, 3)', '(2, 3) 칸', '칸 2,3', '2행 3열 칸입니다'])
    expect.soft(readCell(typed, GRID_NAMING), typed).toBe('(2, 3)');
});

test('an answer may come with its unit, but no other word is passed over', () => {
  const eights = [
    '8일',
    '8일째',
    '8일 차',
    '8 개',
    '8번',
    '8가지입니다.',
    '답: 8',
    'Day 8',
    '8 days',
    '8th day',
    '８',
    '8.',
    '= 8',
  ];
  for (const typed of eights) expect.soft(readNumber(typed), typed).toBe('8');
  expect(['1,250개', '-0.50', '.5'].map(readNumber)).toEqual(['1250', '−0.5', '0.5']);
  for (const typed of ['8만', '8천 개', '8k', 'not 8', '8 or 9', '1e5', '0,5', '일', ''])
    expect.soft(readNumber(typed), typed).toBeUndefined();
  for (const typed of ['2,3', '(2, 3).', '[2][3]', '2행 3열', '2행3열', 'Row 2, column 3', '（２，３）'])
    expect.soft(readCell(typed, GRID_NAMING), typed).toBe('(2, 3)');
  for (const typed of ['3열 2행', 'column 3, row 2', '23', '2.3', '1,2,3'])
    expect.soft(readCell(typed, GRID_NAMING), typed).toBeUndefined();
});
