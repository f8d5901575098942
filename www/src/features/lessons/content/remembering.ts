import { eul, eun, iga, ro } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const methods = ['memo'];
const asker = at(2, 3);
const right = at(2, 4);
const below = at(3, 3);
/** The same slope, with a goal that no route can step down to. */
const trap = { grid: '9,8,7,6,5/8,7,6,5,4/7,6,5,4,3/6,5,4,3,2/5,4,3,2,9' };

export const remembering = lesson({
  id: 'remembering',
  problem: 'downhill',
  grid: '9,8,7,6,5/8,7,6,5,4/7,6,5,4,3/6,5,4,3,2/5,4,3,2,1',
  facts: {
    atGoal: [1, (e) => e.step('memo', 13, 'return').count],
    asker: [asker, (e) => e.step('memo', 69, 'return').to],
    right: [right, (e) => e.step('memo', 51, 'return').cell],
    rightCount: [4, (e) => e.label('memo', right, 68)],
    below: [below, (e) => e.step('memo', 69, 'return').cell],
    belowCount: [6, (e) => e.label('memo', below, 68)],
    product: [24, (e) => e.label('memo', right) * e.label('memo', below)],
    sum: [10, (e) => e.label('memo', asker)],
    second: [at(2, 2), (e) => e.step('memo', 77, 'return').to],
    isRecalled: [true, (e) => e.step('memo', 77, 'return').reason === 'remembered'],
    answer: [70, (e) => e.answer()],
    memoCalls: [41, (e) => e.work('memo', 'calls')],
    plainCalls: [251, (e) => e.work('plain-dfs', 'calls')],
    zeroCalls: [41, (e) => e.work('memo-zero', 'calls')],
    zero: [0, (e) => e.on(trap).answer('memo-zero')],
    isStillRight: [true, (e) => e.on(trap).answer('memo-zero') === e.on(trap).answer()],
    trapMemoCalls: [39, (e) => e.on(trap).work('memo', 'calls')],
    trapCalls: [181, (e) => e.on(trap).work('memo-zero', 'calls')],
    isAsBadAsNone: [true, (e) => e.on(trap).work('memo-zero', 'calls') === e.on(trap).work('plain-dfs', 'calls')],
    impossible: [-1, (e) => e.on(trap).answer() - 1],
  },
  script: (f) => ({
    title: ['Remembering answers', '메모이제이션'],
    summary: [
      `Compute each count only once, and see why ${f.zero} is a bad way to say “unknown”.`,
      `한 번만 계산하고 기억하기, 그리고 ${f.zero}의 함정.`,
    ],
    pages: [
      {
        scene: { methods, step: 13, panel: 'data' },
        text: [
          `To count downhill routes, ask each cell: how many lead **from you** to G? G answers ${f.atGoal}. Any other cell asks its lower neighbours first, so the calls dive all the way to G, and the counts come back up. Step forward to see them return.`,
          `내리막 경로를 세려면 칸마다 “**여기서** G까지 몇 가지인가?”를 묻습니다. G의 답은 ${f.atGoal}입니다. 다른 칸은 더 낮은 이웃에게 먼저 물어보므로, 재귀 호출이 G까지 내려갔다가 답을 들고 올라옵니다. 단계를 넘겨 보세요.`,
        ],
      },
      {
        scene: { methods, step: 68, focus: [below, asker] },
        text: [
          `${f.asker} has asked both its lower neighbours. From ${f.right} there are ${f.rightCount} routes, and ${f.below} is about to report ${f.belowCount}.`,
          `${iga(f.asker)} 더 낮은 두 이웃에게 물었습니다. ${f.right}에서는 ${f.rightCount}가지이고, ${eun(f.below)} 이제 ${eul(f.belowCount)} 돌려주려 합니다.`,
        ],
        question: {
          kind: 'number',
          ask: [`How many routes lead from ${f.asker} to G?`, `${f.asker}에서 G까지 가는 경로는 몇 개일까요?`],
          answer: f.sum,
          slips: [
            [
              f.product,
              [
                'You would multiply if a route did one and then the other. It goes either right or down.',
                '두 가지를 잇달아 할 때라면 곱합니다. 여기서는 오른쪽과 아래 중 하나만 고릅니다.',
              ],
            ],
          ],
          otherwise: [
            'Each route starts with a step to exactly one of those neighbours, and every one of them counts.',
            '모든 경로는 두 이웃 중 정확히 한 곳으로 첫걸음을 뗍니다. 양쪽을 빠짐없이 세어야 합니다.',
          ],
          because: [
            `${f.rightCount} + ${f.belowCount} = **${f.sum}**. That does not depend on how we came to ${f.asker}, so it is worth writing down.`,
            `${f.rightCount} + ${f.belowCount} = **${f.sum}**입니다. ${f.asker}까지 어떻게 왔는지와 상관없는 값이므로 적어 두고 다시 쓸 수 있습니다.`,
          ],
          reveal: { step: 69 },
        },
      },
      {
        scene: { methods, step: 77, panel: 'code' },
        text: [
          `Soon ${f.second} asks about ${f.asker} too, and gets the stored ${f.sum} at once, without walking any of those routes. That is **memoisation**, and the table of stored counts is a **memo**.`,
          `곧 ${f.second}도 ${eul(f.asker)} 묻습니다. 이번에는 경로를 하나도 걷지 않고 적어 둔 ${eul(f.sum)} 바로 돌려줍니다. 이것이 **메모이제이션**이고, 값을 적어 두는 표를 **메모**라고 합니다.`,
        ],
      },
      {
        scene: { methods: ['memo', 'plain-dfs'], step: 'end' },
        text: [
          `Both find ${f.answer} routes: with a memo in **${f.memoCalls}** calls, and without in **${f.plainCalls}**. With a memo the work grows with the number of cells. Without, it grows with the number of routes, which explodes on a larger grid.`,
          `둘 다 ${f.answer}개를 찾지만, 호출 횟수는 메모가 있으면 **${f.memoCalls}**번, 없으면 **${f.plainCalls}**번입니다. 메모가 있으면 연산량이 칸의 수를 따라가고, 없으면 격자가 커질수록 폭발하는 경로의 수를 따라갑니다.`,
        ],
      },
      {
        scene: { ...trap, methods: ['memo-zero'], step: 0 },
        text: [
          `A table starts full of zeros, so it is tempting to let ${f.zero} mean “not worked out yet”. On the slope that does no harm: ${f.zeroCalls} calls again. But now G has been raised, so that no route can step down to it.`,
          `배열은 처음에 ${ro(f.zero)} 채워져 있으니 ${eul(f.zero)} “아직 계산 안 함”으로 쓰고 싶어집니다. 방금 격자에서는 똑같이 ${f.zeroCalls}번 호출로 끝납니다. 그런데 이번에는 G를 높여서 어느 경로도 G로 내려갈 수 없게 했습니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['What does that code do here?', '이 코드는 여기서 어떻게 될까요?'],
          choices: [
            {
              text: ['It gives a wrong answer.', '틀린 답을 냅니다'],
              flaw: [
                'A count that is worked out again comes out the same, so the answer is right.',
                '다시 계산해도 같은 값이 나오므로 답은 맞습니다.',
              ],
            },
            {
              text: ['It never ends.', '무한 루프에 빠집니다'],
              flaw: [
                'Every call goes lower, so it cannot go round in a circle.',
                '호출할 때마다 낮아지므로 제자리로 돌아올 수는 없습니다.',
              ],
            },
            { text: ['It is right, but slow.', '답은 맞지만 느려집니다'] },
          ],
          because: [
            `Every true count is now ${f.zero}, so nothing ever looks remembered: **${f.trapCalls}** calls instead of ${f.trapMemoCalls}, just as with no memo at all.`,
            `이제 모든 칸의 답이 ${f.zero}이어서 아무것도 기억한 것으로 보이지 않습니다. 호출이 ${f.trapMemoCalls}번이 아니라 **${f.trapCalls}**번으로, 메모가 없을 때와 똑같습니다.`,
          ],
          reveal: { methods: ['memo', 'memo-zero'], step: 'end' },
        },
      },
      {
        scene: { ...trap, methods: ['memo-zero'], step: 23, panel: 'code' },
        text: [
          'Here is the first dead end being walked again. Such code passes the samples, and then times out.',
          '막다른 길을 처음으로 다시 걷는 순간입니다. 이런 코드는 예제는 통과하고 제출하면 시간 초과가 납니다.',
        ],
        question: {
          kind: 'choice',
          ask: ['What should the table start with?', '배열을 무엇으로 초기화해야 할까요?'],
          choices: [
            {
              text: [f.atGoal, f.atGoal],
              flaw: [
                'That is a possible count too, so cells with a single route would be walked again instead.',
                '그것도 나올 수 있는 답이어서, 이번에는 경로가 하나인 칸을 다시 계산하게 됩니다.',
              ],
            },
            { text: [f.impossible, f.impossible] },
            {
              text: ['Each cell’s height', '각 칸의 높이'],
              flaw: [
                'A count can happen to equal a height, and would then look unknown.',
                '경로 수가 우연히 높이와 같으면 계산하지 않은 것처럼 보입니다.',
              ],
            },
          ],
          because: [
            `No count is negative. **“Unknown” needs a value that no answer can have**, or a flag of its own. Then a dead end’s ${f.zero} is remembered like any other count.`,
            `경로 수는 음수일 수 없습니다. **“아직 모름”은 답이 될 수 없는 값**이나 별도의 방문 배열로 나타내세요. 그러면 막다른 길의 ${f.zero}도 다른 값처럼 기억됩니다.`,
          ],
          reveal: { methods, step: 'end' },
        },
      },
    ],
  }),
});
