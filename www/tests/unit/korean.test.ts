import { expect, test } from 'vitest';
import { eul, ro } from '../../src/i18n/korean.ts';

test('particles follow how a number is read', () => {
  expect([1, 2, 3, 10, '(4, 5)', '**7**', '위쪽'].map(ro)).toEqual([
    '1로',
    '2로',
    '3으로',
    '10으로',
    '(4, 5)로',
    '**7**로',
    '위쪽으로',
  ]);
  expect([1, 2, '(1, 6)', '∞'].map(eul)).toEqual(['1을', '2를', '(1, 6)을', '∞를']);
});
