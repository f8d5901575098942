import { messages } from '../../i18n/language.ts';
import { example, millionEdges, type ProblemEntry, type ProblemWords } from '../entry.ts';

const NEGATIVE_EDGES = {
  en: 'Dijkstra assumes that adding an edge never makes a route shorter. A negative edge breaks that, so use Bellman-Ford.',
  ko: '다익스트라는 더 가서 짧아질 수 없다고 보고 가장 가까운 정점을 확정합니다. 음수 간선이 있으면 짧아질 수 있으니 벨만-포드를 쓰세요.',
};

const words = messages<ProblemWords>(
  {
    name: 'Shortest distances',
    question: 'How far is each vertex from the start?',
    legend: { value: 'vertex' },
    label: 'shortest distance found so far',
    level: (value) => `distance ${value}`,
    answer: (value) => `The distances, in the order of dist[]: **${value}**.`,
    'negative-cycle': 'There is a **negative cycle**, so some distances fall without end.',
    methods: {
      dijkstra: {
        name: 'Dijkstra',
        about:
          'Always continue from the nearest vertex that is not done, and see if its edges give its neighbours shorter routes.',
        onNegativeEdges: NEGATIVE_EDGES.en,
      },
      'bellman-ford': {
        name: 'Bellman-Ford',
        about: 'Check every edge for a shorter route, round after round, until nothing changes. Edges may be negative.',
      },
      bfs: {
        name: 'BFS, ignoring weights',
        about:
          'It keeps the route with the fewest edges. That is right where all edges have one positive weight, but otherwise a route with more edges may be shorter.',
        onEqualWeights:
          'All edges here weigh the same, so the fewest edges are the shortest route: BFS is right, with no heap.',
        proviso: 'BFS can be trusted only where all edges weigh the same, and none is negative.',
      },
      'keeps-stale': {
        name: 'Outdated entries not skipped',
        about:
          'A vertex that has improved is in the heap several times, and this method goes through all its edges each time.',
        onNegativeEdges: NEGATIVE_EDGES.en,
      },
      'last-edge': {
        name: 'Last of repeated edges',
        about:
          'It keeps one weight for each pair of vertices, so a later edge overwrites an earlier one, which may have been lighter.',
      },
      'settle-on-push': {
        name: 'Final when pushed',
        about: 'It keeps the first distance found for each vertex. But a shorter route may be found later.',
      },
    },
  },
  {
    name: '최단 거리',
    question: '시작 정점에서 각 정점까지의 거리는 얼마일까요?',
    legend: { value: '정점' },
    label: '지금까지 찾은 최단 거리',
    level: (value) => `거리 ${value}`,
    answer: (value) => `거리는 dist[]의 순서대로 **${value}**입니다.`,
    'negative-cycle': '**음수 사이클**이 있어 일부 거리가 끝없이 줄어듭니다.',
    methods: {
      dijkstra: {
        name: '다익스트라',
        about: '아직 확정하지 않은 정점 중 가장 가까운 것을 골라 그 간선들을 완화합니다.',
        onNegativeEdges: NEGATIVE_EDGES.ko,
      },
      'bellman-ford': {
        name: '벨만-포드',
        about: '바뀌는 값이 없을 때까지 모든 간선을 되풀이해 완화합니다. 음수 간선이 있어도 됩니다.',
      },
      bfs: {
        name: '가중치를 무시한 BFS',
        about:
          '간선 수가 가장 적은 경로를 고릅니다. 가중치가 모두 같은 양수이면 맞지만, 그렇지 않으면 간선이 더 많아도 합은 더 작을 수 있습니다.',
        onEqualWeights:
          '이 그래프는 가중치가 모두 같으므로 간선이 가장 적은 경로가 최단 경로입니다. 힙 없이 BFS로 충분합니다.',
        proviso: 'BFS는 가중치가 모두 같고 음수가 아닐 때에만 믿을 수 있습니다.',
      },
      'keeps-stale': {
        name: '낡은 항목도 처리',
        about: '거리가 줄어든 정점은 힙에 여러 번 들어 있는데, 항목을 꺼낼 때마다 그 정점의 간선을 모두 다시 봅니다.',
        onNegativeEdges: NEGATIVE_EDGES.ko,
      },
      'last-edge': {
        name: '중복 간선은 마지막 것만',
        about:
          '정점 쌍마다 가중치를 하나만 저장하므로 나중 간선이 앞의 간선을 덮어씁니다. 하지만 앞의 것이 더 가벼울 수 있습니다.',
      },
      'settle-on-push': {
        name: '넣을 때 확정',
        about: '정점에 처음 적은 거리를 고치지 않습니다. 하지만 나중에 더 짧은 길이 나올 수 있습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'graphs',
  place: 3,
  words,
  examples: [
    example(
      'Seven towns',
      '일곱 마을',
      'graph:7;names:S,A,B,C,D,E,F;directed;at:0,300/270,0/270,600/500,300/730,0/730,600/1000,300;edges:0,1,7/0,2,2/2,1,3/1,3/1,4,8/2,3,6/2,5,9/3,4,4/3,5,2/4,6,2/5,6,7/5,4,5',
    ),
    example(
      'A negative edge',
      '음수 간선',
      'graph:5;names:S,A,B,C,D;directed;at:0,300/330,0/330,600/700,0/1000,300;edges:3,4,2/1,3,3/0,1,2/0,2,6/2,1,-5/2,4,4',
    ),
    example(
      'A negative cycle',
      '음수 사이클',
      'graph:5;names:S,A,B,C,D;directed;at:0,300/300,300/620,0/620,600/1000,300;edges:0,1,3/1,2,2/2,3,-6/3,1,3/2,4,4',
    ),
    example(
      'Equal weights',
      '가중치가 모두 같음',
      'graph:6;names:S,A,B,C,D,E;directed;at:0,300/300,0/300,600/650,0/650,600/1000,300;edges:0,1/0,2/1,3/2,1/2,4/3,4/3,5/4,5',
    ),
    example(
      'Repeated edges',
      '중복 간선',
      'graph:5;names:S,A,B,C,D;directed;at:0,300/420,300/1000,0/1000,300/1000,600;edges:0,1,9/0,1,5/0,1,2/0,1,7/1,2,8/1,3,9/1,4,10',
    ),
    example('Thirty vertices', '정점 서른 개', ['hills', 30, 46, 1]),
    millionEdges,
  ],
};
