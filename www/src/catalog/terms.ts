// Words that belong to no one problem, and that several parts of the page use.

import type { GridError } from '../engine/index.ts';
import { amount, cellName } from '../i18n/format.ts';
import { eun } from '../i18n/korean.ts';
import { messages } from '../i18n/language.ts';

const en = {
  ideas: {
    moves: 'Fewest moves: BFS',
    bottleneck: 'Best worst step: Dijkstra, binary search',
    sums: 'Least sum: Dijkstra, A*',
    connectivity: 'What is joined: union-find',
    counting: 'Routes that never turn back: dynamic programming (DP)',
  },
  yourCode: 'Your code',
  kinds: { correct: 'Correct', slow: 'Slow', wrong: 'Wrong' },
  answers: { unreachable: 'unreachable', never: 'never', always: 'always' },
  strides: { step: 'by step', cell: 'by cell', chapter: 'by chapter' },
  perSecond: (count: number) => `${amount(count)}/s`,

  sides: { top: 'top', bottom: 'bottom', left: 'left', right: 'right' },
  wall: 'wall',
  current: 'current',
  travelled: 'routes through it',
  route: 'route',
  barrier: 'wall of water',
  region: 'within reach',

  working: 'Working it out…',
  goThere: 'Go to that step',

  gridError: (error: GridError): string => {
    switch (error.kind) {
      case 'bad-size':
      case 'wrong-length':
        return `A grid has 1 to 16,777,216 cells, so ${error.rows}×${error.cols} will not do.`;
      case 'outside':
        return `${cellName(error.cell)} is outside the ${error.rows}×${error.cols} grid.`;
      case 'on-wall':
        return `${cellName(error.cell)} is a wall, so a route cannot start or end there.`;
      case 'negative-cost':
        return `${cellName(error.cell)} is negative. Walking to and fro over it could pay for ever, so the cheapest route needs costs of 0 or more.`;
      case 'not-a-height':
        return 'A cell holds a number, such as 12 or −0.5, or # for a wall.';
      case 'not-a-place':
        return 'A cell’s place in the list is a whole number from 1, or # for a wall.';
      case 'too-many-breaks':
        return `Each wall that may be broken takes another copy of the grid. A grid of this size has room for ${error.most}.`;
      default:
        return 'A height lies within ±2,147,483,647, counted in its last decimal place.';
    }
  },
};

export const terms = messages(en, {
  ideas: {
    moves: '최소 이동 횟수: BFS',
    bottleneck: '최악의 한 걸음 줄이기: 다익스트라, 이분 탐색',
    sums: '합의 최솟값: 다익스트라, A*',
    connectivity: '연결 여부: 유니온 파인드',
    counting: '되돌아오지 않는 경로: 동적 계획법(DP)',
  },
  yourCode: '내 코드',
  kinds: { correct: '맞는 풀이', slow: '느린 풀이', wrong: '틀린 풀이' },
  answers: { unreachable: '도달 불가', never: '불가능', always: '항상 가능' },
  strides: { step: '한 단계씩', cell: '한 칸씩', chapter: '한 구간씩' },
  perSecond: (count) => `초당 ${amount(count)}`,

  sides: { top: '위', bottom: '아래', left: '왼쪽', right: '오른쪽' },
  wall: '벽',
  current: '현재',
  travelled: '지나는 경로 수',
  route: '경로',
  barrier: '물의 벽',
  region: '갈 수 있는 범위',

  working: '계산 중…',
  goThere: '그 단계로 가기',

  gridError: (error) => {
    switch (error.kind) {
      case 'bad-size':
      case 'wrong-length':
        return `격자는 1칸 이상 16,777,216칸 이하여야 하므로 ${eun(`${error.rows}×${error.cols}`)} 만들 수 없습니다.`;
      case 'outside':
        return `${eun(cellName(error.cell))} ${error.rows}×${error.cols} 격자 밖입니다.`;
      case 'on-wall':
        return `${eun(cellName(error.cell))} 벽이어서 출발점이나 도착점이 될 수 없습니다.`;
      case 'negative-cost':
        return `${cellName(error.cell)}의 값이 음수입니다. 그 칸을 오가면 비용이 끝없이 줄 수 있으므로, 최소 비용 경로에서는 모든 값이 0 이상이어야 합니다.`;
      case 'not-a-height':
        return '칸에는 12나 −0.5 같은 수를, 벽이면 #을 적어 주세요.';
      case 'not-a-place':
        return '순서는 1 이상의 정수로, 벽이면 #으로 적어 주세요.';
      case 'too-many-breaks':
        return `부술 수 있는 벽 하나마다 격자가 한 장씩 더 필요합니다. 이 크기의 격자에서는 ${error.most}개까지 가능합니다.`;
      default:
        return '높이는 마지막 소수 자리를 단위로 ±2,147,483,647 이내여야 합니다.';
    }
  },
});
