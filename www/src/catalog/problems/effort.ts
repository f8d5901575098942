import { operand, plural } from '../../i18n/format.ts';
import { eun, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Least effort',
    question: 'Effort is a route’s largest height difference in one step. What is the least from S to G?',
    legend: { value: 'height' },
    label: 'least effort found to get here',
    level: (value) => `effort ${value}`,
    answer: (value) => `The least effort is **${value}**.`,
    begin: (cell) => `Standing at ${cell} takes no effort, so it joins the queue with **0**.`,
    offer: ({ from, to, a, b, weight }, carried, offer) =>
      `From ${from} to ${to} the height changes by |${b} − ${operand(a)}| = ${weight}. The effort so far is ${carried}, so this way takes max(${carried}, ${weight}) = **${offer}**.`,
    guess: (value) => `is an effort of **${value}** enough?`,
    passage: ({ from, to, weight }, limit, isAllowed) =>
      `From ${from} to ${to} the height changes by **${weight}**, ${isAllowed ? 'within' : 'more than'} the effort of ${limit}.`,
    enough: (answer, place) => `An effort of **${answer}** is enough: this route’s largest difference is ${place}.`,
    notLess: (failing, cells) =>
      `An effort of ${failing} is not enough: it reaches only the outlined ${plural(cells, 'cell')}, and every way out is steeper or a wall.`,
    methods: {
      dijkstra: { name: 'Dijkstra', about: 'Always continue from the cell that takes the least effort to reach.' },
      'union-find': {
        name: 'Union-find (Kruskal)',
        about:
          'Join neighbours, smallest difference first, until S and G share a set. A difference is the same both ways.',
      },
      bisect: {
        name: 'Binary search + BFS',
        about: 'Guess an effort, run a BFS to check whether it is enough, and halve the range.',
      },
    },
  },
  {
    name: '최소 노력 경로',
    question: '한 걸음의 높이 차 중 최댓값이 노력입니다. S에서 G까지의 최소 노력은 얼마일까요?',
    legend: { value: '높이' },
    label: '여기까지 찾은 최소 노력',
    level: (value) => `노력 ${value}`,
    answer: (value) => `최소 노력은 **${value}**입니다.`,
    begin: (cell) => `${cell}에 서 있는 데는 노력이 들지 않으므로 **0**으로 큐에 넣습니다.`,
    offer: ({ from, to, a, b, weight }, carried, offer) =>
      `${from}에서 ${ro(to)} 갈 때 높이 차는 |${b} − ${operand(a)}| = ${weight}입니다. 지금까지의 노력이 ${carried}이므로 이 길은 max(${carried}, ${weight}) = **${offer}**입니다.`,
    guess: (value) => `노력 ${ro(`**${value}**`)} 충분할까요?`,
    passage: ({ from, to, weight }, limit, isAllowed) =>
      `${from}에서 ${ro(to)} 갈 때의 높이 차 ${eun(`**${weight}**`)} ${limit}${isAllowed ? ' 이하입니다' : '보다 큽니다'}.`,
    enough: (answer, place) =>
      `노력 ${ro(`**${answer}**`)} 충분합니다. 이 경로에서 높이 차가 가장 큰 곳은 ${place}입니다.`,
    notLess: (failing, cells) =>
      `노력 ${ro(failing)}는 테두리 안의 ${cells}칸까지만 갈 수 있습니다. 나가는 길은 모두 더 가파르거나 벽입니다.`,
    methods: {
      dijkstra: { name: '다익스트라', about: '가장 적은 노력으로 닿는 칸부터 나아갑니다.' },
      'union-find': {
        name: '유니온 파인드 (크루스칼)',
        about: 'S와 G가 한 집합이 될 때까지 높이 차가 작은 이웃부터 합칩니다. 높이 차는 양방향이 같습니다.',
      },
      bisect: { name: '이분 탐색 + BFS', about: '노력을 하나 정해 BFS로 가능한지 확인하고, 범위를 절반으로 줄입니다.' },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'bottleneck',
  poster: { seed: 4, method: 'union-find', share: 0.8 },
  words,
  examples: [
    example(
      'The long way round',
      '돌아가는 길',
      '2,3,9,12,13,14,12/3,4,10,11,20,21,11/9,5,15,9,19,12,10/12,6,7,8,18,13,3/14,13,16,20,17,11,9',
    ),
    millionCells('hills'),
  ],
};
