import { plural } from '../../i18n/format.ts';
import { eul, eun, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Highest low point',
    question: 'From S to G, how high can the route’s lowest cell be?',
    legend: { value: 'height', closed: 'below the limit' },
    label: 'highest low point found to get here',
    level: (value) => `limit ${value}`,
    answer: (value) => `The best route never drops below **${value}**.`,
    begin: (cell, value) => `Every route includes ${cell} itself, so it joins the queue with **${value}**.`,
    offer: ({ from, to, b }, carried, offer) =>
      `The lowest point on the way to ${from} is ${carried}, and ${to} is ${b} high, so this way’s low point is min(${carried}, ${b}) = **${offer}**.`,
    guess: (value) => `is there a route that never drops below **${value}**?`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${to} is **${b}** high, ${isAllowed ? 'not below' : 'below'} the limit of ${limit}.`,
    arrival: (cell, level) =>
      `The lower limit is now **${level}**, which allows ${cell}. It starts as a set of its own.`,
    enough: (answer, place) => `A lower limit of **${answer}** works: this route’s lowest cell is ${place}.`,
    notLess: (failing, cells) =>
      cells === '0'
        ? `S itself is below ${failing}.`
        : `A limit of ${failing} does not: S reaches only the outlined ${plural(cells, 'cell')}, and every way out is lower or a wall.`,
    methods: {
      dijkstra: { name: 'Dijkstra', about: 'Always continue from the cell whose route has the highest low point.' },
      'union-find': {
        name: 'Union-find',
        about: 'Add cells from the highest down and merge neighbours, until S and G share a set.',
      },
      bisect: {
        name: 'Binary search + BFS',
        about: 'Guess a lower limit, run a BFS to check whether a route stays on or above it, and halve the range.',
      },
    },
  },
  {
    name: '최솟값이 가장 큰 경로',
    question: 'S에서 G까지, 경로의 가장 낮은 칸을 얼마까지 높일 수 있을까요?',
    legend: { value: '높이', closed: '하한 미만' },
    label: '여기까지 찾은 가장 높은 최저점',
    level: (value) => `하한 ${value}`,
    answer: (value) => `가장 좋은 경로는 **${value}** 아래로 내려가지 않습니다.`,
    begin: (cell, value) => `모든 경로가 ${eul(cell)} 지나므로 ${ro(`**${value}**`)} 큐에 넣습니다.`,
    offer: ({ from, to, b }, carried, offer) =>
      `${from}까지의 최저점은 ${carried}, ${to}의 높이는 ${b}이므로 이 길의 최저점은 min(${carried}, ${b}) = **${offer}**입니다.`,
    guess: (value) => `**${value}** 아래로 내려가지 않는 경로가 있을까요?`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${to}의 높이 ${eun(`**${b}**`)} 하한 ${limit}${isAllowed ? ' 이상입니다' : '보다 낮습니다'}.`,
    arrival: (cell, level) => `하한이 **${level}**이므로 ${eul(cell)} 쓸 수 있습니다. 일단 혼자 한 집합이 됩니다.`,
    enough: (answer, place) => `하한 ${eun(`**${answer}**`)} 가능합니다. 이 경로에서 가장 낮은 칸은 ${place}입니다.`,
    notLess: (failing, cells) =>
      cells === '0'
        ? `S부터가 ${failing}보다 낮습니다.`
        : `하한 ${failing}에서는 테두리 안의 ${cells}칸까지만 갈 수 있습니다. 둘레는 모두 더 낮거나 벽입니다.`,
    methods: {
      dijkstra: { name: '다익스트라', about: '경로의 최저점이 가장 높은 칸부터 나아갑니다.' },
      'union-find': { name: '유니온 파인드', about: 'S와 G가 한 집합이 될 때까지 높은 칸부터 넣으며 합칩니다.' },
      bisect: { name: '이분 탐색 + BFS', about: '하한을 하나 정해 BFS로 가능한지 확인하고, 범위를 절반으로 줄입니다.' },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'bottleneck',
  poster: { seed: 8, share: 0.9 },
  words,
  examples: [
    example(
      'Along the ridge',
      '능선 따라가기',
      '17,15,9,4,12,15,14,6/16,14,11,8,13,18,16,7/12,10,5,3,9,12,10,4/6,4,2,1,4,7,5,3/11,9,3,5,10,12,14,15/13,10,4,6,11,13,16,18',
    ),
    millionCells('hills'),
  ],
};
