// The sentences under the stage, for a user's own program. Names, entries and values come in as code already.

import type { Act, Loss } from '../../engine/index.ts';
import { plural } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';

type Change = (line: number, value: string, entry: string) => string;

const changes: Record<Exclude<Act, 'line' | 'call' | 'return' | 'test' | 'read'>, Change> = {
  store: (line, value, entry) => `Line ${line} sets ${entry} to ${value}.`,
  'push-back': (line, value, entry) => `Line ${line} puts ${value} at the end of ${entry}.`,
  'push-front': (line, value, entry) => `Line ${line} puts ${value} at the front of ${entry}.`,
  'push-heap': (line, value, entry) => `Line ${line} pushes ${value} onto the heap ${entry}.`,
  'pop-back': (line, value, entry) => `Line ${line} takes ${value} from the end of ${entry}.`,
  'pop-front': (line, value, entry) => `Line ${line} takes ${value} from the front of ${entry}.`,
  'pop-heap': (line, value, entry) => `Line ${line} pops ${value} from the heap ${entry}.`,
  add: (line, value, entry) => `Line ${line} adds ${value} to ${entry}.`,
  remove: (line, value, entry) => `Line ${line} takes ${value} out of ${entry}.`,
  other: (line, value, entry) => `Line ${line} changes ${entry}, which is now ${value}.`,
};

const en = {
  start: 'Your code is about to run on this input.',
  byChange: 'Each step changes an array, a queue or the like, or starts or ends a recursive call.',
  byLine: 'Each step is one statement or one test.',
  changes,
  runs: (line: number, statement: string) => `Line ${line} runs: ${statement}`,
  binds: (line: number, bound: [name: string, value: string][]) =>
    `Line ${line} sets ${new Intl.ListFormat('en-GB').format(bound.map(([name, value]) => `${name} to ${value}`))}.`,
  calls: (call: string) => `${call} is called.`,
  returns: (line: number, call: string, value: string | undefined) =>
    value ? `${call} returns ${value}, on line ${line}.` : `${call} returns.`,
  tests: (line: number, source: string, values: string | undefined, holds: boolean) =>
    `On line ${line}, ${source} is ${values && values.toLowerCase() !== `\`${holds}\`` ? `${values}, which is ` : ''}**${holds}**.`,
  whole: (holds: boolean) => `So the whole condition is ${holds}.`,
  turnsAway: (place: string) => `So ${place} is skipped.`,
  sharedRows: (name: string, count: number) =>
    `**${count} rows** of ${name} are one and the same list, so a change to one is a change to all.`,

  firstWrong: (isOtherProgram: boolean): string =>
    isOtherProgram ? '**The first value that ends up different.**' : '**The first value that ends up wrong.**',
  missed: (place: string, isHere: boolean) =>
    isHere ? `**This is where** ${place} **is missed.**` : `${place} **is missed.**`,
  missedMove: (from: string, to: string) => `**The move from** ${from} **to** ${to} **is missed.**`,
  loss: (loss: Loss, place: string, isOtherProgram: boolean) =>
    `${isOtherProgram ? 'The accepted code' : 'A correct search'} makes that move, and yours ${{ unreached: `never reaches ${place}`, apart: 'reaches the two in separate searches', longer: `reaches ${place} by a longer way` }[loss]}.`,
  shouldBe: (truth: string, isOtherProgram: boolean) =>
    `${isOtherProgram ? 'The accepted code has' : 'It should be'} **${truth}**, and yours never changes again.`,
  neverReached: (place: string, truth: string, isOtherProgram: boolean) =>
    `${place} never gets a value, and ${isOtherProgram ? 'the accepted code gives it' : 'should have'} **${truth}**.`,
  shouldNotBeReached: (place: string, isOtherProgram: boolean) =>
    isOtherProgram ? `The accepted code never reaches ${place}.` : `${place} should not be reached at all.`,
  remarks: (truth: string): string[] => (truth ? [`should be ${truth}`, `→ ${truth}`] : ['out of reach']),
  isRight: 'That is the expected output.',
  isWrongUnseen: 'That is not the expected output.',
  isWrong: (expected: string) => `The expected output is ${expected}.`,
  cut: 'The record stops here. Your code had not finished.',
  printedValue: (entry: string, value: string) => `Your ${entry} is ${value}.`,
  error: (line: number | undefined, message: string) => `${line ? `Line ${line}` : 'It'} ends in an error: ${message}`,
  timedOut: (line: number | undefined) =>
    `It gave no answer in time, and was stopped${line ? ` on line ${line}` : ''}.`,
  outOfMemory: (line: number | undefined) => `It ran out of memory${line ? ` on line ${line}` : ''}.`,
  tooMuchOutput: (line: number | undefined) =>
    `It printed more than a megabyte, and was stopped${line ? ` on line ${line}` : ''}.`,
  ownFault: (message: string) =>
    `Floodline’s own Python failed. This does not mean that your code is wrong: ${message}`,
  gives: (isCall: boolean, output: string | undefined) =>
    `Your code ${isCall ? 'returns' : 'prints'} ${output ?? 'nothing'}.`,
  unfinished: (entry: string, then: string, last: string) =>
    `It was computed from ${entry}, which was ${then} at the time and becomes ${last} later.`,
  printedStart: 'The table that your program printed, a cell at a time.',
  printedShouldBe: (truth: string) => `It should be **${truth}**.`,
  printedWrong: (count: number) =>
    count === 0
      ? 'No cell of your table differs from the right one.'
      : `Your table differs from the right one in **${plural(count, 'cell')}**, marked in red.`,
  printedUnknown: 'Floodline does not recognise what your table holds for this problem, so no cell is marked.',
};

const ko: typeof en = {
  start: '이 입력으로 내 코드를 실행합니다.',
  byChange: '배열이나 큐 등이 바뀔 때, 재귀 호출이 시작하거나 끝날 때마다 한 단계입니다.',
  byLine: '문장 하나나 조건 검사 하나가 한 단계입니다.',
  changes: {
    store: (line, value, entry) => `${line}번 줄: ${entry}에 ${value} 값을 저장합니다.`,
    'push-back': (line, value, entry) => `${line}번 줄: ${entry}의 맨 뒤에 ${value} 항목을 넣습니다.`,
    'push-front': (line, value, entry) => `${line}번 줄: ${entry}의 맨 앞에 ${value} 항목을 넣습니다.`,
    'push-heap': (line, value, entry) => `${line}번 줄: 힙 ${entry}에 ${value} 항목을 넣습니다.`,
    'pop-back': (line, value, entry) => `${line}번 줄: ${entry}의 맨 뒤에서 ${value} 항목을 꺼냅니다.`,
    'pop-front': (line, value, entry) => `${line}번 줄: ${entry}의 맨 앞에서 ${value} 항목을 꺼냅니다.`,
    'pop-heap': (line, value, entry) => `${line}번 줄: 힙 ${entry}에서 ${value} 항목을 꺼냅니다.`,
    add: (line, value, entry) => `${line}번 줄: ${entry}에 ${value} 항목을 넣습니다.`,
    remove: (line, value, entry) => `${line}번 줄: ${entry}에서 ${value} 항목을 뺍니다.`,
    other: (line, value, entry) => `${line}번 줄: ${entry}의 내용이 바뀌어 이제 ${value}입니다.`,
  },
  runs: (line, statement) => `${line}번 줄을 실행합니다: ${statement}`,
  binds: (line, bound) =>
    `${line}번 줄: 이제 ${bound.map(([name, value]) => `${name}의 값은 ${value}`).join(', ')}입니다.`,
  calls: (call) => `${call} 호출을 시작합니다.`,
  returns: (line, call, value) =>
    value ? `${line}번 줄: ${call}의 반환값은 ${value}입니다.` : `${call} 호출이 끝납니다.`,
  tests: (line, source, values, holds) =>
    `${line}번 줄: ${source} 조건은 ${values ? `${values}, 즉 ` : ''}**${holds ? '참' : '거짓'}**입니다.`,
  whole: (holds) => `그래서 조건 전체가 ${holds ? '참' : '거짓'}입니다.`,
  turnsAway: (place) => `그래서 ${place} 쪽은 건너뜁니다.`,
  sharedRows: (name, count) => `${name}의 **${count}개 행**은 모두 같은 리스트 하나여서, 하나를 바꾸면 전부 바뀝니다.`,

  firstWrong: (isOtherProgram) => `**끝까지 ${isOtherProgram ? '다른' : '틀린'} 채로 남는 첫 번째 값입니다.**`,
  missed: (place, isHere) => `${isHere ? '**여기서** ' : ''}${place} **방문을 놓칩니다.**`,
  missedMove: (from, to) => `${from} → ${to} **이동을 놓칩니다.**`,
  loss: (loss, place, isOtherProgram) =>
    `${isOtherProgram ? '맞은 코드는' : '올바른 탐색은'} 이렇게 이동하지만, 내 코드는 ${{ unreached: `${place}에 끝까지 가지 못합니다`, apart: '두 곳을 서로 다른 탐색에서 방문합니다', longer: `더 먼 길로 ${place}에 갑니다` }[loss]}.`,
  shouldBe: (truth, isOtherProgram) =>
    `${isOtherProgram ? '맞은 코드의' : '올바른'} 값은 **${truth}**인데, 이 값은 다시 바뀌지 않습니다.`,
  neverReached: (place, truth, isOtherProgram) =>
    `${place}에는 끝까지 값이 들어가지 않지만, ${isOtherProgram ? '맞은 코드의' : '올바른'} 값은 **${truth}**입니다.`,
  shouldNotBeReached: (place, isOtherProgram) =>
    isOtherProgram ? `맞은 코드는 ${place}에 가지 않습니다.` : `${place}에는 갈 수 없어야 합니다.`,
  remarks: (truth) => (truth ? [`정답은 ${truth}`, `→ ${truth}`] : ['갈 수 없음']),
  isRight: '기대한 출력과 같습니다.',
  isWrongUnseen: '기대한 출력과 다릅니다.',
  isWrong: (expected) => `기대한 출력은 ${expected}입니다.`,
  cut: '기록은 여기서 멈춥니다. 코드는 아직 끝나지 않았습니다.',
  printedValue: (entry, value) => `내 표에서 ${entry}의 값은 ${value}입니다.`,
  error: (line, message) => `${line ? `${line}번 줄에서 ` : ''}오류가 납니다: ${message}`,
  timedOut: (line) => `제때 답을 내지 못해 ${line ? `${line}번 줄에서 ` : ''}멈췄습니다.`,
  outOfMemory: (line) => `${line ? `${line}번 줄에서 ` : ''}메모리가 바닥났습니다.`,
  tooMuchOutput: (line) => `출력이 1MB를 넘어 ${line ? `${line}번 줄에서 ` : ''}멈췄습니다.`,
  ownFault: (message) => `Floodline의 Python이 실패했습니다. 코드의 잘못이 아닙니다: ${message}`,
  gives: (isCall, output) =>
    output ? `내 코드의 ${isCall ? '반환값' : '출력'}은 ${output}입니다.` : '내 코드는 아무것도 출력하지 않습니다.',
  unfinished: (entry, then, last) => `계산에 쓴 ${entry}의 값은 이때 ${then}, 나중에는 ${last}입니다.`,
  printedStart: '내 프로그램이 출력한 표를 한 칸씩 보여 줍니다.',
  printedShouldBe: (truth) => `올바른 값은 **${truth}**입니다.`,
  printedWrong: (count) =>
    count === 0 ? '올바른 표와 다른 칸이 없습니다.' : `올바른 표와 **${count}칸**이 다릅니다. 빨간색으로 표시했습니다.`,
  printedUnknown: '이 표가 무엇을 담은 것인지 알아내지 못해 칸을 표시하지 않았습니다.',
};

export const stepText = messages(en, ko);
