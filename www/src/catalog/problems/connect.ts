import { messages } from '../../i18n/language.ts';
import { example, type ProblemEntry, type ProblemWords } from '../entry.ts';

const words = messages<ProblemWords>(
  {
    name: 'Union-find on pairs',
    question: 'Each pair joins two sets. How many sets are left?',
    legend: { value: 'item' },
    label: 'size',
    level: (value) => value,
    answer: (value) => (value === '1' ? '**1** set is left.' : `**${value}** sets are left.`),
    methods: {
      'by-size': {
        name: 'By size, with compression',
        about:
          'Attach the smaller tree under the larger. After a find, point every item on its path straight at the root.',
      },
      'by-rank': {
        name: 'By rank, with compression',
        about:
          'Attach the tree of lower rank under the other, and compress paths. A tree is never taller than its rank.',
      },
      'no-compression': {
        name: 'By size alone',
        about:
          'Attach the smaller tree under the larger. An item gets deeper only when its set at least doubles in size.',
      },
      'quick-find': {
        name: 'Quick-find',
        about:
          'Each item stores the id of its set. A find is one lookup, but merging two sets means checking every item.',
      },
      'quick-union': {
        name: 'Quick-union',
        about:
          'It attaches the first root under the second, whatever their sizes, so a tree can become one long chain.',
      },
      'links-items': {
        name: 'Link the items, not their roots',
        about: 'It sets parent[p] = q. If p had a parent, that tears it out of its old set.',
      },
    },
  },
  {
    name: '유니온 파인드 기본',
    question: '쌍마다 두 집합을 합칩니다. 집합은 몇 개가 남을까요?',
    legend: { value: '원소' },
    label: '크기',
    level: (value) => value,
    answer: (value) => `집합이 **${value}**개 남습니다.`,
    methods: {
      'by-size': {
        name: '크기 기준 + 경로 압축',
        about: '작은 트리를 큰 트리 밑에 붙이고, find가 지나간 원소는 루트를 바로 가리키게 합니다.',
      },
      'by-rank': {
        name: '랭크 기준 + 경로 압축',
        about: '랭크가 낮은 트리를 높은 트리 밑에 붙이고 경로를 압축합니다. 랭크는 트리 높이의 상한입니다.',
      },
      'no-compression': {
        name: '크기 기준만',
        about: '작은 트리를 큰 트리 밑에 붙입니다. 원소가 한 층 깊어질 때마다 집합은 두 배 이상 커집니다.',
      },
      'quick-find': {
        name: '퀵 파인드',
        about: '원소마다 집합의 이름을 적어 둡니다. find는 한 번만 보면 되지만, 합칠 때는 모든 원소를 봐야 합니다.',
      },
      'quick-union': {
        name: '퀵 유니온',
        about: '크기를 보지 않고 첫 루트를 둘째 루트 밑에 붙이므로, 트리가 긴 사슬이 될 수 있습니다.',
      },
      'links-items': {
        name: '루트 대신 원소끼리 잇기',
        about: 'parent[p] = q로 잇습니다. p에게 부모가 있었다면 원래 집합에서 떨어져 나옵니다.',
      },
    },
  },
);

export const entry: ProblemEntry = {
  idea: 'graphs',
  place: 6,
  words,
  examples: [
    example('Ten items', '원소 열 개', 'graph:10;finds:8,5/8,0;edges:0,1/2,3/1,3/2,4/5,6/7,8/6,8/4,8/0,5'),
    example('A chain, if sizes are ignored', '크기를 무시하면 사슬', 'graph:8;edges:0,1/0,2/0,3/0,4/0,5/0,6/0,7'),
    example('Sixty items', '원소 예순 개', ['noise', 60, 56, 1]),
    example('A million pairs', '백만 쌍', ['noise', 500_000, 1_000_000, 1]),
  ],
};
