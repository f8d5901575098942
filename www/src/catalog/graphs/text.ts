// The names of what a graph's picture shows.

import { amount } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';

const counted = (count: number, one: string, many: string): string => `${amount(count)} ${count === 1 ? one : many}`;

export const graphText = messages(
  {
    size: (vertices: number, edges: number) =>
      `${counted(vertices, 'vertex', 'vertices')}, ${counted(edges, 'edge', 'edges')}`,
    pairs: (items: number, unions: number) =>
      `${counted(items, 'item', 'items')}, ${counted(unions, 'union', 'unions')}`,
    picture: (size: string) => `Graph: ${size}. Shift and the arrow keys move a cursor through its vertices.`,
    notDrawn: (from: number, to: number, all: number) =>
      `Too large to draw. Showing vertices ${amount(from)}–${amount(to)} of ${amount(all)}. Press − or + for others.`,
    start: 'start',
    inTree: 'tree edge',
    byPrev: 'settled edge (prev[])',
    tentative: 'best edge so far',
    newer: 'best edge, new this round',
    earlier: 'best edge, from an earlier round',
    passedOver: 'skipped edge',
    cycle: 'negative cycle',
    anyCycle: 'cycle',
    fromParent: 'edge from its parent',
    toWaiting: 'edge to a waiting vertex',
    ofOpenCalls: 'path of the calls in progress',
    ofEndedCall: 'edge to a finished call',
    takenAway: 'removed edge',
    overwritten: 'overwritten edge',
    joining: 'union that merged two sets',
    path: 'followed by this find',
    inHand: 'current edge',
    notReached: 'not reached yet',
  },
  {
    size: (vertices, edges) => `정점 ${amount(vertices)}개, 간선 ${amount(edges)}개`,
    pairs: (items, unions) => `원소 ${amount(items)}개, union ${amount(unions)}번`,
    picture: (size) => `그래프: ${size}. Shift와 방향키로 정점 사이를 움직입니다.`,
    notDrawn: (from, to, all) =>
      `그리기에는 너무 큽니다. ${amount(all)}개 중 ${amount(from)}–${amount(to)}번째이며, −와 +로 넘깁니다.`,
    start: '시작',
    inTree: '트리의 간선',
    byPrev: '확정된 간선 (prev[])',
    tentative: '지금까지 가장 좋은 간선',
    newer: '이번 라운드에 고른 간선',
    earlier: '이전 라운드에 고른 간선',
    passedOver: '버린 간선',
    cycle: '음수 사이클',
    anyCycle: '사이클',
    fromParent: '부모에서 온 간선',
    toWaiting: '대기 중인 정점으로 가는 간선',
    ofOpenCalls: '진행 중인 호출의 경로',
    ofEndedCall: '끝난 호출의 간선',
    takenAway: '지운 간선',
    overwritten: '덮어쓴 간선',
    joining: '두 집합을 합친 쌍',
    path: 'find가 지난 길',
    inHand: '현재 간선',
    notReached: '아직 닿지 않음',
  },
);
