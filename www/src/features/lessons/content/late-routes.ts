import { eul, eun, gwa, iga, ro } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const methods = ['plain-bfs'];
const hasty = at(2, 1);
const feeder = at(2, 2);

export const lateRoutes = lesson({
  id: 'late-routes',
  problem: 'downhill',
  grid: '9,8,7/5,6,2/4,3,1',
  facts: {
    atStart: [1, (e) => e.step('plain-bfs', 2, 'take').count],
    hasty: [hasty, (e) => e.step('plain-bfs', 9, 'take').cell],
    passed: [1, (e) => e.step('plain-bfs', 12, 'pass').count],
    heir: [at(3, 1), (e) => e.step('plain-bfs', 12, 'pass').to],
    truth: [2, (e) => e.label('height-order', hasty)],
    via: [at(1, 2), (e) => e.step('plain-bfs', 7, 'pass').from],
    feeder: [feeder, (e) => e.step('plain-bfs', 20, 'pass').from],
    isLate: [true, (e) => e.step('plain-bfs', 20, 'pass').outcome === 'late'],
    short: [4, (e) => e.answer('plain-bfs')],
    answer: [5, (e) => e.answer()],
    safe: [[feeder], (e) => e.due('height-order', 11)],
    safeHeight: [6, (e) => e.height(feeder)],
    lowest: [at(2, 3), (e) => e.step('height-order', 10, 'pass').to],
  },
  script: (f) => ({
    title: ['Routes that come late', '늦게 도착한 경로'],
    summary: [
      'Why a plain queue loses routes, and which order does not.',
      '일반 큐는 왜 경로를 빠뜨리고, 어떤 순서면 괜찮을까요?',
    ],
    pages: [
      {
        scene: { methods, step: 4, panel: 'data' },
        text: [
          `How many routes lead from S to G, going down at every step? Rather than walk them all, count: there is **${f.atStart}** way to be at S, and each cell adds its count to its lower neighbours. Let us try that with an ordinary BFS queue.`,
          `S에서 G까지 더 낮은 칸으로만 가는 경로는 몇 개일까요? 하나씩 걸어 보는 대신 개수를 넘겨줍시다. S에 있는 방법은 **${f.atStart}**가지이고, 각 칸은 자기 경로 수를 더 낮은 이웃에 더해 줍니다. 평범한 BFS 큐로 해 보겠습니다.`,
        ],
      },
      {
        scene: { methods, step: 12 },
        text: [
          `${f.hasty} is next to S, so its turn comes early. It has just passed its count of ${f.passed} down to ${f.heir}, and will not be queued again.`,
          `${eun(f.hasty)} S 바로 옆이라 차례가 일찍 옵니다. 방금 경로 수 ${eul(f.passed)} ${f.heir}에 넘겼고, 다시는 큐에 들어가지 않습니다.`,
        ],
        question: {
          kind: 'number',
          ask: [
            `How many downhill routes really lead from S to ${f.hasty}?`,
            `S에서 ${f.hasty}까지 가는 내리막 경로는 실제로 몇 개일까요?`,
          ],
          answer: f.truth,
          slips: [
            [
              f.passed,
              [
                'That is what the queue believes. But S is not its only higher neighbour.',
                '큐는 그렇게 믿고 있습니다. 하지만 더 높은 이웃이 S만 있는 것은 아닙니다.',
              ],
            ],
          ],
          otherwise: [
            'Routes come only from higher neighbours. Add up the routes to each of those.',
            '경로는 더 높은 이웃에서만 옵니다. 그 이웃들까지의 경로 수를 더해 보세요.',
          ],
          because: [
            `There are **${f.truth}**: straight down, and round by ${f.via} and ${f.feeder}. The longer route arrives only now.`,
            `곧장 내려오는 길과 ${f.via}, ${eul(f.feeder)} 거쳐 오는 길, 모두 **${f.truth}**개입니다. 돌아오는 길은 이제야 도착합니다.`,
          ],
          reveal: { step: 20 },
        },
      },
      {
        scene: { methods, step: 19, focus: [feeder, hasty] },
        text: [
          `Look at that moment again. ${f.feeder} is about to raise ${f.hasty} to ${f.truth}, but ${f.hasty} has had its turn.`,
          `그 순간을 다시 봅시다. ${iga(f.feeder)} ${f.hasty}의 값을 ${ro(f.truth)} 올리려는데, ${f.hasty}의 차례는 이미 지났습니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['What will the count at G be?', 'G의 경로 수는 어떻게 될까요?'],
          choices: [
            {
              text: ['Right, since the cell is corrected', '값이 고쳐지므로 맞게 나옵니다'],
              flaw: [
                `That cell is corrected, but ${f.heir} got the old count, and nothing tells it the new one.`,
                `그 칸은 고쳐지지만, ${eun(f.heir)} 예전 값을 받았고 새 값은 전해 듣지 못합니다.`,
              ],
            },
            { text: ['Too small', '너무 작게 나옵니다'] },
            {
              text: ['Too large', '너무 크게 나옵니다'],
              flaw: [
                'Each cell passes its count on only once, so no route is counted twice.',
                '각 칸은 값을 한 번만 넘기므로 같은 경로를 두 번 세지는 않습니다.',
              ],
            },
          ],
          because: [
            `The late route goes no further, so G gets **${f.short}** instead of ${f.answer}. A queue orders cells by their shortest route, but a count must wait for the longest.`,
            `늦게 온 경로는 더 전달되지 않아 G는 ${f.answer}개가 아닌 **${f.short}**개가 됩니다. 큐는 가장 짧은 경로 순으로 꺼내지만, 개수는 가장 긴 경로까지 기다려야 완성됩니다.`,
          ],
          reveal: { step: 'end' },
        },
      },
      {
        scene: { methods: ['height-order'], step: 11 },
        text: [
          'Start again, and this time choose the order with care. A cell may go only when its count is complete: when nothing that is waiting could still flow into it.',
          '처음부터 다시, 이번에는 순서를 골라 가며 합니다. 경로 수가 완성된 칸, 즉 기다리는 다른 칸에서 더 흘러들 것이 없는 칸만 꺼내야 합니다.',
        ],
        question: {
          kind: 'cell',
          ask: ['Which waiting cell is safe to take?', '기다리는 칸 중 지금 꺼내도 안전한 칸은 어디일까요?'],
          answer: f.safe,
          slips: [
            [
              f.hasty,
              [
                'That is the plain queue’s mistake: a higher neighbour has yet to pass its count to it.',
                '일반 큐가 한 바로 그 실수입니다. 더 높은 이웃이 아직 값을 넘기지 않았습니다.',
              ],
            ],
            [
              f.lowest,
              [
                'It is close to G, but a higher neighbour is still waiting, and will add to its count.',
                'G에는 가깝지만, 아직 기다리는 더 높은 이웃이 값을 더해 줄 것입니다.',
              ],
            ],
          ],
          otherwise: [
            'That cell is not waiting. Choose one with an orange border.',
            '큐에 없는 칸입니다. 주황색 테두리가 있는 칸 중에서 고르세요.',
          ],
          because: [
            `At height ${f.safeHeight}, ${f.safe} is the **highest** cell waiting. Routes only go down, so none of the others can ever reach it.`,
            `높이 ${f.safeHeight}인 ${iga(f.safe)} 기다리는 칸 중 **가장 높습니다**. 경로는 내려가기만 하므로 다른 칸에서는 여기로 올 수 없습니다.`,
          ],
          reveal: { step: 12, panel: 'data' },
        },
      },
      {
        scene: { methods: ['height-order', 'plain-bfs'], step: 'end' },
        text: [
          `Swap the queue for a heap that gives the highest cell first, and all **${f.answer}** routes arrive. Compare ${f.heir} in the two pictures. This is a topological order: **pass a value on only when everything that adds to it is done.**`,
          `큐를 가장 높은 칸부터 꺼내는 우선순위 큐로 바꾸기만 하면 **${f.answer}**개가 모두 도착합니다. 양쪽의 ${gwa(f.heir)} G를 비교해 보세요. 이것이 위상 정렬 순서입니다. **들어올 값이 모두 들어온 뒤에 넘기세요.**`,
        ],
      },
    ],
  }),
});
