// The words for what a method declares about itself. A value that the core gains fails the type check until it is here.

import type { Arrows, Finish, Notation, Quantity, Role, RoleMeaning } from '../engine/index.ts';
import { messages } from '../i18n/language.ts';
import { type ProblemId, required, wordsOf } from './index.ts';

interface QuantityWords {
  /** Its name as the number on a cell, given the problem's name for its value. */
  label?: (value: string) => string;
  /** The legend's line for that number, where its name does not say enough. */
  legend?: string;
  /** The heading over a structure's keys, where they need one. */
  heading?: string;
}

interface NotationWords {
  roles: Record<RoleMeaning | 'untouched', string>;
  quantities: Record<Quantity, QuantityWords>;
  finishes: Record<Finish, string>;
  arrows: Record<Arrows, string>;
  /** There are more sets than colours, so it must not say that one colour means one set. */
  setColours: string;
  alone: string;
}

export const notationText = messages<NotationWords>(
  {
    roles: {
      untouched: 'not visited',
      frontier: 'waiting its turn',
      improved: 'improved this round',
      'on-stack': 'call in progress',
      settled: 'settled',
      visited: 'visited',
      'dead-end': 'dead end',
      member: 'in a set',
      repeated: 'worked on again',
      'from-goal': 'visited from G',
      spared: 'BFS would have visited it',
      'holds-water': 'holds water',
      opened: 'opened wall',
      queued: 'in the queue',
      unmarked: 'in the queue, not yet marked',
      stacked: 'on the stack',
      listed: 'added to the order',
      open: 'call in progress',
      finished: 'call finished',
    },
    quantities: {
      value: { label: (value) => value },
      'value-and-estimate': { heading: 'cost + estimate' },
      estimate: { heading: 'estimate' },
      'moves-from-own-end': { label: () => 'moves from S or from G' },
      island: { label: (value) => value },
      'running-sum': { heading: 'sum so far' },
      'set-size': { label: () => 'size of its set', legend: 'size of the set, on its root' },
      rank: { label: () => 'rank', legend: 'rank of the tree, on its root' },
      visits: { label: () => 'times searched' },
      place: { label: () => 'position in the order' },
      'finishing-place': { label: () => 'order in which calls finished' },
      'in-degree': { label: () => 'incoming edges left (in-degree)' },
      height: {},
      weight: {},
    },
    finishes: {
      arrived: 'The search has reached its goal.',
      met: 'Both searches took cells nearest first, so they met on a shortest route.',
      joined: 'The two ends are now in one set.',
      'range-empty': 'The range is empty, so the best guess that worked is the answer.',
      exhausted: 'Nothing is left to do.',
    },
    arrows: {
      'from-parent': 'the way the search came',
      'to-parent': 'to the cells its number came from',
      pointer: 'points to its parent',
      'set-name': 'points to its id[]',
    },
    setColours: 'a set’s members share a colour',
    alone: 'alone in its set',
  },
  {
    roles: {
      untouched: '미방문',
      frontier: '차례를 기다림',
      improved: '이번 라운드에 갱신됨',
      'on-stack': '호출 진행 중',
      settled: '확정',
      visited: '방문함',
      'dead-end': '막다른 길',
      member: '집합에 속함',
      repeated: '중복 계산',
      'from-goal': 'G에서 방문함',
      spared: 'BFS였다면 방문했을 칸',
      'holds-water': '물이 고임',
      opened: '열어 둔 벽',
      queued: '큐에서 대기',
      unmarked: '방문 표시 없이 큐에서 대기',
      stacked: '스택에서 대기',
      listed: '순서에 들어감',
      open: '호출 진행 중',
      finished: '호출 끝남',
    },
    quantities: {
      value: { label: (value) => value },
      'value-and-estimate': { heading: '비용 + 추정값' },
      estimate: { heading: '추정값' },
      'moves-from-own-end': { label: () => 'S 또는 G에서의 이동 횟수' },
      island: { label: (value) => value },
      'running-sum': { heading: '지금까지의 합' },
      'set-size': { label: () => '집합의 크기', legend: '집합의 크기 (루트에 표시)' },
      rank: { label: () => '랭크', legend: '트리의 랭크 (루트에 표시)' },
      visits: { label: () => '탐색한 횟수' },
      place: { label: () => '순서 번호' },
      'finishing-place': { label: () => '호출이 끝난 순서' },
      'in-degree': { label: () => '남은 진입 차수' },
      height: {},
      weight: {},
    },
    finishes: {
      arrived: '목적지에 닿았습니다.',
      met: '양쪽 모두 가까운 칸부터 보았으므로, 최단 경로 위에서 만났습니다.',
      joined: '양 끝이 한 집합이 되었습니다.',
      'range-empty': '범위가 비었으므로 가능했던 값 중 가장 좋은 것이 답입니다.',
      exhausted: '더 할 일이 없습니다.',
    },
    arrows: {
      'from-parent': '탐색이 들어온 방향',
      'to-parent': '값을 가져온 칸 쪽',
      pointer: '부모를 가리킴',
      'set-name': 'id[]를 가리킴',
    },
    setColours: '한 집합은 한 색으로 표시',
    alone: '혼자인 집합',
  },
);

export function roleName({ roles }: Notation, role: Role): string {
  const meaning = role === 'untouched' ? role : roles.find(([declared]) => declared === role)?.[1];
  return notationText().roles[required(meaning, `the undeclared role ${role}`)];
}

/** What the method's number on a cell is, if it writes any. */
export function labelName(problem: ProblemId, { label }: Notation): string | undefined {
  return label && required(notationText().quantities[label].label, `${label} on a cell`)(wordsOf(problem).label);
}

/** The legend's line for the number on a cell. */
export function labelLegend(problem: ProblemId, notation: Notation): string | undefined {
  return notation.label && (notationText().quantities[notation.label].legend ?? labelName(problem, notation));
}

/** The legend's line for a role. Green means one thing, so compared methods use the name that is true of both. */
export function roleLegend(notation: Notation, role: Role, isCompared: boolean): string {
  const t = notationText();
  if (role === 'member') return t.setColours;
  return role === 'settled' && isCompared ? t.roles.visited : roleName(notation, role);
}

export const keyHeading = ({ key }: Notation): string | undefined => key && notationText().quantities[key].heading;

/** Whether the way by which a search came to a cell is a route from its start. */
export const hasRouteSoFar = (notation: Notation | undefined): boolean => notation?.arrows === 'from-parent';

/** Whether an image shades the method's settled cells by their numbers. */
export const hasShadedNumbers = ({ label }: Notation): boolean => label === 'value' || label === 'moves-from-own-end';
