// The steps that find how much water stands on a cell.

import { figure, operand, placeName } from '../../i18n/format.ts';
import { eun } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { heightAt, type Narrators } from './narrator.ts';

const en = {
  sides: { top: 'up', right: 'right', bottom: 'down', left: 'left' },
  peak: (cell: string, side: string, peak: string, height: string) =>
    `Looking straight ${side} from ${cell}, ${peak === cell ? 'nothing is higher than its own' : `the highest cell is ${peak}, at`} **${height}**.`,
  wall: (cell: string, side: string) =>
    `Looking straight ${side} from ${cell}, there is a wall, which no water passes.`,
  fill: (cell: string, level: string, height: string, depth: string, total: string) =>
    `Water stands on ${cell} up to ${level}, so it holds ${level} − ${operand(height)} = **${depth}**. The total is now ${total}.`,
  dry: (cell: string, level: string) =>
    `That gives ${cell} a level of **${level}**, which is its own height, so it holds nothing.`,
  noLevel: (cell: string) => `All four lines from ${cell} meet walls, so this method finds no level for it.`,
};

const waterText = messages(en, {
  sides: { top: '위쪽', right: '오른쪽', bottom: '아래쪽', left: '왼쪽' },
  peak: (cell, side, peak, height) =>
    `${cell}에서 ${side}을 똑바로 보면, ${peak === cell ? `제 높이인 **${height}**보다 높은 칸이 없습니다` : `가장 높은 칸은 높이가 **${height}**인 ${peak}입니다`}.`,
  wall: (cell, side) => `${cell}에서 ${side}을 똑바로 보면, 물이 넘지 못하는 벽이 있습니다.`,
  fill: (cell, level, height, depth, total) =>
    `${cell}에는 수위 ${level}까지 물이 차므로 ${level} − ${operand(height)} = **${depth}**만큼 고입니다. 합계는 ${total}입니다.`,
  dry: (cell, level) => `그래서 ${cell}의 수위는 제 높이와 같은 **${level}**이고, 물은 고이지 않습니다.`,
  noLevel: (cell) => `${eun(cell)} 네 방향이 모두 벽에 막혀, 이 풀이는 수위를 구하지 못합니다.`,
});

export const WATER_NARRATORS: Narrators<'look-out' | 'fill'> = {
  'look-out'({ cell, side, peak, height }) {
    const t = waterText();
    const name = placeName(cell);
    return [
      peak && height !== undefined
        ? t.peak(name, t.sides[side], placeName(peak), figure(height))
        : t.wall(name, t.sides[side]),
    ];
  },
  fill({ cell, level, depth, total }, { grid }) {
    const t = waterText();
    const name = placeName(cell);
    if (level === undefined) return [t.noLevel(name)];
    return [
      depth === 0
        ? t.dry(name, figure(level))
        : t.fill(name, figure(level), heightAt(grid, cell), figure(depth), figure(total)),
    ];
  },
};
