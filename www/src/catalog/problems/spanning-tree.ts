import { messages } from '../../i18n/language.ts';
import { example, millionEdges, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Minimum spanning tree',
    question: 'What is the least total weight of edges that connect all the vertices?',
    legend: { value: 'vertex' },
    label: 'weight of its lightest edge to the tree',
    level: (value) => `weight ${value}`,
    answer: (value) => `The lightest spanning tree weighs **${value}**.`,
    unreachable: 'The graph is not connected, so it has **no spanning tree**.',
    methods: {
      kruskal: {
        name: 'Kruskal',
        about: 'Take the edges lightest first, and keep each one that does not make a cycle.',
      },
      prim: { name: 'Prim', about: 'Grow one tree, always adding the lightest edge that leads out of it.' },
      'skips-seen': {
        name: 'Skip if both ends were seen',
        about:
          'It assumes that an edge between two vertices seen before makes a cycle. But they may be in different trees.',
      },
    },
  },
  {
    name: '최소 신장 트리',
    question: '모든 정점을 잇는 간선들의 가중치 합은 최소 얼마일까요?',
    legend: { value: '정점' },
    label: '트리와 잇는 가장 가벼운 간선의 가중치',
    level: (value) => `가중치 ${value}`,
    answer: (value) => `최소 신장 트리의 가중치는 **${value}**입니다.`,
    unreachable: '그래프가 연결되어 있지 않아 **신장 트리가 없습니다**.',
    methods: {
      kruskal: { name: '크루스칼', about: '가벼운 간선부터 보면서 사이클을 만들지 않는 것만 고릅니다.' },
      prim: { name: '프림', about: '트리 밖으로 나가는 가장 가벼운 간선을 하나씩 더해 트리를 키웁니다.' },
      'skips-seen': {
        name: '양 끝을 봤으면 버리기',
        about: '이미 본 두 정점 사이의 간선은 사이클을 만든다고 봅니다. 하지만 둘은 서로 다른 트리에 있을 수 있습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'graphs',
  place: 5,
  words,
  examples: [
    example(
      'Eight villages',
      '여덟 마을',
      'graph:8;names:A,B,C,D,E,F,G,H;at:0,300/220,0/220,600/480,300/600,0/640,600/1000,60/940,480;edges:0,1,2/0,2,5/1,2,3/1,3,8/1,4,11/2,3,7/2,5,10/3,4,4/3,5,6/4,6/4,7,12/5,7,9/6,7,13/4,5,7',
    ),
    example('Thirty vertices', '정점 서른 개', ['hills', 30, 46, 1]),
    millionEdges,
  ],
};
