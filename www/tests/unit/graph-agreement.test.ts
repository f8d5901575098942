// Every number that a step's sentence gives on a graph, and what the step claims, agrees with the arrays under it.
import { expect, test } from 'vitest';
import type { Cell, Node, Step } from '../../pkg/floodline.js';
import { language } from '../../src/i18n/language.ts';
import type { Lane } from '../../src/model/lane.ts';
import { sentenceFor } from '../../src/model/narration.ts';
import type { Session } from '../../src/model/session.ts';
import { numbersIn } from './screen.ts';
import { graphMethods, workspacesFor } from './workspaces.ts';

/** A vertex's name, between its invisible marks. */
const NAME = /\p{Cf}[^\p{Cf}]*\p{Cf}/gu;
const vertexOf = (node: Node) => (node as Cell).col - 1;

/** What the arrays and the frontier show at a step. A root is its own parent. */
function arraysAt({ run }: Lane, vertices: number, position: number) {
  run.seek(position);
  const views = Array.from({ length: vertices }, (_, vertex) => run.cell({ row: 1, col: vertex + 1 }));
  const parents = views.map(({ parents: [parent], col }) => (parent ? vertexOf(parent) : col - 1));
  const rootOf = (vertex: number): number => (parents[vertex] === vertex ? vertex : rootOf(parents[vertex]));
  const [front] = run
    .structures()
    .flatMap((structure) => ('entries' in structure && structure.kind !== 'order' ? structure.entries : []));
  const order = run.structures().find((structure) => structure.kind === 'order');
  return {
    role: (node: Node) => views[vertexOf(node)].role,
    listed: order?.len,
    isNewest: (node: Node) => vertexOf(order.entries.at(order.growsAtFront ? 0 : -1).cell) === vertexOf(node),
    label: (node: Node) => Number(views[vertexOf(node)].label ?? Infinity),
    pointsAt: (node: Node, parent: Node) => parents[vertexOf(node)] === vertexOf(parent),
    rootOf: (node: Node) => rootOf(vertexOf(node)),
    sizeOf: (root: Node) => parents.filter((_, vertex) => rootOf(vertex) === vertexOf(root)).length,
    front,
  };
}

/** The numbers on screen that the step's sentence must give and may give, and whether its other claims hold. */
function claimsOf(step: Step, position: number, { problem, grid, answer, lanes: [lane] }: Session) {
  const before = arraysAt(lane, grid.cols, position - 1);
  const after = arraysAt(lane, grid.cols, position);
  const isTwoWay = !grid.graph.isDirected || problem === 'spanning-tree';
  const hasEdge = (a: Node, b: Node, weight?: unknown) =>
    grid.partsOfGraph().edges.some(([from, to, each = 1]) => {
      const joins = (one: Node, other: Node) => from === vertexOf(one) && to === vertexOf(other);
      return Number(each) === Number(weight ?? each) && (joins(a, b) || (isTwoWay && joins(b, a)));
    });
  const claims = (holds: boolean, says: number[] = [], maySay: number[] = []) => ({ holds, says, maySay });
  switch (step.kind) {
    case 'push':
      return claims(true, [after.label(step.cell)], [Infinity]);
    case 'pop':
      return claims(
        vertexOf(before.front.cell) === vertexOf(step.cell),
        [],
        [before.label(step.cell), Number(before.front.key)],
      );
    case 'overwrite': {
      const weights = [Number(step.weight), Number(step.kept)];
      return claims(
        weights.every((weight) => hasEdge(step.from, step.to, weight)),
        weights,
      );
    }
    case 'skip-stale':
      return claims(before.front.stale, [Number(before.front.key), after.label(step.cell)]);
    case 'relax': {
      const isImproved = step.outcome === 'improved';
      const carried = lane.notation.key === 'weight' ? [] : [before.label(step.from)];
      const offer = Number(((carried[0] ?? 0) + Number(step.weight)).toFixed(9));
      const isWritten = isImproved
        ? after.label(step.to) === offer && after.pointsAt(step.to, step.from)
        : after.label(step.to) === before.label(step.to);
      const says = [...carried, Number(step.weight), offer];
      return claims(isWritten && hasEdge(step.from, step.to, step.weight), says, [before.label(step.to)]);
    }
    case 'unreached':
      return claims(true, [before.label(step.from)]);
    case 'round': {
      const rounds = Array.from({ length: position }, (_, nth) => lane.run.stepAt(nth + 1).kind === 'round');
      return claims(true, [rounds.filter(Boolean).length], [grid.cols - 1]);
    }
    case 'link':
      return step.weight === undefined
        ? claims(true)
        : claims(hasEdge(step.a, step.b, step.weight), [Number(step.weight)]);
    case 'find':
      return claims(after.pointsAt(step.from, step.to));
    case 'compress':
      return claims(before.pointsAt(step.node, step.old) && after.pointsAt(step.node, step.root));
    case 'same-set':
      return claims([step.a, step.b].every((node) => after.rootOf(node) === vertexOf(step.root)));
    case 'union': {
      const hangs = after.pointsAt(step.child, step.root);
      if (lane.notation.arrows === 'set-name') return claims(hangs, [grid.cols, step.childSize]);
      return claims(hangs, [before.sizeOf(step.root), before.sizeOf(step.child)], [after.sizeOf(step.root)]);
    }
    case 'union-by-rank':
      return claims(after.pointsAt(step.child, step.root), [before.label(step.child), after.label(step.root)]);
    case 'relabel': {
      const isChanged = vertexOf(step.held) === vertexOf(step.old);
      return claims(
        before.pointsAt(step.node, step.held) && after.pointsAt(step.node, isChanged ? step.new : step.held),
      );
    }
    case 'graft':
      return claims(before.pointsAt(step.child, step.old ?? step.child) && after.pointsAt(step.child, step.parent));
    case 'visit': {
      const isCall = lane.notation.order === 'deepest';
      const isDue = vertexOf((isCall ? after : before).front.cell) === vertexOf(step.cell);
      return step.place ? claims(isDue && after.isNewest(step.cell), [after.listed]) : claims(isDue);
    }
    case 'follow': {
      const found = before.role(step.to);
      const isAsSaid = {
        new: found === 'untouched' && after.pointsAt(step.to, step.from),
        seen: found !== 'untouched',
        waiting: found === 'frontier',
        'queued-again': found === 'frontier',
        open: found === 'frontier',
        'taken-for-cycle': found === 'settled',
      };
      return claims(hasEdge(step.from, step.to) && isAsSaid[step.outcome]);
    }
    case 'back-up':
      return claims(step.to ? vertexOf(after.front.cell) === vertexOf(step.to) : !after.front);
    case 'release': {
      const left = after.label(step.to);
      const isFreed = after.role(step.to) === 'frontier';
      return claims(hasEdge(step.from, step.to) && left === before.label(step.to) - 1 && isFreed === (left === 0), [
        left,
      ]);
    }
    case 'finish': {
      const answers = `${lane.ending.value.answer} ${answer.value}`.replaceAll('-', '−');
      return claims(true, [], [...numbersIn(answers), Infinity]);
    }
    default:
      return claims(true);
  }
}

for (const { problem, method } of graphMethods) {
  test(`${problem} ${method} says what its arrays show`, () => {
    const faults: string[] = [];
    let checked = 0;
    for (const { session } of workspacesFor(problem, method)) {
      const [lane] = session.lanes;
      for (const [nth, step] of [...lane.run].entries()) {
        const { holds, says, maySay } = claimsOf(step, nth + 1, session);
        for (language.value of ['ko', 'en'] as const) {
          const sentence = sentenceFor(session, lane, step, nth + 1);
          const given = numbersIn(sentence.replace(NAME, '').replace(/-(?=\d)/g, '−'));
          const isTrue =
            holds &&
            says.every((number) => given.includes(number)) &&
            given.every((number) => says.includes(number) || maySay.includes(number));
          if (!isTrue)
            faults.push(`${session.grid.pack()} step ${nth + 1}: ${sentence} (${holds}; ${says}; ${maySay})`);
          checked += 1;
        }
      }
    }
    expect(faults.slice(0, 4)).toEqual([]);
    expect(checked).toBeGreaterThan(100);
  });
}
