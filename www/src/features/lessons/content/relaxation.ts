import { eul, iga, ro } from '../../../i18n/korean.ts';
import { lesson, place, vertex } from '../lesson.ts';

const methods = ['dijkstra'];
const a = place(1);
const b = place(2);
const d = place(4);
const VERTICES = 'graph:5;names:S,A,B,C,D;directed;at:0,300/330,0/330,600/680,600/1000,0';
const negative = `${VERTICES};edges:0,1,7/0,2,2/1,2,-6/2,3,8/1,3,1/1,4,6/3,4,2`;

export const relaxation = lesson({
  id: 'relaxation',
  problem: 'distances',
  grid: `${VERTICES};edges:0,1,7/0,2,2/2,1,3/2,3,8/1,3,1/1,4,6/3,4,2`,
  facts: {
    s: [vertex('S'), (e) => e.vertex(e.step('dijkstra', 1, 'push').cell)],
    zero: [0, (e) => e.step('dijkstra', 1, 'push').value],
    a: [vertex('A'), (e) => e.vertex(e.step('dijkstra', 3, 'relax').to)],
    direct: [7, (e) => e.label('dijkstra', a, 5)],
    b: [vertex('B'), (e) => e.vertex(e.step('dijkstra', 5, 'pop').cell)],
    near: [2, (e) => e.label('dijkstra', b, 4)],
    weight: [3, (e) => e.step('dijkstra', 6, 'relax').weight],
    improved: [5, (e) => e.label('dijkstra', a, 6)],
    isDoneWith: [true, (e) => e.step('dijkstra', 8, 'pop').value === e.label('dijkstra', a, 6)],
    isStale: [true, (e) => e.step('dijkstra', 13, 'skip-stale').key === e.label('dijkstra', a, 5)],
    d: [vertex('D'), (e) => e.vertex(d)],
    far: [8, (e) => e.label('dijkstra', d)],
    back: [['C', 'A', 'B', 'S'].map(vertex), (e) => e.ancestors('dijkstra', d).map(e.vertex)],
    hasty: [2, (e) => e.on({ grid: negative }).label('dijkstra', b)],
    drop: [-6, (e) => e.on({ grid: negative }).step('dijkstra', 8, 'relax').weight],
    truth: [1, (e) => e.on({ grid: negative }).label('bellman-ford', b)],
  },
  script: (f) => ({
    title: ['Dijkstra and relaxation', '다익스트라와 간선 완화'],
    summary: [
      'Shortest routes in a weighted graph, and what a negative edge does.',
      '가중치 그래프의 최단 경로를 찾고, 음수 간선이 있으면 어떻게 되는지 봅니다.',
    ],
    pages: [
      {
        scene: { methods, step: 1 },
        text: [
          `Each arrow is a one-way road, and its number is its length. How far is each vertex from ${f.s}? Dijkstra keeps two arrays: \`dist[]\` is the shortest way **found so far**, and \`prev[]\` the vertex that it came from. At first ${f.s} has **${f.zero}**, and all others ∞.`,
          `화살표는 일방통행 길이고, 숫자는 그 길이입니다. ${f.s}에서 각 정점까지의 거리는 얼마일까요? 다익스트라는 배열 둘을 씁니다. \`dist[]\`는 **지금까지 찾은** 가장 짧은 거리, \`prev[]\`는 그 길의 직전 정점입니다. 처음에는 ${f.s}만 **${f.zero}**이고 나머지는 ∞입니다.`,
        ],
      },
      {
        scene: { methods, step: 4 },
        text: [
          `The edges from ${f.s} give ${f.a} a distance of ${f.direct}, and ${f.b} a distance of ${f.near}. Both now wait in a **priority queue** (a heap), which always gives out the smallest first. Every route to anywhere else must pass through one of them.`,
          `${f.s}의 간선으로 ${f.a}까지 ${f.direct}, ${f.b}까지 ${f.near}인 길을 찾았습니다. 둘은 **우선순위 큐**에서 기다립니다. 다른 어느 정점으로 가든 둘 중 하나를 지나야 합니다.`,
        ],
        question: {
          kind: 'cell',
          ask: [
            'Which waiting vertex has a distance that no detour can beat?',
            '기다리는 정점 중, 어떻게 돌아가도 더 짧아질 수 없는 것은 어느 쪽일까요?',
          ],
          answer: f.b,
          slips: [
            [
              f.a,
              [
                `A route through ${f.b} has cost only ${f.near} so far, so it could still get there for less than ${f.direct}.`,
                `${eul(f.b)} 거치는 길은 아직 ${f.near}밖에 쓰지 않았으므로 ${f.direct}보다 짧게 도착할 수도 있습니다.`,
              ],
            ],
          ],
          otherwise: [
            'That one is not waiting. Choose one with an orange border.',
            '큐에 없는 정점입니다. 주황색 테두리가 있는 정점 중에서 고르세요.',
          ],
          because: [
            `Any other route to ${f.b} goes through ${f.a}, and has cost ${f.direct} by then. No edge is negative, so it can only grow. **The smallest distance in the queue is final.**`,
            `${ro(f.b)} 가는 다른 길은 ${eul(f.a)} 지나야 하고, 그때 이미 ${f.direct}입니다. 음수 간선이 없으니 늘기만 합니다. **큐에서 가장 작은 값은 확정입니다.**`,
          ],
          reveal: { step: 5, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 5, focus: [b, a] },
        text: [
          `Now Dijkstra tries each edge that leaves ${f.b}, and asks whether going through ${f.b} beats the distance that its other end has so far. That test is called **relaxing** the edge.`,
          `이제 ${f.b}에서 나가는 간선마다, ${eul(f.b)} 거쳐 가는 것이 반대쪽 정점의 값보다 짧은지 확인합니다. 이것을 간선의 **완화**라고 합니다.`,
        ],
        question: {
          kind: 'number',
          ask: [
            `What is the distance of ${f.a} once the edge from ${f.b} is relaxed?`,
            `${f.b}에서 오는 간선을 완화하면 ${f.a}의 거리는 얼마가 될까요?`,
          ],
          answer: f.improved,
          slips: [
            [
              f.direct,
              [
                `That is the old way. Add up the one through ${f.b}, and keep the shorter.`,
                `그것은 기존 값입니다. ${eul(f.b)} 거치는 길을 더해 보고 짧은 쪽을 고르세요.`,
              ],
            ],
            [
              f.weight,
              [
                `That is the last edge alone. It took ${f.near} to get to ${f.b}.`,
                `그것은 마지막 간선의 길이일 뿐입니다. ${f.b}까지 오는 데 ${iga(f.near)} 들었습니다.`,
              ],
            ],
          ],
          otherwise: [
            `Add the edge to the distance of ${f.b}, and compare that with ${f.direct}.`,
            `${f.b}의 거리에 간선의 길이를 더해 ${f.direct}보다 작은지 보세요.`,
          ],
          because: [
            `${f.near} + ${f.weight} = **${f.improved}**, which beats ${f.direct}. So \`dist[]\` falls, and \`prev[]\` now says ${f.b}. A waiting vertex can still improve.`,
            `${f.near} + ${f.weight} = **${f.improved}**이고 ${f.direct}보다 작습니다. \`dist[]\`가 줄고 \`prev[]\`는 ${iga(f.b)} 됩니다. 기다리는 정점의 값은 더 줄어들 수 있습니다.`,
          ],
          reveal: { step: 6, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 13, panel: 'data' },
        text: [
          `An entry is hard to find inside a heap, so ${f.a} was just pushed again, with ${f.improved}. That entry came out first. The old one, with ${f.direct}, has come out only now: it is **outdated**, and is skipped.`,
          `힙 안의 항목은 찾아서 고치기 어려우므로 ${eul(f.a)} ${ro(f.improved)} 한 번 더 넣었고, 그 항목이 먼저 나왔습니다. 값이 ${f.direct}인 예전 항목은 이제야 나옵니다. **낡은** 항목이므로 건너뜁니다.`,
        ],
      },
      {
        scene: { methods, step: 'end', focus: [d] },
        text: [
          `The queue is empty, so every distance is final. The green edges are \`prev[]\`: a **tree of shortest routes**. To read the route to ${f.d}, of length **${f.far}**, follow \`prev[]\` back from there: ${f.back}.`,
          `큐가 비었으므로 모든 거리가 확정입니다. 초록 간선은 \`prev[]\`, 곧 **최단 경로 트리**입니다. ${f.d}까지 가는 길이 **${f.far}**의 경로는 \`prev[]\`를 거꾸로 따라가면 나옵니다: ${f.back}.`,
        ],
      },
      {
        scene: { methods, grid: negative, step: 5 },
        text: [
          `One edge has changed: it now runs from ${f.a} to ${f.b}, and weighs **${f.drop}**. As before, Dijkstra has just taken ${f.b} as final, with ${f.hasty}.`,
          `간선 하나를 바꾸었습니다. 이제 ${f.a}에서 ${ro(f.b)} 가고 가중치는 **${f.drop}**입니다. 다익스트라는 전과 같이 방금 ${eul(f.b)} ${ro(f.hasty)} 확정했습니다.`,
        ],
        question: {
          kind: 'number',
          ask: [`How far is ${f.b} from ${f.s} really?`, `${f.s}에서 ${f.b}까지의 실제 최단 거리는 얼마일까요?`],
          answer: f.truth,
          slips: [
            [
              f.hasty,
              [
                `That is what Dijkstra believes. Try the way through ${f.a}.`,
                `다익스트라는 그렇게 믿고 있습니다. ${eul(f.a)} 거치는 길도 더해 보세요.`,
              ],
            ],
          ],
          otherwise: [
            `There are two routes to ${f.b}. Add up each, and take the smaller.`,
            `${ro(f.b)} 가는 길은 둘입니다. 각각 더해 보고 작은 쪽을 고르세요.`,
          ],
          because: [
            `${f.direct} + (${f.drop}) = **${f.truth}**. Dijkstra finds that too late. It assumes that a route can only get longer, which is no longer true.`,
            `${f.direct} + (${f.drop}) = **${f.truth}**입니다. 다익스트라는 이 길을 너무 늦게 찾습니다. 경로가 늘기만 한다는 전제가 깨졌습니다.`,
          ],
          reveal: { step: 8 },
        },
      },
      {
        scene: { methods: ['bellman-ford', 'dijkstra'], grid: negative, step: 'end' },
        text: [
          `**Bellman-Ford** takes nothing as final. It relaxes every edge, round after round, until nothing changes, and so gives ${f.b} its **${f.truth}**. That can take far more work, so use Dijkstra **whenever no edge is negative**.`,
          `**벨만-포드**는 아무것도 미리 확정하지 않습니다. 바뀌는 값이 없을 때까지 모든 간선을 되풀이해 완화하므로 ${f.b}의 거리 ${eul(`**${f.truth}**`)} 찾습니다. 일이 훨씬 많을 수 있으니 **음수 간선이 없으면** 다익스트라를 쓰세요.`,
        ],
      },
    ],
  }),
});
