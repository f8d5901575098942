// Judges that want more than a problem's answer: what each asks, and what its output is made from.

import type { Asked, JudgeInfo, Output, Reply } from '../engine/index.ts';
import { amount, figure } from '../i18n/format.ts';
import { messages } from '../i18n/language.ts';

const LONGEST_REPLY = 28;

interface Words {
  question: (asked: Asked) => string;
  /** `parts` is the start of a list, and `output` is the judge's. */
  from?: (parts: string, output: string) => string;
}

type Asking = Exclude<
  Output,
  'plain' | 'or-minus-one' | 'cells' | 'cells-or-minus-one' | 'numbered' | 'modulo' | 'list' | 'or-impossible'
>;

const sizes = (parts: string): string => `island sizes: ${parts}`;
const sizesKo = (parts: string): string => `섬의 크기: ${parts}`;

const words = messages<Record<Asking, Words>>(
  {
    areas: { question: () => 'How many islands are there, and how large is each?', from: sizes },
    'count-and-largest': { question: () => 'How many islands are there, and how large is the largest?', from: sizes },
    largest: { question: () => 'How large is the largest island?', from: sizes },
    moves: { question: () => 'How many moves is each cell from the nearest source?' },
    reached: {
      question: ({ first }) => `How many other items end up in the set of ${first}?`,
      from: (parts) => `they are ${parts}`,
    },
    'same-sets': {
      question: () => 'For each query, are its two items in the same set at that moment?',
      from: (parts) => `for ${parts}`,
    },
    'one-set': {
      question: () => 'Are all the places in the travel plan connected?',
      from: (parts) => `the plan: ${parts}`,
    },
    'closing-edge': { question: () => 'Which is the first pair whose items are already in the same set?' },
    visits: { question: ({ start }) => `In what order do DFS, and then BFS, visit the vertices from ${start}?` },
    parents: {
      question: ({ start }) => `What is each vertex’s parent, with ${start} as the root?`,
      from: (parts) => `the parents of ${parts}`,
    },
    acyclic: {
      question: () => 'Can the vertices be ordered so that every edge points forwards?',
      from: (parts) => `one order: ${parts}`,
    },
    distances: { question: ({ start }) => `How far is each vertex from ${start}?` },
    'distances-or-cycle': {
      question: ({ start }) => `How far is each other vertex from ${start}, or can a negative cycle be reached?`,
    },
    'to-goal': { question: ({ start, goal }) => `How far is it from ${start} to ${goal}?` },
    'at-limit': {
      question: ({ start, limit }) => `Which vertices are at a distance of exactly ${limit} from ${start}?`,
    },
    'within-limit': {
      question: ({ start, limit }) =>
        `How many vertices are within a distance of ${figure(String(limit))} from ${start}?`,
      from: (parts) => `they are ${parts}`,
    },
    farthest: {
      question: ({ start }) => `How many vertices are the farthest from ${start}?`,
      from: (parts) => `the farthest: ${parts}`,
    },
    'last-arrival': {
      question: ({ start }) => `How far from ${start} is the farthest vertex?`,
      from: (parts, output) => (output === '-1' ? `no route to ${parts}` : `the farthest: ${parts}`),
    },
  },
  {
    areas: { question: () => '섬은 몇 개이고, 각각의 크기는 얼마일까요?', from: sizesKo },
    'count-and-largest': { question: () => '섬은 몇 개이고, 가장 큰 섬의 크기는 얼마일까요?', from: sizesKo },
    largest: { question: () => '가장 큰 섬의 크기는 얼마일까요?', from: sizesKo },
    moves: { question: () => '각 칸은 가장 가까운 시작점에서 몇 번 이동해야 닿을까요?' },
    reached: {
      question: ({ first }) => `${first}번과 같은 집합에 속하는 다른 원소는 몇 개일까요?`,
      from: (parts) => `원소: ${parts}`,
    },
    'same-sets': {
      question: () => '쿼리마다, 두 원소는 그 시점에 같은 집합에 있을까요?',
      from: (parts) => `쿼리: ${parts}`,
    },
    'one-set': { question: () => '여행 계획에 있는 곳이 모두 연결되어 있을까요?', from: (parts) => `계획: ${parts}` },
    'closing-edge': { question: () => '이미 같은 집합에 있는 두 원소를 처음으로 잇는 쌍은 무엇일까요?' },
    visits: { question: ({ start }) => `정점 ${start}에서 DFS와 BFS는 각각 어떤 순서로 방문할까요?` },
    parents: {
      question: ({ start }) => `루트가 ${start}일 때 각 정점의 부모는 무엇일까요?`,
      from: (parts) => `차례로 ${parts}의 부모`,
    },
    acyclic: { question: () => '모든 간선이 앞으로 향하는 순서가 있을까요?', from: (parts) => `순서의 예: ${parts}` },
    distances: { question: ({ start }) => `정점 ${start}에서 각 정점까지의 거리는 얼마일까요?` },
    'distances-or-cycle': {
      question: ({ start }) => `음수 사이클에 닿지 않는다면, 정점 ${start}에서 다른 정점까지의 거리는 얼마일까요?`,
    },
    'to-goal': { question: ({ start, goal }) => `정점 ${start}에서 ${goal}까지의 거리는 얼마일까요?` },
    'at-limit': { question: ({ start, limit }) => `정점 ${start}에서 거리가 정확히 ${limit}인 정점은 무엇일까요?` },
    'within-limit': {
      question: ({ start, limit }) => `정점 ${start}에서 거리가 ${figure(String(limit))} 이하인 정점은 몇 개일까요?`,
      from: (parts) => `정점: ${parts}`,
    },
    farthest: {
      question: ({ start }) => `정점 ${start}에서 가장 먼 정점은 몇 개일까요?`,
      from: (parts) => `가장 먼 정점: ${parts}`,
    },
    'last-arrival': {
      question: ({ start }) => `정점 ${start}에서 가장 먼 정점까지의 거리는 얼마일까요?`,
      from: (parts, output) => (output === '-1' ? `닿지 않는 정점: ${parts}` : `가장 먼 정점: ${parts}`),
    },
  },
);

const text = messages({ inAll: (count: string) => `${count} in all` }, { inAll: (count) => `모두 ${count}개` });

const wordsFor = (judge: JudgeInfo | undefined): Words | undefined =>
  (words() as Partial<Record<Output, Words>>)[judge?.output ?? 'plain'];

/** The judge's own question, where it asks another than its problem does. */
export const ownQuestion = (judge: JudgeInfo | undefined, asked: () => Asked): string | undefined =>
  wordsFor(judge)?.question(asked());

/** The start of an output on one line. Where each of its lines is a list, a slash keeps them apart. */
export function shortReply(judge: JudgeInfo | undefined, { output }: Reply): { text: string; isCut: boolean } {
  const isCut = output.length > LONGEST_REPLY;
  const start = isCut ? `${output.slice(0, LONGEST_REPLY).replace(/[ ,\n][^ ,\n]*$/, '')} …` : output;
  const hasLists = judge?.output === 'visits' || judge?.output === 'moves';
  return { text: start.replaceAll('\n', hasLists ? ' / ' : ' '), isCut };
}

/** What an output is made from, such as the sizes of the islands. */
export function madeFrom(judge: JudgeInfo | undefined, { parts, count, output }: Reply): string | undefined {
  if (judge?.output === 'visits') return 'DFS / BFS';
  const more = count > parts.length ? `, … ${text().inAll(amount(count))}` : '';
  return count === 0 ? undefined : wordsFor(judge)?.from?.(`${parts.join(', ')}${more}`, output);
}
