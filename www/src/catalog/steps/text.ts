// The sentences that every problem shares. Each says why its step happened.
// Why a cell leaves a heap or a queue depends on the method's `Order`, so those are tables.
import { eul, eun, gwa, iga, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';

const en = {
  ready: 'Press play, or step with →.',
  readyByTouch: 'Tap play, or step with ›.',
  onPurpose: { wrong: 'This method is wrong on purpose.', slow: 'This method is slow on purpose.' },
  sides: { top: 'the top', bottom: 'the bottom', left: 'the left bank', right: 'the right bank' },

  pop: {
    best: (cell: string, value: string) =>
      `${cell} leaves the queue with **${value}**, the best value waiting. Extending a route never improves it, so this value is final.`,
    'best-unproven': (cell: string, value: string) =>
      `${cell} leaves the queue with **${value}**, the best value waiting, and this method treats that as final.`,
    front: (cell: string, value: string) =>
      `${cell} leaves the front of the deque with **${value}**. No value behind it is smaller, so this one is final.`,
  },
  /** Where a key is a `sum` of a cost and an estimate. */
  estimated: {
    joins: (sum: string) => `It joins the queue with cost + estimate: ${sum}.`,
    improves: (old: string, sum: string) => `That beats its old ${old}, so push it again with cost + estimate: ${sum}.`,
    pop: (cell: string, sum: string, cost: string) =>
      `${cell} leaves the queue with cost + estimate: ${sum}. That is the smallest waiting, so its cost of ${cost} is final.`,
    stale: (cell: string, old: string, sum: string) =>
      `This entry says ${old} for ${cell}, whose cost + estimate has since improved to ${sum}. The entry is outdated, so skip it.`,
  },
  /** Where a key is an `estimate` alone. */
  greedy: {
    joins: (estimate: string) => `It joins the queue with its estimate alone: **${estimate}**.`,
    pop: (cell: string, estimate: string, cost: string) =>
      `${cell} leaves the queue, as its estimate of **${estimate}** is the smallest. Its cost of ${cost} is treated as final.`,
  },
  joinsDeque: (isFree: boolean): string => `It joins the deque at the ${isFree ? 'front' : 'back'}.`,
  stale: (cell: string, key: string, value: string) =>
    `This entry says ${key} for ${cell}, which has since improved to **${value}**. The entry is outdated, so skip it.`,
  joinsFrontier: 'It is the first route there, so the cell joins the queue.',
  improves: (old: string) => `That beats its old ${old}, so it joins the queue again.`,
  keeps: (old: string) => `That does not beat its current ${old}, so nothing changes.`,
  settled: (cell: string, old: string) =>
    `${cell} is already settled at **${old}**, so no way through here can improve it.`,
  refuses: (old: string) => `That beats its current ${old}, but it is already queued, so this method ignores it.`,

  probe: (low: string, high: string, question: string) =>
    low === high
      ? `Only ${low} is left to try: ${question}`
      : `The values from ${low} to ${high} are left to try. Take the middle one: ${question}`,
  seedFree: (cell: string) => `The search starts at ${cell}, which joins the queue.`,
  seedQueued: 'A search starts there.',
  seedBlocked: 'No search starts there.',
  seedSeen: (cell: string) => `An earlier search already covered ${cell}, so there is no need to start there.`,
  dequeue: {
    oldest: (cell: string) => `${cell} has waited longest, so it leaves the queue next.`,
  },
  lookQueued: 'It joins the queue.',
  lookBlocked: 'That way is blocked.',
  lookSeen: (cell: string) => `${cell} has been reached already, so skip it.`,
  works: (level: string) => `The search got through, so **${level}** works, and so does anything easier.`,
  fails: (level: string) => `The queue is empty, so **${level}** fails, and so does anything harder.`,
  rejects: (level: string) => `The queue is empty, so this method rejects **${level}**, and anything harder.`,
  rangeLeft: (low: string, high: string) =>
    low === high ? `Only ${low} is left to try.` : `That leaves ${low} to ${high}.`,
  rangeEmpty: 'Nothing is left to try.',

  link: (a: string, b: string) => `${a} touches ${b}, so they belong in one set. First find each one’s root.`,
  edge: (a: string, b: string, weight: string) =>
    `The lightest edge left joins ${a} and ${b}, with a difference of **${weight}**. Find each one’s root.`,
  ownRoot: (node: string) => `Finding the root of ${node}: it is its own parent, so it is a **root**.`,
  hop: (node: string, from: string, to: string) =>
    `Finding the root of ${node}: ${from === node ? 'it' : from} points to ${to}, which has a parent too. Keep climbing.`,
  rootFound: (node: string, from: string, to: string) =>
    `Finding the root of ${node}: ${from === node ? 'it' : from} points to ${to}, which is the **root**.`,
  compress: (node: string, old: string, root: string) =>
    `Path compression: ${node} now points straight at ${root} instead of ${old}, so the next find is shorter.`,
  union: (root: string, child: string, rootSize: number, childSize: number) =>
    `The roots differ, so merge: ${child}, of size ${childSize}, goes under ${root}, of size ${rootSize}, making a set of **${rootSize + childSize}**. ${
      childSize > rootSize
        ? 'The larger tree gets a level deeper.'
        : childSize < rootSize
          ? 'Putting the smaller under the larger keeps trees shallow.'
          : ''
    }`,
  sameSet: (a: string, b: string, root: string) =>
    `Both ${a} and ${b} have the root ${root}. They are already in the same set, so nothing merges.`,

  unreachable: 'No route leads to the goal: it is **unreachable**.',
  wrongUnseen: (own: string) => `This method answers **${own}**, which is wrong.`,
  wrongAnswer: (own: string, truth: string) => `This method answers **${own}**, but the right answer is **${truth}**.`,
  gaveUp: (steps: string) => `Stopped after **${steps}** steps without an answer.`,

  row: (row: number) => `row ${row}`,
  merge: (larger: number, smaller: number) => `merge ${larger}+${smaller}`,
};

export const stepText = messages(en, {
  ready: '재생을 누르거나 → 키로 한 단계씩 보세요.',
  readyByTouch: '재생을 탭하거나 › 버튼으로 한 단계씩 보세요.',
  onPurpose: { wrong: '일부러 틀리게 만든 풀이입니다.', slow: '일부러 느리게 만든 풀이입니다.' },
  sides: { top: '위 노드', bottom: '아래 노드', left: '왼쪽 노드', right: '오른쪽 노드' },

  pop: {
    best: (cell, value) =>
      `${eul(cell)} 값 ${ro(`**${value}**`)} 꺼냅니다. 큐에 더 좋은 값이 없고 더 가서 좋아질 수도 없으므로 확정입니다.`,
    'best-unproven': (cell, value) => `큐에서 가장 좋은 ${eul(cell)} 값 ${ro(`**${value}**`)} 꺼내 확정으로 봅니다.`,
    front: (cell, value) =>
      `덱의 맨 앞에 있는 ${eul(cell)} 값 ${ro(`**${value}**`)} 꺼냅니다. 뒤에 더 작은 값이 없으므로 확정입니다.`,
  },
  estimated: {
    joins: (sum) => `비용 + 추정값인 ${ro(sum)} 큐에 넣습니다.`,
    improves: (old, sum) => `기존 비용 ${old}보다 작으므로, 비용 + 추정값인 ${ro(sum)} 다시 넣습니다.`,
    pop: (cell, sum, cost) =>
      `비용 + 추정값이 ${sum}인 ${eul(cell)} 꺼냅니다. 큐에 이보다 작은 값이 없으므로 비용 ${iga(cost)} 확정됩니다.`,
    stale: (cell, old, sum) =>
      `이 항목은 ${cell}의 비용 + 추정값이 ${old}일 때 넣은 것인데, 그 뒤 ${ro(sum)} 갱신되었습니다. 낡은 항목이므로 건너뜁니다.`,
  },
  greedy: {
    joins: (estimate) => `비용은 빼고 추정값인 ${ro(`**${estimate}**`)} 큐에 넣습니다.`,
    pop: (cell, estimate, cost) =>
      `추정값이 ${ro(`**${estimate}**`)} 가장 작은 ${eul(cell)} 꺼내고, 지금까지의 ${eul(cost)} 확정으로 봅니다.`,
  },
  joinsDeque: (isFree) => `덱의 ${isFree ? '앞' : '뒤'}에 넣습니다.`,
  stale: (cell, key, value) =>
    `이 항목은 ${cell}의 값이 ${key}일 때 넣은 것인데, 그 뒤 ${ro(`**${value}**`)} 갱신되었습니다. 낡은 항목이므로 건너뜁니다.`,
  joinsFrontier: '처음 닿은 칸이므로 큐에 넣습니다.',
  improves: (old) => `기존 값 ${old}보다 좋으므로 다시 넣고, 예전 항목은 낡은 항목이 됩니다.`,
  keeps: (old) => `기존 값 ${old}보다 좋지 않으므로 그대로 둡니다.`,
  settled: (cell, old) => `${eun(cell)} 이미 ${ro(`**${old}**`)} 확정되어 더 좋아질 수 없습니다.`,
  refuses: (old) => `기존 값 ${old}보다 좋지만, 이미 큐에 넣었다는 이유로 이 풀이는 무시합니다.`,

  probe: (low, high, question) =>
    low === high
      ? `${low} 하나만 남았습니다. ${question}`
      : `남은 범위는 ${low}부터 ${high}까지입니다. 가운데 값을 시험합니다. ${question}`,
  seedFree: (cell) => `${eul(cell)} 큐에 넣고 탐색을 시작합니다.`,
  seedQueued: '여기서 탐색을 시작합니다.',
  seedBlocked: '여기서는 시작하지 않습니다.',
  seedSeen: (cell) => `${eun(cell)} 앞선 탐색에서 이미 방문했으므로 다시 시작할 필요가 없습니다.`,
  dequeue: {
    oldest: (cell) => `가장 오래 기다린 ${eul(cell)} 큐에서 꺼냅니다.`,
  },
  lookQueued: '큐에 넣습니다.',
  lookBlocked: '이쪽으로는 갈 수 없습니다.',
  lookSeen: (cell) => `${eun(cell)} 이미 방문했으므로 건너뜁니다.`,
  works: (level) => `끝까지 닿았으므로 ${eun(`**${level}**`)} 가능하고, 더 쉬운 값도 모두 가능합니다.`,
  fails: (level) => `큐가 비었으므로 ${eun(`**${level}**`)} 불가능하고, 더 어려운 값도 모두 불가능합니다.`,
  rejects: (level) => `큐가 비었으므로 이 풀이는 ${gwa(`**${level}**`)} 더 어려운 값을 모두 불가능하다고 봅니다.`,
  rangeLeft: (low, high) => (low === high ? `${low} 하나만 남았습니다.` : `이제 ${low}부터 ${high}까지 남았습니다.`),
  rangeEmpty: '더 시험할 값이 없습니다.',

  link: (a, b) => `${gwa(a)} ${iga(b)} 닿아 있으므로 한 집합이어야 합니다. 먼저 각각의 루트를 찾습니다.`,
  edge: (a, b, weight) =>
    `남은 간선 중 가장 가벼운 것은 높이 차가 **${weight}**인 ${gwa(a)} ${b} 사이입니다. 각각의 루트를 찾습니다.`,
  ownRoot: (node) => `${eun(node)} 자기 자신이 부모이므로 **루트**입니다.`,
  hop: (node, from, to) => `${node}의 루트 찾기: ${from}의 부모 ${to}에도 부모가 있으므로 계속 올라갑니다.`,
  rootFound: (node, from, to) => `${node}의 루트 찾기: ${from}의 부모 ${iga(to)} **루트**입니다.`,
  compress: (node, old, root) =>
    `경로 압축: ${iga(node)} ${old} 대신 ${eul(root)} 바로 가리키게 해서 다음 find를 줄입니다.`,
  union: (root, child, rootSize, childSize) =>
    `루트가 다르므로 합칩니다. 크기 ${childSize}인 ${eul(child)} 크기 ${rootSize}인 ${root}의 자식으로 붙여 크기가 ${iga(`**${rootSize + childSize}**`)} 됩니다. ${
      childSize > rootSize
        ? '큰 트리가 한 층 더 깊어집니다.'
        : childSize < rootSize
          ? '작은 쪽을 밑에 붙여야 트리가 얕게 유지됩니다.'
          : ''
    }`,
  sameSet: (a, b, root) => `${gwa(a)} ${b}의 루트가 모두 ${root}입니다. 이미 같은 집합이므로 합치지 않습니다.`,

  unreachable: '길이 막혀 G에 **도달할 수 없습니다**.',
  wrongUnseen: (own) => `이 풀이의 답은 **${own}**이지만 정답이 아닙니다.`,
  wrongAnswer: (own, truth) => `이 풀이의 답은 **${own}**이지만 정답은 **${truth}**입니다.`,
  gaveUp: (steps) => `**${steps}**단계를 지나도 답이 나오지 않아 멈췄습니다.`,

  row: (row) => `${row}행`,
  merge: (larger, smaller) => `합치기 ${larger}+${smaller}`,
});
