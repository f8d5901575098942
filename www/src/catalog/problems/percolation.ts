import { plural } from '../../i18n/format.ts';
import { eun, iga } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Percolation',
    question: 'Cells open one by one. At which turn do open cells first connect the top to the bottom?',
    legend: { value: 'turn it opens', closed: 'closed' },
    label: 'turn',
    level: (value) => `turn ${value}`,
    answer: (value) => `Top and bottom first connect (the grid percolates) at turn **${value}**.`,
    never: 'The top **never** joins the bottom.',
    guess: (value) => `do top and bottom connect by turn **${value}**?`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${to} ${b === '∞' ? 'never opens' : `opens at turn ${b}`}, so at turn ${limit} it is **${isAllowed ? 'open' : 'closed'}**.`,
    arrival: (cell, level) => `Turn **${level}**: ${cell} opens. It starts as a set of its own.`,
    enough: (answer, place) => `At turn **${answer}** this path is open. Its last cell to open is ${place}.`,
    notLess: (failing, cells) =>
      cells === '0'
        ? `At turn ${failing} the top row is still closed.`
        : `At turn ${failing} the top reaches only the outlined ${plural(cells, 'cell')}, and every way out is closed.`,
    methods: {
      'union-find': {
        name: 'Union-find',
        about:
          'Join each cell to its open neighbours. With one extra node for the top and one for the bottom, the test is whether those two share a set.',
      },
      bisect: {
        name: 'Binary search + BFS',
        about: 'Guess a turn, run a BFS from the top row to check whether it reaches the bottom, and halve the range.',
      },
    },
  },
  {
    name: '퍼콜레이션',
    question: '칸이 하나씩 열립니다. 위와 아래가 처음 이어지는 것은 몇 번째일까요?',
    legend: { value: '열리는 차례', closed: '닫힘' },
    label: '차례',
    level: (value) => `${value}번째`,
    answer: (value) => `**${value}**번째에 위와 아래가 이어집니다.`,
    never: '위와 아래는 **끝내 이어지지 않습니다**.',
    guess: (value) => `**${value}**번째까지 열면 이어질까요?`,
    passage: ({ to, b }, limit, isAllowed) =>
      `${eun(to)} ${b === '∞' ? '열리지 않으므로' : `${b}번째에 열리므로`} ${limit}번째에는 **${isAllowed ? '열려' : '닫혀'}** 있습니다.`,
    arrival: (cell, level) => `**${level}**번째로 ${iga(cell)} 열립니다. 일단 혼자 한 집합이 됩니다.`,
    enough: (answer, place) => `**${answer}**번째에는 이 길이 열려 있습니다. 마지막에 열리는 칸은 ${place}입니다.`,
    notLess: (failing, cells) =>
      cells === '0'
        ? `${failing}번째에는 맨 윗줄이 아직 모두 닫혀 있습니다.`
        : `${failing}번째에는 위에서 테두리 안의 ${cells}칸까지만 닿고, 둘레는 모두 닫혀 있습니다.`,
    methods: {
      'union-find': {
        name: '유니온 파인드',
        about:
          '열린 칸을 열린 이웃과 합칩니다. 위와 아래에 가상 노드를 하나씩 두면 그 둘이 같은 집합인지만 보면 됩니다.',
      },
      bisect: {
        name: '이분 탐색 + BFS',
        about: '차례를 하나 정해 맨 윗줄에서 BFS로 이어지는지 확인하고, 범위를 절반으로 줄입니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'connectivity',
  poster: { shape: 'noise', share: 0.9 },
  place: 2,
  words,
  examples: [
    example('Seven by seven', '7×7', ['noise', 7, 7, 3]),
    example('Only at corners', '대각선으로만', '1,6,2/6,3,6/4,6,5;days:5'),
    example('Near the threshold', '임계점 근처', ['noise', 60, 60, 1]),
    millionCells('noise'),
  ],
};
