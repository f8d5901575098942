import { eul, eun, gwa, iga } from '../../../i18n/korean.ts';
import { at, lesson } from '../lesson.ts';

const methods = ['union-find'];
const bridge = at(3, 2);

export const backwards = lesson({
  id: 'time-backwards',
  problem: 'last-day',
  grid: '12,4,16,3/11,15,14,2/8,9,7,13/1,10,6,5;days:16',
  facts: {
    early: [4, (e) => e.cells().filter((cell) => e.height(cell) <= 4).length],
    earlyWorks: [true, (e) => e.trial(4).works],
    firstFlooded: [at(4, 1), (e) => e.step('water-wall', 1, 'add').cell],
    firstBack: [at(1, 3), (e) => e.step('union-find', 1, 'add').cell],
    lastDay: [16, (e) => e.height(at(1, 3))],
    joiner: [at(2, 3), (e) => e.step('union-find', 7, 'add').cell],
    island: [at(2, 2), (e) => e.step('union-find', 12, 'link').b],
    newcomer: [at(2, 1), (e) => e.step('union-find', 30, 'same-set').a],
    above: [at(1, 1), (e) => e.step('union-find', 23, 'link').b],
    rootIsTop: [true, (e) => e.step('union-find', 30, 'same-set').root === 'top'],
    bridge: [bridge, (e) => e.step('union-find', 36, 'add').cell],
    bridgeDay: [9, (e) => e.height(bridge)],
    answer: [8, (e) => e.answer()],
    unions: [8, (e) => e.work('union-find', 'unions')],
  },
  script: (f) => ({
    title: ['Time backwards', '시간을 거꾸로: 유니온 파인드'],
    summary: [
      'Union-find can only merge, so turn a flood into land coming back.',
      '합치기만 하는 유니온 파인드로 끊어지는 문제를 풉니다.',
    ],
    pages: [
      {
        scene: { methods, step: 0, proof: 4 },
        text: [
          `Each number is the day on which that cell floods. This is day ${f.early}, and you can still walk from the top row to the bottom row. What is the last day on which you can? A fresh BFS for every day would tell us, but slowly.`,
          `칸의 숫자는 그 칸이 잠기는 날입니다. 지금은 ${f.early}일째이고, 아직 맨 윗줄에서 맨 아랫줄까지 걸어갈 수 있습니다. 건널 수 있는 마지막 날은 언제일까요? 날마다 BFS를 새로 돌리면 알 수 있지만 너무 느립니다.`,
        ],
      },
      {
        scene: { methods, step: 0, proof: 4 },
        text: [
          'Union-find keeps things in sets. **find** names the set that something is in, and **union** merges two sets, each in almost no time. So let each patch of connected land be a set.',
          '유니온 파인드는 원소를 집합으로 묶어 관리합니다. **find**는 어느 집합인지 알려 주고 **union**은 두 집합을 합치는데, 둘 다 거의 상수 시간입니다. 이어진 땅을 한 집합으로 두면 되겠습니다.',
        ],
        question: {
          kind: 'choice',
          ask: ['What goes wrong as the days pass?', '날짜 순서대로 진행하면 무엇이 문제일까요?'],
          choices: [
            { text: ['A flood can split a set.', '칸이 잠기면 집합이 쪼개질 수 있습니다'] },
            {
              text: ['A flood can merge sets of land.', '칸이 잠기면 땅의 집합이 합쳐질 수 있습니다'],
              flaw: [
                'Taking land away never joins anything. And merging is what union-find does well.',
                '땅이 사라져서 새로 이어지는 일은 없습니다. 게다가 합치기는 유니온 파인드가 잘하는 일입니다.',
              ],
            },
            {
              text: ['Sets do not tell us the route.', '집합만으로는 경로를 알 수 없습니다'],
              flaw: [
                'True, but we only need to know whether there is one.',
                '맞는 말이지만, 경로가 있는지만 알면 되므로 문제가 되지 않습니다.',
              ],
            },
          ],
          because: [
            'Union-find has no way to split. But run time backwards, and **every split becomes a merge**.',
            '유니온 파인드에는 쪼개는 연산이 없습니다. 하지만 시간을 거꾸로 돌리면 **쪼개기가 모두 합치기로** 바뀝니다.',
          ],
        },
      },
      {
        scene: { methods, step: 0 },
        text: [
          'So we start at the end, with everything under water, and undo the floods one at a time.',
          '그래서 모두 잠긴 마지막 날에서 시작해 하루씩 되감습니다.',
        ],
        question: {
          kind: 'cell',
          ask: ['Which cell comes back first?', '가장 먼저 땅으로 돌아오는 칸은 어디일까요?'],
          answer: f.firstBack,
          slips: [
            [
              f.firstFlooded,
              [
                'That one floods first, so going backwards it is the very last to return.',
                '가장 먼저 잠기는 칸이므로, 거꾸로 가면 가장 늦게 돌아옵니다.',
              ],
            ],
          ],
          otherwise: [
            'Some cell floods later than that one, and the latest flood is undone first.',
            '그 칸보다 늦게 잠기는 칸이 있습니다. 가장 나중에 일어난 일부터 되돌립니다.',
          ],
          because: [
            `${f.firstBack} flooded last, on day ${f.lastDay}. It is in the top row, so it joins **top**, an extra item that stands for the whole top side.`,
            `${iga(f.firstBack)} ${f.lastDay}일째에 마지막으로 잠겼습니다. 맨 윗줄이므로, 위쪽 변 전체를 대신하는 가상의 노드 **위**와 합칩니다.`,
          ],
          reveal: { step: 5, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 15, panel: 'data' },
        text: [
          `Each returning cell merges with its dry neighbours: ${f.joiner} has just connected ${f.island} to the top. A set is stored as a tree, and its **root** is its name. With an item for the bottom too, “can we cross?” is just “do top and bottom have the same root?”`,
          `돌아온 칸은 이웃한 땅과 합칩니다. 방금 ${iga(f.joiner)} ${eul(f.island)} 위쪽과 이었습니다. 집합은 트리로 저장하고, **루트**가 그 집합의 이름입니다. 아래쪽에도 가상의 노드를 두면 “건널 수 있는가?”는 “위와 아래의 루트가 같은가?”가 됩니다.`,
        ],
      },
      {
        scene: { methods, step: 27 },
        text: [
          `${f.newcomer} is back, and has merged with ${f.above}. It also touches ${f.island}, so we call union on that pair too.`,
          `${iga(f.newcomer)} 돌아와 ${gwa(f.above)} 합쳤습니다. ${gwa(f.island)}도 닿아 있으므로 이 둘에도 union을 호출합니다.`,
        ],
        question: {
          kind: 'choice',
          ask: ['Will this call merge two sets?', '이번 호출로 두 집합이 합쳐질까요?'],
          choices: [
            {
              text: ['Yes', '네'],
              flaw: [
                'They have never been joined directly. But follow each one’s little arrow: what is it already joined to?',
                '둘을 직접 합친 적은 없습니다. 하지만 각 칸의 작은 화살표를 따라가 보세요. 이미 무엇과 이어져 있나요?',
              ],
            },
            { text: ['No', '아니요'] },
          ],
          because: [
            'Both already have **top** as their root, so nothing changes. Union-find sees that without walking across the land.',
            '둘 다 루트가 이미 **위**이므로 아무것도 바뀌지 않습니다. 땅을 탐색하지 않고도 루트만 보고 알 수 있습니다.',
          ],
          reveal: { step: 30, panel: 'data' },
        },
      },
      {
        scene: { methods, step: 35, focus: [bridge] },
        text: [
          `Now the bottom has land too. Next to return is ${f.bridge}, which floods on day ${f.bridgeDay}. It touches both sets, so top and bottom will meet at last.`,
          `이제 아래쪽에도 땅이 생겼습니다. 다음에 돌아올 ${eun(f.bridge)} ${f.bridgeDay}일째에 잠기는 칸입니다. 두 집합에 모두 닿아 있으니 드디어 위와 아래가 이어집니다.`,
        ],
        question: {
          kind: 'number',
          ask: ['So what is the last day with a crossing?', '그렇다면 건널 수 있는 마지막 날은 며칠째일까요?'],
          answer: f.answer,
          slips: [
            [
              f.bridgeDay,
              [
                `The classic off-by-one: on day ${f.bridgeDay} that cell is already water.`,
                `흔히 하는 하루 차이 실수입니다. ${f.bridgeDay}일째에는 그 칸이 이미 물입니다.`,
              ],
            ],
          ],
          otherwise: [
            `The crossing is there exactly as long as ${f.bridge} is dry. What is its last dry day?`,
            `${iga(f.bridge)} 말라 있는 동안에만 건널 수 있습니다. 그 칸이 말라 있는 마지막 날은 언제인가요?`,
          ],
          because: [
            `Undoing day ${f.bridgeDay} takes us to day **${f.answer}**. The first crossing that we meet going backwards is the last one going forwards.`,
            `${f.bridgeDay}일째를 되돌리면 **${f.answer}**일째입니다. 거꾸로 가다 처음 이어지는 날이 곧 건널 수 있는 마지막 날입니다.`,
          ],
          reveal: { step: 'end', panel: 'data' },
        },
      },
      {
        scene: { methods, step: 'end', panel: 'code' },
        text: [
          `That took ${f.unions} merges and no search at all. The trick needs the whole list of floods in advance, and is worth remembering: **when a problem only takes things away, run it backwards and add them.**`,
          `탐색 없이 union ${f.unions}번만으로 풀었습니다. 잠기는 순서를 미리 다 알아야 쓸 수 있는 방법입니다. **지우기만 하는 문제는 거꾸로 돌려 더하는 문제로 바꿔 보세요.**`,
        ],
      },
    ],
  }),
});
