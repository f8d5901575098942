// The chart of work against the size of the input.
import { amount, plural } from '../../../i18n/format.ts';
import { messages } from '../../../i18n/language.ts';
import type { InputKind } from '../../../i18n/naming.ts';

const en = {
  title: 'Work by grid size',
  shape: 'Kind of grid',
  shapes: { worst: 'worst case', hills: 'hills', noise: 'random', maze: 'maze', spiral: 'spiral', slope: 'slope' },
  steps: 'steps',
  cells: 'cells',
  size: (side: number) => `${side}×${side}`,
  measuring: 'Counting steps…',
  atLargest: (size: string, judge: string) => `Steps on ${size}, the largest square that ${judge} allows`,
  atSize: (size: string) => `Steps on a ${size} grid`,
  eightNeighbours: '8 neighbours',
  breaks: (count: number) => `${plural(count, 'wall')} to break`,
  seconds: (seconds: number) => `${seconds} s`,
  timesOut: 'times out',
  ownWorst: 'Each method runs on the hardest grid that we know for it.',
  oneGrid: 'Each dot is one grid; another of that size may take more steps or fewer.',
  stopped: '▲ and > mark a run that was stopped, so the true figure is higher.',
  estimated: '○ and ≈ mark an estimate from the smaller runs.',
  noWrong: 'Wrong methods are left out.',
  timed: 'Times are for ordinary programs on one computer. A judge’s times will differ.',
  allows: (judge: string, time: string) => `${judge} allows ${time}, before any extra time for a language.`,
};

const ko: typeof en = {
  title: '격자 크기에 따른 연산량',
  shape: '격자 종류',
  shapes: { worst: '최악의 경우', hills: '언덕', noise: '무작위', maze: '미로', spiral: '나선', slope: '비탈' },
  steps: '단계 수',
  cells: '칸 수',
  size: (side) => `${side}×${side}`,
  measuring: '단계를 세는 중…',
  atLargest: (size, judge) => `${judge}에서 가장 큰 정사각형인 ${size}에서의 단계 수`,
  atSize: (size) => `${size} 격자에서의 단계 수`,
  eightNeighbours: '8방향',
  breaks: (count) => `부술 수 있는 벽 ${count}개`,
  seconds: (seconds) => `${seconds}초`,
  timesOut: '시간 초과',
  ownWorst: '풀이마다 지금까지 찾은 가장 불리한 격자에서 셌습니다.',
  oneGrid: '점 하나는 격자 하나입니다. 크기가 같아도 격자가 다르면 단계 수가 달라질 수 있습니다.',
  stopped: '▲와 >는 도중에 멈춘 실행으로, 실제 값은 더 큽니다.',
  estimated: '○와 ≈는 더 작은 격자의 결과로 추정한 값입니다.',
  noWrong: '틀린 풀이는 뺐습니다.',
  timed: '시간은 평범하게 짠 코드를 컴퓨터 한 대에서 잰 값이라 채점기와는 다를 수 있습니다.',
  allows: (judge, time) => `${judge}의 시간 제한은 ${time}입니다(언어별 추가 시간 제외).`,
};

const onGrids = messages(en, ko);

/** A graph's size is its edges. */
const onGraphs = messages<Omit<typeof en, 'shapes'> & { shapes: Partial<typeof en.shapes> }>(
  {
    ...en,
    title: 'Work by graph size',
    shape: 'Kind of graph',
    shapes: { worst: 'worst case', hills: 'edges between close numbers', noise: 'random edges' },
    cells: 'edges',
    size: (side) => plural(amount(side * side), 'edge'),
    atSize: (size) => `Steps on a graph of ${size}`,
    ownWorst: 'Each method runs on the hardest graph that we know for it. Sorting and heap operations are not counted.',
    oneGrid: 'Each dot is one graph, with four edges for each vertex. Sorting and heap operations are not counted.',
  },
  {
    ...ko,
    title: '그래프 크기에 따른 연산량',
    shape: '그래프 종류',
    shapes: { worst: '최악의 경우', hills: '가까운 번호끼리', noise: '무작위 간선' },
    cells: '간선 수',
    size: (side) => `간선 ${amount(side * side)}개`,
    atSize: (size) => `${size}인 그래프에서의 단계 수`,
    ownWorst: '풀이마다 지금까지 찾은 가장 불리한 그래프에서 셌습니다. 정렬과 힙 안의 연산은 세지 않습니다.',
    oneGrid: '점 하나는 간선이 정점의 네 배인 그래프 하나입니다. 정렬과 힙 안의 연산은 세지 않습니다.',
    estimated: '○와 ≈는 더 작은 그래프의 결과로 추정한 값입니다.',
  },
);

export type GrowthWords = ReturnType<typeof onGraphs>;

export const growthText = (kind: InputKind): GrowthWords => (kind === 'graph' ? onGraphs : onGrids)();
