import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';
import { allClimbsText } from '../steps/slope-text.ts';

const words = messages<ProblemWords>(
  {
    name: 'All climbs',
    question: 'How many routes go up at every step? They may start and end anywhere, and a single cell counts.',
    legend: { value: 'height' },
    label: 'number of climbs',
    level: (value) => `height ${value}`,
    answer: (value) => `The number of climbs is **${value}**.`,
    methods: {
      memo: {
        name: 'DFS with a memo',
        about:
          'A climb from a cell either stops there or goes on to a higher neighbour. Count each cell’s climbs once, and store the result in a memo.',
      },
      'height-order': {
        name: 'Lowest first',
        about:
          'Go through the cells from the lowest up, and pass each one’s count to its higher neighbours. Every cell that adds to a count is handled first.',
      },
      'plain-dfs': {
        name: 'DFS without a memo',
        about: 'It walks every climb to its end, so the work grows with the number of climbs, not of cells.',
      },
    },
  },
  {
    name: '오르막의 개수',
    question: '더 높은 칸으로만 가는 경로는 몇 개일까요? 어디서든 시작하고 끝날 수 있고, 한 칸짜리도 셉니다.',
    legend: { value: '높이' },
    label: '오르막의 수',
    level: (value) => `높이 ${value}`,
    answer: (value) => `오르막은 모두 **${value}**개입니다.`,
    methods: {
      memo: {
        name: 'DFS + 메모이제이션',
        about:
          '한 칸에서 시작하는 오르막은 거기서 멈추는 것 하나와, 더 높은 이웃에서 시작하는 것들입니다. 한 번만 계산하고 기억해 둡니다.',
      },
      'height-order': {
        name: '낮은 칸부터',
        about:
          '낮은 칸부터 차례로, 경로 수를 더 높은 이웃에 넘깁니다. 한 칸으로 오는 칸은 모두 그보다 먼저 처리됩니다.',
      },
      'plain-dfs': {
        name: '메모 없는 DFS',
        about: '모든 오르막을 끝까지 걸어 보므로, 연산량이 칸의 수가 아니라 경로의 수만큼 늘어납니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'counting',
  poster: { seed: 7, share: 1 },
  place: 3,
  routes: allClimbsText,
  words,
  examples: [
    example('Ways up', '오르는 길들', '1,2,4,5,3/2,3,6,8,4/4,5,7,9,6/3,4,8,7,5'),
    example('An answer too big for 64 bits', '64비트를 넘는 답', ['worst', 40, 40, 1]),
    millionCells('hills'),
  ],
};
