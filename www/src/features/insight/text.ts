// Proofs, mistakes and the chart of work.
import { plural } from '../../i18n/format.ts';
import { eul, eun, gwa, iga, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';

const en = {
  proofTitle: 'Why this answer?',
  between: (from: string, to: string) => `from ${from} to ${to}`,
  freeRoute: 'This route costs nothing at all, and nothing can be less than **0**.',
  lastingRoute: 'No cell of this crossing ever floods.',
  cutOff: (cells: string) =>
    cells === '0'
      ? 'Even at its easiest, the search has no open cell to start from.'
      : `Even at its easiest, the search reaches only the outlined ${plural(cells, 'cell')}, and there is no way out.`,
  trialWorks: (level: string) => `Trying **${level}**: there is a way through.`,
  trialFails: (level: string, cells: string) =>
    `Trying **${level}**: no way through. ${cells === '0' ? 'There is no cell to start from' : `It reaches ${plural(cells, 'cell')}`}.`,
  tryAnother: 'Try another',
  backToProof: 'Back to the proof',
  distances: (answer: string) =>
    `This route’s cells add up to **${answer}**. No route is cheaper: each settled corner is the least sum to its cell, and every way on through the frontier already costs at least that.`,
  noDistances: 'Everything that S can reach is settled, and G is not among it.',
  groups:
    'Each island has its own number. Arrows join each of its cells to the first, and no two islands touch, except at corners.',
  noGroups: 'No cell is land.',
  traffic: (total: string) =>
    total === '1'
      ? 'There is just **1** route, and the purple cells are those that it passes through.'
      : `The deeper a cell’s purple, the more of the **${total}** routes pass through it. Its count is the routes that come to it, times those that go on from it.`,
  noRoutes: 'No way down from S ends at G, so no cell has a route through it.',
  nthRoute: (nth: string, total: string) => `Route **${nth}** of ${total}.`,
  pageRoutes: 'Page through the routes',
  firstMillion: 'Paging stops after the first million.',
  previous: 'Previous',
  next: 'Next',

  failsHere: (own: string, truth: string) => `On this grid it answers **${own}**; the right answer is **${truth}**.`,
  failsUnseen: 'On this grid its answer is wrong.',
  rightHere: 'On this grid it happens to be right.',
  slowHere: (steps: string) =>
    `On this grid it gets the right answer, in **${steps}** steps. Any cell that it works on again turns red.`,
  gaveUpHere: (steps: string) =>
    `On this grid it is stopped after **${steps}** steps, with no answer. Red cells are worked on again and again.`,
  firstMistake: 'Go to the first mistake',
  noMistake: 'It makes no mistake on this grid. Try one where it fails.',
  shrink: 'Shrink',
  isMinimal: 'Shrinking finds no smaller grid on which it still fails.',
  showFailing: 'Show a grid where it fails',
  showSlow: 'Show a small example',
  showRepeats: 'Zoom to where it is stuck',
  backToMine: 'Back to my grid',
  mistakeTitle: (step: string) => `The first mistake · Step ${step}`,
  wrongValue: (cell: string, claimed: string, truth: string) =>
    `Here it fixes ${cell} at **${claimed}** for good, but the true best is **${truth}**.`,
  missedCell: (cell: string, truth: string) =>
    `Here it gives ${cell} up as out of reach, but there is a way to it, for **${truth}**.`,
  overlooked: (cell: string, level: string, truth: string) =>
    `Here it moves on to a difference of **${level}**, as if nothing less could get further from S. But **${truth}** already reaches ${cell}, since going down is free.`,
  missedDiagonal: (cell: string, other: string) =>
    `Here it leaves ${cell} and ${other} in two sets. But they touch at a corner, and nobody can walk between them: they are **one wall**.`,
  wrongVerdict: (level: string, cell: string, other: string) =>
    `Here it rejects **${level}**. But there is a crossing: it goes on from ${cell} to ${other}, a step that this search never takes.`,
  lateCount: (cell: string, other: string, count: string, truth: string) =>
    `A count of **${count}** from ${other} reaches ${cell} too late: that cell has already passed its own on, so it never gets to G. It should have waited until it had all **${truth}**.`,

  growthTitle: 'Work against grid size',
  growthShape: 'Kind of grid',
  shapes: { hills: 'hills', noise: 'noise', maze: 'maze', spiral: 'spiral', slope: 'slope', worst: 'worst case' },
  cells: 'cells',
  judgeSize: 'judge’s largest',
  timeLimit: 'about what a judge allows',
  atJudgeSize: (cells: string) => `Steps at the judge’s ${cells} cells`,
  growthNote: 'Dots are measured. Dashed lines and ≈ are extrapolated.',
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
    `이 경로의 합은 **${answer}**입니다. 확정된 칸의 모서리 숫자는 그 칸까지의 최소 비용이고, 큐에 남은 칸을 거치는 길은 이미 그 이상이므로 더 싼 경로는 없습니다.`,
  noDistances: 'S에서 갈 수 있는 칸이 모두 확정되었지만 그중에 G는 없습니다.',
  groups:
    '섬마다 번호가 있습니다. 섬의 모든 칸은 화살표로 첫 칸과 이어져 있고, 서로 다른 섬은 상하좌우로 닿지 않습니다.',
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

  failsHere: (own, truth) => `이 격자에서 이 풀이의 답은 **${own}**, 정답은 **${truth}**입니다.`,
  failsUnseen: '이 격자에서 이 풀이의 답은 틀립니다.',
  rightHere: '이 격자에서는 우연히 답이 맞습니다.',
  slowHere: (steps) =>
    `이 격자에서는 **${steps}**단계 만에 정답을 구합니다. 다시 계산하는 칸이 있으면 빨갛게 표시됩니다.`,
  gaveUpHere: (steps) =>
    `이 격자에서는 **${steps}**단계를 지나도 답이 나오지 않아 멈춥니다. 빨간 칸은 여러 번 계산한 칸입니다.`,
  firstMistake: '처음 틀리는 곳으로',
  noMistake: '이 격자에서는 틀린 판단을 하지 않습니다. 반례를 열어 보세요.',
  shrink: '반례 줄이기',
  isMinimal: '이보다 더 줄인 반례는 찾지 못했습니다.',
  showFailing: '반례 보기',
  showSlow: '작은 예제 보기',
  showRepeats: '맴도는 곳 확대',
  backToMine: '내 격자로 돌아가기',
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

  growthTitle: '격자 크기에 따른 연산량',
  growthShape: '격자 종류',
  shapes: { hills: '언덕', noise: '무작위', maze: '미로', spiral: '나선', slope: '비탈', worst: '최악의 경우' },
  cells: '칸 수',
  judgeSize: '문제의 최대 크기',
  timeLimit: '대략적인 시간 제한',
  atJudgeSize: (cells) => `최대 크기 ${cells}칸에서의 단계 수`,
  growthNote: '점은 실제로 센 값이고, 점선과 ≈는 추정값입니다.',
});
