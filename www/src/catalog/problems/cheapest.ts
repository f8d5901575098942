import { eul, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Cheapest route',
    question: 'Each cell has a cost. What is the lowest total cost from S to G?',
    legend: { value: 'cost' },
    label: 'lowest cost found to get here',
    level: (value) => `cost ${value}`,
    answer: (value) => `The cheapest route costs **${value}**.`,
    begin: (cell, value) => `Every route pays for ${cell} itself, so it joins the queue with **${value}**.`,
    offer: ({ from, to, b }, carried, offer) =>
      `Reaching ${from} costs ${carried}, and entering ${to} costs ${b}, which makes ${carried} + ${b} = **${offer}**.`,
    methods: {
      dijkstra: { name: 'Dijkstra', about: 'Always continue from the cell that is cheapest to reach.' },
      'a-star': {
        name: 'A*',
        about:
          'Dijkstra, plus an estimate of the cost still to come: the cheapest cell’s cost × the number of moves to G.',
        begin: (cell, value) => `Every route pays for ${cell} itself, so its cost is **${value}**.`,
      },
      'right-down': {
        name: 'Only right and down',
        about:
          'It never moves up or left, like the usual DP solution. But the cheapest route may have to turn back to avoid expensive cells.',
      },
    },
  },
  {
    name: '최소 비용 경로',
    question: 'S에서 G까지 지나는 칸의 합은 최소 얼마일까요?',
    legend: { value: '비용' },
    label: '여기까지 찾은 최소 비용',
    level: (value) => `비용 ${value}`,
    answer: (value) => `최소 비용은 **${value}**입니다.`,
    begin: (cell, value) => `모든 경로가 ${cell}의 비용을 내므로 ${ro(`**${value}**`)} 큐에 넣습니다.`,
    offer: ({ from, to, b }, carried, offer) =>
      `${from}까지의 비용 ${carried}에 ${to}의 비용을 더하면 ${carried} + ${b} = **${offer}**입니다.`,
    methods: {
      dijkstra: { name: '다익스트라', about: '가장 적은 비용으로 닿는 칸부터 나아갑니다.' },
      'a-star': {
        name: 'A*',
        about: '남은 비용의 추정값(가장 작은 칸 × G까지의 맨해튼 거리)을 더해 순서를 정하는 다익스트라입니다.',
        begin: (cell, value) => `모든 경로가 ${eul(cell)} 지나므로 비용은 **${value}**부터 시작합니다.`,
      },
      'right-down': {
        name: '오른쪽과 아래로만',
        about:
          '흔한 DP 풀이처럼 위나 왼쪽으로는 가지 않습니다. 하지만 가장 싼 경로는 비싼 칸을 피해 되돌아갈 수도 있습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'sums',
  poster: { seed: 5 },
  words,
  examples: [
    example(
      'Round the marsh',
      '늪 돌아가기',
      '3,3,3,4,3,3,4,3,3,4/3,4,3,3,9,9,3,3,4,3/4,3,3,3,9,9,9,3,3,3/3,3,3,4,9,9,9,3,3,4/3,4,3,3,9,9,9,3,4,3/4,3,3,3,3,4,3,3,3,3/3,3,4,3,3,3,4,3,3,4;start:4,3;goal:3,9',
    ),
    millionCells('hills'),
  ],
};
