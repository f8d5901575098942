// Running Java on the user's own JDK.

import type { PrintoutError } from '../../engine/java.ts';
import { messages } from '../../i18n/language.ts';

const errors: Record<PrintoutError, string> = {
  foreign: 'That is not what Main.java prints. It begins and ends with a line that says FLOODLINE.',
  damaged: 'A part of it is missing. Copy everything from the first FLOODLINE line to the last.',
  'other-program': 'That output came from different code than the editor now holds. Copy Main.java again.',
};

const en = {
  steps: 'Java runs on your own JDK',
  copyMain: 'Copy Main.java',
  runIt: 'Run it in your IDE, or with `java Main.java`.',
  pasteHere: 'Paste what it prints',
  errors,
  opensStreams:
    'It opens FileDescriptor.in or .out, so Main.java cannot give it an input. Use System.in and System.out.',
  noJudge:
    'Its answers match none of the problems here. If it is for one of them, choose that problem at the top and copy Main.java again.',
  fromLink:
    'This code came with the link. Main.java runs it on your computer, with access to your files, so read it first.',
  otherWays: 'Other ways',
  notRun: 'To watch it, **Copy Main.java**, run that, and paste what it prints.',
  needsInput:
    'To watch it, put a sample in the input box. Then **Copy Main.java**, run that, and paste what it prints.',
  notRunOnThis: 'It has not been run on this input. **Copy Main.java** again, run that, and paste what it prints.',
  onlySmall: 'Only small inputs were tried. `floodline check` also tries the largest, for time and memory.',
};

const ko: typeof en = {
  steps: 'Java는 내 컴퓨터의 JDK로 실행합니다',
  copyMain: 'Main.java 복사',
  runIt: 'IDE에서, 또는 `java Main.java`로 실행하세요.',
  pasteHere: '출력을 여기에 붙여 넣으세요',
  errors: {
    foreign: 'Main.java의 출력이 아닙니다. 출력은 FLOODLINE이라고 적힌 줄로 시작하고 끝납니다.',
    damaged: '일부가 빠졌습니다. 첫 FLOODLINE 줄부터 마지막 줄까지 모두 복사하세요.',
    'other-program': '편집기에 있는 것과 다른 코드의 출력입니다. Main.java를 다시 복사하세요.',
  },
  opensStreams:
    'FileDescriptor.in이나 .out을 직접 열어서 Main.java가 입력을 줄 수 없습니다. System.in과 System.out을 쓰세요.',
  noJudge:
    '출력이 여기 있는 어느 문제와도 맞지 않습니다. 해당하는 문제가 있다면 위에서 고른 뒤 Main.java를 다시 복사하세요.',
  fromLink:
    '링크에 담겨 온 코드입니다. Main.java는 이 코드를 내 컴퓨터에서 실행하고 내 파일에도 접근할 수 있으므로, 먼저 읽어 보세요.',
  otherWays: '다른 방법',
  needsInput:
    '실행 과정을 보려면 입력란에 예제를 넣으세요. 그런 다음 **Main.java 복사**를 누르고, 실행한 뒤, 그 출력을 붙여 넣으세요.',
  notRun: '실행 과정을 보려면 **Main.java 복사**를 누르고, 실행한 뒤, 그 출력을 붙여 넣으세요.',
  notRunOnThis:
    '이 입력으로는 실행하지 않았습니다. **Main.java 복사**를 다시 누르고, 실행한 뒤, 그 출력을 붙여 넣으세요.',
  onlySmall: '작은 입력만 넣어 보았습니다. `floodline check`는 가장 큰 입력으로 시간과 메모리도 검사합니다.',
};

export const javaText = messages(en, ko);
