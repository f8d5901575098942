// Predict's questions, reasons and score.

import { plural } from '../i18n/format.ts';
import { eul, eun, gwa, iga, ro } from '../i18n/korean.ts';
import { messages } from '../i18n/language.ts';
import type { Nouns } from '../i18n/naming.ts';

const en = {
  predict: 'Predict',
  needsOne: 'Predict follows one method at a time, so close the comparison first.',
  needsCorrect: ({ input }: Nouns) =>
    `This method is wrong on purpose, so predicting it would only practise the mistake. Try a correct one on the same ${input}.`,
  needsFast: ({ input }: Nouns) =>
    `This method repeats itself on purpose, and may never finish. Try a fast one on the same ${input}.`,
  switchTo: (method: string) => `Predict with “${method}”`,
  preparing: 'Counting the steps of this run…',
  playing: 'Playing to the next question…',
  replaying: 'Now see how that search went…',
  carryOn: 'Continue',
  again: 'Another round',
  yes: 'Yes',
  no: 'No',
  score: (right: number, asked: number) => `Score ${right} / ${asked}`,
  summary: (right: number, asked: number, { input }: Nouns) =>
    `You predicted **${right} of ${asked}**. ${right === asked ? `Every one! Try another method or ${input}.` : 'Step back through the run, or try another round.'}`,
  kinds: ({ node }: Nouns) => ({
    'next-cell': `Which ${node} is next`,
    value: `What a ${node} gets`,
    merge: 'Whether sets merge',
    guess: 'Whether a guess works',
    islands: 'How many islands',
    joins: `Whether a ${node} is queued`,
    calls: `Whether a ${node} is called`,
    depth: 'How deep the water is',
  }),
  nothingToAsk: ({ input }: Nouns) => `This run is too short to leave anything to predict. Try a larger ${input}.`,

  askHeap: ({ node }: Nouns) => `Which ${node} leaves the priority queue next?`,
  askEstimated: ({ node }: Nouns) =>
    `Which ${node} leaves the priority queue next? Each is listed with its cost so far plus its estimate to G.`,
  askQueue: ({ node }: Nouns) => `Which ${node} leaves the queue next?`,
  askDeque: ({ node }: Nouns) => `Which ${node} leaves the deque next?`,
  askSorted: ({ node }: Nouns) => `Which ${node} has its turn next?`,
  pickCell: ({ input, nodes }: Nouns) =>
    `Click it on the ${input}, use the arrow keys and Enter, or choose from these ${nodes}.`,
  pickCellByTouch: ({ input, nodes }: Nouns) => `Tap it on the ${input}, or choose from these ${nodes}.`,
  joined: (step: string) => `joined at step ${step}`,
  joinedDeque: {
    front: (step: string) => `put at the front at step ${step}`,
    back: (step: string) => `put at the back at step ${step}`,
  },
  height: (value: string) => `height ${value}`,
  goesNext: (cell: string) => `${cell} goes next.`,
  tied: (given: string, taken: string) => `${given} ties with ${taken}, so either may go. This run takes ${taken}.`,
  behind: (given: string, right: string) =>
    `${given} was further back than ${right}. A move that costs 0 joins at the front, and one that costs 1 at the back.`,
  notWaiting: (cell: string) => `${cell} was not waiting.`,
  notLeft: (cell: string) => `${cell} is not waiting for a turn.`,
  joinedLater: (given: string, right: string) =>
    `${given} joined the queue after ${right}, and a queue is first in, first out.`,
  furtherBack: (given: string, right: string, best: string) =>
    `${given} was waiting far behind ${right}, which had **${best}**.`,
  worseKey: (given: string, own: string, right: string, best: string) =>
    `${given} was waiting with ${own}, but ${right} with **${best}**.`,
  lower: (given: string, own: string, right: string, best: string) =>
    `${given} is at height ${own}, but ${right} at **${best}**.`,

  askOffer: (from: string, cell: string, meaning: string) =>
    `${from} now looks at ${cell}. What number will ${cell} have afterwards (${meaning})?`,
  withNumber: (cell: string, number: string) => `${cell}, the cell marked ${number},`,
  holds: (cell: string, value: string) => `${cell} holds **${value}**.`,
  weighs: (weight: string) => `The edge weighs **${weight}**.`,
  holdsNothing: (cell: string) => `${cell} holds nothing yet.`,
  hasSize: (root: string, size: string) => `The set of ${root} has size **${size}**.`,
  youSaid: (given: string) => `You said ${given}.`,
  keeps: (cell: string, value: string) => `${cell} keeps its **${value}**.`,
  gets: (cell: string, value: string, old: string | undefined) =>
    old ? `${cell} goes from ${old} to **${value}**.` : `${cell} gets **${value}**.`,

  askSize: (a: string, b: string) => `The roots ${a} and ${b} differ. What size will the merged set have?`,
  askMerge: (a: string, b: string) => `Will joining ${a} and ${b} merge two sets?`,
  wereApart: 'Nothing joined them yet, so two sets become one.',
  wereTogether: 'They were already joined by another way.',
  askJoins: (from: string, cell: string) => `${from} now looks at ${cell}. Will ${cell} join the queue?`,
  reachedIn: (cell: string, isWall: boolean, layers: number[]) =>
    `${cell} is ${isWall ? 'a wall' : 'open'}, and has ${layers.length === 0 ? 'not been reached' : `been reached in layer${layers.length > 1 ? 's' : ''} ${layers.join(', ')}`}.`,
  doesJoin: 'It joins the queue.',
  doesNotJoin: 'It does not join the queue.',
  askNextCall: (from: string) =>
    `The call for ${from} has begun. Which vertex will be called next, perhaps after backing up?`,
  calledNext: (vertex: string) => `${vertex} is called next.`,
  calledBefore: (vertex: string) => `${vertex} has been called already.`,
  howCalled: 'DFS goes back to the latest call that has an unvisited neighbour, and takes the smallest such neighbour.',
  howRestarted:
    'No call in progress had an unvisited neighbour, so a new search begins at the smallest unvisited vertex.',
  askCalls: (from: string, vertex: string) => `${from} now looks at ${vertex}. Will ${vertex} be called?`,
  isCalled: 'It is new, so it is called.',
  isNotCalled: 'It is not new, so it is not called.',
  askDepth: (cell: string) => `${cell} has left the queue. How deep is the water on it?`,
  heightAndLevel: (height: string, level: string) => `Its height is **${height}**, and its water level **${level}**.`,
  depthIs: (depth: string) => `The water is **${depth}** deep.`,
  askIslandsAt: (level: string) => `The water is at **${level}**. How many islands stand above it?`,
  askIslandsAfter: (cell: string) => `This turn picks ${cell}. How many islands will there be after this turn?`,
  countBefore: (islands: string) => `Before this turn the count was **${plural(islands, 'island')}**.`,
  rootsAround: (roots: string) => `Its neighbours on land have the roots ${roots}.`,
  islandsAre: (islands: string) => `The count is **${islands}**.`,
  wasLand: (islands: string) => `That cell was land already, so the count stays at **${islands}**.`,
  touches: (before: string, touched: number, islands: string) =>
    `The new cell is an island, and merges with ${touched === 0 ? 'no other' : plural(touched, 'other')}: ${before} + 1 − ${touched} = **${islands}**.`,
  askGuess: (question: string) => `The next guess: ${question}`,
  guessWorks: 'The guess works: the search finds a way through.',
  guessFails: 'The guess fails: the search gets no further than the cells now marked.',
};

export const predictText = messages(en, {
  predict: '예측',
  needsOne: '예측은 한 번에 한 풀이만 따라가므로 비교를 먼저 끝내야 합니다.',
  needsCorrect: ({ input }) =>
    `일부러 틀리게 만든 풀이라서, 예측해 봐야 실수만 익히게 됩니다. 같은 ${input}에서 맞는 풀이로 해 보세요.`,
  needsFast: ({ input }) =>
    `일부러 같은 계산을 되풀이하는 풀이라서 끝나지 않을 수도 있습니다. 같은 ${input}에서 빠른 풀이로 해 보세요.`,
  switchTo: (method) => `“${method}” 풀이로 예측하기`,
  preparing: '전체 단계를 세는 중…',
  playing: '진행하는 중…',
  replaying: '그 탐색이 어떻게 진행됐는지 봅시다…',
  carryOn: '계속',
  again: '한 번 더',
  yes: '네',
  no: '아니요',
  score: (right, asked) => `점수 ${right} / ${asked}`,
  summary: (right, asked, { input }) =>
    `**${asked}문제 중 ${right}문제**를 맞혔습니다. ${right === asked ? `만점입니다! 다른 풀이나 ${input}에도 도전해 보세요.` : '단계를 되짚어 보거나 한 번 더 해 보세요.'}`,
  kinds: ({ node }) => ({
    'next-cell': `다음 차례의 ${node}`,
    value: `${node}에 적힐 값`,
    merge: '집합이 합쳐지는지',
    guess: '시도가 성공하는지',
    islands: '섬의 개수',
    joins: '큐에 넣는지',
    calls: '호출하는지',
    depth: '물의 깊이',
  }),
  nothingToAsk: ({ input }) => `풀이가 너무 짧아 예측할 것이 없습니다. 더 큰 ${input}로 해 보세요.`,

  askHeap: ({ node }) => `우선순위 큐에서 다음에 꺼낼 ${node}은 어디일까요?`,
  askEstimated: ({ node }) =>
    `우선순위 큐에서 다음에 꺼낼 ${node}은 어디일까요? ${node} 옆의 수는 지금까지의 비용에 G까지의 추정값를 더한 값입니다.`,
  askQueue: ({ node }) => `큐에서 다음에 꺼낼 ${node}은 어디일까요?`,
  askDeque: ({ node }) => `덱에서 다음에 꺼낼 ${node}은 어디일까요?`,
  askSorted: ({ node }) => `다음 차례는 어느 ${node}일까요?`,
  pickCell: ({ input, node }) => `${input}를 클릭하거나, 방향키와 Enter를 쓰거나, 아래의 ${node} 중에서 고르세요.`,
  pickCellByTouch: ({ input, node }) => `${input}를 탭하거나 아래의 ${node} 중에서 고르세요.`,
  joined: (step) => `${step}단계에 넣음`,
  joinedDeque: { front: (step) => `${step}단계에 앞에 넣음`, back: (step) => `${step}단계에 뒤에 넣음` },
  height: (value) => `높이 ${value}`,
  goesNext: (cell) => `${eul(cell)} 꺼냅니다.`,
  tied: (given, taken) => `${gwa(given)} ${eun(taken)} 값이 같아 어느 쪽이든 됩니다. 여기서는 ${eul(taken)} 꺼냅니다.`,
  behind: (given, right) =>
    `${eun(given)} ${right}보다 뒤에 있었습니다. 비용이 없는 이동은 앞에, 있는 이동은 뒤에 넣습니다.`,
  notWaiting: (cell) => `${eun(cell)} 큐에 없었습니다.`,
  notLeft: (cell) => `${eun(cell)} 차례를 기다리는 칸이 아닙니다.`,
  joinedLater: (given, right) => `${eun(given)} ${right}보다 나중에 들어왔습니다. 큐는 먼저 넣은 것부터 꺼냅니다.`,
  furtherBack: (given, right, best) => `${eun(given)} 값이 **${best}**인 ${right}보다 한참 뒤에 있었습니다.`,
  worseKey: (given, own, right, best) => `${given}의 값은 ${own}, ${right}의 값은 **${best}**입니다.`,
  lower: (given, own, right, best) => `${given}의 높이는 ${own}, ${right}의 높이는 **${best}**입니다.`,

  askOffer: (from, cell, meaning) =>
    `이제 ${from}에서 이웃 ${eul(cell)} 봅니다. 그러고 나면 ${cell}의 “${meaning}” 값은 얼마일까요?`,
  withNumber: (cell, number) => `${iga(number)} 적힌 칸 ${cell}`,
  holds: (cell, value) => `${cell}의 현재 값은 **${value}**입니다.`,
  weighs: (weight) => `간선의 가중치는 **${weight}**입니다.`,
  holdsNothing: (cell) => `${cell}에는 아직 값이 없습니다.`,
  hasSize: (root, size) => `${root}의 집합은 크기가 **${size}**입니다.`,
  youSaid: (given) => `${iga(given)} 아닙니다.`,
  keeps: (cell, value) => `${cell}의 값은 **${value}** 그대로입니다.`,
  gets: (cell, value, old) =>
    old ? `${cell}의 값은 ${old}에서 ${ro(`**${value}**`)} 바뀝니다.` : `${cell}의 값은 ${iga(`**${value}**`)} 됩니다.`,

  askSize: (a, b) => `루트 ${gwa(a)} ${iga(b)} 서로 다릅니다. 합친 집합의 크기는 얼마일까요?`,
  askMerge: (a, b) => `${gwa(a)} ${eul(b)} 이으면 두 집합이 합쳐질까요?`,
  wereApart: '아직 이어져 있지 않았으므로 두 집합이 하나가 됩니다.',
  wereTogether: '이미 다른 길로 이어져 있었습니다.',
  askJoins: (from, cell) => `이제 ${from}에서 이웃 ${eul(cell)} 봅니다. ${eul(cell)} 큐에 넣을까요?`,
  reachedIn: (cell, isWall, layers) =>
    `${eun(cell)} ${isWall ? '벽' : '빈 칸'}이고, ${layers.length === 0 ? '아직 방문하지 않았습니다' : `레이어 ${layers.join(', ')}에서 방문했습니다`}.`,
  doesJoin: '큐에 넣습니다.',
  doesNotJoin: '큐에 넣지 않습니다.',
  askNextCall: (from) =>
    `${from}의 호출이 시작되었습니다. 다음에 호출할 정점은 어디일까요? 되돌아간 뒤일 수도 있습니다.`,
  calledNext: (vertex) => `다음에는 ${eul(vertex)} 호출합니다.`,
  calledBefore: (vertex) => `${eun(vertex)} 이미 호출했습니다.`,
  howCalled: '방문하지 않은 이웃이 남은 가장 최근 호출로 돌아가, 그중 가장 작은 이웃으로 들어갑니다.',
  howRestarted: '진행 중인 호출에 처음 보는 이웃이 없었으므로, 방문하지 않은 가장 작은 정점에서 새로 시작합니다.',
  askCalls: (from, vertex) => `이제 ${from}에서 이웃 ${eul(vertex)} 봅니다. ${eul(vertex)} 호출할까요?`,
  isCalled: '처음 보는 정점이므로 호출합니다.',
  isNotCalled: '처음 보는 정점이 아니므로 호출하지 않습니다.',
  askDepth: (cell) => `${eul(cell)} 큐에서 꺼냈습니다. 이 칸에 고이는 물의 깊이는 얼마일까요?`,
  heightAndLevel: (height, level) => `땅의 높이는 **${height}**, 수위는 **${level}**입니다.`,
  depthIs: (depth) => `물의 깊이는 **${depth}**입니다.`,
  askIslandsAt: (level) => `수위가 **${level}**입니다. 물 위에 드러난 섬은 몇 개일까요?`,
  askIslandsAfter: (cell) => `이번에 나온 칸은 ${cell}입니다. 이 차례가 끝나면 섬은 몇 개일까요?`,
  countBefore: (islands) => `직전까지 섬은 **${islands}**개였습니다.`,
  rootsAround: (roots) => `이웃한 땅의 루트는 각각 ${roots}입니다.`,
  islandsAre: (islands) => `섬은 **${islands}**개입니다.`,
  wasLand: (islands) => `이미 땅이던 칸이므로 **${islands}**개 그대로입니다.`,
  touches: (before, touched, islands) =>
    `새 칸이 섬 하나가 되고 ${touched === 0 ? '합쳐지는 섬은 없으므로' : `다른 섬 ${touched}개와 합쳐지므로`} ${before} + 1 − ${touched} = **${islands}**개입니다.`,
  askGuess: (question) => `이번 시도: ${question}`,
  guessWorks: '탐색이 끝까지 가는 길을 찾으므로 가능합니다.',
  guessFails: '탐색이 지금 표시된 칸까지밖에 가지 못하므로 불가능합니다.',
});
