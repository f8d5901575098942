import { eul, eun, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import { example, millionCells, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Rainwater',
    question: 'How much water stays on this land after rain? It runs off at the edges.',
    legend: { value: 'height' },
    label: 'water level (or height, if dry)',
    level: (value) => `level ${value}`,
    answer: (value) => `The water adds up to **${value}**.`,
    begin: (cell, value) =>
      `${cell} is on the edge, so it holds no water: it joins the queue at its own height, **${value}**.`,
    settle: (cell, value) =>
      `${cell} leaves the queue at **${value}**, the lowest point of the rim. Water inside the rim cannot escape any lower.`,
    offer: ({ from, to, b }, carried, offer) =>
      `Water on ${to} can run off over ${from} at ${carried}, and its own height is ${b}: max(${carried}, ${b}) = **${offer}**.`,
    reached: (cell, value) => `${cell} is on the rim already, at **${value}**, so skip it.`,
    methods: {
      'priority-flood': {
        name: 'Priority flood',
        about:
          'Treat the border cells as the rim of a bowl, and always move inwards from its lowest point. That is where water spills, so a lower cell behind it fills to that level.',
      },
      'straight-lines': {
        name: 'Four straight lines',
        about:
          'It fills each cell to the lowest of the peaks straight above, below, left and right, as in the one-dimensional problem. But water can run off round a corner.',
      },
    },
  },
  {
    name: '빗물 고이기',
    question: '비가 그친 뒤 물은 얼마나 고여 있을까요? 가장자리에서는 흘러 나갑니다.',
    legend: { value: '높이' },
    label: '수위 (물이 없으면 땅의 높이)',
    level: (value) => `수위 ${value}`,
    answer: (value) => `고인 물은 모두 **${value}**입니다.`,
    begin: (cell, value) =>
      `${eun(cell)} 가장자리라 물이 고이지 않습니다. 제 높이인 ${ro(`**${value}**`)} 큐에 넣습니다.`,
    settle: (cell, value) =>
      `둑에서 가장 낮은 ${eul(cell)} 수위 ${ro(`**${value}**`)} 꺼냅니다. 안쪽의 물은 이보다 낮은 곳으로 빠질 수 없습니다.`,
    offer: ({ from, to, b }, carried, offer) =>
      `${to}의 물은 수위 ${carried}인 ${eul(from)} 넘어 빠지고 땅의 높이는 ${b}이므로, max(${carried}, ${b}) = **${offer}**입니다.`,
    reached: (cell, value) => `${eun(cell)} 이미 수위 ${ro(`**${value}**`)} 둑에 들어 있으므로 건너뜁니다.`,
    methods: {
      'priority-flood': {
        name: '낮은 둑부터 채우기',
        about:
          '가장자리를 둑으로 삼고, 늘 둑의 가장 낮은 곳에서 안으로 들어갑니다. 물은 거기로 넘치므로 그 안쪽의 낮은 칸은 그 높이까지 찹니다.',
      },
      'straight-lines': {
        name: '네 방향의 최댓값',
        about:
          '일차원 문제처럼 상하좌우 직선 위의 최고 높이 중 가장 낮은 값까지 채웁니다. 하지만 물은 모퉁이를 돌아 빠져나갈 수 있습니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'bottleneck',
  poster: { seed: 2, share: 1 },

  words,
  examples: [
    example(
      'A leak round the corner',
      '모퉁이로 새는 물',
      '8,9,8,9,9,8,9,8/9,2,1,3,9,4,5,9/8,1,2,3,8,3,4,7/9,9,9,4,9,9,9,8/8,6,9,2,3,2,9,9/9,8,9,9,9,5,8,9',
    ),
    millionCells('hills'),
  ],
};
