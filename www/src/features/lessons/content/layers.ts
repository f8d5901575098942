import { eul, iga, ro } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const grid = '0,0,0/1,1,0/0,0,0/1,1,1/0,1,1;goal:5,1';
const twoBreaks = `${grid};breaks:2`;
const shortcut = at(2, 1);
const above = at(3, 1);
const lastWall = at(4, 1);
const corner = at(3, 3);
const meeting = at(3, 2);

export const layers = lesson({
  id: 'layers',
  problem: 'break-walls',
  grid,
  facts: {
    answer: [8, (e) => e.answer()],
    straight: [4, (e) => e.on({ grid: twoBreaks }).answer()],
    cells: [9, (e) => e.answer() + 1],
    needsBreak: [true, (e) => Number.isNaN(e.on({ grid: `${grid};breaks:0` }).answer())],
    shortcut: [shortcut, (e) => e.step('one-visited', 12, 'move').from],
    above: [above, (e) => e.step('one-visited', 24, 'move').from],
    early: [2, (e) => e.step('one-visited', 24, 'move').carried],
    lastWall: [lastWall, (e) => e.step('bfs', 73, 'move').to],
    isStuck: [true, (e) => e.step('one-visited', 24, 'move').outcome === 'no-breaks-left'],
    unbroken: [0, (e) => e.step('one-visited', 37, 'move').layer],
    broken: [1, (e) => e.step('one-visited', 37, 'move').heldLayer],
    meeting: [meeting, (e) => e.step('one-visited', 37, 'move').to],
    held: [3, (e) => e.step('one-visited', 37, 'move').held],
    late: [5, (e) => e.step('one-visited', 37, 'move').value],
    isLost: [true, (e) => Number.isNaN(e.answer('one-visited'))],
    kept: [5, (e) => e.step('bfs', 64, 'move').carried],
    thrifty: [6, (e) => e.step('bfs', 73, 'move').carried],
    isNewState: [true, (e) => e.step('bfs', 64, 'move').outcome === 'reached'],
    breaks: [2, (e) => e.on({ grid: twoBreaks }).breaks],
    layers: [3, (e) => e.on({ grid: twoBreaks }).layers('bfs')],
  },
  script: (f) => ({
    title: ['More than a cell', '칸만으로는 부족한 상태'],
    summary: ['When one visited set is not enough.', '방문 배열 하나로는 왜 안 될까요?'],
    pages: [
      {
        scene: { methods: ['one-visited'], step: 0 },
        text: [
          `This time a route may **break one wall**, by stepping onto it. The maze is drawn once for each number of walls broken: a route begins in layer ${f.unbroken}, and goes on in layer ${f.broken} after its break.`,
          `이번에는 **벽을 하나 부수고** 그 칸으로 들어갈 수 있습니다. 미로는 부순 벽의 개수마다 한 장씩 그렸습니다. 경로는 레이어 ${f.unbroken}에서 출발하고, 벽을 부수면 레이어 ${ro(f.broken)} 넘어갑니다.`,
        ],
        question: {
          kind: 'number',
          ask: [
            'Work it out yourself: what is the smallest number of moves from S to G?',
            '눈으로 풀어 봅시다. S에서 G까지 최소 몇 번 움직일까요?',
          ],
          answer: f.answer,
          slips: [
            [f.straight, ['Straight down breaks two walls.', '곧장 내려가면 벽을 두 개 부숴야 합니다.']],
            [
              f.cells,
              [
                'That counts the cells, S included. Count the moves.',
                'S까지 넣어 칸을 센 값입니다. 움직인 횟수를 세세요.',
              ],
            ],
          ],
          otherwise: [
            'G is walled in, so save your one wall for the end. Walk round until then.',
            'G는 벽에 둘러싸여 있으니 부술 기회는 마지막에 써야 합니다. 그 전까지는 돌아가세요.',
          ],
          because: [
            `**${f.answer}**: walk round the upper wall, and break only ${f.lastWall}. Will an ordinary BFS find that?`,
            `위쪽 벽은 돌아가고 ${eul(f.lastWall)} 부수면 **${f.answer}**번입니다. 평범한 BFS도 이 길을 찾을까요?`,
          ],
          reveal: { focus: [lastWall] },
        },
      },
      {
        scene: { methods: ['one-visited'], step: 24 },
        text: [
          `This BFS has **one visited set**: a cell reached in either layer counts as seen. Its quickest route breaks ${f.shortcut} and gets to ${f.above} in ${f.early} moves. But then it may not break ${f.lastWall} too.`,
          `이 BFS는 **방문 배열이 하나**여서, 어느 레이어에서 닿았든 방문한 칸으로 칩니다. 가장 빠른 경로는 ${eul(f.shortcut)} 부수고 ${f.early}번 만에 ${f.above}에 닿습니다. 하지만 ${eul(f.lastWall)} 부술 기회가 없습니다.`,
        ],
      },
      {
        scene: { methods: ['one-visited'], step: 36, focus: [corner, meeting], layer: 0 },
        text: [
          `The route that walks round is about to reach ${f.meeting}, in ${f.late} moves. A route that broke a wall got there in ${f.held}, so the cell counts as seen.`,
          `돌아온 경로가 ${f.late}번 만에 ${f.meeting}에 닿으려 합니다. 벽을 부순 경로가 이미 ${f.held}번 만에 왔으므로 방문한 칸입니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['Is it safe to skip the later route?', '늦게 온 경로를 건너뛰어도 될까요?'],
          choices: [
            {
              text: ['Yes: it took more moves.', '네, 더 많이 움직였습니다'],
              flaw: [
                'In a plain maze that settles it, as both routes could go on in the same ways. Can they here?',
                '보통 미로라면 두 경로가 앞으로 갈 수 있는 길이 같으니 맞는 말입니다. 여기서도 같을까요?',
              ],
            },
            { text: ['No: it can still break a wall.', '아니요, 아직 벽을 부술 수 있습니다'] },
            {
              text: ['No: it should replace the earlier one.', '아니요, 먼저 온 경로를 대신해야 합니다'],
              flaw: [
                'The earlier one matters too: it would win if G needed no further break. Neither is better in every way.',
                '먼저 온 경로도 필요합니다. 벽을 더 부수지 않고 G에 갈 수 있다면 그쪽이 이깁니다. 어느 쪽도 모든 면에서 낫지는 않습니다.',
              ],
            },
          ],
          because: [
            'It is slower, but it can still break a wall. This BFS skips it, runs out of cells, and wrongly says that **G cannot be reached**.',
            '느리지만 부술 기회가 남아 있습니다. 이 BFS는 그 경로를 버리고, 큐가 비어 **G에 갈 수 없다**는 틀린 답을 냅니다.',
          ],
          reveal: { step: 'end' },
        },
      },
      {
        scene: { methods: ['bfs'], step: 63, focus: [meeting, above], layer: 0 },
        text: [
          `The fix is a visited set for each layer. What is queued and marked is now a **state**: a cell and the walls broken. So ${f.meeting} holds ${f.kept} in layer ${f.unbroken}, as well as ${f.held} in layer ${f.broken}.`,
          `레이어마다 방문 배열을 따로 두면 됩니다. 이제 큐에 넣고 표시하는 것은 칸과 부순 벽의 개수를 묶은 **상태**입니다. 그래서 ${f.meeting}의 값은 레이어 ${f.unbroken}에서 ${f.kept}, 레이어 ${f.broken}에서 ${f.held}입니다.`,
        ],
        question: {
          kind: 'number',
          ask: [
            `What will ${f.above} hold in layer ${f.unbroken}?`,
            `레이어 ${f.unbroken}의 ${f.above}에는 얼마가 적힐까요?`,
          ],
          answer: f.thrifty,
          slips: [
            [
              f.early,
              [
                `That is its number in layer ${f.broken}. With no wall broken, it is another state, and not yet seen.`,
                `레이어 ${f.broken}에서의 값입니다. 벽을 부수지 않고 온 것은 다른 상태이고, 아직 방문하지 않았습니다.`,
              ],
            ],
          ],
          otherwise: [
            `It is one move on from ${f.meeting}, in the same layer.`,
            `같은 레이어의 ${f.meeting}에서 한 번 더 움직입니다.`,
          ],
          because: [
            `**${f.thrifty}**, though the same cell holds ${f.early} in the other layer. From here the route breaks ${f.lastWall}, and reaches G in ${f.answer}.`,
            `다른 레이어의 같은 칸은 ${f.early}이지만 여기는 **${f.thrifty}**입니다. 이 경로가 ${eul(f.lastWall)} 부수고 ${f.answer}번 만에 G에 닿습니다.`,
          ],
          reveal: { step: 'end' },
        },
      },
      {
        scene: { methods: ['bfs'], step: 'end' },
        text: [
          `It is still plain BFS, only on a larger maze. Now suppose that a route may break up to ${f.breaks} walls.`,
          `미로가 커졌을 뿐 여전히 평범한 BFS입니다. 이번에는 벽을 ${f.breaks}개까지 부술 수 있다고 합시다.`,
        ],
        question: {
          kind: 'number',
          ask: ['How many layers does the search need?', '레이어는 몇 장 필요할까요?'],
          answer: f.layers,
          slips: [
            [
              f.breaks,
              [
                'A route that has broken nothing needs a layer too.',
                '벽을 하나도 부수지 않은 경로에도 레이어가 필요합니다.',
              ],
            ],
          ],
          otherwise: [
            'Which walls were broken makes no difference to the way ahead. Only how many does.',
            '어느 벽을 부쉈는지는 앞으로 갈 길과 상관없습니다. 몇 개를 부쉈는지만 중요합니다.',
          ],
          because: [
            `**${f.layers}**: for ${f.unbroken}, ${f.broken} and ${f.breaks} walls broken. Now the route can go straight down, in ${f.straight} moves.`,
            `부순 벽이 ${f.unbroken}개, ${f.broken}개, ${f.breaks}개일 때로 **${f.layers}**장입니다. 이제 곧장 내려가 ${f.straight}번이면 됩니다.`,
          ],
          reveal: { grid: twoBreaks },
        },
      },
      {
        scene: { methods: ['bfs', 'one-visited'], step: 'end' },
        text: [
          `With one break, a visited set for each layer finds **${f.answer}** moves, and a single set finds no route. **Whatever changes what you can do next belongs in the state:** breaks left, keys held, or the way you face.`,
          `벽을 하나만 부술 때, 레이어마다 방문 배열을 두면 ${iga(`**${f.answer}**`)} 나오고 하나만 두면 길을 찾지 못합니다. 남은 기회, 가진 열쇠, 바라보는 방향처럼 **앞으로 할 수 있는 일을 바꾸는 것은 모두 상태에 넣으세요.**`,
        ],
      },
    ],
  }),
});
