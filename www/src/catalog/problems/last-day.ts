import { eun, iga, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const floods = (cell: string, day: string): string =>
  day === '0'
    ? `${cell} is water from the start. It begins as a set of its own.`
    : `Day **${day}**: ${cell} floods. It starts as a set of its own.`;
const floodsInKorean = (cell: string, day: string): string =>
  day === '0'
    ? `${eun(cell)} 처음부터 물입니다. 일단 혼자 한 집합이 됩니다.`
    : `**${day}**일째에 ${iga(cell)} 잠깁니다. 일단 혼자 한 집합이 됩니다.`;
const fate = (day: string): string => (day === '∞' ? 'never floods' : `floods on day ${day}`);
const fateInKorean = (day: string): string => (day === '∞' ? '잠기지 않으므로' : `${day}일째에 잠기므로`);
/** The last day on which a cell is dry, from the day that it shows. */
const lastDry = (day: string): string => (day === '∞' ? day : `${day} − 1`);

const words = messages<ProblemWords>(
  {
    name: 'Last day to cross',
    question: 'One cell floods each day. What is the last day you can walk from top to bottom?',
    legend: { value: 'day it floods', water: 'water' },
    label: 'last day it can be reached',
    level: (value) => `day ${value}`,
    answer: (value) => `The last day with a crossing is day **${value}**.`,
    never: 'Even on day 0 there is no crossing: the answer is **never**.',
    always: 'One crossing never floods: the answer is **always**.',
    begin: (cell, value, day) =>
      day === '∞'
        ? `${cell} is in the top row and never floods, so it joins the queue with the flood’s last day, **${value}**.`
        : `${cell} is in the top row and stays dry through day **${value}**, so it joins the queue with that value.`,
    offer: ({ from, to, b }, carried, offer) =>
      `The way to ${from} lasts through day ${carried}, and ${to} ${fate(b)}, so this way lasts through min(${carried}, ${lastDry(b)}) = **${offer}**.`,
    guess: (value) => `can we still cross on day **${value}**?`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${to} ${fate(b)}, so on day ${limit} it is **${isAllowed ? 'dry' : 'water'}**.`,
    arrival: (cell, level, day) =>
      day === '∞'
        ? `${cell} never floods, so it is land even on day **${level}**. It starts as a set of its own.`
        : `Back to day **${level}**: ${cell} is dry land again. It starts as a set of its own.`,
    enough: (answer, place) => `On day **${answer}** this crossing is still dry. Its first cell to flood is ${place}.`,
    notLess: (failing) =>
      `On day ${failing} this wall of water joins the left and right edges. You cannot walk through it, even where cells touch only diagonally.`,
    methods: {
      'union-find': {
        name: 'Union-find, backwards',
        about: 'Sets can merge but not split, so run time backwards: land returns and merges until top meets bottom.',
      },
      'water-wall': {
        name: 'Union-find on water',
        about: 'Run time forwards and merge water, diagonals included, until the left bank meets the right.',
        arrival: floods,
      },
      bisect: {
        name: 'Binary search + BFS',
        about: 'Guess a day, run a BFS from the top row to check whether there is a crossing, and halve the range.',
      },
      dijkstra: {
        name: 'Dijkstra',
        about: 'A route lasts until its first cell floods. Always continue from the cell whose route lasts longest.',
      },
      'bisect-revisit': {
        name: 'A new BFS from each top cell',
        about:
          'It clears the visited set for each top cell, so a failing guess can search the same land once for every column. That is wasted: those cells have already failed.',
      },
      'water-4': {
        name: 'Water without diagonals',
        about:
          'It joins water only up, down, left and right. But walkers cannot cut corners, so water that touches diagonally blocks them too.',
        arrival: floods,
      },
      'never-up': {
        name: 'BFS that never steps up',
        about:
          'It assumes that a way down never needs a step up. But a crossing may have to double back round the water.',
      },
    },
  },
  {
    name: '건널 수 있는 마지막 날',
    question: '하루에 한 칸씩 잠깁니다. 위에서 아래로 건널 수 있는 마지막 날은 언제일까요?',
    legend: { value: '잠기는 날', water: '물' },
    label: '갈 수 있는 마지막 날',
    level: (value) => `${value}일째`,
    answer: (value) => `건널 수 있는 마지막 날은 **${value}**일째입니다.`,
    never: '0일째에도 건널 수 없습니다. 답은 **불가능**입니다.',
    always: '끝까지 잠기지 않는 길이 있으므로 **항상** 건널 수 있습니다.',
    begin: (cell, value, day) =>
      day === '∞'
        ? `맨 윗줄의 ${eun(cell)} 잠기지 않으므로 마지막 날인 ${ro(`**${value}**`)} 큐에 넣습니다.`
        : `맨 윗줄의 ${eun(cell)} **${value}**일째까지 마른 땅이므로 그 값으로 큐에 넣습니다.`,
    offer: ({ from, to, b }, carried, offer) =>
      `${from}까지의 길은 ${carried}일째까지 버티고 ${eun(to)} ${fateInKorean(b)}, 이 길은 min(${carried}, ${lastDry(b)}) = **${offer}**일째까지 버팁니다.`,
    guess: (value) => `**${value}**일째에도 건널 수 있을까요?`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${eun(to)} ${fateInKorean(b)} ${limit}일째에는 **${isAllowed ? '마른 땅' : '물'}**입니다.`,
    arrival: (cell, level, day) =>
      day === '∞'
        ? `${eun(cell)} 잠기지 않으므로 **${level}**일째에도 땅입니다. 일단 혼자 한 집합입니다.`
        : `**${level}**일째로 되감으면 ${iga(cell)} 다시 땅이 됩니다. 일단 혼자 한 집합입니다.`,
    enough: (answer, place) =>
      `**${answer}**일째에는 이 길이 아직 말라 있습니다. 가장 먼저 잠기는 칸은 ${place}입니다.`,
    notLess: (failing) =>
      `${failing}일째에는 이 물의 벽이 양쪽 기슭을 잇습니다. 대각선으로만 닿은 곳도 지나갈 수 없습니다.`,
    methods: {
      'union-find': {
        name: '거꾸로 유니온 파인드',
        about: '집합은 합칠 수만 있으므로 시간을 거꾸로 돌립니다. 위와 아래가 이어질 때까지 땅을 되살려 합칩니다.',
      },
      'water-wall': {
        name: '물을 유니온 파인드',
        about: '시간 순서대로, 왼쪽과 오른쪽 기슭이 이어질 때까지 대각선을 포함해 물을 합칩니다.',
        arrival: floodsInKorean,
      },
      bisect: {
        name: '이분 탐색 + BFS',
        about: '날짜를 하나 정해 맨 윗줄에서 BFS로 건널 수 있는지 확인하고, 범위를 절반으로 줄입니다.',
      },
      dijkstra: {
        name: '다익스트라',
        about: '길은 그 위의 칸이 하나라도 잠기면 끊깁니다. 가장 오래 버티는 길부터 나아갑니다.',
      },
      'bisect-revisit': {
        name: '시작 칸마다 새로 BFS',
        about:
          '시작 칸마다 방문 배열을 초기화해서, 실패할 때 같은 땅을 열의 수만큼 다시 돕니다. 이미 실패한 칸에서 성공할 수는 없습니다.',
      },
      'water-4': {
        name: '대각선 없이 물 합치기',
        about:
          '물을 상하좌우로만 합칩니다. 하지만 사람은 대각선으로 빠져나갈 수 없으므로 대각선으로 닿은 물도 길을 막습니다.',
        arrival: floodsInKorean,
      },
      'never-up': {
        name: '위로 가지 않는 BFS',
        about: '내려가는 길에 위로 갈 일은 없다고 가정합니다. 하지만 물을 피해 되돌아 올라가야 할 수도 있습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'connectivity',
  poster: { shape: 'noise', share: 0.85 },
  place: 1,
  words,
  examples: [
    example(
      'A winding crossing',
      '구불구불한 길',
      '9,38,27,4,15,33,12,41/2,21,44,30,7,36,25,18/31,6,13,47,1,10,39,3/42,23,16,29,45,34,5,28/11,37,8,19,14,48,20,40/26,43,17,32,22,35,46,24;days:48',
    ),
    millionCells('hills'),
  ],
};
