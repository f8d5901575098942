import { plural } from '../../i18n/format.ts';
import { eun } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Maze with walls to break',
    question: 'What are the fewest moves from S to G?',
    setting: ({ breaks }) =>
      breaks === 0 ? 'No wall may be broken.' : `Up to ${plural(breaks, 'wall')} may be broken.`,
    legend: { value: 'open cell' },
    label: 'moves from S',
    level: (value) => plural(value, 'move'),
    answer: (value) => `The shortest route takes **${plural(value, 'move')}**.`,
    begin: (cell) => `The search begins at ${cell}, which takes **0** moves.`,
    offer: (_move, carried, offer) => `That is one more move: ${carried} + 1 = **${offer}**.`,
    methods: {
      bfs: {
        name: 'BFS over layers',
        about:
          'Keep a copy of the grid for each number of walls broken. Breaking a wall leads to the next copy, and BFS searches them all as one maze.',
      },
      'each-wall': {
        name: 'A BFS for each wall',
        about:
          'It opens each choice of walls in turn, and searches the whole maze again. Even with one wall to break, the work is walls × cells.',
        offer: ({ from, to }, carried, offer) => `${to} is one move past ${from}: ${carried} + 1 = **${offer}**.`,
      },
      'one-visited': {
        name: 'One visited set',
        about:
          'It marks a cell as seen however many walls were broken to get there. So a route that cannot break any more walls blocks one that still can.',
      },
    },
  },
  {
    name: '벽 부수고 이동하기',
    question: 'S에서 G까지 최소 몇 번 움직여야 할까요?',
    setting: ({ breaks }) => (breaks === 0 ? '벽은 부술 수 없습니다.' : `벽은 ${breaks}개까지 부술 수 있습니다.`),
    legend: { value: '빈 칸' },
    label: 'S에서의 이동 횟수',
    level: (value) => `이동 ${value}번`,
    answer: (value) => `최단 경로는 **${value}**번 움직입니다.`,
    begin: (cell) => `${cell}에서 출발합니다. 여기까지는 **0**번 움직입니다.`,
    offer: (_move, carried, offer) => `한 번 더 움직이므로 ${carried} + 1 = **${offer}**입니다.`,
    methods: {
      bfs: {
        name: '레이어 BFS',
        about:
          '부순 벽의 개수마다 격자를 한 장씩 둡니다. 벽을 부수면 다음 장으로 넘어가고, BFS는 전체를 미로 하나로 탐색합니다.',
      },
      'each-wall': {
        name: '벽마다 BFS',
        about:
          '부술 벽을 차례로 골라 그때마다 미로 전체를 다시 탐색합니다. 하나만 부숴도 연산량이 벽의 수 × 칸 수가 됩니다.',
        offer: ({ from, to }, carried, offer) =>
          `${eun(to)} ${from}의 바로 다음 칸이므로 ${carried} + 1 = **${offer}**입니다.`,
      },
      'one-visited': {
        name: '방문 배열 하나',
        about:
          '벽을 몇 개 부수고 왔는지와 상관없이 방문 표시를 합니다. 기회를 다 쓴 경로가, 아직 부술 수 있는 경로를 막아 버립니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'moves',
  poster: { shape: 'noise', share: 0.4 },
  place: 3,
  blank: 0,
  words,
  examples: [
    example('Break the right wall', '기회는 아껴 두기', '0,1,0,0,0,0/0,1,0,1,1,0/0,0,0,1,1,1/1,1,1,1,0,0/0,0,1,1,0,0'),
    example('Two walls to break', '두 번 부수기', '0,1,0,0,1/0,1,0,1,0/0,0,0,1,1/1,1,1,1,0;breaks:2'),
    millionCells('maze'),
  ],
};
