// The steps that begin and end each count of islands.

import { figure, placeName, plural } from '../../i18n/format.ts';
import { eun, iga } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import type { Narrators } from './narrator.ts';

const en = {
  noFlood: (level: string) => `With the water at **${level}**, below every cell, there is no flood.`,
  allFlooded: (level: string) => `With the water at **${level}**, every cell is covered.`,
  water: (level: string) => `The water now stands at **${level}**. Only the cells above that are land.`,
  land: (cell: string, turn: number) => `Turn **${turn}**: ${cell} becomes land.`,
  repeat: (cell: string, turn: number) => `Turn **${turn}** picks ${cell}, which is already land.`,
  unchanged: 'So no island changes.',
  miscounted: 'This method counts a new island anyway.',
  atLevel: (level: string, islands: number, most: number) =>
    `With the water at ${level} the count is **${plural(islands, 'island')}**. The most so far is ${most}.`,
  afterTurn: (turn: string, islands: number) => `After turn ${turn} the count is **${plural(islands, 'island')}**.`,
};

const roundText = messages(en, {
  noFlood: (level) => `수위가 모든 칸보다 낮은 **${level}**이면 아무 곳도 잠기지 않습니다.`,
  allFlooded: (level) => `수위가 **${level}**이면 모든 칸이 잠깁니다.`,
  water: (level) => `이제 수위는 **${level}**입니다. 이보다 높은 칸만 땅입니다.`,
  land: (cell, turn) => `**${turn}**번째로 ${iga(cell)} 땅이 됩니다.`,
  repeat: (cell, turn) => `**${turn}**번째로 나온 ${eun(cell)} 이미 땅입니다.`,
  unchanged: '그래서 섬은 그대로입니다.',
  miscounted: '그런데도 이 풀이는 섬을 하나 늘립니다.',
  atLevel: (level, islands, most) =>
    `수위 ${level}에서 센 섬은 **${islands}**개입니다. 지금까지의 최댓값은 ${most}입니다.`,
  afterTurn: (turn, islands) => `${turn}번째까지 센 섬은 **${islands}**개입니다.`,
});

export const ROUND_NARRATORS: Narrators<'water' | 'land' | 'tally'> = {
  water({ level, flooded, dry }) {
    const t = roundText();
    return [(flooded === 0 ? t.noFlood : dry === 0 ? t.allFlooded : t.water)(figure(level))];
  },
  land({ cell, turn, isRepeat, isMiscounted }) {
    const t = roundText();
    return isRepeat
      ? [t.repeat(placeName(cell), turn), isMiscounted ? t.miscounted : t.unchanged]
      : [t.land(placeName(cell), turn)];
  },
  tally: ({ level, islands, most }, { grid }) => [
    grid.days === undefined
      ? roundText().atLevel(figure(level), islands, most)
      : roundText().afterTurn(figure(level), islands),
  ],
};
