import { plural } from '../../i18n/format.ts';
import { eun } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Fewest walls to break',
    question: 'What are the fewest walls that a route from S to G must break?',
    legend: { value: 'open cell' },
    label: 'walls broken to get here',
    level: (value) => plural(value, 'wall'),
    answer: (value) => `The best route breaks **${plural(value, 'wall')}**.`,
    begin: (cell, value) =>
      `The search begins at ${cell}, which is ${value === '0' ? 'open' : 'a wall'}: the count of broken walls starts at **${value}**.`,
    offer: ({ to, b }, carried, offer) =>
      `${to} is ${b === '0' ? 'open, so it costs nothing' : 'a wall to break'}: ${carried} + ${b} = **${offer}**.`,
    methods: {
      'zero-one': {
        name: '0-1 BFS',
        about:
          'A free move goes to the front of a deque, and one that breaks a wall to the back. That keeps the cells in order without a heap.',
      },
      dijkstra: {
        name: 'Dijkstra',
        about: 'Always continue from the cell that takes the fewest broken walls to reach.',
      },
      'plain-bfs': {
        name: 'Plain BFS',
        about:
          'It keeps the first way to each cell, which is the one with the fewest moves. A longer way round may break fewer walls.',
      },
    },
  },
  {
    name: '벽 최소로 부수기',
    question: 'S에서 G까지 가려면 벽을 최소 몇 개 부숴야 할까요?',
    legend: { value: '빈 칸' },
    label: '여기까지 부순 벽의 수',
    level: (value) => `벽 ${value}개`,
    answer: (value) => `벽을 최소 **${value}**개 부숴야 합니다.`,
    begin: (cell, value) =>
      `${cell}에서 출발합니다. ${value === '0' ? '빈 칸' : '벽'}이므로 부순 벽은 **${value}**개입니다.`,
    offer: ({ to, b }, carried, offer) =>
      `${eun(to)} ${b === '0' ? '빈 칸이라 비용이 없으므로' : '부숴야 하는 벽이므로'} ${carried} + ${b} = **${offer}**입니다.`,
    methods: {
      'zero-one': {
        name: '0-1 BFS',
        about: '비용이 없는 이동은 덱의 앞에, 벽을 부수는 이동은 뒤에 넣습니다. 힙 없이도 순서가 유지됩니다.',
      },
      dijkstra: { name: '다익스트라', about: '벽을 가장 적게 부수고 닿는 칸부터 나아갑니다.' },
      'plain-bfs': {
        name: '일반 BFS',
        about:
          '각 칸에 처음 닿은 길, 곧 이동 횟수가 가장 적은 길로 확정합니다. 하지만 돌아가는 길이 벽을 덜 부술 수 있습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'sums',
  poster: { shape: 'noise', share: 0.4 },
  blank: 0,
  words,
  examples: [
    example(
      'The long way is cheaper',
      '돌아가면 덜 부순다',
      '0,0,1,1,0,0,0,1,0/1,0,1,1,0,1,0,1,0/0,0,1,0,0,1,0,1,1/0,1,1,0,1,1,0,0,0/0,0,1,0,1,1,1,1,0/1,0,1,0,1,0,1,1,0',
    ),
    millionCells('noise'),
  ],
};
