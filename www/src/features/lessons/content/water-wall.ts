import { eun, gwa, iga } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const methods = ['water-wall'];
const upper = at(2, 4);
const lower = at(3, 3);
const closer = at(1, 3);

export const waterWall = lesson({
  id: 'water-wall',
  problem: 'last-day',
  grid: '1,4,7,11/8,13,14,5/6,12,3,10/9,15,2,16;days:16',
  facts: {
    upper: [upper, (e) => e.step('water-wall', 18, 'link').a],
    lower: [lower, (e) => e.step('water-wall', 18, 'link').b],
    today: [6, (e) => e.step('water-wall', 26, 'add').level],
    // Each dry cell is tried as the next to flood.
    gaps: [
      [closer, at(2, 2), at(2, 3), at(3, 2), at(4, 2)],
      (e) => e.cells().filter((cell) => e.height(cell) > 6 && e.swapped(cell, closer).answer() === 6),
    ],
    flooded: [
      [at(1, 1), at(1, 2), upper, at(3, 1), lower, at(4, 3)],
      (e) => e.cells().filter((cell) => e.height(cell) <= 6),
    ],
    closer: [closer, (e) => e.step('water-wall', 31, 'add').cell],
    closingDay: [7, (e) => e.height(closer)],
    answer: [6, (e) => e.answer()],
    late: [10, (e) => e.answer('water-4')],
  },
  script: (f) => ({
    title: ['A wall of water', '물의 벽'],
    summary: [
      'Follow what blocks the way, and see why diagonals count.',
      '길 대신 길을 막는 물을 봅니다. 대각선도 왜 연결로 볼까요?',
    ],
    pages: [
      {
        scene: { methods, step: 0 },
        text: [
          'Again each cell floods on its day, and we want the last day with a walk from top to bottom. Land splits as time passes, but **water only ever merges**. So union-find can run forwards, if we keep sets of water instead.',
          '이번에도 칸마다 잠기는 날이 있고, 위에서 아래로 건널 수 있는 마지막 날을 구합니다. 시간이 흐르면 땅은 쪼개지지만 **물은 합쳐지기만** 합니다. 그러니 물을 집합으로 묶으면 시간 순서 그대로 유니온 파인드를 쓸 수 있습니다.',
        ],
      },
      {
        scene: { methods, step: 16, proof: 4 },
        text: [
          'Some pools have formed, but you can still walk round them.',
          '물웅덩이가 생겼지만 아직은 피해서 갈 수 있습니다.',
        ],
        question: {
          kind: 'choice',
          ask: ['When is every crossing cut?', '건너는 길이 모두 끊기는 것은 언제일까요?'],
          choices: [
            {
              text: ['When water joins top and bottom.', '물이 위와 아래를 이을 때'],
              flaw: [
                'That is a river running your way: you may be able to walk beside it.',
                '가는 방향과 나란한 강이라면 그 옆으로 걸어갈 수도 있습니다.',
              ],
            },
            {
              text: ['Only when a whole row is water.', '한 줄이 통째로 잠길 때만'],
              flaw: [
                'That would do it, but a crooked wall blocks you just as well, and may come much sooner.',
                '그때도 끊기지만, 구불구불한 벽도 똑같이 길을 막고 훨씬 먼저 생길 수 있습니다.',
              ],
            },
            { text: ['When water joins left and right.', '물이 왼쪽과 오른쪽을 이을 때'] },
          ],
          because: [
            'A wall from the left bank to the right leaves no way round. So we add an extra item for each bank, and wait for the two to share a set.',
            '양쪽 기슭을 잇는 벽은 돌아갈 수 없습니다. 그래서 기슭마다 가상의 노드를 두고, 둘이 한 집합이 되기를 기다립니다.',
          ],
        },
      },
      {
        scene: { methods, step: 17, focus: [upper, lower] },
        text: [
          `${f.upper} has just flooded. It touches ${f.lower} only at a corner. Remember that you walk up, down, left and right.`,
          `방금 잠긴 ${eun(f.upper)} ${gwa(f.lower)} 꼭짓점에서만 닿습니다. 사람은 상하좌우로만 걷는다는 점을 기억하세요.`,
        ],
        question: {
          kind: 'choice',
          ask: ['Should they count as one piece of wall?', '이 둘을 이어진 벽으로 봐야 할까요?'],
          choices: [
            { text: ['Yes', '네'] },
            {
              text: ['No', '아니요'],
              flaw: [
                'Try to walk between them. What kind of step would that take?',
                '두 칸 사이로 지나가 보세요. 어느 방향으로 걸어야 하나요?',
              ],
            },
          ],
          because: [
            'Slipping between them would take a diagonal step. Because **you** cannot move diagonally, **water** joins diagonally.',
            '그 사이로 빠져나가려면 대각선으로 걸어야 합니다. **사람**이 대각선으로 못 가기 때문에 **물**은 대각선으로도 이어집니다.',
          ],
          reveal: { step: 21, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 30 },
        text: [
          `It is day ${f.today}. Water reaches in from each bank, and a crossing still winds between. Forget the numbers for a moment: you may flood any one cell.`,
          `${f.today}일째입니다. 양쪽 기슭에서 물이 뻗어 나왔지만 그 사이로 아직 길이 있습니다. 숫자는 잠시 잊고, 아무 칸이나 하나 잠기게 할 수 있다고 해 봅시다.`,
        ],
        question: {
          kind: 'cell',
          ask: ['Pick a cell that would complete the wall.', '잠기면 벽이 완성되는 칸을 하나 고르세요.'],
          answer: f.gaps,
          slips: [[f.flooded, ['That cell is water already.', '이미 잠긴 칸입니다.']]],
          otherwise: [
            'That only adds to the water of one bank. Find a cell that touches both sets, by a side or a corner.',
            '한쪽 기슭의 물만 넓어집니다. 변으로든 꼭짓점으로든 두 집합에 모두 닿는 칸을 찾아보세요.',
          ],
          because: [
            `Any of ${f.gaps} would do. In fact ${f.closer} floods next, on day ${f.closingDay}, so the last crossing is on day **${f.answer}**.`,
            `${f.gaps} 모두 정답입니다. 실제로는 ${f.closingDay}일째에 ${iga(f.closer)} 잠기므로, 건널 수 있는 마지막 날은 **${f.answer}**일째입니다.`,
          ],
          reveal: { step: 'end' },
        },
      },
      {
        scene: { methods: ['water-4'], step: 0 },
        text: [
          'Now a common mistake: reusing the walker’s directions for the water, so that it joins only by its sides.',
          '이번에는 흔한 실수입니다. 사람이 걷는 방향 배열을 물에도 그대로 써서, 물을 상하좌우로만 합칩니다.',
        ],
        question: {
          kind: 'choice',
          ask: ['How can its answer be wrong?', '이 풀이의 답은 어느 쪽으로 틀릴까요?'],
          choices: [
            {
              text: ['Too early', '정답보다 이른 날'],
              flaw: [
                'Any wall that it finds is a real one, so it never stops too soon. What about the walls that it misses?',
                '이 풀이가 찾은 벽은 진짜 벽이므로 너무 일찍 멈추지는 않습니다. 놓치는 벽이 있다면 어떨까요?',
              ],
            },
            { text: ['Too late', '정답보다 늦은 날'] },
          ],
          because: [
            `It misses the diagonal wall and waits for a solid one, so it answers **${f.late}** instead of ${f.answer}.`,
            `대각선으로 이어진 벽을 놓치고 빈틈없는 벽을 기다리느라, ${f.answer}일째가 아닌 **${f.late}**일째라고 출력합니다.`,
          ],
          reveal: { methods: ['water-wall', 'water-4'], step: 'end' },
        },
      },
      {
        scene: { methods, step: 'end', proof: true },
        text: [
          `Here is the proof: a crossing on day ${f.answer}, and the wall of day ${f.closingDay}. On any day there is **either a crossing or a wall, never both**. When a route is hard to keep track of, try following what blocks it.`,
          `${f.answer}일째의 길과 ${f.closingDay}일째의 벽이 곧 증명입니다. 어느 날이든 **길과 벽 중 정확히 하나만** 있습니다. 길을 관리하기 어렵다면 길을 막는 쪽을 관리해 보세요.`,
        ],
      },
    ],
  }),
});
