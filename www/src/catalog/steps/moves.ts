// The steps of searches that count moves.

import type { Cell } from '../../engine/index.ts';
import { placeName, plural } from '../../i18n/format.ts';
import { eul, eun, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { GRID_NAMING, type Naming } from '../../i18n/naming.ts';
import { byOrder, heightAt, moveOf, type Narrators, own, type StepContext } from './narrator.ts';

const en = {
  inLayer: (cell: string, layer: number) => `${cell} in layer ${layer}`,
  fromGoal: (cell: string) => `A second search begins at ${cell}, which is **0** moves from G.`,
  startsInWall: 'It is a wall, so starting there counts as breaking one.',
  joinsQueue: 'It joins the queue.',
  expand: {
    oldest: (cell: string, value: number) =>
      `${cell} has waited longest, so it leaves the queue next, with **${value}**.`,
    'one-source': (cell: string, value: number) =>
      value === 0
        ? `The queue is empty, so the next source has its turn: ${cell}, with **0**.`
        : `${cell} has waited longest, so it leaves the queue next, with **${value}**.`,
    scanned: (cell: string, value: number) =>
      `The scan comes to ${cell}, which was reached on day **${value}**, so it spreads now.`,
  },
  isNearest: 'No cell in the queue is nearer.',
  again: (times: number) => `It has now left the queue **${times}** times.`,

  steps: (cell: string) => `The route steps to ${cell}.`,
  breaks: (cell: string, layer: number) => `${cell} is a wall. Breaking it leads to layer ${layer}.`,
  noBreaks: (cell: string) => `${cell} is a wall, and this route may not break any more walls.`,
  isNew: { queue: 'It is new, so it joins the queue.', stack: 'It is new, so the search goes on from there at once.' },
  seen: (cell: string, held: number) => `${cell} has been reached already, with **${held}**, so skip it.`,
  seenWorse: (cell: string, held: number, offer: string) =>
    `${offer} But ${cell} has been reached already, with ${held}, so this method skips it.`,
  seenElsewhere: (cell: string, layer: number, other: number, held: number) =>
    `This route would get to ${cell} in layer ${layer}. But that cell has been reached in layer ${other}, with **${held}**, so this method skips it.`,
  queuedAgain: (cell: string, held: number) =>
    `${cell} is waiting already, with **${held}**. But it is not marked yet, so it joins the queue again.`,
  met: (cell: string, carried: number, held: number) =>
    `${cell} has been reached from the other end, so the two searches meet: ${carried} + 1 + ${held} = **${carried + 1 + held}**.`,
  backUp: (cell: string, to: string | undefined) =>
    `Every neighbour of ${cell} has been tried, ${to ? `so go back to ${to}` : 'and it is the start'}.`,
  scan: (cell: string, day: number) =>
    `The scan is looking for cells reached on day **${day}**. ${cell} is not one, so it moves on.`,

  search: (attempt: number) => `search ${attempt}`,
  opens: (wall: string, walls: number) =>
    `Open ${walls === 1 ? `the wall at ${wall}` : `another choice of ${walls} walls, the last at ${wall}`}, and search from the start.`,
  opensNone: 'No wall is opened, so one search is enough.',
  tried: (moves: number | undefined, best: number | undefined) =>
    `This search finds ${moves === undefined ? 'no route' : `a route of **${plural(moves, 'move')}**`}. ${best === undefined ? '' : `The fewest moves so far is ${best}.`}`,
};

export const moveText = messages(en, {
  inLayer: (cell, layer) => `레이어 ${layer}의 ${cell}`,
  fromGoal: (cell) => `${cell}에서도 탐색을 시작합니다. G에서 여기까지는 **0**번 움직입니다.`,
  startsInWall: '벽이므로 부술 기회를 하나 씁니다.',
  joinsQueue: '큐에 넣습니다.',
  expand: {
    oldest: (cell, value) => `가장 오래 기다린 ${eul(cell)} 값 ${ro(`**${value}**`)} 큐에서 꺼냅니다.`,
    'one-source': (cell, value) =>
      value === 0
        ? `큐가 비었으므로 다음 시작점인 ${cell}의 차례입니다. 값은 **0**입니다.`
        : `가장 오래 기다린 ${eul(cell)} 값 ${ro(`**${value}**`)} 큐에서 꺼냅니다.`,
    scanned: (cell, value) => `훑다가 **${value}**일째에 퍼진 ${eul(cell)} 찾았습니다. 이제 여기서 이웃으로 퍼집니다.`,
  },
  isNearest: '뒤에 더 작은 값은 없습니다.',
  again: (times) => `이 칸을 꺼내는 것이 벌써 **${times}**번째입니다.`,

  steps: (cell) => `${ro(cell)} 갑니다.`,
  breaks: (cell, layer) => `${eun(cell)} 벽이므로, 부수고 레이어 ${ro(layer)} 넘어갑니다.`,
  noBreaks: (cell) => `${eun(cell)} 벽인데, 이 경로는 더 부술 수 없습니다.`,
  isNew: { queue: '처음 닿은 칸이므로 큐에 넣습니다.', stack: '처음 닿은 칸이므로 곧바로 그 칸으로 들어갑니다.' },
  seen: (cell, held) => `${eun(cell)} 이미 값 ${ro(`**${held}**`)} 방문했으므로 건너뜁니다.`,
  seenWorse: (cell, held, offer) =>
    `${offer} 하지만 ${eul(cell)} 이미 값 ${ro(held)} 방문했다는 이유로 이 풀이는 건너뜁니다.`,
  seenElsewhere: (cell, layer, other, held) =>
    `이 경로는 레이어 ${layer}의 ${cell}에 닿습니다. 하지만 그 칸을 레이어 ${other}에서 값 ${ro(`**${held}**`)} 방문했다는 이유로 이 풀이는 건너뜁니다.`,
  queuedAgain: (cell, held) =>
    `${eun(cell)} 이미 값 ${ro(`**${held}**`)} 큐에 있습니다. 하지만 아직 방문 표시가 없어서 또 넣습니다.`,
  met: (cell, carried, held) =>
    `${eun(cell)} 반대쪽에서 방문한 칸이므로 두 탐색이 만납니다. ${carried} + 1 + ${held} = **${carried + 1 + held}**입니다.`,
  backUp: (cell, to) =>
    `${cell}의 이웃을 모두 ${to ? `보았으므로 ${ro(to)} 되돌아갑니다` : '보았고, 여기가 출발점입니다'}.`,
  scan: (cell, day) => `**${day}**일째에 퍼진 칸을 찾는 중입니다. ${eun(cell)} 아니므로 지나갑니다.`,

  search: (attempt) => `${attempt}번째 탐색`,
  opens: (wall, walls) =>
    `${walls === 1 ? `${wall}의 벽을` : `벽 ${walls}개를 새로 골라(마지막은 ${wall})`} 열고 처음부터 탐색합니다.`,
  opensNone: '여는 벽이 없으므로 한 번만 탐색합니다.',
  tried: (moves, best) =>
    `이번 탐색은 ${moves === undefined ? '경로를 찾지 못했습니다' : `**${moves}**번 움직이는 경로를 찾았습니다`}. ${best === undefined ? '' : `지금까지의 최솟값은 ${best}입니다.`}`,
});

/** A cell, with its layer where there are several. */
export const stateName = ({ nameOf }: Naming, cell: Cell, layer: number, layers: number): string =>
  layers > 1 ? moveText().inLayer(nameOf(cell), layer) : nameOf(cell);

/** What becomes of a cell that is reached for the first time. A scan has no list to put it in. */
function whenNew({ notation: { order } }: StepContext): string | undefined {
  return order === 'scanned' ? undefined : moveText().isNew[order ? 'queue' : 'stack'];
}

export const MOVE_NARRATORS: Narrators<'source' | 'expand' | 'move' | 'back-up' | 'scan' | 'try' | 'tried'> = {
  source({ cell, layer, value, fromGoal }, context) {
    const t = moveText();
    const name = stateName(GRID_NAMING, cell, layer, context.layers);
    const begin = fromGoal
      ? t.fromGoal(name)
      : own(context, 'begin')(name, String(value), heightAt(context.grid, cell));
    return [begin, layer > 0 && t.startsInWall, context.notation.order === 'oldest' && t.joinsQueue];
  },
  expand({ cell, layer, value, times }, context) {
    const t = moveText();
    const isNearest = context.kind === 'correct' && context.notation.order === 'oldest';
    return [
      byOrder(t.expand, context)(stateName(GRID_NAMING, cell, layer, context.layers), value),
      isNearest && t.isNearest,
      times > 1 && t.again(times),
    ];
  },
  move({ from, to, layer, breaks, carried, value, held = 0, heldLayer, outcome }, context) {
    const t = moveText();
    const cell = placeName(to);
    const nextLayer = layer + Number(breaks);
    const name = stateName(GRID_NAMING, to, nextLayer, context.layers);
    const offer = own(context, 'offer')(
      moveOf(context.grid, from, to, value - carried),
      String(carried),
      String(value),
    );
    switch (outcome) {
      case 'reached':
        return [breaks ? t.breaks(cell, nextLayer) : context.layers > 1 && t.steps(name), offer, whenNew(context)];
      case 'seen':
        if (heldLayer !== nextLayer) return [t.seenElsewhere(cell, nextLayer, heldLayer, held)];
        return [held > value ? t.seenWorse(name, held, offer) : t.seen(name, held)];
      case 'queued-again':
        return [t.queuedAgain(cell, held)];
      case 'no-breaks-left':
        return [t.noBreaks(cell)];
      case 'met':
        return [t.met(cell, carried, held)];
    }
  },
  'back-up': ({ cell, to }) => [moveText().backUp(placeName(cell), to && placeName(to))],
  scan: ({ cell, day }) => [moveText().scan(placeName(cell), day)],
  try: ({ wall, walls }) => [wall ? moveText().opens(placeName(wall), walls) : moveText().opensNone],
  tried: ({ moves, best }) => [moveText().tried(moves, best)],
};
