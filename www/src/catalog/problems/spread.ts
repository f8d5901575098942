import { eun, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Spread from many sources',
    question: 'Something spreads from the sources to neighbouring cells each day. When has it reached them all?',
    legend: { value: 'not reached yet' },
    label: 'the day it is reached',
    level: (value) => `day ${value}`,
    answer: (value) =>
      value === '0'
        ? 'No cell has to be reached, so it takes **0** days.'
        : `The last cell is reached on day **${value}**.`,
    never: 'No source can get to some cells, so they are **never** reached.',
    begin: (cell) => `${cell} is a source, so it is reached on day **0**.`,
    offer: ({ from, to }, carried, offer) =>
      `From ${from} it spreads to ${to} one day later: ${carried} + 1 = **${offer}**.`,
    methods: {
      bfs: {
        name: 'BFS from all sources',
        about:
          'Put every source in the queue before the search begins. They spread at the same pace, so the nearest gets to each cell first.',
      },
      'scan-each-day': {
        name: 'Scan the grid each day',
        about:
          'It has no queue, so each day it looks through the whole grid for the few cells that were reached last. The work is days × cells.',
      },
      'one-by-one': {
        name: 'One source after another',
        about:
          'It runs a whole BFS from each source in turn, sharing one visited set. The first source claims cells that a later one would have reached sooner.',
      },
    },
  },
  {
    name: '여러 곳에서 퍼지기',
    question: '하루마다 이웃 칸으로 퍼집니다. 모든 칸에 퍼지려면 며칠이 걸릴까요?',
    legend: { value: '아직 퍼지지 않은 칸' },
    label: '퍼지는 날',
    level: (value) => `${value}일째`,
    answer: (value) =>
      value === '0' ? '퍼져야 할 칸이 없으므로 **0**일입니다.' : `마지막 칸까지 **${value}**일이 걸립니다.`,
    never: '어느 시작점에서도 닿지 않는 칸이 있으므로 **불가능**합니다.',
    begin: (cell) => `${eun(cell)} 시작점이므로 **0**일째입니다.`,
    offer: ({ from, to }, carried, offer) =>
      `${from}에서 하루 뒤에 ${ro(to)} 퍼지므로 ${carried} + 1 = **${offer}**일째입니다.`,
    methods: {
      bfs: {
        name: '다중 시작점 BFS',
        about:
          '탐색 전에 시작점을 모두 큐에 넣습니다. 같은 속도로 퍼지므로 각 칸에는 가장 가까운 시작점이 먼저 닿습니다.',
      },
      'scan-each-day': {
        name: '날마다 격자 전체 훑기',
        about: '큐가 없어서, 막 퍼진 몇 칸을 찾으려고 날마다 격자 전체를 훑습니다. 연산량이 날짜 수 × 칸 수가 됩니다.',
      },
      'one-by-one': {
        name: '시작점마다 따로 BFS',
        about:
          '방문 배열 하나로 시작점마다 차례로 BFS를 끝까지 돌립니다. 뒤의 시작점이 더 빨리 닿을 칸까지 앞의 시작점이 차지해 버립니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'moves',
  place: 2,
  blank: 0,
  words,
  examples: [
    example(
      'Three sources',
      '시작점 셋',
      '1,0,0,x,0,0,0,0,1/0,0,0,x,0,x,x,0,0/0,x,0,0,0,0,x,0,0/0,x,x,x,0,0,0,0,0/0,0,0,0,0,x,x,x,0/0,0,1,0,0,0,0,0,0',
    ),
    millionCells('hills'),
  ],
};
