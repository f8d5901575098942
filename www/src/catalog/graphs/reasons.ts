// Why an answer about a graph is right, and what a method's first mistake on one is.

import type { Claim, Fault } from '../../engine/index.ts';
import { amount, figure, plural } from '../../i18n/format.ts';
import { eul, gwa, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import type { Naming } from '../../i18n/naming.ts';
import { infoOf, type ProblemId } from '../index.ts';

const text = messages(
  {
    distances:
      'The green edges give a route to each vertex with the distance shown. No route is shorter, because no edge can improve a distance: for every edge from u to v, dist[u] + weight ≥ dist[v].',
    unreached: (count: number) =>
      `No edge leads from a reached vertex to the ${count === 1 ? 'unreached one' : `${amount(count)} unreached ones`}.`,
    cycle: (edges: number, weight: string) =>
      `The start leads to this cycle of ${plural(edges, 'edge')}, which weighs **${weight}**. Each trip round it makes a route shorter, so there is no shortest route.`,
    bothWays: 'An undirected edge makes a cycle by itself: go along it and come back.',
    tree: 'The green edges join every vertex. Adding any other edge makes a cycle, and no green edge on that cycle is heavier than it. So swapping edges cannot make the tree lighter.',
    apart: (parts: number) => `The graph splits into **${amount(parts)}** parts, and no edge joins two of them.`,
    sets: (items: number, joins: number) =>
      `Each line is a union. Only the green ones merged two sets, and no line joins two of the remaining sets. Items minus merges: ${amount(items)} − ${amount(joins)} = **${amount(items - joins)}**.`,
    breadthFirst:
      'The green edges are the BFS tree, and the numbers are the order of visits. A vertex’s parent is the first visited vertex with an edge to it. Children of earlier parents come first, smallest first. Only one order fits these rules.',
    depthFirst:
      'The green edges are the DFS tree, and the numbers are the order of visits. Each branch is finished before the next, smallest child first. Every other edge leads to a vertex that was already visited. Only one order fits these rules.',
    orderHolds:
      'Each number is the vertex’s position in the order. Every edge goes from a lower number to a higher one, so the order is right and there is no cycle. Any other order that passes this test is right too.',
    noOrder: (edges: number) =>
      edges === 1
        ? 'The red edge leads from a vertex to itself, and a vertex cannot come before itself.'
        : `These ${plural(amount(edges), 'red edge')} make a cycle. Whichever of its vertices comes first, the red edge into it would point backwards.`,
    markedEarly: (vertex: string, other: string) =>
      `Here it marks ${vertex}, before visiting it. But DFS **goes deeper first**, and should reach it from ${other}. The early mark prevents that.`,
    lostEdge: (from: string, to: string, weight: string, kept: string) =>
      `Here it loses the edge of **${weight}** from ${from} to ${to}, and keeps one of ${kept}. But a shortest route takes the lost one. It should have kept the lightest.`,
    queuedTwice: (vertex: string) =>
      `Here it queues ${vertex}, which is **waiting already**, so it will be listed twice. It should have been marked when it first joined the queue.`,
    noCycle: (vertex: string, other: string) =>
      `Here it takes the edge from ${other} to ${vertex} for a cycle. But the call for ${vertex} has ended, and **no route leads back** from there. Only an edge to a call in progress shows a cycle.`,
    bottomless: (vertex: string, claimed: string) =>
      `Here it takes **${claimed}** as the final distance of ${vertex}. But a negative cycle leads there, so its distance falls without end.`,
    skippedEdge: (a: string, b: string) =>
      `Here it skips the edge between ${a} and ${b}. It has seen both, but in **two different trees**, and no remaining edge joins those more cheaply.`,
    torn: (item: string, other: string) =>
      `Here it takes ${item} away from ${other}, though earlier unions put them in **one set**. It should have moved their root.`,
  },
  {
    distances:
      '초록 간선을 따라가면 적힌 거리의 경로가 나옵니다. 더 짧은 경로는 없습니다. u에서 v로 가는 모든 간선에서 dist[u] + 가중치가 dist[v] 이상이므로, 어떤 경로도 이 값보다 작아질 수 없습니다.',
    unreached: (count) => `값이 있는 정점에서 값이 없는 ${amount(count)}개로 가는 간선은 없습니다.`,
    cycle: (edges, weight) =>
      `시작 정점에서 갈 수 있는 이 사이클은 간선 ${edges}개의 합이 **${weight}**입니다. 한 바퀴 돌 때마다 경로가 짧아지므로 최단 경로가 없습니다.`,
    bothWays: '무방향 간선은 갔다가 돌아오면 그 하나로 사이클이 됩니다.',
    tree: '초록 간선이 모든 정점을 잇습니다. 다른 간선을 더하면 사이클이 생기는데, 그 사이클의 초록 간선은 모두 더한 간선보다 무겁지 않으므로 바꿔서 더 가볍게 만들 수 없습니다.',
    apart: (parts) => `그래프가 **${amount(parts)}**개의 부분으로 나뉘고, 그 사이를 잇는 간선이 없습니다.`,
    sets: (items, joins) =>
      `선 하나가 union 하나입니다. 초록 선만 두 집합을 합쳤고, 남은 집합 사이를 잇는 선은 없습니다: ${amount(items)} − ${amount(joins)} = **${amount(items - joins)}**.`,
    breadthFirst:
      '초록 간선은 BFS 트리, 숫자는 방문 순서입니다. 각 정점의 부모는 그 정점으로 가는 간선을 가진 정점 중 가장 먼저 방문한 것입니다. 부모가 먼저인 정점이 먼저, 부모가 같으면 작은 정점이 먼저입니다. 이에 맞는 순서는 하나뿐입니다.',
    depthFirst:
      '초록 간선은 DFS 트리, 숫자는 방문 순서입니다. 작은 자식부터, 서브트리 하나를 모두 방문한 뒤에 다음으로 갑니다. 나머지 간선은 그 간선을 볼 때 이미 방문한 정점으로 향합니다. 이에 맞는 순서는 하나뿐입니다.',
    orderHolds:
      '숫자는 그 정점이 몇 번째인지를 나타냅니다. 모든 간선이 작은 번호에서 큰 번호로 향하므로 맞는 순서이고, 사이클도 없습니다. 이 조건을 만족하는 순서라면 어느 것이든 정답입니다.',
    noOrder: (edges) =>
      edges === 1
        ? '빨간 간선은 자기 자신으로 돌아옵니다. 정점이 자기보다 앞에 올 수는 없습니다.'
        : `빨간 간선 ${amount(edges)}개를 따라가면 제자리로 돌아옵니다. 그중 어느 정점을 맨 앞에 놓아도 그 정점으로 들어오는 간선은 거꾸로 향합니다.`,
    markedEarly: (vertex, other) =>
      `여기서 아직 차례가 오지 않은 ${vertex}에 방문 표시를 합니다. 하지만 DFS는 **먼저 더 깊이** 들어가 ${other}에서 ${ro(vertex)} 갑니다. 표시가 되어 있으면 그럴 수 없습니다.`,
    lostEdge: (from, to, weight, kept) =>
      `여기서 ${from}에서 ${ro(to)} 가는 가중치 **${weight}**의 간선을 잃고 ${kept}인 것만 남깁니다. 하지만 최단 경로가 잃은 간선을 지납니다. 가장 가벼운 것을 남겼어야 합니다.`,
    queuedTwice: (vertex) =>
      `여기서 **이미 큐에 있는** ${eul(vertex)} 또 넣으므로 순서에 두 번 적히게 됩니다. 처음 넣을 때 방문 표시를 했어야 합니다.`,
    noCycle: (vertex, other) =>
      `여기서 ${other}에서 ${ro(vertex)} 가는 간선을 사이클이라고 판단합니다. 하지만 ${vertex}의 호출은 이미 끝났고, 거기서 **돌아오는 경로는 없습니다**. 진행 중인 정점을 만나야 사이클입니다.`,
    bottomless: (vertex, claimed) =>
      `여기서 ${eul(vertex)} ${ro(`**${claimed}**`)} 확정합니다. 하지만 음수 사이클을 거쳐 갈 수 있으므로 거리가 끝없이 줄어듭니다.`,
    skippedEdge: (a, b) =>
      `여기서 ${gwa(a)} ${b} 사이의 간선을 버립니다. 둘 다 본 정점이지만 **서로 다른 트리**에 있고, 남은 간선으로는 이보다 가볍게 이을 수 없습니다.`,
    torn: (item, other) =>
      `여기서 ${eul(item)} ${other}에서 떼어 냅니다. 앞선 union으로 둘은 **한 집합**이었습니다. 루트를 옮겼어야 합니다.`,
  },
);

export function proofOnGraph(
  claim: Extract<Claim, { kind: 'forest' | 'cycle' | 'search-tree' | 'order' | 'no-order' }>,
  problem: ProblemId,
  isDirected: boolean,
): (string | undefined)[] {
  const t = text();
  const layout = infoOf(problem)?.layout;
  if (claim.kind === 'order') return [t.orderHolds];
  if (claim.kind === 'search-tree')
    return [
      claim.isDepthFirst ? t.depthFirst : t.breadthFirst,
      claim.unreached ? t.unreached(claim.unreached) : undefined,
    ];
  const isThereAndBack = !isDirected && claim.edges === 2;
  if (claim.kind === 'no-order') return [isThereAndBack ? t.bothWays : t.noOrder(claim.edges)];
  if (claim.kind === 'cycle')
    return [t.cycle(claim.edges, figure(claim.weight)), isThereAndBack ? t.bothWays : undefined];
  if (layout === 'pairs') return [t.sets(claim.edges + claim.trees, claim.edges)];
  if (layout === 'undirected') return [claim.trees === 1 ? t.tree : t.apart(claim.trees)];
  return [t.distances, claim.trees > 1 ? t.unreached(claim.trees - 1) : undefined];
}

export function faultOnGraph(
  fault: Extract<
    Fault,
    { kind: 'bottomless' | 'skipped-edge' | 'torn' | 'marked-early' | 'queued-twice' | 'no-cycle' | 'lost-edge' }
  >,
  { nameOf }: Naming,
): string {
  const t = text();
  const vertex = nameOf(fault.cell);
  if (fault.kind === 'bottomless') return t.bottomless(vertex, figure(fault.claimed));
  if (fault.kind === 'lost-edge')
    return t.lostEdge(nameOf(fault.other), vertex, figure(fault.weight), figure(fault.kept));
  if (fault.kind === 'queued-twice') return t.queuedTwice(vertex);
  const ofTwo = { torn: t.torn, 'skipped-edge': t.skippedEdge, 'marked-early': t.markedEarly, 'no-cycle': t.noCycle };
  return ofTwo[fault.kind](vertex, nameOf(fault.other));
}
