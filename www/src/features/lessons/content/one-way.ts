import { eul, gwa, iga, ro } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const start = at(1, 1);
const below = at(1, 2);
const onLadder = { problem: 'ladder' } as const;

export const oneWay = lesson({
  id: 'one-way',
  problem: 'effort',
  grid: '9,4,6/8,3,6/3,2,8',
  facts: {
    soFar: [3, (e) => e.step('union-find', 29, 'link').weight],
    ledge: [1, (e) => e.step('union-find', 5, 'link').weight],
    effort: [5, (e) => e.answer()],
    below: [below, (e) => e.step('union-find', 33, 'link').b],
    top: [9, (e) => e.height(start)],
    foot: [4, (e) => e.height(below)],
    cliff: [5, (e) => e.step('union-find', 33, 'link').weight],
    down: [0, (e) => e.on(onLadder).step('dijkstra', 3, 'relax').offer],
    ladder: [2, (e) => e.on(onLadder).answer()],
    undirected: [5, (e) => e.on(onLadder).answer('undirected')],
    // The grid turned half round, so that S and G change places.
    wayBack: [5, (e) => e.on({ ...onLadder, grid: '8,2,3/6,3,8/6,4,9' }).answer()],
  },
  script: (f) => ({
    title: ['One-way streets', '일방통행과 유니온 파인드'],
    summary: [
      'Why union-find solves the least effort, but not the shortest ladder.',
      '유니온 파인드로 최소 노력은 풀리는데 사다리는 왜 안 풀릴까요?',
    ],
    pages: [
      {
        scene: { methods: ['union-find'], step: 0, panel: 'data' },
        text: [
          'In **least effort**, a move costs the difference in height, up or down alike, and a route costs its hardest move. Kruskal’s idea: join neighbours, smallest difference first, until S and G share a set. Step forward to watch the sets grow.',
          '**최소 노력** 문제에서는 오르든 내리든 높이 차만큼 힘이 들고, 경로의 비용은 가장 힘든 한 걸음입니다. 크루스칼처럼 높이 차가 작은 이웃부터 합치다가 S와 G가 한 집합이 되면 멈춥니다. 단계를 넘기며 집합이 커지는 것을 보세요.',
        ],
      },
      {
        scene: { methods: ['union-find'], step: 32 },
        text: [
          `Every difference up to ${f.soFar} has been used. S sits on a high ledge, and G is in the other set.`,
          `높이 차가 ${f.soFar} 이하인 간선은 모두 썼습니다. S는 높은 절벽 위에 있고, G는 다른 집합에 있습니다.`,
        ],
        question: {
          kind: 'number',
          ask: ['What will the least effort be?', '최소 노력은 얼마가 될까요?'],
          answer: f.effort,
          slips: [
            [
              f.soFar,
              [
                'With that effort S and G are still in different sets, so it is not enough.',
                '그 노력으로는 S와 G가 아직 다른 집합이므로 부족합니다.',
              ],
            ],
            [
              f.ledge,
              [
                'That only gets you along the ledge. You have to get off it too.',
                '절벽 위에서 움직일 수 있을 뿐입니다. 절벽을 내려가기도 해야 합니다.',
              ],
            ],
          ],
          otherwise: [
            'Look along the border between the sets for the smallest difference in height.',
            '두 집합의 경계를 따라 높이 차가 가장 작은 곳을 찾아보세요.',
          ],
          because: [
            `Every way off the ledge is a difference of **${f.effort}**. The edge that joins S to G is the hardest one used, so it is the answer.`,
            `절벽을 내려가는 길은 모두 높이 차가 **${f.effort}**입니다. S와 G를 잇는 간선이 지금까지 쓴 것 중 가장 무거우므로 그것이 답입니다.`,
          ],
          reveal: { step: 'end' },
        },
      },
      {
        scene: { ...onLadder, methods: ['dijkstra'], step: 2, focus: [start, below] },
        text: [
          `The same grid, but now the **ladder** problem, where only climbs count. Take the move from S, at height ${f.top}, to ${f.below}, at height ${f.foot}.`,
          `같은 격자에서 이번에는 오르막만 따지는 **사다리** 문제입니다. 높이 ${f.top}인 S에서 높이 ${f.foot}인 ${ro(f.below)} 가는 이동을 보세요.`,
        ],
        question: {
          kind: 'number',
          ask: ['How long a ladder does this move need?', '이 이동에는 길이가 얼마인 사다리가 필요할까요?'],
          answer: f.down,
          slips: [
            [
              f.cliff,
              [
                'That is what the way back up needs. This move goes down.',
                '그것은 거꾸로 올라올 때 필요한 길이입니다. 지금은 내려갑니다.',
              ],
            ],
          ],
          otherwise: [
            'This move goes down, and going down takes no ladder at all.',
            '내려가는 이동입니다. 내려갈 때는 사다리가 전혀 필요 없습니다.',
          ],
          because: [
            `Down needs **${f.down}**, but back up needs **${f.cliff}**. With a short ladder, this edge is a one-way street.`,
            `내려갈 때는 **${f.down}**, 올라올 때는 **${f.cliff}**입니다. 사다리가 짧다면 이 간선은 일방통행입니다.`,
          ],
          reveal: { step: 3 },
        },
      },
      {
        scene: { ...onLadder, methods: ['dijkstra', 'undirected'], step: 'end' },
        text: [
          `Dijkstra jumps off the ledge, and needs only **${f.ladder}**. Union-find has one weight for each pair of cells, so it pays for the drop and answers **${f.undirected}**. This grid is a counter-example.`,
          `다익스트라는 절벽에서 뛰어내리므로 ${ro(`**${f.ladder}**`)} 충분합니다. 유니온 파인드는 두 칸 사이에 가중치가 하나뿐이라 내리막에도 값을 치르고 ${eul(`**${f.undirected}**`)} 출력합니다. 이 격자가 반례입니다.`,
        ],
      },
      {
        scene: { ...onLadder, methods: ['undirected'], step: 0 },
        text: [
          'Here is a tempting repair: join neighbours as soon as the ladder allows the move in **either** direction.',
          '이렇게 고치고 싶어집니다. **어느 한쪽으로라도** 갈 수 있으면 두 칸을 합치는 것입니다.',
        ],
        question: {
          kind: 'choice',
          ask: ['What would that answer here?', '그러면 여기서 어떤 답이 나올까요?'],
          choices: [
            {
              text: [`${f.ladder}, which is right`, `정답인 ${f.ladder}`],
              flaw: [
                'Take any pair of neighbours. What ladder does the easier direction need?',
                '이웃한 두 칸을 아무거나 골라 보세요. 더 쉬운 방향에는 사다리가 얼마나 필요한가요?',
              ],
            },
            {
              text: [`${f.undirected}, as before`, `전과 같은 ${f.undirected}`],
              flaw: [
                'The ledge now joins the rest for free, since you can jump off it.',
                '뛰어내릴 수 있으니, 이제 절벽은 사다리 없이도 나머지와 합쳐집니다.',
              ],
            },
            { text: [`${f.down}, which is too short`, `너무 짧은 ${f.down}`] },
          ],
          because: [
            'Every edge is free in one direction, so the whole grid merges at once. A set cannot say “from here to there, but not back”.',
            '모든 간선이 한쪽으로는 공짜이므로 격자 전체가 곧바로 합쳐집니다. 집합으로는 “갈 수는 있지만 돌아올 수는 없다”를 나타낼 수 없습니다.',
          ],
        },
      },
      {
        scene: { ...onLadder, methods: ['dijkstra'], step: 'end', proof: true },
        text: [
          `From S to G takes a ladder of ${f.ladder}; from G back to S would take ${f.wayBack}. Being in the same set always works both ways, so no sets can hold both facts. **Before you use union-find, ask whether every move can be made backwards at the same cost.** If not, use Dijkstra or binary search.`,
          `S에서 G로는 ${iga(f.ladder)}, G에서 S로는 ${iga(f.wayBack)} 필요합니다. “같은 집합”은 언제나 양방향이어서 ${gwa(f.ladder)} ${eul(f.wayBack)} 함께 담을 수 없습니다. **유니온 파인드를 쓰기 전에 간선이 무방향인지 확인하세요.** 방향이 있다면 다익스트라나 이분 탐색을 씁니다.`,
        ],
      },
    ],
  }),
});
