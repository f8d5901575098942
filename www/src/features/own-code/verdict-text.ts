// A check's report in words. A program's own text comes in as code already.

import type { Verdict } from '../../engine/index.ts';
import { amount, plural } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';

type Repeated = 'calls' | 'sets' | 'leaves';

const titles: Record<Verdict, string> = {
  accepted: 'No failure found',
  wrong: 'Wrong answer',
  error: 'Error',
  slow: 'Too slow',
  memory: 'Too much memory',
};

const place = (isGraph: boolean): string => (isGraph ? 'vertex' : 'cell');
const placeKo = (isGraph: boolean): string => (isGraph ? '정점' : '칸');
const measure = (isGraph: boolean): string => `the number of ${isGraph ? 'vertices and edges' : 'cells'}`;
const measureKo = (isGraph: boolean): string => (isGraph ? '정점과 간선의 수' : '칸 수');

const en = {
  verdict: 'Verdict',
  titles,
  searches: (times: number, isGraph: boolean) =>
    `Right answers, but each ${place(isGraph)} is searched ${amount(times)} times`,
  mayBeSlow: 'Right answers, but it may be too slow',
  notCompiled: 'It does not compile',
  onLine: (line: number | undefined, message: string) => (line ? `Line ${line}: ${message}` : message),
  noVerdict: 'No verdict',
  passesSeveral: 'Your code passes the samples of several problems. Choose the one it is for:',
  foundBy: {
    samples: (judge: string) => `Checked as ${judge}, because it passes that problem’s samples.`,
    method: (judge: string) => `Checked as ${judge}, because of its function’s name.`,
    choice: (judge: string) => `Checked against ${judge}.`,
  },
  otherProblem: 'It is for another problem',
  stale: 'This is about the code before your edit.',

  noFailure: (inputs: number) => `It is right on all **${amount(inputs)}** inputs tried.`,
  grid: (size: string, isOpen: boolean) => `${isOpen ? 'this' : 'a'} grid of ${size}`,
  graph: (size: string, isOpen: boolean) => `${isOpen ? 'this' : 'a'} graph (${size})`,
  cases: (count: number, isCall: boolean) => (isCall ? `${count} calls in a row` : `an input of ${count} cases`),
  wrong: (isCall: boolean, output: string | undefined, where: string, expected: string) =>
    `It ${isCall ? 'returns' : 'prints'} ${output ?? 'nothing'} on ${where}, and the answer is ${expected}.`,
  wrongUnseen: (where: string) => `It gets ${where} wrong.`,
  failsOn: (where: string, ending: string) => `It fails on ${where}. ${ending}`,
  printsExtra:
    'On every input tried, the output contains the right answer. Remove your other prints: the judge reads them too.',
  recursion:
    'The recursion can go deeper than Python’s limit, which is 1,000 calls by default. Call `sys.setrecursionlimit(10**6)`.',
  endlessRecursion: 'On such a small input, this means infinite recursion.',
  mayLack: 'This input is within the problem’s limits, though the judge’s own tests may not include one like it.',
  memory: (megabytes: number, isKnown: boolean, language: string) =>
    isKnown
      ? `The judge allows ${language} ${amount(megabytes)} MB.`
      : `The judge’s limit is not known, and ${amount(megabytes)} MB is assumed.`,
  oddSpaces: (line: number) =>
    `Line ${line} has a special space character, such as a no-break space. It was checked with ordinary spaces. Replace it before you submit.`,
  python2: 'It was checked as Python 2, which LeetCode calls “Python”. As “Python3” it fails.',
  opensFile: 'It opens a file, but a judge gives its input on stdin.',
  severalCases: 'It gets each case right on its own. Check that it resets its variables for every case.',
  leftOver:
    'Each call is right alone. LeetCode makes them all in one process, so **Run passes and Submit fails**: a class or global variable keeps its value from the previous call.',
  like: ['It gives the same answers as ', ' on every input tried.'],
  likeSlow: ['It comes back to cells as often as ', ' does.'],
  growsLike: ['Its number of steps grows like that of ', '.'],
  passedBefore: (inputs: number) => `It was right on ${amount(inputs)} inputs before that.`,
  useCommand: 'The command `floodline check` runs it on your own Python.',

  seconds: (seconds: string) => `${seconds} s`,
  minutes: (minutes: string) => `${minutes} minutes`,
  ages: 'more than 10 hours',
  instant: 'under 0.1 s',
  over: (time: string) => `over ${time}`,
  atLargest: (size: string, time: string, isMeasured: boolean) =>
    `At the largest size, ${size}, it ${isMeasured ? 'takes' : 'would take an estimated'} **${time}**.`,
  limit: (seconds: number, isKnown: boolean, language: string) =>
    isKnown
      ? `The judge allows ${language} ${seconds} s.`
      : `The time limit is not known, and ${seconds} s is assumed.`,
  grows: (times: string, power: number | undefined, isGraph: boolean) =>
    `Its time (${times}) grows ${
      power === undefined
        ? `faster than the cube of ${measure(isGraph)}`
        : power < 1.05
          ? `roughly in proportion to ${measure(isGraph)}`
          : `about as ${measure(isGraph)} to the power ${power.toFixed(1)}`
    }.`,
  repeats: (where: string, how: Repeated, name: string, most: number, typical: number, isGraph: boolean) =>
    `On ${where}, one ${place(isGraph)} ${{ calls: 'is entered by', sets: 'is set in', leaves: 'leaves' }[how]} ${name} **${plural(amount(most), 'time')}**, and a typical one ${plural(amount(typical), 'time')}.`,
  anew: (times: number) => `It creates a new table **${amount(times)}** times.`,

  compare: (method: string) => `Compare with ${method}`,
  watchIt: 'Watch it on that input',
  input: 'The input',
  longInput: (characters: number) => `It has ${amount(characters)} characters, too many to show.`,
};

const ko: typeof en = {
  verdict: '판정',
  titles: {
    accepted: '반례를 찾지 못했습니다',
    wrong: '틀렸습니다',
    error: '오류',
    slow: '시간 초과',
    memory: '메모리 초과',
  },
  searches: (times, isGraph) => `답은 맞지만 ${placeKo(isGraph)}마다 ${amount(times)}번씩 탐색합니다`,
  mayBeSlow: '답은 맞지만 시간 초과일 수 있습니다',
  notCompiled: '컴파일 오류',
  onLine: (line, message) => (line ? `${line}번 줄: ${message}` : message),
  noVerdict: '판정 없음',
  passesSeveral: '다음 문제들의 예제를 통과합니다. 판정을 받으려면 하나를 고르세요.',
  foundBy: {
    samples: (judge) => `예제를 통과하므로 ${judge}의 풀이로 보았습니다.`,
    method: (judge) => `함수 이름으로 보아 ${judge}의 풀이입니다.`,
    choice: (judge) => `${judge} 기준으로 검사했습니다.`,
  },
  otherProblem: '다른 문제의 풀이입니다',
  stale: '고치기 전의 코드에 대한 판정입니다.',

  noFailure: (inputs) => `시도한 입력 **${amount(inputs)}**개에서 모두 맞았습니다.`,
  grid: (size, isOpen) => `${isOpen ? '이' : '어떤'} ${size} 격자`,
  graph: (size, isOpen) => `${isOpen ? '이' : '어떤'} 그래프(${size})`,
  cases: (count, isCall) => (isCall ? `연속 호출 ${count}번` : `테스트 케이스 ${count}개짜리 입력`),
  wrong: (isCall, output, where, expected) =>
    `${where}에서 ${output ? `${isCall ? '반환값' : '출력'}은 ${output},` : '아무것도 출력하지 않지만'} 정답은 ${expected}입니다.`,
  wrongUnseen: (where) => `${where}에서 틀린 답을 냅니다.`,
  failsOn: (where, ending) => `${where}에서 실패합니다. ${ending}`,
  printsExtra: '시도한 모든 입력에서 출력 안에 정답이 들어 있습니다. 채점기는 다른 출력도 읽으니 지우세요.',
  recursion:
    '경로가 재귀 한도(따로 올리지 않으면 1,000)보다 길 수 있습니다. `sys.setrecursionlimit(10**6)` 호출을 넣으세요.',
  endlessRecursion: '입력이 이렇게 작은데도 그렇다면 재귀가 끝나지 않는 것입니다.',
  mayLack: '문제의 제한을 지키는 입력이지만, 채점 데이터에는 이런 입력이 없을 수도 있습니다.',
  memory: (megabytes, isKnown, language) =>
    isKnown
      ? `${language}의 메모리 제한은 ${amount(megabytes)} MB입니다.`
      : `메모리 제한을 알 수 없어 ${amount(megabytes)} MB로 가정했습니다.`,
  oddSpaces: (line) =>
    `${line}번 줄에 특수 공백 문자가 있어 보통 공백으로 바꿔 검사했습니다. 제출할 때도 바꿔야 합니다.`,
  python2: 'Python 2(LeetCode의 “Python”)로 검사했습니다. “Python3”로 제출하면 실패합니다.',
  opensFile: '코드가 파일을 열지만, 채점기는 입력을 표준 입력으로 줍니다.',
  severalCases: '하나씩 넣으면 모두 맞습니다. 케이스마다 처음부터 다시 시작하는지 확인하세요.',
  leftOver:
    '하나씩 호출하면 모두 맞습니다. LeetCode는 모든 테스트를 한 프로세스에서 실행하므로 **Run은 통과하고 Submit은 실패합니다**. 클래스나 전역 변수에 앞선 호출의 값이 남아 있습니다.',
  like: ['시도한 모든 입력에서 ', ' 풀이와 같은 답을 냅니다.'],
  likeSlow: ['', ' 풀이만큼 같은 칸을 되풀이해 방문합니다.'],
  growsLike: ['단계 수가 ', ' 풀이와 같은 속도로 늘어납니다.'],
  passedBefore: (inputs) => `그 전까지 입력 ${amount(inputs)}개에서는 맞았습니다.`,
  useCommand: '`floodline check` 명령은 내 컴퓨터의 Python으로 실행합니다.',

  seconds: (seconds) => `${seconds}초`,
  minutes: (minutes) => `${minutes}분`,
  ages: '10시간 이상',
  instant: '0.1초 미만',
  over: (time) => `${time} 초과`,
  atLargest: (size, time, isMeasured) =>
    `최대 크기인 ${size}에서 **${time}** ${isMeasured ? '걸립니다' : '걸릴 것으로 추정됩니다'}.`,
  limit: (seconds, isKnown, language) =>
    isKnown ? `${language}의 제한 시간은 ${seconds}초입니다.` : `제한 시간을 알 수 없어 ${seconds}초로 가정했습니다.`,
  grows: (times, power, isGraph) =>
    `걸리는 시간(${times})은 ${
      power === undefined
        ? `${measureKo(isGraph)}의 세제곱보다 빠르게`
        : power < 1.05
          ? `대략 ${measureKo(isGraph)}에 비례해`
          : `대략 ${measureKo(isGraph)}의 ${power.toFixed(1)}제곱에 비례해`
    } 늘어납니다.`,
  repeats: (where, how, name, most, typical, isGraph) =>
    `${where}에서 ${name}${{ calls: ' 호출로 들어가는', sets: '에 저장되는', leaves: '에서 꺼내지는' }[how]} 횟수는 가장 많은 ${placeKo(isGraph)}이 **${amount(most)}번**, 보통 ${placeKo(isGraph)}이 ${amount(typical)}번입니다.`,
  anew: (times) => `표를 **${amount(times)}번** 새로 만듭니다.`,

  compare: (method) => `비교: ${method}`,
  watchIt: '그 입력으로 실행해 보기',
  input: '입력',
  longInput: (characters) => `${amount(characters)}자라서 여기에는 표시하지 않습니다.`,
};

export const verdictText = messages(en, ko);
