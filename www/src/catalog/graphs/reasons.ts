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
      'The green edges give a route of each length shown. None is shorter: on every edge from u to v, dist[u] plus its weight is at least dist[v], so no route can gain on these numbers.',
    unreached: (count: number) =>
      `No edge leads from a vertex with a number to the ${count === 1 ? 'one' : amount(count)} without.`,
    cycle: (edges: number, weight: string) =>
      `The start leads to this cycle of ${plural(edges, 'edge')}, which weighs **${weight}**. Each time round makes a route shorter, so none is the shortest.`,
    bothWays: 'An edge that runs both ways is a cycle by itself: there and back.',
    tree: 'The green edges join every vertex. Any other edge closes a cycle in which no green edge is heavier than it, so no exchange can make the tree lighter.',
    apart: (parts: number) => `The graph falls into **${amount(parts)}** parts, and no edge joins two of them.`,
    sets: (items: number, joins: number) =>
      `Each line is a union. Only the green ones joined two sets, and no line runs between two of the sets that are left: ${amount(items)} − ${amount(joins)} = **${amount(items - joins)}**.`,
    bottomless: (vertex: string, claimed: string) =>
      `Here it fixes ${vertex} at **${claimed}** for good. But a negative cycle leads there, so its distance falls without end.`,
    skippedEdge: (a: string, b: string) =>
      `Here it skips the edge between ${a} and ${b}. It has seen both, but in **two different trees**, and no edge that is left joins them for less.`,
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
    bottomless: (vertex, claimed) =>
      `여기서 ${eul(vertex)} ${ro(`**${claimed}**`)} 확정합니다. 하지만 음수 사이클을 거쳐 갈 수 있으므로 거리가 끝없이 줄어듭니다.`,
    skippedEdge: (a, b) =>
      `여기서 ${gwa(a)} ${b} 사이의 간선을 버립니다. 둘 다 본 정점이지만 **서로 다른 트리**에 있고, 남은 간선으로는 이보다 가볍게 이을 수 없습니다.`,
    torn: (item, other) =>
      `여기서 ${eul(item)} ${other}에서 떼어 냅니다. 앞선 union으로 둘은 **한 집합**이었습니다. 루트를 옮겼어야 합니다.`,
  },
);

export function proofOnGraph(
  claim: Extract<Claim, { kind: 'forest' | 'cycle' }>,
  problem: ProblemId,
  isDirected: boolean,
): (string | undefined)[] {
  const t = text();
  const layout = infoOf(problem)?.layout;
  if (claim.kind === 'cycle')
    return [t.cycle(claim.edges, figure(claim.weight)), !isDirected && claim.edges === 2 ? t.bothWays : undefined];
  if (layout === 'pairs') return [t.sets(claim.edges + claim.trees, claim.edges)];
  if (layout === 'undirected') return [claim.trees === 1 ? t.tree : t.apart(claim.trees)];
  return [t.distances, claim.trees > 1 ? t.unreached(claim.trees - 1) : undefined];
}

export function faultOnGraph(
  fault: Extract<Fault, { kind: 'bottomless' | 'skipped-edge' | 'torn' }>,
  { nameOf }: Naming,
): string {
  const t = text();
  const vertex = nameOf(fault.cell);
  if (fault.kind === 'bottomless') return t.bottomless(vertex, figure(fault.claimed));
  return (fault.kind === 'torn' ? t.torn : t.skippedEdge)(vertex, nameOf(fault.other));
}
