// Finding a judge, and what it makes of a grid and its answer.

import type { Breach } from '../engine/index.ts';
import { plural } from '../i18n/format.ts';
import { messages } from '../i18n/language.ts';

const breaches: Record<Breach, string> = {
  size: 'size',
  values: 'values',
  'moved-ends': 'S or G is moved',
  'walled-ends': 'S or G is a wall',
  settings: 'the number of neighbours or of walls to break',
  'no-route': 'no route',
  'large-answer': 'the answer is too large',
  names: 'the vertices are numbered differently',
  direction: 'the direction of edges',
  'moved-start': 'the start is moved',
  loop: 'an edge from a vertex to itself',
  'repeated-edge': 'a repeated edge',
  'cut-off': 'a vertex cannot be reached',
};

const en = {
  choose: 'Choose a problem',
  find: 'Find a problem',
  findHint: 'The problem’s title, number or link',
  notHere: (name: string) =>
    name ? `${/^\d/.test(name) ? 'Problem ' : ''}${name} is not here.` : 'That problem is not here.',
  near: 'The closest matches:',
  tryTechnique: 'To find a similar problem, search for its technique, such as BFS or Dijkstra.',
  yourProblems: 'Your own problems',
  unnamed: 'Unnamed',
  nothingFound: 'Nothing here has that name. Try a number, or a technique such as BFS or Dijkstra.',

  statement: 'Problem statement',
  outside: (why: string) => `outside the problem’s limits (${why})`,
  breaches,
  cells: (moves: string) => `${moves === '0' ? 'cell' : 'cells'} (${plural(moves, 'move')})`,
  modulo: 'mod 10⁹ + 7',
  howManyCells: 'How many cells are on a shortest route, counting S and G?',
  inCells: (cells: string, moves: string) => `${plural(cells, 'cell')} (${plural(moves, 'move')})`,
  prints: {
    cells: (judge: string, output: string) => `${judge} counts cells, including S, so it expects **${output}**.`,
    word: (judge: string, output: string) => `In this case, ${judge} expects **${output}**.`,
    reply: (judge: string, output: string) => `For ${judge}, the output is **${output}**.`,
    modulo: (judge: string, output: string) => `Modulo 10⁹ + 7, as ${judge} asks, that is **${output}**.`,
  },
  caseOf: (nth: number, cases: number) => `Case ${nth} of ${cases}`,
  previousCase: 'Previous case',
  nextCase: 'Next case',
};

export const judgeText = messages(en, {
  choose: '문제 고르기',
  find: '문제 찾기',
  findHint: '문제의 제목, 번호 또는 링크',
  notHere: (name) => (name ? `${name}번 문제는 여기에 없습니다.` : '그 문제는 여기에 없습니다.'),
  near: '가장 가까운 문제:',
  tryTechnique: 'BFS나 다익스트라처럼 기법으로 비슷한 문제를 찾아보세요.',
  yourProblems: '직접 만든 문제',
  unnamed: '이름 없음',
  nothingFound: '그런 이름의 문제는 없습니다. 번호나 BFS, 다익스트라 같은 기법으로 찾아보세요.',

  statement: '문제 원문',
  outside: (why) => `문제의 제한을 벗어남(${why})`,
  breaches: {
    size: '크기',
    values: '값',
    'moved-ends': 'S나 G를 옮김',
    'walled-ends': '출발점이나 도착점이 벽',
    settings: '이동 방향이나 부술 수 있는 벽의 수',
    'no-route': '경로 없음',
    'large-answer': '답이 너무 큼',
    names: '정점 번호가 다름',
    direction: '간선의 방향',
    'moved-start': '시작 정점을 옮김',
    loop: '자기 자신으로 가는 간선',
    'repeated-edge': '중복 간선',
    'cut-off': '닿지 않는 정점',
  },
  cells: (moves) => `칸 (이동 ${moves}번)`,
  modulo: 'mod 10⁹ + 7',
  howManyCells: '최단 경로는 S와 G를 포함해 몇 칸일까요?',
  inCells: (cells, moves) => `${cells}칸(이동 ${moves}번)`,
  prints: {
    cells: (judge, output) => `${judge}번은 S를 포함한 칸 수를 묻기 때문에 출력은 **${output}**입니다.`,
    word: (judge, output) => `이때 ${judge}번의 출력은 **${output}**입니다.`,
    reply: (judge, output) => `${judge}번의 출력은 **${output}**입니다.`,
    modulo: (judge, output) => `${judge}번의 출력은 이를 10⁹ + 7로 나눈 나머지인 **${output}**입니다.`,
  },
  caseOf: (nth, cases) => `케이스 ${nth}/${cases}`,
  previousCase: '이전 케이스',
  nextCase: '다음 케이스',
});
