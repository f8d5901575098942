// The sentences of the searches that list a graph's vertices.

import { amount, plural } from '../../i18n/format.ts';
import { eul, eun, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';

/** How a search goes about it: by a queue, by one that marks late, by a stack, by calls, by calls that sort, or as Kahn. */
export type Search = 'queue' | 'unmarked' | 'stack' | 'calls' | 'colours' | 'kahn';

type BySearch<Sentence> = Record<Search, Sentence>;

interface TraversalWords {
  root: BySearch<(vertex: string) => string>;
  visit: BySearch<(vertex: string, place: string) => string>;
  visitAgain: (vertex: string, place: string) => string;
  /** In English, the next eight go on from one of these two. */
  edge: (from: string, to: string) => string;
  loop: (vertex: string) => string;
  isNew: Record<Exclude<Search, 'kahn'>, (from: string, to: string) => string>;
  seen: (to: string) => string;
  waiting: (to: string) => string;
  queuedAgain: (to: string) => string;
  done: (from: string, to: string) => string;
  open: (from: string, to: string) => string;
  loopIsCycle: string;
  takenForCycle: (to: string) => string;
  exhausted: (vertex: string) => string;
  finished: (vertex: string) => string;
  backTo: (caller: string) => string;
  count: string;
  removed: (from: string, to: string) => string;
  stillWaits: (vertex: string, left: number) => string;
  freed: (vertex: string) => string;
  end: BySearch<string>;
  stuck: (cycle: string) => string;
  closed: (cycle: string) => string;
  noRoute: string;
}

export const traversalText = messages<TraversalWords>(
  {
    root: {
      queue: (vertex) => `The search begins at ${vertex}, which is marked as seen and joins the queue.`,
      unmarked: (vertex) => `The search begins at ${vertex}, which joins the queue with no mark yet.`,
      stack: (vertex) => `The search begins at ${vertex}, which is marked as seen and goes on the stack.`,
      calls: (vertex) => `The search begins with a call for ${vertex}.`,
      colours: (vertex) => `${vertex} is the smallest vertex not yet visited, so a search begins there.`,
      kahn: (vertex) => `No edge leads to ${vertex}, so nothing has to come before it. It joins the queue.`,
    },
    visit: {
      queue: (vertex, place) =>
        `${vertex} has waited longest, so it leaves the queue. It is number **${place}** in the order.`,
      unmarked: (vertex, place) =>
        `${vertex} leaves the queue, and only now is it marked. It is number **${place}** in the order.`,
      stack: (vertex, place) =>
        `${vertex} is on top of the stack, so it comes off. It is number **${place}** in the order.`,
      calls: (vertex, place) => `The call for ${vertex} marks it as seen. It is number **${place}** in the order.`,
      colours: (vertex) =>
        `The call for ${vertex} begins. It stays **open** until every vertex that it leads to is done.`,
      kahn: (vertex, place) =>
        `${vertex} leaves the queue. All that must come before it is listed, so it is number **${place}** in the order.`,
    },
    visitAgain: (vertex, place) => `${vertex} leaves the queue **again**, and is listed again, as number ${place}.`,
    edge: (from, to) => `${from} looks at ${to},`,
    loop: (vertex) => `Along an edge to itself, ${vertex} looks at ${vertex},`,
    isNew: {
      queue: (from) => `which is **new**. It is marked, and joins the queue with ${from} as its parent.`,
      unmarked: (from) => `which has no mark. It joins the queue with ${from} as its parent, and is not marked yet.`,
      stack: (from) => `which is **new**. It is marked, and goes on the stack with ${from} as its parent.`,
      calls: (from) => `which is **new**. The search goes there at once, and the call for ${from} waits.`,
      colours: (from) => `which is **new**. The search goes there at once, and ${from} stays open.`,
    },
    seen: () => 'which is already visited, so it is skipped.',
    waiting: () => 'which is already marked and waiting for its turn, so it is skipped.',
    queuedAgain: () => 'which is in the queue already. But it has no mark yet, so it joins **again**.',
    done: (from) => `which is **done**, and in the order already. That is no cycle: no route leads back to ${from}.`,
    open: (from) => `which is still **open**. The calls lead from there to ${from}, so this edge closes a cycle.`,
    loopIsCycle: 'which is open. An edge to itself is a **cycle** on its own.',
    takenForCycle: () => 'which has been seen before. This method takes that for a **cycle**.',
    exhausted: (vertex) => `${vertex} has no edge left to try, so its call returns.`,
    finished: (vertex) =>
      `${vertex} has no edge left, so it is **done**. It goes to the front of the order, before the vertices that it leads to.`,
    backTo: (caller) => `The search is back at ${caller}.`,
    count:
      'First count the edges into each vertex: its **in-degree**. A vertex must wait until all of them are removed.',
    removed: (from, to) => `${from} is listed, so its edge to ${to} is removed.`,
    stillWaits: (vertex, left) => `${vertex} still has **${plural(amount(left), 'edge')}** coming in.`,
    freed: (vertex) => `The in-degree of ${vertex} is now **0**, so it joins the queue.`,
    end: {
      queue: 'The queue is empty.',
      unmarked: 'The queue is empty.',
      stack: 'The stack is empty.',
      calls: 'The first call has returned.',
      colours: 'Every vertex is done, and no edge led to an open one.',
      kahn: 'The queue is empty, and every vertex is listed.',
    },
    stuck: (cycle) => `The queue is empty, but vertices are left, and some wait for each other in a cycle: ${cycle}.`,
    closed: (cycle) => `The search has found a cycle: ${cycle}.`,
    noRoute: 'It stops, though it has found no real cycle.',
  },
  {
    root: {
      queue: (vertex) => `${vertex}에서 탐색을 시작합니다. 방문 표시를 하고 큐에 넣습니다.`,
      unmarked: (vertex) => `${vertex}에서 탐색을 시작합니다. 방문 표시는 아직 하지 않고 큐에 넣습니다.`,
      stack: (vertex) => `${vertex}에서 탐색을 시작합니다. 방문 표시를 하고 스택에 넣습니다.`,
      calls: (vertex) => `${eul(vertex)} 호출하면서 탐색을 시작합니다.`,
      colours: (vertex) => `아직 방문하지 않은 정점 중 가장 작은 ${vertex}에서 탐색을 시작합니다.`,
      kahn: (vertex) => `${ro(vertex)} 들어오는 간선이 없으므로 먼저 와야 할 정점도 없습니다. 큐에 넣습니다.`,
    },
    visit: {
      queue: (vertex, place) => `가장 오래 기다린 ${eul(vertex)} 큐에서 꺼냅니다. 방문 순서는 **${place}**번째입니다.`,
      unmarked: (vertex, place) =>
        `${eul(vertex)} 큐에서 꺼내고 이제야 방문 표시를 합니다. 방문 순서는 **${place}**번째입니다.`,
      stack: (vertex, place) => `스택 맨 위의 ${eul(vertex)} 꺼냅니다. 방문 순서는 **${place}**번째입니다.`,
      calls: (vertex, place) => `${vertex}의 호출이 시작되어 방문 표시를 합니다. 방문 순서는 **${place}**번째입니다.`,
      colours: (vertex) =>
        `${vertex}의 호출이 시작됩니다. 여기서 갈 수 있는 정점이 모두 끝날 때까지 **진행 중**입니다.`,
      kahn: (vertex, place) =>
        `${eul(vertex)} 큐에서 꺼냅니다. 먼저 와야 할 정점이 남아 있지 않으므로 **${place}**번째 자리에 놓습니다.`,
    },
    visitAgain: (vertex, place) => `${eul(vertex)} 큐에서 **또** 꺼내 ${place}번째로 다시 적습니다.`,
    edge: (from, to) => `${from}에서 ${ro(to)} 가는 간선입니다.`,
    loop: (vertex) => `${vertex}에서 자기 자신으로 가는 간선입니다.`,
    isNew: {
      queue: (from, to) => `${eun(to)} **처음** 보는 정점이므로 방문 표시를 하고 큐에 넣습니다. 부모는 ${from}입니다.`,
      unmarked: (from, to) =>
        `${to}에 방문 표시가 없으므로 큐에 넣습니다. 부모는 ${from}이고, 표시는 아직 하지 않습니다.`,
      stack: (from, to) =>
        `${eun(to)} **처음** 보는 정점이므로 방문 표시를 하고 스택에 넣습니다. 부모는 ${from}입니다.`,
      calls: (from, to) => `${eun(to)} **처음** 보는 정점이므로 곧바로 들어갑니다. ${from}의 호출은 그동안 기다립니다.`,
      colours: (from, to) => `${eun(to)} **처음** 보는 정점이므로 곧바로 들어갑니다. ${eun(from)} 계속 진행 중입니다.`,
    },
    seen: (to) => `${eun(to)} 이미 방문했으므로 지나칩니다.`,
    waiting: (to) => `${eun(to)} 이미 방문 표시를 받고 차례를 기다리는 중이므로 지나칩니다.`,
    queuedAgain: (to) => `${eun(to)} 이미 큐에 있지만 방문 표시가 아직 없어 **또** 넣습니다.`,
    done: (from, to) =>
      `${eun(to)} 이미 **끝나서** 순서에 들어 있습니다. ${ro(from)} 돌아오는 경로가 없으므로 사이클이 아닙니다.`,
    open: (from, to) =>
      `${eun(to)} 아직 **진행 중**입니다. 거기서 ${from}까지 호출이 이어져 있으므로 이 간선으로 사이클이 됩니다.`,
    loopIsCycle: '이 간선 하나로 **사이클**입니다.',
    takenForCycle: (to) => `${eul(to)} 전에 본 적이 있다는 이유로 이 풀이는 **사이클**이라고 판단합니다.`,
    exhausted: (vertex) => `${vertex}에 더 볼 간선이 없으므로 호출이 끝납니다.`,
    finished: (vertex) =>
      `${vertex}에 더 볼 간선이 없으므로 **끝납니다**. 순서의 맨 앞에 넣으면 여기서 갈 수 있는 모든 정점보다 앞섭니다.`,
    backTo: (caller) => `${ro(caller)} 돌아갑니다.`,
    count: '먼저 정점마다 들어오는 간선의 수, 곧 **진입 차수**를 셉니다. 이 간선들이 모두 없어져야 차례가 옵니다.',
    removed: (from, to) => `${eul(from)} 순서에 넣었으므로 ${ro(to)} 가는 간선을 지웁니다.`,
    stillWaits: (vertex, left) => `${vertex}에는 들어오는 간선이 아직 **${amount(left)}**개 남았습니다.`,
    freed: (vertex) => `${vertex}의 진입 차수가 **0**이 되어 큐에 넣습니다.`,
    end: {
      queue: '큐가 비었습니다.',
      unmarked: '큐가 비었습니다.',
      stack: '스택이 비었습니다.',
      calls: '첫 호출이 끝났습니다.',
      colours: '모든 정점이 끝났고, 진행 중인 정점으로 가는 간선은 없었습니다.',
      kahn: '큐가 비었고 모든 정점이 순서에 들어갔습니다.',
    },
    stuck: (cycle) => `큐는 비었는데 정점이 남았고, 그중에 서로를 기다리는 사이클이 있습니다: ${cycle}.`,
    closed: (cycle) => `사이클을 찾았습니다: ${cycle}.`,
    noRoute: '실제 사이클을 찾지 못했는데도 멈춥니다.',
  },
);
