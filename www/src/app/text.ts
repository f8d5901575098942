// The header, the stage and the transport.
import type { GridError } from '../engine/index.ts';
import { amount, cellName } from '../i18n/format.ts';
import { eun } from '../i18n/korean.ts';
import { messages } from '../i18n/language.ts';

const en = {
  problem: 'Problem',
  method: 'Method',
  ideas: {
    bottleneck: 'Best worst step: Dijkstra, binary search',
    sums: 'Least sum: Dijkstra, A*',
    connectivity: 'What is joined: union-find',
    counting: 'How many routes: dynamic programming',
  },
  kinds: { correct: 'Correct', slow: 'Too slow', wrong: 'Wrong' },
  compare: '+ Compare',
  against: 'Against',
  stopComparing: 'Stop comparing',
  otherLanguage: '한국어',
  more: 'More',
  close: 'Close',
  dismiss: 'Dismiss',
  darkTheme: 'Dark theme',
  lightTheme: 'Light theme',
  present: 'Presentation mode',
  stopPresenting: 'Leave presentation',
  keys: 'Keyboard help',

  answer: 'Answer',
  answers: { unreachable: 'unreachable', never: 'never', always: 'always' },
  answerHidden: 'hidden',
  counting: (percent: number) => `counting… ${percent}%`,
  digits: (count: number) => `${count} digits`,
  copy: 'Copy',
  copied: 'Copied.',
  copyFailed: 'The browser would not let the page copy.',
  why: 'Why?',
  example: 'Example',
  examples: 'Examples…',
  grid: (rows: number, cols: number) => `Grid, ${rows} by ${cols}. Shift and the arrow keys move a cursor over it.`,
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomFit: 'Show the whole grid',
  sides: { top: 'top', bottom: 'bottom', left: 'left', right: 'right' },
  roles: {
    untouched: 'untouched',
    frontier: 'frontier',
    settled: 'settled',
    'dead-end': 'dead end',
    member: 'one set',
    repeated: 'repeated work',
    travelled: 'routes through it',
  },
  onStack: 'on the stack',
  visited: 'reached',
  wall: 'wall',
  current: 'current',
  root: 'a root’s set size',
  forestMarks: 'badge: a root’s size · arrow: to the parent',
  corner: (meaning: string) => `bold: ${meaning}`,
  route: 'route',
  barrier: 'wall of water',
  region: 'within reach',

  playback: 'Playback',
  first: 'To the start',
  back: 'Step back',
  reverse: 'Play backwards',
  play: 'Play',
  pause: 'Pause',
  forward: 'Step',
  last: 'To the end',
  timeline: 'Timeline',
  stepOf: (step: string, total: string) => `Step ${step} of ${total}`,
  indexing: 'still counting the steps',
  stride: 'Stride',
  strides: { step: 'by step', cell: 'by cell', chapter: 'by chapter' },
  speed: 'Speed',
  perSecond: (count: number) => `${amount(count)}/s`,
  wholeRun: (seconds: number) => `all in ${seconds} s`,

  gridError: (error: GridError): string => {
    switch (error.kind) {
      case 'bad-size':
      case 'wrong-length':
        return `A grid has 1 to 16,777,216 cells, so ${error.rows}×${error.cols} will not do.`;
      case 'outside':
        return `${cellName(error.cell)} is outside the ${error.rows}×${error.cols} grid.`;
      case 'on-wall':
        return `${cellName(error.cell)} is a wall, so a route cannot start or end there.`;
      case 'negative-cost':
        return `${cellName(error.cell)} is negative. Walking to and fro over it could pay for ever, so the cheapest route needs costs of 0 or more.`;
      case 'not-a-height':
        return 'A cell holds a number, such as 12 or −0.5, or # for a wall.';
      case 'not-a-place':
        return 'A cell’s place in the list is a whole number from 1, or # for a wall.';
      default:
        return 'A height lies within ±2,147,483,647, counted in its last decimal place.';
    }
  },
  noWasm: 'Floodline needs WebAssembly, which this browser lacks or has turned off.',
  hideAnswer: 'Hide the answer',
  showAnswer: 'Show the answer',
  partNotLoaded: 'That part of the page could not be loaded. Check the connection, and reload.',
  notLoaded: 'Floodline’s engine could not be loaded. Check the connection, and reload.',
  crashed: 'Floodline’s engine stopped, perhaps for lack of memory.',
  gridKept: 'Your grid is not lost: it is still in this page’s address, or stored in this browser.',
  reload: 'Reload',
};

export const shellText = messages(en, {
  problem: '문제',
  method: '풀이',
  ideas: {
    bottleneck: '최악의 한 걸음 줄이기: 다익스트라, 이분 탐색',
    sums: '합의 최솟값: 다익스트라, A*',
    connectivity: '연결 여부: 유니온 파인드',
    counting: '경로의 수: 동적 계획법',
  },
  kinds: { correct: '맞는 풀이', slow: '시간 초과', wrong: '틀린 풀이' },
  compare: '+ 비교',
  against: '비교',
  stopComparing: '비교 끝내기',
  otherLanguage: 'English',
  more: '더 보기',
  close: '닫기',
  dismiss: '알림 닫기',
  darkTheme: '어두운 테마',
  lightTheme: '밝은 테마',
  present: '발표 모드',
  stopPresenting: '발표 끝내기',
  keys: '단축키',

  answer: '답',
  answers: { unreachable: '도달 불가', never: '불가능', always: '항상 가능' },
  answerHidden: '가림',
  counting: (percent) => `세는 중… ${percent}%`,
  digits: (count) => `${count}자리`,
  copy: '복사',
  copied: '복사했습니다.',
  copyFailed: '브라우저가 복사를 허용하지 않았습니다.',
  why: '왜?',
  example: '예제',
  examples: '예제…',
  grid: (rows, cols) => `${rows}행 ${cols}열 격자. Shift와 방향키로 커서를 옮깁니다.`,
  zoomIn: '확대',
  zoomOut: '축소',
  zoomFit: '전체 보기',
  sides: { top: '위', bottom: '아래', left: '왼쪽', right: '오른쪽' },
  roles: {
    untouched: '미방문',
    frontier: '큐에서 대기',
    settled: '확정',
    'dead-end': '막다른 길',
    member: '한 집합',
    repeated: '중복 계산',
    travelled: '지나는 경로 수',
  },
  onStack: '호출 중',
  visited: '방문함',
  wall: '벽',
  current: '현재',
  root: '루트가 가진 집합의 크기',
  forestMarks: '배지: 루트의 크기 · 화살표: 부모 방향',
  corner: (meaning) => `굵은 숫자: ${meaning}`,
  route: '경로',
  barrier: '물의 벽',
  region: '갈 수 있는 범위',

  playback: '재생 조작',
  first: '처음으로',
  back: '이전 단계',
  reverse: '거꾸로 재생',
  play: '재생',
  pause: '일시 정지',
  forward: '다음 단계',
  last: '끝으로',
  timeline: '타임라인',
  stepOf: (step, total) => `전체 ${total}단계 중 ${step}단계`,
  indexing: '단계를 세는 중',
  stride: '이동 단위',
  strides: { step: '한 단계씩', cell: '한 칸씩', chapter: '한 구간씩' },
  speed: '속도',
  perSecond: (count) => `초당 ${amount(count)}`,
  wholeRun: (seconds) => `전체 ${seconds}초`,

  gridError: (error) => {
    switch (error.kind) {
      case 'bad-size':
      case 'wrong-length':
        return `격자는 1칸 이상 16,777,216칸 이하여야 하므로 ${eun(`${error.rows}×${error.cols}`)} 만들 수 없습니다.`;
      case 'outside':
        return `${eun(cellName(error.cell))} ${error.rows}×${error.cols} 격자 밖입니다.`;
      case 'on-wall':
        return `${eun(cellName(error.cell))} 벽이어서 출발점이나 도착점이 될 수 없습니다.`;
      case 'negative-cost':
        return `${cellName(error.cell)}의 값이 음수입니다. 그 칸을 오가면 비용이 끝없이 줄 수 있으므로, 최소 비용 경로에서는 모든 값이 0 이상이어야 합니다.`;
      case 'not-a-height':
        return '칸에는 12나 −0.5 같은 수를, 벽이면 #을 적어 주세요.';
      case 'not-a-place':
        return '순서는 1 이상의 정수로, 벽이면 #으로 적어 주세요.';
      default:
        return '높이는 마지막 소수 자리를 단위로 ±2,147,483,647 이내여야 합니다.';
    }
  },
  noWasm: 'Floodline에는 WebAssembly가 필요한데, 이 브라우저는 지원하지 않거나 꺼져 있습니다.',
  hideAnswer: '답 가리기',
  showAnswer: '답 보기',
  partNotLoaded: '이 기능을 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.',
  notLoaded: 'Floodline 엔진을 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.',
  crashed: 'Floodline 엔진이 멈췄습니다. 메모리가 부족했을 수 있습니다.',
  gridKept: '격자는 사라지지 않았습니다. 이 페이지의 주소나 브라우저 저장소에 남아 있습니다.',
  reload: '새로 고침',
});
