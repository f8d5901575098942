// Running C++ in the page.

import { messages } from '../../../i18n/language.ts';
import type { Limit } from './limits.ts';

const limits: Record<Limit, string> = {
  recursion:
    'Its recursion goes deeper than this browser can follow. If it does end, this is a limit of Floodline, not a bug in your code.',
  exceptions: 'The page cannot compile `try` or `throw`. This is not a bug in your code.',
  gcc: 'The page’s compiler rejects something that a judge’s g++ may accept.',
  memory: 'It asks for more memory than the page can give, which may be within the judge’s limit.',
  compiler: 'The page’s compiler failed, perhaps for lack of memory. This does not mean that your code is wrong.',
};

const en = {
  get: (megabytes: number) => `Get the C++ compiler (${megabytes} MB)`,
  about: 'It is kept in this browser, and needs about 1 GB of memory.',
  fetching: 'Downloading the compiler',
  share: (arrived: number, megabytes: number) => `${arrived} of ${megabytes} MB`,
  cancel: 'Cancel',
  failed: 'The download failed. Check the connection, and try again.',
  notKept: 'This browser would not store the compiler, so it lasts only as long as this tab.',
  absent: 'This copy of Floodline comes without its C++ compiler.',
  needsCompiler: 'To run and watch it here, **get the C++ compiler**.',
  work: { starting: 'Starting the compiler…', compiling: 'Compiling…' },
  limits,
  useCommand: 'The command `floodline check` runs it with your own compiler.',
  isClang:
    'That is clang’s message. A judge’s g++ accepts a few things that clang does not, and `floodline check` uses your own compiler.',
  mayDiffer: 'Does it rely on g++’s hash order, argument order or 64-bit `size_t`? If so, use `floodline check`.',
  badIndex: (line: number | undefined, message: string) =>
    `On that input, ${line ? `line ${line}` : 'it'} uses an index out of range: ${message}.`,
  harmlessIndex: (line: number | undefined, message: string) =>
    `On one of them, ${line ? `line ${line}` : 'it'} uses an index out of range: ${message}. On a judge that may crash.`,
  times:
    'These times were measured in the browser, which can be several times slower than a judge. `floodline check` times it with your own compiler.',
};

const ko: typeof en = {
  get: (megabytes) => `C++ 컴파일러 받기(${megabytes} MB)`,
  about: '이 브라우저에 보관되며, 메모리가 1 GB쯤 필요합니다.',
  fetching: '컴파일러를 내려받는 중',
  share: (arrived, megabytes) => `${megabytes} MB 중 ${arrived} MB`,
  cancel: '취소',
  failed: '내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.',
  notKept: '이 브라우저에 컴파일러를 저장하지 못해, 이 탭을 닫으면 사라집니다.',
  absent: '이 Floodline에는 C++ 컴파일러가 들어 있지 않습니다.',
  needsCompiler: '여기서 실행 과정을 보려면 **C++ 컴파일러 받기**를 누르세요.',
  work: { starting: '컴파일러를 시작하는 중…', compiling: '컴파일하는 중…' },
  limits: {
    recursion: '재귀가 이 브라우저의 한계보다 깊습니다. 끝나는 재귀라면 Floodline의 한계이지 코드의 잘못이 아닙니다.',
    exceptions: '이 페이지는 `try`와 `throw`를 컴파일하지 못합니다. 코드의 잘못이 아닙니다.',
    gcc: '채점기의 g++에서는 될 수도 있는 코드를 이 페이지의 컴파일러가 받지 않습니다.',
    memory: '이 페이지가 줄 수 있는 것보다 많은 메모리를 요청합니다. 채점기의 제한은 넘지 않을 수도 있습니다.',
    compiler: '이 페이지의 컴파일러가 실패했습니다. 메모리가 부족했을 수 있으며, 코드의 잘못이 아닙니다.',
  },
  useCommand: '`floodline check` 명령은 내 컴퓨터의 컴파일러로 실행합니다.',
  isClang:
    'clang의 메시지입니다. 채점기의 g++에서만 되는 코드도 있으며, `floodline check`는 내 컴퓨터의 컴파일러를 씁니다.',
  mayDiffer: 'g++의 해시 순서, 인자 계산 순서, 64비트 `size_t`에 기대는 코드라면 `floodline check`로 확인하세요.',
  badIndex: (line, message) => `그 입력에서 ${line ? `${line}번 줄의 ` : ''}인덱스가 범위를 벗어납니다: ${message}.`,
  harmlessIndex: (line, message) =>
    `그중 하나에서 ${line ? `${line}번 줄의 ` : ''}인덱스가 범위를 벗어납니다: ${message}. 채점기에서는 런타임 에러가 날 수 있습니다.`,
  times:
    '브라우저에서 잰 시간이라 채점기보다 몇 배 길 수 있습니다. `floodline check`는 내 컴퓨터의 컴파일러로 시간을 잽니다.',
};

export const cppText = messages(en, ko);
