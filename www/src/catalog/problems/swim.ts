import { plural } from '../../i18n/format.ts';
import { eun, iga, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Swim in rising water',
    question: 'How high must the water rise before you can swim from S to G?',
    legend: { value: 'height', water: 'water' },
    label: 'water level needed to get here',
    level: (value) => `water ${value}`,
    answer: (value) => `The water must rise to **${value}**.`,
    begin: (cell, value) => `The water must first cover ${cell} itself, so it joins the queue with **${value}**.`,
    offer: ({ from, to, b }, carried, offer) =>
      `Reaching ${from} takes water at ${carried}, and ${to} is ${b} high, so this way needs max(${carried}, ${b}) = **${offer}**.`,
    guess: (value) => `can we swim across with the water at **${value}**?`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${to} is **${b}** high, so water at ${limit} ${isAllowed ? 'covers it' : 'leaves it dry'}.`,
    arrival: (cell, level) => `The water stands at **${level}** and covers ${cell}. It starts as a pool of its own.`,
    enough: (answer, place) => `Water at **${answer}** is enough: this route’s highest cell is ${place}.`,
    notLess: (failing, cells) =>
      cells === '0'
        ? `At ${failing}, S itself is still dry.`
        : `Water at ${failing} is too low: from S you can swim only to the outlined ${plural(cells, 'cell')}.`,
    methods: {
      dijkstra: { name: 'Dijkstra', about: 'Always continue from the cell that needs the lowest water.' },
      'union-find': { name: 'Union-find', about: 'Flood cells lowest first and merge pools, until S and G share one.' },
      bisect: {
        name: 'Binary search + BFS',
        about: 'Guess a level, run a BFS to check whether it is enough, and halve the range.',
      },
    },
  },
  {
    name: '차오르는 물에서 헤엄치기',
    question: 'S에서 G까지 헤엄쳐 가려면 물이 얼마나 차올라야 할까요?',
    legend: { value: '높이', water: '물' },
    label: '여기까지 오는 데 필요한 수위',
    level: (value) => `수위 ${value}`,
    answer: (value) => `물이 **${value}**까지 차올라야 합니다.`,
    begin: (cell, value) => `먼저 ${iga(cell)} 잠겨야 하므로 ${ro(`**${value}**`)} 큐에 넣습니다.`,
    offer: ({ from, to, b }, carried, offer) =>
      `${from}까지 수위 ${iga(carried)} 필요하고 ${to}의 높이는 ${b}이므로, 이 길은 max(${carried}, ${b}) = **${offer}**입니다.`,
    guess: (value) => `수위 **${value}**에서 헤엄쳐 갈 수 있을까요?`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${eun(to)} 높이가 **${b}**이므로 수위 ${limit}에서 ${isAllowed ? '잠깁니다' : '잠기지 않습니다'}.`,
    arrival: (cell, level) => `수위 **${level}**에서 ${iga(cell)} 잠겨 혼자 웅덩이가 됩니다.`,
    enough: (answer, place) => `수위 ${ro(`**${answer}**`)} 충분합니다. 이 경로에서 가장 높은 칸은 ${place}입니다.`,
    notLess: (failing, cells) =>
      cells === '0'
        ? `수위 ${failing}에서는 S조차 잠기지 않습니다.`
        : `수위 ${failing}에서는 S의 웅덩이가 테두리 안의 ${cells}칸뿐이고, 둘레는 모두 마른 땅입니다.`,
    methods: {
      dijkstra: { name: '다익스트라', about: '필요한 수위가 가장 낮은 칸부터 나아갑니다.' },
      'union-find': {
        name: '유니온 파인드',
        about: 'S와 G가 한 웅덩이가 될 때까지 낮은 칸부터 잠기게 하며 웅덩이를 합칩니다.',
      },
      bisect: { name: '이분 탐색 + BFS', about: '수위를 하나 정해 BFS로 가능한지 확인하고, 범위를 절반으로 줄입니다.' },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'bottleneck',
  poster: { seed: 102, share: 0.8 },
  words,
  examples: [
    example(
      'Three pools',
      '세 웅덩이',
      '2,3,9,15,6,4,5,12/1,4,8,10,5,2,3,11/5,6,13,16,9,6,8,14/12,14,17,18,15,11,13,16/7,9,16,14,9,7,4,5/5,8,15,13,8,5,3,2',
    ),
    millionCells('hills'),
  ],
};
