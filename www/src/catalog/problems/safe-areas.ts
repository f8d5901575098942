import { plural } from '../../i18n/format.ts';
import { iga } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Safe areas',
    question: 'Water covers every cell at or below its level. What is the largest number of islands at any level?',
    legend: { value: 'height', water: 'under water' },
    label: 'island number',
    level: (value) => `water at ${value}`,
    answer: (value) => `The best level leaves **${plural(value, 'island')}**.`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${to} is at ${b}, ${isAllowed ? `so it is **above** the water at ${limit}` : `so the water at ${limit} **covers** it`}.`,
    arrival: (cell, _level, height) =>
      `${cell}, at height **${height}**, comes out of the water. It starts as a set of its own.`,
    methods: {
      bfs: {
        name: 'BFS at each level',
        about: 'Start with no flood, raise the water to each height in turn, and count the islands again each time.',
      },
      'union-find': {
        name: 'Union-find as water falls',
        about:
          'Start with everything under water, and lower the water. Land is then only ever added, so each count carries on from the last.',
      },
      'always-floods': {
        name: 'Forgets the case with no flood',
        about:
          'It tries each height as the level, so the lowest cells are always under water. On flat land it sees no island at all, though there is one.',
      },
    },
  },
  {
    name: '안전 영역',
    question: '수위 이하의 칸은 모두 잠깁니다. 잠기지 않은 섬은 최대 몇 개일까요?',
    legend: { value: '높이', water: '잠긴 칸' },
    label: '섬 번호',
    level: (value) => `수위 ${value}`,
    answer: (value) => `섬은 최대 **${value}**개입니다.`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${to}의 높이는 ${b}이므로 수위 ${limit}에서 **${isAllowed ? '잠기지 않습니다' : '잠깁니다'}**.`,
    arrival: (cell, _level, height) =>
      `높이가 **${height}**인 ${iga(cell)} 물 밖으로 나옵니다. 이웃과 합치기 전까지는 집합이 하나 늘어납니다.`,
    methods: {
      bfs: {
        name: '수위마다 BFS',
        about: '아무 곳도 잠기지 않은 상태부터 수위를 올리며, 그때마다 섬을 처음부터 다시 셉니다.',
      },
      'union-find': {
        name: '물을 빼며 유니온 파인드',
        about: '모두 잠긴 상태에서 물을 빼 나갑니다. 땅이 늘어나기만 하므로 앞에서 센 결과를 이어 쓸 수 있습니다.',
      },
      'always-floods': {
        name: '비가 안 오는 경우 빠뜨리기',
        about:
          '격자에 있는 높이만 수위로 삼으므로 가장 낮은 칸은 늘 잠깁니다. 평평한 땅에서는 섬이 하나 있는데도 하나도 찾지 못합니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'connectivity',
  poster: { seed: 6, method: 'union-find', share: 0.3 },
  place: 4,

  words,
  examples: [
    example(
      'Peaks and valleys',
      '봉우리와 고개',
      '4,2,3,1,4,4,2/3,1,3,2,2,3,1/2,2,1,4,1,2,4/4,3,2,3,1,4,3/1,2,4,1,2,1,2',
    ),
    example('Flat land', '평평한 땅', '3,3,3,3/3,3,3,3/3,3,3,3'),
    millionCells('hills'),
  ],
};
