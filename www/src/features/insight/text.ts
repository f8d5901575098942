// Proofs and mistakes.

import { plural } from '../../i18n/format.ts';
import { eul, eun, gwa, iga, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import type { Nouns } from '../../i18n/naming.ts';

const en = {
  proofTitle: 'Why this answer?',
  between: (from: string, to: string) => `from ${from} to ${to}`,
  freeRoute: 'This route costs nothing at all, and nothing can be less than **0**.',
  lastingRoute: 'No cell of this crossing ever floods.',
  cutOff: (cells: string) =>
    cells === '0'
      ? 'Even with the easiest limit, the search has no open cell to start from.'
      : `Even with the easiest limit, the search reaches only the outlined ${plural(cells, 'cell')}, and there is no way out.`,
  trialWorks: (level: string) => `Trying **${level}**: there is a way through.`,
  trialFails: (level: string, cells: string) =>
    `Trying **${level}**: no way through. ${cells === '0' ? 'There is no cell to start from' : `It reaches ${plural(cells, 'cell')}`}.`,
  tryAnother: 'Try another',
  backToProof: 'Back to the proof',
  distances: (answer: string) =>
    `This route costs **${answer}**, and no route costs less. Each settled cell shows the lowest cost of getting there, and any route through a waiting cell already costs at least as much as this one.`,
  noDistances: 'All the cells that S can reach are settled, and G is not one of them.',
  layers: (moves: number, walls: number) =>
    `This route takes **${plural(moves, 'move')}** and breaks ${plural(walls, 'wall')}. Each cell shows the fewest moves to it in its layer, and no layer gets to G in fewer.`,
  noLayers: 'All the cells that S can reach in any layer are marked, and G is not one of them.',
  days: 'A source is reached on day 0, and every other cell one day after its earliest neighbour. So no cell can be reached sooner. The arrows show how it spreads.',
  unreached: (cells: string) =>
    `The ${plural(cells, 'cell')} with no number ${cells === '1' ? 'touches' : 'touch'} no numbered cell, so nothing ever spreads there.`,
  levels: (cells: string) =>
    `Follow the arrows backwards from a cell to the edge. That way out never rises above the cell’s number, and none is lower. So water stands at that level, ${cells === '0' ? 'which leaves every cell dry' : `on the ${plural(cells, 'blue cell')}`}.`,
  lengths: (cells: number) =>
    `This climb has **${plural(cells, 'cell')}**. None is longer: each cell’s number is more than that of any higher neighbour, so every step of a climb lowers it, and no number is above ${cells}.`,
  climbs:
    'Each cell shows the climbs that begin on it: one that stops there, plus the numbers of its higher neighbours. The answer is the sum of them all.',
  noCells: 'Every cell is a wall.',
  islands: (level: string, islands: string) =>
    `Trying **${level}**: that makes **${plural(islands, 'island')}**. Each has its own number, and no two touch, except at corners.`,
  mostIslands: (level: string, islands: string) =>
    `With **${level}** there ${islands === '1' ? 'is' : 'are'} **${plural(islands, 'island')}**, each with its own number.`,
  everyLevel: (levels: string, counts: string | undefined) =>
    `No level has more: the land changes only where the water reaches a cell’s height, so there are just ${levels} levels to try, counting no flood as one. ${counts ? `From the lowest up they have ${counts} islands.` : 'All were counted, and the slider shows each one.'}`,
  groups: (joinsCorners: boolean): string =>
    `Each island has its own number. Arrows join each of its cells to the first, and no two islands touch${joinsCorners ? '' : ', except at corners'}.`,
  noGroups: 'No cell is land.',
  traffic: (total: string) =>
    total === '1'
      ? 'There is just **1** route, and the purple cells are those that it passes through.'
      : `The deeper a cell’s purple, the more of the **${total}** routes pass through it. Its number is the routes from S to it × the routes from it to G.`,
  noRoutes: 'No way down from S ends at G, so no cell has a route through it.',
  nthRoute: (nth: string, total: string) => `Route **${nth}** of ${total}.`,
  pageRoutes: 'Show the routes one by one',
  firstMillion: 'Only the first million can be shown.',
  previous: 'Previous',
  next: 'Next',

  failsHere: (own: string, truth: string, { input }: Nouns) =>
    `On this ${input} it answers **${own}**; the right answer is **${truth}**.`,
  failsUnseen: ({ input }: Nouns) => `On this ${input} its answer is wrong.`,
  rightHere: ({ input }: Nouns) => `On this ${input} it happens to be right.`,
  slowHere: (steps: string, { input }: Nouns) => `On this ${input} it gets the right answer, in **${steps}** steps.`,
  gaveUpHere: (steps: string, { input }: Nouns) =>
    `On this ${input} it is stopped after **${steps}** steps, with no answer.`,
  turnsRed: ({ node }: Nouns) => `Any ${node} that it works on again turns red.`,
  firstMistake: 'Go to the first mistake',
  noMistake: ({ input }: Nouns) => `It makes no mistake on this ${input}. Try one where it fails.`,
  shrink: 'Shrink',
  proving: 'Working out the proof…',
  auditing: 'Looking for the first mistake…',
  shrinking: ({ input }: Nouns) => `Looking for a smaller ${input}…`,
  cancel: 'Cancel',
  isMinimal: ({ input }: Nouns) => `Shrinking finds no smaller ${input} on which it still fails.`,
  showFailing: ({ input }: Nouns) => `Show a ${input} where it fails`,
  showSlow: (_nouns: Nouns) => `Show a small example`,
  showRepeats: 'Zoom to where it is stuck',
  mistakeTitle: (step: string) => `The first mistake · Step ${step}`,
  wrongValue: (cell: string, claimed: string, truth: string) =>
    `Here it takes **${claimed}** as the final value of ${cell}, but the true best is **${truth}**.`,
  missedCell: (cell: string, truth: string) =>
    `Here it decides that ${cell} cannot be reached, but there is a route to it with the value **${truth}**.`,
  overlooked: (cell: string, level: string, truth: string) =>
    `Here it moves on to a difference of **${level}**, as if nothing less could get further from S. But **${truth}** already reaches ${cell}, since going down is free.`,
  missedDiagonal: (cell: string, other: string) =>
    `Here it leaves ${cell} and ${other} in two sets. But they touch at a corner, and nobody can walk between them: they are **one wall**.`,
  wrongVerdict: (level: string, cell: string, other: string) =>
    `Here it rejects **${level}**. But there is a crossing: it goes on from ${cell} to ${other}, a step that this search never takes.`,
  lateCount: (cell: string, other: string, count: string, truth: string) =>
    `A count of **${count}** from ${other} reaches ${cell} too late: that cell has already passed its own on, so it never gets to G. It should have waited until it had all **${truth}**.`,
  lostState: (cell: string, layer: number, other: number, truth: number) =>
    `Here it skips a route that gets to ${cell} with ${plural(layer, 'wall')} broken, because one that broke ${other} was there first. But this one has more breaks left, and goes on to G in **${plural(truth, 'move')}** in all.`,
  leak: (cell: string, other: string, claimed: string, truth: string) =>
    `Here it lets water stand on ${cell} up to **${claimed}**. But above **${truth}** it runs off${other === cell ? '' : ` over ${other}`}, along a path that bends.`,
  skippedLevel: (claimed: number, truth: number) =>
    `Here it returns **${claimed}** without having tried the level with no flood, where the land makes **${plural(truth, 'island')}**.`,
  countedTwice: (cell: string, first: number) =>
    `Here it counts ${cell} as a new island, but that cell has been land since turn **${first}**.`,
};

export const insightText = messages(en, {
  proofTitle: '왜 이 답일까요?',
  between: (from, to) => `${from} → ${to}`,
  freeRoute: '이 경로에는 아무것도 필요 없고, **0**보다 작은 답은 없습니다.',
  lastingRoute: '이 길의 칸은 하나도 잠기지 않습니다.',
  cutOff: (cells) =>
    cells === '0'
      ? '가장 쉬운 조건에서도 출발할 수 있는 칸이 없습니다.'
      : `가장 쉬운 조건에서도 테두리 안의 ${cells}칸까지만 닿고, 나가는 길이 없습니다.`,
  trialWorks: (level) => `**${level}**: 끝까지 갈 수 있습니다.`,
  trialFails: (level, cells) =>
    `**${level}**: 끝까지 갈 수 없습니다. ${cells === '0' ? '출발할 수 있는 칸이 없습니다' : `${cells}칸까지만 닿습니다`}.`,
  tryAnother: '다른 값으로 해 보기',
  backToProof: '증명으로 돌아가기',
  distances: (answer) =>
    `이 경로의 값은 **${answer}**입니다. 확정된 칸의 작은 숫자는 그 칸까지의 최솟값이고, 큐에 남은 칸을 거치는 길은 이미 이 경로 이상이므로 더 좋은 경로는 없습니다.`,
  noDistances: 'S에서 갈 수 있는 칸이 모두 확정되었지만 그중에 G는 없습니다.',
  layers: (moves, walls) =>
    `이 경로는 벽을 ${walls}개 부수고 **${moves}**번 움직입니다. 칸의 숫자는 그 레이어에서의 최소 이동 횟수이고, 어느 레이어에서도 G에 더 빨리 닿지 않습니다.`,
  noLayers: 'S에서 갈 수 있는 칸을 모든 레이어에서 표시했지만 그중에 G는 없습니다.',
  days: '시작점은 0일째이고, 다른 칸은 가장 이른 이웃의 다음 날입니다. 그래서 어느 칸도 더 일찍 퍼질 수 없고, 화살표를 따라 바로 그날 퍼집니다.',
  unreached: (cells) => `숫자가 없는 ${cells}칸은 숫자가 있는 칸과 닿아 있지 않으므로 끝내 퍼지지 않습니다.`,
  levels: (cells) =>
    `물은 각 칸에서 그 칸의 숫자보다 높아지지 않고 화살표를 거슬러 가장자리까지 흐르며, 더 낮은 출구는 없습니다. 그래서 ${cells === '0' ? '어느 칸에도 고이지 않습니다' : `파란 ${cells}칸에 그 높이까지 고입니다`}.`,
  lengths: (cells) =>
    `이 오르막은 **${cells}**칸입니다. 각 칸의 숫자는 더 높은 이웃의 숫자보다 커서 한 칸 오를 때마다 줄어들고, ${cells}보다 큰 숫자는 없으므로 더 긴 오르막은 없습니다.`,
  climbs:
    '칸의 숫자는 거기서 시작하는 오르막의 수로, 거기서 멈추는 하나에 더 높은 이웃들의 숫자를 더한 값입니다. 모두 더하면 답이 됩니다.',
  noCells: '모든 칸이 벽입니다.',
  islands: (level, islands) =>
    `**${level}**: 섬은 **${islands}**개입니다. 섬마다 번호가 있고, 서로 다른 섬은 상하좌우로 닿지 않습니다.`,
  mostIslands: (level, islands) => `**${level}**에서 섬은 **${islands}**개이고, 섬마다 번호가 있습니다.`,
  everyLevel: (levels, counts) =>
    `이보다 많은 수위는 없습니다. 땅은 물이 어떤 칸의 높이에 닿을 때만 달라지므로, 아무 곳도 잠기지 않은 경우까지 ${levels}가지 수위만 보면 됩니다. ${counts ? `낮은 수위부터 섬은 ${counts}개입니다.` : '모두 세어 보았고, 슬라이더로 하나씩 확인할 수 있습니다.'}`,
  groups: (joinsCorners) =>
    `섬마다 번호가 있습니다. 섬의 모든 칸은 화살표로 첫 칸과 이어져 있고, 서로 다른 섬은 ${joinsCorners ? '대각선으로도' : '상하좌우로'} 닿지 않습니다.`,
  noGroups: '땅인 칸이 하나도 없습니다.',
  traffic: (total) =>
    total === '1'
      ? '경로는 **1**개뿐이고, 보라색 칸이 그 경로가 지나는 칸입니다.'
      : `보라색이 짙을수록 전체 **${total}**개 중 많은 경로가 그 칸을 지납니다. 그 수는 그 칸까지 오는 경로 수와 그 칸에서 가는 경로 수의 곱입니다.`,
  noRoutes: 'S에서 내려가 G에 닿는 길이 없으므로, 경로가 지나는 칸도 없습니다.',
  nthRoute: (nth, total) => `전체 ${total}개 중 **${nth}**번째 경로입니다.`,
  pageRoutes: '경로 하나씩 보기',
  firstMillion: '처음 백만 개까지만 볼 수 있습니다.',
  previous: '이전',
  next: '다음',

  failsHere: (own, truth, { input }) => `이 ${input}에서 이 풀이의 답은 **${own}**, 정답은 **${truth}**입니다.`,
  failsUnseen: ({ input }) => `이 ${input}에서 이 풀이의 답은 틀립니다.`,
  rightHere: ({ input }) => `이 ${input}에서는 우연히 답이 맞습니다.`,
  slowHere: (steps, { input }) => `이 ${input}에서는 **${steps}**단계 만에 정답을 구합니다.`,
  gaveUpHere: (steps, { input }) => `이 ${input}에서는 **${steps}**단계를 지나도 답이 나오지 않아 멈춥니다.`,
  turnsRed: ({ node }) => `다시 계산하는 ${node}이 있으면 빨갛게 표시됩니다.`,
  firstMistake: '처음 틀리는 곳으로',
  noMistake: ({ input }) => `이 ${input}에서는 틀린 판단을 하지 않습니다. 반례를 열어 보세요.`,
  shrink: '반례 줄이기',
  proving: '증명을 만드는 중…',
  auditing: '첫 실수를 찾는 중…',
  shrinking: () => `더 작은 반례를 찾는 중…`,
  cancel: '취소',
  isMinimal: () => `이보다 더 줄인 반례는 찾지 못했습니다.`,
  showFailing: () => `반례 보기`,
  showSlow: () => `작은 예제 보기`,
  showRepeats: '맴도는 곳 확대',
  mistakeTitle: (step) => `처음 틀리는 곳 · ${step}단계`,
  wrongValue: (cell, claimed, truth) =>
    `여기서 ${eul(cell)} ${ro(`**${claimed}**`)} 확정하지만, 실제 최적값은 **${truth}**입니다.`,
  missedCell: (cell, truth) =>
    `여기서 ${cell}에 갈 수 없다고 결론짓지만, 실제로는 ${ro(`**${truth}**`)} 갈 수 있습니다.`,
  overlooked: (cell, level, truth) =>
    `여기서 더 작은 값으로는 S에서 더 갈 수 없다고 보고 높이 차 ${ro(`**${level}**`)} 넘어갑니다. 하지만 내리막은 공짜여서 **${truth}**만으로 ${cell}에 갈 수 있습니다.`,
  missedDiagonal: (cell, other) =>
    `여기서 ${gwa(cell)} ${eul(other)} 다른 집합으로 둡니다. 하지만 대각선으로 닿아 있어 그 사이로는 지나갈 수 없으므로 **하나의 벽**입니다.`,
  wrongVerdict: (level, cell, other) =>
    `여기서 ${eun(`**${level}**`)} 불가능하다고 판단합니다. 하지만 ${cell}에서 ${ro(other)} 이어지는 길이 있고, 이 탐색은 그 이동을 하지 않습니다.`,
  lateCount: (cell, other, count, truth) =>
    `${other}에서 온 경로 **${count}**개가 ${cell}에 너무 늦게 도착합니다. 그 칸은 이미 값을 넘긴 뒤여서 G까지 전해지지 않습니다. 값이 ${iga(`**${truth}**`)} 될 때까지 기다렸어야 합니다.`,
  lostState: (cell, layer, other, truth) =>
    `여기서 벽을 ${layer}개 부수고 ${cell}에 온 경로를, ${other}개 부순 경로가 먼저 왔다는 이유로 버립니다. 하지만 이 경로는 부술 기회가 더 남아 있어서, 모두 **${truth}**번 움직여 G에 닿습니다.`,
  leak: (cell, other, claimed, truth) =>
    `여기서 ${cell}의 수위를 ${ro(`**${claimed}**`)} 봅니다. 하지만 **${truth}**보다 높은 물은 ${other === cell ? '' : `${eul(other)} 넘어 `}굽은 길로 빠져나갑니다.`,
  skippedLevel: (claimed, truth) =>
    `여기서 아무 곳도 잠기지 않는 경우를 보지 않고 ${eul(`**${claimed}**`)} 답으로 냅니다. 그 경우의 섬은 **${truth}**개입니다.`,
  countedTwice: (cell, first) =>
    `여기서 ${eul(cell)} 새 섬으로 셉니다. 하지만 그 칸은 **${first}**번째부터 이미 땅이었습니다.`,
});
