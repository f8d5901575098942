import { messages } from '../../i18n/language.ts';
import { example, millionEdges, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Topological order',
    question: 'How can the vertices be ordered so that every edge points forwards?',
    legend: { value: 'vertex' },
    label: 'place in the order',
    level: (value) => `number ${value}`,
    answer: (value) => `One topological order is **${value}**.`,
    cycle: 'The graph has a **cycle**, so there is no topological order.',
    methods: {
      kahn: {
        name: 'Kahn’s algorithm',
        about: 'Take a vertex with no incoming edges, add it to the order, and remove its edges. Repeat.',
      },
      dfs: {
        name: 'Three-colour DFS',
        about:
          'A vertex is new, open or done: the textbook’s white, grey and black. An edge to an open one closes a cycle. If there is no cycle, the order of finishing, reversed, is the answer.',
      },
      'seen-is-cycle': {
        name: 'Seen before means a cycle',
        about: 'It reports a cycle whenever an edge leads to a vertex seen before. But two routes may just meet there.',
      },
    },
  },
  {
    name: '위상 정렬',
    question: '모든 간선이 앞에서 뒤로 향하게 하려면 정점을 어떤 순서로 놓아야 할까요?',
    legend: { value: '정점' },
    label: '순서',
    level: (value) => `${value}번째`,
    answer: (value) => `가능한 순서 하나는 **${value}**입니다.`,
    cycle: '그래프에 **사이클**이 있어 어떤 순서도 되지 않습니다.',
    methods: {
      kahn: {
        name: 'Kahn 알고리즘',
        about: '들어오는 간선이 없는 정점을 순서에 넣고 그 간선들을 지우기를 되풀이합니다.',
      },
      dfs: {
        name: '세 가지 색 DFS',
        about:
          '정점은 미방문, 진행 중, 끝남 중 하나입니다(교과서의 흰색, 회색, 검은색). 진행 중인 정점으로 가는 간선은 사이클을 만듭니다. 그런 간선이 없으면 늦게 끝난 정점부터 놓습니다.',
      },
      'seen-is-cycle': {
        name: '본 적 있으면 사이클',
        about: '전에 본 정점으로 가는 간선은 모두 사이클이라고 봅니다. 하지만 두 경로가 만난 것뿐일 수도 있습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'graphs',
  place: 2,
  poster: { share: 0.35 },
  words,
  examples: [
    example(
      'Seven courses',
      '일곱 과목',
      'graph:7;names:A,B,C,D,E,F,G;directed;at:340,40/0,120/680,0/0,520/380,420/1000,260/700,600;edges:1,0/1,4/3,4/0,2/4,2/4,6/2,5/6,5',
    ),
    example(
      'A cycle',
      '사이클',
      'graph:6;names:A,B,C,D,E,F;directed;at:0,300/300,120/620,0/720,440/340,600/1000,200;edges:0,1/0,4/1,2/2,3/3,1/2,5/4,3',
    ),
    example('Thirty vertices', '정점 서른 개', ['hills', 30, 40, 1]),
    millionEdges,
  ],
};
