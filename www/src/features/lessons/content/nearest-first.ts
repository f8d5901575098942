import { eul, eun, gwa, iga, ro } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const methods = ['bfs'];
const oldest = at(3, 1);
const onTop = at(1, 4);
const junction = at(3, 2);
const disputed = at(3, 4);
const doubled = at(2, 2);

export const nearestFirst = lesson({
  id: 'nearest-first',
  problem: 'maze',
  grid: '0,0,0,0,0/0,0,1,1,0/0,0,0,0,0/1,0,1,1,1/1,0,0,0,0',
  facts: {
    atStart: [0, (e) => e.label('bfs', at(1, 1), 4)],
    beside: [1, (e) => e.label('bfs', at(1, 2), 4)],
    oldest: [[oldest], (e) => e.due('bfs', 19)],
    near: [2, (e) => e.step('bfs', 20, 'expand').value],
    onTop: [onTop, (e) => e.step('bfs', 14, 'move').to],
    junction: [junction, (e) => e.step('bfs', 18, 'move').to],
    far: [3, (e) => e.label('bfs', junction, 19)],
    areOthersFar: [true, (e) => String(e.waiting('bfs', 19).map((cell) => e.label('bfs', cell))) === '2,3,3'],
    disputed: [disputed, (e) => e.step('bfs', 35, 'move').to],
    first: [5, (e) => e.label('bfs', disputed, 35)],
    least: [4, (e) => Math.min(...e.waiting('bfs', 35).map((cell) => e.label('bfs', cell)))],
    second: [7, (e) => e.step('bfs', 51, 'move').value],
    isSkipped: [true, (e) => e.step('bfs', 51, 'move').held === e.label('bfs', disputed)],
    roundabout: [9, (e) => e.label('dfs', junction, 14)],
    cellsToJunction: [4, (e) => e.label('bfs', junction) + 1],
    long: [14, (e) => e.answer('dfs')],
    answer: [8, (e) => e.answer()],
    doubled: [doubled, (e) => e.step('mark-on-pop', 11, 'move').to],
    once: [1, (e) => e.turns('bfs', junction)],
    twice: [2, (e) => e.turns('mark-on-pop', doubled)],
    copies: [3, (e) => e.turns('mark-on-pop', junction)],
    isLateRight: [true, (e) => e.answer('mark-on-pop') === e.answer()],
    pops: [18, (e) => e.work('bfs', 'pops')],
    latePops: [36, (e) => e.work('mark-on-pop', 'pops')],
  },
  script: (f) => ({
    title: ['Nearest first', 'BFS와 최단 거리'],
    summary: ['Why BFS gives the fewest moves, and DFS does not.', 'BFS는 왜 최단 거리를 찾고, DFS는 못 찾을까요?'],
    pages: [
      {
        scene: { methods, step: 4, panel: 'data' },
        text: [
          `What are the fewest moves from S to G, going up, down, left or right? BFS writes **${f.atStart}** on S and **${f.beside}** on its neighbours, which then wait in a **queue**. Each cell in turn leaves the queue, and gives one more than its own number to every neighbour that has none.`,
          `상하좌우로 움직여 S에서 G까지 가려면 최소 몇 번 움직여야 할까요? BFS는 S에 ${eul(`**${f.atStart}**`)}, 그 이웃에 ${eul(`**${f.beside}**`)} 적고 이웃을 **큐**에 넣습니다. 그다음부터는 큐에서 칸을 하나씩 꺼내, 아직 숫자가 없는 이웃에 자기보다 하나 큰 수를 적습니다.`,
        ],
      },
      {
        scene: { methods, step: 19 },
        text: [
          'A few turns later, the cells with an orange border are waiting. A queue is first in, first out, and smaller numbers were handed out first.',
          '몇 차례가 지났습니다. 주황색 테두리가 있는 칸이 큐에서 기다립니다. 큐는 먼저 넣은 것부터 꺼내고, 숫자는 작은 것부터 적혔습니다.',
        ],
        question: {
          kind: 'cell',
          ask: ['Which cell leaves the queue next?', '다음에 큐에서 꺼낼 칸은 어디일까요?'],
          answer: f.oldest,
          slips: [
            [
              f.junction,
              [
                'That cell joined last, so it is at the back. Taking the newest is what a stack does.',
                '가장 나중에 들어온 칸이라 맨 뒤에 있습니다. 나중에 넣은 것부터 꺼내는 것은 스택입니다.',
              ],
            ],
            [
              f.onTop,
              [
                `It holds ${f.far}, and a cell with a smaller number joined before it.`,
                `그 칸의 값은 ${f.far}인데, 값이 더 작은 칸이 먼저 들어와 있습니다.`,
              ],
            ],
          ],
          otherwise: [
            'That cell is not waiting. Choose one with an orange border.',
            '큐에 없는 칸입니다. 주황색 테두리가 있는 칸 중에서 고르세요.',
          ],
          because: [
            `${f.oldest} has waited longest. Every **${f.near}** leaves before any ${f.far}: with no sorting at all, cells leave **nearest first**.`,
            `${iga(f.oldest)} 가장 오래 기다렸습니다. 값이 **${f.near}**인 칸이 모두 나와야 ${f.far}인 칸이 나옵니다. 정렬하지 않아도 **가까운 칸부터** 나오는 것입니다.`,
          ],
          reveal: { step: 20, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 35, focus: [disputed] },
        text: [
          `${f.disputed} has just been given **${f.first}**. Another route is still on its way there, round the top. Yet BFS will never change that number.`,
          `방금 ${f.disputed}에 ${eul(`**${f.first}**`)} 적었습니다. 위쪽으로 돌아오는 경로는 아직 도착하지 않았는데도, BFS는 이 값을 다시 고치지 않습니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['Why is the first number always the fewest?', '처음 적은 값이 왜 항상 최소일까요?'],
          choices: [
            {
              text: ['BFS tries the moves towards G first.', 'BFS는 G 쪽으로 가는 길부터 보기 때문에'],
              flaw: [
                'BFS has no idea where G is. It spreads in every direction alike.',
                'BFS는 G가 어디 있는지 모릅니다. 모든 방향으로 똑같이 퍼집니다.',
              ],
            },
            {
              text: ['Every route to a cell is equally long.', '한 칸으로 가는 경로는 길이가 모두 같기 때문에'],
              flaw: [
                'Count the moves round the top: that way is longer.',
                '위쪽으로 도는 길을 세어 보세요. 더 깁니다.',
              ],
            },
            {
              text: ['Cells have their turns nearest first.', 'S에서 가까운 칸부터 꺼내기 때문에'],
            },
          ],
          because: [
            `Every cell still waiting held ${f.least} or more, so a later route takes **${f.first}** or more. The one round the top arrives now, with ${f.second}, and is skipped.`,
            `기다리던 칸의 값은 모두 ${f.least} 이상이므로, 나중에 오는 경로는 **${f.first}** 이상입니다. 위쪽으로 돈 경로는 이제야 ${ro(f.second)} 도착하고, BFS는 건너뜁니다.`,
          ],
          reveal: { step: 51 },
        },
      },
      {
        scene: { methods: ['dfs'], step: 14, focus: [junction] },
        text: [
          `DFS has no queue: it goes on from each new cell at once. It too keeps the first number that a cell gets, and it has just given **${f.roundabout}** to ${f.junction}.`,
          `DFS는 큐 없이, 새 칸을 만나면 곧바로 그 칸으로 들어갑니다. 처음 적은 값을 고치지 않는 것은 같은데, 방금 ${f.junction}에 ${eul(`**${f.roundabout}**`)} 적었습니다.`,
        ],
        question: {
          kind: 'number',
          ask: [
            `What are really the fewest moves from S to ${f.junction}?`,
            `S에서 ${f.junction}까지는 실제로 최소 몇 번 움직이면 될까요?`,
          ],
          answer: f.far,
          slips: [
            [
              f.roundabout,
              [
                'That is the way DFS happened to take. It has not yet tried going down from S.',
                'DFS가 우연히 먼저 간 길의 길이입니다. S에서 아래로 가는 길은 아직 가 보지도 않았습니다.',
              ],
            ],
            [
              f.cellsToJunction,
              [
                'That counts the cells, S included. Count the moves.',
                'S까지 넣어 칸을 센 값입니다. 움직인 횟수를 세세요.',
              ],
            ],
          ],
          otherwise: [
            'Ignore the numbers, and count the moves on the most direct way from S.',
            '적힌 숫자는 무시하고, S에서 가장 곧장 가는 길로 세어 보세요.',
          ],
          because: [
            `Only **${f.far}**. DFS counts on from its ${f.roundabout}, and gets to G in ${f.long} moves where BFS takes ${f.answer}. The first route is the shortest only if cells are taken nearest first.`,
            `**${f.far}**번이면 됩니다. DFS는 ${f.roundabout}에서 이어 세어 G까지 ${f.long}번, BFS는 ${f.answer}번 움직입니다. 가까운 칸부터 볼 때만 처음 찾은 길이 최단입니다.`,
          ],
          reveal: { methods: ['dfs', 'bfs'], step: 'end' },
        },
      },
      {
        scene: { methods: ['mark-on-pop'], step: 12, focus: [junction], panel: 'data' },
        text: [
          `Back to the queue, with a common mistake: a cell is marked as visited only when it **leaves**. Until then, every neighbour that has a turn queues it again. ${f.doubled} is in the queue twice already.`,
          `다시 큐로 돌아와 흔한 실수를 봅시다. 방문 표시를 큐에서 **꺼낼 때** 합니다. 그 전까지는 이웃이 나올 때마다 같은 칸을 또 넣습니다. ${eun(f.doubled)} 벌써 큐에 두 번 들어 있습니다.`,
        ],
        question: {
          kind: 'number',
          ask: [`How many times will ${f.junction} join the queue?`, `${eun(f.junction)} 큐에 몇 번 들어갈까요?`],
          answer: f.copies,
          slips: [
            [
              f.twice,
              [
                `It has two neighbours in the queue, but ${f.doubled} will have two turns.`,
                `큐에 있는 이웃은 둘이지만, ${eun(f.doubled)} 두 번 나옵니다.`,
              ],
            ],
            [
              f.once,
              [
                'That is so when a cell is marked as it joins. Here it stays unmarked while it waits.',
                '넣을 때 방문 표시를 하면 그렇습니다. 여기서는 기다리는 동안 표시가 없습니다.',
              ],
            ],
          ],
          otherwise: [
            'Look at the queue. Each entry that is a neighbour of that cell will queue it once.',
            '큐를 보세요. 그 칸의 이웃이 나올 때마다 한 번씩 넣습니다.',
          ],
          because: [
            `**${f.copies}** times: twice from ${f.doubled}, and once from ${f.oldest}. That is once for each shortest route, and on a grid with few walls that number explodes.`,
            `${f.doubled}에서 두 번, ${f.oldest}에서 한 번, 모두 **${f.copies}**번입니다. 최단 경로의 수만큼 들어가는 셈인데, 벽이 적은 격자에서는 그 수가 폭발적으로 늘어납니다.`,
          ],
          reveal: { step: 26 },
        },
      },
      {
        scene: { methods: ['bfs', 'mark-on-pop'], step: 'end' },
        text: [
          `Both answer **${f.answer}**, but BFS takes ${f.pops} cells from its queue, and the late-marking version ${f.latePops}. **When every move costs the same, the first way to a cell is a shortest one, so mark a cell as it joins the queue.**`,
          `답은 둘 다 **${f.answer}**입니다. 하지만 큐에서 꺼낸 횟수는 각각 ${gwa(`${f.pops}번`)} ${f.latePops}번입니다. **모든 이동의 비용이 같으면 처음 닿은 길이 최단이므로, 방문 표시는 큐에 넣을 때 하세요.**`,
        ],
      },
    ],
  }),
});
