// Words that belong to no one problem, and that several parts of the page use.

import type { GridError } from '../engine/index.ts';
import { amount, placeName } from '../i18n/format.ts';
import { eun } from '../i18n/korean.ts';
import { messages } from '../i18n/language.ts';
import type { InputKind, Nouns } from '../i18n/naming.ts';

const en = {
  ideas: {
    moves: 'Fewest moves: BFS',
    bottleneck: 'Make the hardest step easiest: Dijkstra, binary search',
    sums: 'Lowest total cost: Dijkstra, A*',
    connectivity: 'What is connected: union-find',
    counting: 'Uphill and downhill routes: dynamic programming (DP)',
    graphs: 'Classic graph algorithms',
  },
  kinds: { correct: 'Correct', slow: 'Slow', wrong: 'Wrong' },
  answers: {
    unreachable: 'unreachable',
    never: 'never',
    always: 'always',
    'negative-cycle': 'negative cycle',
    cycle: 'cycle',
  },
  /** In a list, whose entries are parted by spaces. */
  noDistance: 'unreachable',
  strides: (kind: InputKind) => ({
    step: 'by step',
    cell: { grid: 'by cell', graph: 'by turn' }[kind],
    chapter: 'by chapter',
  }),
  perSecond: (count: number) => `${amount(count)}/s`,

  sides: { top: 'top', bottom: 'bottom', left: 'left', right: 'right' },
  wall: 'wall',
  current: ({ node }: Nouns) => `current ${node}`,
  other: 'being looked at',
  travelled: 'more routes, deeper purple',
  route: 'route found',
  barrier: 'wall of water',
  region: 'within reach',

  working: 'Working it out…',
  goThere: 'Go to that step',

  gridError: (error: GridError): string => {
    switch (error.kind) {
      case 'bad-size':
      case 'wrong-length':
        return `A grid has 1 to 16,777,216 cells, so it cannot be ${error.rows}×${error.cols}.`;
      case 'outside':
        return `${placeName(error.cell)} is outside the ${error.rows}×${error.cols} grid.`;
      case 'on-wall':
        return `${placeName(error.cell)} is a wall, so a route cannot start or end there.`;
      case 'negative-cost':
        return `${placeName(error.cell)} is negative. Walking back and forth over it could lower the cost without end, so every cost must be 0 or more.`;
      case 'not-a-height':
        return 'A cell holds a number, such as 12 or −0.5, or # for a wall.';
      case 'not-a-place':
        return 'Give the cell’s position in the list (1, 2, 3, …), or # for a wall.';
      case 'too-many-breaks':
        return `Each wall that may be broken takes another copy of the grid. A grid of this size has room for ${error.most}.`;
      case 'needs-graph':
        return 'This problem is about a graph, not a grid.';
      case 'needs-grid':
        return 'This problem is about a grid, not a graph.';
      case 'bad-graph':
        return 'A graph has 1 to 4,194,304 vertices, and at most 4,194,304 edges.';
      case 'not-a-weight':
        return 'A weight must be a number such as 12 or −0.5, within ±2,147,483,647. Each decimal place that the weights use makes that range ten times smaller.';
      default:
        return 'A height must be within ±2,147,483,647. Each decimal place makes that range ten times smaller.';
    }
  },
};

export const terms = messages(en, {
  ideas: {
    moves: '최소 이동 횟수: BFS',
    bottleneck: '가장 힘든 한 걸음을 최소로: 다익스트라, 이분 탐색',
    sums: '합의 최솟값: 다익스트라, A*',
    connectivity: '연결 여부: 유니온 파인드',
    counting: '오르막과 내리막 경로: 동적 계획법(DP)',
    graphs: '기본 그래프 알고리즘',
  },
  kinds: { correct: '맞는 풀이', slow: '느린 풀이', wrong: '틀린 풀이' },
  answers: {
    unreachable: '도달 불가',
    never: '불가능',
    always: '항상 가능',
    'negative-cycle': '음수 사이클',
    cycle: '사이클',
  },
  noDistance: '∞',
  strides: (kind) => ({ step: '한 단계씩', cell: { grid: '한 칸씩', graph: '한 차례씩' }[kind], chapter: '한 구간씩' }),
  perSecond: (count) => `초당 ${amount(count)}`,

  sides: { top: '위', bottom: '아래', left: '왼쪽', right: '오른쪽' },
  wall: '벽',
  current: ({ node }) => `현재 ${node}`,
  other: '살펴보는 곳',
  travelled: '지나는 경로가 많을수록 짙음',
  route: '찾은 경로',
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
        return `${eun(placeName(error.cell))} ${error.rows}×${error.cols} 격자 밖입니다.`;
      case 'on-wall':
        return `${eun(placeName(error.cell))} 벽이어서 출발점이나 도착점이 될 수 없습니다.`;
      case 'negative-cost':
        return `${placeName(error.cell)}의 값이 음수입니다. 그 칸을 오가면 비용이 끝없이 줄 수 있으므로, 최소 비용 경로에서는 모든 값이 0 이상이어야 합니다.`;
      case 'not-a-height':
        return '칸에는 12나 −0.5 같은 수를, 벽이면 #을 적어 주세요.';
      case 'not-a-place':
        return '순서는 1 이상의 정수로, 벽이면 #으로 적어 주세요.';
      case 'too-many-breaks':
        return `부술 수 있는 벽 하나마다 격자가 한 장씩 더 필요합니다. 이 크기의 격자에서는 ${error.most}개까지 가능합니다.`;
      case 'needs-graph':
        return '이 문제에는 격자가 아니라 그래프가 필요합니다.';
      case 'needs-grid':
        return '이 문제에는 그래프가 아니라 격자가 필요합니다.';
      case 'bad-graph':
        return '그래프의 정점은 1개 이상, 정점과 간선은 각각 4,194,304개 이하여야 합니다.';
      case 'not-a-weight':
        return '가중치는 12나 −0.5 같은 ±2,147,483,647 이내의 수여야 합니다. 소수 자리가 하나 늘 때마다 이 범위는 10분의 1로 줄어듭니다.';
      default:
        return '높이는 ±2,147,483,647 이내여야 합니다. 소수 자리가 하나 늘 때마다 이 범위는 10분의 1로 줄어듭니다.';
    }
  },
});
