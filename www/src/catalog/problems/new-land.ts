import { eun, iga } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'New land',
    question: 'Each turn, one cell of sea becomes land. How many islands are there after each turn?',
    legend: { value: 'turn it becomes land', water: 'sea' },
    brushes: { raise: 'Later', lower: 'Sooner' },
    label: 'island number',
    level: (value) => `turn ${value}`,
    answer: (value) =>
      value ? `The islands after each turn: **${value}**.` : 'The list is empty, so there is nothing to count.',
    passage: ({ to }, _limit, isAllowed) => `${to} is **${isAllowed ? 'land' : 'still sea'}**.`,
    arrival: (cell) => `${cell} starts as a set of its own.`,
    methods: {
      'union-find': {
        name: 'Union-find',
        about:
          'A new cell is one more island, and each merge with a neighbour is one fewer. A cell that is land already changes nothing.',
      },
      recount: {
        name: 'Recount every turn',
        about:
          'After each turn it searches the whole grid again, though only one cell has changed. The work is turns × cells.',
      },
      'counts-repeats': {
        name: 'Counts a repeated cell twice',
        about:
          'It adds an island every turn. But a turn may pick a cell that is already land, and no merge ever takes that island away.',
      },
    },
  },
  {
    name: '늘어나는 땅',
    question: '목록의 칸이 하나씩 바다에서 땅이 됩니다. 그때마다 섬은 몇 개일까요?',
    legend: { value: '땅이 되는 차례', water: '바다' },
    brushes: { raise: '나중에', lower: '먼저' },
    label: '섬 번호',
    level: (value) => `${value}번째`,
    answer: (value) => (value ? `차례마다 섬의 개수는 **${value}**입니다.` : '목록이 비어 있어 셀 것이 없습니다.'),
    passage: ({ to }, _limit, isAllowed) => `${eun(to)} **${isAllowed ? '땅' : '아직 바다'}**입니다.`,
    arrival: (cell) => `${iga(cell)} 이웃과 합치기 전까지는 집합이 하나 늘어납니다.`,
    methods: {
      'union-find': {
        name: '유니온 파인드',
        about: '새 칸은 섬을 하나 늘리고, 이웃과 합칠 때마다 하나 줄어듭니다. 이미 땅인 칸은 아무것도 바꾸지 않습니다.',
      },
      recount: {
        name: '매번 처음부터 세기',
        about: '한 칸만 바뀌었는데도 매번 격자 전체를 다시 탐색합니다. 연산량이 목록의 길이 × 칸 수가 됩니다.',
      },
      'counts-repeats': {
        name: '같은 칸 두 번 세기',
        about:
          '목록의 항목마다 섬을 하나 늘립니다. 하지만 이미 땅인 칸이 또 나올 수 있고, 그렇게 늘어난 섬은 합쳐도 사라지지 않습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'connectivity',
  poster: { shape: 'noise', share: 0.5 },
  place: 5,

  words,
  examples: [
    example(
      'Bridges, and a repeat',
      '다리와 중복',
      '1,5,2,15,15,8/15,15,12,15,15,9/4,15,6,11,3,14/10,15,15,15,13,15;days:14;repeats:1,3',
    ),
    millionCells('hills'),
  ],
};
