// The sentences for steps on a graph. Those for a find are the grid's own.

import { amount, plural } from '../../i18n/format.ts';
import { eul, eun, gwa, iga, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';

const en = {
  negativeWarning: 'This graph has a negative edge, so Dijkstra may go wrong on it.',
  start: (start: string) => `${start} is the start, so its distance is **0**. All others are ∞ until a way is found.`,
  pop: {
    best: (vertex: string, value: string) =>
      `${vertex} leaves the queue with the smallest distance, **${value}**. No edge is negative, so no other route can be shorter: it is final.`,
    'best-unproven': (vertex: string, value: string) =>
      `${vertex} leaves the queue with the smallest distance, **${value}**, and this method treats that as final.`,
    oldest: (vertex: string, value: string) =>
      `${vertex} has waited longest, so it leaves the queue, and its **${value}** is taken as final.`,
  },
  nearestByQueue: (vertex: string, value: string) =>
    `${vertex} has waited longest, so it leaves the queue. All edges weigh the same, so its **${value}** is final.`,
  staleTurn: (vertex: string, key: string, value: string) =>
    `This entry says ${key} for ${vertex}, which is already done, at **${value}**. The entry is outdated, but this method goes through that vertex’s edges again.`,
  overwritten: (from: string, to: string, weight: string, kept: string) =>
    `The edge of **${weight}** from ${from} to ${to} is overwritten: only the last such edge is kept, and that weighs **${kept}**.`,
  stale: (vertex: string, key: string, value: string) =>
    `This entry says ${key} for ${vertex}, which is already done, at **${value}**. The entry is outdated, so skip it.`,
  offer: (from: string, to: string, sum: string) => `Through ${from}, the distance to ${to} is ${sum}.`,
  first: 'That beats ∞: it is the first route found there.',
  joins: 'That beats ∞, so it joins the queue.',
  relaxes: (old: string) => `That beats its old ${old}, so the edge is **relaxed**: dist[] and prev[] change.`,
  pushAgain: 'It is pushed again.',
  keeps: (old: string) => `That does not beat its current ${old}, so nothing changes.`,
  done: (vertex: string, old: string) => `${vertex} is already done, at ${old}, so nothing changes.`,
  tooLate: (vertex: string, old: string) =>
    `That beats its current ${old}, but ${vertex} is already done, so this method ignores it.`,

  seed: (start: string) => `The tree will grow from ${start}, which needs no edge: it joins the queue with **0**.`,
  firstOfTree: (start: string) => `${start} is the first vertex of the tree.`,
  taken: (vertex: string, weight: string) =>
    `Of all the edges that leave the tree, the one to ${vertex} is lightest, at **${weight}**. It joins the tree.`,
  edgeWeighs: (from: string, to: string, weight: string) => `The edge from ${from} to ${to} weighs **${weight}**.`,
  firstEdge: (vertex: string) => `It is the first edge from the tree to ${vertex}, which joins the queue.`,
  lighter: (vertex: string, old: string) =>
    `That is lighter than the ${old} that ${vertex} had, so this edge replaces the old one.`,
  inTree: (vertex: string) => `${vertex} is in the tree already, so the edge adds nothing.`,

  round: (round: number) =>
    `Round **${amount(round)}**: try every edge${round > 1 ? ' again, since the last round changed something' : ''}.`,
  lastRound: (round: number) =>
    `Round **${amount(round)}** is a test. A route that repeats no vertex has at most ${plural(amount(round - 1), 'edge')}, so any change now shows a negative cycle.`,
  unreached: (from: string, to: string) => `${from} is still at ∞, so its edge to ${to} cannot be used yet.`,
  quietRound: 'A whole round changed nothing, so no later one would.',
  cycleFound: (cycle: string) =>
    `The last round still changed something, and following prev[] gives the cycle ${cycle}.`,

  lightest: (a: string, b: string, weight: string) => `The lightest edge left joins ${a} and ${b}, at **${weight}**.`,
  findRoots: 'First find each one’s root.',
  kept: 'The edge is kept.',
  closesCycle: 'The edge would close a cycle.',
  bothSeen: (a: string, b: string) => `Both ${a} and ${b} already have a chosen edge, so this method skips the edge.`,
  loop: 'It joins a vertex to itself, so it is skipped.',
  oneNew: 'At least one of its ends has no chosen edge yet, so it is kept.',
  oneTree: 'Every vertex is in one tree.',
  noEdgeLeft: 'No edge is left.',
  nothingWaits: 'The queue is empty.',

  union: (a: string, b: string) => `**union**(${a}, ${b}).`,
  find: (item: string) => `**find**(${item}): which set is it in?`,
  looksUp: (item: string, name: string) => `Finding the set of ${item} takes one lookup: its id is ${name}.`,
  sameId: (a: string, b: string, name: string) => `${a} and ${b} both have the id ${name}, so nothing merges.`,
  relabels: (item: string, old: string, name: string) => `${item} has the id ${old}, so it **changes** to ${name}.`,
  passes: (item: string, held: string, old: string) =>
    `${item} has the id ${held}, not ${old}, so it stays. It still had to be checked.`,
  relabelled: (items: number, changed: number) =>
    `All **${amount(items)}** items were checked, to change ${amount(changed)}. The two sets are now one.`,
  unweighted: (root: string, child: string, rootSize: number, childSize: number) =>
    `The roots differ, so ${child}, with ${plural(childSize, 'item')}, goes under ${root}, with ${rootSize}.${childSize > rootSize ? ' Sizes are not compared, so the **larger** tree gets a level deeper.' : ''}`,
  byRank: (root: string, child: string, rootRank: number, childRank: number) =>
    rootRank === childRank
      ? `Both roots have rank ${rootRank}, so ${child} goes under ${root}, whose rank rises to **${rootRank + 1}**.`
      : `${child}, of rank ${childRank}, goes under ${root}, of rank **${rootRank}**. No rank changes.`,
  grafts: (child: string, parent: string) => `The roots differ, and this method points ${child} itself at ${parent}.`,
  wasRoot: 'It was a root, so its whole set comes along.',
  tears: (old: string) => `It **loses** its link to ${old}.`,
  listDone: 'All the operations are done.',
  roundName: (round: number) => `round ${round}`,
};

export const graphStepText = messages(en, {
  negativeWarning: '이 그래프에는 음수 간선이 있어 다익스트라가 틀릴 수 있습니다.',
  start: (start) => `${eun(start)} 시작 정점이므로 거리가 **0**입니다. 나머지는 길을 찾을 때까지 ∞입니다.`,
  pop: {
    best: (vertex, value) =>
      `큐에서 가장 작은 ${eul(vertex)} 거리 ${ro(`**${value}**`)} 꺼냅니다. 음수 간선이 없어 돌아가도 더 짧아질 수 없으므로 확정입니다.`,
    'best-unproven': (vertex, value) =>
      `큐에서 가장 작은 ${eul(vertex)} 거리 ${ro(`**${value}**`)} 꺼내 확정으로 봅니다.`,
    oldest: (vertex, value) =>
      `가장 오래 기다린 ${eul(vertex)} 큐에서 꺼내고, 거리 ${eul(`**${value}**`)} 확정으로 봅니다.`,
  },
  nearestByQueue: (vertex, value) =>
    `가장 오래 기다린 ${eul(vertex)} 큐에서 꺼냅니다. 가중치가 모두 같으므로 거리 ${eun(`**${value}**`)} 확정입니다.`,
  staleTurn: (vertex, key, value) =>
    `이 항목의 값은 ${key}인데, ${eun(vertex)} 이미 ${ro(`**${value}**`)} 처리했습니다. 낡은 항목인데도 이 풀이는 간선을 모두 다시 봅니다.`,
  overwritten: (from, to, weight, kept) =>
    `${from}에서 ${ro(to)} 가는 가중치 **${weight}**의 간선은 덮어쓰입니다. 마지막에 나온 가중치 **${kept}**의 간선만 남습니다.`,
  stale: (vertex, key, value) =>
    `이 항목의 값은 ${key}인데, ${eun(vertex)} 이미 ${ro(`**${value}**`)} 처리했습니다. 낡은 항목이므로 건너뜁니다.`,
  offer: (from, to, sum) => `${eul(from)} 거쳐 ${to}까지 가면 ${sum}입니다.`,
  first: '처음 찾은 길이므로 ∞ 대신 적습니다.',
  joins: '∞보다 작으므로 적고 큐에 넣습니다.',
  relaxes: (old) => `기존 값 ${old}보다 작으므로 간선을 **완화**합니다. dist[]와 prev[]가 바뀝니다.`,
  pushAgain: '큐에 다시 넣습니다.',
  keeps: (old) => `기존 값 ${old}보다 작지 않으므로 그대로 둡니다.`,
  done: (vertex, old) => `${eun(vertex)} 이미 ${ro(old)} 처리했으므로 그대로 둡니다.`,
  tooLate: (vertex, old) => `기존 값 ${old}보다 작지만, ${eul(vertex)} 이미 처리했다는 이유로 이 풀이는 무시합니다.`,

  seed: (start) => `${start}에서 트리를 키웁니다. 간선이 필요 없으므로 **0**으로 큐에 넣습니다.`,
  firstOfTree: (start) => `${iga(start)} 트리의 첫 정점입니다.`,
  taken: (vertex, weight) =>
    `트리 밖으로 나가는 간선 중 ${ro(vertex)} 가는 것이 ${ro(`**${weight}**`)} 가장 가볍습니다. 트리에 넣습니다.`,
  edgeWeighs: (from, to, weight) => `${from}에서 ${ro(to)} 가는 간선의 가중치는 **${weight}**입니다.`,
  firstEdge: (vertex) => `트리에서 ${vertex}에 닿는 첫 간선이므로 큐에 넣습니다.`,
  lighter: (vertex, old) => `${vertex}의 기존 값 ${old}보다 가벼우므로 이 간선으로 바꿉니다.`,
  inTree: (vertex) => `${eun(vertex)} 이미 트리에 있으므로 달라지는 것이 없습니다.`,

  round: (round) =>
    `**${amount(round)}**번째 라운드: ${round > 1 ? '앞 라운드에서 값이 바뀌었으므로 다시 ' : ''}모든 간선을 확인합니다.`,
  lastRound: (round) =>
    `**${amount(round)}**번째 라운드는 검사입니다. 정점을 되풀이하지 않는 경로의 간선은 많아야 ${amount(round - 1)}개이므로, 지금도 값이 바뀌면 음수 사이클이 있는 것입니다.`,
  unreached: (from, to) => `${eun(from)} 아직 ∞이므로 ${ro(to)} 가는 간선은 쓸 수 없습니다.`,
  quietRound: '한 라운드 내내 바뀐 값이 없으므로 더 반복해도 같습니다.',
  cycleFound: (cycle) => `마지막 라운드에도 값이 바뀌었고, prev[]를 따라가면 사이클이 나옵니다: ${cycle}.`,

  lightest: (a, b, weight) =>
    `남은 간선 중 가장 가벼운 것은 ${gwa(a)} ${eul(b)} 잇는 가중치 **${weight}**의 간선입니다.`,
  findRoots: '먼저 각각의 루트를 찾습니다.',
  kept: '이 간선을 고릅니다.',
  closesCycle: '이 간선을 고르면 사이클이 생깁니다.',
  bothSeen: (a, b) => `${gwa(a)} ${b} 모두 이미 고른 간선에 닿아 있으므로, 이 풀이는 간선을 버립니다.`,
  loop: '자기 자신으로 돌아오는 간선이므로 버립니다.',
  oneNew: '양 끝 중 적어도 하나는 처음 보는 정점이므로 이 간선을 고릅니다.',
  oneTree: '모든 정점이 한 트리에 들어왔습니다.',
  noEdgeLeft: '남은 간선이 없습니다.',
  nothingWaits: '큐가 비었습니다.',

  union: (a, b) => `**union**(${a}, ${b}).`,
  find: (item) => `**find**(${item}): 어느 집합에 있을까요?`,
  looksUp: (item, name) => `${item}의 집합은 한 번만 보면 압니다. id가 ${name}입니다.`,
  sameId: (a, b, name) => `${gwa(a)} ${b}의 id가 모두 ${name}이므로 합치지 않습니다.`,
  relabels: (item, old, name) => `${item}의 id가 ${old}이므로 ${ro(name)} **바꿉니다**.`,
  passes: (item, held, old) =>
    `${item}의 id는 ${iga(old)} 아니라 ${held}이므로 그대로 둡니다. 그래도 확인은 해야 합니다.`,
  relabelled: (items, changed) =>
    `${amount(changed)}개를 바꾸려고 원소 **${amount(items)}**개를 모두 보았습니다. 두 집합이 하나가 되었습니다.`,
  unweighted: (root, child, rootSize, childSize) =>
    `루트가 다르므로 원소가 ${childSize}개인 ${eul(child)} ${rootSize}개인 ${root}의 자식으로 붙입니다.${childSize > rootSize ? ' 크기를 비교하지 않으므로 **큰** 트리가 한 층 깊어집니다.' : ''}`,
  byRank: (root, child, rootRank, childRank) =>
    rootRank === childRank
      ? `두 루트의 랭크가 ${ro(rootRank)} 같으므로 ${eul(child)} ${root}의 자식으로 붙이고, 랭크를 ${ro(`**${rootRank + 1}**`)} 올립니다.`
      : `랭크가 ${childRank}인 ${eul(child)} 랭크가 **${rootRank}**인 ${root}의 자식으로 붙입니다. 랭크는 그대로입니다.`,
  grafts: (child, parent) => `루트가 다르므로, 이 풀이는 ${child} 자신이 ${eul(parent)} 가리키게 합니다.`,
  wasRoot: '마침 루트였으므로 집합 전체가 따라옵니다.',
  tears: (old) => `${gwa(old)}의 연결이 **끊어집니다**.`,
  listDone: '모든 연산이 끝났습니다.',
  roundName: (round) => `라운드 ${round}`,
});
