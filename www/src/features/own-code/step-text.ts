// The sentences under the grid, for a user's own program. Names and entries come in as code already.

import { amount, plural } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';

type Move = (line: number, item: string, name: string) => string;

const moves: Record<`${'push' | 'pop'}-${'back' | 'front' | 'heap'}`, Move> = {
  'push-back': (line, item, name) => `Line ${line} puts ${item} at the end of ${name}.`,
  'push-front': (line, item, name) => `Line ${line} puts ${item} at the front of ${name}.`,
  'push-heap': (line, item, name) => `Line ${line} pushes ${item} onto the heap ${name}.`,
  'pop-back': (line, item, name) => `Line ${line} takes ${item} from the end of ${name}.`,
  'pop-front': (line, item, name) => `Line ${line} takes ${item} from the front of ${name}.`,
  'pop-heap': (line, item, name) => `Line ${line} pops ${item} from the heap ${name}.`,
};

const en = {
  about: 'Your own program, as it ran on this grid.',
  printedName: 'Your printed table',
  start: 'Your code is about to run on this grid. Each step is a change to one of its tables or queues, or a call.',
  noTables: 'No table, queue or function about cells was found in this run, so there is only its result to show.',
  anew: (line: number, name: string) => `Line ${line} makes ${name} anew.`,
  sets: (line: number, entry: string, value: string | undefined) =>
    `Line ${line} sets ${entry}${value ? ` to ${value}` : ''}.`,
  adds: (line: number, item: string, name: string) => `Line ${line} adds ${item} to ${name}.`,
  calls: (call: string) => `${call} is called.`,
  returns: (line: number, call: string, value: string | undefined) =>
    value ? `${call} returns ${value}, on line ${line}.` : `${call} returns.`,
  moves,
  firstWrong: '**The first value that ends up wrong.**',
  shouldBe: (truth: string) => `It should be **${truth}**, and never changes again.`,
  unfinished: (entry: string, then: string, last: string) =>
    `It was worked out from ${entry}, which held ${then} then and becomes ${last} later.`,
  remark: (value: string, truth: string) => `stays ${value}, should be ${truth}`,
  briefRemark: (truth: string) => `should be ${truth}`,
  gives: (isCall: boolean, output: string | undefined) =>
    `Your code ${isCall ? 'returns' : 'prints'} ${output ?? 'nothing'}.`,
  isRight: 'That is right for this grid.',
  isWrongUnseen: 'That is wrong for this grid.',
  isWrong: (expected: string) => `The right answer is ${expected}.`,
  cut: (steps: number) => `The record stops here, after **${amount(steps)}** steps. Your code had not finished.`,
  error: (line: number | undefined, message: string) => `${line ? `Line ${line}` : 'It'} ends in an error: ${message}`,
  timedOut: (line: number | undefined) =>
    `It gave no answer in time, and was stopped${line ? ` on line ${line}` : ''}.`,
  outOfMemory: (line: number | undefined) => `It ran out of memory${line ? ` on line ${line}` : ''}.`,
  tooMuchOutput: (line: number | undefined) =>
    `It printed more than a megabyte, and was stopped${line ? ` on line ${line}` : ''}.`,
  ownFault: (message: string) => `Floodline’s own Python failed, which says nothing about your code: ${message}`,

  printedStart: 'The table that your program printed, a cell at a time.',
  printedValue: (cell: string, value: string) => `Your table has ${value} on ${cell}.`,
  printedShouldBe: (truth: string) => `It should be **${truth}**.`,
  printedWrong: (count: number) =>
    count === 0
      ? 'No cell of your table differs from the right one.'
      : `Your table differs from the right one in **${plural(count, 'cell')}**, marked in red.`,
  printedUnknown: 'Your table is like none that Floodline knows for this problem, so no cell is marked.',

  notRun: 'Press **Run** to watch your code on this grid.',
  notRunInEmbed: 'Open the full page to run this code.',
  notPython: 'Only Python runs in the page. Paste a table that your program printed to see it here.',
  recording: 'Recording your code on this grid…',
  stopped: 'The recording was stopped. Press **Run** to try again.',
  otherProblem: (judge: string) => `Your code is for ${judge}, which is another problem.`,
  otherMoves: (judge: string) => `Your code is for ${judge}, which has other settings than this grid.`,
  outside: (judge: string, why: string) =>
    `This grid is outside the limits of ${judge} (${why}), so your code is not run on it.`,
};

const ko: typeof en = {
  about: '내 프로그램이 이 격자에서 실행된 기록입니다.',
  printedName: '내가 출력한 표',
  start: '이 격자에서 내 코드를 실행합니다. 표나 큐가 바뀌거나 함수가 호출될 때마다 한 단계입니다.',
  noTables: '이 실행에서는 칸에 대한 표, 큐, 함수를 찾지 못해 결과만 보여 줍니다.',
  anew: (line, name) => `${line}번 줄: ${name} 전체를 새로 만듭니다.`,
  sets: (line, entry, value) => `${line}번 줄: ${entry}에 ${value ? `${value} ` : ''}값을 저장합니다.`,
  adds: (line, item, name) => `${line}번 줄: ${name}에 ${item} 항목을 넣습니다.`,
  calls: (call) => `${call} 호출을 시작합니다.`,
  returns: (line, call, value) =>
    value ? `${line}번 줄: ${call}의 반환값은 ${value}입니다.` : `${call} 호출이 끝납니다.`,
  moves: {
    'push-back': (line, item, name) => `${line}번 줄: ${name}의 맨 뒤에 ${item} 항목을 넣습니다.`,
    'push-front': (line, item, name) => `${line}번 줄: ${name}의 맨 앞에 ${item} 항목을 넣습니다.`,
    'push-heap': (line, item, name) => `${line}번 줄: 힙 ${name}에 ${item} 항목을 넣습니다.`,
    'pop-back': (line, item, name) => `${line}번 줄: ${name}의 맨 뒤에서 ${item} 항목을 꺼냅니다.`,
    'pop-front': (line, item, name) => `${line}번 줄: ${name}의 맨 앞에서 ${item} 항목을 꺼냅니다.`,
    'pop-heap': (line, item, name) => `${line}번 줄: 힙 ${name}에서 ${item} 항목을 꺼냅니다.`,
  },
  firstWrong: '**끝까지 틀린 채로 남는 첫 번째 값입니다.**',
  shouldBe: (truth) => `올바른 값은 **${truth}**인데, 이 칸은 다시 바뀌지 않습니다.`,
  unfinished: (entry, then, last) => `계산에 쓴 ${entry}의 값은 이때 ${then}, 나중에는 ${last}입니다.`,
  remark: (value, truth) => `끝까지 ${value}, 정답은 ${truth}`,
  briefRemark: (truth) => `정답은 ${truth}`,
  gives: (isCall, output) =>
    output ? `내 코드의 ${isCall ? '반환값' : '출력'}은 ${output}입니다.` : '내 코드는 아무것도 출력하지 않습니다.',
  isRight: '이 격자에서는 맞는 답입니다.',
  isWrongUnseen: '이 격자에서는 틀린 답입니다.',
  isWrong: (expected) => `정답은 ${expected}입니다.`,
  cut: (steps) => `기록은 **${amount(steps)}**단계에서 멈춥니다. 코드는 아직 끝나지 않았습니다.`,
  error: (line, message) => `${line ? `${line}번 줄에서 ` : ''}오류가 납니다: ${message}`,
  timedOut: (line) => `제때 답을 내지 못해 ${line ? `${line}번 줄에서 ` : ''}멈췄습니다.`,
  outOfMemory: (line) => `${line ? `${line}번 줄에서 ` : ''}메모리가 바닥났습니다.`,
  tooMuchOutput: (line) => `출력이 1MB를 넘어 ${line ? `${line}번 줄에서 ` : ''}멈췄습니다.`,
  ownFault: (message) => `Floodline의 Python이 실패했습니다. 코드의 잘못이 아닙니다: ${message}`,

  printedStart: '내 프로그램이 출력한 표를 한 칸씩 보여 줍니다.',
  printedValue: (cell, value) => `내 표에서 ${cell}의 값은 ${value}입니다.`,
  printedShouldBe: (truth) => `올바른 값은 **${truth}**입니다.`,
  printedWrong: (count) =>
    count === 0 ? '올바른 표와 다른 칸이 없습니다.' : `올바른 표와 **${count}칸**이 다릅니다. 빨간색으로 표시했습니다.`,
  printedUnknown: 'Floodline이 아는 이 문제의 어떤 표와도 닮지 않아 칸을 표시하지 않았습니다.',

  notRun: '**실행**을 누르면 이 격자에서 내 코드를 볼 수 있습니다.',
  notRunInEmbed: '이 코드를 실행하려면 전체 페이지를 여세요.',
  notPython: '페이지에서는 Python만 실행됩니다. 프로그램이 출력한 표를 붙여 넣으면 여기에 보입니다.',
  recording: '이 격자에서 내 코드를 기록하는 중…',
  stopped: '기록을 멈췄습니다. 다시 하려면 **실행**을 누르세요.',
  otherProblem: (judge) => `내 코드는 다른 문제(${judge})의 풀이입니다.`,
  otherMoves: (judge) => `내 코드는 이 격자와 설정이 다른 문제(${judge})의 풀이입니다.`,
  outside: (judge, why) => `이 격자는 ${judge}의 제한을 벗어나므로(${why}) 내 코드를 실행하지 않습니다.`,
};

export const stepText = messages(en, ko);
