import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';
import { downhillText } from '../steps/slope-text.ts';

const words = messages<ProblemWords>(
  {
    name: 'Downhill routes',
    question: 'How many routes lead from S to G, going down at every step?',
    legend: { value: 'height' },
    label: 'number of routes',
    level: (value) => `height ${value}`,
    answer: (value) => `The number of routes is **${value}**.`,
    methods: {
      memo: {
        name: 'DFS with a memo',
        about:
          'A cell’s count is the sum of its lower neighbours’ counts. Compute each count once, and store it in a memo.',
      },
      'height-order': {
        name: 'Highest first',
        about:
          'Take the highest waiting cell and pass its count down. Routes reach it only from higher cells, so its count is complete.',
      },
      'plain-dfs': {
        name: 'DFS without a memo',
        about: 'It walks every route to its end, so the work grows with the number of routes, not of cells.',
      },
      'memo-zero': {
        name: 'DFS where 0 means unknown',
        about:
          'It reads a 0 in the memo as “not computed yet”. But 0 is the true count of a dead end, so dead ends are walked again and again.',
      },
      'plain-bfs': {
        name: 'Plain queue',
        about:
          'It takes cells in the order they came, so one may pass its count on before a longer route has reached it. What arrives late is lost.',
      },
    },
  },
  {
    name: '내리막 길',
    question: 'S에서 G까지 더 낮은 칸으로만 가는 경로는 몇 개일까요?',
    legend: { value: '높이' },
    label: '경로의 수',
    level: (value) => `높이 ${value}`,
    answer: (value) => `경로는 모두 **${value}**개입니다.`,
    methods: {
      memo: {
        name: 'DFS + 메모이제이션',
        about: '한 칸의 경로 수는 더 낮은 이웃들의 경로 수의 합입니다. 한 번만 계산하고 기억해 둡니다.',
      },
      'height-order': {
        name: '높은 칸부터',
        about:
          '가장 높은 칸을 꺼내 경로 수를 아래로 넘깁니다. 그 칸으로 오는 칸은 모두 더 높으므로 값이 이미 완성되어 있습니다.',
      },
      'plain-dfs': {
        name: '메모 없는 DFS',
        about: '모든 경로를 끝까지 걸어 보므로, 연산량이 칸의 수가 아니라 경로의 수만큼 늘어납니다.',
      },
      'memo-zero': {
        name: '0을 미방문으로 보는 DFS',
        about:
          '저장된 0을 “아직 계산하지 않음”으로 봅니다. 하지만 막다른 길의 답도 0이어서, 막다른 길을 계속 다시 탐색합니다.',
      },
      'plain-bfs': {
        name: '일반 큐 BFS',
        about:
          '들어온 순서대로 꺼내므로, 더 긴 경로가 도착하기 전에 값을 넘겨 버릴 수 있습니다. 늦게 온 경로는 사라집니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'counting',
  poster: { shape: 'slope' },
  place: 1,
  routes: downhillText,
  words,
  examples: [
    example(
      'Forks and a dead end',
      '갈림길과 막다른 길',
      '40,37,35,30,12,10,8/38,36,33,28,29,11,9/20,39,31,26,24,22,25/15,17,27,25,21,18,16/13,14,30,23,19,17,7',
    ),
    example('An answer too big for 64 bits', '64비트를 넘는 답', ['slope', 40, 40, 1]),
    millionCells('slope'),
  ],
};
