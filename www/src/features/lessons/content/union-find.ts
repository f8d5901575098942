import { eul, gwa, iga, ro } from '../../../i18n/korean.ts';
import { lesson, type Oracle, place, vertex } from '../lesson.ts';

const p = place(0);
/** Each union is between trees of one size, which makes them as tall as union by size allows. */
const tall = 'graph:8;finds:7,0/7,0;edges:0,1/2,3/1,3/4,5/6,7/5,7/3,7';

/** The items that quick-find looks at in its last union. */
const lastScan = (e: Oracle) =>
  e
    .steps('quick-find')
    .slice(73)
    .flatMap((step) => (step.kind === 'relabel' ? step : []));

export const unionFind = lesson({
  id: 'union-find',
  problem: 'connect',
  grid: 'graph:8;finds:7,0;edges:0,1/0,2/0,3/4,5/6,7/4,6/0,4',
  facts: {
    p: [vertex(0), (e) => e.vertex(e.step('quick-find', 73, 'link').a)],
    q: [vertex(4), (e) => e.vertex(e.step('quick-find', 73, 'link').b)],
    name: [3, (e) => e.vertex(e.step('quick-find', 74, 'find').to).vertex],
    otherName: [7, (e) => e.vertex(e.step('quick-find', 75, 'find').to).vertex],
    looks: [8, (e) => lastScan(e).length],
    changes: [4, (e) => lastScan(e).filter(({ held, old }) => e.vertex(held).vertex === e.vertex(old).vertex).length],
    root: [vertex(3), (e) => e.vertex(e.step('quick-union', 32, 'union').child)],
    otherRoot: [vertex(7), (e) => e.vertex(e.step('quick-union', 32, 'union').root)],
    chainHops: [4, (e) => e.ancestors('quick-union', p).length],
    single: [vertex(2), (e) => e.vertex(e.step('no-compression', 8, 'union').child)],
    pair: [vertex(1), (e) => e.vertex(e.step('no-compression', 8, 'union').root)],
    pairSize: [2, (e) => e.step('no-compression', 8, 'union').rootSize],
    sizedHops: [2, (e) => e.ancestors('no-compression', p).length],
    path: [[1, 3, 7].map(vertex), (e) => e.on({ grid: tall }).ancestors('by-size', p, 32).map(e.vertex)],
    tallHops: [3, (e) => e.on({ grid: tall }).ancestors('by-size', p, 32).length],
    nextHops: [1, (e) => e.on({ grid: tall }).ancestors('by-size', p, 34).length],
  },
  script: (f) => ({
    title: ['Union-find', '유니온 파인드'],
    summary: [
      'From quick-find to path compression, one idea at a time.',
      '퀵 파인드에서 경로 압축까지, 한 가지씩 고쳐 갑니다.',
    ],
    pages: [
      {
        scene: { methods: ['quick-find'], step: 36 },
        text: [
          `Items begin in sets of their own. A **union** joins two sets, and a **find** names the set of an item. The simplest way is **quick-find**: \`id[]\` holds that name for each item, so a find is one lookup. Here some unions have put ${f.p} in the set named ${f.name}.`,
          `처음에는 원소마다 자기만의 집합에 있습니다. **union**은 두 집합을 합치고, **find**는 원소가 속한 집합의 이름을 알려 줍니다. 가장 단순한 **퀵 파인드**는 그 이름을 \`id[]\`에 적어 두므로 find는 한 번만 보면 됩니다. 지금은 몇 번의 union으로 ${iga(f.p)} 집합 ${f.name}에 들어 있습니다.`,
        ],
      },
      {
        scene: { methods: ['quick-find'], step: 73 },
        text: [
          `Two sets are left, and the union of ${f.p} and ${f.q} is to join them. Every ${f.name} in \`id[]\` has to become ${f.otherName}. The array is all that the method has.`,
          `집합이 둘 남았고, ${gwa(f.p)} ${f.q}의 union으로 합치려 합니다. \`id[]\`의 ${eul(f.name)} 모두 ${ro(f.otherName)} 바꿔야 합니다. 이 풀이가 가진 것은 배열뿐입니다.`,
        ],
        question: {
          kind: 'number',
          ask: [
            'How many entries must it look at to rename them all?',
            '이름을 모두 바꾸려면 배열의 항목을 몇 개 봐야 할까요?',
          ],
          answer: f.looks,
          slips: [
            [
              f.changes,
              [
                'That many change. But nothing tells it where they are.',
                '바뀌는 것은 그만큼입니다. 하지만 그것들이 어디 있는지는 알 수 없습니다.',
              ],
            ],
          ],
          otherwise: [
            `Any entry might hold a ${f.name}, until it has been looked at.`,
            `들여다보기 전에는 어느 항목이든 ${f.name}일 수 있습니다.`,
          ],
          because: [
            `All **${f.looks}**, to change ${f.changes}. Every union that merges reads the whole array, so joining n items takes about n² lookups.`,
            `${f.changes}개를 바꾸려고 **${f.looks}**개를 모두 봅니다. 합칠 때마다 배열 전체를 읽으므로, 원소 n개를 다 합치려면 약 n²번을 봐야 합니다.`,
          ],
          reveal: { step: 84 },
        },
      },
      {
        scene: { methods: ['quick-union'], step: 26 },
        text: [
          `**Quick-union** makes each set a tree. An item holds only its \`parent[]\`, and the **root** names the set. A union changes one entry: it attaches the first item’s tree under the second’s. Here is the union of ${f.p} and ${f.q} again.`,
          `**퀵 유니온**은 집합을 트리로 만듭니다. 원소는 \`parent[]\`만 기억하고, **루트**가 집합의 이름입니다. union은 항목 하나만 바꾸어 첫 원소의 트리를 둘째 원소의 트리 밑에 붙입니다. 다시 ${gwa(f.p)} ${f.q}의 union입니다.`,
        ],
        question: {
          kind: 'cell',
          ask: ['Which item gets a new parent?', '부모가 바뀌는 원소는 어느 것일까요?'],
          answer: f.root,
          slips: [
            [
              f.p,
              [
                'It would move alone, and leave the rest of its set behind. That is a common bug.',
                '그 원소만 옮겨 가고 집합의 나머지는 남겨집니다. 흔한 실수입니다.',
              ],
            ],
            [
              f.otherRoot,
              [
                'That would join the sets too, but it is the first item’s tree that goes under.',
                '그래도 합쳐지기는 하지만, 밑으로 들어가는 것은 첫 원소의 트리입니다.',
              ],
            ],
          ],
          otherwise: [
            `The whole set of ${f.p} has to come along. Which item is above all the others?`,
            `${f.p}의 집합 전체가 따라와야 합니다. 그 맨 위에 있는 원소는 무엇인가요?`,
          ],
          because: [
            `The root ${f.root} goes under the root ${f.otherRoot}, and its set comes along. But a find now has to climb: from ${f.p} it takes **${f.chainHops}** hops from child to parent. A tree can become one long chain.`,
            `루트 ${iga(f.root)} 루트 ${f.otherRoot} 밑으로 들어가고 집합 전체가 따라옵니다. 대신 find는 위로 올라가야 해서, ${f.p}에서는 **${f.chainHops}**번 이동합니다. 트리가 긴 사슬이 될 수 있습니다.`,
          ],
          reveal: { step: 32 },
        },
      },
      {
        scene: { methods: ['no-compression'], step: 5 },
        text: [
          `Start again, and let each root keep the \`size[]\` of its tree. The union of ${f.p} and ${f.single} is where the chain began. Whichever root goes under, every item in its tree gets a level deeper.`,
          `처음부터 다시, 이번에는 루트가 트리의 크기 \`size[]\`를 기억합니다. 사슬은 ${gwa(f.p)} ${f.single}의 union에서 시작되었습니다. 어느 루트가 밑으로 가든, 그 트리의 원소는 모두 한 층 깊어집니다.`,
        ],
        question: {
          kind: 'cell',
          ask: ['Which root should go under the other?', '어느 루트가 밑으로 들어가야 할까요?'],
          answer: f.single,
          slips: [
            [
              f.pair,
              [
                `That makes ${f.pairSize} items deeper, as quick-union did. The other way affects fewer.`,
                `그러면 퀵 유니온처럼 원소 ${f.pairSize}개가 깊어집니다. 반대로 하면 더 적습니다.`,
              ],
            ],
          ],
          otherwise: [`The two roots are ${f.pair} and ${f.single}.`, `두 루트는 ${gwa(f.pair)} ${f.single}입니다.`],
          because: [
            `The **smaller** tree goes under, so only ${f.single} gets deeper. That is **union by size**.`,
            `**작은** 트리가 밑으로 가므로 ${f.single}만 깊어집니다. 이것이 **크기 기준 합치기**입니다.`,
          ],
          reveal: { step: 8 },
        },
      },
      {
        scene: { methods: ['no-compression', 'quick-union'], step: 'end' },
        text: [
          `The same unions, with sizes and without: ${f.p} is **${f.sizedHops}** hops from its root, and not ${f.chainHops}. An item gets deeper only when its set at least **doubles**, so among n items none is deeper than log₂ n.`,
          `같은 union을 크기를 보고 한 것과 보지 않고 한 것입니다. ${f.p}에서 루트까지 ${f.chainHops}번이 아니라 **${f.sizedHops}**번 이동합니다. 원소가 깊어질 때마다 집합은 **두 배** 이상 커지므로, 원소가 n개면 깊이는 log₂ n을 넘지 않습니다.`,
        ],
      },
      {
        scene: { methods: ['by-size'], grid: tall, step: 32 },
        text: [
          `Other unions have made this tree as tall as sizes allow. A find from ${f.p} has just taken ${f.tallHops} hops, by ${f.path}. Now that it knows the root, **path compression** points every item on that path straight at it.`,
          `다른 union들로, 크기 기준에서 나올 수 있는 가장 높은 트리를 만들었습니다. 방금 ${f.p}의 find가 ${f.tallHops}번 이동했습니다: ${f.path}. 루트를 알았으니, **경로 압축**은 지나온 원소가 모두 루트를 바로 가리키게 합니다.`,
        ],
        question: {
          kind: 'number',
          ask: [`How many hops will the next find from ${f.p} take?`, `다음번 ${f.p}의 find는 몇 번 이동할까요?`],
          answer: f.nextHops,
          slips: [[f.tallHops, ['It would, if the path stayed as it is.', '경로가 그대로라면 그렇습니다.']]],
          otherwise: [
            `${f.p} is on the path too. What will its parent be?`,
            `${f.p}도 지나온 원소입니다. 그 부모는 무엇이 될까요?`,
          ],
          because: [
            `**${f.nextHops}**: the parent of ${f.p} is now the root. The set is the same, and only its shape has changed.`,
            `**${f.nextHops}**번입니다. 이제 ${f.p}의 부모가 루트입니다. 집합은 그대로이고 모양만 바뀌었습니다.`,
          ],
          reveal: { step: 34 },
        },
      },
      {
        scene: { methods: ['by-size', 'no-compression'], grid: tall, step: 'end' },
        text: [
          'Sizes keep a tree from growing tall, and each find flattens what it passes. With both, a long series of operations takes **almost constant time** for each. To try your own unions and finds, choose **Union-find on pairs** among the problems.',
          '크기 기준은 트리가 높아지는 것을 막고, find는 지나간 길을 납작하게 만듭니다. 둘을 함께 쓰면 연산이 아무리 많아도 하나에 평균 **거의 상수 시간**이 듭니다. 직접 union과 find를 해 보려면 문제에서 **유니온 파인드 기본**을 고르세요.',
        ],
      },
    ],
  }),
});
