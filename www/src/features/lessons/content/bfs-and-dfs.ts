import { eul, eun, gwa, iga, ro } from '../../../i18n/korean.ts';
import { lesson, type Oracle, place, vertex } from '../lesson.ts';

const bfs = ['bfs'];
const dfs = ['dfs'];
const d = place(3);
const e = place(4);
const f = place(5);

const visits = (engine: Oracle, method: string): unknown =>
  engine.steps(method).flatMap((step) => (step.kind === 'visit' ? engine.vertex(step.cell) : []));

export const bfsAndDfs = lesson({
  id: 'bfs-and-dfs',
  problem: 'traverse',
  grid: 'graph:6;names:A,B,C,D,E,F;at:0,340/340,120/760,0/700,300/360,600/1000,560;edges:0,1/0,4/1,2/1,3/3,5/4,5',
  facts: {
    a: [vertex('A'), (engine) => engine.vertex(engine.step('bfs', 1, 'root').cell)],
    b: [vertex('B'), (engine) => engine.vertex(engine.step('bfs', 3, 'follow').to)],
    e: [vertex('E'), (engine) => engine.vertex(engine.step('bfs', 4, 'follow').to)],
    c: [vertex('C'), (engine) => engine.vertex(engine.step('bfs', 7, 'follow').to)],
    d: [vertex('D'), (engine) => engine.vertex(engine.step('bfs', 8, 'follow').to)],
    next: [[vertex('E')], (engine) => engine.due('bfs', 8).map(engine.vertex)],
    f: [vertex('F'), (engine) => engine.vertex(engine.step('bfs', 16, 'follow').to)],
    isPassedBy: [true, (engine) => engine.step('bfs', 16, 'follow').outcome === 'waiting'],
    routeToF: [['E', 'A'].map(vertex), (engine) => engine.ancestors('bfs', f).map(engine.vertex)],
    wide: [[...'ABECDF'].map(vertex), (engine) => visits(engine, 'bfs')],
    calls: [[...'CBA'].map(vertex), (engine) => engine.waiting('dfs', 7).map(engine.vertex)],
    called: [[vertex('D')], (engine) => engine.due('dfs', 7).map(engine.vertex)],
    deep: [[...'ABCDFE'].map(vertex), (engine) => visits(engine, 'dfs')],
    back: [[...'FDBA'].map(vertex), (engine) => engine.ancestors('dfs', e).map(engine.vertex)],
    long: [4, (engine) => engine.ancestors('dfs', e).length],
    short: [1, (engine) => engine.ancestors('bfs', e).length],
  },
  script: (facts) => ({
    title: ['BFS and DFS', 'BFS와 DFS'],
    summary: [
      'Two ways to explore a graph: nearest vertices first, or as deep as possible.',
      '시작 정점에서 닿는 곳을 모두 방문하는 두 방법입니다. 가까운 곳부터 가거나, 갈 수 있는 데까지 깊이 갑니다.',
    ],
    pages: [
      {
        scene: { methods: bfs, step: 1 },
        text: [
          `A **graph** is made of **vertices** (the circles) and **edges** (the lines that join them). A **search** starts at ${facts.a}, and follows edges until nothing new is left. \`seen[]\` marks what it has found, so that it never goes round in circles. Where it has a choice of neighbours, it takes them alphabetically.`,
          `**그래프**는 **정점**(동그라미)과, 정점을 잇는 **간선**(선)으로 이루어집니다. **탐색**은 ${facts.a}에서 시작해 새 정점이 없을 때까지 간선을 따라갑니다. 찾은 정점은 \`seen[]\`에 표시해 같은 곳을 맴돌지 않게 합니다. 이웃이 여럿이면 알파벳순으로 봅니다.`,
        ],
      },
      {
        scene: { methods: bfs, step: 8 },
        text: [
          `**Breadth-first search** (BFS) puts each vertex that it finds in a **queue**, where the first in is the first out. ${facts.a} has found ${facts.b} and ${facts.e}. Then ${facts.b} had its turn, and found ${facts.c} and ${facts.d}.`,
          `**너비 우선 탐색**(BFS)은 찾은 정점을 **큐**에 넣습니다. 큐에서는 먼저 넣은 것이 먼저 나옵니다. ${iga(facts.a)} ${gwa(facts.b)} ${eul(facts.e)} 찾았고, 이어서 ${iga(facts.b)} ${gwa(facts.c)} ${eul(facts.d)} 찾았습니다.`,
        ],
        question: {
          kind: 'cell',
          ask: ['Which vertex has its turn next?', '다음 차례는 어느 정점일까요?'],
          answer: facts.next,
          slips: [
            [
              facts.c,
              [
                'It is first in the alphabet, but a queue goes by who has waited longest.',
                '알파벳으로는 앞이지만, 큐는 가장 오래 기다린 것부터 꺼냅니다.',
              ],
            ],
            [facts.d, ['It joined last, so it is at the back.', '가장 나중에 들어왔으므로 큐의 맨 뒤에 있습니다.']],
          ],
          otherwise: [
            'That one is not waiting. Choose one with an orange border.',
            '큐에 없는 정점입니다. 주황색 테두리가 있는 정점 중에서 고르세요.',
          ],
          because: [
            `${facts.next} has waited longest. So every neighbour of ${facts.a} has its turn before anything further away: BFS goes **nearest first**.`,
            `${iga(facts.next)} 가장 오래 기다렸습니다. 이렇게 ${facts.a}의 이웃을 모두 방문한 뒤에야 더 먼 곳으로 갑니다. BFS는 **가까운 곳부터** 갑니다.`,
          ],
          reveal: { step: 9, panel: 'data' },
        },
      },
      {
        scene: { methods: bfs, step: 15, focus: [d, f] },
        text: [
          `${facts.e} has found ${facts.f}, which is still in the queue. Now ${facts.d} has its turn, and it has an edge to ${facts.f} too.`,
          `${iga(facts.e)} 찾은 ${eun(facts.f)} 아직 큐에 있습니다. 이제 ${facts.d}의 차례인데, 여기에도 ${ro(facts.f)} 가는 간선이 있습니다.`,
        ],
        question: {
          kind: 'choice',
          ask: [`What happens to ${facts.f}?`, `${eun(facts.f)} 어떻게 될까요?`],
          choices: [
            {
              text: ['It joins the queue again', '큐에 한 번 더 들어간다'],
              flaw: [
                'Then it would be visited twice. Look at its entry in `seen[]`.',
                '그러면 두 번 방문하게 됩니다. `seen[]`의 값을 보세요.',
              ],
            },
            { text: ['It is skipped', '그냥 지나친다'] },
            {
              text: [`Its parent becomes ${facts.d}`, `부모가 ${ro(facts.d)} 바뀐다`],
              flaw: [
                'The first vertex to find it stays its parent. No later one is nearer to the start.',
                '처음 찾은 정점이 끝까지 부모입니다. 나중 정점이 시작점에 더 가까울 수는 없습니다.',
              ],
            },
          ],
          because: [
            'It was marked **as it joined the queue**, so it joins only once. Marking a vertex only as it leaves is a common mistake.',
            '**큐에 넣을 때** 방문 표시를 했으므로 한 번만 들어갑니다. 꺼낼 때에야 표시하는 것은 흔한 실수입니다.',
          ],
          reveal: { step: 16, panel: 'code' },
        },
      },
      {
        scene: { methods: bfs, step: 'end', focus: [f] },
        text: [
          `The queue is empty, and the order was ${facts.wide}. A green edge joins each vertex to its **parent**, the vertex that found it. These edges make a **tree**. Following it back from ${facts.f} gives ${facts.routeToF}. As BFS goes nearest first, such a route has the **fewest edges**.`,
          `큐가 비었습니다. 방문 순서는 ${facts.wide}입니다. 초록 간선은 각 정점을 그 정점을 찾은 **부모**와 이으며, **트리**를 이룹니다. ${facts.f}에서 거꾸로 따라가면 ${facts.routeToF}입니다. 가까운 곳부터 방문했으므로 이런 경로는 **간선 수가 가장 적습니다**.`,
        ],
      },
      {
        scene: { methods: dfs, step: 7, panel: 'data' },
        text: [
          `**Depth-first search** (DFS) goes to a new neighbour **at once**, by calling itself. The calls that have not ended are on the **call stack**: from the top, ${facts.calls}. But ${facts.c} has no new neighbour.`,
          `**깊이 우선 탐색**(DFS)은 자기 자신을 호출해 새 이웃으로 **곧바로** 들어갑니다. 아직 끝나지 않은 호출은 **호출 스택**에 쌓이며, 지금은 위에서부터 ${facts.calls}입니다. 그런데 ${facts.c}에는 새 이웃이 없습니다.`,
        ],
        question: {
          kind: 'cell',
          ask: ['Which new vertex is visited next?', '다음에 새로 방문할 정점은 어디일까요?'],
          answer: facts.called,
          slips: [
            [
              facts.e,
              [
                `That is a neighbour of ${facts.a}, whose call is at the bottom. It goes on only once ${facts.b} is done.`,
                `${facts.a}의 이웃인데, 그 호출은 맨 아래에 있습니다. ${iga(facts.b)} 끝나야 이어집니다.`,
              ],
            ],
            [
              facts.b,
              [
                'The search does go back there, but it has been visited. Where does it go on to?',
                '그리로 돌아가는 것은 맞지만 이미 방문한 정점입니다. 거기서 어디로 갈까요?',
              ],
            ],
          ],
          otherwise: [
            'Go back one call, and look there for a neighbour that is new.',
            '호출 하나만 되돌아가서, 거기서 아직 방문하지 않은 이웃을 찾으세요.',
          ],
          because: [
            `The call for ${facts.c} returns to ${facts.b}, which goes on to ${facts.called}. DFS **backs up no further than it must**.`,
            `${facts.c}의 호출이 끝나 ${ro(facts.b)} 돌아오고, 거기서 ${ro(facts.called)} 갑니다. DFS는 **꼭 필요한 만큼만 되돌아갑니다**.`,
          ],
          reveal: { step: 11 },
        },
      },
      {
        scene: { methods: dfs, step: 'end', focus: [e] },
        text: [
          `Every call has returned. The order was ${facts.deep}, and the tree is different too.`,
          `모든 호출이 끝났습니다. 방문 순서는 ${facts.deep}이고, 트리도 달라졌습니다.`,
        ],
        question: {
          kind: 'number',
          ask: [
            `How many edges does this tree take from ${facts.a} to ${facts.e}?`,
            `이 트리를 따라 ${facts.a}에서 ${facts.e}까지 가면 간선을 몇 개 지날까요?`,
          ],
          answer: facts.long,
          slips: [
            [
              facts.short,
              [
                'The graph has that edge, but it is not green: DFS got there another way first.',
                '그 간선은 그래프에는 있지만 초록색이 아닙니다. DFS는 다른 길로 먼저 도착했습니다.',
              ],
            ],
          ],
          otherwise: [
            'Count the green edges on the way, not the vertices.',
            '정점이 아니라 지나는 초록 간선을 세어 보세요.',
          ],
          because: [
            `Back from there it is ${facts.back}: **${facts.long}** edges, where ${facts.short} would do. DFS finds a route, but **not always the shortest**.`,
            `거꾸로 따라가면 ${facts.back}입니다. 간선 ${facts.short}개면 되는데 **${facts.long}**개를 지납니다. DFS가 찾는 경로는 **최단 경로가 아닐 수 있습니다**.`,
          ],
        },
      },
      {
        scene: { methods: [...bfs, ...dfs], step: 'end' },
        text: [
          'Both visit each vertex once, and look at each edge once from each end. To learn **what can be reached**, either will do. For the **fewest edges**, use BFS. If edges have different lengths, you need Dijkstra, which is the next lesson.',
          '둘 다 정점을 한 번씩 방문하고, 간선은 양 끝에서 한 번씩 봅니다. **어디에 갈 수 있는지**만 알려면 어느 쪽이든 됩니다. **간선 수가 가장 적은 경로**에는 BFS를 쓰세요. 간선마다 길이가 다르면 다음 수업의 다익스트라가 필요합니다.',
        ],
      },
    ],
  }),
});
