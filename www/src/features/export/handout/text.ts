// What is written on a handout.

import { messages } from '../../../i18n/language.ts';

const ACTIONS = {
  start: 'starting point is tried',
  take: 'entry is taken out',
  scan: 'cell is scanned',
  neighbour: 'neighbour is looked at',
  edge: 'edge is looked at',
  call: 'call begins',
  return: 'call returns',
  unionBegins: 'union begins',
  findBegins: 'find in the list begins',
  hop: 'move of a find',
  item: 'item is looked at by a union',
  unionEnds: 'union ends',
  edgeDecided: 'edge is kept or skipped',
  guessDecided: 'guess is decided',
};

/** What a step does, however it turns out. */
export type Action = keyof typeof ACTIONS;

const KOREAN_ACTIONS: typeof ACTIONS = {
  start: '시작점을 살핀',
  take: '항목을 꺼낸',
  scan: '칸을 훑은',
  neighbour: '이웃을 살핀',
  edge: '간선을 살핀',
  call: '호출이 시작된',
  return: '호출이 반환된',
  unionBegins: 'union을 시작한',
  findBegins: '목록의 find를 시작한',
  hop: 'find가 움직인',
  item: 'union이 원소를 살핀',
  unionEnds: 'union이 끝난',
  edgeDecided: '간선을 쓸지 정한',
  guessDecided: '시도의 결과가 나온',
};

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const ordinal = (count: number): string => `${count}${ENDINGS[ORDINALS.select(count)] ?? 'th'}`;

export const handoutText = messages(
  {
    name: 'Name',
    answerKey: 'Answer key',
    program: 'Follow the program',
    goOnWithProgram:
      'Continue from the first picture. Fill in the values after each step, and say what that step does.',
    picture: (nth: number) => `Picture ${nth}`,
    blank: 'A picture to fill in',
    marks: {
      grid: 'Each picture shows the grid just after a step, with the current cell outlined in black.',
      graph: 'Each picture shows the state just after a step, with the current vertex ringed in black.',
    },
    corners: (meaning: string) => `In a cell’s corner: ${meaning}.`,
    goOn: 'Continue from picture 1. Each heading counts from that picture, not from the start.',
    tasks: {
      search: 'In each blank grid, circle the current cell and shade the cells that have been reached.',
      sets: 'In each blank grid, draw a line round each set.',
      graph: 'In each blank picture, fill in the arrays and mark the edges that are in the tree.',
      kahn: 'In each blank picture, fill in the array and cross out the edges that have been taken away.',
      pairs: 'In each blank picture, fill in the arrays and draw the arrows.',
    },
    fillIn: (meaning: string) => `Fill in the box of each cell that has a number by then (${meaning}).`,
    explain: 'On the lines, say what the last step did, and why.',

    after: (count: number, action: Action) => `Just after the ${ordinal(count)} ${ACTIONS[action]}.`,
    afterLine: (line: string, times: number) =>
      `Just after ${line} has run ${times === 1 ? 'once' : `${times} times`}.`,
    afterOperation: (place: number) => `When operation ${place} in the list is done.`,
    atEnd: 'When the method has ended.',

    operations: 'The operations, in order',
    edges: 'The edges and their weights, in order',
    plainEdges: 'The edges, in order',
    values: (first: string) => `The exact values, starting at ${first}`,
    part: (first: string, last: string) => `The pictures show the part of the grid from ${first} to ${last}.`,
    fourNeighbours: 'Neighbours are looked at in this order: up, right, down, left.',
    eightNeighbours:
      'Neighbours are looked at in this order: up, right, down, left, up-right, down-right, down-left, up-left.',
    inGrid: 'Only those inside the grid count.',
    notWalls: 'Only those inside the grid count, and walls do not.',
    choices: 'Walls are chosen row by row, and a wall counts as a neighbour only while it is open.',
    sides: 'A side of the grid comes after the neighbours, if the cell touches it.',
    rowByRow: 'Cells are visited row by row, and those of equal value keep that order.',
    edgesOfGrid: 'Edges of equal weight go row by row: a cell’s edge to the right, and then its edge down.',
    estimate: (least: string, hasDiagonals: boolean, goal: string) =>
      `\`estimate(v)\` is ${least} × the ${hasDiagonals ? 'larger' : 'sum'} of the row distance and the column distance from v to G, which is at ${goal}.`,
    start: (vertex: string) => `The start is ${vertex}.`,
    edgesOfVertex: 'A vertex’s edges are taken in the order of the list.',
    byName: 'Vertices are sorted by name: numbers by their values, and then the rest alphabetically.',
    bothWays:
      'Each edge is looked at in the direction listed, and straight afterwards in the other direction. That counts as two looks.',
    equalEdges: 'Edges of equal weight keep the order of the list.',
    oldestFirst: 'If heap entries tie, the one that was added first leaves first.',
    newestFirst: 'If heap entries tie, the one that was added last leaves first.',
    staleCounts: 'An outdated entry stays in the heap, and counts when it is taken out.',
    hops: 'A find makes a move for each pointer that it follows or changes, and one if it begins at a root.',
    positions: (cells: string) => `The next positions are: ${cells}.`,

    earlier: (sentence: string) => `Before that: ${sentence}`,
    inHand: (place: number) => `This is number ${place} in the list.`,
    roundIs: (round: number) => `It is round ${round}.`,
    levelIs: (level: string) => `Now: ${level}.`,
    bounds: (low: string, high: string) => `\`lo\` is ${low} and \`hi\` is ${high}.`,
    guessIs: (question: string) => `The latest guess: ${question}`,
    waiting: (entries: string) => `Waiting, in order: ${entries}.`,
    calls: (entries: string) => `Calls that have not returned, the latest first: ${entries}.`,
    inLayer: (cell: string, layer: number) => `${cell} in layer ${layer}`,
    parents: (pointers: string) => `Parents: ${pointers}.`,

    tooManySteps: 'That is too many steps to work through on paper. Choose fewer.',
    tooWide: (cells: number) =>
      `These steps cover more than ${cells} rows or columns, which a sheet cannot show. Choose fewer, or a smaller grid.`,
    tooManyLayers: 'These steps use more layers than a sheet can show. Choose fewer, or a smaller grid.',
    graphTooLarge: (vertices: number, edges: number) =>
      `A blank handout holds at most ${vertices} vertices, and ${edges} edges or operations.`,
  },
  {
    name: '이름',
    answerKey: '정답',
    program: '프로그램 따라가기',
    goOnWithProgram: '첫 그림에서 이어서, 각 단계를 마친 뒤의 값을 채우고 그 단계가 한 일을 적으세요.',
    picture: (nth) => `그림 ${nth}`,
    blank: '채워 넣을 그림',
    marks: {
      grid: '그림은 각 단계를 마친 직후의 격자이고, 검은 테두리가 현재 칸입니다.',
      graph: '그림은 각 단계를 마친 직후의 상태이고, 검은 테두리가 현재 정점입니다.',
    },
    corners: (meaning) => `칸 모서리의 숫자: ${meaning}.`,
    goOn: '그림 1에서 이어서 진행하세요. 횟수는 그림 1 이후부터 셉니다.',
    tasks: {
      search: '빈 격자마다 현재 칸에 동그라미를 치고, 방문한 칸을 칠하세요.',
      sets: '빈 격자마다 집합을 하나씩 선으로 묶으세요.',
      graph: '빈 그림마다 배열을 채우고, 트리에 들어간 간선을 표시하세요.',
      kahn: '빈 그림마다 배열을 채우고, 지운 간선에 ×표를 하세요.',
      pairs: '빈 그림마다 배열을 채우고 화살표를 그리세요.',
    },
    fillIn: (meaning) => `그때까지 값이 정해진 칸의 빈칸(${meaning})을 채우세요.`,
    explain: '밑줄에는 마지막 단계에서 무엇을 왜 했는지 쓰세요.',

    after: (count, action) => `${count}번째로 ${KOREAN_ACTIONS[action]} 직후.`,
    afterLine: (line, times) => `${line} 줄을 ${times}번째로 실행한 직후.`,
    afterOperation: (place) => `목록의 ${place}번을 마친 직후.`,
    atEnd: '풀이가 끝난 뒤.',

    operations: '연산 목록(순서대로)',
    edges: '간선과 가중치 목록(순서대로)',
    plainEdges: '간선 목록(순서대로)',
    values: (first) => `${first}부터의 정확한 값`,
    part: (first, last) => `그림은 격자의 ${first}부터 ${last}까지입니다.`,
    fourNeighbours: '이웃은 위, 오른쪽, 아래, 왼쪽 순서로 봅니다.',
    eightNeighbours: '이웃은 위, 오른쪽, 아래, 왼쪽, 오른쪽 위, 오른쪽 아래, 왼쪽 아래, 왼쪽 위 순서로 봅니다.',
    inGrid: '격자 안의 칸만 셉니다.',
    notWalls: '격자 안의 칸만 세고, 벽은 세지 않습니다.',
    choices: '벽은 행 순서대로 고르고, 열려 있는 동안에만 이웃으로 셉니다.',
    sides: '칸이 격자의 변에 닿아 있으면 이웃 다음에 그 변을 봅니다.',
    rowByRow: '칸은 윗줄부터 왼쪽에서 오른쪽으로 보며, 값이 같을 때도 이 순서입니다.',
    edgesOfGrid: '가중치가 같은 간선은 윗줄의 칸부터, 칸마다 오른쪽 간선 다음에 아래쪽 간선 순서입니다.',
    estimate: (least, hasDiagonals, goal) =>
      `\`estimate(v)\`는 ${least} × (v와 G의 행 차이와 열 차이${hasDiagonals ? ' 중 큰 값' : '의 합'})이고, G는 ${goal}입니다.`,
    start: (vertex) => `시작 정점은 ${vertex}입니다.`,
    edgesOfVertex: '한 정점의 간선은 목록의 순서대로 봅니다.',
    byName: '정점은 이름순으로 정렬합니다. 숫자가 크기순으로 먼저 오고, 나머지는 사전순입니다.',
    bothWays: '간선마다 적힌 방향으로 본 뒤 곧바로 반대 방향으로 보며, 각각 한 번으로 셉니다.',
    equalEdges: '가중치가 같은 간선은 목록의 순서를 따릅니다.',
    oldestFirst: '우선순위가 같으면 힙에 먼저 들어간 항목이 먼저 나옵니다.',
    newestFirst: '우선순위가 같으면 힙에 나중에 들어간 항목이 먼저 나옵니다.',
    staleCounts: '낡은 항목도 힙에 남아 있고, 꺼낼 때 한 번으로 셉니다.',
    hops: 'find는 포인터를 하나 따라가거나 바꿀 때마다 한 번 움직이고, 루트에서 시작하면 한 번으로 셉니다.',
    positions: (cells) => `이어지는 위치: ${cells}.`,

    earlier: (sentence) => `그 전에: ${sentence}`,
    inHand: (place) => `지금은 목록의 ${place}번입니다.`,
    roundIs: (round) => `지금은 ${round}번째 라운드입니다.`,
    levelIs: (level) => `현재: ${level}.`,
    bounds: (low, high) => `\`lo\`는 ${low}, \`hi\`는 ${high}입니다.`,
    guessIs: (question) => `최근 시도: ${question}`,
    waiting: (entries) => `대기 순서: ${entries}.`,
    calls: (entries) => `진행 중인 호출(최근 것부터): ${entries}.`,
    inLayer: (cell, layer) => `레이어 ${layer}의 ${cell}`,
    parents: (pointers) => `부모: ${pointers}.`,

    tooManySteps: '종이에서 풀기에는 단계가 너무 많습니다. 범위를 줄이세요.',
    tooWide: (cells) =>
      `이 단계들은 ${cells}행 또는 ${cells}열보다 넓게 퍼져 있어 학습지에 담을 수 없습니다. 범위나 격자를 줄이세요.`,
    tooManyLayers: '이 단계들은 레이어를 너무 많이 써서 학습지에 담을 수 없습니다. 범위나 격자를 줄이세요.',
    graphTooLarge: (vertices, edges) =>
      `빈칸 학습지에는 정점을 ${vertices}개, 간선이나 연산을 ${edges}개까지 담을 수 있습니다.`,
  },
);
