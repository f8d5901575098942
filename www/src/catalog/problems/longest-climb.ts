import { plural } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';
import { longestClimbText } from '../steps/slope-text.ts';

const words = messages<ProblemWords>(
  {
    name: 'Longest climb',
    question: 'How many cells are on the longest route that goes up at every step?',
    legend: { value: 'height' },
    label: 'length of the longest climb found',
    level: (value) => `height ${value}`,
    answer: (value) => `The longest climb has **${plural(value, 'cell')}**.`,
    methods: {
      memo: {
        name: 'DFS with a memo',
        about:
          'The longest climb from a cell is one more than the longest from a higher neighbour. Compute each length once, and store it in a memo.',
      },
      'height-order': {
        name: 'Lowest first',
        about:
          'Go through the cells from the lowest up. Every climb into a cell comes from a lower one, so its length is complete when its turn comes.',
      },
      'plain-dfs': {
        name: 'DFS without a memo',
        about: 'It walks every climb to its end, so the work grows with the number of climbs, not of cells.',
      },
    },
  },
  {
    name: '가장 긴 오르막',
    question: '더 높은 칸으로만 가는 경로는 최대 몇 칸일까요?',
    legend: { value: '높이' },
    label: '찾은 오르막의 최대 길이',
    level: (value) => `높이 ${value}`,
    answer: (value) => `가장 긴 오르막은 **${value}**칸입니다.`,
    methods: {
      memo: {
        name: 'DFS + 메모이제이션',
        about:
          '한 칸에서 시작하는 가장 긴 오르막은 더 높은 이웃의 것보다 한 칸 깁니다. 한 번만 계산하고 기억해 둡니다.',
      },
      'height-order': {
        name: '낮은 칸부터',
        about:
          '낮은 칸부터 차례로 봅니다. 오르막은 더 낮은 칸에서만 들어오므로, 차례가 오면 길이가 이미 완성되어 있습니다.',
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
  poster: { seed: 2, method: 'height-order' },
  place: 2,
  routes: longestClimbText,
  words,
  examples: [
    example(
      'Round the hill',
      '언덕을 감아 오르기',
      '3,4,6,8,9,7/2,5,7,12,10,6/1,3,16,14,11,5/2,6,17,19,8,4/4,5,9,7,6,2',
    ),
    millionCells('hills'),
  ],
};
