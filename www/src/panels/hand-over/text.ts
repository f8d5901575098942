import { amount } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';

export const handOverText = messages(
  {
    localFile:
      'This link points at a file on this computer, so it will not open elsewhere. Someone with their own copy of Floodline can paste the link there.',
    localServer:
      'This link points at a server on this computer, so it will not open elsewhere. Someone with their own copy of Floodline can paste the link there.',
    copyByHand: 'The browser would not let the page copy. The text is selected: copy it yourself.',
    saved: (name: string, kilobytes: number) => `Saved ${name} (${amount(kilobytes)} KB).`,
  },
  {
    localFile:
      '이 링크는 이 컴퓨터에 있는 파일을 가리키므로 다른 곳에서는 열리지 않습니다. 받는 사람에게 Floodline이 있다면 그 화면에 붙여 넣어 열 수 있습니다.',
    localServer:
      '이 링크는 이 컴퓨터의 서버를 가리키므로 다른 곳에서는 열리지 않습니다. 받는 사람에게 Floodline이 있다면 그 화면에 붙여 넣어 열 수 있습니다.',
    copyByHand: '브라우저가 복사를 막았습니다. 선택된 내용을 직접 복사해 주세요.',
    saved: (name, kilobytes) => `저장했습니다: ${name} (${amount(kilobytes)} KB)`,
  },
);
