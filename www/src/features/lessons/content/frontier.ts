import { eul, eun, gwa, iga, ro } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const methods = ['dijkstra'];
const steep = at(1, 2);
const gentle = at(2, 1);
const middle = at(2, 2);
const corner = at(3, 1);
const goal = at(3, 4);

export const frontier = lesson({
  id: 'frontier',
  problem: 'ladder',
  grid: '1,7,8,1/3,6,3,1/8,3,9,9',
  facts: {
    steep: [steep, (e) => e.step('dijkstra', 3, 'relax').to],
    steepOffer: [6, (e) => e.label('dijkstra', steep, 9)],
    gentle: [gentle, (e) => e.step('dijkstra', 4, 'relax').to],
    gentleOffer: [2, (e) => e.label('dijkstra', gentle, 4)],
    corner: [corner, (e) => e.step('dijkstra', 8, 'relax').to],
    cornerOffer: [5, (e) => e.label('dijkstra', corner, 9)],
    next: [[middle], (e) => e.due('dijkstra', 8)],
    carried: [3, (e) => e.step('dijkstra', 9, 'pop').value],
    climb: [1, (e) => e.step('dijkstra', 10, 'relax').weight],
    sum: [4, (e) => e.label('dijkstra', middle) + e.step('dijkstra', 10, 'relax').weight],
    improved: [3, (e) => e.label('dijkstra', steep, 10)],
    firstOffer: [8, (e) => e.label('dijkstra', goal, 33)],
    rescuer: [at(3, 3), (e) => e.step('dijkstra', 44, 'relax').from],
    answer: [6, (e) => e.answer()],
    isRescued: [true, (e) => e.label('dijkstra', goal, 44) === e.answer()],
    hasty: [8, (e) => e.answer('settle-on-push')],
  },
  script: (f) => ({
    title: ['Dijkstra’s priority queue', '다익스트라와 우선순위 큐'],
    summary: ['Why the smallest value in the queue is final.', '큐에서 가장 작은 값은 왜 확정일까요?'],
    pages: [
      {
        scene: { methods, step: 0 },
        text: [
          'Each number is a height. You walk from S to G with one ladder: a climb needs a ladder as long as the rise, and going down is free. So a route costs its **largest climb**, not the sum. How short can the ladder be?',
          '칸의 숫자는 높이입니다. 사다리 하나를 들고 S에서 G까지 갑니다. 오를 때는 높이 차만큼 긴 사다리가 필요하고, 내려갈 때는 필요 없습니다. 그래서 경로의 비용은 합이 아니라 **가장 큰 오르막**입니다. 사다리를 얼마나 짧게 할 수 있을까요?',
        ],
      },
      {
        scene: { methods, step: 4, panel: 'data' },
        text: [
          `Dijkstra writes in each cell’s corner the best ladder found so far. From S, ${f.steep} needs **${f.steepOffer}** and ${f.gentle} needs **${f.gentleOffer}**. These are only **offers**: a detour may still beat them. Cells with an offer wait in a **priority queue**, which always gives out the smallest first.`,
          `다익스트라는 지금까지 찾은 가장 짧은 사다리를 칸의 모서리에 적습니다. S에서 곧장 가면 ${eun(f.steep)} **${f.steepOffer}**, ${eun(f.gentle)} **${f.gentleOffer}**입니다. 돌아가는 길이 더 나을 수도 있으니 아직은 후보일 뿐입니다. 후보 값을 가진 칸은 **우선순위 큐**에서 기다립니다.`,
        ],
      },
      {
        scene: { methods, step: 8 },
        text: [
          `${f.gentle} has left the queue and made offers to its own neighbours. Dijkstra now wants a cell whose offer no detour can beat.`,
          `${eul(f.gentle)} 큐에서 꺼내 그 이웃에도 후보 값을 적었습니다. 이제 어떤 길로 돌아가도 더 좋아질 수 없는 칸을 골라야 합니다.`,
        ],
        question: {
          kind: 'cell',
          ask: ['Which cell should leave the queue next?', '다음에 큐에서 꺼낼 칸은 어디일까요?'],
          answer: f.next,
          slips: [
            [
              f.steep,
              [
                `It has waited longest, but its offer is ${f.steepOffer}. A cell with a smaller offer might still lead to it.`,
                `가장 오래 기다렸지만 값이 ${f.steepOffer}입니다. 값이 더 작은 칸을 거쳐 오는 길이 남아 있을 수 있습니다.`,
              ],
            ],
            [
              f.corner,
              [
                `Its offer is ${f.cornerOffer}, and a smaller one is waiting.`,
                `그 칸의 값은 ${f.cornerOffer}인데, 더 작은 값이 큐에 있습니다.`,
              ],
            ],
          ],
          otherwise: [
            'That cell is not in the queue. Compare the corner numbers of the cells with an orange border.',
            '큐에 없는 칸입니다. 주황색 테두리가 있는 칸의 모서리 숫자를 비교해 보세요.',
          ],
          because: [
            `${f.next} has the smallest offer, **${f.carried}**. It is now **settled**: its number never changes again.`,
            `${f.next}의 값 ${iga(`**${f.carried}**`)} 가장 작습니다. 이 값은 확정되어 다시는 바뀌지 않습니다.`,
          ],
          reveal: { step: 9, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 8, focus: [middle] },
        text: [
          `Most of the grid has not even been looked at, yet Dijkstra is sure that nothing beats ${f.carried} for ${f.next}.`,
          `격자의 대부분은 아직 보지도 않았는데, 다익스트라는 ${f.next}의 값이 ${f.carried}보다 작아질 수 없다고 확신합니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['Why is that safe?', '왜 그래도 될까요?'],
          choices: [
            {
              text: ['It is the lowest ground in the queue.', '큐에 있는 칸 중 높이가 가장 낮아서'],
              flaw: [
                'Here it happens to be, but a low cell can lie behind a high ridge. What counts is the way there.',
                '여기서는 우연히 그렇지만, 낮은 칸도 높은 능선 뒤에 있을 수 있습니다. 중요한 것은 거기까지 가는 길입니다.',
              ],
            },
            {
              text: ['Any other way passes a cell with a larger offer.', '다른 길은 모두 값이 더 큰 칸을 거쳐야 해서'],
            },
            {
              text: ['The first way found is always the best.', '처음 찾은 길이 항상 가장 좋아서'],
              flaw: [
                `That holds for BFS, where all moves cost the same. Keep an eye on ${f.steep}: its first offer will not last.`,
                `모든 이동의 비용이 같은 BFS에서나 맞는 말입니다. ${f.steep}의 첫 값은 곧 바뀝니다.`,
              ],
            },
          ],
          because: [
            `A detour has to leave the settled cells through ${f.steep} or ${f.corner}, and so needs **${f.cornerOffer}** or more already. Walking on never makes a ladder shorter.`,
            `돌아가는 길은 ${gwa(f.steep)} ${f.corner} 중 하나를 거쳐야 하므로 이미 **${f.cornerOffer}** 이상이 필요합니다. 더 걷는다고 사다리가 짧아지지는 않습니다.`,
          ],
        },
      },
      {
        scene: { methods, step: 9, focus: [middle, steep] },
        text: [
          `Now ${f.next} makes offers. We got there with a ladder of ${f.carried}, and ${f.steep}, just above, still holds ${f.steepOffer}.`,
          `이제 ${f.next}의 이웃을 봅니다. 여기까지 길이 ${f.carried}의 사다리로 왔고, 바로 위 ${f.steep}에는 아직 ${iga(f.steepOffer)} 적혀 있습니다.`,
        ],
        question: {
          kind: 'number',
          ask: [
            `What will the offer of ${f.steep} be after this move?`,
            `이 간선을 확인하고 나면 ${f.steep}의 값은 얼마일까요?`,
          ],
          answer: f.improved,
          slips: [
            [
              f.climb,
              [
                `That is this climb alone. The ladder must also get you as far as ${f.next}.`,
                `이번 오르막만 본 값입니다. 같은 사다리로 ${f.next}까지도 와야 합니다.`,
              ],
            ],
            [
              f.sum,
              [
                'Climbs do not add up: you use the same ladder again.',
                '오르막은 더하지 않습니다. 같은 사다리를 다시 쓰면 됩니다.',
              ],
            ],
            [
              f.steepOffer,
              [
                'That cell is only waiting, not settled, so a better offer replaces its old one.',
                '그 칸은 아직 확정되지 않았으므로, 더 좋은 값이 나오면 갱신됩니다.',
              ],
            ],
          ],
          otherwise: [
            'The ladder must cover both the way so far and this climb, which is the difference in height.',
            '사다리는 지금까지 온 길에도, 이번 오르막(두 칸의 높이 차)에도 충분해야 합니다.',
          ],
          because: [
            `max(${f.carried}, ${f.climb}) = **${f.improved}** beats ${f.steepOffer}. The long way round wins, so it was right to keep ${f.steep} waiting.`,
            `max(${f.carried}, ${f.climb}) = ${ro(`**${f.improved}**`)} ${f.steepOffer}보다 작습니다. 돌아가는 길이 더 좋았으니, ${eul(f.steep)} 확정하지 않고 기다린 것이 옳았습니다.`,
          ],
          reveal: { step: 10, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 33 },
        text: [
          `Some steps later, the search touches G for the first time, with an offer of **${f.firstOffer}**.`,
          `몇 단계 뒤, 탐색이 처음으로 G에 닿아 후보 값 ${eul(`**${f.firstOffer}**`)} 적습니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['Can we stop here?', '여기서 멈춰도 될까요?'],
          choices: [
            {
              text: ['Yes: G has been reached.', '네, G에 닿았습니다'],
              flaw: [
                'Reached is not settled. Smaller offers are still waiting, and one of them may lead to G.',
                '닿은 것과 확정된 것은 다릅니다. 큐에 남은 더 작은 값이 G로 이어질 수 있습니다.',
              ],
            },
            {
              text: ['No: only once the queue is empty.', '아니요, 큐가 빌 때까지 가야 합니다'],
              flaw: [
                'That is safe, but more than we need. When does a cell’s value become final?',
                '답은 맞게 나오지만 그럴 필요까지는 없습니다. 칸의 값은 언제 확정되나요?',
              ],
            },
            { text: ['No: only once G leaves the queue.', '아니요, G를 큐에서 꺼낼 때 멈춥니다'] },
          ],
          because: [
            `And indeed ${f.rescuer} goes first, and improves G from ${f.firstOffer} to **${f.answer}**.`,
            `실제로 ${iga(f.rescuer)} 먼저 나와 G의 값을 ${f.firstOffer}에서 ${ro(`**${f.answer}**`)} 줄입니다.`,
          ],
          reveal: { step: 44, panel: 'data' },
        },
      },
      {
        scene: { methods: ['dijkstra', 'settle-on-push'], step: 'end' },
        text: [
          `Dijkstra answers **${f.answer}**. Beside it is a common bug: marking a cell as done when it is pushed, which answers ${f.hasty}. **A value is final when it is popped, not when it is pushed.** That works for any cost that cannot fall as a route goes on.`,
          `다익스트라의 답은 **${f.answer}**입니다. 그 옆은 큐에 넣을 때 방문 처리를 하는 흔한 실수로, ${eul(f.hasty)} 출력합니다. **값은 넣을 때가 아니라 꺼낼 때 확정됩니다.** 경로가 길어져도 비용이 줄지 않는 문제라면 어디서나 통합니다.`,
        ],
      },
    ],
  }),
});
