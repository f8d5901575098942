import { eul, eun, gwa, iga, ro } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const methods = ['bisect'];
const watched = at(2, 2);

export const guessing = lesson({
  id: 'guess-and-check',
  problem: 'ladder',
  grid: '13,16,9,10,10/7,13,14,13,9/2,10,14,12,3/1,7,15,4,9',
  facts: {
    low: [0, (e) => e.step('bisect', 1, 'probe').low],
    high: [15, (e) => e.step('bisect', 1, 'probe').high],
    first: [7, (e) => e.step('bisect', 1, 'probe').guess],
    firstWorks: [true, (e) => e.step('bisect', 83, 'verdict').works],
    newHigh: [6, (e) => e.step('bisect', 83, 'verdict').high],
    second: [3, (e) => e.step('bisect', 84, 'probe').guess],
    secondWorks: [false, (e) => e.step('bisect', 165, 'verdict').works],
    reached: [19, (e) => e.trial(3).region],
    lastClimb: [5, (e) => e.height(at(4, 5)) - Math.max(e.height(at(4, 4)), e.height(at(3, 5)))],
    third: [5, (e) => e.step('bisect', 248, 'verdict').guess],
    fourth: [4, (e) => e.step('bisect', 330, 'verdict').guess],
    answer: [5, (e) => e.answer()],
    guesses: [4, (e) => e.work('bisect', 'guesses')],
    watched: [watched, (e) => e.step('bisect', 18, 'dequeue').cell],
    visits: [
      4,
      (e) => e.steps('bisect').filter((s) => s.kind === 'dequeue' && s.cell.row === 2 && s.cell.col === 2).length,
    ],
    once: [
      1,
      (e) => e.steps('dijkstra').filter((s) => s.kind === 'pop' && s.cell.row === 2 && s.cell.col === 2).length,
    ],
    bisectLooks: [240, (e) => e.work('bisect', 'looks')],
    dijkstraLooks: [60, (e) => e.work('dijkstra', 'looks')],
    judgeGuesses: [30, (e) => e.on({ grid: '0,1000000000' }).work('bisect', 'guesses')],
  },
  script: (f) => ({
    title: ['Guess and check', '이분 탐색: 매개 변수 탐색'],
    summary: [
      'Binary search on the answer, and why Dijkstra does less work.',
      '답을 이분 탐색하는 방법과, 다익스트라가 일을 덜 하는 이유.',
    ],
    pages: [
      {
        scene: { methods, step: 1, panel: 'data' },
        text: [
          `You walk from S to G with one ladder, which must be as long as your largest climb. “What is the shortest ladder?” is hard. “Is a ladder of ${f.first} enough?” is easy: run a BFS that refuses every higher climb. Here the answer lies between ${f.low} and ${f.high}, so we guess the middle. Press play to watch the check.`,
          `S에서 G까지 가려면 가장 큰 오르막만큼 긴 사다리가 필요합니다. “가장 짧은 사다리는?”은 어렵지만 “길이 ${ro(f.first)} 충분한가?”는 쉽습니다. 그보다 높은 오르막만 막고 BFS를 돌리면 됩니다. 이렇게 결정 문제로 바꿔 푸는 것이 **매개 변수 탐색**입니다. 답은 ${gwa(f.low)} ${f.high} 사이이니 가운데부터 봅니다. 재생을 눌러 보세요.`,
        ],
      },
      {
        scene: { methods, step: 82 },
        text: [
          `The BFS gets to G, so a ladder of **${f.first}** is enough.`,
          `BFS가 G에 닿았습니다. 길이 ${ro(`**${f.first}**`)} 충분합니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['What does that tell us?', '여기서 무엇을 알 수 있을까요?'],
          choices: [
            {
              text: [`The answer is ${f.first}.`, `답은 ${f.first}입니다`],
              flaw: [
                'It is enough, but a shorter ladder may be enough too.',
                '충분하다는 것만 알았습니다. 더 짧은 사다리로도 될지 모릅니다.',
              ],
            },
            { text: ['Every longer ladder works too.', '더 긴 사다리는 모두 가능합니다'] },
            {
              text: ['Every shorter ladder fails.', '더 짧은 사다리는 모두 불가능합니다'],
              flaw: [
                'We have not tried any. The route may not even use the whole ladder.',
                '아직 시험해 보지 않았습니다. 방금 찾은 길도 사다리를 끝까지 쓰지 않았을 수 있습니다.',
              ],
            },
          ],
          because: [
            `A longer ladder can take the very same route. So one check rules out half the range, and only ${f.low} to ${f.newHigh} is left to try.`,
            `더 긴 사다리로는 같은 길을 그대로 가면 됩니다. 이 **단조성** 덕분에 한 번에 범위의 절반을 버리고, ${f.low}부터 ${f.newHigh}까지만 남습니다.`,
          ],
          reveal: { step: 83, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 84, panel: 'data' },
        text: [
          `The middle of what is left is **${f.second}**. The grid is wiped clean, and a new BFS starts from S.`,
          `남은 범위의 가운데는 **${f.second}**입니다. 방문 표시를 모두 지우고 S에서 BFS를 새로 시작합니다.`,
        ],
        question: {
          kind: 'choice',
          ask: [`Is a ladder of ${f.second} enough?`, `길이 ${ro(f.second)} 충분할까요?`],
          choices: [
            {
              text: ['Yes', '네'],
              flaw: [
                'It goes a long way. But look at the last move: how far is it up to G from its neighbours?',
                '꽤 멀리까지는 갑니다. 하지만 마지막 걸음을 보세요. G의 이웃에서 G까지는 얼마나 올라야 하나요?',
              ],
            },
            { text: ['No', '아니요'] },
          ],
          because: [
            `It reaches ${f.reached} cells, but the lowest climb into G is **${f.lastClimb}**. Every shorter ladder must fail as well.`,
            `${f.reached}칸까지는 가지만, G로 오르려면 적어도 ${iga(`**${f.lastClimb}**`)} 필요합니다. 더 짧은 사다리도 당연히 불가능합니다.`,
          ],
          reveal: { step: 165 },
        },
      },
      {
        scene: { methods, step: 'end', focus: [watched], panel: 'data' },
        text: [
          `Then ${f.third} works and ${f.fourth} fails, so the answer is **${f.answer}**. Now let us count the work. Take ${f.watched}, which even a ladder of ${f.second} can reach.`,
          `이어서 ${eun(f.third)} 가능하고 ${eun(f.fourth)} 불가능하므로 답은 **${f.answer}**입니다. 이제 비용을 따져 봅시다. 길이 ${ro(f.second)}도 갈 수 있는 ${eul(f.watched)} 보세요.`,
        ],
        question: {
          kind: 'number',
          ask: [
            `How many times in all did ${f.watched} leave the queue?`,
            `${eun(f.watched)} 큐에서 모두 몇 번 나왔을까요?`,
          ],
          answer: f.visits,
          slips: [
            [
              f.once,
              [
                'That is so within one BFS. But each guess starts again with nothing visited.',
                'BFS 한 번 안에서는 그렇습니다. 하지만 값을 바꿀 때마다 방문 표시를 지우고 다시 시작합니다.',
              ],
            ],
          ],
          otherwise: [
            'A BFS takes each cell that it reaches once, whether or not it gets to G. Count the guesses that reach this one.',
            'BFS는 성공하든 실패하든 닿은 칸을 한 번씩 꺼냅니다. 이 칸에 닿은 시도가 몇 번인지 세어 보세요.',
          ],
          because: [
            `Once in each of the **${f.guesses}** guesses. Every BFS throws away what the one before had found.`,
            `**${f.guesses}**번의 시도마다 한 번씩입니다. BFS는 매번 앞에서 알아낸 것을 모두 버립니다.`,
          ],
        },
      },
      {
        scene: { methods: ['dijkstra'], step: 77, panel: 'data' },
        text: [
          `Dijkstra is one search whose ladder grows. Here it has settled the same ${f.reached} cells that a ladder of ${f.second} reaches, and is stuck. But it does not start again: the priority queue remembers the blocked climbs, so it takes the lowest and carries on. Step forward to see it.`,
          `다익스트라는 사다리를 늘려 가며 하는 한 번의 탐색입니다. 지금 길이 ${ro(f.second)} 갈 수 있는 ${f.reached}칸을 확정하고 막혔습니다. 하지만 처음으로 돌아가지 않습니다. 못 오른 오르막이 큐에 남아 있으니, 그중 가장 낮은 것부터 이어 갑니다. 단계를 넘겨 보세요.`,
        ],
      },
      {
        scene: { methods: ['bisect', 'dijkstra'], step: 'end' },
        text: [
          `The answer is the same, but binary search checks a neighbour **${f.bisectLooks}** times, and Dijkstra only **${f.dijkstraLooks}**. With heights up to a billion, binary search takes about ${f.judgeGuesses} guesses, while Dijkstra still settles each cell once and only adds the cost of its priority queue. Guessing is simple, and needs just one thing: **if a value works, every easier one does.**`,
          `답은 같지만 이웃을 확인한 횟수는 **${f.bisectLooks}**번 대 **${f.dijkstraLooks}**번입니다. 높이가 십억까지라면 이분 탐색은 BFS를 약 ${f.judgeGuesses}번 돌리지만, 다익스트라는 우선순위 큐의 비용만 더 들이고 칸마다 한 번만 확정합니다. 대신 이분 탐색은 짜기 쉽고, **어떤 값이 되면 더 쉬운 값도 된다**는 성질만 있으면 됩니다.`,
        ],
      },
    ],
  }),
});
