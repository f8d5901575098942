import { eul, eun, ro } from '../../../i18n/korean.ts';
import { at, lesson, type Oracle, place, vertex } from '../lesson.ts';

const methods = ['dijkstra'];
const COSTS = [
  [0, 7, 1],
  [2, 3, 4],
];
const VERTICES = 'graph:6;names:A,B,C,D,E,F;directed;at:0,0/500,0/1000,0/0,600/500,600/1000,600';
/** Each vertex's edges are in the order in which a cell's neighbours are tried. */
const EDGES = '0,1,7/0,3,2/1,2,1/1,4,3/1,0,0/2,5,4/2,1,7/3,0,0/3,4,3/4,1,7/4,5,4/4,3,2/5,2,1/5,4,3';
const graph = { problem: 'distances', grid: `${VERTICES};edges:${EDGES}` };
const walled = { ...graph, grid: `${VERTICES};edges:0,1,7/0,3,2/1,2,1/1,0,0/2,5,4/2,1,7/3,0,0/5,2,1` };
const costly = place(1);
const middle = place(4);
const goal = place(5);

/** Whether a graph has an edge for each move of a grid, which weighs as much as the cell that it enters, and no other. */
function hasTheMoves(grid: Oracle, asGraph: Oracle): boolean {
  const open = grid.cells().flatMap((cell, nth) => (Number.isNaN(grid.height(cell)) ? [] : [{ ...cell, nth }]));
  const moves = open.flatMap((from) =>
    open
      .filter((to) => Math.abs(from.row - to.row) + Math.abs(from.col - to.col) === 1)
      .map((to) => [from.nth, to.nth, grid.height(to)]),
  );
  const edges = asGraph.edges().map(([from, to, weight]) => [from.col - 1, to.col - 1, weight]);
  return String(moves.sort()) === String(edges.sort());
}

const valuesTaken = (e: Oracle): string =>
  String(e.steps('dijkstra').flatMap((step) => (step.kind === 'pop' ? step.value : [])));

export const gridAsGraph = lesson({
  id: 'grid-as-graph',
  problem: 'cheapest',
  grid: COSTS.join('/'),
  facts: {
    free: [0, (e) => e.height(at(1, 1))],
    cells: [6, (e) => e.cells().length],
    isSame: [true, (e) => hasTheMoves(e, e.on(graph))],
    edges: [14, (e) => e.on(graph).edges().length],
    a: [vertex('A'), (e) => e.on(graph).vertex(place(0))],
    b: [vertex('B'), (e) => e.on(graph).vertex(costly)],
    e: [vertex('E'), (e) => e.on(graph).vertex(middle)],
    f: [vertex('F'), (e) => e.on(graph).vertex(goal)],
    intoB: [7, (e) => e.height(at(1, 2))],
    intoE: [3, (e) => e.height(at(2, 2))],
    toE: [5, (e) => e.on(graph).label('dijkstra', middle)],
    offer: [12, (e) => e.on(graph).step('dijkstra', 9, 'relax').offer],
    answer: [9, (e) => e.answer()],
    isSameAnswer: [true, (e) => e.on(graph).label('dijkstra', goal) === e.answer()],
    isSameOrder: [true, (e) => valuesTaken(e) === valuesTaken(e.on(graph))],
    isWalled: [true, (e) => hasTheMoves(e.on({ grid: '0,7,1/2,x,4' }), e.on(walled))],
    lost: [6, (e) => e.on(graph).edges().length - e.on(walled).edges().length],
    neighbours: [
      3,
      (e) =>
        e
          .on(graph)
          .edges()
          .filter(([from]) => from.col === middle.col).length,
    ],
    detour: [12, (e) => e.on(walled).label('dijkstra', goal)],
  },
  script: (f) => ({
    title: ['A grid is a graph', '격자도 그래프입니다'],
    summary: ['Cells are vertices, and moves are edges.', '칸은 정점이고, 이동은 간선입니다.'],
    pages: [
      {
        scene: { methods, step: 0 },
        text: [
          `Contest problems often give a grid, and no list of edges. Here you walk up, down, left or right, and pay the number of each cell that you enter; S costs ${f.free}. What is the cheapest way from S to G? Turn the page, and watch the cells.`,
          `대회 문제는 간선 목록 대신 격자를 줄 때가 많습니다. 여기서는 상하좌우로 움직이며 들어가는 칸의 숫자만큼 비용을 냅니다. S의 비용은 ${f.free}입니다. S에서 G까지의 최소 비용은 얼마일까요? 다음 쪽으로 넘기며 칸들을 지켜보세요.`,
        ],
      },
      {
        scene: { ...graph, methods, step: 0, turnsFrom: COSTS },
        text: [
          `The ${f.cells} **cells are vertices**, from ${f.a} at the start to ${f.f} at the goal. The ${f.edges} **moves are edges**, and each weighs as much as the cell that it enters. So from ${f.b} to ${f.e} costs ${f.intoE}, and the way back ${f.intoB}.`,
          `${f.cells}개의 **칸은 정점**입니다. 출발점이 ${f.a}, 도착점이 ${f.f}입니다. ${f.edges}가지 **이동은 간선**이고, 가중치는 들어가는 칸의 숫자입니다. 그래서 ${f.b}에서 ${ro(f.e)} 갈 때는 ${f.intoE}, 돌아올 때는 ${f.intoB}입니다.`,
        ],
      },
      {
        scene: { ...graph, methods, step: 8, focus: [middle, costly] },
        text: [
          `Dijkstra runs on it as on any graph. ${f.b} is waiting in the queue, with a distance of ${f.intoB}. Now the distance of ${f.e} is final, at ${f.toE}, and ${f.e} has an edge to ${f.b} too.`,
          `다익스트라는 여느 그래프에서처럼 돌아갑니다. ${eun(f.b)} 거리 ${ro(f.intoB)} 큐에서 기다리고 있습니다. 이제 ${eun(f.e)} ${ro(f.toE)} 확정되었고, 역시 ${ro(f.b)} 가는 간선이 있습니다.`,
        ],
        question: {
          kind: 'choice',
          ask: [
            'In a graph made like this, can a waiting vertex ever improve?',
            '이렇게 만든 그래프에서, 기다리는 정점의 값이 줄어드는 일이 있을까요?',
          ],
          choices: [
            {
              text: ['Yes, by a lighter edge into it', '더 가벼운 간선으로 들어오면 줄어듭니다'],
              flaw: [
                `Compare the edges into ${f.b}. Each weighs as much as that one cell.`,
                `${ro(f.b)} 들어오는 간선들을 비교해 보세요. 모두 그 한 칸의 숫자와 같습니다.`,
              ],
            },
            {
              text: ['Yes, from a nearer neighbour', '더 가까운 이웃에서 오면 줄어듭니다'],
              flaw: [
                'Vertices leave the queue nearest first, so a later neighbour is never nearer.',
                '정점은 가까운 순서로 확정되므로, 나중 이웃이 더 가까울 수는 없습니다.',
              ],
            },
            { text: ['No, its first distance is the best', '아니요, 처음 적은 값이 가장 작습니다'] },
          ],
          because: [
            `Every edge into ${f.b} weighs ${f.intoB}, and the nearest neighbour leaves the queue first. This way costs ${f.toE} + ${f.intoB} = **${f.offer}**. Where the cost lies on the **move** and not on the cell, distances do improve.`,
            `${ro(f.b)} 들어오는 간선은 모두 ${f.intoB}이고, 가장 가까운 이웃이 먼저 확정됩니다. 이번 값은 ${f.toE} + ${f.intoB} = **${f.offer}**입니다. 비용이 칸이 아니라 **이동**에 붙는 문제에서는 값이 줄어들기도 합니다.`,
          ],
          reveal: { step: 9 },
        },
      },
      {
        scene: { ...graph, methods, step: 'end' },
        text: [
          `The distance to ${f.f} is **${f.answer}**, by way of ${f.e}. Now suppose that the cell of ${f.e} were a **wall**, which nobody can enter or leave.`,
          `${f.f}까지의 거리는 ${eul(f.e)} 거쳐 **${f.answer}**입니다. 이번에는 ${f.e}의 칸이 들어갈 수도 나올 수도 없는 **벽**이라고 해 봅시다.`,
        ],
        question: {
          kind: 'number',
          ask: ['How many edges would the graph lose?', '그래프에서 간선이 몇 개 사라질까요?'],
          answer: f.lost,
          slips: [
            [
              f.neighbours,
              [
                'It has that many neighbours. But each has an edge to it, and one from it.',
                '이웃이 그만큼입니다. 하지만 이웃마다 가는 간선과 오는 간선이 있습니다.',
              ],
            ],
          ],
          otherwise: [
            `Count the arrows that begin or end at ${f.e}.`,
            `${f.e}에서 나가거나 들어오는 화살표를 세어 보세요.`,
          ],
          because: [
            `**${f.lost}**: to and from each of its ${f.neighbours} neighbours. A wall is a vertex with no edges, so it stays at ∞, and the way to ${f.f} now costs ${f.detour}.`,
            `이웃 ${f.neighbours}개와 오가는 **${f.lost}**개입니다. 벽은 간선이 없는 정점이어서 ∞로 남고, ${f.f}까지의 비용은 ${ro(f.detour)} 늘어납니다.`,
          ],
          reveal: { grid: walled.grid },
        },
      },
      {
        scene: { methods, step: 'end' },
        text: [
          `Back on the grid, with no wall, Dijkstra takes the same cells in the same order, and gets the same **${f.answer}**. The corner numbers are \`dist[]\`, and the little arrows \`prev[]\`. Nobody builds the edges: **a cell’s neighbours are worked out when they are needed.**`,
          `벽이 없는 격자로 돌아왔습니다. 다익스트라는 같은 칸을 같은 순서로 꺼내 같은 답 ${eul(`**${f.answer}**`)} 얻습니다. 모서리의 숫자가 \`dist[]\`, 작은 화살표가 \`prev[]\`입니다. 간선을 따로 만들지 않고 **필요할 때 칸의 이웃을 계산합니다.**`,
        ],
      },
    ],
  }),
});
