import { eul, eun, gwa, iga, ro } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const methods = ['priority-flood'];
const pit = at(2, 2);
const bend = at(2, 3);
const channel = at(3, 3);
const outlet = at(4, 3);
const ridge = at(2, 4);
const pond = at(2, 5);

export const lowestRim = lesson({
  id: 'lowest-rim',
  problem: 'rainwater',
  grid: '9,9,8,9,9,9/8,1,2,6,4,9/9,9,3,9,9,8/9,8,5,8,9,9',
  facts: {
    pit: [pit, (e) => e.step('straight-lines', 40, 'fill').cell],
    highPeak: [
      9,
      (e) => Math.min(...[36, 37, 38].map((nth) => Number(e.step('straight-lines', nth, 'look-out').height))),
    ],
    lowPeak: [8, (e) => e.step('straight-lines', 39, 'look-out').height],
    isFilledToPeak: [true, (e) => e.label('straight-lines', pit, 40) === e.height(at(2, 1))],
    spill: [5, (e) => e.label('priority-flood', pit)],
    pitDepth: [4, (e) => e.step('priority-flood', 34, 'fill').depth],
    bend: [bend, (e) => e.step('priority-flood', 32, 'relax').from],
    outlet: [[outlet], (e) => e.due('priority-flood', 16)],
    outletHeight: [5, (e) => e.height(outlet)],
    channel: [channel, (e) => e.step('priority-flood', 18, 'relax').to],
    ground: [3, (e) => e.height(channel)],
    level: [5, (e) => e.label('priority-flood', channel, 18)],
    depth: [2, (e) => e.step('priority-flood', 22, 'fill').depth],
    restOfRim: [8, (e) => Math.min(...e.waiting('priority-flood', 17).map(e.height))],
    ridge: [ridge, (e) => e.step('priority-flood', 39, 'pop').cell],
    ridgeHeight: [6, (e) => e.height(ridge)],
    pond: [pond, (e) => e.step('priority-flood', 41, 'relax').to],
    pondHeight: [4, (e) => e.height(pond)],
    pondLevel: [6, (e) => e.label('priority-flood', pond, 41)],
    answer: [11, (e) => e.answer()],
    tooMuch: [18, (e) => e.answer('straight-lines')],
  },
  script: (f) => ({
    title: ['The lowest rim', '가장 낮은 둑부터'],
    summary: ['Priority flood: how much rain the land holds.', '우선순위 큐로 고인 빗물의 양을 구합니다.'],
    pages: [
      {
        scene: { methods, step: 0 },
        text: [
          'Each number is a height. Rain fills the hollows, and runs off at the border of the grid. It flows up, down, left and right, never diagonally. A cell holds its water’s **level** minus its own height. How much stays in all?',
          '칸의 숫자는 높이입니다. 빗물은 낮은 곳에 고이고 격자의 가장자리에서 흘러 나갑니다. 물은 상하좌우로만 흐르고 대각선으로는 흐르지 않습니다. 한 칸에는 **수위**에서 땅의 높이를 뺀 만큼 고입니다. 모두 얼마나 고일까요?',
        ],
      },
      {
        scene: { methods: ['straight-lines'], step: 40, focus: [pit] },
        text: [
          `A tempting idea is to look along straight lines. From ${f.pit} the peak is ${f.highPeak} up, right and down, and ${f.lowPeak} to the left. So this method fills it to **${f.lowPeak}**.`,
          `직선으로만 살펴보는 방법이 먼저 떠오릅니다. ${f.pit}에서 가장 높은 곳은 위, 오른쪽, 아래가 ${f.highPeak}, 왼쪽이 ${f.lowPeak}입니다. 그래서 이 풀이는 수위 **${f.lowPeak}**까지 채웁니다.`,
        ],
        question: {
          kind: 'number',
          ask: [`What level can water really keep on ${f.pit}?`, `${f.pit}의 수위는 실제로 얼마까지 올라갈까요?`],
          answer: f.spill,
          slips: [
            [
              f.lowPeak,
              [
                'Water need not run in a straight line. Follow the low ground.',
                '물은 직선으로만 흐르지 않습니다. 낮은 땅을 따라가 보세요.',
              ],
            ],
            [
              f.pitDepth,
              [
                'That is how deep the water is. The level includes the ground beneath it.',
                '그것은 물의 깊이입니다. 수위에는 땅의 높이도 들어갑니다.',
              ],
            ],
          ],
          otherwise: [
            'Find the lowest way from there to the border. The highest cell on it sets the level.',
            '거기서 가장자리로 나가는 가장 낮은 길을 찾으세요. 그 길에서 가장 높은 칸이 수위를 정합니다.',
          ],
          because: [
            `Only **${f.spill}**. Water **turns the corner** at ${f.bend}, and runs off over ${f.outlet}. A level is the highest cell on the lowest way out.`,
            `**${f.spill}**까지입니다. 물은 ${f.bend}에서 **모퉁이를 돌아** ${eul(f.outlet)} 넘어 나갑니다. 수위는 가장 낮은 탈출로에서 가장 높은 칸의 높이입니다.`,
          ],
          reveal: { focus: [channel, outlet] },
        },
      },
      {
        scene: { methods, step: 16 },
        text: [
          'So work from the outside in. The border holds no water, and any water that escapes must cross it. Priority flood puts every border cell in a priority queue (a heap), as the **rim**.',
          '그러니 바깥에서 안으로 들어갑시다. 가장자리에는 물이 고이지 않고, 나가는 물은 모두 가장자리를 넘어야 합니다. 가장자리의 칸을 모두 우선순위 큐에 넣어 **둑**으로 삼습니다.',
        ],
        question: {
          kind: 'cell',
          ask: [
            'Over which cell of the rim does rising water spill first?',
            '물이 차오르면 둑의 어느 칸으로 먼저 넘칠까요?',
          ],
          answer: f.outlet,
          slips: [
            [
              f.pit,
              [
                'That is the lowest ground, but it is not on the rim. Its level is not known yet.',
                '가장 낮은 땅이지만 둑이 아닙니다. 그 칸의 수위는 아직 모릅니다.',
              ],
            ],
          ],
          otherwise: [
            'Water spills at the lowest point. Compare the cells that are outlined in orange.',
            '물은 가장 낮은 곳으로 넘칩니다. 주황색 테두리가 있는 칸끼리 비교해 보세요.',
          ],
          because: [
            `At **${f.outletHeight}**, ${f.outlet} is the lowest, so it leaves the heap first.`,
            `높이가 **${f.outletHeight}**인 ${iga(f.outlet)} 가장 낮으므로 먼저 꺼냅니다.`,
          ],
          reveal: { step: 17, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 18, focus: [outlet, channel] },
        text: [
          `Behind it lies ${f.channel}, at height ${f.ground}. It gets the level **${f.level}** at once, before any of its other neighbours is looked at.`,
          `그 안쪽의 ${eun(f.channel)} 높이가 ${f.ground}입니다. 다른 이웃은 보지도 않고 수위를 곧바로 ${ro(`**${f.level}**`)} 정합니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['Why can its water not run off any lower?', '이 칸의 물은 왜 더 낮게 빠질 수 없을까요?'],
          choices: [
            { text: ['Every way out crosses the rim.', '어느 길로 나가든 둑을 넘어야 해서'] },
            {
              text: ['Its other neighbours are all higher.', '다른 이웃이 모두 더 높아서'],
              flaw: [
                `${f.bend} is lower, and water does flow there. But where can it go then?`,
                `${eun(f.bend)} 더 낮고, 물은 실제로 그쪽으로 흐릅니다. 그다음에는 어디로 갈 수 있을까요?`,
              ],
            },
            {
              text: ['Water leaves by the nearest border.', '물은 가장 가까운 가장자리로 나가서'],
              flaw: [
                'Distance does not matter. Water takes any way that is low enough, however long.',
                '거리는 상관없습니다. 물은 낮기만 하면 아무리 먼 길로도 빠집니다.',
              ],
            },
          ],
          because: [
            `And the rest of the rim is ${f.restOfRim} or higher. So ${f.channel} holds ${f.level} − ${f.ground} = **${f.depth}**. It takes its place in the rim at its **level**, not its height.`,
            `게다가 나머지 둑은 모두 ${f.restOfRim} 이상입니다. 그래서 ${f.channel}에는 ${f.level} − ${f.ground} = **${f.depth}**만큼 고입니다. 이제 이 칸도 둑이 되는데, 그 값은 땅의 높이가 아니라 **수위**입니다.`,
          ],
          reveal: { panel: 'data' },
        },
      },
      {
        scene: { methods, step: 40, focus: [ridge, pond] },
        text: [
          `The lake has filled to ${f.spill}. ${f.ridge} stands above it, so it stayed dry and joined the rim at its own height, ${f.ridgeHeight}. Now it is the rim’s lowest cell.`,
          `호수가 수위 ${f.spill}까지 찼습니다. ${eun(f.ridge)} 그보다 높아 물이 고이지 않고, 제 높이인 ${ro(f.ridgeHeight)} 둑이 되었습니다. 이제 둑에서 이 칸이 가장 낮습니다.`,
        ],
        question: {
          kind: 'number',
          ask: [`What level does ${f.pond} get?`, `${f.pond}의 수위는 얼마가 될까요?`],
          answer: f.pondLevel,
          slips: [
            [
              f.spill,
              [
                `That is the lake’s level. To get to the lake, this water must first rise over ${f.ridge}.`,
                `그것은 호수의 수위입니다. 이 칸의 물이 호수로 가려면 먼저 ${eul(f.ridge)} 넘어야 합니다.`,
              ],
            ],
            [
              f.pondHeight,
              [
                'That is its ground. Every neighbour is higher, so water stays on it.',
                '그것은 땅의 높이입니다. 이웃이 모두 더 높으니 물이 고입니다.',
              ],
            ],
          ],
          otherwise: [
            'Take the higher of its own height and the level of the rim cell that reaches it.',
            '그 칸의 높이와, 방금 꺼낸 둑의 수위 중 높은 쪽입니다.',
          ],
          because: [
            `max(${f.ridgeHeight}, ${f.pondHeight}) = **${f.pondLevel}**: a pond of its own, higher than the lake.`,
            `max(${f.ridgeHeight}, ${f.pondHeight}) = **${f.pondLevel}**입니다. 호수보다 높은 연못이 따로 생깁니다.`,
          ],
          reveal: { step: 45 },
        },
      },
      {
        scene: { methods: ['priority-flood', 'straight-lines'], step: 'end' },
        text: [
          `The land holds **${f.answer}**, where straight lines claim ${f.tooMuch}. Compare ${f.pit} and ${f.pond} in the two pictures. **Always move in from the lowest point of the rim.** This is Dijkstra, begun from the whole border, with a route’s highest cell as its cost.`,
          `고인 물은 **${f.answer}**인데, 직선만 보면 ${iga(f.tooMuch)} 나옵니다. 양쪽의 ${gwa(f.pit)} ${eul(f.pond)} 비교해 보세요. **늘 둑의 가장 낮은 곳에서 안으로 들어가세요.** 가장자리 전체에서 출발하고, 경로에서 가장 높은 칸을 비용으로 삼는 다익스트라입니다.`,
        ],
      },
    ],
  }),
});
