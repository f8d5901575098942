import { messages } from '../../i18n/language.ts';
import { example, millionEdges, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'BFS and DFS order',
    question: 'In what order are vertices visited, taking neighbours in sorted order?',
    legend: { value: 'vertex' },
    label: 'place in the order',
    level: (value) => `number ${value}`,
    answer: (value) => `The order of visits is **${value}**.`,
    methods: {
      bfs: {
        name: 'BFS',
        about: 'Keep a queue, and visit the vertices in the order in which they were found: the nearest first.',
      },
      dfs: {
        name: 'DFS',
        about: 'Move to an unvisited neighbour at once, and come back only when there is none left.',
      },
      'mark-on-push': {
        name: 'DFS that marks on pushing',
        about:
          'It is BFS with a stack in place of the queue. A vertex is marked as soon as it is pushed, so a deeper route cannot visit it first, as real DFS would.',
      },
      'mark-on-pop': {
        name: 'BFS that marks on leaving',
        about: 'It marks a vertex only as it leaves the queue. Until then, each edge to it queues it again.',
      },
    },
  },
  {
    name: 'BFS와 DFS 방문 순서',
    question: '작은 이웃부터 본다면 정점을 어떤 순서로 방문할까요?',
    legend: { value: '정점' },
    label: '방문 순서',
    level: (value) => `${value}번째`,
    answer: (value) => `방문 순서는 **${value}**입니다.`,
    methods: {
      bfs: { name: 'BFS', about: '큐를 써서 먼저 발견한 정점부터, 곧 가까운 정점부터 방문합니다.' },
      dfs: { name: 'DFS', about: '처음 보는 이웃이 있으면 곧바로 들어가고, 없을 때에만 되돌아옵니다.' },
      'mark-on-push': {
        name: '넣을 때 표시하는 DFS',
        about:
          'BFS의 큐를 스택으로만 바꾼 풀이입니다. 스택에서 기다리는 정점에 이미 표시가 있어, DFS라면 더 깊은 곳에서 들어갔을 정점을 지나칩니다.',
      },
      'mark-on-pop': {
        name: '꺼낼 때 표시하는 BFS',
        about: '큐에서 꺼낼 때에야 방문 표시를 합니다. 그 전까지는 간선을 만날 때마다 같은 정점을 또 넣습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'graphs',
  place: 1,
  words,
  examples: [
    example(
      'Eight friends',
      '여덟 친구',
      'graph:8;names:A,B,C,D,E,F,G,H;at:0,300/540,0/260,40/600,600/1000,520/260,560/520,300/820,220;edges:0,2/0,5/1,2/2,6/5,6/3,5/1,7/3,7/4,7/2,5',
    ),
    example(
      'A tree',
      '트리',
      'graph:10;from:1;at:500,0/200,200/540,200/850,200/40,400/340,400/720,400/1000,400/220,600/460,600;edges:0,1/0,2/0,3/1,4/1,5/3,6/3,7/5,8/5,9',
    ),
    example(
      'One way, with a part cut off',
      '방향 그래프와 닿지 않는 정점',
      'graph:7;from:1;directed;at:0,300/300,0/300,600/560,300/760,0/800,600/1000,300;edges:0,2/0,1/1,3/3,2/2,0/3,4/5,3/5,6/6,4',
    ),
    example('Thirty vertices', '정점 서른 개', ['hills', 30, 40, 1]),
    millionEdges,
  ],
};
