import { plural } from '../../i18n/format.ts';
import { eun } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Count the islands',
    question: '0 is sea, and the rest is land. How many islands are there?',
    setting: ({ neighbours }) => (neighbours === 8 ? 'Diagonals connect too.' : 'Diagonals do not connect.'),
    legend: { value: 'land', water: 'sea' },
    brushes: { raise: 'Land', lower: 'Sea' },
    label: 'island number',
    level: (value) => `island ${value}`,
    answer: (value) => `That makes **${plural(value, 'island')}**.`,
    passage: ({ to }, _limit, isAllowed) => `${to} is **${isAllowed ? 'new land' : 'sea'}**.`,
    arrival: (cell) => `${cell} is land, so it starts as a set of its own.`,
    methods: {
      'union-find': {
        name: 'Union-find',
        about: 'Join each land cell to the neighbouring land already seen. The sets that are left are the islands.',
      },
      bfs: { name: 'BFS', about: 'Each land cell that no search has reached starts a new search, and a new island.' },
      'quick-union': {
        name: 'Quick-union',
        about:
          'Union-find without union by size or path compression. Its trees grow into long chains, and every find climbs them again.',
      },
    },
  },
  {
    name: '섬의 개수',
    question: '0이 아닌 칸이 이어진 섬은 몇 개일까요?',
    setting: ({ neighbours }) => (neighbours === 8 ? '대각선으로도 이어집니다.' : '상하좌우로만 이어집니다.'),
    legend: { value: '땅', water: '바다' },
    brushes: { raise: '땅', lower: '바다' },
    label: '섬 번호',
    level: (value) => `섬 ${value}`,
    answer: (value) => `섬은 모두 **${value}**개입니다.`,
    passage: ({ to }, _limit, isAllowed) => `${eun(to)} **${isAllowed ? '처음 보는 땅' : '바다'}**입니다.`,
    arrival: (cell) => `${eun(cell)} 땅입니다. 이웃과 합치기 전까지는 집합이 하나 늘어납니다.`,
    methods: {
      'union-find': {
        name: '유니온 파인드',
        about: '땅인 칸을 앞서 본 이웃 땅과 합칩니다. 마지막에 남은 집합이 곧 섬입니다.',
      },
      bfs: { name: 'BFS', about: '아직 방문하지 않은 땅에서 BFS를 새로 시작할 때마다 섬이 하나 늘어납니다.' },
      'quick-union': {
        name: '최적화 없는 유니온 파인드',
        about: '크기 비교도 경로 압축도 하지 않습니다. 트리가 긴 사슬이 되고, find가 매번 그 사슬을 다시 오릅니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'connectivity',
  poster: { share: 1 },
  place: 3,
  blank: 0,
  words,
  examples: [
    example(
      'Islands that turn out to be one',
      '알고 보면 한 섬',
      '0,0,1,0,1,1,0,1,1/1,0,0,1,0,0,1,0,0/1,0,0,1,0,0,1,1,1/1,1,1,1,1,1,1,1,1/1,1,1,1,0,1,1,0,1/0,0,0,1,0,0,0,0,0',
    ),
    millionCells('hills'),
  ],
};
