import { plural } from '../../i18n/format.ts';
import { eun } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Maze',
    question: 'What are the fewest moves from S to G?',
    setting: ({ neighbours }) => (neighbours === 8 ? 'Diagonal moves are allowed.' : ''),
    legend: { value: 'open cell' },
    label: 'moves from S',
    level: (value) => plural(value, 'move'),
    answer: (value) => `The shortest route takes **${plural(value, 'move')}**.`,
    begin: (cell) => `The search begins at ${cell}, which takes **0** moves.`,
    offer: ({ from, to }, carried, offer) => `${to} is one move past ${from}: ${carried} + 1 = **${offer}**.`,
    methods: {
      bfs: {
        name: 'BFS',
        about:
          'Take cells in the order they were found. That is nearest first, so the first way to each cell is a shortest one.',
      },
      'both-ends': {
        name: 'BFS from both ends',
        about: 'Search from S and from G at the same pace, and stop where the two touch. Each goes only half the way.',
      },
      'a-star': {
        name: 'A*',
        about:
          'Score each cell by its moves so far, plus its moves to G if there were no walls, and take the lowest score. This skips cells that BFS has to visit.',
      },
      'mark-on-pop': {
        name: 'BFS that marks too late',
        about:
          'It marks a cell when it leaves the queue, not when it joins. Until then every neighbour queues it again, and the copies multiply.',
      },
      dfs: {
        name: 'DFS’s first route',
        about:
          'It follows one way as far as it goes, and stops when it first gets to G. That is a route, but nothing makes it a shortest one.',
      },
      greedy: {
        name: 'Greedy best-first',
        about:
          'It takes the cell that looks nearest to G, whatever it cost to get there. A way that looks promising can be the long way round.',
      },
    },
  },
  {
    name: '미로 탐색',
    question: 'S에서 G까지 최소 몇 번 움직여야 할까요?',
    setting: ({ neighbours }) => (neighbours === 8 ? '대각선으로도 움직입니다.' : ''),
    legend: { value: '길' },
    label: 'S에서의 이동 횟수',
    level: (value) => `이동 ${value}번`,
    answer: (value) => `최단 경로는 **${value}**번 움직입니다.`,
    begin: (cell) => `${cell}에서 출발합니다. 여기까지는 **0**번 움직입니다.`,
    offer: ({ from, to }, carried, offer) =>
      `${eun(to)} ${from}의 바로 다음 칸이므로 ${carried} + 1 = **${offer}**입니다.`,
    methods: {
      bfs: {
        name: 'BFS',
        about: '찾은 순서대로 칸을 꺼냅니다. 가까운 칸부터 나오므로, 각 칸에 처음 닿는 길이 최단 경로입니다.',
      },
      'both-ends': {
        name: '양방향 BFS',
        about: 'S와 G에서 같은 속도로 탐색하다가 둘이 만나면 멈춥니다. 각각 절반만 가면 됩니다.',
      },
      'a-star': {
        name: 'A*',
        about:
          '지금까지의 이동 횟수와, 벽이 없을 때 G까지의 이동 횟수의 합이 가장 작은 칸부터 봅니다. BFS라면 방문해야 할 칸을 건너뜁니다.',
      },
      'mark-on-pop': {
        name: '꺼낼 때 방문 표시하는 BFS',
        about:
          '큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 합니다. 그 전까지 이웃마다 같은 칸을 또 넣어, 중복이 눈덩이처럼 불어납니다.',
      },
      dfs: {
        name: 'DFS가 처음 찾은 경로',
        about: '한 길을 끝까지 따라가다 G에 처음 닿으면 멈춥니다. 경로이기는 하지만 최단이라는 보장이 없습니다.',
      },
      greedy: {
        name: '그리디 탐색',
        about:
          '지금까지 온 거리는 따지지 않고 G에 가까워 보이는 칸부터 봅니다. 가까워 보이는 길이 실은 돌아가는 길일 수 있습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'moves',
  poster: { shape: 'maze' },
  place: 1,
  blank: 0,
  words,
  examples: [
    example(
      'A way that only looks short',
      '가까워 보이는 먼 길',
      '0,0,0,1,0,0,0,0,0,0,0/1,0,0,1,1,1,0,1,0,0,0/0,0,0,0,0,0,0,0,0,0,0/0,1,1,0,0,0,1,0,1,0,0/0,1,0,0,0,0,0,0,0,0,0/0,1,0,1,1,0,1,1,1,1,1/0,0,0,0,0,0,0,0,0,0,0',
    ),
    example('An open field', '탁 트인 들판', ['hills', 15, 24, 3]),
    millionCells('hills'),
  ],
};
