// The steps of counting or measuring routes that always fall, or always rise.

import { sameNode } from '../../engine/index.ts';
import { placeName } from '../../i18n/format.ts';
import { slopeWordsOf } from '../index.ts';
import { byOrder, heightAt, moveOf, type Narrators } from './narrator.ts';
import { slopeText } from './slope-text.ts';

export const SLOPE_NARRATORS: Narrators<'call' | 'return' | 'not-lower' | 'not-higher' | 'begin' | 'take' | 'pass'> = {
  call({ from, cell, times }, { problem, grid }) {
    const words = slopeWordsOf(problem);
    return [
      from ? words.call(moveOf(grid, from, cell)) : words.firstCall(placeName(cell)),
      times > 1 && slopeText().again(times),
    ];
  },
  return({ cell, count, to, total, reason }, { problem }) {
    const words = slopeWordsOf(problem);
    const result = { goal: slopeText().atGoal, remembered: words.recalled, counted: words.counted }[reason];
    return [result(placeName(cell), count), to ? words.callerHas(placeName(to), total) : words.soFar?.(total)];
  },
  'not-lower': ({ from, to }, { grid }) => [slopeText().notLower(moveOf(grid, from, to))],
  'not-higher': ({ from, to }, { grid }) => [slopeText().notHigher(moveOf(grid, from, to))],
  begin: ({ cell }) => [slopeText().begin(placeName(cell))],
  take({ cell, count }, context) {
    const take = byOrder({ best: slopeWordsOf(context.problem).take, oldest: slopeText().takeOldest }, context);
    return [take(placeName(cell), heightAt(context.grid, cell), count)];
  },
  pass: ({ from, to, count, total, outcome }, { problem, grid }) => [
    slopeWordsOf(problem).pass(placeName(from), placeName(to), count, total, outcome === 'kept'),
    outcome === 'late' && (sameNode(to, grid.goal) ? slopeText().passLateToGoal : slopeText().passLate),
  ],
};
