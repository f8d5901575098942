import { operand, plural } from '../../i18n/format.ts';
import { eul, eun, iga, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Shortest ladder',
    question: 'What is the shortest ladder that gets you from S to G?',
    legend: { value: 'height' },
    label: 'shortest ladder found to get here',
    level: (value) => `ladder ${value}`,
    answer: (value) => `The shortest ladder is **${value}**.`,
    begin: (cell) => `Standing at ${cell} takes no ladder, so it joins the queue with **0**.`,
    offer: ({ from, to, a, b, weight, isFree }, carried, offer) =>
      isFree
        ? `From ${from} to ${to} is not uphill (${a} to ${b}), so our ladder of **${offer}** is enough.`
        : `From ${from} to ${to} is a climb of ${b} − ${operand(a)} = ${weight}. Our ladder so far is ${carried}, so this way needs max(${carried}, ${weight}) = **${offer}**.`,
    guess: (value) => `is a ladder of **${value}** enough?`,
    passage: ({ from, to, a, b, weight, isFree }, limit, isAllowed) =>
      isFree
        ? `From ${from} to ${to} is not uphill (${a} to ${b}), so it needs no ladder.`
        : `From ${from} to ${to} is a climb of **${weight}**, ${isAllowed ? 'within' : 'too much for'} a ladder of ${limit}.`,
    enough: (answer, place) => `A ladder of **${answer}** is enough: this route’s hardest climb is ${place}.`,
    notLess: (failing, cells) =>
      `A ladder of ${failing} is too short: it reaches only the outlined ${plural(cells, 'cell')}, and every way out is a higher climb or a wall.`,
    methods: {
      dijkstra: {
        name: 'Dijkstra',
        about:
          'A route needs a ladder as long as its largest climb. Always continue from the cell that needs the shortest.',
      },
      bisect: {
        name: 'Binary search + BFS',
        about: 'Guess a length, run a BFS to check whether it is enough, and halve the range.',
      },
      undirected: {
        name: 'Union-find on differences',
        about:
          'It joins cells by height difference, as if going down needed a ladder too. A set means “reachable both ways”, but climbs are one-way.',
      },
      'settle-on-push': {
        name: 'Dijkstra, final on push',
        about:
          'It treats a cell as done once it is queued, as BFS may. But a later route can need a shorter ladder: a value is final only when popped.',
      },
    },
  },
  {
    name: '가장 짧은 사다리',
    question: 'S에서 G까지 가려면 사다리가 최소 얼마나 길어야 할까요?',
    legend: { value: '높이' },
    label: '여기까지 찾은 가장 짧은 사다리',
    level: (value) => `사다리 ${value}`,
    answer: (value) => `가장 짧은 사다리의 길이는 **${value}**입니다.`,
    begin: (cell) => `${cell}에 서 있는 데는 사다리가 필요 없으므로 **0**으로 큐에 넣습니다.`,
    offer: ({ from, to, a, b, weight, isFree }, carried, offer) =>
      isFree
        ? `${from}에서 ${ro(to)} 가는 길은 오르막이 아니므로(${a} → ${b}) 지금 사다리 ${ro(`**${offer}**`)} 충분합니다.`
        : `${from}에서 ${ro(to)} 가려면 ${b} − ${operand(a)} = ${weight}만큼 올라야 합니다. 지금 사다리가 ${carried}이므로 이 길에는 max(${carried}, ${weight}) = ${iga(`**${offer}**`)} 필요합니다.`,
    guess: (value) => `길이 **${value}**의 사다리로 충분할까요?`,
    passage: ({ from, to, a, b, weight, isFree }, limit, isAllowed) =>
      isFree
        ? `${from}에서 ${ro(to)} 가는 길은 오르막이 아닙니다(${a} → ${b}).`
        : `${from}에서 ${ro(to)} 가는 오르막 ${eun(`**${weight}**`)} 사다리 ${ro(limit)} 오를 수 ${isAllowed ? '있습니다' : '없습니다'}.`,
    enough: (answer, place) =>
      `사다리 ${ro(`**${answer}**`)} 충분합니다. 이 경로에서 가장 높은 오르막은 ${place}입니다.`,
    notLess: (failing, cells) =>
      `사다리 ${eul(failing)} 쓰면 테두리 안의 ${cells}칸까지만 갈 수 있습니다. 나가는 길은 모두 더 높은 오르막이거나 벽입니다.`,
    methods: {
      dijkstra: {
        name: '다익스트라',
        about: '필요한 사다리가 가장 짧은 칸부터 나아갑니다. 경로의 비용은 가장 높은 오르막입니다.',
      },
      bisect: { name: '이분 탐색 + BFS', about: '길이를 하나 정해 BFS로 가능한지 확인하고, 범위를 절반으로 줄입니다.' },
      undirected: {
        name: '높이 차로 유니온 파인드',
        about:
          '내려갈 때도 사다리가 필요한 것처럼 높이 차로 칸을 합칩니다. 같은 집합은 “양쪽으로 오갈 수 있다”는 뜻인데, 오르막에는 방향이 있습니다.',
      },
      'settle-on-push': {
        name: '넣을 때 확정하는 다익스트라',
        about:
          'BFS처럼 큐에 넣는 순간 방문 처리를 합니다. 하지만 나중에 더 좋은 길이 나올 수 있어서, 값은 꺼낼 때에야 확정됩니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'bottleneck',
  poster: { seed: 3 },
  hasLadder: true,
  words,
  examples: [
    example(
      'Out of the valley',
      '골짜기 탈출',
      '8,15,17,14,13,10,12,17,22,24,24/10,12,12,10,10,9,11,19,20,19,19/10,10,7,7,5,7,10,16,18,17,13/7,9,6,3,6,11,15,15,17,14,13/10,9,6,6,9,12,19,18,16,14,15/14,10,8,10,13,18,21,20,18,18,17/9,7,8,9,14,20,18,17,15,14,18',
    ),
    example('Round the walls', '벽 돌아가기', '3,4,x,9,8,7/2,6,x,7,x,9/4,5,7,6,x,8/x,9,12,14,x,10'),
    millionCells('hills'),
  ],
};
